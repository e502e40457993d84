<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="conquest" translatable="yes">
  <title>The Pacific, 1942</title>
  <summary>Carriers, landings and a chain of islands from Hawaii to Japan.</summary>
  <author>Coasts made with Natural Earth</author>
  <briefing>
    <p>
      May 1942. In six months Japan has taken everything from Singapore to Rabaul, and its
      carriers are at sea again, bound for Midway and the Coral Sea. The Allies have two
      carriers to stop them, and shipyards that will tell in the end.
    </p>
    <p>
      Japan wins by ending a turn in Pearl Harbor or Sydney. The Allies win by ending one in
      Tokyo, or in Manila, which cuts Japan off from its oil.
    </p>
    <p>
      Island bases build nothing, but they refuel ships and aircraft. Infantry can storm one
      straight from a transport, and dies if it fails, so shell the garrison first. New ships
      reach Pearl Harbor every 15 turns until turn 45, and Tokyo in turns 8, 20 and 40.
    </p>
  </briefing>
  <sides>
    <side id="allies" name="Allied" color="#3f74c9"/>
    <side id="japan" name="Japanese" color="#d2413a"/>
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
    <terrain-type id="jungle" name="jungle" letter="j" color="dark green" look="woods"/>
    <set word="period-name">Second World War</set>
    <set word="min-alt">0 54 62 62 62 62 95 0</set>
    <set word="max-alt">54 62 66 95 95 95 100 0</set>
    <set word="min-wet">0 0 78 0 14 72 0 72</set>
    <set word="max-wet">100 100 100 14 72 100 100 100</set>
    <set word="alt-roughness">76</set>
    <set word="wet-roughness">82</set>
    <set word="country-min-distance">11</set>
    <set word="country-max-distance">40</set>
    <set word="first-unit">city</set>
    <set word="first-product">infantry</set>
    <set word="in-country">0 0 0 0 0 0 0 0 0 0 3 1</set>
    <set word="density">0 0 0 0 0 0 0 0 0 0 130 0</set>
    <set word="named">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="favored" for="town">0 0 0 15 100 35 10 35</set>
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
    <set word="productivity" for="infantry">0 0 50 25 100 100 50 100</set>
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
    <set word="speed">2 3 8 6 5 4 4 4 4 0 0 0</set>
    <set word="moves" for="infantry">-1 -1 1 0 0 0 1 0</set>
    <set word="moves" for="armor">-1 -1 -1 0 0 1 -1 2</set>
    <set word="moves" for="fighter">0 0 0 0 0 0 0 0</set>
    <set word="moves" for="bomber">0 0 0 0 0 0 0 0</set>
    <set word="moves" for="destroyer">0 0 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="submarine">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="transport">0 0 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="carrier">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="battleship">0 1 -1 -1 -1 -1 -1 -1</set>
    <set word="moves" for="base">-1 -1 0 0 0 0 0 0</set>
    <set word="moves" for="town">-1 -1 0 0 0 0 0 0</set>
    <set word="moves" for="city">-1 -1 0 0 0 0 0 0</set>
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
    <set word="conceal" for="infantry">0 0 40 0 0 40 40 40</set>
    <set word="always-seen">0 0 0 0 0 0 0 0 0 1 1 1</set>
    <set word="hp">3 3 1 2 3 2 3 5 9 64 96 128</set>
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
    <set word="defense" for="infantry">0 0 20 0 0 25 40 25</set>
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
  <map columns="63" rows="57" flat="yes" known="yes">
    <row>++++++++++++++++++++%+%+%,.....................................</row>
    <row>~~~~~~~~~~~++++++++++%+%,.,,.%,................................</row>
    <row>~~~~~~~~~~~+++++++++++%+...++,.................................</row>
    <row>~~~~~~~~~~~++++++++++,,..,++,..................................</row>
    <row>~~~~~~~~~~~++++++++^+.....,,...................................</row>
    <row>~~~~~~~~~+++++,++++,.....,%....................................</row>
    <row>~~~~~~~~++++++,,,,++.....,+,...................................</row>
    <row>+~^~~+++++++++++..++...,^%,....................................</row>
    <row>+^^^^++++++++++,..,+,.++%++....................................</row>
    <row>^+^^+++^^^+++++...,.,%%+,......................................</row>
    <row>+^^^++++++++++++....,+,........................................</row>
    <row>+^^^^+++++++++++....+..........................................</row>
    <row>^+^^^++++%%%%+++,..............................................</row>
    <row>^+^^+++%%%+%%%+,...............................+...............</row>
    <row>+++^+++%%++%%++,...+...........................................</row>
    <row>+++^++%++++%%%,,..........+....................................</row>
    <row>+jjj++++%%%+%%,+...............................................</row>
    <row>j++jjjj%++%,,.,,........................................+......</row>
    <row>jjjjjj+j,,...............................................+,....</row>
    <row>jjjjjjj,+,.....,........................+................+.....</row>
    <row>,jjj++j^,......j,..............................................</row>
    <row>+,jjjjj^,.....,j...................................+...........</row>
    <row>..,jjjjj^......jj,...........+.................................</row>
    <row>..jjjj+jj.....,,+,.............................................</row>
    <row>..,j,,jjj.....,.jj,............................................</row>
    <row>..j,..j,.....j,.,,......................+......................</row>
    <row>..,j,........,..,jj....+.......................................</row>
    <row>...j+.......,,..,j,.............+..............................</row>
    <row>.j,,jj.....,jj,................................................</row>
    <row>.,j,j,...,+^^,.................................................</row>
    <row>..,j,,..,jj^jj,jjj.j.......................+...................</row>
    <row>..,jj,..jjj+j,,j,.,,.,.........................................</row>
    <row>...,^jj,.j+j+,,j,..,,,j,,,.....................................</row>
    <row>....^jj,.,jj,,jj..,j,,jjjjj+,...,.................+............</row>
    <row>.....,j,......,,j......,^^^^^,.jj+.............................</row>
    <row>......,jjj,.............,jjjjj,,..+,...........................</row>
    <row>.......,,jjj,.,j,,,......j+jjjj....,j,........+................</row>
    <row>..............,.,j........,,.,j,....,+.........................</row>
    <row>....................,,,....,..........,........................</row>
    <row>...................,j+++..,+...................................</row>
    <row>..................+++++j,..++,..........,.........+............</row>
    <row>................,++++j++,,+j+...........+....,.................</row>
    <row>................+++++++++++jj+...............+,................</row>
    <row>..............,~~~~~~~~~~+++++.................................</row>
    <row>............,~~~~~~~~~~~~~~++++,.......,,......................</row>
    <row>...........~~~~~~~~~~~+~+~+++++,.......+,......................</row>
    <row>...........+~~~~+~~+~~~~~~~~+++%+..............................</row>
    <row>..........,~~~~~~~~~+~~~~~~~++%%%,.............................</row>
    <row>...........,+~~~~~~~~~~~~~~~+++++%.............................</row>
    <row>...........+~~~~~~~~~~~~~~~++++%+,.............................</row>
    <row>............+~~~~~~~~~~+~~~+++++++.............................</row>
    <row>...........,+++~+++++++++~++++%^+,.............................</row>
    <row>............,+++++,,..,+++++++%%^,.............................</row>
    <row>...........,+++,,......++++++%%+,..............................</row>
    <row>.............,..........,,++++%^,..............................</row>
    <row>.........................,+++++,...........,,..................</row>
    <row>..........................,+++,,............++,................</row>
    <place hex="3540" name="Coral Sea"/>
    <place hex="2220" name="Philippine Sea"/>
    <place hex="4506" name="Pacific Ocean"/>
    <place hex="2147" name="Australia"/>
    <place hex="1012" name="China"/>
  </map>
  <units>
    <unit id="1" type="city" name="Tokyo" side="japan" hex="2608" product="transport" turns-left="12"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="infantry" in="1"/>
    <unit type="fighter" in="1"/>
    <unit id="6" type="town" name="Kure" side="japan" hex="2109" product="destroyer" turns-left="13"/>
    <unit type="infantry" in="6"/>
    <unit type="town" name="Shanghai" side="japan" hex="1511" product="infantry" turns-left="7"/>
    <unit type="town" name="Takao" side="japan" hex="1516" product="infantry" turns-left="12"/>
    <unit id="10" type="city" name="Manila" side="japan" hex="1522" product="bomber" turns-left="14"/>
    <unit type="infantry" in="10"/>
    <unit type="infantry" in="10"/>
    <unit type="infantry" in="10"/>
    <unit type="town" name="Singapore" side="japan" hex="0429" product="infantry" turns-left="6"/>
    <unit id="15" type="town" name="Surabaya" side="japan" hex="1036" product="infantry" turns-left="11"/>
    <unit type="infantry" in="15"/>
    <unit id="17" type="town" name="Truk" side="japan" hex="3227" product="infantry" turns-left="8"/>
    <unit type="infantry" in="17"/>
    <unit type="fighter" in="17"/>
    <unit id="20" type="town" name="Rabaul" side="japan" hex="3334" product="infantry" turns-left="13"/>
    <unit type="infantry" in="20"/>
    <unit type="infantry" in="20"/>
    <unit type="bomber" in="20"/>
    <unit id="24" type="base" name="Saipan" side="japan" hex="2922"/>
    <unit type="infantry" in="24"/>
    <unit type="base" name="Iwo Jima" side="japan" hex="2615"/>
    <unit type="base" name="Okinawa" side="japan" hex="1914"/>
    <unit type="base" name="Palau" side="japan" hex="2326"/>
    <unit type="base" name="Wake" side="japan" hex="4019"/>
    <unit id="30" type="base" name="Kwajalein" side="japan" hex="4025"/>
    <unit type="infantry" in="30"/>
    <unit type="base" name="Tarawa" side="japan" hex="4330"/>
    <unit type="base" name="Balikpapan" side="japan" hex="1231"/>
    <unit type="base" name="Saigon" side="japan" hex="0724"/>
    <unit type="base" name="Hollandia" side="japan" hex="2633"/>
    <unit id="36" type="city" name="Pearl Harbor" side="allies" hex="5617" product="transport" turns-left="11"/>
    <unit type="infantry" in="36"/>
    <unit type="infantry" in="36"/>
    <unit type="infantry" in="36"/>
    <unit type="infantry" in="36"/>
    <unit type="fighter" in="36"/>
    <unit type="bomber" in="36"/>
    <unit id="43" type="city" name="Sydney" side="allies" hex="3153" product="destroyer" turns-left="10"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit type="infantry" in="43"/>
    <unit id="47" type="town" name="Brisbane" side="allies" hex="3348" product="infantry" turns-left="6"/>
    <unit type="infantry" in="47"/>
    <unit type="bomber" in="47"/>
    <unit id="50" type="town" name="Townsville" side="allies" hex="2943" product="infantry" turns-left="11"/>
    <unit type="infantry" in="50"/>
    <unit type="fighter" in="50"/>
    <unit id="53" type="town" name="Darwin" side="allies" hex="2039" product="infantry" turns-left="8"/>
    <unit type="infantry" in="53"/>
    <unit id="55" type="town" name="Nouméa" side="allies" hex="3945" product="transport" turns-left="15"/>
    <unit type="infantry" in="55"/>
    <unit type="town" name="Suva" side="allies" hex="4542" product="fighter" turns-left="11"/>
    <unit type="town" name="Samoa" side="allies" hex="5040" product="infantry" turns-left="7"/>
    <unit id="59" type="base" name="Midway" side="allies" hex="4713"/>
    <unit type="infantry" in="59"/>
    <unit type="fighter" in="59"/>
    <unit id="62" type="base" name="Port Moresby" side="allies" hex="3036"/>
    <unit type="infantry" in="62"/>
    <unit type="base" name="Espiritu Santo" side="allies" hex="4041"/>
    <unit type="base" name="Johnston" side="allies" hex="5121"/>
    <unit type="base" name="Canton Island" side="allies" hex="5033"/>
    <unit type="base" name="Guadalcanal" hex="3737"/>
    <unit type="base" name="Funafuti" hex="4636"/>
    <unit id="69" type="carrier" side="japan" hex="3712"/>
    <unit type="fighter" in="69"/>
    <unit type="fighter" in="69"/>
    <unit type="bomber" in="69"/>
    <unit id="73" type="carrier" side="japan" hex="3330"/>
    <unit type="fighter" in="73"/>
    <unit type="bomber" in="73"/>
    <unit type="battleship" side="japan" hex="3413"/>
    <unit type="battleship" side="japan" hex="2511"/>
    <unit type="destroyer" side="japan" hex="3713"/>
    <unit type="destroyer" side="japan" hex="3432"/>
    <unit id="80" type="transport" side="japan" hex="3221"/>
    <unit type="infantry" in="80"/>
    <unit type="infantry" in="80"/>
    <unit type="infantry" in="80"/>
    <unit type="submarine" side="japan" hex="4918"/>
    <unit type="submarine" side="japan" hex="3744"/>
    <unit id="86" type="carrier" side="allies" hex="5214"/>
    <unit type="fighter" in="86"/>
    <unit type="fighter" in="86"/>
    <unit type="bomber" in="86"/>
    <unit id="90" type="carrier" side="allies" hex="3543"/>
    <unit type="fighter" in="90"/>
    <unit type="bomber" in="90"/>
    <unit type="battleship" side="allies" hex="5616"/>
    <unit type="destroyer" side="allies" hex="5015"/>
    <unit type="destroyer" side="allies" hex="3542"/>
    <unit id="96" type="transport" side="allies" hex="4244"/>
    <unit type="infantry" in="96"/>
    <unit type="infantry" in="96"/>
    <unit type="infantry" in="96"/>
    <unit type="submarine" side="allies" hex="3114"/>
    <unit type="submarine" side="allies" hex="1339"/>
    <unit id="102" type="transport" side="allies" hex="5617" turn="15"/>
    <unit type="infantry" in="102"/>
    <unit type="infantry" in="102"/>
    <unit type="infantry" in="102"/>
    <unit type="infantry" in="102"/>
    <unit type="destroyer" side="allies" hex="5617" turn="15"/>
    <unit id="108" type="carrier" side="allies" hex="5617" turn="30"/>
    <unit type="fighter" in="108"/>
    <unit type="fighter" in="108"/>
    <unit type="bomber" in="108"/>
    <unit id="112" type="transport" side="allies" hex="5617" turn="30"/>
    <unit type="infantry" in="112"/>
    <unit type="infantry" in="112"/>
    <unit type="infantry" in="112"/>
    <unit type="infantry" in="112"/>
    <unit id="117" type="carrier" side="allies" hex="5617" turn="45"/>
    <unit type="fighter" in="117"/>
    <unit type="fighter" in="117"/>
    <unit type="bomber" in="117"/>
    <unit type="battleship" side="allies" hex="5617" turn="45"/>
    <unit id="122" type="transport" side="allies" hex="5617" turn="45"/>
    <unit type="infantry" in="122"/>
    <unit type="infantry" in="122"/>
    <unit type="infantry" in="122"/>
    <unit id="126" type="transport" side="japan" hex="2608" turn="8"/>
    <unit type="infantry" in="126"/>
    <unit type="infantry" in="126"/>
    <unit type="infantry" in="126"/>
    <unit type="infantry" in="126"/>
    <unit type="destroyer" side="japan" hex="2608" turn="8"/>
    <unit type="battleship" side="japan" hex="2608" turn="20"/>
    <unit id="133" type="transport" side="japan" hex="2608" turn="20"/>
    <unit type="infantry" in="133"/>
    <unit type="infantry" in="133"/>
    <unit type="infantry" in="133"/>
    <unit id="137" type="carrier" side="japan" hex="2608" turn="40"/>
    <unit type="fighter" in="137"/>
    <unit type="bomber" in="137"/>
    <unit type="destroyer" side="japan" hex="2608" turn="40"/>
    <unit id="141" type="transport" side="japan" hex="2608" turn="40"/>
    <unit type="infantry" in="141"/>
    <unit type="infantry" in="141"/>
    <unit type="infantry" in="141"/>
  </units>
  <turns last="200"/>
  <condition outcome="win" by="hold" side="japan" hex="5617"/>
  <condition outcome="win" by="hold" side="japan" hex="3153"/>
  <condition outcome="win" by="hold" side="allies" hex="2608"/>
  <condition outcome="win" by="hold" side="allies" hex="1522"/>
  <variants fog="on"/>
</scenario>
