<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="conquest" translatable="yes">
  <title>Europe, 1942</title>
  <summary>The Axis must win in the east before the west can land.</summary>
  <author>Coasts made with Natural Earth</author>
  <briefing>
    <p>
      June 1942. The Axis holds Europe from Brest to Kharkov, and its armor is massed for a
      drive to the Volga. The Red Army has to give ground and live. Britain holds the sea and
      Egypt, and the Americans are on their way.
    </p>
    <p>
      The Axis wins by ending a turn in Moscow, Baku or London. The Soviets and the Western
      Allies win together when Berlin falls.
    </p>
    <p>
      A convoy arrives off Morocco in turn 10, and others at Liverpool in turns 30, 45 and 60.
      Soviet reserves gather at Kuibyshev, and those of the Axis at Warsaw and Paris. Nobody
      may enter or fly over the gray neutral countries.
    </p>
  </briefing>
  <sides>
    <side id="axis" name="Axis" color="#5b6470"/>
    <side id="soviet" name="Soviet" color="#d2413a"/>
    <side id="western" name="Western" color="#3f74c9"/>
  </sides>
  <period>
    <unit-type id="infantry" name="infantry" letter="i" help="Slow and cheap; goes anywhere on land and takes towns"/>
    <unit-type id="armor" name="armor" letter="a" help="Fast in the open and the best at taking towns"/>
    <unit-type id="fighter" name="fighter" letter="f" help="Scouts, and clears the sky"/>
    <unit-type id="bomber" name="bomber" letter="b" help="Strikes ships and towns far away, or drops infantry"/>
    <unit-type id="destroyer" name="destroyer" letter="d" help="Quick escort that hunts submarines"/>
    <unit-type id="submarine" name="submarine" letter="s" help="Hard to find, and deadly to big ships"/>
    <unit-type id="transport" name="transport" letter="t" help="Takes an army over the sea"/>
    <unit-type id="carrier" name="carrier" letter="C" help="An airfield that sails"/>
    <unit-type id="battleship" name="battleship" letter="B" help="Outguns anything afloat or on the shore"/>
    <unit-type id="base" name="base" letter="/" help="An airstrip and depot that troops can build"/>
    <unit-type id="town" name="town" letter="*" help="Builds, repairs and supplies"/>
    <unit-type id="city" name="city" letter="@" help="A larger town, quicker to build ships and aircraft"/>
    <resource-type id="fuel" name="fuel" letter="F" help="Everything that a unit burns or eats"/>
    <resource-type id="ammo" name="ammo" letter="A" help="Spent by every blow"/>
    <terrain-type id="sea" name="sea" letter="." color="steel blue" look="water"/>
    <terrain-type id="shallows" name="shallows" letter="," color="light blue" look="water"/>
    <terrain-type id="swamp" name="swamp" letter="=" color="dark sea green" look="marsh"/>
    <terrain-type id="desert" name="desert" letter="~" color="khaki" look="sand"/>
    <terrain-type id="plains" name="plains" letter="+" color="yellow green" look="fields"/>
    <terrain-type id="forest" name="forest" letter="%" color="dark green" look="woods"/>
    <terrain-type id="mountains" name="mountains" letter="^" color="rosy brown" look="mountain"/>
    <terrain-type id="neutral" name="neutral country" letter="#" color="light gray" look="fields"/>
    <set word="period-name">Second World War</set>
    <set word="min-alt">0 54 62 62 62 62 95 0</set>
    <set word="max-alt">54 62 66 95 95 95 100 0</set>
    <set word="min-wet">0 0 78 0 14 72 0 0</set>
    <set word="max-wet">100 100 100 14 72 100 100 0</set>
    <set word="alt-roughness">76</set>
    <set word="wet-roughness">82</set>
    <set word="country-min-distance">11</set>
    <set word="country-max-distance">40</set>
    <set word="first-unit">city</set>
    <set word="first-product">infantry</set>
    <set word="in-country">0 0 0 0 0 0 0 0 0 0 3 1</set>
    <set word="density">0 0 0 0 0 0 0 0 0 0 130 0</set>
    <set word="named">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="favored" for="town">0 0 0 15 100 35 10 0</set>
    <set word="favored" for="city">0 0 0 0 100 0 0 0</set>
    <set word="known-radius">3</set>
    <set word="make" for="infantry">0 0 0 0 0 0 0 0 0 4 0 0</set>
    <set word="make" for="armor">0 0 0 0 0 0 0 0 0 6 0 0</set>
    <set word="make" for="town">13 21 14 22 16 21 15 42 51 0 0 0</set>
    <set word="make" for="city">10 18 10 18 14 18 12 33 42 0 0 0</set>
    <set word="maker">0 0 0 0 0 0 0 0 0 0 1 1</set>
    <set word="startup">25 25 25 25 25 25 25 25 25 0 0 0</set>
    <set word="repair" for="carrier">0 0 0 0 0 0 0 8 8 0 0 0</set>
    <set word="repair" for="battleship">0 0 0 0 0 0 0 8 8 0 0 0</set>
    <set word="repair" for="base">2 2 2 2 2 2 2 2 2 1 2 2</set>
    <set word="repair" for="town">1 1 1 1 1 1 1 1 1 0 1 2</set>
    <set word="repair" for="city">1 1 1 1 1 1 1 1 1 0 2 1</set>
    <set word="produce" for="infantry">4 0</set>
    <set word="produce" for="armor">4 0</set>
    <set word="produce" for="base">16 4</set>
    <set word="produce" for="town">30 8</set>
    <set word="produce" for="city">60 16</set>
    <set word="productivity" for="infantry">0 0 50 25 100 100 50 0</set>
    <set word="productivity" for="armor">0 0 0 50 100 0 0 0</set>
    <set word="productivity" for="base">100 100 100 50 100 100 50 100</set>
    <set word="productivity" for="town">100 100 100 50 100 100 50 100</set>
    <set word="productivity" for="city">100 100 100 50 100 100 50 100</set>
    <set word="storage" for="infantry">14 8</set>
    <set word="storage" for="armor">21 6</set>
    <set word="storage" for="fighter">20 4</set>
    <set word="storage" for="bomber">32 2</set>
    <set word="storage" for="destroyer">120 16</set>
    <set word="storage" for="submarine">140 8</set>
    <set word="storage" for="transport">160 6</set>
    <set word="storage" for="carrier">360 48</set>
    <set word="storage" for="battleship">180 30</set>
    <set word="storage" for="base">240 80</set>
    <set word="storage" for="town">480 160</set>
    <set word="storage" for="city">960 320</set>
    <set word="consume" for="infantry">1 0</set>
    <set word="consume" for="fighter">4 0</set>
    <set word="consume" for="bomber">3 0</set>
    <set word="consume-as-occupant">0 1 0 0 1 1 1 1 1 1 1 1</set>
    <set word="in-length" for="infantry">2 2</set>
    <set word="in-length" for="armor">2 2</set>
    <set word="in-length" for="destroyer">1 1</set>
    <set word="in-length" for="submarine">1 1</set>
    <set word="in-length" for="transport">1 1</set>
    <set word="in-length" for="carrier">1 1</set>
    <set word="in-length" for="battleship">1 1</set>
    <set word="out-length" for="infantry">-1 -1</set>
    <set word="out-length" for="armor">-1 -1</set>
    <set word="out-length" for="fighter">-1 -1</set>
    <set word="out-length" for="bomber">-1 -1</set>
    <set word="out-length" for="destroyer">-1 -1</set>
    <set word="out-length" for="submarine">-1 -1</set>
    <set word="out-length" for="base">2 2</set>
    <set word="out-length" for="town">2 2</set>
    <set word="out-length" for="city">2 2</set>
    <set word="survival">60 0 0 0 0 0 0 0 0 0 0 0</set>
    <set word="starve-message" for="infantry">starves</set>
    <set word="starve-message" for="fighter">runs out of fuel and crashes</set>
    <set word="starve-message" for="bomber">runs out of fuel and crashes</set>
    <set word="speed">1 2 8 6 4 3 3 3 3 0 0 0</set>
    <set word="moves" for="infantry">-1 -1 0 0 0 0 0 -1</set>
    <set word="moves" for="armor">-1 -1 -1 0 0 1 -1 -1</set>
    <set word="moves" for="fighter">0 0 0 0 0 0 0 -1</set>
    <set word="moves" for="bomber">0 0 0 0 0 0 0 -1</set>
    <set word="moves" for="destroyer">0 0 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="submarine">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="transport">0 0 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="carrier">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="battleship">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="base">-1 -1 0 0 0 0 0 -1</set>
    <set word="moves" for="town">-1 -1 0 0 0 0 0 -1</set>
    <set word="moves" for="city">-1 -1 0 0 0 0 0 -1</set>
    <set word="to-move" for="infantry">1 0</set>
    <set word="to-move" for="armor">1 0</set>
    <set word="to-move" for="fighter">1 0</set>
    <set word="to-move" for="bomber">1 0</set>
    <set word="to-move" for="destroyer">1 0</set>
    <set word="to-move" for="submarine">1 0</set>
    <set word="to-move" for="transport">1 0</set>
    <set word="to-move" for="carrier">1 0</set>
    <set word="to-move" for="battleship">1 0</set>
    <set word="capacity" for="bomber">1 0 0 0 0 0 0 0 0 0 0 0</set>
    <set word="capacity" for="transport">6 4 0 0 0 0 0 0 0 0 0 0</set>
    <set word="capacity" for="carrier">0 0 6 3 0 0 0 0 0 0 0 0</set>
    <set word="capacity" for="base">3 3 3 3 3 3 3 3 3 0 0 0</set>
    <set word="capacity" for="town">8 8 8 8 8 8 8 8 8 0 0 0</set>
    <set word="capacity" for="city">16 16 16 16 16 16 16 16 16 0 0 0</set>
    <set word="hold-volume">0 0 0 2 0 0 12 15 0 36 80 160</set>
    <set word="volume">2 3 2 3 6 6 8 9 9 0 0 0</set>
    <set word="enter-time" for="fighter">8 8 8 8 8 8 8 8 8 8 8 8</set>
    <set word="enter-time" for="bomber">8 8 8 8 8 8 8 8 8 8 8 8</set>
    <set word="see-range">1 1 2 2 1 1 1 2 1 1 2 3</set>
    <set word="see-worst">100 100 60 60 100 100 100 60 100 100 60 60</set>
    <set word="visibility">100 100 100 100 100 20 100 100 100 100 100 100</set>
    <set word="conceal" for="infantry">0 0 40 0 0 40 40 0</set>
    <set word="always-seen">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="hp">3 3 1 2 3 2 3 5 9 48 64 96</set>
    <set word="crippled">0 0 0 0 2 0 2 3 4 4 8 12</set>
    <set word="hit" for="infantry">55 40 15 15 10 5 25 10 5 60 45 35</set>
    <set word="hit" for="armor">70 55 20 20 20 5 35 15 10 75 60 45</set>
    <set word="hit" for="fighter">25 20 55 75 20 25 35 30 15 40 30 25</set>
    <set word="hit" for="bomber">40 45 10 10 45 45 65 60 55 85 85 85</set>
    <set word="hit" for="destroyer">15 10 20 15 55 75 70 35 20 50 35 30</set>
    <set word="hit" for="submarine">0 0 0 0 35 25 75 60 55 0 0 0</set>
    <set word="hit" for="transport">5 5 10 10 10 10 20 5 0 0 0 0</set>
    <set word="hit" for="carrier">10 10 45 35 25 20 35 20 10 0 0 0</set>
    <set word="hit" for="battleship">55 50 35 30 80 20 90 75 65 90 90 90</set>
    <set word="hit" for="base">15 15 25 25 15 0 20 10 5 0 0 0</set>
    <set word="hit" for="town">35 25 35 30 25 0 30 15 10 0 0 0</set>
    <set word="hit" for="city">50 40 50 45 40 0 45 25 20 0 0 0</set>
    <set word="defense" for="infantry">0 0 20 0 0 25 40 0</set>
    <set word="neutrality">-15</set>
    <set word="damage" for="infantry">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="armor">2 1 1 1 1 1 1 1 1 2 1 1</set>
    <set word="damage" for="fighter">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="bomber">1 1 1 1 2 1 2 2 2 2 2 2</set>
    <set word="damage" for="destroyer">1 1 1 1 1 2 1 1 1 1 1 1</set>
    <set word="damage" for="submarine">1 1 1 1 3 1 3 3 3 1 1 1</set>
    <set word="damage" for="transport">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="carrier">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="battleship">2 2 2 2 3 2 3 2 2 2 2 2</set>
    <set word="damage" for="base">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="town">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="city">1 1 1 1 1 1 1 1 1 1 1 1</set>
    <set word="capture" for="infantry">0 0 0 0 0 0 0 0 0 65 45 20</set>
    <set word="capture" for="armor">0 0 0 0 0 0 0 0 0 75 50 25</set>
    <set word="bridge" for="infantry">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="bridge" for="base">1 0 0 0 0 0 0 0 0 0 0 0</set>
    <set word="bridge" for="town">1 0 0 0 0 0 0 0 0 0 0 0</set>
    <set word="bridge" for="city">1 0 0 0 0 0 0 0 0 0 0 0</set>
    <set word="changes-side">0 1 0 0 0 0 1 0 0 0 0 0</set>
    <set word="hits-with" for="infantry">0 1</set>
    <set word="hits-with" for="armor">0 1</set>
    <set word="hits-with" for="fighter">0 1</set>
    <set word="hits-with" for="bomber">0 1</set>
    <set word="hits-with" for="destroyer">0 1</set>
    <set word="hits-with" for="submarine">0 1</set>
    <set word="hits-with" for="transport">0 1</set>
    <set word="hits-with" for="carrier">0 1</set>
    <set word="hits-with" for="battleship">0 1</set>
    <set word="hits-with" for="base">0 1</set>
    <set word="hits-with" for="town">0 1</set>
    <set word="hits-with" for="city">0 1</set>
    <set word="hit-by" for="infantry">0 1</set>
    <set word="hit-by" for="armor">0 1</set>
    <set word="hit-by" for="fighter">0 1</set>
    <set word="hit-by" for="bomber">0 1</set>
    <set word="hit-by" for="destroyer">0 1</set>
    <set word="hit-by" for="submarine">0 1</set>
    <set word="hit-by" for="transport">0 1</set>
    <set word="hit-by" for="carrier">0 1</set>
    <set word="hit-by" for="battleship">0 1</set>
    <set word="hit-by" for="base">0 1</set>
    <set word="hit-by" for="town">0 1</set>
    <set word="hit-by" for="city">0 1</set>
    <set word="protect" for="infantry">0 0 0 0 0 0 0 0 0 30 30 42</set>
    <set word="protect" for="armor">0 0 0 0 0 0 0 0 0 20 20 35</set>
    <set word="protect" for="base">60 60 60 60 60 60 60 60 60 0 0 0</set>
    <set word="protect" for="town">60 60 60 60 60 60 60 60 60 0 0 0</set>
    <set word="protect" for="city">75 75 60 60 60 60 60 60 60 0 0 0</set>
    <set word="combat-time">1 1 0 0 0 0 0 0 0 0 0 0</set>
    <set word="destroy-message" for="infantry">routs</set>
    <set word="destroy-message" for="armor">routs</set>
    <set word="destroy-message" for="fighter">downs</set>
    <set word="destroy-message" for="bomber">downs</set>
    <set word="destroy-message" for="destroyer">sinks</set>
    <set word="destroy-message" for="submarine">sinks</set>
    <set word="destroy-message" for="transport">sinks</set>
    <set word="destroy-message" for="carrier">sinks</set>
    <set word="destroy-message" for="battleship">sinks</set>
    <set word="destroy-message" for="base">levels</set>
    <set word="destroy-message" for="town">levels</set>
    <set word="destroy-message" for="city">levels</set>
    <set word="territory">0 0 0 0 0 0 0 0 0 1 2 5</set>
    <set word="max-quality">3 3 3 3 3 3 3 3 3 0 0 0</set>
    <set word="skill-effect">15 15 15 15 15 15 15 15 15 1 1 1</set>
    <set word="discipline-effect">15 15 15 15 15 15 15 15 15 1 1 1</set>
    <set word="can-disband">1 1 1 1 1 1 1 1 1 1 0 0</set>
    <set word="neutral">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="dark">0 0 0 0 0 1 0 1</set>
    <note>
      Troops live off plains and forest, and draw supplies from a town or base two hexes away.
      A garrison makes a town much harder to take, so bomb it first or come in numbers.
    </note>
    <note>
      Aircraft burn fuel even when they circle, and crash without it. Landing ends their turn.
      Troops can build a base to give them a longer reach.
    </note>
    <note>
      Submarines are seen one time in five. Destroyers are the answer to them, and battleships
      the answer to destroyers.
    </note>
  </period>
  <map columns="60" rows="54" flat="yes" known="yes">
    <row>.........................,+#####.,%%%%%,%%%%+%%%%%%%%%%+%%+%</row>
    <row>........................,+^####.,%%%%%%%+%%%%%+%+%%%%%+%%%%%</row>
    <row>.......................,,+^####,,%%+%+%%%%+%%%+%%%%%%%%%%%%+</row>
    <row>......................,++#####,+%+%+%+%+%%%+%+%%%%%%%%%++%+%</row>
    <row>.....................,++^^####,%+%%%%%%%%%%+%%%%%%%%%%%%%%%%</row>
    <row>....................,++^%####.,++%%%+%%+%%%%%%%%%%%%%%%%%%++</row>
    <row>.....................++^%+###..,+%%%%,%%%%%%%+%%%%%%%%%+++++</row>
    <row>....................,+^%%###,..%%++%%%+%%%%%+%+++%%+++++++++</row>
    <row>.............,,......+^%%%####,,%%,,,%+%++%%%%%+%%%+++++++++</row>
    <row>............,+,.....,^%+%####,..,,++%%=%%%%+%%%+++++++++++++</row>
    <row>............,+++.....+%,,####,..,%+++%+%%%%%++++++++++++++++</row>
    <row>............+^+......,..####...,,+++++%+++%++++%%+%+++++++++</row>
    <row>..........,,,++,......,+,###,..,+,%%+%+%+%+%+%%+++++++++++++</row>
    <row>........,,+,+++......,++,###..,+++++%++++%+%%+%++%++++++++++</row>
    <row>........,###,,++......++,,#,...++++%+%+%++%+%+++++++++++++++</row>
    <row>........,##,.,++......+++,,...,++%+++%++%+++++%%++++++++++++</row>
    <row>........###,,+++,.....,+,,,.,,,++++%+++++%++++++++++++++++++</row>
    <row>........,,,,++++,..,,,++++++++++++%++++++%++++++++++++++++++</row>
    <row>...........,,++++,.+++++++++++++%+++++%+++++++++++++++++++~~</row>
    <row>...........+++++,,++++++++%+%++++++=+=++++++++++++++++~~~~~~</row>
    <row>...........+,,,,,+++++%++++++%++++====+++++++++++++++~~~~~~~</row>
    <row>.............,.,++++%%++%++++++%+++++++++++++++++++++~~~~~~~</row>
    <row>...........,,,++++++++%+%^^^+%+++++++++++++++++++++++~~~,,~~</row>
    <row>..........,+++++++++%+%%+%%+%%+%%+++++++++++++++++++~~,..~~~</row>
    <row>............++++%+++%%+%++%++^^^^^++++++++++++++++++~=,.,~~~</row>
    <row>............++%+++++%+%+++++%+%++^+++++++++++,+++++++,.,~~~~</row>
    <row>.............%%+++++##++++^+%+++++^+++++++++,,++++++++...~~~</row>
    <row>............,+%+++%###^^^^++++++++^++++,+++,.+++++++++...,~~</row>
    <row>.....,##,...,+++^%++^^+++++++++++++^+++,.,++,++++++++++....,</row>
    <row>.....#####,,+++%+++^++++,++++++++^^++++..,+...,^^^^^^++,....</row>
    <row>.....,######+++++++^++^+,,++++%+%+++++,.........,++++^+++...</row>
    <row>....,########^^+,++,.,^+,.^^+%++++++++...........++++++++,..</row>
    <row>....,###########,....,,^^,.,^^++%+%+++...........,##+++++,..</row>
    <row>...,###########,....+,,+^,.,,^+%+^+++,...,###,,#####+++++...</row>
    <row>....#########,......,,.,+++,..^%++%++#,,,############+++++,.</row>
    <row>...,########,.,,...,+,..,+++.,^+++++#,,##############^++++++</row>
    <row>...,########,.,#....++....+++,+^++,,,,################^^++++</row>
    <row>....,######,.......,+.....+,,.+^+,.,################+++^++++</row>
    <row>......+###,,...............+,..,++,.,#############++++++^^++</row>
    <row>.....,,,...............,,,,,...,++,.,##########++++++++++^++</row>
    <row>.....+++,.,,+++++++,,,..++,....,++,..,#######,#++~++++++++^^</row>
    <row>..,,++++++++++++++++++..,+......+,...,,#,.,,.,+++~~~~+++++++</row>
    <row>.,+++++++++^^^^^^^++++,....................+,.+++~~~~~~+++++</row>
    <row>,++++^^+++++++++++++++...+........+++.....,,.,++~~~~~~~~++++</row>
    <row>,++^^^+++++~~~~~~+~++,........................++~~~~~~~~~+++</row>
    <row>+++++++~~~~~~~~~~~~~+,.......................,+~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~++,,....................,+~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~++++,....,+++,.......,.,~~~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~++,....+++++++,.,++++~~~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~++,.,+~~~~~~++~+~~~~~~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~++~~~~~~~~~~~~+~,~~~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~,~~~~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~~,,,~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~~,.,~~~~~~~~~~~~</row>
    <place hex="0934" name="Spain"/>
    <place hex="4337" name="Turkey"/>
    <place hex="2607" name="Sweden"/>
    <place hex="1813" name="North Sea"/>
    <place hex="4131" name="Black Sea"/>
    <place hex="2944" name="Mediterranean Sea"/>
    <place hex="0523" name="Atlantic Ocean"/>
  </map>
  <units>
    <unit id="1" type="city" name="Berlin" side="axis" hex="2519" product="armor" turns-left="18"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="fighter" in="1"/>
    <unit id="6" type="city" name="Essen" side="axis" hex="2020" product="armor" turns-left="15"/>
    <unit type="infantry" in="6"/>
    <unit type="fighter" in="6"/>
    <unit id="9" type="city" name="Rome" side="axis" hex="2434" product="infantry" turns-left="4"/>
    <unit type="infantry" in="9"/>
    <unit type="town" name="Hamburg" side="axis" hex="2217" product="submarine" turns-left="20"/>
    <unit type="town" name="Vienna" side="axis" hex="2725" product="infantry" turns-left="9"/>
    <unit id="13" type="town" name="Paris" side="axis" hex="1623" product="infantry" turns-left="6"/>
    <unit type="infantry" in="13"/>
    <unit type="infantry" in="13"/>
    <unit type="town" name="Warsaw" side="axis" hex="3120" product="infantry" turns-left="11"/>
    <unit type="town" name="Milan" side="axis" hex="2129" product="infantry" turns-left="8"/>
    <unit type="town" name="Ploiești" side="axis" hex="3530" product="infantry" turns-left="13"/>
    <unit id="19" type="town" name="Kiev" side="axis" hex="3821" product="infantry" turns-left="10"/>
    <unit type="bomber" in="19"/>
    <unit id="21" type="town" name="Smolensk" side="axis" hex="3815" product="infantry" turns-left="7"/>
    <unit type="infantry" in="21"/>
    <unit type="fighter" in="21"/>
    <unit type="town" name="Riga" side="axis" hex="3313" product="infantry" turns-left="12"/>
    <unit id="25" type="base" name="Brest" side="axis" hex="1123"/>
    <unit type="infantry" in="25"/>
    <unit type="infantry" in="25"/>
    <unit id="28" type="base" name="Oslo" side="axis" hex="2409"/>
    <unit type="infantry" in="28"/>
    <unit type="base" name="Athens" side="axis" hex="3339"/>
    <unit id="31" type="base" name="Kharkov" side="axis" hex="4221"/>
    <unit type="infantry" in="31"/>
    <unit type="bomber" in="31"/>
    <unit id="34" type="base" name="Tripoli" side="axis" hex="2347"/>
    <unit type="infantry" in="34"/>
    <unit type="town" name="Benghazi" side="axis" hex="3148" product="infantry" turns-left="10"/>
    <unit id="37" type="base" name="Palermo" side="axis" hex="2440"/>
    <unit type="infantry" in="37"/>
    <unit type="base" name="Tunis" side="axis" hex="2041"/>
    <unit type="base" name="Marseille" side="axis" hex="1731"/>
    <unit type="base" name="Minsk" side="axis" hex="3517"/>
    <unit type="base" name="Belgrade" side="axis" hex="3130"/>
    <unit id="43" type="city" name="Moscow" side="soviet" hex="4213" product="armor" turns-left="13"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit type="fighter" in="43"/>
    <unit id="49" type="city" name="Leningrad" side="soviet" hex="3708" product="infantry" turns-left="10"/>
    <unit type="infantry" in="49"/>
    <unit type="infantry" in="49"/>
    <unit id="52" type="town" name="Stalingrad" side="soviet" hex="4921" product="armor" turns-left="18"/>
    <unit type="infantry" in="52"/>
    <unit id="54" type="city" name="Baku" side="soviet" hex="5631" product="infantry" turns-left="4"/>
    <unit type="infantry" in="54"/>
    <unit type="infantry" in="54"/>
    <unit type="infantry" in="54"/>
    <unit id="58" type="town" name="Gorky" side="soviet" hex="4611" product="infantry" turns-left="12"/>
    <unit type="bomber" in="58"/>
    <unit type="town" name="Kuibyshev" side="soviet" hex="5214" product="armor" turns-left="17"/>
    <unit id="61" type="town" name="Voronezh" side="soviet" hex="4518" product="infantry" turns-left="6"/>
    <unit type="infantry" in="61"/>
    <unit id="63" type="town" name="Rostov" side="soviet" hex="4624" product="infantry" turns-left="11"/>
    <unit type="infantry" in="63"/>
    <unit id="65" type="town" name="Saratov" side="soviet" hex="4917" product="infantry" turns-left="8"/>
    <unit type="fighter" in="65"/>
    <unit id="67" type="base" name="Sevastopol" side="soviet" hex="4229"/>
    <unit type="infantry" in="67"/>
    <unit type="base" name="Grozny" side="soviet" hex="5228"/>
    <unit type="base" name="Vologda" side="soviet" hex="4308"/>
    <unit id="71" type="city" name="London" side="western" hex="1519" product="infantry" turns-left="9"/>
    <unit type="infantry" in="71"/>
    <unit type="infantry" in="71"/>
    <unit type="infantry" in="71"/>
    <unit type="fighter" in="71"/>
    <unit type="bomber" in="71"/>
    <unit id="77" type="town" name="Liverpool" side="western" hex="1316" product="transport" turns-left="11"/>
    <unit type="infantry" in="77"/>
    <unit type="town" name="Glasgow" side="western" hex="1312" product="bomber" turns-left="15"/>
    <unit id="80" type="town" name="Alexandria" side="western" hex="4148" product="armor" turns-left="19"/>
    <unit type="infantry" in="80"/>
    <unit type="fighter" in="80"/>
    <unit type="base" name="Suez" side="western" hex="4349"/>
    <unit type="base" name="Gibraltar" side="western" hex="0638"/>
    <unit id="85" type="base" name="Malta" side="western" hex="2543"/>
    <unit type="infantry" in="85"/>
    <unit type="infantry" in="85"/>
    <unit type="fighter" in="85"/>
    <unit type="town" name="Casablanca" hex="0342"/>
    <unit type="town" name="Algiers" hex="1440"/>
    <unit type="infantry" side="axis" hex="3609"/>
    <unit type="infantry" side="axis" hex="3711"/>
    <unit type="infantry" side="axis" hex="3913"/>
    <unit type="infantry" side="axis" hex="4116"/>
    <unit type="infantry" side="axis" hex="4218"/>
    <unit type="armor" side="axis" hex="4219"/>
    <unit type="armor" side="axis" hex="4220"/>
    <unit type="armor" side="axis" hex="4422"/>
    <unit type="infantry" side="axis" hex="4424"/>
    <unit type="armor" side="axis" hex="4325"/>
    <unit type="infantry" side="axis" hex="4227"/>
    <unit type="armor" side="axis" hex="3448"/>
    <unit type="infantry" side="axis" hex="3348"/>
    <unit type="submarine" side="axis" hex="0618"/>
    <unit type="submarine" side="axis" hex="0909"/>
    <unit type="battleship" side="axis" hex="2006"/>
    <unit type="battleship" side="axis" hex="2838"/>
    <unit type="destroyer" side="axis" hex="2336"/>
    <unit id="109" type="transport" side="axis" hex="2237"/>
    <unit type="infantry" in="109"/>
    <unit type="armor" in="109"/>
    <unit type="infantry" side="soviet" hex="3810"/>
    <unit type="infantry" side="soviet" hex="4012"/>
    <unit type="infantry" side="soviet" hex="4113"/>
    <unit type="infantry" side="soviet" hex="4112"/>
    <unit type="infantry" side="soviet" hex="4215"/>
    <unit type="armor" side="soviet" hex="4315"/>
    <unit type="infantry" side="soviet" hex="4418"/>
    <unit type="infantry" side="soviet" hex="4421"/>
    <unit type="infantry" side="soviet" hex="4622"/>
    <unit type="armor" side="soviet" hex="4720"/>
    <unit type="destroyer" side="soviet" hex="4430"/>
    <unit type="infantry" side="western" hex="3749"/>
    <unit type="armor" side="western" hex="3849"/>
    <unit type="battleship" side="western" hex="1609"/>
    <unit type="destroyer" side="western" hex="1020"/>
    <unit type="destroyer" side="western" hex="4145"/>
    <unit type="carrier" side="western" hex="0338"/>
    <unit id="129" type="transport" side="western" hex="0137" turn="10"/>
    <unit type="infantry" in="129"/>
    <unit type="infantry" in="129"/>
    <unit type="armor" in="129"/>
    <unit type="armor" in="129"/>
    <unit type="destroyer" side="western" hex="0137" turn="10"/>
    <unit id="135" type="transport" side="western" hex="1316" turn="30"/>
    <unit type="infantry" in="135"/>
    <unit type="infantry" in="135"/>
    <unit type="armor" in="135"/>
    <unit type="bomber" side="western" hex="1316" turn="30"/>
    <unit id="140" type="transport" side="western" hex="1316" turn="45"/>
    <unit type="infantry" in="140"/>
    <unit type="infantry" in="140"/>
    <unit type="armor" in="140"/>
    <unit type="armor" in="140"/>
    <unit type="fighter" side="western" hex="1316" turn="45"/>
    <unit id="146" type="transport" side="western" hex="1316" turn="60"/>
    <unit type="infantry" in="146"/>
    <unit type="infantry" in="146"/>
    <unit type="armor" in="146"/>
    <unit type="armor" in="146"/>
    <unit type="battleship" side="western" hex="1316" turn="60"/>
    <unit type="armor" side="western" hex="4148" turn="8"/>
    <unit type="armor" side="western" hex="4148" turn="18"/>
    <unit type="infantry" side="western" hex="4148" turn="18"/>
    <unit type="infantry" side="soviet" hex="5214" turn="8"/>
    <unit type="infantry" side="soviet" hex="5214" turn="8"/>
    <unit type="armor" side="soviet" hex="5214" turn="20"/>
    <unit type="armor" side="soviet" hex="5214" turn="20"/>
    <unit type="infantry" side="soviet" hex="5214" turn="20"/>
    <unit type="armor" side="soviet" hex="5214" turn="40"/>
    <unit type="infantry" side="axis" hex="3120" turn="5"/>
    <unit type="armor" side="axis" hex="3120" turn="5"/>
    <unit type="armor" side="axis" hex="3120" turn="15"/>
    <unit type="armor" side="axis" hex="3120" turn="15"/>
    <unit type="infantry" side="axis" hex="3120" turn="15"/>
    <unit type="infantry" side="axis" hex="1623" turn="20"/>
    <unit type="armor" side="axis" hex="1623" turn="20"/>
    <unit type="armor" side="axis" hex="1623" turn="35"/>
    <unit type="infantry" side="axis" hex="1623" turn="35"/>
  </units>
  <stance side="soviet" towards="western" is="ally"/>
  <stance side="western" towards="soviet" is="ally"/>
  <turns last="150"/>
  <condition outcome="win" by="hold" side="axis" hex="4213"/>
  <condition outcome="win" by="hold" side="axis" hex="5631"/>
  <condition outcome="win" by="hold" side="axis" hex="1519"/>
  <condition outcome="win" by="hold" side="soviet" hex="2519"/>
  <condition outcome="win" by="hold" side="western" hex="2519"/>
  <variants fog="on"/>
</scenario>
