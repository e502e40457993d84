<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Joinval</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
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
    <row>. m o . . . ~ ~ . . . .</row>
    <row>. v o . ~ ~ . . w w w w</row>
    <row>. . ~ = . v . . h v w .</row>
    <row>. . ~ . . . . h h h h .</row>
    <row>. w ~ . . . T T w h w .</row>
    <row>. w ~ . . o o w w w . .</row>
    <row>. . v = w . . . . . v .</row>
    <row>. . o ~ ~ w . . . . . .</row>
    <road>0705 0806 0906 1007 1107</road>
    <road>0705 0606 0506 0407 0307</road>
    <road>0705 0704 0703 0803 0902 1003</road>
    <road>0703 0603</road>
    <road>0202 0203 0204 0205 0206 0207 0307</road>
    <road>0202 0302 0403 0503 0603</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="south-east">1003 1103 1204</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north">1003 1002 1101</road>
    <road to="south">1007 0907 0808</road>
    <place hex="0705" name="Joinval"/>
    <place hex="0202" name="Hautechamp"/>
    <place hex="1107" name="Chargny"/>
    <place hex="0307" name="Saucourt"/>
    <place hex="1003" name="Cormont"/>
    <place hex="0603" name="Verlieu"/>
    <place hex="0904" name="Hill 142"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <units>
    <unit id="blue-8" side="blue" name="8th Infantry" label="8" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Tanks" label="11" symbol="armor" class="armored" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Infantry" label="14" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Assault Guns" label="17" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Engineers" label="18" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Infantry" label="20" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Heavy Tanks" label="21" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Infantry" label="23" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Reconnaissance" label="26" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-29" side="blue" name="29th Motor Rifles" label="29" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-47" side="red" name="47th Infantry" label="47" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-50" side="red" name="50th Tanks" label="50" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-51" side="red" name="51st Infantry" label="51" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Assault Guns" label="54" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-57" side="red" name="57th Engineers" label="57" symbol="engineer" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-60" side="red" name="60th Infantry" label="60" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-63" side="red" name="63rd Heavy Tanks" label="63" symbol="heavy-armor" class="armored" free="yes" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Infantry" label="65" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Reconnaissance" label="66" symbol="recon" class="armored" entry="rear" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-69" side="red" name="69th Motor Rifles" label="69" symbol="motorized" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="9" kill-points="1">
    <objective hex="0705" points="6" owner="red"/>
    <objective hex="0904" points="4" owner="red"/>
    <objective hex="0603" points="3" owner="blue"/>
    <objective hex="1003" points="3" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
