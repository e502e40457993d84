<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Lanmont</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>w . . . . ~ . . w h h w</row>
    <row>w h w . . = v . h h h h</row>
    <row>w h h v ~ ~ . . h h h .</row>
    <row>w w b . ~ . . . . . . .</row>
    <row>w w ~ ~ w . T . . . . .</row>
    <row>. w = w w . . . . . v .</row>
    <row>. v ~ . . . . . . b . .</row>
    <row>w w ~ . . . . . . b . .</row>
    <road>0705 0806 0906 1007 1106</road>
    <road>0705 0606 0506 0407 0306 0207</road>
    <road>0705 0704 0703 0702</road>
    <road>0403 0404 0304 0205 0206 0207</road>
    <road>0403 0502 0602 0702</road>
    <road to="north-west">0304 0204 0103</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="north-east">1106 1105 1205</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="north">0403 0402 0301</road>
    <road to="south">0407 0507 0608</road>
    <place hex="0705" name="Lanmont"/>
    <place hex="1106" name="Joinlieu"/>
    <place hex="0403" name="Hautebois"/>
    <place hex="0207" name="Charville"/>
    <place hex="0702" name="Saumont"/>
    <place hex="1102" name="Hill 360"/>
    <place hex="0203" name="Hill 348"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" kind="entry" side="blue">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="blue">0501-0502 0505-1108 0604-1104 0701-1103</area>
    <area id="start-line" kind="set-up" side="red">0101-0208</area>
    <area id="exits" kind="exit" side="red">1205 1208</area>
  </areas>
  <units>
    <unit id="red-4" side="red" name="4th Motor Rifles" label="4" symbol="motorized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-6" side="red" name="6th Tanks" label="6" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-8" side="red" name="8th Infantry" label="8" symbol="infantry" class="soft" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Reconnaissance" label="11" symbol="recon" class="armored" set-up="start-line" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-12" side="red" name="12th Tanks" label="12" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Armored Infantry" label="15" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-18" side="red" name="18th Tank Destroyers" label="18" symbol="tank-destroyer" class="armored" set-up="start-line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Infantry" label="21" symbol="infantry" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Assault Guns" label="22" symbol="assault-gun" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Engineers" label="23" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-26" side="red" name="26th Motor Rifles" label="26" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-57" side="blue" name="57th Infantry" label="57" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-59" side="blue" name="59th Anti-Tank" label="59" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="blue-62" side="blue" name="62nd Infantry" label="62" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-65" side="blue" name="65th Engineers" label="65" symbol="engineer" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Tank Destroyers" label="68" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-71" side="blue" name="71st Infantry" label="71" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-72" side="blue" name="72nd Anti-Tank" label="72" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="blue-75" side="blue" name="75th Motor Rifles" label="75" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="18" exit-points="2" kill-points="1">
    <objective hex="0705" points="4" owner="blue"/>
    <objective hex="1102" points="2" owner="blue"/>
    <objective hex="0702" points="3" owner="blue"/>
    <objective hex="1106" points="1" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
