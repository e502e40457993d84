<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Branville</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="river" name="River" look="river" closed-to="soft armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . o . . . . . o . . .</row>
    <row>. . o v . . . v . . . .</row>
    <row>. . . . T . . . w . w w</row>
    <row>. w w w w T . . o v w w</row>
    <row>. v . w . . . . . o . .</row>
    <row>. . . . . . . m v . . .</row>
    <row>. . . . . . . . . . . .</row>
    <row>. . w w w . . . . . w .</row>
    <road bridges="yes">0604 0704 0805 0905 0906</road>
    <road bridges="yes">0604 0603 0702 0802</road>
    <road>0604 0504 0405 0305 0205</road>
    <road>0603 0502 0402</road>
    <road look="track">0905 1005 1004</road>
    <road look="track">0802 0902 1003 1004</road>
    <road to="north-east">1005 1105 1205</road>
    <road to="north-east">0906 1007 1107 1207</road>
    <road to="north-west">0205 0204 0103</road>
    <road to="south-west">0205 0206 0106</road>
    <road to="north-east">0402 0501 0601</road>
    <road to="south">0906 0907 0908</road>
    <place hex="0604" name="Branville"/>
    <place hex="0906" name="Rammont"/>
    <place hex="0802" name="Clerval"/>
    <place hex="0205" name="Rochechamp"/>
    <place hex="1004" name="Langny"/>
    <place hex="0402" name="Joincourt"/>
    <place hex="0507" name="Hill 230"/>
    <place hex="1102" name="Hill 221"/>
    <edge type="river">
      0701/0801 0701/0802 0702/0802 0702/0803 0703/0803 0703/0804 0704/0804 0804/0805
      0805/0904 0805/0905 0806/0905 0806/0906 0807/0906 0807/0907 0808/0907 0808/0908
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 1 1 0</row>
      <row>0 1 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 1 1 0 0 0 0 0 0 0</row>
      <row>0 1 1 2 1 1 0 0 0 0 0 0</row>
      <row>0 0 0 1 1 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Brun" color="#f5c211" leader="brun" command="2"/>
    <formation id="group-2" name="Battle Group Carnot" color="#f5c211" leader="carnot" command="2"/>
  </formations>
  <units>
    <unit id="brun" side="blue" name="Colonel Brun" label="Brun" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-5" side="blue" name="5th Motor Rifles" label="5" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Infantry" label="11" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Reconnaissance" label="12" symbol="recon" class="armored" move="3" formation="group-1" worth="1" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Tanks" label="15" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Field Artillery" label="18" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Armored Infantry" label="21" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Tank Destroyers" label="22" symbol="tank-destroyer" class="armored" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="3"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Infantry" label="23" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Assault Guns" label="24" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="carnot" side="red" name="Colonel Carnot" label="Carnot" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-69" side="red" name="69th Infantry" label="69" symbol="infantry" class="soft" formation="group-2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Tanks" label="71" symbol="armor" class="armored" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-74" side="red" name="74th Infantry" label="74" symbol="infantry" class="soft" formation="group-2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-75" side="red" name="75th Assault Guns" label="75" symbol="assault-gun" class="armored" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
    </unit>
    <unit id="red-76" side="red" name="76th Field Artillery" label="76" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-2" worth="2" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-79" side="red" name="79th Engineers" label="79" symbol="engineer" class="soft" formation="group-2" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-81" side="red" name="81st Infantry" label="81" symbol="infantry" class="soft" formation="group-2" worth="1" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-82" side="red" name="82nd Heavy Tanks" label="82" symbol="heavy-armor" class="armored" free="yes" formation="group-2" worth="2" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-85" side="red" name="85th Infantry" label="85" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-86" side="red" name="86th Reconnaissance" label="86" symbol="recon" class="armored" move="3" worth="1" entry="rear" turn="3" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="-4">
    <objective hex="0604" points="4" for="both" owner="red"/>
    <objective hex="0507" points="2" for="both" owner="red"/>
    <objective hex="0402" points="2" for="both" owner="red"/>
    <objective hex="1004" points="2" for="both" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="off"/>
</scenario>
