<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Norwick</title>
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
    <row>m . . . . . . . w w w b</row>
    <row>. v . . . . v . w h w .</row>
    <row>w . . . . . m . . v . .</row>
    <row>. . . . T . . m . . . w</row>
    <row>. . . . b T . . . . h w</row>
    <row>. v . . w o b . . . o .</row>
    <row>. . . w . o . . . o v w</row>
    <row>. . . . m . . . . . . .</row>
    <road>0605 0504 0405 0305 0206</road>
    <road>0605 0705 0806 0906 1007 1107</road>
    <road>0605 0604 0603 0702</road>
    <road>0206 0205 0204 0203 0202</road>
    <road>1007 1006 1005 1004 1003</road>
    <road>1003 0903 0803 0702</road>
    <road>0603 0502 0403 0302 0202</road>
    <road to="north-east">1003 1103 1203</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="south-west">0206 0207 0107</road>
    <road to="north">0702 0802 0801</road>
    <road to="south">0806 0807 0808</road>
    <place hex="0605" name="Norwick"/>
    <place hex="0206" name="Whitfield"/>
    <place hex="1107" name="Bradstead"/>
    <place hex="1003" name="Kingsby"/>
    <place hex="0702" name="Stanley"/>
    <place hex="0202" name="Melfield"/>
    <place hex="1105" name="Hill 158"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" kind="entry" side="red">0102-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" kind="set-up" side="red">0201-0408 0501-0607 0608-0808 0701-0802 0704-0707 0803 0805-0807</area>
    <area id="start-line" kind="set-up" side="blue">1101-1208</area>
    <area id="exits" kind="exit" side="blue">0107</area>
  </areas>
  <units>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Armored Infantry" label="11" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Tanks" label="14" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Motor Rifles" label="17" symbol="motorized" class="soft" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Reconnaissance" label="19" symbol="recon" class="armored" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Assault Guns" label="21" symbol="assault-gun" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Armored Infantry" label="22" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Heavy Tanks" label="25" symbol="heavy-armor" class="armored" free="yes" set-up="start-line">
      <step anti-armor="9" anti-infantry="7"/>
      <step anti-armor="7" anti-infantry="5"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Motor Rifles" label="27" symbol="motorized" class="soft" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-28" side="blue" name="28th Tanks" label="28" symbol="armor" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-31" side="blue" name="31st Engineers" label="31" symbol="engineer" class="soft" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Infantry" label="66" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-68" side="red" name="68th Motor Rifles" label="68" symbol="motorized" class="soft" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-70" side="red" name="70th Anti-Tank" label="70" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Tank Destroyers" label="72" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-74" side="red" name="74th Infantry" label="74" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-77" side="red" name="77th Reconnaissance" label="77" symbol="recon" class="armored" set-up="line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-79" side="red" name="79th Tanks" label="79" symbol="armor" class="armored" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-80" side="red" name="80th Infantry" label="80" symbol="infantry" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="13" exit-points="2" kill-points="1">
    <objective hex="0605" points="4" owner="red"/>
    <objective hex="0202" points="1" owner="red"/>
    <objective hex="0702" points="2" owner="red"/>
    <objective hex="0206" points="2" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
