<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Haselfeld</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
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
    <row>o . . . . . . . . . . .</row>
    <row>. v . . h . . . . . v .</row>
    <row>. . . . . . o . . . . .</row>
    <row>. . w . . . T o . . . .</row>
    <row>. w w . h . T . w . . .</row>
    <row>w w . . h h h w w w v .</row>
    <row>. v . w w h . w . . . o</row>
    <row>. . o w w . . . . . . .</row>
    <road>0704 0604 0504 0405 0406 0306 0207</road>
    <road>0704 0804 0903 1003 1102</road>
    <road>0804 0904 1005 1105 1106</road>
    <road>0604 0503 0403 0302 0202</road>
    <road to="south-west">0202 0203 0103</road>
    <road to="south-west">0207 0208 0108</road>
    <road to="south-east">1102 1103 1204</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="north">1102 1002 1001</road>
    <road to="south">0704 0705 0806 0807 0808</road>
    <place hex="0704" name="Haselfeld"/>
    <place hex="0207" name="Steinhagen"/>
    <place hex="1102" name="Langenrode"/>
    <place hex="1106" name="Eichendorf"/>
    <place hex="0202" name="Neuenfeld"/>
    <place hex="0606" name="Hill 349"/>
    <place hex="0502" name="Hill 338"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="line" kind="set-up" side="red">0501-1108</area>
    <area id="exits" kind="exit" side="blue">1204 1208</area>
  </areas>
  <units>
    <unit id="blue-4" side="blue" name="4th Motor Rifles" label="4" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Tanks" label="7" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Infantry" label="8" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Reconnaissance" label="10" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Tanks" label="13" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Armored Infantry" label="16" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Tank Destroyers" label="18" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Infantry" label="20" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Assault Guns" label="21" symbol="assault-gun" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Engineers" label="22" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Motor Rifles" label="23" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Infantry" label="54" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-56" side="red" name="56th Anti-Tank" label="56" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="red-58" side="red" name="58th Infantry" label="58" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-60" side="red" name="60th Infantry" label="60" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-61" side="red" name="61st Tank Destroyers" label="61" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="8" anti-infantry="5"/>
    </unit>
    <unit id="red-64" side="red" name="64th Infantry" label="64" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Engineers" label="65" symbol="engineer" class="soft" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Tanks" label="66" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="19" exit-points="2" exit-needs="0704" kill-points="1">
    <objective hex="0704" points="4" owner="red"/>
    <objective hex="0502" points="2" owner="red"/>
    <objective hex="0606" points="3" owner="red"/>
    <objective hex="1106" points="2" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
