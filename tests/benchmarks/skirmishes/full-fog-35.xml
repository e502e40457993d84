<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Caldby</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1" cost="2 1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . b w b w . w . .</row>
    <row>. v . . b b b . . . . b</row>
    <row>. . . . . b b b . . v o</row>
    <row>. . . . . T b b . . . o</row>
    <row>. . . . w w . b . . . .</row>
    <row>b v . . . w o . . . o .</row>
    <row>. b . . . v . b . v . .</row>
    <row>. b . w w . . b . w b b</row>
    <road>0604 0503 0403 0302 0202</road>
    <road>0604 0504 0405 0305 0206</road>
    <road>0604 0704 0805 0904 1004 1103</road>
    <road>0704 0705 0706 0607</road>
    <road>1004 1005 1006 1007</road>
    <road to="north-east">1103 1102 1202</road>
    <road to="north-east">1007 1107 1207</road>
    <road to="south-west">0202 0203 0103</road>
    <road to="south-west">0206 0207 0107</road>
    <road to="north">1102 1002 0901</road>
    <road to="south">1007 0907 0908</road>
    <place hex="0604" name="Caldby"/>
    <place hex="0202" name="Langley"/>
    <place hex="0206" name="Thornwick"/>
    <place hex="1103" name="Witherfield"/>
    <place hex="1007" name="Garscombe"/>
    <place hex="0607" name="Penbury"/>
    <place hex="0404" name="Hill 335"/>
    <place hex="0307" name="Hill 312"/>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 1 0 0 0 0 0 0 0</row>
      <row>0 0 0 1 1 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 1 0</row>
      <row>0 0 0 0 1 0 0 0 0 1 0 0</row>
      <row>0 0 1 1 1 1 1 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="blue">0201-0808</area>
    <area id="exits" name="Exits" kind="exit" side="red">0103 0107</area>
  </areas>
  <units>
    <unit id="red-12" side="red" name="12th Tanks" label="12" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Armored Infantry" label="15" symbol="mechanized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-18" side="red" name="18th Tanks" label="18" symbol="armor" class="armored" move="2" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Motor Rifles" label="21" symbol="motorized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Reconnaissance" label="22" symbol="recon" class="armored" move="3" worth="1" entry="approach" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-25" side="red" name="25th Assault Guns" label="25" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-26" side="red" name="26th Field Artillery" label="26" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-28" side="red" name="28th Armored Infantry" label="28" symbol="mechanized" class="soft" move="2" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-29" side="red" name="29th Heavy Tanks" label="29" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="7" anti-infantry="5"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="red-31" side="red" name="31st Motor Rifles" label="31" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-33" side="red" name="33rd Tanks" label="33" symbol="armor" class="armored" move="2" worth="2" entry="approach" turn="event">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-52" side="blue" name="52nd Infantry" label="52" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-53" side="blue" name="53rd Motor Rifles" label="53" symbol="motorized" class="soft" move="2" worth="1" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-55" side="blue" name="55th Anti-Tank" label="55" symbol="anti-tank" class="soft" range="3" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="blue-58" side="blue" name="58th Tank Destroyers" label="58" symbol="tank-destroyer" class="armored" move="2" worth="1" set-up="line">
      <step anti-armor="8" anti-infantry="5"/>
    </unit>
    <unit id="blue-60" side="blue" name="60th Field Artillery" label="60" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-62" side="blue" name="62nd Infantry" label="62" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="blue-65" side="blue" name="65th Reconnaissance" label="65" symbol="recon" class="armored" move="3" worth="1" entry="rear" turn="3" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="16" exit-points="2" exit-needs="0604">
    <objective hex="0604" points="4" owner="blue"/>
    <objective hex="0307" points="3" owner="blue"/>
    <objective hex="0404" points="3" owner="blue"/>
    <objective hex="0607" points="3" owner="blue"/>
  </victory>
  <events>
    <event id="reserves" when="turn" from="2" chance="50">
      <release units="red-33"/>
      <message side="red">The reserves have come up at last.</message>
    </event>
  </events>
  <rules range="2" stacking="2" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="off"/>
</scenario>
