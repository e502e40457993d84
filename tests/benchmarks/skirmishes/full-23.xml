<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Garswick</title>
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
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="horse" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . w w w b . . . .</row>
    <row>. . . . w w . . . . . w</row>
    <row>b v . w . . . . . . v w</row>
    <row>. . . . . . . . . . m .</row>
    <row>. . . . o T . b m . m .</row>
    <row>o . . . m T m m o v . .</row>
    <row>o v . m v . . . . . . .</row>
    <row>w . . . . . . . . . w w</row>
    <road>0605 0704 0804 0904 1005 1006</road>
    <road>0605 0504 0404 0303 0203</road>
    <road bridges="yes">0605 0606 0607 0507</road>
    <road>1005 1004 1103</road>
    <road bridges="yes">0207 0206 0205 0204 0203</road>
    <road look="track">0207 0307 0408 0507</road>
    <road to="north-east">1103 1102 1202</road>
    <road bridges="yes" to="north-east">1006 1106 1206</road>
    <road to="north-west">0203 0202 0101</road>
    <road to="south-west">0207 0107 0108</road>
    <road to="north">0804 0803 0902 0901</road>
    <road to="south">0607 0707 0708</road>
    <place hex="0605" name="Garswick"/>
    <place hex="1006" name="Pencombe"/>
    <place hex="0207" name="Bramstead"/>
    <place hex="0203" name="Dunby"/>
    <place hex="1103" name="Marley"/>
    <place hex="0507" name="Wexfield"/>
    <place hex="0602" name="Hill 228"/>
    <place hex="1002" name="Hill 212"/>
    <edge type="stream">
      0106/0107 0106/0207 0206/0207 0206/0306 0305/0306 0306/0406 0406/0407 0407/0506
      0506/0507 0506/0607 0606/0607 0606/0706 0705/0706 0705/0806 0805/0806 0806/0905
      0905/0906 0906/1006 1006/1007 1006/1106 1103/1204 1104/1204 1104/1205 1105/1106
      1105/1205 1105/1206 1203/1204
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 1 1 1 1 0 0 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0308 0401-0406 0408-0808 0501-0805 0507-0807 0606</area>
    <area id="exits" name="Exits" kind="exit" side="blue">0101 0107-0108</area>
  </areas>
  <formations>
    <formation id="group-1" name="Carey’s Brigade" color="#f5c211" leader="carey" command="2"/>
    <formation id="group-2" name="Dunn’s Brigade" color="#f5c211" leader="dunn" command="2"/>
  </formations>
  <units>
    <unit id="carey" side="blue" name="Colonel Carey" label="Carey" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-6" side="blue" name="6th Foot" label="6" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-7" side="blue" name="7th Foot" label="7" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Battery" label="10" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Hussars" label="12" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" entry="approach" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Light Infantry" label="14" symbol="foot" class="foot" move="2" formation="group-1" worth="1" entry="approach">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Foot" label="16" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Grenadiers" label="17" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Cuirassiers" label="19" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Foot" label="22" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Battery" label="25" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Foot" label="26" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-27" side="blue" name="27th Hussars" label="27" symbol="horse" class="horse" move="3" range="1" worth="1" entry="approach" turn="3" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="dunn" side="red" name="Colonel Dunn" label="Dunn" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="2 3"/>
    </unit>
    <unit id="red-67" side="red" name="67th Foot" label="67" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-70" side="red" name="70th Hussars" label="70" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" set-up="line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-71" side="red" name="71st Foot" label="71" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-73" side="red" name="73rd Battery" label="73" symbol="guns" class="foot" range="3" formation="group-2" worth="2" set-up="line">
      <step factors="5 5"/>
    </unit>
    <unit id="red-74" side="red" name="74th Cuirassiers" label="74" symbol="horse" class="horse" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="red-77" side="red" name="77th Light Infantry" label="77" symbol="foot" class="foot" move="2" worth="1" entry="rear" turn="2">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="13" exit-points="2" exit-needs="0605">
    <objective hex="0605" points="4" per-turn="1" owner="red"/>
    <objective hex="0602" points="3" owner="red"/>
    <objective hex="0507" points="2" owner="red"/>
    <objective hex="0203" points="1" owner="red"/>
  </victory>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
