<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Marbois</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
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
    <row>. . . . . . w w . . . .</row>
    <row>. . . . . . v w . . . .</row>
    <row>. . . w . . w w . . . w</row>
    <row>. . . v . . . . . m . w</row>
    <row>. . . . . w . T . . v m</row>
    <row>. . . w w w w w w . . .</row>
    <row>. v . w w w w w w w w .</row>
    <row>. . . . . . w w w w w .</row>
    <road>0805 0905 1005 1105</road>
    <road bridges="yes">0805 0804 0803 0702</road>
    <road bridges="yes">0404 0304 0305 0206 0207</road>
    <road look="track">0404 0503 0603 0702</road>
    <road to="north-west">0304 0205 0104</road>
    <road to="south-west">0207 0208 0108</road>
    <road to="south-east">1105 1106 1207</road>
    <road bridges="yes" to="north-east">1105 1104 1204</road>
    <road to="north">0702 0602 0601</road>
    <road to="south">1106 1007 1008</road>
    <place hex="0805" name="Marbois"/>
    <place hex="0404" name="Florville"/>
    <place hex="0207" name="Tourcourt"/>
    <place hex="1105" name="Fonmont"/>
    <place hex="0702" name="Auberlieu"/>
    <place hex="0707" name="Hill 300"/>
    <edge type="stream">
      0104/0105 0105/0205 0205/0206 0205/0305 0304/0305 0304/0405 0404/0405 0404/0504
      0503/0504 0503/0604 0603/0604 0604/0703 0703/0704 0704/0804 0804/0805 0805/0904
      0904/0905 0904/1005 1004/1005 1005/1104 1104/1105 1104/1205 1204/1205
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 1 1 1 0 0 0 0 0</row>
      <row>0 0 0 1 2 2 2 1 0 0 0 0</row>
      <row>0 0 0 1 1 1 1 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 0 0 0 0 1</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="blue">1201-1204 1206-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="defender-edge" kind="closed" side="red">1201-1204 1206-1208</area>
    <area id="line" name="Line" kind="set-up" side="blue">0501-0908 1001-1103 1005-1108 1104</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Giraud" color="#f5c211" leader="giraud" command="2"/>
    <formation id="group-2" name="Battle Group Morel" color="#f5c211" leader="morel" command="2"/>
  </formations>
  <units>
    <unit id="giraud" side="red" name="Colonel Giraud" label="Giraud" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-5" side="red" name="5th Motor Rifles" label="5" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-6" side="red" name="6th Tanks" label="6" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-8" side="red" name="8th Infantry" label="8" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Reconnaissance" label="11" symbol="recon" class="armored" move="3" formation="group-1" worth="1" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Tanks" label="14" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-17" side="red" name="17th Field Artillery" label="17" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-19" side="red" name="19th Armored Infantry" label="19" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Tank Destroyers" label="21" symbol="tank-destroyer" class="armored" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Infantry" label="22" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-25" side="red" name="25th Assault Guns" label="25" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="7" anti-infantry="7"/>
    </unit>
    <unit id="red-26" side="red" name="26th Engineers" label="26" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="morel" side="blue" name="Colonel Morel" label="Morel" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" set-up="line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Infantry" label="63" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-64" side="blue" name="64th Anti-Tank" label="64" symbol="anti-tank" class="soft" range="3" formation="group-2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="blue-65" side="blue" name="65th Infantry" label="65" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Engineers" label="68" symbol="engineer" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-70" side="blue" name="70th Tank Destroyers" label="70" symbol="tank-destroyer" class="armored" move="2" formation="group-2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Infantry" label="73" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-76" side="blue" name="76th Anti-Tank" label="76" symbol="anti-tank" class="soft" range="3" worth="1" entry="rear" turn="3">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="9">
    <objective hex="0805" points="6" owner="blue"/>
    <objective hex="0707" points="3" owner="blue"/>
    <objective hex="0702" points="3" owner="blue"/>
    <objective hex="1105" points="2" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
