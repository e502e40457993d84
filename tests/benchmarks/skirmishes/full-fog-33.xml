<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Gourchamp</title>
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
    <row>w . . . . . . w . . w w</row>
    <row>o v o . . w . v . . . w</row>
    <row>. o . . . w w . o . . .</row>
    <row>. . . . T . . . v . . .</row>
    <row>. . . . o . . . . . . .</row>
    <row>. . . w . . . . . . . w</row>
    <row>. . v . . . v w . . . .</row>
    <row>w . . . . . m w w . . .</row>
    <road bridges="yes">0504 0604 0704 0804 0904</road>
    <road bridges="yes">0704 0705 0706 0707</road>
    <road>0804 0803 0802</road>
    <road>0504 0404 0303 0203 0202</road>
    <road>0504 0405 0305 0306 0307</road>
    <road to="north-east">0904 1004 1103 1203</road>
    <road to="south-east">1004 1104 1205</road>
    <road to="south-west">0203 0204 0104</road>
    <road to="north-west">0307 0207 0106</road>
    <road to="north-east">0202 0301 0401</road>
    <road to="south-east">0307 0408 0508</road>
    <place hex="0504" name="Gourchamp"/>
    <place hex="0904" name="Vaugny"/>
    <place hex="0707" name="Grancourt"/>
    <place hex="0802" name="Branval"/>
    <place hex="0202" name="Ramlieu"/>
    <place hex="0307" name="Clerbois"/>
    <place hex="0403" name="Hill 276"/>
    <place hex="1107" name="Hill 254"/>
    <edge type="river">
      0607/0707 0608/0707 0608/0708 0701/0801 0706/0707 0706/0807 0801/0802 0802/0901
      0802/0902 0803/0902 0803/0903 0804/0903 0804/0904 0805/0904 0805/0905 0806/0807
      0806/0905 0806/0906
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 1 1 0 0 0 0 0 0 0</row>
      <row>0 1 1 2 1 0 0 0 0 0 0 0</row>
      <row>0 1 0 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 1 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 1 2 1</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0608 0701-0807 0808</area>
    <area id="supply" name="Supply" kind="supply" side="blue">1201-1208</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Faure" color="#f5c211" leader="faure" command="2"/>
    <formation id="group-2" name="Battle Group Giraud" color="#f5c211" leader="giraud" command="2"/>
  </formations>
  <units>
    <unit id="faure" side="blue" name="Colonel Faure" label="Faure" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Motor Rifles" label="11" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Tanks" label="14" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Infantry" label="16" symbol="infantry" class="soft" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Reconnaissance" label="18" symbol="recon" class="armored" move="3" formation="group-1" worth="1" entry="approach" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Tanks" label="21" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Field Artillery" label="22" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Armored Infantry" label="25" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="5"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Tank Destroyers" label="26" symbol="tank-destroyer" class="armored" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-29" side="blue" name="29th Infantry" label="29" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-30" side="blue" name="30th Assault Guns" label="30" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-31" side="blue" name="31st Engineers" label="31" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="giraud" side="red" name="Colonel Giraud" label="Giraud" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" set-up="line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-67" side="red" name="67th Infantry" label="67" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-69" side="red" name="69th Anti-Tank" label="69" symbol="anti-tank" class="soft" range="3" formation="group-2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="red-70" side="red" name="70th Infantry" label="70" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Engineers" label="71" symbol="engineer" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="red-74" side="red" name="74th Tank Destroyers" label="74" symbol="tank-destroyer" class="armored" move="2" formation="group-2" worth="1" set-up="line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-76" side="red" name="76th Infantry" label="76" symbol="infantry" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-77" side="red" name="77th Anti-Tank" label="77" symbol="anti-tank" class="soft" range="3" worth="1" entry="rear" turn="3">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="14">
    <objective hex="0504" points="6" owner="red" supplied="yes"/>
    <objective hex="0403" points="3" owner="red"/>
    <objective hex="0307" points="4" owner="red"/>
    <objective hex="0202" points="2" owner="red"/>
  </victory>
  <events>
    <event id="rain" when="turn" from="2" chance="30">
      <weather name="Heavy rain" turns="1" range="1" air="no"/>
    </event>
  </events>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="off"/>
</scenario>
