<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="cards" translatable="yes">
  <title>Tutorial 3: Marches</title>
  <summary>Marches, rivers, heights and leaders: the rules that the larger battles add.</summary>
  <briefing>
    <p>
      A rearguard holds the bridge at Steinfurt. Force the river with your brigade, and take
      the town behind it.
    </p>
  </briefing>
  <sides>
    <side id="blue" name="Blue" color="#7fa6d6" cards="red"/>
    <side id="white" name="White" color="#e8e4d8" cards="black"/>
  </sides>
  <classes>
    <class id="horse" name="Horse"/>
    <class id="foot" name="Foot"/>
  </classes>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes" cost="3 2"/>
    <type id="town" name="Town" letter="t" look="town" cover="1" rough="yes" conceals="yes"/>
    <edge-type id="river" name="River" look="river" closed-to="horse foot"/>
    <edge-type id="ford" name="Ford" look="stream" cost="1" cover="1"/>
  </terrain>
  <map columns="9" rows="5" first-column="1" first-row="1" high-columns="even">
    <row>w . . . . . . w w</row>
    <row>. . . . . . . . .</row>
    <row>. . . . . . . t .</row>
    <row>. . . . . . . . .</row>
    <row>w w . . . . . . w</row>
    <road bridges="yes" from="south-west" to="north-east">0103 0204 0303 0404 0503 0603 0703 0803 0902</road>
    <place hex="0803" name="Steinfurt"/>
    <place hex="0302" name="Mill Ridge"/>
    <place hex="0505" name="Ford"/>
    <edge type="river">0501/0601 0501/0602 0502/0602 0502/0603 0503/0603 0503/0604 0504/0604</edge>
    <edge type="ford">0504/0605 0505/0605</edge>
    <levels>
      <row>0 0 1 1 0 0 0 0 0</row>
      <row>0 0 1 1 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0</row>
      <row>0 0 0 0 0 0 0 0 0</row>
    </levels>
  </map>
  <areas>
    <area id="east-road" name="East road" kind="entry" side="white">0902-0903</area>
  </areas>
  <formations>
    <formation id="brigade" name="Brigade" color="#f5c211" leader="general" command="2"/>
  </formations>
  <units>
    <unit id="general" side="blue" name="Brigadier" label="Leader" symbol="leader" class="horse" free="yes" move="3" range="1" formation="brigade" at="0203">
      <step factors="2 2"/>
    </unit>
    <unit id="hussars" side="blue" name="Hussars" label="Hussars" symbol="horse" class="horse" move="3" range="1" formation="brigade" at="0204">
      <step factors="6 6"/>
      <step factors="4 4"/>
    </unit>
    <unit id="guns" side="blue" name="Battery" label="Guns" symbol="guns" class="foot" range="4" formation="brigade" at="0202">
      <step factors="6 6"/>
      <step factors="4 4"/>
    </unit>
    <unit id="grenadiers" side="blue" name="Grenadiers" label="Gren." symbol="muskets" class="foot" move="2" formation="brigade" at="0104">
      <step factors="6 6"/>
      <step factors="5 5"/>
      <step factors="3 3"/>
    </unit>
    <unit id="line" side="blue" name="Line Battalion" label="Line" symbol="muskets" class="foot" move="2" formation="brigade" at="0103">
      <step factors="5 5"/>
      <step factors="4 4"/>
      <step factors="3 3"/>
    </unit>
    <unit id="picket" side="white" name="Picket" label="Picket" symbol="muskets" class="foot" holds="4" at="0603">
      <step factors="2 2"/>
      <step factors="1 1"/>
    </unit>
    <unit id="militia" side="white" name="Militia" label="Militia" symbol="muskets" class="foot" holds="5" at="0803">
      <step factors="2 3"/>
      <step factors="1 2"/>
    </unit>
    <unit id="dragoons" side="white" name="Dragoons" label="Drag." symbol="horse" class="horse" move="3" range="1" entry="east-road" turn="event">
      <step factors="3 3"/>
    </unit>
  </units>
  <turns count="5"/>
  <victory attacker="blue" target="1" decisive="5">
    <objective hex="0603" points="0" per-turn="1" for="both" owner="white"/>
    <objective hex="0803" points="6" owner="white"/>
  </victory>
  <events>
    <event id="dragoons" when="losses" side="white" steps="1">
      <message hex="0902">Dust on the east road: enemy dragoons are coming to save the town.</message>
      <release units="dragoons"/>
    </event>
  </events>
  <rules range="2" stacking="1" climb="1" uphill-cover="1">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off" zones="on"/>
</scenario>
