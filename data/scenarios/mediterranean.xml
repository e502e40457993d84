<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="conquest" translatable="yes">
  <title>The Mediterranean</title>
  <summary>218 BC: Rome, Carthage and three heirs of Alexander.</summary>
  <author>Coasts made with Natural Earth</author>
  <briefing>
    <p>
      Hannibal is in Iberia with his elephants, and Rome has the best of Italy. In the east,
      three young kings each mean to be the next Alexander. Between them lie the free cities,
      from Massalia to Sinope.
    </p>
    <p>
      The first side with territory worth 52 wins: a capital counts 5, and a town 2. A side
      that ends a turn without its own capital is out, and its towns turn neutral. The
      capitals are Rome, Carthage, Pella, Antioch and Alexandria.
    </p>
  </briefing>
  <sides>
    <side id="rome" name="Roman" color="#c8372f"/>
    <side id="carthage" name="Carthaginian" color="#8a5cc0"/>
    <side id="macedon" name="Macedonian" color="#3f74c9"/>
    <side id="seleucid" name="Seleucid" color="#2fa58f"/>
    <side id="egypt" name="Egyptian" color="#e0b030"/>
  </sides>
  <period>
    <unit-type id="spearmen" name="spearmen" letter="s" help="Steady foot who storm walls and stop horses"/>
    <unit-type id="archers" name="archers" letter="a" help="Shoot without being struck back, but cannot take a town"/>
    <unit-type id="horsemen" name="horsemen" letter="h" help="Quick scouts and raiders"/>
    <unit-type id="elephants" name="elephants" letter="e" help="Break any line, when they obey"/>
    <unit-type id="siege-train" name="siege train" letter="r" help="Batters walls and the men behind them"/>
    <unit-type id="galley" name="galley" letter="g" help="A ram with oars; keep it near the coast"/>
    <unit-type id="merchantman" name="merchantman" letter="m" help="Carries an army under sail"/>
    <unit-type id="camp" name="camp" letter="/" help="A palisade and granary that spearmen can build"/>
    <unit-type id="town" name="town" letter="*" help="Raises troops and builds ships"/>
    <unit-type id="capital" name="capital" letter="@" help="A walled city, and the only home of elephants"/>
    <resource-type id="grain" name="grain" letter="G" help="What an army marches on"/>
    <terrain-type id="sea" name="sea" letter="." color="steel blue" look="water"/>
    <terrain-type id="shallows" name="shallows" letter="," color="light blue" look="water"/>
    <terrain-type id="desert" name="desert" letter="~" color="khaki" look="sand"/>
    <terrain-type id="plains" name="plains" letter="+" color="yellow green" look="fields"/>
    <terrain-type id="forest" name="forest" letter="%" color="dark green" look="woods"/>
    <terrain-type id="hills" name="hills" letter="n" color="tan" look="hill"/>
    <terrain-type id="mountains" name="mountains" letter="^" color="rosy brown" look="mountain"/>
    <set word="period-name">The Ancient World</set>
    <set word="default-terrain">plains</set>
    <set word="min-alt">0 38 50 50 50 88 96</set>
    <set word="max-alt">38 50 88 88 88 96 100</set>
    <set word="min-wet">0 0 0 18 76 0 0</set>
    <set word="max-wet">100 100 18 76 100 100 100</set>
    <set word="alt-roughness">72</set>
    <set word="wet-roughness">84</set>
    <set word="country-min-distance">11</set>
    <set word="country-max-distance">36</set>
    <set word="first-unit">capital</set>
    <set word="first-product">spearmen</set>
    <set word="in-country">0 0 0 0 0 0 0 0 2 1</set>
    <set word="density">0 0 0 0 0 0 0 0 150 0</set>
    <set word="named">0 0 0 0 0 0 0 0 1 1</set>
    <set word="favored" for="town">0 0 10 100 20 50 0</set>
    <set word="favored" for="capital">0 0 0 100 0 0 0</set>
    <set word="known-radius">4</set>
    <set word="spy-chance">4</set>
    <set word="spy-quality">30</set>
    <set word="revolt">0 0 0 0 0 0 0 0 5 0</set>
    <set word="surrender">0 0 0 0 0 0 0 0 100 0</set>
    <set word="siege">0 0 0 0 0 0 0 0 2500 2500</set>
    <set word="attrition" for="spearmen">0 0 400 0 0 0 0</set>
    <set word="attrition" for="archers">0 0 400 0 0 0 0</set>
    <set word="attrition" for="horsemen">0 0 400 0 0 0 0</set>
    <set word="attrition" for="elephants">0 0 400 0 0 0 0</set>
    <set word="attrition" for="siege-train">0 0 400 0 0 0 0</set>
    <set word="attrition-message" for="spearmen">loses men to thirst</set>
    <set word="attrition-message" for="archers">loses men to thirst</set>
    <set word="attrition-message" for="horsemen">loses men to thirst</set>
    <set word="attrition-message" for="elephants">loses men to thirst</set>
    <set word="attrition-message" for="siege-train">loses men to thirst</set>
    <set word="disaster" for="galley">150 0 0 0 0 0 0</set>
    <set word="disaster-message" for="galley">founders in a storm</set>
    <set word="make" for="spearmen">0 0 0 0 0 0 0 3 0 0</set>
    <set word="make" for="town">9 11 14 0 14 12 11 0 0 0</set>
    <set word="make" for="capital">7 9 13 19 12 10 10 0 0 0</set>
    <set word="maker">0 0 0 0 0 0 0 0 1 1</set>
    <set word="startup">20 20 20 20 20 20 20 0 0 0</set>
    <set word="research">0 0 0 100 0 0 0 0 0 0</set>
    <set word="repair" for="camp">3 3 3 3 3 0 0 0 0 0</set>
    <set word="repair" for="town">1 1 1 1 1 1 1 0 3 3</set>
    <set word="repair" for="capital">1 1 1 1 1 1 1 0 3 3</set>
    <set word="produce" for="spearmen">2</set>
    <set word="produce" for="archers">2</set>
    <set word="produce" for="horsemen">2</set>
    <set word="produce" for="elephants">2</set>
    <set word="produce" for="siege-train">2</set>
    <set word="produce" for="camp">6</set>
    <set word="produce" for="town">14</set>
    <set word="produce" for="capital">28</set>
    <set word="productivity" for="spearmen">0 0 0 100 50 50 0</set>
    <set word="productivity" for="archers">0 0 0 100 100 50 0</set>
    <set word="productivity" for="horsemen">0 0 0 100 50 50 0</set>
    <set word="productivity" for="elephants">0 0 0 100 100 0 0</set>
    <set word="productivity" for="siege-train">0 0 0 100 100 0 0</set>
    <set word="productivity" for="camp">100 100 100 100 100 100 100</set>
    <set word="productivity" for="town">100 100 100 100 100 100 100</set>
    <set word="productivity" for="capital">100 100 100 100 100 100 100</set>
    <set word="storage" for="spearmen">8</set>
    <set word="storage" for="archers">8</set>
    <set word="storage" for="horsemen">6</set>
    <set word="storage" for="elephants">10</set>
    <set word="storage" for="siege-train">8</set>
    <set word="storage" for="merchantman">60</set>
    <set word="storage" for="camp">60</set>
    <set word="storage" for="town">120</set>
    <set word="storage" for="capital">240</set>
    <set word="consume" for="spearmen">1</set>
    <set word="consume" for="archers">1</set>
    <set word="consume" for="horsemen">1</set>
    <set word="consume" for="elephants">1</set>
    <set word="consume" for="siege-train">1</set>
    <set word="consume-as-occupant">0 0 0 0 0 1 1 1 1 1</set>
    <set word="in-length" for="spearmen">3</set>
    <set word="in-length" for="archers">3</set>
    <set word="in-length" for="horsemen">3</set>
    <set word="in-length" for="elephants">3</set>
    <set word="in-length" for="siege-train">3</set>
    <set word="out-length" for="spearmen">-1</set>
    <set word="out-length" for="archers">-1</set>
    <set word="out-length" for="horsemen">-1</set>
    <set word="out-length" for="elephants">-1</set>
    <set word="out-length" for="siege-train">-1</set>
    <set word="out-length" for="camp">3</set>
    <set word="out-length" for="town">3</set>
    <set word="out-length" for="capital">3</set>
    <set word="survival">70 70 70 70 70 0 0 0 0 0</set>
    <set word="starve-message" for="spearmen">melts away for want of food</set>
    <set word="starve-message" for="archers">melts away for want of food</set>
    <set word="starve-message" for="horsemen">melts away for want of food</set>
    <set word="starve-message" for="elephants">melts away for want of food</set>
    <set word="starve-message" for="siege-train">melts away for want of food</set>
    <set word="speed">2 2 4 2 2 5 4 0 0 0</set>
    <set word="moves" for="spearmen">-1 -1 0 0 0 0 1</set>
    <set word="moves" for="archers">-1 -1 0 0 0 0 1</set>
    <set word="moves" for="horsemen">-1 -1 0 0 1 1 -1</set>
    <set word="moves" for="elephants">-1 -1 0 0 1 1 -1</set>
    <set word="moves" for="siege-train">-1 -1 0 0 0 0 -1</set>
    <set word="moves" for="galley">0 0 -1 -1 -1 -1 -1</set>
    <set word="moves" for="merchantman">0 0 -1 -1 -1 -1 -1</set>
    <set word="moves" for="camp">-1 -1 0 0 0 0 -1</set>
    <set word="moves" for="town">-1 -1 0 0 0 0 -1</set>
    <set word="moves" for="capital">-1 -1 0 0 0 0 -1</set>
    <set word="capacity" for="galley">1 1 0 0 0 0 0 0 0 0</set>
    <set word="capacity" for="merchantman">5 5 5 5 5 0 0 0 0 0</set>
    <set word="capacity" for="camp">2 2 2 2 2 0 0 0 0 0</set>
    <set word="capacity" for="town">6 6 6 6 6 6 6 0 0 0</set>
    <set word="capacity" for="capital">12 12 12 12 12 12 12 0 0 0</set>
    <set word="hold-volume">0 0 0 0 0 1 5 0 0 0</set>
    <set word="volume">1 1 2 3 2 0 0 0 0 0</set>
    <set word="see-range">1 1 2 1 1 2 1 1 2 2</set>
    <set word="see-worst">100 100 50 100 100 50 100 100 50 50</set>
    <set word="conceal" for="spearmen">0 0 0 0 60 0 0</set>
    <set word="conceal" for="archers">0 0 0 0 60 0 0</set>
    <set word="always-seen">0 0 0 0 0 0 0 0 1 1</set>
    <set word="hp">3 2 2 5 2 3 3 5 24 48</set>
    <set word="crippled">0 0 0 2 0 2 2 0 4 8</set>
    <set word="hit" for="spearmen">50 65 60 30 75 10 15 50 25 15</set>
    <set word="hit" for="archers">35 40 35 45 40 20 25 15 10 5</set>
    <set word="hit" for="horsemen">30 75 50 15 80 0 0 25 5 5</set>
    <set word="hit" for="elephants">65 55 80 50 85 0 0 60 25 15</set>
    <set word="hit" for="siege-train">10 10 5 10 20 25 25 90 85 75</set>
    <set word="hit" for="galley">10 10 5 5 10 55 80 0 0 0</set>
    <set word="hit" for="merchantman">0 0 0 0 0 15 20 0 0 0</set>
    <set word="hit" for="camp">20 20 20 10 10 0 0 0 0 0</set>
    <set word="hit" for="town">40 35 40 25 20 15 15 0 0 0</set>
    <set word="hit" for="capital">55 50 55 35 30 25 25 0 0 0</set>
    <set word="defense" for="spearmen">0 0 0 0 20 30 45</set>
    <set word="defense" for="archers">0 0 0 0 30 30 45</set>
    <set word="neutrality">-15</set>
    <set word="damage" for="spearmen">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="archers">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="horsemen">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="elephants">2 2 2 2 2 1 1 1 1 1</set>
    <set word="damage" for="siege-train">1 1 1 1 1 1 1 3 3 3</set>
    <set word="damage" for="galley">1 1 1 1 1 2 2 1 1 1</set>
    <set word="damage" for="merchantman">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="camp">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="town">1 1 1 1 1 1 1 1 1 1</set>
    <set word="damage" for="capital">1 1 1 1 1 1 1 1 1 1</set>
    <set word="counterable">1 0 1 1 0 1 1 1 1 1</set>
    <set word="capture" for="spearmen">0 0 0 0 0 0 0 70 45 18</set>
    <set word="capture" for="horsemen">0 0 0 0 0 0 0 60 25 5</set>
    <set word="capture" for="elephants">0 0 0 0 0 0 0 75 40 20</set>
    <set word="changes-side">0 0 0 0 1 0 1 0 0 0</set>
    <set word="retreat">0 25 45 0 0 0 0 0 0 0</set>
    <set word="protect" for="spearmen">0 0 0 0 0 0 0 18 25 38</set>
    <set word="protect" for="archers">0 0 0 0 0 0 0 18 18 18</set>
    <set word="protect" for="camp">40 40 40 40 40 0 0 0 0 0</set>
    <set word="protect" for="town">70 70 70 70 70 0 0 0 0 0</set>
    <set word="protect" for="capital">70 70 70 70 70 0 0 0 0 0</set>
    <set word="combat-time">1 1 2 1 1 0 0 0 0 0</set>
    <set word="destroy-message" for="spearmen">scatters</set>
    <set word="destroy-message" for="archers">scatters</set>
    <set word="destroy-message" for="horsemen">scatters</set>
    <set word="destroy-message" for="elephants">scatters</set>
    <set word="destroy-message" for="siege-train">scatters</set>
    <set word="destroy-message" for="galley">sinks</set>
    <set word="destroy-message" for="merchantman">sinks</set>
    <set word="destroy-message" for="camp">razes</set>
    <set word="destroy-message" for="town">razes</set>
    <set word="destroy-message" for="capital">razes</set>
    <set word="territory">0 0 0 0 0 0 0 0 2 5</set>
    <set word="max-quality">3 3 3 3 3 3 3 0 0 0</set>
    <set word="veteran">4 4 4 4 4 4 4 0 0 0</set>
    <set word="max-morale">4 4 4 4 4 0 0 0 0 0</set>
    <set word="control">100 100 100 85 100 100 100 100 100 100</set>
    <set word="can-disband">1 1 1 1 1 1 1 1 0 0</set>
    <set word="neutral">0 0 0 0 0 0 0 1 1 1</set>
    <set word="scale">20</set>
    <note>
      There are no engines here, and no fuel. Armies eat grain, which they gather on plains or
      draw from a town three hexes away. The desert gives none.
    </note>
    <note>
      Spearmen stop horsemen, horsemen ride down archers, and archers wear down spearmen and
      elephants without risk. Troops that are hit lose heart for a few turns, and veterans
      fight better.
    </note>
    <note>
      A garrisoned town is hard to storm. Thin its garrison with a siege train, or surround it
      and wait for it to open its gates. A conquered town may still rise against you.
    </note>
    <note>Galleys founder in the open sea now and then. Merchantmen do not.</note>
  </period>
  <map columns="72" rows="41" flat="yes" known="yes">
    <row>...........,+++%+%%+%+++%%%%%%%++%++%+++%%%%+%+%%%%++%%+%+++++++++++++++</row>
    <row>...........,++%+%%+%++++%%%+%+%%%%%+%+%%+%+%%+++++%+%%+%++++++++++++++++</row>
    <row>............,+%%%%%%+%%++%%%++%%+%^^%+%%+%+%%%+%%%++%%%%++++++++++++,,++</row>
    <row>............,%%++%%%%+%%%+%+^^^^^^++%+++%%++++%%%+%^^+%++++,,++++,,,,+++</row>
    <row>.............,+%+%%%%nn%+%^^^+%+++++%%+++%%+%%+%%%+^+%%%+++,.,,++,...,++</row>
    <row>.............,%%+%++%n%%+^%++++++,,+++%+%%%%%+%++%^++%%++,,..,+++,,,,+++</row>
    <row>.............,++%%++n+%++^+++++++,,+,++%%+%+%+%%%++%+%%+++,...,++++,++++</row>
    <row>.............,+++%nn%n++^++++++++,,,+++%%%+%++++++++++++,,....,+,,,,,+++</row>
    <row>.............,++++++++++++++,+nn++,.,++^+++%%%+++++++++++,.....,,....,,+</row>
    <row>..,,,,,,,,,,,+++++++++++++,,,,+nn+,.,,+^^%%+%+++%%+%++++,.............,+</row>
    <row>..,%%+%+%+%%+++++++++,,++,,...,++n+,..,+%^^%+++++++%++++,..............,</row>
    <row>.,%+++^%+++%+^^^^^++,.,,,..,,.,+nnn,..,,+%^++%+%^^^^+++,................</row>
    <row>..,++%+++%++++++++^+,......,+,.,++n^,,..,,+^+%%++%+n+++,.......,,,......</row>
    <row>..,++++n+n++++++++++,......,+,.,+++n+,,..,,%nn+++nn++++,....,,,%+,,.....</row>
    <row>..,+++++++++++n++++,,.......,,..,,++n++,,.,n++n++nn+n+++,,,,,%++%++,,,..</row>
    <row>..,++++++n+++++++,,........,,,...,,nn+++,.,n+++n++++++++,+++++%+%++%%,,,</row>
    <row>..,+++nnn++n+++++,.........,++,....,,n+++,,,+^++++,,,+,,,++++++++++%+%+%</row>
    <row>..,++++nn+nnn+++,.,,,.....,n+,......,nn,++,++^+,,,..,,+++++++n+n++++nnn+</row>
    <row>..,++++nn+nn++++,.,++,.....,++,......,++,,,,+n^+,...,+++n++nnnnnn+n++n++</row>
    <row>.,+++nn+++++nn+,..,,,.....,++,.......,++,..,+^+n,..,+++n++++++n++++++++n</row>
    <row>..,+n++++n+n++++,..........,,,.......,++,...,++++,,.,,+nn++++nn++++++nnn</row>
    <row>..,++++nn+++n++,.................,,,,,+,....,,,+n+,.,+++nnn+nn+n++^^^^^n</row>
    <row>..,++++nn++nn++,.................,++++,,.....,+++,,..,+++++++n+n++^+nnn+</row>
    <row>..,+++++++^++,,....,,,,,,,,,,,,..,+++,.......,++,....,+++++^^^+++n++n+++</row>
    <row>...,,,,++++++,..,,,,+++,n++++++,..,,,,........,+,.....,,++++++^+++++++++</row>
    <row>......,+,,,,,.,,+n+++++n++n+++,...............,,......,,,+,,,+++,,++++++</row>
    <row>.......,,....,,+n++++n+n+n+++++,.................,,,,,,+,,,..,,,,.,+++++</row>
    <row>......,+,,,,,n++n+++n+++n++++++,................,++++,,,.....,++,,+n+~~~</row>
    <row>......,+nn++nn+n^^^nn++++++++++,.................,,,,,.......,++,.,n++~~</row>
    <row>.....,+n+nn++++^+++++++++~~+~+,..............................,,,.,^+~~~~</row>
    <row>...,,,++++++++++++~~~~~~~~~~~~,,.................................,+++~~~</row>
    <row>..,++++++++++++~~~~~~~~~~~~~~~+,,,,..........,,,................,+++~~~~</row>
    <row>..,++++++^^+++~~~~~~~~~~~~~~~~~++++,,,......,,++,,...............,n+~~~~</row>
    <row>.,+++++^^++~~~~~~~~~~~~~~~~~~~~++++++,.....,+++++,,.............,n+~~~~~</row>
    <row>.,+++^^^++~~~~~~~~~~~~~~~~~~~~~~~+++++,,...,+++++++,,,,...,,,,..,++~~~~~</row>
    <row>,++^^++~~~~~~~~~~~~~~~~~~~~~~~~~~~~++++,,,.,++~~~~++++,,,,+++,,,+~~~~~~~</row>
    <row>.,+++~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~++++,,+~~~~~~~~~~+++++++~+~~~~~~~~</row>
    <row>.,+~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+++~~~~~~~~~~~~~~~~+~~~~~~~~~~~~</row>
    <row>,,~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~~~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~,~~~~~~~~~~</row>
    <row>~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+~~,,~~~~~~~~</row>
    <place hex="1804" name="Gaul"/>
    <place hex="0817" name="Iberia"/>
    <place hex="3337" name="Libya"/>
    <place hex="6210" name="Black Sea"/>
    <place hex="4125" name="Ionian Sea"/>
  </map>
  <units>
    <unit id="1" type="capital" name="Rome" side="rome" hex="3313" product="spearmen" turns-left="7"/>
    <unit type="spearmen" in="1"/>
    <unit type="spearmen" in="1"/>
    <unit type="spearmen" in="1"/>
    <unit type="spearmen" in="1"/>
    <unit type="spearmen" in="1"/>
    <unit type="archers" in="1"/>
    <unit id="8" type="town" name="Tarentum" side="rome" hex="4016" product="spearmen" turns-left="6"/>
    <unit type="spearmen" in="8"/>
    <unit type="merchantman" in="8"/>
    <unit id="11" type="town" name="Ariminum" side="rome" hex="3308" product="spearmen" turns-left="3"/>
    <unit type="spearmen" in="11"/>
    <unit id="13" type="town" name="Capua" side="rome" hex="3515" product="spearmen" turns-left="8"/>
    <unit type="horsemen" in="13"/>
    <unit type="spearmen" in="13"/>
    <unit id="16" type="town" name="Pisae" side="rome" hex="3009" product="spearmen" turns-left="5"/>
    <unit type="spearmen" in="16"/>
    <unit id="18" type="capital" name="Carthage" side="carthage" hex="3024" product="spearmen" turns-left="6"/>
    <unit type="spearmen" in="18"/>
    <unit type="spearmen" in="18"/>
    <unit type="spearmen" in="18"/>
    <unit type="merchantman" in="18"/>
    <unit id="23" type="town" name="New Carthage" side="carthage" hex="1422" product="spearmen" turns-left="7"/>
    <unit type="spearmen" in="23"/>
    <unit type="elephants" in="23"/>
    <unit id="26" type="town" name="Gades" side="carthage" hex="0724" product="spearmen" turns-left="4"/>
    <unit type="horsemen" in="26"/>
    <unit type="town" name="Hippo" side="carthage" hex="2624" product="spearmen" turns-left="9"/>
    <unit id="29" type="town" name="Lilybaeum" side="carthage" hex="3422" product="spearmen" turns-left="6"/>
    <unit type="spearmen" in="29"/>
    <unit id="31" type="capital" name="Pella" side="macedon" hex="4716" product="spearmen" turns-left="5"/>
    <unit type="spearmen" in="31"/>
    <unit type="spearmen" in="31"/>
    <unit type="spearmen" in="31"/>
    <unit type="archers" in="31"/>
    <unit id="36" type="town" name="Corinth" side="macedon" hex="4822" product="spearmen" turns-left="8"/>
    <unit type="spearmen" in="36"/>
    <unit type="merchantman" in="36"/>
    <unit id="39" type="town" name="Demetrias" side="macedon" hex="4719" product="spearmen" turns-left="5"/>
    <unit type="spearmen" in="39"/>
    <unit id="41" type="town" name="Philippopolis" side="macedon" hex="5013" product="spearmen" turns-left="2"/>
    <unit type="horsemen" in="41"/>
    <unit id="43" type="capital" name="Antioch" side="seleucid" hex="6625" product="spearmen" turns-left="7"/>
    <unit type="spearmen" in="43"/>
    <unit type="spearmen" in="43"/>
    <unit type="spearmen" in="43"/>
    <unit type="spearmen" in="43"/>
    <unit type="spearmen" in="43"/>
    <unit type="archers" in="43"/>
    <unit id="50" type="town" name="Tarsus" side="seleucid" hex="6424" product="spearmen" turns-left="4"/>
    <unit type="spearmen" in="50"/>
    <unit type="merchantman" in="50"/>
    <unit id="53" type="town" name="Edessa" side="seleucid" hex="6923" product="spearmen" turns-left="9"/>
    <unit type="horsemen" in="53"/>
    <unit id="55" type="town" name="Sardis" side="seleucid" hex="5521" product="spearmen" turns-left="6"/>
    <unit type="spearmen" in="55"/>
    <unit id="57" type="capital" name="Alexandria" side="egypt" hex="5836" product="spearmen" turns-left="2"/>
    <unit type="spearmen" in="57"/>
    <unit type="spearmen" in="57"/>
    <unit type="spearmen" in="57"/>
    <unit type="archers" in="57"/>
    <unit type="merchantman" in="57"/>
    <unit id="63" type="town" name="Memphis" side="egypt" hex="6038" product="spearmen" turns-left="8"/>
    <unit type="horsemen" in="63"/>
    <unit id="65" type="town" name="Cyrene" side="egypt" hex="4632" product="spearmen" turns-left="5"/>
    <unit type="spearmen" in="65"/>
    <unit id="67" type="town" name="Gaza" side="egypt" hex="6435" product="spearmen" turns-left="2"/>
    <unit type="spearmen" in="67"/>
    <unit type="spearmen" in="67"/>
    <unit id="70" type="town" name="Salamis" side="egypt" hex="6327" product="spearmen" turns-left="7"/>
    <unit type="spearmen" in="70"/>
    <unit type="town" name="Syracuse" hex="3623"/>
    <unit type="town" name="Caralis" hex="2819"/>
    <unit type="town" name="Massalia" hex="2310"/>
    <unit type="town" name="Saguntum" hex="1518"/>
    <unit type="town" name="Emporion" hex="1913"/>
    <unit type="town" name="Mediolanum" hex="2805"/>
    <unit type="town" name="Aquileia" hex="3404"/>
    <unit type="town" name="Salona" hex="3809"/>
    <unit type="town" name="Apollonia" hex="4315"/>
    <unit type="town" name="Sparta" hex="4724"/>
    <unit type="town" name="Byzantium" hex="5515"/>
    <unit type="town" name="Pergamon" hex="5319"/>
    <unit type="town" name="Rhodes" hex="5526"/>
    <unit type="town" name="Knossos" hex="5027"/>
    <unit type="town" name="Tyre" hex="6531"/>
    <unit type="town" name="Ancyra" hex="6218"/>
    <unit type="town" name="Sinope" hex="6514"/>
    <unit type="town" name="Leptis" hex="3533"/>
    <unit type="town" name="Tingis" hex="0727"/>
    <unit type="town" name="Paraetonium" hex="5335"/>
    <unit type="town" name="Tomis" hex="5608"/>
    <unit type="town" name="Rhegium" hex="3821"/>
    <unit type="galley" side="rome" hex="3015"/>
    <unit type="galley" side="carthage" hex="3123"/>
    <unit type="galley" side="egypt" hex="5834"/>
  </units>
  <turns last="200"/>
  <condition outcome="win" by="territory" amounts="52"/>
  <condition outcome="lose" by="hold" side="rome" hex="3313"/>
  <condition outcome="lose" by="hold" side="carthage" hex="3024"/>
  <condition outcome="lose" by="hold" side="macedon" hex="4716"/>
  <condition outcome="lose" by="hold" side="seleucid" hex="6625"/>
  <condition outcome="lose" by="hold" side="egypt" hex="5836"/>
  <variants fog="on"/>
</scenario>
