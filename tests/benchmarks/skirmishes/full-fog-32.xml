<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Neuville</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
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
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>b b . . b b o . o . . w</row>
    <row>b . . . . b b v . . . w</row>
    <row>. . . . . b b . . . . .</row>
    <row>. . . . . . b . . . . .</row>
    <row>w v . . . T b b w . . b</row>
    <row>. w . . . b b b . v . b</row>
    <row>. . . o v b w w . . . .</row>
    <row>w . . o b . . w . . . .</row>
    <road bridges="yes">0605 0606 0506 0507</road>
    <road>0606 0706 0806 0906 1006</road>
    <road bridges="yes">0605 0704 0804 0803 0802</road>
    <road>0605 0504 0405 0305 0205</road>
    <road to="north-east">1006 1105 1205</road>
    <road to="south-east">1006 1106 1207</road>
    <road to="north-west">0205 0204 0103</road>
    <road to="south-west">0205 0206 0106</road>
    <road to="north-east">0802 0901 1001</road>
    <road to="south">1006 1007 1008</road>
    <place hex="0605" name="Neuville"/>
    <place hex="0507" name="Gourcourt"/>
    <place hex="1006" name="Vauval"/>
    <place hex="0802" name="Granchamp"/>
    <place hex="0205" name="Brangny"/>
    <place hex="0907" name="Hill 272"/>
    <place hex="1103" name="Hill 249"/>
    <edge type="stream">
      0406/0506 0407/0506 0407/0507 0408/0507 0408/0508 0505/0506 0505/0606 0605/0606
      0605/0705 0701/0801 0701/0802 0702/0802 0702/0803 0703/0803 0703/0804 0704/0705
      0704/0804 0704/0805
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 1 0 0 0 0 0 0 1 0</row>
      <row>0 0 0 1 0 0 0 0 0 0 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 1 1 0</row>
      <row>0 0 0 0 0 0 0 1 2 2 2 1</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0808</area>
    <area id="exits" name="Exits" kind="exit" side="blue">0103 0106</area>
  </areas>
  <formations>
    <formation id="group-1" name="Duval’s Brigade" color="#f5c211" leader="duval" command="2"/>
    <formation id="group-2" name="Faure’s Brigade" color="#f5c211" leader="faure" command="2"/>
  </formations>
  <units>
    <unit id="duval" side="blue" name="Colonel Duval" label="Duval" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Foot" label="8" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Foot" label="10" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Battery" label="13" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Hussars" label="16" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" entry="approach" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Light Infantry" label="17" symbol="foot" class="foot" move="2" formation="group-1" worth="1" entry="approach">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Foot" label="18" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Grenadiers" label="21" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Cuirassiers" label="22" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Foot" label="25" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Battery" label="27" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-29" side="blue" name="29th Foot" label="29" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-31" side="blue" name="31st Hussars" label="31" symbol="horse" class="horse" move="3" range="1" worth="1" entry="approach" turn="2" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-32" side="blue" name="32nd Foot" label="32" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="3">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="faure" side="red" name="Colonel Faure" label="Faure" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="2 3"/>
    </unit>
    <unit id="red-45" side="red" name="45th Foot" label="45" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="red-48" side="red" name="48th Hussars" label="48" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" set-up="line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-51" side="red" name="51st Foot" label="51" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="red-52" side="red" name="52nd Battery" label="52" symbol="guns" class="foot" range="3" formation="group-2" worth="2" set-up="line">
      <step factors="5 5"/>
    </unit>
    <unit id="red-53" side="red" name="53rd Cuirassiers" label="53" symbol="horse" class="horse" move="2" range="1" worth="2" entry="rear" turn="2">
      <step factors="6 6"/>
      <step factors="4 4"/>
    </unit>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="16" exit-points="2">
    <objective hex="0605" points="4" per-turn="1" owner="red"/>
    <objective hex="0205" points="3" owner="red"/>
    <objective hex="0802" points="3" owner="red"/>
    <objective hex="0507" points="1" owner="red"/>
  </victory>
  <rules range="2" stacking="2" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="off"/>
</scenario>
