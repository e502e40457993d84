<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Breakthrough at Whitwick</title>
  <sides>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="soft armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>. . . . . . ~ ~ w . h .</row>
    <row>. h . v . . ~ v . h h .</row>
    <row>. h . . . . = . . h h w</row>
    <row>. h w . . . ~ . . w h w</row>
    <row>w h w w . T ~ . b w w .</row>
    <row>w h h . w . ~ w . v . .</row>
    <row>b . v . . w v = . . . .</row>
    <row>w b . . . . . ~ ~ . . w</row>
    <road>0605 0606 0607 0707</road>
    <road>0607 0507 0407 0307</road>
    <road>0605 0604 0703 0803 0802</road>
    <road>0604 0503 0502 0402</road>
    <road>1006 0906 0807 0707</road>
    <road to="south-west">0307 0207 0107</road>
    <road to="north-west">0207 0106 0105</road>
    <road to="north-east">1006 1106 1206</road>
    <road to="south-east">1106 1107 1208</road>
    <road to="north-east">0802 0901 1001</road>
    <place hex="0605" name="Whitwick"/>
    <place hex="1006" name="Bradfield"/>
    <place hex="0707" name="Kingscombe"/>
    <place hex="0307" name="Stanbury"/>
    <place hex="0802" name="Melby"/>
    <place hex="0402" name="Fernham"/>
    <place hex="1102" name="Hill 376"/>
    <place hex="0202" name="Hill 351"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="red">0101-0108</area>
    <area id="rear" kind="entry" side="blue">1201-1208</area>
    <area id="attacker-edge" kind="closed" side="blue">0101-0108</area>
    <area id="line" kind="set-up" side="blue">0501-0608 0707-0708 0802-1106 0901-1101 0907-1107 1008-1108</area>
    <area id="start-line" kind="set-up" side="red">0101-0208</area>
    <area id="exits" kind="exit" side="red">1206 1208</area>
  </areas>
  <units>
    <unit id="red-7" side="red" name="7th Motor Rifles" label="7" symbol="motorized" class="soft" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-10" side="red" name="10th Tanks" label="10" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-12" side="red" name="12th Infantry" label="12" symbol="infantry" class="soft" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-15" side="red" name="15th Reconnaissance" label="15" symbol="recon" class="armored" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-17" side="red" name="17th Tanks" label="17" symbol="armor" class="armored" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-19" side="red" name="19th Armored Infantry" label="19" symbol="mechanized" class="soft" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-22" side="red" name="22nd Tank Destroyers" label="22" symbol="tank-destroyer" class="armored" set-up="start-line">
      <step anti-armor="7" anti-infantry="4"/>
    </unit>
    <unit id="red-25" side="red" name="25th Infantry" label="25" symbol="infantry" class="soft" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-28" side="red" name="28th Assault Guns" label="28" symbol="assault-gun" class="armored" entry="approach" turn="2">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="red-29" side="red" name="29th Engineers" label="29" symbol="engineer" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="4"/>
      <step anti-armor="3" anti-infantry="3"/>
    </unit>
    <unit id="red-32" side="red" name="32nd Motor Rifles" label="32" symbol="motorized" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-68" side="blue" name="68th Infantry" label="68" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-71" side="blue" name="71st Anti-Tank" label="71" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="blue-73" side="blue" name="73rd Infantry" label="73" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-74" side="blue" name="74th Engineers" label="74" symbol="engineer" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-77" side="blue" name="77th Tank Destroyers" label="77" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="6" anti-infantry="3"/>
    </unit>
    <unit id="blue-78" side="blue" name="78th Infantry" label="78" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-81" side="blue" name="81st Anti-Tank" label="81" symbol="anti-tank" class="soft" entry="rear" turn="2">
      <step anti-armor="7" anti-infantry="3"/>
    </unit>
    <unit id="blue-83" side="blue" name="83rd Motor Rifles" label="83" symbol="motorized" class="soft" entry="rear" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="red" target="15" exit-points="2" exit-needs="0605" kill-points="1">
    <objective hex="0605" points="4" owner="blue"/>
    <objective hex="1102" points="2" owner="blue"/>
    <objective hex="0802" points="2" owner="blue"/>
    <objective hex="0707" points="2" owner="blue"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on"/>
</scenario>
