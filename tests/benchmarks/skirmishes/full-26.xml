<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Caldbury</title>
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
    <edge-type id="river" name="River" look="river" closed-to="soft armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . . . . . . . .</row>
    <row>. . w . . . . v . . v o</row>
    <row>o v w . . . . . . . m .</row>
    <row>. . . . . T . . . w . w</row>
    <row>w . w . . . . . . . o .</row>
    <row>w w w . . . . . . v o .</row>
    <row>. w . . v . . . . o w w</row>
    <row>. . . . . . . . . . w w</row>
    <road>0604 0503 0403 0303 0203</road>
    <road>0604 0704 0805 0905 1006</road>
    <road>0604 0605 0606 0607 0507</road>
    <road bridges="yes">0604 0703 0803 0802</road>
    <road bridges="yes">1102 1003 1004 1005 1006</road>
    <road>1003 0902 0802</road>
    <road to="north-east">1102 1101 1201</road>
    <road to="north-east">1006 1106 1206</road>
    <road to="south-west">0203 0204 0104</road>
    <road bridges="yes" to="north-west">0203 0202 0101</road>
    <road to="north-west">0802 0701 0601</road>
    <road to="south">0607 0707 0808</road>
    <place hex="0604" name="Caldbury"/>
    <place hex="1102" name="Langham"/>
    <place hex="0203" name="Thornley"/>
    <place hex="1006" name="Witherwick"/>
    <place hex="0507" name="Garsfield"/>
    <place hex="0802" name="Penstead"/>
    <place hex="0306" name="Hill 320"/>
    <place hex="0907" name="Hill 309"/>
    <edge type="river">
      0101/0102 0102/0202 0202/0203 0203/0302 0302/0303 0302/0403 0402/0403 0402/0502
      0501/0502 0501/0602 0601/0602 0602/0701 0701/0702 0702/0802 0802/0803 0803/0902
      0902/0903 0903/1003 1003/1004 1003/1103 1102/1103 1102/1203 1202/1203
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 1 1 0 0 0 0 0 0 0</row>
      <row>1 1 1 2 1 0 0 0 0 0 0 0</row>
      <row>0 1 0 1 0 0 1 1 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0808</area>
    <area id="start-line" name="Start line" kind="set-up" side="blue">1101-1202 1104-1208 1203</area>
    <area id="exits" name="Exits" kind="exit" side="blue">0101 0104</area>
  </areas>
  <units>
    <unit id="blue-9" side="blue" name="9th Tanks" label="9" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Armored Infantry" label="12" symbol="mechanized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Tanks" label="14" symbol="armor" class="armored" move="2" worth="2" set-up="start-line">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Motor Rifles" label="15" symbol="motorized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Reconnaissance" label="18" symbol="recon" class="armored" move="3" worth="1" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Assault Guns" label="19" symbol="assault-gun" class="armored" move="2" worth="1" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Field Artillery" label="22" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Armored Infantry" label="25" symbol="mechanized" class="soft" move="2" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Heavy Tanks" label="26" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Motor Rifles" label="27" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-28" side="blue" name="28th Tanks" label="28" symbol="armor" class="armored" move="2" worth="2" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Infantry" label="62" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Anti-Tank" label="65" symbol="anti-tank" class="soft" range="3" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="red-68" side="red" name="68th Infantry" label="68" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Field Artillery" label="71" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-73" side="red" name="73rd Infantry" label="73" symbol="infantry" class="soft" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-76" side="red" name="76th Tank Destroyers" label="76" symbol="tank-destroyer" class="armored" move="2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-79" side="red" name="79th Infantry" label="79" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="14" exit-points="2" exit-needs="0604">
    <objective hex="0604" points="4" owner="red"/>
    <objective hex="0306" points="1" owner="red"/>
    <objective hex="0802" points="3" owner="red"/>
    <objective hex="0507" points="3" owner="red"/>
  </victory>
  <events>
    <event id="rain" when="turn" from="2" chance="30">
      <weather name="Heavy rain" turns="1" range="1" air="no"/>
    </event>
  </events>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
