<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Gourval</title>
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
    <row>w w o . o ~ b b b b . .</row>
    <row>. . . v o ~ . h h h h .</row>
    <row>b . . w . = . . b b h .</row>
    <row>b v . b b ~ T b . . . .</row>
    <row>w . . b ~ ~ . T . . . .</row>
    <row>w w w . = . . . . . . .</row>
    <row>b . v . ~ . . w b . v b</row>
    <row>b b o . . ~ ~ w b . . b</row>
    <road>0704 0805 0806 0906 1007 1107</road>
    <road>0704 0705 0606 0506 0407 0307</road>
    <road>0704 0703 0603 0502 0402</road>
    <road>0204 0205 0206 0207 0307</road>
    <road>0204 0303 0302 0402</road>
    <road to="north-west">0204 0203 0102</road>
    <road to="south-west">0307 0208 0108</road>
    <road to="north-east">0805 0904 1004 1104 1204</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north">0703 0702 0701</road>
    <road to="south">1007 0907 0908</road>
    <place hex="0704" name="Gourval"/>
    <place hex="1107" name="Vaulieu"/>
    <place hex="0204" name="Granbois"/>
    <place hex="0307" name="Branville"/>
    <place hex="0402" name="Ramcourt"/>
    <place hex="1002" name="Hill 190"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="line" kind="set-up" side="red">0501-0504 0508 0606-1107 0701-1105 0808-1108</area>
    <area id="exits" kind="exit" side="blue">1204 1206</area>
  </areas>
  <units>
    <unit id="blue-8" side="blue" name="8th Motor Rifles" label="8" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Tanks" label="9" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Infantry" label="11" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Tanks" label="13" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Armored Infantry" label="14" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Tank Destroyers" label="16" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Infantry" label="18" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Assault Guns" label="19" symbol="assault-gun" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Engineers" label="20" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Motor Rifles" label="23" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-70" side="red" name="70th Infantry" label="70" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Motor Rifles" label="72" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-73" side="red" name="73rd Anti-Tank" label="73" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="red-76" side="red" name="76th Tank Destroyers" label="76" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="8" anti-infantry="5"/>
    </unit>
    <unit id="red-77" side="red" name="77th Infantry" label="77" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-79" side="red" name="79th Reconnaissance" label="79" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-80" side="red" name="80th Tanks" label="80" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-81" side="red" name="81st Infantry" label="81" symbol="infantry" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="8" exit-points="2" exit-needs="0704" kill-points="1">
    <objective hex="0704" points="4" owner="red"/>
    <objective hex="1002" points="3" owner="red"/>
    <objective hex="1107" points="1" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
