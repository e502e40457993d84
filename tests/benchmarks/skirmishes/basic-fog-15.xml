<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Fernfield</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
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
    <row>. m b . . . b b . . . .</row>
    <row>. v . . . . . . v . . .</row>
    <row>w w . . . . . . . . . .</row>
    <row>. . w . T . . . . . w w</row>
    <row>. . w . h . . . w . w w</row>
    <row>. . . h . . o w w . . .</row>
    <row>. . . . . . v o . . v .</row>
    <row>. . . . m o o . m m . .</row>
    <road>0504 0604 0703 0803 0902</road>
    <road>0504 0404 0403 0302 0202</road>
    <road>0504 0605 0606 0706 0707</road>
    <road>1107 1007 1006 1005 1004 1003 0902</road>
    <road>1007 0907 0807 0707</road>
    <road to="north-east">1003 1102 1202</road>
    <road to="north-east">1107 1207 1206</road>
    <road to="south-west">0202 0102 0103</road>
    <road to="south-west">0404 0304 0205 0105</road>
    <road to="north">0403 0502 0501</road>
    <road to="south">0707 0607 0507 0408</road>
    <place hex="0504" name="Fernfield"/>
    <place hex="1107" name="Oakcombe"/>
    <place hex="0902" name="Alderstead"/>
    <place hex="0202" name="Caldbury"/>
    <place hex="0707" name="Langby"/>
    <place hex="0406" name="Hill 203"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="defender-edge" kind="closed" side="red">0101-0108</area>
    <area id="line" kind="set-up" side="blue">0202-0408 0301-0801 0502-0807 0608-0808</area>
  </areas>
  <units>
    <unit id="red-8" side="red" name="8th Motor Rifles" label="8" symbol="motorized" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-9" side="red" name="9th Tanks" label="9" symbol="armor" class="armored" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-12" side="red" name="12th Infantry" label="12" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Reconnaissance" label="14" symbol="recon" class="armored" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Tanks" label="15" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-16" side="red" name="16th Armored Infantry" label="16" symbol="mechanized" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-18" side="red" name="18th Tank Destroyers" label="18" symbol="tank-destroyer" class="armored" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-19" side="red" name="19th Infantry" label="19" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-20" side="red" name="20th Assault Guns" label="20" symbol="assault-gun" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Engineers" label="22" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Motor Rifles" label="23" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-47" side="blue" name="47th Infantry" label="47" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-48" side="blue" name="48th Anti-Tank" label="48" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="blue-50" side="blue" name="50th Infantry" label="50" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-51" side="blue" name="51st Infantry" label="51" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-53" side="blue" name="53rd Tank Destroyers" label="53" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-55" side="blue" name="55th Infantry" label="55" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-56" side="blue" name="56th Engineers" label="56" symbol="engineer" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="blue-57" side="blue" name="57th Tanks" label="57" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="20" kill-points="1">
    <objective hex="0504" points="6" owner="blue"/>
    <objective hex="0406" points="4" owner="blue"/>
    <objective hex="0707" points="3" owner="blue"/>
    <objective hex="0202" points="4" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
