<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Charcourt</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1" cost="2 1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . w m m w w m o .</row>
    <row>. . . . w v . w . o v o</row>
    <row>. . . . . . . b . o w w</row>
    <row>. v . . . . T . . . . .</row>
    <row>. . . . . . T . . . . .</row>
    <row>b . m . . . . . . . v .</row>
    <row>. . v . . . . . . . . .</row>
    <row>. . w w . . . b . . w w</row>
    <road>0705 0805 0905 1006 1106</road>
    <road>0705 0704 0703 0702 0602</road>
    <road>0705 0606 0506 0407 0307</road>
    <road look="track">1106 1105 1104 1103 1102</road>
    <road look="track">0702 0803 0902 1002 1102</road>
    <road>0602 0502 0403 0303 0204</road>
    <road look="track">0307 0207 0206 0205 0204</road>
    <road to="north-east">1102 1202 1201</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="north-west">0204 0203 0102</road>
    <road to="south-west">0307 0208 0108</road>
    <road to="north">0502 0402 0301</road>
    <road to="south-west">1107 1008 0908</road>
    <place hex="0705" name="Charcourt"/>
    <place hex="1106" name="Saumont"/>
    <place hex="0602" name="Corval"/>
    <place hex="0307" name="Verlieu"/>
    <place hex="1102" name="Morbois"/>
    <place hex="0204" name="Beaugny"/>
    <place hex="0404" name="Hill 280"/>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
  </areas>
  <units>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Armored Infantry" label="10" symbol="mechanized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Tanks" label="11" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Motor Rifles" label="14" symbol="motorized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Reconnaissance" label="16" symbol="recon" class="armored" move="3" worth="1" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Assault Guns" label="17" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Field Artillery" label="19" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Armored Infantry" label="21" symbol="mechanized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Heavy Tanks" label="23" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Motor Rifles" label="26" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-60" side="red" name="60th Infantry" label="60" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-63" side="red" name="63rd Tanks" label="63" symbol="armor" class="armored" move="2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Infantry" label="66" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-67" side="red" name="67th Assault Guns" label="67" symbol="assault-gun" class="armored" move="2" worth="1" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-68" side="red" name="68th Field Artillery" label="68" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-70" side="red" name="70th Engineers" label="70" symbol="engineer" class="soft" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Infantry" label="72" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-75" side="red" name="75th Heavy Tanks" label="75" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-77" side="red" name="77th Infantry" label="77" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-78" side="red" name="78th Reconnaissance" label="78" symbol="recon" class="armored" move="3" worth="1" entry="rear" turn="3" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="11">
    <objective hex="0705" points="4" per-turn="1" for="both" owner="blue"/>
    <objective hex="0404" points="2" for="both" owner="red"/>
    <objective hex="0307" points="2" for="both" owner="red"/>
    <objective hex="0602" points="3" for="both" owner="red"/>
  </victory>
  <events>
    <event id="rain" when="turn" from="2" chance="30">
      <weather name="Heavy rain" turns="1" range="1" air="no"/>
    </event>
  </events>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="on" zones="on"/>
</scenario>
