<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="conquest" translatable="yes">
  <title>Tutorial 4: Conquest</title>
  <summary>Another game: build an army, explore, and land it overseas.</summary>
  <briefing>
    <p>
      Raiders hold a fort somewhere across the eastern sea. Take the town next to your city,
      build a transport, and go and capture Fort Raven.
    </p>
  </briefing>
  <sides>
    <side id="blue" name="Blue" color="#3f74c9"/>
    <side id="red" name="Red" color="#d2413a"/>
  </sides>
  <period>
    <unit-type id="infantry" name="infantry" letter="i" help="Slow and cheap; goes anywhere on land and takes towns"/>
    <unit-type id="armor" name="armor" letter="a" help="Fast in the open and the best at taking towns"/>
    <unit-type id="destroyer" name="destroyer" letter="d" help="Quick escort that hunts submarines"/>
    <unit-type id="transport" name="transport" letter="t" help="Takes an army over the sea"/>
    <unit-type id="base" name="base" letter="/" help="An airstrip and depot that troops can build"/>
    <unit-type id="town" name="town" letter="*" help="Builds, repairs and supplies"/>
    <unit-type id="city" name="city" letter="@" help="A larger town, quicker to build ships and aircraft"/>
    <resource-type id="fuel" name="fuel" letter="F" help="Everything that a unit burns or eats"/>
    <resource-type id="ammo" name="ammo" letter="A" help="Spent by every blow"/>
    <terrain-type id="sea" name="sea" letter="." color="steel blue" look="water"/>
    <terrain-type id="shallows" name="shallows" letter="," color="light blue" look="water"/>
    <terrain-type id="plains" name="plains" letter="+" color="yellow green" look="fields"/>
    <terrain-type id="forest" name="forest" letter="%" color="dark green" look="woods"/>
    <terrain-type id="mountains" name="mountains" letter="^" color="rosy brown" look="mountain"/>
    <set word="period-name">Second World War</set>
    <set word="min-alt">0 54 62 62 95</set>
    <set word="max-alt">54 62 95 95 100</set>
    <set word="min-wet">0 0 14 72 0</set>
    <set word="max-wet">100 100 72 100 100</set>
    <set word="alt-roughness">76</set>
    <set word="wet-roughness">82</set>
    <set word="country-min-distance">11</set>
    <set word="country-max-distance">40</set>
    <set word="first-unit">city</set>
    <set word="first-product">infantry</set>
    <set word="in-country">0 0 0 0 0 3 1</set>
    <set word="density">0 0 0 0 0 130 0</set>
    <set word="named">0 0 0 0 1 1 1</set>
    <set word="favored" for="town">0 0 100 35 10</set>
    <set word="favored" for="city">0 0 100 0 0</set>
    <set word="known-radius">5</set>
    <set word="spy-chance">0</set>
    <set word="make" for="town">3 5 6 3 0 0 0</set>
    <set word="make" for="city">3 5 6 3 0 0 0</set>
    <set word="maker">0 0 0 0 0 1 1</set>
    <set word="repair" for="base">2 2 2 2 1 2 2</set>
    <set word="repair" for="town">1 1 1 1 0 1 2</set>
    <set word="repair" for="city">1 1 1 1 0 2 1</set>
    <set word="produce" for="infantry">4 0</set>
    <set word="produce" for="armor">4 0</set>
    <set word="produce" for="base">16 4</set>
    <set word="produce" for="town">30 8</set>
    <set word="produce" for="city">60 16</set>
    <set word="productivity" for="infantry">0 0 100 100 50</set>
    <set word="productivity" for="armor">0 0 100 0 0</set>
    <set word="productivity" for="base">100 100 100 100 50</set>
    <set word="productivity" for="town">100 100 100 100 50</set>
    <set word="productivity" for="city">100 100 100 100 50</set>
    <set word="storage" for="infantry">14 8</set>
    <set word="storage" for="armor">21 6</set>
    <set word="storage" for="destroyer">120 16</set>
    <set word="storage" for="transport">160 6</set>
    <set word="storage" for="base">240 80</set>
    <set word="storage" for="town">480 160</set>
    <set word="storage" for="city">960 320</set>
    <set word="consume" for="infantry">1 0</set>
    <set word="consume-as-occupant">0 1 1 1 1 1 1</set>
    <set word="in-length" for="infantry">2 2</set>
    <set word="in-length" for="armor">2 2</set>
    <set word="in-length" for="destroyer">1 1</set>
    <set word="in-length" for="transport">1 1</set>
    <set word="out-length" for="infantry">-1 -1</set>
    <set word="out-length" for="armor">-1 -1</set>
    <set word="out-length" for="destroyer">-1 -1</set>
    <set word="out-length" for="base">2 2</set>
    <set word="out-length" for="town">2 2</set>
    <set word="out-length" for="city">2 2</set>
    <set word="survival">60 0 0 0 0 0 0</set>
    <set word="starve-message" for="infantry">starves</set>
    <set word="speed">2 3 4 4 0 0 0</set>
    <set word="moves" for="infantry">-1 -1 0 0 1</set>
    <set word="moves" for="armor">-1 -1 0 1 -1</set>
    <set word="moves" for="destroyer">0 0 -1 -1 -1</set>
    <set word="moves" for="transport">0 0 -1 -1 -1</set>
    <set word="moves" for="base">-1 -1 0 0 0</set>
    <set word="moves" for="town">-1 -1 0 0 0</set>
    <set word="moves" for="city">-1 -1 0 0 0</set>
    <set word="to-move" for="infantry">1 0</set>
    <set word="to-move" for="armor">1 0</set>
    <set word="to-move" for="destroyer">1 0</set>
    <set word="to-move" for="transport">1 0</set>
    <set word="capacity" for="transport">6 4 0 0 0 0 0</set>
    <set word="capacity" for="base">3 3 3 3 0 0 0</set>
    <set word="capacity" for="town">8 8 8 8 0 0 0</set>
    <set word="capacity" for="city">16 16 16 16 0 0 0</set>
    <set word="hold-volume">0 0 0 12 36 80 160</set>
    <set word="volume">2 3 6 8 0 0 0</set>
    <set word="see-range">1 1 2 2 1 2 3</set>
    <set word="see-worst">100 100 100 100 100 60 60</set>
    <set word="conceal" for="infantry">0 0 0 40 40</set>
    <set word="always-seen">0 0 0 0 1 1 1</set>
    <set word="hp">3 3 3 3 16 32 64</set>
    <set word="crippled">0 0 2 2 4 8 12</set>
    <set word="hit" for="infantry">55 40 10 25 60 45 35</set>
    <set word="hit" for="armor">70 55 20 35 75 60 45</set>
    <set word="hit" for="destroyer">15 10 55 70 50 35 30</set>
    <set word="hit" for="transport">5 5 10 20 0 0 0</set>
    <set word="hit" for="base">15 15 15 20 0 0 0</set>
    <set word="hit" for="town">10 25 25 30 0 0 0</set>
    <set word="hit" for="city">50 40 40 45 0 0 0</set>
    <set word="defense" for="infantry">0 0 0 25 40</set>
    <set word="neutrality">-15</set>
    <set word="damage" for="infantry">1 1 1 1 1 1 1</set>
    <set word="damage" for="armor">2 1 1 1 2 1 1</set>
    <set word="damage" for="destroyer">1 1 1 1 1 1 1</set>
    <set word="damage" for="transport">1 1 1 1 1 1 1</set>
    <set word="damage" for="base">1 1 1 1 1 1 1</set>
    <set word="damage" for="town">1 1 1 1 1 1 1</set>
    <set word="damage" for="city">1 1 1 1 1 1 1</set>
    <set word="capture" for="infantry">0 0 0 0 75 85 25</set>
    <set word="capture" for="armor">0 0 0 0 75 50 30</set>
    <set word="bridge" for="infantry">0 0 0 0 1 1 1</set>
    <set word="bridge" for="base">1 0 0 0 0 0 0</set>
    <set word="bridge" for="town">1 0 0 0 0 0 0</set>
    <set word="bridge" for="city">1 0 0 0 0 0 0</set>
    <set word="changes-side">0 1 0 1 0 0 0</set>
    <set word="hits-with" for="infantry">0 1</set>
    <set word="hits-with" for="armor">0 1</set>
    <set word="hits-with" for="destroyer">0 1</set>
    <set word="hits-with" for="transport">0 1</set>
    <set word="hits-with" for="base">0 1</set>
    <set word="hits-with" for="town">0 1</set>
    <set word="hits-with" for="city">0 1</set>
    <set word="hit-by" for="infantry">0 1</set>
    <set word="hit-by" for="armor">0 1</set>
    <set word="hit-by" for="destroyer">0 1</set>
    <set word="hit-by" for="transport">0 1</set>
    <set word="hit-by" for="base">0 1</set>
    <set word="hit-by" for="town">0 1</set>
    <set word="hit-by" for="city">0 1</set>
    <set word="protect" for="infantry">0 0 0 0 30 30 42</set>
    <set word="protect" for="armor">0 0 0 0 20 20 35</set>
    <set word="protect" for="base">60 60 60 60 0 0 0</set>
    <set word="protect" for="town">60 60 60 60 0 0 0</set>
    <set word="protect" for="city">75 75 60 60 0 0 0</set>
    <set word="combat-time">1 1 0 0 0 0 0</set>
    <set word="destroy-message" for="infantry">routs</set>
    <set word="destroy-message" for="armor">routs</set>
    <set word="destroy-message" for="destroyer">sinks</set>
    <set word="destroy-message" for="transport">sinks</set>
    <set word="destroy-message" for="base">levels</set>
    <set word="destroy-message" for="town">levels</set>
    <set word="destroy-message" for="city">levels</set>
    <set word="territory">0 0 0 0 1 2 5</set>
    <set word="max-quality">3 3 3 3 0 0 0</set>
    <set word="skill-effect">15 15 15 15 1 1 1</set>
    <set word="discipline-effect">15 15 15 15 1 1 1</set>
    <set word="can-disband">1 1 1 1 1 0 0</set>
    <set word="neutral">0 0 0 0 1 1 1</set>
    <set word="dark">0 0 0 1 0</set>
    <note>
      Troops live off plains and forest, and draw supplies from a town or base two hexes away.
      A garrison makes a town much harder to take, so bomb it first or come in numbers.
    </note>
  </period>
  <map columns="24" rows="14" flat="yes">
    <row>........................</row>
    <row>...,,,,.................</row>
    <row>...,++%,,,........,,,...</row>
    <row>.,,+++%%+,......,,+%,,..</row>
    <row>.,++++++++,.....,++%%+,.</row>
    <row>,,+%++++++,....,++++^+,.</row>
    <row>,++%%+++++,....,+++++++,</row>
    <row>,,++^^++++,....,,+++++,.</row>
    <row>.,+++^+++,,.....,+%+++,.</row>
    <row>.,,+++%+,..,,...,,%+,,..</row>
    <row>...,+,,,,..,+,....,,,...</row>
    <row>...,,.....,+%,..........</row>
    <row>...........,,,..........</row>
    <row>........................</row>
  </map>
  <units>
    <unit id="1" type="city" name="Kingsport" side="blue" hex="0504"/>
    <unit type="infantry" in="1"/>
    <unit type="town" name="Eastwick" hex="0906"/>
    <unit type="base" name="Fort Raven" side="red" hex="1906"/>
    <unit type="destroyer" side="blue" hex="0903"/>
    <unit type="infantry" side="red" hex="2007"/>
  </units>
  <turns last="99"/>
  <condition outcome="win" by="hold" side="blue" hex="1906"/>
  <variants fog="on"/>
</scenario>
