<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Westerheim</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . . . . . . . .</row>
    <row>. . . . . . . . . v . .</row>
    <row>w w w w . . w . . o . .</row>
    <row>. v . . . T w w . . . .</row>
    <row>. . . . . w w . . . . .</row>
    <row>. . . . . w w . . . . .</row>
    <row>. . v o . w . v . . . .</row>
    <row>. o o o . . . . w w . .</row>
    <road>0604 0504 0404 0304 0204</road>
    <road>0604 0703 0803 0902 1002</road>
    <road>0604 0704 0805 0806 0807</road>
    <road look="track">0304 0305 0306 0307</road>
    <road to="north-east">1002 1102 1202</road>
    <road to="north-east">0807 0907 1007 1107 1207</road>
    <road to="south-west">0204 0205 0105</road>
    <road to="south-west">0307 0207 0107</road>
    <road to="north">0902 0802 0701</road>
    <road to="south">0807 0707 0708</road>
    <place hex="0604" name="Westerheim"/>
    <place hex="0204" name="Kirchbach"/>
    <place hex="1002" name="Tannenhof"/>
    <place hex="0807" name="Marienkamp"/>
    <place hex="0307" name="Falkendorf"/>
    <place hex="1006" name="Hill 362"/>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 1 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 1 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 1 2 1 0</row>
      <row>0 1 0 0 0 0 0 0 0 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0808</area>
    <area id="start-line" name="Start line" kind="set-up" side="blue">1101-1208</area>
    <area id="exits" name="Exits" kind="exit" side="blue">0105 0107</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Brandt" color="#f5c211" leader="brandt" command="2"/>
    <formation id="group-2" name="Battle Group Dorn" color="#f5c211" leader="dorn" command="2"/>
  </formations>
  <units>
    <unit id="brandt" side="blue" name="Colonel Brandt" label="Brandt" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Tanks" label="7" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Armored Infantry" label="8" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Tanks" label="10" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Motor Rifles" label="11" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Reconnaissance" label="14" symbol="recon" class="armored" move="3" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Assault Guns" label="15" symbol="assault-gun" class="armored" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Field Artillery" label="16" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Armored Infantry" label="18" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Heavy Tanks" label="21" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="7" anti-infantry="5"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Motor Rifles" label="24" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Tanks" label="27" symbol="armor" class="armored" move="2" worth="2" entry="approach" turn="event">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="dorn" side="red" name="Colonel Dorn" label="Dorn" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" set-up="line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-60" side="red" name="60th Infantry" label="60" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-61" side="red" name="61st Anti-Tank" label="61" symbol="anti-tank" class="soft" range="3" formation="group-2" worth="1" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Infantry" label="62" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Engineers" label="65" symbol="engineer" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-68" side="red" name="68th Tank Destroyers" label="68" symbol="tank-destroyer" class="armored" move="2" formation="group-2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Infantry" label="71" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Anti-Tank" label="72" symbol="anti-tank" class="soft" range="3" worth="1" entry="rear" turn="3">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="16" exit-points="2">
    <objective hex="0604" points="4" per-turn="1" owner="red"/>
    <objective hex="0307" points="2" owner="red"/>
    <objective hex="0807" points="1" owner="red"/>
    <objective hex="0204" points="1" owner="red"/>
  </victory>
  <events>
    <event id="reserves" when="turn" from="2" chance="50">
      <release units="blue-27"/>
      <message side="blue">The reserves have come up at last.</message>
    </event>
  </events>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="on"/>
</scenario>
