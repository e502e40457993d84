<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Wolfsbach</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. w w . . h w w . w w .</row>
    <row>. w w v . h w v . . . w</row>
    <row>w w w . . . . w w . . w</row>
    <row>w w . . . . . . . . . .</row>
    <row>. v . . T . . . . v . .</row>
    <row>h . . T w . . . . . . w</row>
    <row>h h . w w w v . h . . .</row>
    <row>. . . w w w w . w . . .</row>
    <road>0505 0504 0404 0403 0402</road>
    <road>0505 0406 0305 0205</road>
    <road>0505 0606 0706 0707</road>
    <road>1005 1004 1003 0902 0802</road>
    <road>1005 0905 0906 0807 0707</road>
    <road>0402 0502 0603 0702 0802</road>
    <road to="north-east">1005 1105 1205</road>
    <road to="south-east">1105 1106 1207</road>
    <road to="north-west">0205 0204 0103</road>
    <road to="south-west">0205 0206 0106</road>
    <road to="north-west">0402 0301 0201</road>
    <road to="south">0906 1007 1008</road>
    <place hex="0505" name="Wolfsbach"/>
    <place hex="1005" name="Schönhof"/>
    <place hex="0402" name="Haselkamp"/>
    <place hex="0802" name="Steindorf"/>
    <place hex="0205" name="Langenheim"/>
    <place hex="0707" name="Eichenbach"/>
    <place hex="0207" name="Hill 149"/>
    <place hex="0602" name="Hill 140"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="red">0201-0808</area>
  </areas>
  <units>
    <unit id="blue-5" side="blue" name="5th Motor Rifles" label="5" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Tanks" label="7" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Infantry" label="10" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Tanks" label="14" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Armored Infantry" label="17" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Tank Destroyers" label="20" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="3"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Infantry" label="23" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Assault Guns" label="25" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Engineers" label="27" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-30" side="blue" name="30th Motor Rifles" label="30" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-33" side="blue" name="33rd Tanks" label="33" symbol="armor" class="armored" entry="approach" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Infantry" label="66" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-67" side="red" name="67th Anti-Tank" label="67" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-68" side="red" name="68th Infantry" label="68" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-70" side="red" name="70th Engineers" label="70" symbol="engineer" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Tank Destroyers" label="72" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-75" side="red" name="75th Infantry" label="75" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-77" side="red" name="77th Anti-Tank" label="77" symbol="anti-tank" class="soft" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="17" kill-points="1">
    <objective hex="0505" points="6" owner="red"/>
    <objective hex="0602" points="2" owner="red"/>
    <objective hex="0207" points="3" owner="red"/>
    <objective hex="0707" points="2" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
