<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Vaubois</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. w . . . . . . . . o .</row>
    <row>. . . . . v . . w o v o</row>
    <row>. h h . . w w . h w o o</row>
    <row>. h w . T w w w h h w .</row>
    <row>. w w T . . . . . . . .</row>
    <row>. w . . . . . . v . . .</row>
    <row>. v . . . . . . . . . .</row>
    <row>. . w . . . . . . . . .</row>
    <road>0504 0605 0705 0806 0906</road>
    <road>0504 0405 0406 0306 0207</road>
    <road>0504 0503 0502 0602</road>
    <road>0906 1006 1105 1104 1103 1102</road>
    <road to="north-east">1102 1202 1201</road>
    <road to="south-east">1006 1106 1207</road>
    <road to="north-west">0306 0206 0105</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="north">0502 0402 0301</road>
    <road to="south">0207 0307 0408</road>
    <place hex="0504" name="Vaubois"/>
    <place hex="0906" name="Grangny"/>
    <place hex="0207" name="Branville"/>
    <place hex="1102" name="Rammont"/>
    <place hex="0602" name="Clerval"/>
    <place hex="0204" name="Hill 168"/>
    <place hex="1004" name="Hill 164"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="defender-edge" kind="closed" side="red">0101-0108</area>
    <area id="line" kind="set-up" side="blue">0201-0808</area>
  </areas>
  <units>
    <unit id="red-6" side="red" name="6th Tanks" label="6" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-7" side="red" name="7th Armored Infantry" label="7" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-10" side="red" name="10th Tanks" label="10" symbol="armor" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Motor Rifles" label="11" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-12" side="red" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Assault Guns" label="14" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-15" side="red" name="15th Armored Infantry" label="15" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-17" side="red" name="17th Heavy Tanks" label="17" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-18" side="red" name="18th Motor Rifles" label="18" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Tanks" label="21" symbol="armor" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-24" side="red" name="24th Engineers" label="24" symbol="engineer" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Infantry" label="63" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-66" side="blue" name="66th Motor Rifles" label="66" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Anti-Tank" label="68" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="blue-71" side="blue" name="71st Tank Destroyers" label="71" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Infantry" label="73" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-74" side="blue" name="74th Reconnaissance" label="74" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-75" side="blue" name="75th Tanks" label="75" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-77" side="blue" name="77th Infantry" label="77" symbol="infantry" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="6"/>
  <victory attacker="red" target="10" kill-points="1">
    <objective hex="0504" points="6" owner="blue"/>
    <objective hex="0204" points="2" owner="blue"/>
    <objective hex="0602" points="3" owner="blue"/>
    <objective hex="0207" points="3" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
