<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Haselrode</title>
  <summary>Blue holds Haselrode with a thin line, and Red means to take it before help arrives.</summary>
  <author>Generated from seed 51</author>
  <briefing>
    <p>
      Blue holds Haselrode with a thin line, and Red means to take it before help arrives. Red
      comes from the west. The country is open farmland, with long fields of fire. The river
      can be crossed only by the bridges.
    </p>
    <p>
      What counts is who holds the objectives at the end. Both sides score for the units that
      they destroy. The battle lasts 6 turns.
    </p>
  </briefing>
  <briefing side="red">
    <p>
      You are the stronger, but time is short. Mass against one part of the line, and break it
      before the reserves arrive.
    </p>
  </briefing>
  <briefing side="blue">
    <p>
      You cannot be strong everywhere. Set up in cover, make the enemy cross open ground, and
      counterattack with your reserves.
    </p>
  </briefing>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="river" name="River" look="river" closed-to="soft armored"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="11" rows="7" first-column="1" first-row="1" high-columns="even">
    <row>. w . . . . . . . w .</row>
    <row>. . o . . v . . . . .</row>
    <row>. o v . . . o . w w w</row>
    <row>. o . . . . T T . v .</row>
    <row>. . . . . . . . . . .</row>
    <row>. v . . . . . . w w .</row>
    <row>w . . . . . w . . w w</row>
    <road>0704 0804 0904 1004</road>
    <road>0704 0604 0603 0602</road>
    <road bridges="yes">0303 0304 0305 0206</road>
    <road look="track">0303 0403 0502 0602</road>
    <road bridges="yes" to="north-west">0303 0203 0102</road>
    <road to="north-west">0206 0205 0104</road>
    <road to="south-east">1004 1005 1105</road>
    <road to="north-east">1004 1003 1102</road>
    <road to="north-east">0602 0701 0801</road>
    <road to="south">0206 0306 0307</road>
    <place hex="0704" name="Haselrode"/>
    <place hex="0303" name="Steinkamp"/>
    <place hex="0206" name="Langenheim"/>
    <place hex="1004" name="Eichenbach"/>
    <place hex="0602" name="Neuenhof"/>
    <place hex="1006" name="Hill 279"/>
    <edge type="river">
      0203/0303 0204/0303 0204/0304 0205/0304 0205/0305 0206/0305 0302/0303 0302/0403
      0305/0306 0306/0406 0306/0407 0307/0407 0401/0501 0402/0403 0402/0501 0402/0502
    </edge>
    <edge type="stream">
      0406/0407 0406/0506 0505/0506 0505/0606 0605/0606 0606/0705 0705/0706 0705/0806
      0805/0806 0805/0905 0904/0905 0904/1005 1004/1005 1004/1104 1103/1104
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 1 0 0</row>
      <row>0 0 0 0 0 0 1 1 2 1 1</row>
      <row>0 0 0 0 0 0 0 1 1 1 0</row>
      <row>0 0 0 0 0 0 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">0101-0107</area>
    <area id="rear" name="Rear" kind="entry" side="blue">1101-1107</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0107</area>
    <area id="defender-edge" kind="closed" side="red">1101-1107</area>
    <area id="line" name="Line" kind="set-up" side="blue">0501-1007</area>
    <area id="start-line" name="Start line" kind="set-up" side="red">0101-0207</area>
  </areas>
  <units>
    <unit id="red-6" side="red" name="6th Tanks" label="6" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-9" side="red" name="9th Armored Infantry" label="9" symbol="mechanized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-12" side="red" name="12th Tanks" label="12" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-13" side="red" name="13th Motor Rifles" label="13" symbol="motorized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-14" side="red" name="14th Reconnaissance" label="14" symbol="recon" class="armored" move="3" worth="1" set-up="start-line" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-17" side="red" name="17th Assault Guns" label="17" symbol="assault-gun" class="armored" move="2" worth="1" set-up="start-line">
      <step anti-armor="7" anti-infantry="7"/>
    </unit>
    <unit id="red-19" side="red" name="19th Field Artillery" label="19" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" set-up="start-line">
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Armored Infantry" label="22" symbol="mechanized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-25" side="red" name="25th Heavy Tanks" label="25" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-26" side="red" name="26th Motor Rifles" label="26" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-55" side="blue" name="55th Infantry" label="55" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-57" side="blue" name="57th Anti-Tank" label="57" symbol="anti-tank" class="soft" range="3" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="blue-60" side="blue" name="60th Infantry" label="60" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-61" side="blue" name="61st Engineers" label="61" symbol="engineer" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Tank Destroyers" label="63" symbol="tank-destroyer" class="armored" move="2" worth="1" set-up="line">
      <step anti-armor="8" anti-infantry="5"/>
    </unit>
    <unit id="blue-65" side="blue" name="65th Infantry" label="65" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Anti-Tank" label="68" symbol="anti-tank" class="soft" range="3" worth="1" entry="rear" turn="3">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="6">
    <turn>07:00</turn>
    <turn>08:00</turn>
    <turn>09:00</turn>
    <turn>10:00</turn>
    <turn>11:00</turn>
    <turn>12:00</turn>
  </turns>
  <victory attacker="red" target="13" decisive="7">
    <objective hex="0704" points="6" owner="blue"/>
    <objective hex="1006" points="2" owner="blue"/>
    <objective hex="0602" points="2" owner="blue"/>
    <objective hex="1004" points="3" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" climb="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
