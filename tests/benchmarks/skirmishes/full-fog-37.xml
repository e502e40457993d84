<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Stanbury</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1" closed-to="armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>w . o o . . o . . . . .</row>
    <row>. . . v . . . o v w . .</row>
    <row>. . . . . . . . . . . .</row>
    <row>. . . . w T w . . . . .</row>
    <row>. . . w . T w w . . . .</row>
    <row>. . . . . . . . . . o .</row>
    <row>. . v . w . . . . w v .</row>
    <row>. m . . . w w . . w w w</row>
    <road>0605 0505 0406 0306 0307</road>
    <road>0605 0604 0703 0803 0902</road>
    <road bridges="yes">0604 0503 0403 0402</road>
    <road>0605 0705 0806 0906 1007 1107</road>
    <road to="south-west">0403 0303 0204 0104</road>
    <road bridges="yes" to="north-west">0307 0207 0106</road>
    <road to="south-east">0902 1003 1103 1204</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north-west">0402 0301 0201</road>
    <road to="south">1007 0907 0808</road>
    <place hex="0605" name="Stanbury"/>
    <place hex="0307" name="Melham"/>
    <place hex="0902" name="Fernley"/>
    <place hex="0402" name="Oakwick"/>
    <place hex="1107" name="Alderfield"/>
    <place hex="1104" name="Hill 122"/>
    <place hex="0806" name="Hill 108"/>
    <edge type="stream">
      0206/0306 0207/0306 0207/0307 0208/0307 0304/0405 0305/0306 0305/0405 0305/0406
      0307/0308 0308/0408 0401/0501 0402/0501 0402/0502 0403/0502 0403/0503 0404/0405
      0404/0503 0404/0504
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 1 1 1</row>
      <row>0 0 0 0 0 0 0 0 0 0 1 2</row>
      <row>0 0 0 0 0 0 0 0 0 0 1 2</row>
      <row>0 0 0 0 0 0 0 1 1 0 1 1</row>
      <row>0 0 0 0 0 0 0 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <units>
    <unit id="blue-10" side="blue" name="10th Motor Rifles" label="10" symbol="motorized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Tanks" label="13" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Infantry" label="15" symbol="infantry" class="soft" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Reconnaissance" label="17" symbol="recon" class="armored" move="3" worth="1" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Tanks" label="20" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Field Artillery" label="23" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Armored Infantry" label="26" symbol="mechanized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Tank Destroyers" label="27" symbol="tank-destroyer" class="armored" move="2" worth="1" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-28" side="blue" name="28th Infantry" label="28" symbol="infantry" class="soft" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-29" side="blue" name="29th Assault Guns" label="29" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-32" side="blue" name="32nd Engineers" label="32" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-61" side="red" name="61st Infantry" label="61" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-64" side="red" name="64th Tanks" label="64" symbol="armor" class="armored" move="2" worth="2" entry="rear">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-67" side="red" name="67th Infantry" label="67" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-69" side="red" name="69th Assault Guns" label="69" symbol="assault-gun" class="armored" move="2" worth="1" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-70" side="red" name="70th Field Artillery" label="70" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-71" side="red" name="71st Engineers" label="71" symbol="engineer" class="soft" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-73" side="red" name="73rd Infantry" label="73" symbol="infantry" class="soft" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-76" side="red" name="76th Heavy Tanks" label="76" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="rear" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-78" side="red" name="78th Infantry" label="78" symbol="infantry" class="soft" worth="1" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="12">
    <objective hex="0605" points="4" per-turn="1" for="both" owner="blue"/>
    <objective hex="0806" points="3" for="both" owner="red"/>
    <objective hex="0402" points="2" for="both" owner="blue"/>
    <objective hex="0902" points="2" for="both" owner="red"/>
  </victory>
  <rules range="2" stacking="2" climb="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="off"/>
</scenario>
