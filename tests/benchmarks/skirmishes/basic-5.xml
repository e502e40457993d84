<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Norby</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>b w w . o w ~ ~ . . . h</row>
    <row>w v . h h v = b b . . .</row>
    <row>w w b h b . ~ b . o . b</row>
    <row>w w . h b b ~ b . v . b</row>
    <row>. . . . . b ~ . . . . .</row>
    <row>. . . . . . T = . . o b</row>
    <row>b . . . . b T ~ . o v b</row>
    <row>. . . . w b . ~ ~ . b b</row>
    <road>0706 0806 0905 1005 1004</road>
    <road>0905 1006 1106 1107</road>
    <road>1004 0903 0803 0702 0602</road>
    <road>0202 0302 0403 0503 0603 0602</road>
    <road to="south-west">0202 0203 0103</road>
    <road to="south-west">0103 0104 0105</road>
    <road to="south-east">1004 1103 1204</road>
    <road to="north-east">1103 1102 1202</road>
    <road to="north">0702 0802 0901</road>
    <road to="south">0706 0707 0708</road>
    <place hex="0706" name="Norby"/>
    <place hex="1004" name="Whitley"/>
    <place hex="0202" name="Bradfield"/>
    <place hex="0602" name="Kingscombe"/>
    <place hex="1107" name="Stanstead"/>
    <place hex="0402" name="Hill 287"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="line" kind="set-up" side="red">0501-0608 0706-0708 0802-1105 0901-1101 0906-1107 1008-1108</area>
    <area id="exits" kind="exit" side="blue">1202 1204</area>
  </areas>
  <units>
    <unit id="blue-6" side="blue" name="6th Motor Rifles" label="6" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Infantry" label="11" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Tanks" label="13" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Armored Infantry" label="16" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Tank Destroyers" label="19" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Infantry" label="21" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Assault Guns" label="22" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Engineers" label="25" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Motor Rifles" label="27" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-55" side="red" name="55th Infantry" label="55" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-56" side="red" name="56th Motor Rifles" label="56" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-58" side="red" name="58th Anti-Tank" label="58" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-60" side="red" name="60th Tank Destroyers" label="60" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Infantry" label="62" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-64" side="red" name="64th Reconnaissance" label="64" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-67" side="red" name="67th Tanks" label="67" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-68" side="red" name="68th Infantry" label="68" symbol="infantry" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="18" exit-points="2" kill-points="1">
    <objective hex="0706" points="4" owner="red"/>
    <objective hex="1107" points="2" owner="red"/>
    <objective hex="0602" points="1" owner="red"/>
    <objective hex="1004" points="3" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
