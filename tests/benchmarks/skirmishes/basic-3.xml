<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Altenheim</title>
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
    <type id="river" name="River" letter="~" look="water" closed-to="soft armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>w . . . . ~ ~ . . . m m</row>
    <row>w h . . . v = . . . w m</row>
    <row>. . . . . . ~ . . v w w</row>
    <row>w . . . . . ~ b . m . .</row>
    <row>w h w w T . ~ b . . . .</row>
    <row>. . w T o o b ~ . . . .</row>
    <row>. v m . . o . = v . . .</row>
    <row>w o m m . . . ~ ~ m m .</row>
    <road>0505 0605 0604 0603 0602</road>
    <road>0505 0606 0706 0807 0907</road>
    <road>0505 0406 0306 0207</road>
    <road>1003 0902 0802 0702 0602</road>
    <road>1003 0903 0904 0905 0906 0907</road>
    <road to="south-east">1003 1103 1204</road>
    <road to="south-east">0907 1007 1107 1208</road>
    <road to="north-west">0306 0206 0105</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="north-west">0602 0501 0401</road>
    <road to="south">0606 0607 0608</road>
    <place hex="0505" name="Altenheim"/>
    <place hex="1003" name="Lindenfeld"/>
    <place hex="0602" name="Weidenbach"/>
    <place hex="0907" name="Rabenhagen"/>
    <place hex="0207" name="Grünhof"/>
    <place hex="0202" name="Hill 241"/>
    <place hex="0205" name="Hill 232"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1203-1208</area>
    <area id="rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1203-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="red">0201-0208 0301-0506 0407-0707 0508-0708 0602-0606 0706 0801-0805</area>
    <area id="start-line" kind="set-up" side="blue">1102-1107 1203-1208</area>
  </areas>
  <units>
    <unit id="blue-4" side="blue" name="4th Tanks" label="4" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-6" side="blue" name="6th Armored Infantry" label="6" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Tanks" label="7" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Motor Rifles" label="8" symbol="motorized" class="soft" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Reconnaissance" label="9" symbol="recon" class="armored" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Assault Guns" label="11" symbol="assault-gun" class="armored" set-up="start-line">
      <step anti-armor="5" anti-infantry="5"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Armored Infantry" label="13" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Heavy Tanks" label="16" symbol="heavy-armor" class="armored" free="yes" set-up="start-line">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Motor Rifles" label="19" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Tanks" label="20" symbol="armor" class="armored" entry="approach" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Infantry" label="71" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-74" side="red" name="74th Motor Rifles" label="74" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-76" side="red" name="76th Anti-Tank" label="76" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="red-79" side="red" name="79th Tank Destroyers" label="79" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-80" side="red" name="80th Infantry" label="80" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-82" side="red" name="82nd Reconnaissance" label="82" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-83" side="red" name="83rd Tanks" label="83" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-84" side="red" name="84th Infantry" label="84" symbol="infantry" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-85" side="red" name="85th Armored Infantry" label="85" symbol="mechanized" class="soft" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="14" kill-points="1">
    <objective hex="0505" points="6" owner="red"/>
    <objective hex="0205" points="3" owner="red"/>
    <objective hex="0202" points="4" owner="red"/>
    <objective hex="0207" points="4" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
