<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Neuenhof</title>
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
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="horse" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>w w w w . . . . . w . w</row>
    <row>w w . . w . . . . . . .</row>
    <row>w w . v w w . . . . v .</row>
    <row>w . . . . . . T T . . .</row>
    <row>w w . . . . . . . w w w</row>
    <row>w w v w w w . . . w w w</row>
    <row>. . . . . . v . . . v .</row>
    <row>. . . . . . m m w . . .</row>
    <road bridges="yes">0804 0703 0604 0503 0403</road>
    <road bridges="yes">0804 0805 0705 0706 0707</road>
    <road>0804 0904 1004 1103</road>
    <road look="track">0403 0303 0304 0305 0306</road>
    <road look="track">0707 0607 0507 0407 0306</road>
    <road look="track">0706 0807 0906 1007 1107</road>
    <road to="north-west">0303 0204 0103</road>
    <road to="south-west">0306 0207 0107</road>
    <road to="north-east">1103 1102 1202</road>
    <road to="north-east">1107 1207 1206</road>
    <road to="north">0703 0702 0701</road>
    <road to="south">0407 0307 0308</road>
    <place hex="0804" name="Neuenhof"/>
    <place hex="0403" name="Eberskamp"/>
    <place hex="0707" name="Westerheim"/>
    <place hex="0306" name="Kirchbach"/>
    <place hex="1107" name="Tannenhof"/>
    <place hex="1103" name="Marienrode"/>
    <place hex="1105" name="Hill 265"/>
    <place hex="0202" name="Hill 242"/>
    <edge type="stream">
      0402/0502 0403/0502 0403/0503 0404/0503 0501/0502 0501/0602 0503/0504 0504/0604
      0504/0605 0505/0605 0601/0602 0601/0701 0605/0606 0606/0705 0606/0706 0607/0706
      0706/0707 0707/0807 0707/0808 0708/0808
    </edge>
    <levels>
      <row>1 0 0 0 0 0 0 0 0 0 1 2</row>
      <row>0 1 0 0 0 0 0 0 0 1 1 1</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>1 0 0 0 0 0 0 0 0 0 1 1</row>
      <row>2 1 0 0 0 0 0 0 0 1 1 1</row>
      <row>1 1 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="blue">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="defender-edge" kind="closed" side="red">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="blue">0501-0608 0701-1107 0908-1108</area>
    <area id="start-line" name="Start line" kind="set-up" side="red">0101-0208</area>
  </areas>
  <formations>
    <formation id="group-1" name="Hartig’s Brigade" color="#f5c211" leader="hartig" command="2"/>
    <formation id="group-2" name="Keller’s Brigade" color="#f5c211" leader="keller" command="2"/>
  </formations>
  <units>
    <unit id="hartig" side="red" name="Colonel Hartig" label="Hartig" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="2 3"/>
    </unit>
    <unit id="red-7" side="red" name="7th Foot" label="7" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-9" side="red" name="9th Foot" label="9" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-11" side="red" name="11th Battery" label="11" symbol="guns" class="foot" range="3" formation="group-1" worth="2" set-up="start-line">
      <step factors="6 6"/>
    </unit>
    <unit id="red-14" side="red" name="14th Hussars" label="14" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step factors="4 4"/>
      <step factors="3 3"/>
    </unit>
    <unit id="red-17" side="red" name="17th Light Infantry" label="17" symbol="foot" class="foot" move="2" formation="group-1" worth="1" set-up="start-line">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="red-20" side="red" name="20th Foot" label="20" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Grenadiers" label="23" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-26" side="red" name="26th Cuirassiers" label="26" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="8 8"/>
      <step factors="6 6"/>
    </unit>
    <unit id="red-29" side="red" name="29th Foot" label="29" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-30" side="red" name="30th Battery" label="30" symbol="guns" class="foot" range="3" worth="2" entry="approach" turn="2">
      <step factors="5 5"/>
    </unit>
    <unit id="red-32" side="red" name="32nd Foot" label="32" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-34" side="red" name="34th Hussars" label="34" symbol="horse" class="horse" move="3" range="1" worth="1" entry="approach" turn="3" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="keller" side="blue" name="Colonel Keller" label="Keller" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-67" side="blue" name="67th Foot" label="67" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="5 5"/>
      <step factors="4 4"/>
      <step factors="3 3"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Foot" label="68" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-70" side="blue" name="70th Battery" label="70" symbol="guns" class="foot" range="3" formation="group-2" worth="2" set-up="line">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-71" side="blue" name="71st Hussars" label="71" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" set-up="line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-74" side="blue" name="74th Light Infantry" label="74" symbol="foot" class="foot" move="2" formation="group-2" worth="1" set-up="line">
      <step factors="2 4"/>
      <step factors="1 3"/>
    </unit>
    <unit id="blue-77" side="blue" name="77th Foot" label="77" symbol="muskets" class="foot" range="1" worth="1" entry="rear" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="16">
    <objective hex="0804" points="6" owner="blue"/>
    <objective hex="1105" points="4" owner="blue"/>
    <objective hex="1103" points="4" owner="blue"/>
    <objective hex="1107" points="2" owner="blue"/>
  </victory>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
