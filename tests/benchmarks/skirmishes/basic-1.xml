<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Encounter at Whitstead</title>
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
    <row>. . o w . . w h . . w w</row>
    <row>w o v . . w w h . . w .</row>
    <row>w w . . . . . . . v . .</row>
    <row>. . . . . . . . . . . .</row>
    <row>. . . . . T T . . . . .</row>
    <row>. . . . h h . . . . . .</row>
    <row>. . v . h h . . w . v .</row>
    <row>. o . . w . . w w o o .</row>
    <road>0605 0704 0804 0903 1003</road>
    <road>0605 0505 0406 0306 0307</road>
    <road>0605 0504 0404 0303 0302</road>
    <road>0605 0705 0806 0906 1007 1107</road>
    <road to="south-east">1003 1103 1204</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north-west">0302 0202 0101</road>
    <road to="north-west">0307 0207 0106</road>
    <road to="north">0302 0402 0501</road>
    <road to="south">0906 0807 0808</road>
    <place hex="0605" name="Whitstead"/>
    <place hex="1003" name="Bradby"/>
    <place hex="0307" name="Kingsham"/>
    <place hex="0302" name="Stanley"/>
    <place hex="1107" name="Melfield"/>
    <place hex="0607" name="Hill 336"/>
    <place hex="0802" name="Hill 330"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="defender-edge" kind="closed" side="red">0101-0108</area>
  </areas>
  <units>
    <unit id="red-6" side="red" name="6th Infantry" label="6" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-9" side="red" name="9th Tanks" label="9" symbol="armor" class="armored" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-11" side="red" name="11th Infantry" label="11" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-14" side="red" name="14th Assault Guns" label="14" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
    </unit>
    <unit id="red-17" side="red" name="17th Engineers" label="17" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-20" side="red" name="20th Infantry" label="20" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Heavy Tanks" label="23" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-26" side="red" name="26th Infantry" label="26" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-28" side="red" name="28th Reconnaissance" label="28" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-30" side="red" name="30th Motor Rifles" label="30" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-54" side="blue" name="54th Tanks" label="54" symbol="armor" class="armored" entry="rear">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-55" side="blue" name="55th Armored Infantry" label="55" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-58" side="blue" name="58th Tanks" label="58" symbol="armor" class="armored" entry="rear">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-59" side="blue" name="59th Motor Rifles" label="59" symbol="motorized" class="soft" entry="rear">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-62" side="blue" name="62nd Reconnaissance" label="62" symbol="recon" class="armored" entry="rear" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-64" side="blue" name="64th Assault Guns" label="64" symbol="assault-gun" class="armored" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-66" side="blue" name="66th Armored Infantry" label="66" symbol="mechanized" class="soft" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Heavy Tanks" label="68" symbol="heavy-armor" class="armored" free="yes" entry="rear" turn="2">
      <step anti-armor="9" anti-infantry="7"/>
      <step anti-armor="7" anti-infantry="5"/>
    </unit>
    <unit id="blue-71" side="blue" name="71st Motor Rifles" label="71" symbol="motorized" class="soft" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Tanks" label="73" symbol="armor" class="armored" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-air" side="blue" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="3"/>
  </units>
  <turns count="5"/>
  <victory attacker="red" target="12" kill-points="1">
    <objective hex="0605" points="6" owner="blue"/>
    <objective hex="0802" points="4" owner="red"/>
    <objective hex="0607" points="3" owner="blue"/>
    <objective hex="0302" points="4" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
