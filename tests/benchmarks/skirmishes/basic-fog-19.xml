<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Rochecourt</title>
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
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . o o b b b b .</row>
    <row>. . . . . v . b b b b b</row>
    <row>. . v . . b . . . b v b</row>
    <row>. . w . . . . . w . h .</row>
    <row>. . . . h . T . w h h w</row>
    <row>b . . . . . . w w . . .</row>
    <row>b h v . . . b w w . . .</row>
    <row>b . . o o . . b b w b .</row>
    <road>0705 0605 0504 0404 0303</road>
    <road>0705 0805 0904 1004 1103</road>
    <road>0605 0604 0603 0602</road>
    <road>0705 0606 0506 0407 0307</road>
    <road to="south-west">0303 0204 0104</road>
    <road to="north-west">0307 0208 0107</road>
    <road to="north-east">1103 1102 1202</road>
    <road to="south-east">1103 1204 1205</road>
    <road to="north-west">0602 0501 0401</road>
    <road to="south">0606 0607 0608</road>
    <place hex="0705" name="Rochecourt"/>
    <place hex="0303" name="Lanval"/>
    <place hex="1103" name="Joinlieu"/>
    <place hex="0602" name="Hautechamp"/>
    <place hex="0307" name="Charbois"/>
    <place hex="1105" name="Hill 380"/>
    <place hex="0505" name="Hill 375"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
  </areas>
  <units>
    <unit id="blue-6" side="blue" name="6th Infantry" label="6" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Tanks" label="7" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Infantry" label="9" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Assault Guns" label="11" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Engineers" label="14" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Infantry" label="15" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Heavy Tanks" label="17" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Infantry" label="19" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Reconnaissance" label="21" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Motor Rifles" label="24" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-43" side="red" name="43rd Infantry" label="43" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-44" side="red" name="44th Tanks" label="44" symbol="armor" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-46" side="red" name="46th Infantry" label="46" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-48" side="red" name="48th Assault Guns" label="48" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-49" side="red" name="49th Engineers" label="49" symbol="engineer" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-51" side="red" name="51st Infantry" label="51" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Heavy Tanks" label="54" symbol="heavy-armor" class="armored" free="yes" entry="rear">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-56" side="red" name="56th Infantry" label="56" symbol="infantry" class="soft" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-57" side="red" name="57th Reconnaissance" label="57" symbol="recon" class="armored" entry="rear" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-60" side="red" name="60th Motor Rifles" label="60" symbol="motorized" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="5"/>
  <victory attacker="blue" target="10" kill-points="1">
    <objective hex="0705" points="6" owner="red"/>
    <objective hex="0505" points="2" owner="blue"/>
    <objective hex="0307" points="3" owner="blue"/>
    <objective hex="0602" points="2" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
