<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Prélieu</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1" closed-to="armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . . . w w w . .</row>
    <row>. w . . . . w . . v . .</row>
    <row>w v . . w T w . . . . .</row>
    <row>w w w . . T . . . . w .</row>
    <row>. w w . . . . . . w w .</row>
    <row>. w . w w . . . . w w .</row>
    <row>. v . w w w . v m w . .</row>
    <row>. . . w w w . m . . . .</row>
    <road>0604 0605 0705 0806 0807</road>
    <road>0604 0703 0803 0902 1002</road>
    <road bridges="yes">0604 0504 0404 0303 0203</road>
    <road look="track">0203 0204 0205 0206 0207</road>
    <road to="north-west">0203 0202 0101</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="south-east">1002 1102 1203</road>
    <road to="south-east">0807 0906 1007 1107 1208</road>
    <road to="north">0604 0603 0602 0701</road>
    <road bridges="yes" to="south">0807 0707 0708</road>
    <place hex="0604" name="Prélieu"/>
    <place hex="0807" name="Bellechamp"/>
    <place hex="1002" name="Neugny"/>
    <place hex="0203" name="Gourville"/>
    <place hex="0207" name="Vaucourt"/>
    <place hex="1104" name="Hill 302"/>
    <edge type="stream">
      0501/0602 0502/0602 0502/0603 0503/0603 0503/0604 0504/0604 0504/0605 0505/0605
      0601/0602 0601/0701 0605/0606 0606/0705 0705/0706 0706/0806 0706/0807 0707/0807
      0807/0808 0808/0907 0907/0908 0908/1008
    </edge>
    <levels>
      <row>1 2 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 1 0 0 0 0 0 0 0 0</row>
      <row>0 1 0 0 0 0 0 0 0 0 1 0</row>
      <row>0 1 0 0 0 0 0 0 0 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 1 1 1</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 1</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <units>
    <unit id="blue-3" side="blue" name="3rd Motor Rifles" label="3" symbol="motorized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-5" side="blue" name="5th Tanks" label="5" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Infantry" label="7" symbol="infantry" class="soft" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Reconnaissance" label="10" symbol="recon" class="armored" move="3" worth="1" entry="approach" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Tanks" label="12" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Field Artillery" label="13" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Armored Infantry" label="15" symbol="mechanized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Tank Destroyers" label="17" symbol="tank-destroyer" class="armored" move="2" worth="1" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Infantry" label="19" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Assault Guns" label="21" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Engineers" label="22" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="red-68" side="red" name="68th Motor Rifles" label="68" symbol="motorized" class="soft" move="2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Tanks" label="71" symbol="armor" class="armored" move="2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Infantry" label="72" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-73" side="red" name="73rd Reconnaissance" label="73" symbol="recon" class="armored" move="3" worth="1" entry="rear" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-76" side="red" name="76th Tanks" label="76" symbol="armor" class="armored" move="2" worth="2" entry="rear">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="red-78" side="red" name="78th Field Artillery" label="78" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="rear">
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-79" side="red" name="79th Armored Infantry" label="79" symbol="mechanized" class="soft" move="2" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-81" side="red" name="81st Tank Destroyers" label="81" symbol="tank-destroyer" class="armored" move="2" worth="1" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-84" side="red" name="84th Infantry" label="84" symbol="infantry" class="soft" worth="1" entry="rear" turn="event">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="6">
    <objective hex="0604" points="4" for="both" owner="blue"/>
    <objective hex="1002" points="2" for="both" owner="red"/>
    <objective hex="0807" points="2" for="both" owner="red"/>
  </victory>
  <events>
    <event id="reserves" when="turn" from="2" chance="50">
      <release units="red-84"/>
      <message side="red">The reserves have come up at last.</message>
    </event>
  </events>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="off"/>
</scenario>
