<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Rochechamp</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . w . ~ ~ . . w . m</row>
    <row>. . . v . . o ~ . w v .</row>
    <row>w h . . . o T = . w h .</row>
    <row>. . . . . . = ~ . w h h</row>
    <row>. . . . ~ ~ . . . . h h</row>
    <row>w . v . = . . . w . v .</row>
    <row>. . o . ~ . v w w w . .</row>
    <row>. o o . ~ . . w . w w .</row>
    <road>0703 0704 0705 0706 0707</road>
    <road>0703 0803 0902 1003 1102</road>
    <road>0703 0603 0502 0402</road>
    <road>0306 0406 0506 0607 0707</road>
    <road>0706 0806 0905 1006 1106</road>
    <road to="south-west">0402 0302 0202 0102</road>
    <road to="south-west">0306 0207 0107</road>
    <road to="south-east">1102 1203 1204</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="north-west">1102 1101 1001</road>
    <road to="south">0306 0307 0308</road>
    <place hex="0703" name="Rochechamp"/>
    <place hex="0306" name="Lanbois"/>
    <place hex="0707" name="Joingny"/>
    <place hex="1106" name="Hauteville"/>
    <place hex="1102" name="Charmont"/>
    <place hex="0402" name="Saulieu"/>
    <place hex="1104" name="Hill 186"/>
    <place hex="0203" name="Hill 178"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" kind="entry" side="blue">1202-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="blue">0501-0504 0602-0604 0606-1108 0702-0703 0705-1105 0801-1101 0902-1104</area>
    <area id="exits" kind="exit" side="red">1203-1204 1208</area>
  </areas>
  <units>
    <unit id="red-5" side="red" name="5th Infantry" label="5" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-7" side="red" name="7th Tanks" label="7" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-10" side="red" name="10th Infantry" label="10" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Assault Guns" label="11" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-12" side="red" name="12th Engineers" label="12" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Infantry" label="14" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Heavy Tanks" label="15" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-17" side="red" name="17th Infantry" label="17" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-18" side="red" name="18th Reconnaissance" label="18" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-19" side="red" name="19th Motor Rifles" label="19" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Infantry" label="22" symbol="infantry" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Infantry" label="63" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-66" side="blue" name="66th Motor Rifles" label="66" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-69" side="blue" name="69th Anti-Tank" label="69" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="blue-72" side="blue" name="72nd Tank Destroyers" label="72" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Infantry" label="73" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-75" side="blue" name="75th Reconnaissance" label="75" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-76" side="blue" name="76th Tanks" label="76" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="blue-78" side="blue" name="78th Infantry" label="78" symbol="infantry" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="red" target="10" exit-points="2" exit-needs="0703" kill-points="1">
    <objective hex="0703" points="4" owner="blue"/>
    <objective hex="1104" points="3" owner="blue"/>
    <objective hex="1102" points="1" owner="blue"/>
    <objective hex="1106" points="3" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
