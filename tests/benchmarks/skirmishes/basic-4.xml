<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Thorncombe</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>o . . . o . . . . . . .</row>
    <row>o v . . h T . . . . v .</row>
    <row>. o . . w T . . . . . .</row>
    <row>. . . w w . . . . . . .</row>
    <row>. . . w w . . w . . . .</row>
    <row>. v . w . h . . . . v .</row>
    <row>. . w w . . v b b . . .</row>
    <row>m m . . . . b m w w . .</row>
    <road>0603 0604 0605 0705 0706 0707</road>
    <road>0603 0503 0403 0302 0202</road>
    <road>0603 0702 0802 0902 1002 1102</road>
    <road>0707 0607 0506 0407 0306 0206</road>
    <road>0707 0807 0906 1007 1106</road>
    <road>0206 0205 0204 0203 0202</road>
    <road>1106 1105 1104 1103 1102</road>
    <road to="north-east">1102 1202 1201</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="south-west">0206 0207 0107</road>
    <road to="north">0603 0602 0601</road>
    <road to="south">0607 0507 0508</road>
    <place hex="0603" name="Thorncombe"/>
    <place hex="0707" name="Witherstead"/>
    <place hex="0206" name="Garsbury"/>
    <place hex="1106" name="Penby"/>
    <place hex="0202" name="Bramham"/>
    <place hex="1102" name="Dunley"/>
    <place hex="0606" name="Hill 167"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" kind="entry" side="red">0101-0107</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0107</area>
  </areas>
  <units>
    <unit id="blue-3" side="blue" name="3rd Infantry" label="3" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-4" side="blue" name="4th Tanks" label="4" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-5" side="blue" name="5th Infantry" label="5" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-6" side="blue" name="6th Assault Guns" label="6" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Engineers" label="7" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Infantry" label="10" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Heavy Tanks" label="13" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="7" anti-infantry="5"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Infantry" label="16" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Reconnaissance" label="17" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Motor Rifles" label="18" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-46" side="red" name="46th Tanks" label="46" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-48" side="red" name="48th Armored Infantry" label="48" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-51" side="red" name="51st Tanks" label="51" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-53" side="red" name="53rd Motor Rifles" label="53" symbol="motorized" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Reconnaissance" label="54" symbol="recon" class="armored" entry="rear" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-57" side="red" name="57th Assault Guns" label="57" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-60" side="red" name="60th Armored Infantry" label="60" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-63" side="red" name="63rd Heavy Tanks" label="63" symbol="heavy-armor" class="armored" free="yes" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-64" side="red" name="64th Motor Rifles" label="64" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-65" side="red" name="65th Tanks" label="65" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="5"/>
  <victory attacker="blue" target="11" kill-points="1">
    <objective hex="0603" points="6" owner="red"/>
    <objective hex="0606" points="2" owner="red"/>
    <objective hex="0707" points="3" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
