<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Witherby</title>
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
    <row>. . . . . . . . . w w w</row>
    <row>. . w w . . . v . w w w</row>
    <row>. . w . . . . . . . w .</row>
    <row>w h h . T . w . . . w w</row>
    <row>. w h h . . . w w v . w</row>
    <row>. w . w w . . . . . . .</row>
    <row>. v h h . . v . . . . .</row>
    <row>w w . . w w w . w w . .</row>
    <road>0504 0604 0703 0803 0802</road>
    <road>0504 0505 0406 0306 0207</road>
    <road>0505 0606 0706 0707</road>
    <road>0803 0903 1004 1005</road>
    <road>1005 1006 0906 0807 0707</road>
    <road to="south-east">1005 1105 1206</road>
    <road to="north-east">1004 1103 1203</road>
    <road to="south-west">0504 0404 0303 0203 0103</road>
    <road to="north-west">0207 0206 0105</road>
    <road to="north-west">0802 0701 0601</road>
    <road to="south">0807 0907 1008</road>
    <place hex="0504" name="Witherby"/>
    <place hex="0802" name="Garsham"/>
    <place hex="1005" name="Penwick"/>
    <place hex="0207" name="Bramcombe"/>
    <place hex="0707" name="Dunbury"/>
    <place hex="0304" name="Hill 355"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="red">0201-0808</area>
  </areas>
  <units>
    <unit id="blue-10" side="blue" name="10th Infantry" label="10" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Tanks" label="13" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Infantry" label="16" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Assault Guns" label="19" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="7"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Engineers" label="22" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Infantry" label="23" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Heavy Tanks" label="25" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Infantry" label="27" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-28" side="blue" name="28th Reconnaissance" label="28" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-30" side="blue" name="30th Motor Rifles" label="30" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-33" side="blue" name="33rd Infantry" label="33" symbol="infantry" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Infantry" label="54" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-57" side="red" name="57th Anti-Tank" label="57" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="red-59" side="red" name="59th Infantry" label="59" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-61" side="red" name="61st Engineers" label="61" symbol="engineer" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Tank Destroyers" label="62" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-64" side="red" name="64th Infantry" label="64" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-67" side="red" name="67th Anti-Tank" label="67" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="red-70" side="red" name="70th Motor Rifles" label="70" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="19" kill-points="1">
    <objective hex="0504" points="6" owner="red"/>
    <objective hex="0304" points="2" owner="red"/>
    <objective hex="0707" points="2" owner="red"/>
    <objective hex="0207" points="3" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
