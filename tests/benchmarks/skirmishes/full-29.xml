<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Breakthrough at Saubois</title>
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
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="horse" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . . . . . . . .</row>
    <row>. v w w w . . v . . . .</row>
    <row>. . . w w w w . . o v .</row>
    <row>. . . m . T . . . o o o</row>
    <row>w . . . . . . . . . . .</row>
    <row>. . . . . . . . v o . .</row>
    <row>w . w v . . . . . . . .</row>
    <row>w w w w . . . . . . . .</row>
    <road>0604 0503 0403 0302 0202</road>
    <road bridges="yes">0604 0605 0705 0806 0906</road>
    <road>0605 0505 0506 0407</road>
    <road>0604 0703 0803 0802</road>
    <road bridges="yes">1103 1004 1005 1006 0906</road>
    <road look="track">1004 0903 0803</road>
    <road to="north-east">1103 1102 1202</road>
    <road to="south-east">1006 1106 1207</road>
    <road bridges="yes" to="south-west">0202 0203 0103</road>
    <road to="north-west">0407 0306 0207 0106</road>
    <road to="north-east">0202 0301 0401</road>
    <road to="south">0906 0907 1008</road>
    <place hex="0604" name="Saubois"/>
    <place hex="1103" name="Corville"/>
    <place hex="0202" name="Vercourt"/>
    <place hex="0906" name="Mormont"/>
    <place hex="0407" name="Beauval"/>
    <place hex="0802" name="Marchamp"/>
    <place hex="0206" name="Hill 202"/>
    <place hex="1002" name="Hill 182"/>
    <edge type="stream">
      0101/0102 0102/0202 0202/0203 0203/0302 0302/0303 0303/0403 0403/0404 0404/0503
      0503/0504 0504/0604 0604/0605 0604/0704 0703/0704 0703/0804 0803/0804 0804/0903
      0903/0904 0904/1004 1004/1005 1004/1104 1103/1104 1104/1204 1204/1205
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 1 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>1 1 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 0 0</row>
      <row>0 1 1 1 0 0 0 0 0 0 1 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="red">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="blue">0101-0108</area>
    <area id="attacker-edge" kind="closed" side="blue">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="blue">0201-0308 0401-0803 0405-0808 0504-0804</area>
    <area id="start-line" name="Start line" kind="set-up" side="red">1101-1208</area>
    <area id="exits" name="Exits" kind="exit" side="red">0103 0106</area>
  </areas>
  <formations>
    <formation id="group-1" name="Giraud’s Brigade" color="#f5c211" leader="giraud" command="2"/>
    <formation id="group-2" name="Morel’s Brigade" color="#f5c211" leader="morel" command="2"/>
  </formations>
  <units>
    <unit id="giraud" side="red" name="Colonel Giraud" label="Giraud" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="2 3"/>
    </unit>
    <unit id="red-10" side="red" name="10th Foot" label="10" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-13" side="red" name="13th Hussars" label="13" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-14" side="red" name="14th Foot" label="14" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-16" side="red" name="16th Battery" label="16" symbol="guns" class="foot" range="3" formation="group-1" worth="2" set-up="start-line">
      <step factors="5 5"/>
    </unit>
    <unit id="red-19" side="red" name="19th Cuirassiers" label="19" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="red-21" side="red" name="21st Light Infantry" label="21" symbol="foot" class="foot" move="2" formation="group-1" worth="1" set-up="start-line">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="red-23" side="red" name="23rd Foot" label="23" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-25" side="red" name="25th Hussars" label="25" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-28" side="red" name="28th Grenadiers" label="28" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" set-up="start-line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-29" side="red" name="29th Battery" label="29" symbol="guns" class="foot" range="3" worth="2" entry="approach" turn="2">
      <step factors="4 4"/>
    </unit>
    <unit id="red-30" side="red" name="30th Foot" label="30" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="3">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="morel" side="blue" name="Colonel Morel" label="Morel" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Foot" label="73" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-74" side="blue" name="74th Foot" label="74" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-75" side="blue" name="75th Battery" label="75" symbol="guns" class="foot" range="3" formation="group-2" worth="2" set-up="line">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-78" side="blue" name="78th Hussars" label="78" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" set-up="line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-80" side="blue" name="80th Light Infantry" label="80" symbol="foot" class="foot" move="2" formation="group-2" worth="1" set-up="line">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="blue-81" side="blue" name="81st Foot" label="81" symbol="muskets" class="foot" range="1" worth="1" entry="rear" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-82" side="blue" name="82nd Grenadiers" label="82" symbol="muskets" class="foot" range="1" worth="2" entry="rear" turn="event">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
  </units>
  <turns count="7"/>
  <victory attacker="red" target="9" exit-points="2" exit-needs="0604">
    <objective hex="0604" points="4" owner="blue"/>
    <objective hex="0206" points="3" owner="blue"/>
    <objective hex="0802" points="3" owner="blue"/>
    <objective hex="0407" points="2" owner="blue"/>
  </victory>
  <events>
    <event id="reserves" when="turn" from="2" chance="50">
      <release units="blue-82"/>
      <message side="blue">The reserves have come up at last.</message>
    </event>
  </events>
  <rules range="2" stacking="2" climb="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
