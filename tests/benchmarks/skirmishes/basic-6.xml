<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards">
  <title>Assault on Morbois</title>
  <sides>
    <side id="blue" name="Blue" color="#3f6496" cards="black"/>
    <side id="red" name="Red" color="#a8433c" cards="red"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="bocage" name="Bocage" letter="b" look="hedgerows" cover="1"/>
    <type id="orchard" name="Orchard" letter="o" look="orchard" cover="1" conceals="yes"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="marsh" name="Marsh" letter="m" look="marsh" closed-to="armored"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="town" name="Town" letter="T" look="town" cover="2" rough="yes" conceals="yes"/>
    <type id="river" name="River" letter="~" look="water" closed-to="soft armored"/>
    <type id="bridge" name="Bridge" letter="=" look="water"/>
  </terrain>
  <map columns="12" rows="8" first-column="1" first-row="1" high-columns="even">
    <row>m m m . . ~ ~ m . . . .</row>
    <row>m v m . . b b ~ w h h .</row>
    <row>. . . . w w ~ ~ . w w w</row>
    <row>b . . . T w = . . . v m</row>
    <row>w . . w T . ~ v . . . m</row>
    <row>. . . . . ~ m . . . . .</row>
    <row>. o v . . = v . . . . .</row>
    <row>. o o o ~ ~ w . . . w .</row>
    <road>0504 0404 0303 0203 0202</road>
    <road>0504 0505 0406 0407 0307</road>
    <road>0504 0605 0704 0805</road>
    <road>0407 0507 0607 0707</road>
    <road>1104 1005 0905 0805</road>
    <road>0707 0807 0806 0805</road>
    <road to="south-east">1104 1105 1206</road>
    <road to="north-east">1104 1103 1203</road>
    <road to="south-west">0203 0204 0104</road>
    <road to="south-west">0307 0207 0107</road>
    <road to="north">0504 0503 0502 0501</road>
    <road to="south">0807 0907 1008</road>
    <place hex="0504" name="Morbois"/>
    <place hex="0202" name="Beauville"/>
    <place hex="0307" name="Marmont"/>
    <place hex="1104" name="Florval"/>
    <place hex="0707" name="Tourchamp"/>
    <place hex="0805" name="Fonbois"/>
    <place hex="1002" name="Hill 289"/>
  </map>
  <areas>
    <area id="approach" kind="entry" side="blue">1201-1203 1206-1208</area>
    <area id="rear" kind="entry" side="red">0103-0108</area>
    <area id="attacker-edge" kind="closed" side="red">1201-1203 1206-1208</area>
    <area id="defender-edge" kind="closed" side="blue">0103-0108</area>
    <area id="line" kind="set-up" side="red">0202-0208 0303-0408 0401-0502 0503-0507 0602-0605 0702 0707-0808 0804-0806</area>
  </areas>
  <units>
    <unit id="blue-7" side="blue" name="7th Infantry" label="7" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-8" side="blue" name="8th Tanks" label="8" symbol="armor" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-9" side="blue" name="9th Infantry" label="9" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-11" side="blue" name="11th Assault Guns" label="11" symbol="assault-gun" class="armored" entry="approach">
      <step anti-armor="6" anti-infantry="6"/>
    </unit>
    <unit id="blue-14" side="blue" name="14th Engineers" label="14" symbol="engineer" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="blue-15" side="blue" name="15th Infantry" label="15" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-16" side="blue" name="16th Heavy Tanks" label="16" symbol="heavy-armor" class="armored" free="yes" entry="approach">
      <step anti-armor="8" anti-infantry="6"/>
      <step anti-armor="6" anti-infantry="4"/>
    </unit>
    <unit id="blue-18" side="blue" name="18th Infantry" label="18" symbol="infantry" class="soft" entry="approach">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <unit id="blue-21" side="blue" name="21st Reconnaissance" label="21" symbol="recon" class="armored" entry="approach" turn="2" spots="2">
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-22" side="blue" name="22nd Motor Rifles" label="22" symbol="motorized" class="soft" entry="approach" turn="2">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="blue-24" side="blue" name="24th Infantry" label="24" symbol="infantry" class="soft" entry="approach" turn="3">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-62" side="red" name="62nd Infantry" label="62" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-63" side="red" name="63rd Anti-Tank" label="63" symbol="anti-tank" class="soft" set-up="line">
      <step anti-armor="6" anti-infantry="2"/>
    </unit>
    <unit id="red-64" side="red" name="64th Infantry" label="64" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-65" side="red" name="65th Engineers" label="65" symbol="engineer" class="soft" set-up="line">
      <step anti-armor="5" anti-infantry="5"/>
      <step anti-armor="4" anti-infantry="4"/>
    </unit>
    <unit id="red-66" side="red" name="66th Tank Destroyers" label="66" symbol="tank-destroyer" class="armored" set-up="line">
      <step anti-armor="6" anti-infantry="3"/>
    </unit>
    <unit id="red-67" side="red" name="67th Infantry" label="67" symbol="infantry" class="soft" set-up="line">
      <step anti-armor="4" anti-infantry="6"/>
      <step anti-armor="3" anti-infantry="4"/>
    </unit>
    <unit id="red-70" side="red" name="70th Anti-Tank" label="70" symbol="anti-tank" class="soft" entry="rear" turn="2">
      <step anti-armor="8" anti-infantry="4"/>
    </unit>
    <unit id="red-72" side="red" name="72nd Motor Rifles" label="72" symbol="motorized" class="soft" entry="rear" turn="3">
      <step anti-armor="5" anti-infantry="7"/>
      <step anti-armor="4" anti-infantry="5"/>
    </unit>
    <support id="blue-guns" side="blue" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
    <support id="red-guns" side="red" name="Artillery" label="Guns" kind="artillery" anti-armor="4" anti-infantry="6"/>
  </units>
  <turns count="6"/>
  <victory attacker="blue" target="17" kill-points="1">
    <objective hex="0504" points="6" owner="red"/>
    <objective hex="0805" points="2" owner="red"/>
    <objective hex="0707" points="2" owner="red"/>
    <objective hex="0307" points="3" owner="red"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="2" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
