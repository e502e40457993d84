<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Garsley</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1" cost="2 1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1" closed-to="armored"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>b . . . . w w . . . . .</row>
    <row>b v w w . w v o . v . .</row>
    <row>. . . . . . . . . . . .</row>
    <row>. . . . . . T . . . . .</row>
    <row>m m m . . T m w w . . .</row>
    <row>w v . . . m m w o v . .</row>
    <row>. w . . . o . m m o . .</row>
    <row>b . . . . . . . . . w .</row>
    <road bridges="yes">0605 0505 0406 0306 0206</road>
    <road>0605 0704 0805 0905 1006</road>
    <road>0704 0703 0702</road>
    <road>0605 0504 0404 0303 0203 0202</road>
    <road look="track">1006 1005 1004 1003 1002</road>
    <road look="track">1002 0902 0802 0702</road>
    <road to="south-west">0203 0204 0104</road>
    <road to="south-west">0206 0207 0107</road>
    <road to="north-east">1002 1102 1202</road>
    <road to="north-east">1006 1106 1206</road>
    <road to="north">0702 0602 0501</road>
    <road bridges="yes" to="south">1006 1007 1008</road>
    <place hex="0605" name="Garsley"/>
    <place hex="0206" name="Penfield"/>
    <place hex="1006" name="Bramcombe"/>
    <place hex="1002" name="Dunstead"/>
    <place hex="0202" name="Marbury"/>
    <place hex="0702" name="Wexby"/>
    <place hex="0903" name="Hill 216"/>
    <place hex="0707" name="Hill 195"/>
    <edge type="stream">
      0104/0105 0105/0205 0205/0206 0205/0305 0304/0305 0304/0405 0404/0405 0405/0504
      0504/0505 0505/0605 0605/0606 0606/0705 0705/0706 0706/0806 0806/0807 0807/0906
      0906/0907 0906/1007 1006/1007 1007/1106 1106/1107 1106/1207 1206/1207
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 1</row>
      <row>0 0 0 0 0 0 0 0 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 1 0 1 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">0101-0104 0106-0108</area>
    <area id="rear" name="Rear" kind="entry" side="blue">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0104 0106-0108</area>
    <area id="defender-edge" kind="closed" side="red">1201-1208</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Hale" color="#f5c211" leader="hale" command="2"/>
    <formation id="group-2" name="Battle Group Marsh" color="#f5c211" leader="marsh" command="2"/>
  </formations>
  <units>
    <unit id="hale" side="red" name="Colonel Hale" label="Hale" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-8" side="red" name="8th Tanks" label="8" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-9" side="red" name="9th Armored Infantry" label="9" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Tanks" label="11" symbol="armor" class="armored" move="2" formation="group-1" worth="2" entry="approach">
      <step anti-armor="5" anti-infantry="4"/>
      <step anti-armor="4" anti-infantry="3"/>
    </unit>
    <unit id="red-12" side="red" name="12th Motor Rifles" label="12" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Reconnaissance" label="14" symbol="recon" class="armored" move="3" formation="group-1" worth="1" entry="approach" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-16" side="red" name="16th Assault Guns" label="16" symbol="assault-gun" class="armored" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="7" anti-infantry="7"/>
    </unit>
    <unit id="red-19" side="red" name="19th Field Artillery" label="19" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
    </unit>
    <unit id="red-20" side="red" name="20th Armored Infantry" label="20" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" entry="approach">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-21" side="red" name="21st Heavy Tanks" label="21" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Motor Rifles" label="22" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Tanks" label="23" symbol="armor" class="armored" move="2" worth="2" entry="approach" turn="3">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="marsh" side="blue" name="Colonel Marsh" label="Marsh" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-51" side="blue" name="51st Tanks" label="51" symbol="armor" class="armored" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <unit id="blue-53" side="blue" name="53rd Armored Infantry" label="53" symbol="mechanized" class="soft" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-54" side="blue" name="54th Tanks" label="54" symbol="armor" class="armored" move="2" formation="group-2" worth="2" entry="rear">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-57" side="blue" name="57th Motor Rifles" label="57" symbol="motorized" class="soft" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-59" side="blue" name="59th Reconnaissance" label="59" symbol="recon" class="armored" move="3" formation="group-2" worth="1" entry="rear" spots="2">
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-60" side="blue" name="60th Assault Guns" label="60" symbol="assault-gun" class="armored" move="2" formation="group-2" worth="1" entry="rear">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-62" side="blue" name="62nd Field Artillery" label="62" symbol="artillery" class="soft" range="4" indirect="yes" worth="2" entry="rear" turn="2">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-63" side="blue" name="63rd Armored Infantry" label="63" symbol="mechanized" class="soft" move="2" worth="1" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-65" side="blue" name="65th Heavy Tanks" label="65" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="rear" turn="3">
      <step anti-armor="7" anti-infantry="5"/>
      <step anti-armor="5" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="5"/>
  <victory attacker="red" target="1">
    <objective hex="0605" points="4" for="both" owner="red"/>
    <objective hex="0707" points="3" for="both" owner="blue"/>
    <objective hex="0903" points="2" for="both" owner="blue"/>
    <objective hex="0702" points="3" for="both" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="on"/>
</scenario>
