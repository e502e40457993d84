<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Joinlieu</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . w . . . w . w w . .</row>
    <row>w . . . . . w . w v h .</row>
    <row>w . . . . T . . . h h h</row>
    <row>. v . . w T . . w w w .</row>
    <row>. . . . w w h . . w . .</row>
    <row>. . . . w h . . w . . .</row>
    <row>w . . v w w v w w v . .</row>
    <row>w . . . w w w w w . . .</row>
    <road>0604 0503 0403 0303 0204</road>
    <road>0604 0504 0405 0406 0407</road>
    <road>0604 0703 0803 0902 1002</road>
    <road>0604 0704 0805 0806 0706 0707</road>
    <road>1007 0906 0806</road>
    <road to="south-west">0204 0205 0105</road>
    <road to="north-west">0204 0203 0102</road>
    <road to="south-east">1002 1101 1202</road>
    <road to="north-east">1007 1106 1206</road>
    <road to="north">0403 0402 0401</road>
    <road to="south">0407 0307 0308</road>
    <place hex="0604" name="Joinlieu"/>
    <place hex="0204" name="Hautechamp"/>
    <place hex="0407" name="Chargny"/>
    <place hex="1007" name="Sauville"/>
    <place hex="1002" name="Corcourt"/>
    <place hex="0707" name="Vermont"/>
    <place hex="0705" name="Hill 131"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <units>
    <unit id="blue-5" side="blue" name="5th Motor Rifles" label="5" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Infantry" label="9" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Tanks" label="15" symbol="armor" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Armored Infantry" label="18" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Tank Destroyers" label="21" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Infantry" label="22" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Assault Guns" label="24" symbol="assault-gun" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Engineers" label="25" symbol="engineer" class="soft" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-44" side="red" name="44th Motor Rifles" label="44" symbol="motorized" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-45" side="red" name="45th Tanks" label="45" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-46" side="red" name="46th Infantry" label="46" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-49" side="red" name="49th Reconnaissance" label="49" symbol="recon" class="armored" entry="rear" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-50" side="red" name="50th Tanks" label="50" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-53" side="red" name="53rd Armored Infantry" label="53" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Tank Destroyers" label="54" symbol="tank-destroyer" class="armored" entry="rear">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-55" side="red" name="55th Infantry" label="55" symbol="infantry" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-57" side="red" name="57th Assault Guns" label="57" symbol="assault-gun" class="armored" entry="rear" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-58" side="red" name="58th Engineers" label="58" symbol="engineer" class="soft" entry="rear" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="17" kill-points="1">
    <objective hex="0604" points="6" owner="blue"/>
    <objective hex="0705" points="3" owner="red"/>
    <objective hex="0707" points="4" owner="red"/>
    <objective hex="1002" points="4" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
