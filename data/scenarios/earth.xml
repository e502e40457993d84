<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="conquest" translatable="yes">
  <title>The Earth</title>
  <summary>Six continents, six capitals, and one world to share out.</summary>
  <author>Coasts made with Natural Earth</author>
  <briefing>
    <p>
      Each continent starts with a capital and two towns. The rest of the world belongs to
      whoever gets there first, and no continent has enough towns to win without going abroad.
    </p>
    <p>
      The first side with territory worth 56 wins: a capital counts 5, and a town 2. A side
      that ends a turn without its own capital is out, and its towns turn neutral. The
      capitals are New York, Rio de Janeiro, Paris, Lagos, Beijing and Sydney.
    </p>
    <p>Panama and Suez are canals: your ships can pass through them if the town is yours.</p>
  </briefing>
  <sides>
    <side id="north-america" name="North American" color="#3f74c9"/>
    <side id="south-america" name="South American" color="#e08a2e"/>
    <side id="europe" name="European" color="#8a5cc0"/>
    <side id="africa" name="African" color="#e0c030"/>
    <side id="asia" name="Asian" color="#d2413a"/>
    <side id="oceania" name="Oceanian" color="#2fa58f"/>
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
    <terrain-type id="ice" name="ice" letter="_" color="snow" look="snow"/>
    <terrain-type id="jungle" name="jungle" letter="j" color="dark green" look="woods"/>
    <terrain-type id="tundra" name="tundra" letter="u" color="gray" look="fields"/>
    <set word="period-name">Second World War</set>
    <set word="min-alt">0 54 62 62 62 62 95 0 0 0</set>
    <set word="max-alt">54 62 66 95 95 95 100 0 0 0</set>
    <set word="min-wet">0 0 78 0 14 72 0 0 72 0</set>
    <set word="max-wet">100 100 100 14 72 100 100 0 100 14</set>
    <set word="alt-roughness">76</set>
    <set word="wet-roughness">82</set>
    <set word="edge-terrain">ice</set>
    <set word="country-min-distance">11</set>
    <set word="country-max-distance">40</set>
    <set word="first-unit">city</set>
    <set word="first-product">infantry</set>
    <set word="in-country">0 0 0 0 0 0 0 0 0 0 3 1</set>
    <set word="density">0 0 0 0 0 0 0 0 0 0 130 0</set>
    <set word="named">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="favored" for="town">0 0 0 15 100 35 10 0 35 15</set>
    <set word="favored" for="city">0 0 0 0 100 0 0 0 0 0</set>
    <set word="known-radius">3</set>
    <set word="make" for="infantry">0 0 0 0 0 0 0 0 0 4 0 0</set>
    <set word="make" for="armor">0 0 0 0 0 0 0 0 0 6 0 0</set>
    <set word="make" for="town">12 19 13 21 16 20 14 40 48 0 0 0</set>
    <set word="make" for="city">10 17 10 17 13 17 11 31 40 0 0 0</set>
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
    <set word="productivity" for="infantry">0 0 50 25 100 100 50 0 100 25</set>
    <set word="productivity" for="armor">0 0 0 50 100 0 0 0 0 50</set>
    <set word="productivity" for="base">100 100 100 50 100 100 50 50 100 50</set>
    <set word="productivity" for="town">100 100 100 50 100 100 50 50 100 50</set>
    <set word="productivity" for="city">100 100 100 50 100 100 50 50 100 50</set>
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
    <set word="speed">2 3 8 6 5 4 4 4 4 0 0 0</set>
    <set word="moves" for="infantry">-1 -1 1 0 0 0 1 -1 0 0</set>
    <set word="moves" for="armor">-1 -1 -1 0 0 1 -1 -1 2 0</set>
    <set word="moves" for="fighter">0 0 0 0 0 0 0 0 0 0</set>
    <set word="moves" for="bomber">0 0 0 0 0 0 0 0 0 0</set>
    <set word="moves" for="destroyer">0 0 -1 -1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="submarine">0 1 -1 -1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="transport">0 0 -1 -1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="carrier">0 1 -1 -1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="battleship">0 1 -1 -1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="base">-1 -1 0 0 0 0 0 -1 0 0</set>
    <set word="moves" for="town">-1 -1 0 0 0 0 0 -1 0 0</set>
    <set word="moves" for="city">-1 -1 0 0 0 0 0 -1 0 0</set>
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
    <set word="conceal" for="infantry">0 0 40 0 0 40 40 0 40 0</set>
    <set word="always-seen">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="hp">3 3 1 2 3 2 3 5 9 16 32 64</set>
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
    <set word="defense" for="infantry">0 0 20 0 0 25 40 0 25 0</set>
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
    <set word="capture" for="infantry">0 0 0 0 0 0 0 0 0 65 45 25</set>
    <set word="capture" for="armor">0 0 0 0 0 0 0 0 0 75 50 30</set>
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
    <set word="territory">0 0 0 0 0 0 0 0 0 0 2 5</set>
    <set word="max-quality">3 3 3 3 3 3 3 3 3 0 0 0</set>
    <set word="skill-effect">15 15 15 15 15 15 15 15 15 1 1 1</set>
    <set word="discipline-effect">15 15 15 15 15 15 15 15 15 1 1 1</set>
    <set word="can-disband">1 1 1 1 1 1 1 1 1 1 0 0</set>
    <set word="neutral">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="dark">0 0 0 0 0 1 0 0 1 0</set>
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
  <map columns="100" rows="54" known="yes">
    <row>____________________________________________________________________________________________________</row>
    <row>.........,,,uu,,,u,uuu......__________........................uu,......,uuuuuuu,......,u,...........</row>
    <row>.........uuu,,,,u,u,uuu,....._________.......................,u,..,,,,uuuuuuuuuuuu,u,...,...........</row>
    <row>..,.....,u,uuuu,uu,uuuuu,....________........................u,..,uuuuuuu+u+uuuuuuuu,,,uuuu,........</row>
    <row>.uuuu,,,u,,,u+uu,,u,uuuuuu,..._______.............,+++u,....,,,,,,uuuuu++uu+++uuuuuu+uuuuuuu+u,,,,..</row>
    <row>+uuuuuuuuuuuu+u,uuuuuu,uuu,..,______............,++++++++,,,u+uuu+uuu++++++%%%%%++%%%+u+u%+uuuuuuu,.</row>
    <row>,+%++%%%%+uuuuuuuuuuuu.,uuuu..+_____.,,,........,^%%%%%%%++++++++++%%%+%%%%%%+%%%%%%^^+%%%%%%uuuuuu,</row>
    <row>+%%%%+%%%+++uuuuuuuuu,,uuu,...+___...uu.......,^^%,,%%%%%+%%%+%^%%%%+%%++%%%%%%+%%%+%^^^%%%%+uu+u,,.</row>
    <row>,++^^^%%%%%%++uuuuu,,,.,,uu...,+__....,......,+^%%,,%+%%%%%%%%%^%+%+%+%%%%%%%%+%%%%%%%%%^%%%+%uuuu..</row>
    <row>++++%^^+%%+%%%%++u,...,uu,,....++............+^+%%,%%%%++%+%%%%^%%+%%%%%%+%%%%%%%%%%%%%++%%+,+++,...</row>
    <row>.,+,.,%^^+%%+%%%%%+,...uuuu,..............,..,+,+%,,+%%%%+%+%%%^%%%+%%%%%%%%+++%%%+++%%%%,,,,%,.....</row>
    <row>.,,...,%^++%%%%%%%%+,.,%++%,.............,+...,,,,,++++++%+++%%^%%%%%%%%%+%%%+%+%%%%%%%,...,%,......</row>
    <row>.......,%^^%%+%%%%%%+%,%%%%%+,..........,,,+..,++++++++%+++++++^++++++%%+%%%++%+%%%%%%%,,...%+......</row>
    <row>.......,%%^++++%%%%%%+%%%%%++...........+,++,++%+%+++%%++++++++++++++++++++++++%%%+%%%%+%...,.......</row>
    <row>........,++^++++++%%%+%+%%%,,+............,,,++++++%++++++++++++++++++++^^^^++++++++%%%%+,..........</row>
    <row>.........++^+++++++,,+%%%+,.,,............++++^^^++++++++++++++++++++++++++++++++++++%%,,...........</row>
    <row>.........,++^^+++++++,%%%%%,..............,+++^+++++++,,,+++,+++~~+++++++++++~~~+++++++,,,..........</row>
    <row>.........++++^+++++++++%+,..............+++++,,++,+++,,,,,^^,+~~~+++^^^+~~~~~~~++++++,.,+...........</row>
    <row>.........,++++^+++++%%++,...............,+++,,.,,+,+,,+++++++,++~++^^+~~~~~~~~++++,++..,+...........</row>
    <row>.........,++++++++++%^%,................,,,,,,,,,..,,+++++^^++~~~++++~~~++++++++++,+,.,+............</row>
    <row>..........,+~~~+++++++%,.................++^^+++,...,.,,++++^++~~~^^^^^^^^^^++++++,,,+++............</row>
    <row>...........+~~~+++++%+,.................+^^++~~~+,~~+,++++~+^^~~~++++^^^^^+^++++++..+,..............</row>
    <row>............~~~~++,,,++................,~~~~~~~~~~~~~~~++~~~,,+~~++++++^^^^^+++%%++.................</row>
    <row>............,+^++....,,...............,~~~~~~~~~~~~~~~~,+~~~~,,++++++++++++++%++%,..................</row>
    <row>.............,,^+,...,+,..............,~~~~~~~~~~~~~~~~~,+~~~~~,..,+++++++j+++++%,..................</row>
    <row>.+,...........,^+,,+..+,+,............~~~~~~~~~~~~~~~~~~,+~~~~~,..,++++,,+jjj,,.....................</row>
    <row>...............,++++,..,,,............,~+~~~~+~~~~~~~~~~+,,~~~,....,+++,..+jjj,...j.................</row>
    <row>..................,jj,................+++++++++++++++++++,,,,......,++....,jjj,..,j.................</row>
    <row>....................,j+,++,,..........,++++++++++++++++++^+,+,......,+,....+,j+...,,................</row>
    <row>....................,,++++++,..........jjjjj++++++++++++^+~~+.......,+.....j,,..,.j,................</row>
    <row>......................,^j++j+j+.........,+,j,,+jj++++++++++~+.........,....,+...+j.,................</row>
    <row>......................^jjjjjjj+...............,jjj+jjj+++++,...............,,.,jj,..................</row>
    <row>......................+^jjjjjjjj,..............+jjjjjj^++++................,j,,j+,....,,............</row>
    <row>.....................,^+jjjjj+j+++,............+j+jjj++++,..................+,,,,....,j^j,..........</row>
    <row>......................+^jjj++j++++++............++++++%+%+...................,jj,.....,,jj,.........</row>
    <row>......................+^jjjjj++++++............,+++++%+%++..........................,...,,..........</row>
    <row>.......................+^++++++++++.............++++%+++++,.+......................,,++,+,..........</row>
    <row>.......................,^+++++++++.............,+++++++++,,++.....................+++++,+,..........</row>
    <row>.........................^^+++++%+,.............+~~++++++..++....................,++++++++,.........</row>
    <row>........................,^++++++%,..............+~~~++++..++...................,~~~~~+~~+++.........</row>
    <row>.........................^+++++%,................~~~++++,..,,...................+~~~~~~~~+++........</row>
    <row>........................+^+++++.................,~+++++........................,+~~~~~~~+++,........</row>
    <row>........................,^+++++...................+++^+.........................,++++++~++%+........</row>
    <row>........................++++++...................,+++,..........................++,..,+++++.........</row>
    <row>........................+^+++,.........................................................,+++.....,...</row>
    <row>.......................,^+++,...........................................................,,......+...</row>
    <row>........................+^~,.............................................................,+....,+...</row>
    <row>.......................,+~,..............................................................,....++....</row>
    <row>.......................,+~,...................................................................,,....</row>
    <row>.......................+~~..........................................................................</row>
    <row>.......................,++,.........................................................................</row>
    <row>.......................,++,.........................................................................</row>
    <row>.........................,,.........................................................................</row>
    <row>____________________________________________________________________________________________________</row>
    <place hex="3322" name="Atlantic Ocean"/>
    <place hex="1035" name="Pacific Ocean"/>
    <place hex="6938" name="Indian Ocean"/>
    <place hex="4724" name="Sahara"/>
    <place hex="7708" name="Siberia"/>
  </map>
  <units>
    <unit id="1" type="city" name="New York" side="north-america" hex="2317" product="infantry" turns-left="10"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit id="6" type="town" name="Chicago" side="north-america" hex="1917" product="infantry" turns-left="9"/>
    <unit type="infantry" in="6"/>
    <unit id="8" type="town" name="New Orleans" side="north-america" hex="1821" product="infantry" turns-left="6"/>
    <unit type="armor" in="8"/>
    <unit id="10" type="city" name="Rio de Janeiro" side="south-america" hex="3239" product="infantry" turns-left="9"/>
    <unit type="infantry" in="10"/>
    <unit type="infantry" in="10"/>
    <unit type="infantry" in="10"/>
    <unit type="infantry" in="10"/>
    <unit id="15" type="town" name="Buenos Aires" side="south-america" hex="2844" product="infantry" turns-left="8"/>
    <unit type="infantry" in="15"/>
    <unit id="17" type="town" name="Recife" side="south-america" hex="3534" product="infantry" turns-left="5"/>
    <unit type="armor" in="17"/>
    <unit id="19" type="city" name="Paris" side="europe" hex="4415" product="infantry" turns-left="8"/>
    <unit type="infantry" in="19"/>
    <unit type="infantry" in="19"/>
    <unit type="infantry" in="19"/>
    <unit type="infantry" in="19"/>
    <unit id="24" type="town" name="Rome" side="europe" hex="4717" product="infantry" turns-left="7"/>
    <unit type="infantry" in="24"/>
    <unit id="26" type="town" name="Berlin" side="europe" hex="4813" product="infantry" turns-left="12"/>
    <unit type="armor" in="26"/>
    <unit id="28" type="city" name="Lagos" side="africa" hex="4429" product="infantry" turns-left="7"/>
    <unit type="infantry" in="28"/>
    <unit type="infantry" in="28"/>
    <unit type="infantry" in="28"/>
    <unit type="infantry" in="28"/>
    <unit id="33" type="town" name="Luanda" side="africa" hex="4835" product="infantry" turns-left="6"/>
    <unit type="infantry" in="33"/>
    <unit id="35" type="town" name="Khartoum" side="africa" hex="5427" product="infantry" turns-left="11"/>
    <unit type="armor" in="35"/>
    <unit id="37" type="city" name="Beijing" side="asia" hex="8118" product="infantry" turns-left="6"/>
    <unit type="infantry" in="37"/>
    <unit type="infantry" in="37"/>
    <unit type="infantry" in="37"/>
    <unit type="infantry" in="37"/>
    <unit type="infantry" in="37"/>
    <unit id="43" type="town" name="Shanghai" side="asia" hex="8121" product="infantry" turns-left="5"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit id="46" type="town" name="Chongqing" side="asia" hex="7722" product="infantry" turns-left="10"/>
    <unit type="armor" in="46"/>
    <unit id="48" type="city" name="Sydney" side="oceania" hex="9043" product="transport" turns-left="6"/>
    <unit type="infantry" in="48"/>
    <unit type="infantry" in="48"/>
    <unit type="infantry" in="48"/>
    <unit id="52" type="town" name="Darwin" side="oceania" hex="8536" product="infantry" turns-left="12"/>
    <unit type="infantry" in="52"/>
    <unit type="transport" in="52"/>
    <unit id="55" type="town" name="Perth" side="oceania" hex="8043" product="infantry" turns-left="9"/>
    <unit type="armor" in="55"/>
    <unit type="town" name="San Francisco" hex="1018"/>
    <unit type="town" name="Vancouver" hex="0914"/>
    <unit type="town" name="Anchorage" hex="0309"/>
    <unit type="town" name="Denver" hex="1518"/>
    <unit type="town" name="Mexico City" hex="1625"/>
    <unit type="town" name="Panama" hex="2228"/>
    <unit type="town" name="Havana" hex="2224"/>
    <unit type="town" name="Halifax" hex="2616"/>
    <unit type="town" name="Winnipeg" hex="1613"/>
    <unit type="town" name="Caracas" hex="2529"/>
    <unit type="town" name="Lima" hex="2235"/>
    <unit type="town" name="Santiago" hex="2443"/>
    <unit type="town" name="Manaus" hex="2733"/>
    <unit type="town" name="Asunción" hex="2839"/>
    <unit type="town" name="Belém" hex="3132"/>
    <unit type="town" name="London" hex="4313"/>
    <unit type="town" name="Madrid" hex="4218"/>
    <unit type="town" name="Stockholm" hex="4910"/>
    <unit type="town" name="Moscow" hex="5611"/>
    <unit type="town" name="Istanbul" hex="5217"/>
    <unit type="town" name="Reykjavík" hex="3707"/>
    <unit type="town" name="Kyiv" hex="5414"/>
    <unit type="town" name="Suez" hex="5522"/>
    <unit type="town" name="Algiers" hex="4520"/>
    <unit type="town" name="Dakar" hex="3827"/>
    <unit type="town" name="Mombasa" hex="5732"/>
    <unit type="town" name="Cape Town" hex="5043"/>
    <unit type="town" name="Lusaka" hex="5337"/>
    <unit type="town" name="Timbuktu" hex="4226"/>
    <unit type="town" name="Tehran" hex="6120"/>
    <unit type="town" name="Tashkent" hex="6517"/>
    <unit type="town" name="Delhi" hex="6823"/>
    <unit type="town" name="Mumbai" hex="6826"/>
    <unit type="town" name="Kolkata" hex="7224"/>
    <unit type="town" name="Omsk" hex="6712"/>
    <unit type="town" name="Guangzhou" hex="7924"/>
    <unit type="town" name="Kinshasa" hex="5033"/>
    <unit type="town" name="Miami" hex="2222"/>
    <unit type="town" name="Irkutsk" hex="7613"/>
    <unit type="town" name="Vladivostok" hex="8516"/>
    <unit type="town" name="Tokyo" hex="8719"/>
    <unit type="town" name="Bangkok" hex="7527"/>
    <unit type="town" name="Singapore" hex="7630"/>
    <unit type="town" name="Jakarta" hex="7834"/>
    <unit type="town" name="Manila" hex="8226"/>
    <unit type="town" name="Port Moresby" hex="8934"/>
    <unit type="town" name="Auckland" hex="9645"/>
    <unit type="town" name="Honolulu" hex="0125"/>
  </units>
  <turns last="200"/>
  <condition outcome="win" by="territory" amounts="56"/>
  <condition outcome="lose" by="hold" side="north-america" hex="2317"/>
  <condition outcome="lose" by="hold" side="south-america" hex="3239"/>
  <condition outcome="lose" by="hold" side="europe" hex="4415"/>
  <condition outcome="lose" by="hold" side="africa" hex="4429"/>
  <condition outcome="lose" by="hold" side="asia" hex="8118"/>
  <condition outcome="lose" by="hold" side="oceania" hex="9043"/>
  <variants fog="on"/>
</scenario>
