<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Thorncombe</title>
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
    <edge-type id="stream" name="Stream" look="stream" cost="1" closed-to="armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . m . . b w w . .</row>
    <row>m m m m m m . w w . . .</row>
    <row>w v . m b . . . . . o .</row>
    <row>. w . w T T . . . . v .</row>
    <row>. . . . b . . . . . . .</row>
    <row>. . . w . . . . . . . .</row>
    <row>. . v w . . . . v o . .</row>
    <row>w . . . . . . . o o . w</row>
    <road>0604 0504 0404 0303 0203</road>
    <road bridges="yes">0604 0703 0804 0904 1005 1104</road>
    <road>0604 0605 0705 0706 0807 0907</road>
    <road>0605 0505 0506 0407 0307</road>
    <road look="track">1005 1006 1007 0907</road>
    <road to="south-west">0203 0103 0104</road>
    <road to="north-west">0307 0207 0106</road>
    <road to="north-east">1104 1103 1203</road>
    <road to="south-east">1005 1105 1206</road>
    <road bridges="yes" to="north">0703 0702 0701</road>
    <road to="south">0407 0507 0608</road>
    <place hex="0604" name="Thorncombe"/>
    <place hex="0203" name="Witherbury"/>
    <place hex="1104" name="Garsham"/>
    <place hex="0907" name="Penley"/>
    <place hex="0307" name="Bramwick"/>
    <place hex="0206" name="Hill 145"/>
    <edge type="stream">
      0102/0103 0102/0203 0202/0203 0203/0302 0302/0303 0302/0403 0402/0403 0402/0502
      0501/0502 0502/0602 0602/0603 0603/0702 0702/0703 0703/0803 0803/0804 0804/0903
      0903/0904 0904/1004 1004/1005 1005/1104 1104/1105 1105/1205 1205/1206
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 0 0 0 0 1 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">0101 0103-0108</area>
    <area id="rear" name="Rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101 0103-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Grant" color="#f5c211" leader="grant" command="2"/>
    <formation id="group-2" name="Battle Group Hale" color="#f5c211" leader="hale" command="2"/>
  </formations>
  <units>
    <unit id="grant" side="blue" name="Colonel Grant" label="Grant" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-6" side="blue" name="6th Infantry" label="6" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Infantry" label="11" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Assault Guns" label="14" symbol="assault-gun" class="armored" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Field Artillery" label="17" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Engineers" label="19" symbol="engineer" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Infantry" label="20" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Heavy Tanks" label="23" symbol="heavy-armor" class="armored" free="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Infantry" label="24" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Reconnaissance" label="26" symbol="recon" class="armored" move="3" worth="1" entry="approach" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Motor Rifles" label="27" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="hale" side="red" name="Colonel Hale" label="Hale" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Motor Rifles" label="72" symbol="motorized" class="soft" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-75" side="red" name="75th Tanks" label="75" symbol="armor" class="armored" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-77" side="red" name="77th Infantry" label="77" symbol="infantry" class="soft" formation="group-2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-80" side="red" name="80th Reconnaissance" label="80" symbol="recon" class="armored" move="3" formation="group-2" worth="1" entry="rear" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-82" side="red" name="82nd Tanks" label="82" symbol="armor" class="armored" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-83" side="red" name="83rd Field Artillery" label="83" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-2" worth="2" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-84" side="red" name="84th Armored Infantry" label="84" symbol="mechanized" class="soft" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-85" side="red" name="85th Tank Destroyers" label="85" symbol="tank-destroyer" class="armored" move="2" worth="1" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-88" side="red" name="88th Infantry" label="88" symbol="infantry" class="soft" worth="1" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="5"/>
  <victory attacker="blue" target="10">
    <objective hex="0604" points="4" per-turn="1" for="both" owner="blue"/>
    <objective hex="0307" points="2" for="both" owner="blue"/>
    <objective hex="0907" points="2" for="both" owner="red"/>
  </victory>
  <events>
    <event id="rain" when="turn" from="2" chance="30">
      <weather name="Heavy rain" turns="1" range="1" air="no"/>
    </event>
  </events>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="off"/>
</scenario>
