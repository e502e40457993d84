<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Fonval</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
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
    <row>b o o . . . . w w . . .</row>
    <row>. v o . . . . w w . v .</row>
    <row>. o . . . . . . . . . .</row>
    <row>m m m m . . . T . . m .</row>
    <row>w . . v b . . T . m m m</row>
    <row>. . . . . . . . . . . .</row>
    <row>. . . . . . w . . w v .</row>
    <row>. . w . . w w . b . w .</row>
    <road bridges="yes">0805 0705 0606 0505 0405</road>
    <road>0805 0804 0903 1003 1102</road>
    <road>0705 0806 0906 1007 1107</road>
    <road look="track" bridges="yes">0405 0504 0503 0403 0302 0202</road>
    <road to="south-west">0202 0203 0103</road>
    <road to="south-west">0405 0305 0206 0106</road>
    <road to="south-east">1102 1103 1204</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north">1102 1002 1001</road>
    <road to="south">0806 0807 0808</road>
    <place hex="0805" name="Fonval"/>
    <place hex="0405" name="Auberchamp"/>
    <place hex="1102" name="Prégny"/>
    <place hex="0202" name="Belleville"/>
    <place hex="1107" name="Neumont"/>
    <place hex="0803" name="Hill 319"/>
    <edge type="stream">
      0103/0104 0104/0204 0204/0205 0205/0304 0304/0305 0304/0405 0404/0405 0405/0504
      0504/0505 0505/0605 0605/0606 0605/0705 0704/0705 0705/0805 0805/0806 0806/0905
      0905/0906 0905/1006 1005/1006 1005/1105 1104/1105 1104/1205 1204/1205
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 1 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">0101-0103 0105-0108</area>
    <area id="rear" name="Rear" kind="entry" side="blue">1201-1204 1206-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0103 0105-0108</area>
    <area id="defender-edge" kind="closed" side="red">1201-1204 1206-1208</area>
    <area id="line" name="Line" kind="set-up" side="blue">0501-0908 1001-1004 1006-1108 1101-1103</area>
    <area id="start-line" name="Start line" kind="set-up" side="red">0101-0203 0105-0208</area>
    <area id="supply" name="Supply" kind="supply" side="red">0101-0103 0105-0108</area>
  </areas>
  <units>
    <unit id="red-12" side="red" name="12th Tanks" label="12" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-13" side="red" name="13th Armored Infantry" label="13" symbol="mechanized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Tanks" label="14" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-16" side="red" name="16th Motor Rifles" label="16" symbol="motorized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-19" side="red" name="19th Reconnaissance" label="19" symbol="recon" class="armored" move="3" worth="1" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Assault Guns" label="22" symbol="assault-gun" class="armored" move="2" worth="1" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Field Artillery" label="23" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
    </unit>
    <unit id="red-26" side="red" name="26th Armored Infantry" label="26" symbol="mechanized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-28" side="red" name="28th Heavy Tanks" label="28" symbol="heavy-armor" class="armored" free="yes" worth="2" set-up="start-line">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-30" side="red" name="30th Motor Rifles" label="30" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-31" side="red" name="31st Tanks" label="31" symbol="armor" class="armored" move="2" worth="2" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-34" side="red" name="34th Engineers" label="34" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-52" side="blue" name="52nd Infantry" label="52" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-53" side="blue" name="53rd Anti-Tank" label="53" symbol="anti-tank" class="soft" range="3" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="blue-55" side="blue" name="55th Infantry" label="55" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-56" side="blue" name="56th Engineers" label="56" symbol="engineer" class="soft" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-59" side="blue" name="59th Tank Destroyers" label="59" symbol="tank-destroyer" class="armored" move="2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-60" side="blue" name="60th Infantry" label="60" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="13">
    <objective hex="0805" points="6" owner="blue" supplied="yes"/>
    <objective hex="0803" points="3" owner="blue"/>
    <objective hex="1107" points="4" owner="blue"/>
    <objective hex="1102" points="2" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" climb="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="on"/>
</scenario>
