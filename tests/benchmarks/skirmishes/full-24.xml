<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Bellechamp</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1" cost="2 1"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="2 1"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. w . . . . . . . w . .</row>
    <row>b . . . . . w w w w . .</row>
    <row>. . . . v . . w w w . b</row>
    <row>. v . . . . . T w . v .</row>
    <row>. . . . w . . . . . b .</row>
    <row>. . . v w w . . . . . .</row>
    <row>. . w . . . . . v . . .</row>
    <row>. . w . . . . . . . . w</row>
    <road>0804 0703 0604 0503</road>
    <road>0804 0903 1004 1104</road>
    <road>0804 0805 0806 0807 0907</road>
    <road>0406 0405 0404 0503</road>
    <road>0405 0304 0204</road>
    <road to="north-west">0204 0203 0102</road>
    <road to="south-west">0406 0306 0207 0107</road>
    <road to="south-east">1104 1105 1206</road>
    <road to="north-east">1104 1103 1203</road>
    <road to="north">0703 0702 0701</road>
    <road to="south">0807 0707 0708</road>
    <place hex="0804" name="Bellechamp"/>
    <place hex="0406" name="Neugny"/>
    <place hex="0503" name="Gourville"/>
    <place hex="1104" name="Vaumont"/>
    <place hex="0907" name="Granlieu"/>
    <place hex="0204" name="Branchamp"/>
    <place hex="1107" name="Hill 313"/>
    <place hex="1102" name="Hill 302"/>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 1 2</row>
      <row>0 1 1 0 0 0 0 1 1 1 1 1</row>
      <row>0 1 1 0 0 0 0 1 1 0 0 0</row>
      <row>0 1 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 1 1 1 1 0</row>
      <row>0 0 0 0 0 1 1 1 1 2 2 1</row>
      <row>0 0 0 0 0 0 0 0 1 2 2 2</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">0101-0108</area>
    <area id="rear" name="Rear" kind="entry" side="red">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="red">0101-0108</area>
    <area id="defender-edge" kind="closed" side="blue">1201-1208</area>
    <area id="line" name="Line" kind="set-up" side="red">0501-1108</area>
    <area id="start-line" name="Start line" kind="set-up" side="blue">0101-0208</area>
    <area id="supply" name="Supply" kind="supply" side="blue">0101-0108</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Aubry" color="#f5c211" leader="aubry" command="2"/>
    <formation id="group-2" name="Battle Group Brun" color="#f5c211" leader="brun" command="2"/>
  </formations>
  <units>
    <unit id="aubry" side="blue" name="Colonel Aubry" label="Aubry" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Motor Rifles" label="9" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-12" side="blue" name="12th Tanks" label="12" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Infantry" label="14" symbol="infantry" class="soft" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-17" side="blue" name="17th Reconnaissance" label="17" symbol="recon" class="armored" move="3" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-19" side="blue" name="19th Tanks" label="19" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Field Artillery" label="21" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Armored Infantry" label="23" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-25" side="blue" name="25th Tank Destroyers" label="25" symbol="tank-destroyer" class="armored" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="blue-28" side="blue" name="28th Infantry" label="28" symbol="infantry" class="soft" worth="1" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-31" side="blue" name="31st Assault Guns" label="31" symbol="assault-gun" class="armored" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-33" side="blue" name="33rd Engineers" label="33" symbol="engineer" class="soft" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-36" side="blue" name="36th Motor Rifles" label="36" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="brun" side="red" name="Colonel Brun" label="Brun" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" set-up="line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-59" side="red" name="59th Infantry" label="59" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Anti-Tank" label="62" symbol="anti-tank" class="soft" range="3" formation="group-2" worth="1" set-up="line">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Infantry" label="65" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Field Artillery" label="66" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-2" worth="2" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-69" side="red" name="69th Infantry" label="69" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Tank Destroyers" label="72" symbol="tank-destroyer" class="armored" move="2" worth="1" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <support id="red-air" side="red" name="Air" label="Air" kind="air" anti-armor="6" anti-infantry="5" turn="2"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="14">
    <objective hex="0804" points="6" owner="red" supplied="yes"/>
    <objective hex="1102" points="4" owner="red"/>
    <objective hex="1107" points="2" owner="red"/>
    <objective hex="0907" points="3" owner="red"/>
  </victory>
  <rules range="2" stacking="2" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
