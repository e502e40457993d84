<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Prégny</title>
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
    <row>. . . w . . . o o . . .</row>
    <row>. . . v . . . v . . . .</row>
    <row>. . h h . . . . . . . w</row>
    <row>. . h h . . . . . . . w</row>
    <row>. . . w . . T w w o v .</row>
    <row>. . . . . . o o w w . .</row>
    <row>. h h . v . w . . . . .</row>
    <row>. . w . . w w w . . w .</row>
    <road>0705 0805 0904 1005 1105</road>
    <road>0805 0804 0803 0802</road>
    <road>0705 0606 0506 0507</road>
    <road>0802 0702 0603 0502 0402</road>
    <road to="south-west">0402 0302 0202 0102</road>
    <road to="south-west">0506 0406 0306 0206 0106</road>
    <road to="south-east">1105 1106 1207</road>
    <road to="north-east">1105 1104 1204</road>
    <road to="north-east">0802 0901 1001</road>
    <road to="south-west">0507 0408 0308</road>
    <place hex="0705" name="Prégny"/>
    <place hex="1105" name="Bellecourt"/>
    <place hex="0802" name="Neuval"/>
    <place hex="0402" name="Gourchamp"/>
    <place hex="0507" name="Vaubois"/>
    <place hex="0207" name="Hill 120"/>
    <place hex="0404" name="Hill 97"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" kind="entry" side="blue">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="defender-edge" kind="closed" side="red">1201-1208</area>
  </areas>
  <units>
    <unit id="red-5" side="red" name="5th Tanks" label="5" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-8" side="red" name="8th Armored Infantry" label="8" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-10" side="red" name="10th Tanks" label="10" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Motor Rifles" label="11" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-12" side="red" name="12th Reconnaissance" label="12" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-15" side="red" name="15th Assault Guns" label="15" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-17" side="red" name="17th Armored Infantry" label="17" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="6" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-19" side="red" name="19th Heavy Tanks" label="19" symbol="heavy-armor" class="armored" free="yes" entry="approach" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Motor Rifles" label="21" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-24" side="red" name="24th Tanks" label="24" symbol="armor" class="armored" entry="approach" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-54" side="blue" name="54th Tanks" label="54" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-56" side="blue" name="56th Armored Infantry" label="56" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-58" side="blue" name="58th Tanks" label="58" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-60" side="blue" name="60th Motor Rifles" label="60" symbol="motorized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Reconnaissance" label="63" symbol="recon" class="armored" entry="rear" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-66" side="blue" name="66th Assault Guns" label="66" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="7" anti-infantry="7"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Armored Infantry" label="68" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-70" side="blue" name="70th Heavy Tanks" label="70" symbol="heavy-armor" class="armored" free="yes" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Motor Rifles" label="73" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-75" side="blue" name="75th Tanks" label="75" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="5"/>
  <victory attacker="red" target="11" kill-points="1">
    <objective hex="0705" points="6" owner="blue"/>
    <objective hex="0404" points="2" owner="red"/>
    <objective hex="0507" points="2" owner="red"/>
    <objective hex="0402" points="2" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
