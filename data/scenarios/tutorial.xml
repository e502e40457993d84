<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="cards" translatable="yes">
  <title>Tutorial</title>
  <summary>New here? Learn the cards, moving and firing by taking one village.</summary>
  <briefing>
    <p>A German rearguard holds the village of Le Mesnil. Take it before the fifth turn ends.</p>
  </briefing>
  <sides>
    <side id="us" name="US" color="#a9bc77" cards="red"/>
    <side id="german" name="German" color="#474c55" cards="black"/>
  </sides>
  <terrain>
    <type id="clear" name="Clear" letter="." look="fields"/>
    <type id="woods" name="Woods" letter="w" look="woods" cover="1" rough="yes" conceals="yes"/>
    <type id="village" name="Village" letter="v" look="village" cover="1" rough="yes" conceals="yes"/>
    <type id="hill" name="Hill" letter="h" look="hill" cover="1" range-bonus="1" rough="yes"/>
  </terrain>
  <map columns="7" rows="3" first-column="1" first-row="1" high-columns="even">
    <row>. . w w . . .</row>
    <row>. . . . . v .</row>
    <row>. . h . . . w</row>
    <road from="south-west" to="north-east">0102 0202 0302 0402 0502 0602 0701</road>
    <place hex="0602" name="Le Mesnil"/>
    <place hex="0303" name="Hill 92"/>
  </map>
  <areas>
    <area id="east-edge" kind="entry" side="german">0701-0703</area>
    <area id="us-lines" kind="closed" side="german">0101-0403</area>
  </areas>
  <units>
    <unit id="able" side="us" name="Able Company" label="Able" symbol="infantry" class="soft" at="0201">
      <step anti-armor="4" anti-infantry="7"/>
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="baker" side="us" name="Baker Company" label="Baker" symbol="infantry" class="soft" at="0203">
      <step anti-armor="4" anti-infantry="7"/>
      <step anti-armor="3" anti-infantry="5"/>
    </unit>
    <unit id="tanks" side="us" name="Tank Platoon" label="Tanks" symbol="armor" class="armored" at="0202">
      <step anti-armor="7" anti-infantry="6"/>
      <step anti-armor="5" anti-infantry="5"/>
    </unit>
    <unit id="rearguard" side="german" name="Rearguard" label="Guard" symbol="infantry" class="soft" at="0602">
      <step anti-armor="1" anti-infantry="3"/>
      <step anti-armor="1" anti-infantry="2"/>
    </unit>
    <unit id="scouts" side="german" name="Scout Cars" label="Scouts" symbol="recon" class="armored" entry="east-edge" turn="3">
      <step anti-armor="2" anti-infantry="2"/>
    </unit>
  </units>
  <turns count="5"/>
  <victory attacker="us" target="1">
    <objective hex="0602" points="1" owner="german"/>
  </victory>
  <rules range="2" stacking="2">
    <air-cover radius="1" move-cost="1" fire-penalty="1"/>
  </rules>
  <variants los="standard" road-limit="1" stack-entry="off" vacant-cover="off" fog="off"/>
</scenario>
