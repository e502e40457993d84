<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards">
  <title>Assault on Garsham</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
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
    <row>b b o . . . b w w . . .</row>
    <row>. . v o . . . v o . . .</row>
    <row>m . . . . . . . . . . .</row>
    <row>m . m . . w w . . . . .</row>
    <row>. v m m T . . . . . . .</row>
    <row>. . m m T . . . . . . .</row>
    <row>w . v . w . w . . . . .</row>
    <row>w w o . . w w . . . . .</row>
    <road>0505 0504 0503 0603 0702 0802</road>
    <road bridges="yes">0505 0506 0407 0307</road>
    <road>0307 0207 0206 0205</road>
    <road bridges="yes">0302 0403 0503</road>
    <road>0302 0203 0204 0205</road>
    <road to="north-east">0802 0902 1003 1102 1202</road>
    <road to="south-east">1003 1103 1204</road>
    <road to="north-west">0302 0202 0101</road>
    <road to="south-west">0307 0208 0108</road>
    <road to="north">0902 1002 1001</road>
    <road to="south">0506 0607 0608</road>
    <place hex="0505" name="Garsham"/>
    <place hex="0302" name="Penwick"/>
    <place hex="0802" name="Bramcombe"/>
    <place hex="0307" name="Dunbury"/>
    <place hex="0205" name="Marham"/>
    <place hex="0707" name="Hill 228"/>
    <place hex="0907" name="Hill 212"/>
    <edge type="stream">
      0302/0403 0303/0403 0303/0404 0304/0404 0304/0405 0305/0405 0305/0406 0306/0406
      0306/0407 0307/0407 0307/0408 0308/0408 0402/0403 0402/0502 0501/0502 0501/0602
      0601/0602 0601/0701
    </edge>
    <levels>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 1 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 1 1 1 0 1 0</row>
      <row>0 0 0 0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="approach" name="Approach" kind="entry" side="blue">1201-1208</area>
    <area id="rear" name="Rear" kind="entry" side="red">0101-0102 0105-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0101-0102 0105-0108</area>
    <area id="line" name="Line" kind="set-up" side="red">0201-0208 0301-0803 0307-0808 0404-0804 0505-0806</area>
    <area id="start-line" name="Start line" kind="set-up" side="blue">1101-1208</area>
    <area id="supply" name="Supply" kind="supply" side="blue">1201-1208</area>
  </areas>
  <formations>
    <formation id="group-1" name="Battle Group Marsh" color="#f5c211" leader="marsh" command="2"/>
    <formation id="group-2" name="Battle Group Archer" color="#f5c211" leader="archer" command="2"/>
  </formations>
  <units>
    <unit id="marsh" side="blue" name="Colonel Marsh" label="Marsh" symbol="headquarters" class="soft" free="yes" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="blue-10" side="blue" name="10th Tanks" label="10" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-13" side="blue" name="13th Armored Infantry" label="13" symbol="mechanized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Tanks" label="14" symbol="armor" class="armored" move="2" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Motor Rifles" label="15" symbol="motorized" class="soft" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Reconnaissance" label="18" symbol="recon" class="armored" move="3" formation="group-1" worth="1" set-up="start-line" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Assault Guns" label="21" symbol="assault-gun" class="armored" move="2" formation="group-1" worth="1" set-up="start-line">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Field Artillery" label="22" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-1" worth="2" set-up="start-line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="blue-23" side="blue" name="23rd Armored Infantry" label="23" symbol="mechanized" class="soft" move="2" worth="1" entry="approach" turn="2">
      <step anti-armor="5" anti-infantry="6"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-26" side="blue" name="26th Heavy Tanks" label="26" symbol="heavy-armor" class="armored" free="yes" worth="2" entry="approach" turn="2">
      <step anti-armor="9" anti-infantry="7"/>
      <step anti-armor="7" anti-infantry="5"/>
    </unit>
    <unit id="blue-29" side="blue" name="29th Motor Rifles" label="29" symbol="motorized" class="soft" move="2" worth="1" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="archer" side="red" name="Colonel Archer" label="Archer" symbol="headquarters" class="soft" free="yes" move="2" formation="group-2" worth="2" set-up="line">
      <step anti-armor="2" anti-infantry="3"/>
    </unit>
    <unit id="red-46" side="red" name="46th Infantry" label="46" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="red-49" side="red" name="49th Anti-Tank" label="49" symbol="anti-tank" class="soft" range="3" formation="group-2" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="red-51" side="red" name="51st Infantry" label="51" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
      <step anti-armor="2" anti-infantry="4"/>
    </unit>
    <unit id="red-54" side="red" name="54th Field Artillery" label="54" symbol="artillery" class="soft" range="4" indirect="yes" formation="group-2" worth="2" set-up="line">
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="red-56" side="red" name="56th Infantry" label="56" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-59" side="red" name="59th Tank Destroyers" label="59" symbol="tank-destroyer" class="armored" move="2" formation="group-2" worth="1" set-up="line">
      <step anti-armor="6" anti-infantry="3"/>
    </unit>
    <unit id="red-61" side="red" name="61st Infantry" label="61" symbol="infantry" class="soft" formation="group-2" worth="1" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-63" side="red" name="63rd Engineers" label="63" symbol="engineer" class="soft" worth="1" entry="rear" turn="2">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="7"/>
  <victory attacker="blue" target="15">
    <objective hex="0505" points="6" per-turn="1" owner="red" supplied="yes"/>
    <objective hex="0707" points="3" owner="red"/>
    <objective hex="0205" points="3" owner="red"/>
    <objective hex="0307" points="2" owner="red"/>
  </victory>
  <rules range="2" stacking="2" climb="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="on" zones="on"/>
</scenario>
