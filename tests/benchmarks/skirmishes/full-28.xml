<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Encounter at Langenhagen</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <classes>
    <class id="horse" name="Horse"/>
    <class id="foot" name="Foot"/>
  </classes>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1" cost="2 1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="river" name="River" look="river" closed-to="horse foot"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>o . . . . b . . w w w w</row>
    <row>o v b . v . . . . w . w</row>
    <row>b o . . . . . . b . v w</row>
    <row>b b . . . . . b b o b b</row>
    <row>. . . . . . T b b b b b</row>
    <row>. w w . . . . . . b . .</row>
    <row>. v . . . . . . . . . .</row>
    <row>. . . . b . . . . . b b</row>
    <road bridges="yes">0705 0704 0604 0603 0502</road>
    <road>0704 0805 0904 1004 1103</road>
    <road>0705 0606 0506 0407 0307 0207</road>
    <road look="track">0502 0402 0301 0202</road>
    <road to="north-east">1103 1102 1202</road>
    <road bridges="yes" to="south-east">1103 1104 1205</road>
    <road bridges="yes" to="south-west">0202 0203 0103</road>
    <road to="north-west">0207 0106 0105</road>
    <road to="north">0502 0602 0701</road>
    <road to="south">0606 0607 0608</road>
    <place hex="0705" name="Langenhagen"/>
    <place hex="0502" name="Eichenrode"/>
    <place hex="1103" name="Neuendorf"/>
    <place hex="0202" name="Ebersheim"/>
    <place hex="0207" name="Westerbach"/>
    <place hex="0507" name="Hill 197"/>
    <place hex="0802" name="Hill 192"/>
    <edge type="river">
      0102/0103 0102/0203 0202/0203 0202/0302 0301/0302 0302/0402 0402/0403 0403/0502
      0502/0503 0503/0603 0503/0604 0504/0604 0604/0605 0605/0704 0704/0705 0705/0805
      0805/0806 0805/0905 0904/0905 0904/1005 1004/1005 1004/1104 1103/1104 1103/1204
      1203/1204
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 1 1 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 1 1 0 0 0 0 0 0 0</row>
      <row>0 0 0 1 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="defender-edge" kind="closed" side="red">0101-0108</area>
  </areas>
  <formations>
    <formation id="group-1" name="Hartig’s Brigade" color="#f5c211" leader="hartig" command="2"/>
    <formation id="group-2" name="Keller’s Brigade" color="#f5c211" leader="keller" command="2"/>
  </formations>
  <units>
    <unit id="hartig" side="red" name="Colonel Hartig" label="Hartig" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="2 3"/>
    </unit>
    <unit id="red-7" side="red" name="7th Foot" label="7" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-10" side="red" name="10th Light Infantry" label="10" symbol="foot" class="foot" move="2" formation="group-1" worth="1" entry="approach">
      <step factors="4 6"/>
      <step factors="3 4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Battery" label="11" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="red-13" side="red" name="13th Foot" label="13" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Cuirassiers" label="15" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="red-16" side="red" name="16th Foot" label="16" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-18" side="red" name="18th Hussars" label="18" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" entry="approach" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-20" side="red" name="20th Grenadiers" label="20" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Foot" label="23" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="5 5"/>
      <step factors="4 4"/>
      <step factors="3 3"/>
    </unit>
    <unit id="red-26" side="red" name="26th Battery" label="26" symbol="guns" class="foot" range="3" worth="2" entry="approach" turn="2">
      <step factors="5 5"/>
    </unit>
    <unit id="red-27" side="red" name="27th Light Infantry" label="27" symbol="foot" class="foot" move="2" worth="1" entry="approach" turn="3">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="keller" side="blue" name="Colonel Keller" label="Keller" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" entry="rear">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-70" side="blue" name="70th Foot" label="70" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" entry="rear">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Hussars" label="73" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" entry="rear" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-76" side="blue" name="76th Foot" label="76" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" entry="rear">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-77" side="blue" name="77th Battery" label="77" symbol="guns" class="foot" range="3" formation="group-2" worth="2" entry="rear">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-78" side="blue" name="78th Cuirassiers" label="78" symbol="horse" class="horse" move="2" range="1" formation="group-2" worth="2" entry="rear">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-80" side="blue" name="80th Light Infantry" label="80" symbol="foot" class="foot" move="2" formation="group-2" worth="1" entry="rear">
      <step factors="2 4"/>
      <step factors="1 3"/>
    </unit>
    <unit id="blue-81" side="blue" name="81st Foot" label="81" symbol="muskets" class="foot" range="1" worth="1" entry="rear" turn="2">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-83" side="blue" name="83rd Hussars" label="83" symbol="horse" class="horse" move="3" range="1" worth="1" entry="rear" turn="2" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-84" side="blue" name="84th Grenadiers" label="84" symbol="muskets" class="foot" range="1" worth="2" entry="rear" turn="3">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
  </units>
  <turns count="6"/>
  <victory attacker="red" target="11">
    <objective hex="0705" points="4" per-turn="1" for="both" owner="red"/>
    <objective hex="0802" points="3" for="both" owner="red"/>
    <objective hex="0507" points="2" for="both" owner="blue"/>
    <objective hex="0502" points="2" for="both" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="off"/>
</scenario>
