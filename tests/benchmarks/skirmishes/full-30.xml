<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Cormont</title>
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
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="horse" cost="1 2"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <edge-type id="stream" name="Stream" look="stream" cost="1"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . m w . . . . . w</row>
    <row>. . w v . . . . . . . .</row>
    <row>. w w w . . . . . . w .</row>
    <row>w w . . . . . T o . . .</row>
    <row>. . . v . . . . . . . .</row>
    <row>. . . . . . . . . . . .</row>
    <row>. v . . . . v o w w v o</row>
    <row>. . . . . . . w w w o o</row>
    <road bridges="yes">0804 0703 0603 0502 0402</road>
    <road>0703 0704 0705 0706 0707</road>
    <road>0703 0604 0504 0405</road>
    <road look="track" bridges="yes">0707 0807 0906 1007 1107</road>
    <road>0207 0306 0406 0405</road>
    <road to="north-west">0402 0302 0202 0101</road>
    <road to="north-west">0207 0206 0105</road>
    <road to="south-east">0804 0903 1003 1102 1203</road>
    <road to="north-east">1107 1106 1206</road>
    <road to="north">0903 0902 0901</road>
    <road to="south">0207 0307 0408</road>
    <place hex="0804" name="Cormont"/>
    <place hex="0402" name="Verlieu"/>
    <place hex="0707" name="Morbois"/>
    <place hex="1107" name="Beauville"/>
    <place hex="0207" name="Marmont"/>
    <place hex="0405" name="Florval"/>
    <place hex="1105" name="Hill 267"/>
    <place hex="0205" name="Hill 258"/>
    <edge type="stream">
      0401/0501 0402/0501 0501/0502 0502/0602 0602/0603 0603/0702 0702/0703 0703/0803
      0703/0804 0704/0804 0704/0805 0705/0805 0706/0807 0707/0807 0707/0808 0708/0808
      0805/0806 0806/0807 0806/0905 0806/0906
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 1 0</row>
      <row>0 1 1 0 0 0 0 0 0 0 1 0</row>
      <row>0 1 2 1 1 0 0 0 0 0 1 1</row>
      <row>0 1 1 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 1 1 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0502-1108 0601-1101</area>
    <area id="supply" name="Supply" kind="supply" side="blue">0101-0108</area>
  </areas>
  <formations>
    <formation id="group-1" name="Morel’s Brigade" color="#f5c211" leader="morel" command="2"/>
    <formation id="group-2" name="Roche’s Brigade" color="#f5c211" leader="roche" command="2"/>
  </formations>
  <units>
    <unit id="morel" side="blue" name="Colonel Morel" label="Morel" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="2 3"/>
    </unit>
    <unit id="blue-6" side="blue" name="6th Foot" label="6" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Foot" label="9" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Battery" label="10" symbol="guns" class="foot" range="3" formation="group-1" worth="2" entry="approach">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Hussars" label="13" symbol="horse" class="horse" move="3" range="1" formation="group-1" worth="1" entry="approach" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Light Infantry" label="15" symbol="foot" class="foot" move="2" formation="group-1" worth="1" entry="approach">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Foot" label="18" symbol="muskets" class="foot" range="1" formation="group-1" worth="1" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-20" side="blue" name="20th Grenadiers" label="20" symbol="muskets" class="foot" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Cuirassiers" label="22" symbol="horse" class="horse" move="2" range="1" formation="group-1" worth="2" entry="approach">
      <step factors="7 7"/>
      <step factors="5 5"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Foot" label="23" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Battery" label="24" symbol="guns" class="foot" range="3" worth="2" entry="approach" turn="2">
      <step factors="5 5"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Foot" label="26" symbol="muskets" class="foot" range="1" worth="1" entry="approach" turn="3">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="roche" side="red" name="Colonel Roche" label="Roche" symbol="leader" class="horse" free="yes" move="2" range="1" formation="group-2" worth="2" set-up="line">
      <step factors="2 3"/>
    </unit>
    <unit id="red-49" side="red" name="49th Foot" label="49" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-50" side="red" name="50th Foot" label="50" symbol="muskets" class="foot" range="1" formation="group-2" worth="1" set-up="line">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-53" side="red" name="53rd Battery" label="53" symbol="guns" class="foot" range="3" formation="group-2" worth="2" set-up="line">
      <step factors="5 5"/>
    </unit>
    <unit id="red-56" side="red" name="56th Hussars" label="56" symbol="horse" class="horse" move="3" range="1" formation="group-2" worth="1" set-up="line" spots="2">
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-57" side="red" name="57th Light Infantry" label="57" symbol="foot" class="foot" move="2" formation="group-2" worth="1" set-up="line">
      <step factors="3 5"/>
      <step factors="2 4"/>
    </unit>
    <unit id="red-60" side="red" name="60th Foot" label="60" symbol="muskets" class="foot" range="1" worth="1" entry="rear" turn="2">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="4 4"/>
    </unit>
    <unit id="red-61" side="red" name="61st Grenadiers" label="61" symbol="muskets" class="foot" range="1" worth="2" entry="rear" turn="3">
      <step factors="7 7"/>
      <step factors="6 6"/>
      <step factors="5 5"/>
    </unit>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="11">
    <objective hex="0804" points="6" owner="red" supplied="yes"/>
    <objective hex="1105" points="2" owner="red"/>
    <objective hex="1107" points="4" owner="red"/>
    <objective hex="0707" points="4" owner="red"/>
  </victory>
  <rules range="2" stacking="2" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
