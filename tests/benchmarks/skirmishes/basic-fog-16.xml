<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Gourchamp</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="soft armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. h . . . . . ~ ~ o . .</row>
    <row>o v o h w . . . = v h .</row>
    <row>. h w w w . . . ~ . . .</row>
    <row>. h . w w w T o . ~ w .</row>
    <row>. . . . . w . . . ~ . .</row>
    <row>w . . . . . . w . ~ . w</row>
    <row>. v h . . v . m v = . w</row>
    <row>. o . . . . . . ~ ~ . w</row>
    <road>0704 0703 0803 0902 1002</road>
    <road>0704 0705 0606 0607</road>
    <road>0703 0603 0503 0403 0302 0202</road>
    <road>0207 0306 0407 0507 0607</road>
    <road>0907 0808 0707 0607</road>
    <road to="north-east">1002 1101 1201</road>
    <road to="south-east">0907 1007 1107 1208</road>
    <road to="south-west">0202 0102 0103</road>
    <road to="north-west">0207 0206 0105</road>
    <road to="north">0603 0602 0501</road>
    <road to="south-west">0507 0408 0308</road>
    <place hex="0704" name="Gourchamp"/>
    <place hex="0207" name="Vaugny"/>
    <place hex="1002" name="Granville"/>
    <place hex="0907" name="Branmont"/>
    <place hex="0607" name="Ramlieu"/>
    <place hex="0202" name="Clerchamp"/>
    <place hex="0402" name="Hill 176"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="defender-edge" kind="closed" side="red">0101-0108</area>
  </areas>
  <units>
    <unit id="red-11" side="red" name="11th Infantry" label="11" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Tanks" label="14" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Infantry" label="15" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-16" side="red" name="16th Assault Guns" label="16" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-17" side="red" name="17th Engineers" label="17" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="red-19" side="red" name="19th Infantry" label="19" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-20" side="red" name="20th Heavy Tanks" label="20" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Infantry" label="21" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-24" side="red" name="24th Reconnaissance" label="24" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-26" side="red" name="26th Motor Rifles" label="26" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-69" side="blue" name="69th Tanks" label="69" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-72" side="blue" name="72nd Armored Infantry" label="72" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-74" side="blue" name="74th Tanks" label="74" symbol="armor" class="armored" entry="rear">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="blue-76" side="blue" name="76th Motor Rifles" label="76" symbol="motorized" class="soft" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-79" side="blue" name="79th Reconnaissance" label="79" symbol="recon" class="armored" entry="rear" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-81" side="blue" name="81st Assault Guns" label="81" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-83" side="blue" name="83rd Armored Infantry" label="83" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-85" side="blue" name="85th Heavy Tanks" label="85" symbol="heavy-armor" class="armored" free="yes" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="5"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-87" side="blue" name="87th Motor Rifles" label="87" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-90" side="blue" name="90th Tanks" label="90" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="6"/>
  <victory attacker="red" target="14" kill-points="1">
    <objective hex="0704" points="6" owner="red"/>
    <objective hex="0402" points="2" owner="blue"/>
    <objective hex="0607" points="2" owner="blue"/>
    <objective hex="0907" points="4" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
