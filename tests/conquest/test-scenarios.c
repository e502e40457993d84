/* The bundled wars: their geography, their balance, and the guards of their capitals.
 * With -m thorough, each is played 100 times. */
#include "conquest/war.h"
#include "core/scenario/library.h"
#include "systems/conquest/rules/validate.h"

#define FIRST_SEED 3001
#define INFANTRY 0 /* the first type of each period */

/* Each list has pairs of towns, as "Rome/Paris". */
typedef struct
{
  const char *id;
  const char *by_land;
  const char *not_by_land;
  const char *by_sea;
} War;

static const War wars[] = {
  { "earth", "New York/Lima,Paris/Cape Town,Paris/Singapore",
    "Paris/London,Beijing/Tokyo,Anchorage/Vladivostok,Singapore/Jakarta,Sydney/Port Moresby",
    "Stockholm/Istanbul,Panama/Havana,Panama/Lima,Suez/Rome,Suez/Mumbai" },
  { "europe-1942", "Berlin/Moscow,Berlin/Sevastopol,Rome/Athens,Casablanca/Baku",
    "Paris/London,Rome/Palermo,Gibraltar/Casablanca,Gibraltar/Paris",
    "Leningrad/London,London/Malta,Malta/Rostov" },
  { "pacific-1942", "Shanghai/Singapore,Tokyo/Kure,Hollandia/Port Moresby",
    "Shanghai/Tokyo,Singapore/Surabaya,Sydney/Port Moresby,Hollandia/Rabaul",
    "Pearl Harbor/Singapore,Darwin/Sydney,Manila/Tokyo" },
  { "mediterranean", "Gades/Rhegium,Rome/Sparta,Tingis/Pergamon",
    "Rhegium/Syracuse,Gades/Tingis,Byzantium/Pergamon,Rhodes/Pergamon",
    "Gades/Sinope,Aquileia/Alexandria" },
};

static Scenario *
load_war (const War *war)
{
  g_autoptr (GFile) file = library_bundled (war->id);
  g_autoptr (GError) error = NULL;
  Scenario *scenario = library_load (file, &error);

  g_assert_no_error (error);
  return scenario;
}

static HexId
find_town (const Scenario *scenario, const char *name)
{
  const World *world = scenario_world (scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    if (g_strcmp0 (world_unit (world, i)->name, name) == 0)
      return world_unit (world, i)->hex;
  g_error ("There is no town “%s”", name);
}

static gboolean
can_travel (const WorldTables *tables, HexId from, HexId to, gboolean by_sea)
{
  const Scenario *scenario = tables->scenario;
  g_autofree gboolean *reached = g_new0 (gboolean, tables->size);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (HexId));

  g_array_append_val (open, from);
  for (guint i = 0; i < open->len; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId hex = tables->neighbours[g_array_index (open, HexId, i)][direction];

        if (reached[hex] || !world_tables_is_inside (tables, hex))
          continue;
        reached[hex] = TRUE;
        if (by_sea ? scenario_terrain_at (scenario, hex)->look == LOOK_WATER
                   : world_tables_is_open (tables, scenario->terrain[hex], INFANTRY))
          g_array_append_val (open, hex);
      }
  return reached[to];
}

static void
assert_ways (const Lab *lab, const char *list, gboolean by_sea, gboolean expected)
{
  g_auto (GStrv) towns = g_strsplit_set (list, ",/", -1);

  for (int i = 0; towns[i] != NULL; i += 2)
    if (can_travel (lab->game->tables, find_town (lab->scenario, towns[i]),
                    find_town (lab->scenario, towns[i + 1]), by_sea) != expected)
      g_test_fail_printf ("%s to %s", towns[i], towns[i + 1]);
}

static void
test_straits_and_isthmuses (gconstpointer data)
{
  const War *war = data;
  g_autoptr (Lab) lab = lab_start (load_war (war), 1);
  g_autoptr (Problems) problems = problems_new (war->id);

  conquest_validate (lab->scenario, problems);
  g_assert_cmpuint (problems->items->len, ==, 0);
  assert_ways (lab, war->by_land, FALSE, TRUE);
  assert_ways (lab, war->not_by_land, FALSE, FALSE);
  assert_ways (lab, war->by_sea, TRUE, TRUE);
}

typedef struct
{
  int decided;         /* by a goal or by conquest */
  int counted;         /* at the last turn */
  int wins[MAX_SIDES]; /* of the decided games; allies share one */
  int turns;
  int units; /* the most that one side had, summed over the games */
} Results;

static void
play_war (const War *war, int seed, Results *results)
{
  g_autoptr (Lab) lab = lab_start (load_war (war), seed);
  const PublicState *public_state = &lab->game->public_state;
  int most = 0;

  while (public_state->side != SIDE_NONE)
    {
      war_play (lab, public_state->turn + 9, 0);
      for (SideId side = 0; side < lab->game->tables->n_sides; side++)
        most = MAX (most, conquest_side_state (lab->game, side)->n_units);
    }
  assert_sound (lab->game);

  gboolean counted = lab_count (lab, REPORT_END, CAUSE_LAST_TURN) > 0;

  results->counted += counted;
  results->decided += !counted && public_state->winner != SIDE_NONE;
  results->turns += public_state->turn;
  results->units += most;
  for (SideId side = 0; side < MAX_SIDES; side++)
    results->wins[side] += !counted && (public_state->winners & side_bit (side)) != 0;
}

static void
test_balance (gconstpointer data)
{
  const War *war = data;
  g_autoptr (Scenario) scenario = load_war (war);
  int games = g_test_thorough () ? 100 : 10;
  /* A few games show only a gross fault. */
  int most_percent = g_test_thorough () ? 70 : 90;
  int least_percent = g_test_thorough () ? 80 : 60;
  Results results = { 0 };

  for (int i = 0; i < games; i++)
    play_war (war, FIRST_SEED + i, &results);
  g_test_message ("%s: of %d games, %d decided and %d counted; on average %d turns and %d units",
                  war->id, games, results.decided, results.counted, results.turns / games,
                  results.units / games);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      g_test_message ("  %s wins %d", scenario_side (scenario, side)->name, results.wins[side]);
      g_assert_cmpint (results.wins[side], <=, most_percent * results.decided / 100);
    }
  g_assert_cmpint (results.decided, >=, least_percent * games / 100);
}

/* Rome starts with five spearmen and archers, and with free cities in reach. */
static void
test_capital_keeps_guards (gconstpointer player)
{
  g_autoptr (Lab) lab = lab_start (load_war (&wars[3]), 1);
  const SideState *romans;
  int guards = 0;

  war_match (lab, 3, (const char *[]){ player, NULL });
  romans = conquest_side_state (lab->game, 0);
  CARGO_FOREACH (unit, romans, side_state_top (romans, find_town (lab->scenario, "Rome")))
    guards += unit->type == INFANTRY;
  g_assert_cmpint (guards, ==, 3);
}

/* Only the scenario's names are translated, so a guest has to know which those are. */
static void
test_guest_tells_names_apart (void)
{
  g_autoptr (Lab) lab = lab_start (load_war (&wars[3]), 1);
  HexId rome = find_town (lab->scenario, "Rome");
  HexId capua = find_town (lab->scenario, "Capua");
  Command rename = command_make (COMMAND_NAME_UNIT,
                                 side_state_top (conquest_side_state (lab->game, 0), rome)->id);
  g_autoptr (Problems) problems = problems_new ("view");
  XmlWriter *writer = xml_writer_new ();

  command_set_text (&rename, "Moscow");
  lab_do (lab, rename);
  lab_view (lab, 0);
  view_write (lab->view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  g_autoptr (View) view = view_read (lab->scenario, NULL, xml_root (document, "view"));
  const SideState *known = conquest_view (view)->side_state;

  g_assert_cmpstr (side_state_name (known, side_state_top (known, rome)->name), ==, "Moscow");
  g_assert_cmpint (side_state_top (known, rome)->name, >=, known->tables->n_scenario_names);
  g_assert_cmpstr (side_state_name (known, side_state_top (known, capua)->name), ==, "Capua");
  g_assert_cmpint (side_state_top (known, capua)->name, <, known->tables->n_scenario_names);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (wars); i++)
    {
      g_autofree char *map = g_strconcat ("/conquest/scenarios/geography/", wars[i].id, NULL);
      g_autofree char *balance = g_strconcat ("/conquest/scenarios/balance/", wars[i].id, NULL);

      g_test_add_data_func (map, &wars[i], test_straits_and_isthmuses);
      g_test_add_data_func (balance, &wars[i], test_balance);
    }
  g_test_add_data_func ("/conquest/scenarios/guards/recruit", "recruit", test_capital_keeps_guards);
  g_test_add_data_func ("/conquest/scenarios/guards/veteran", "veteran", test_capital_keeps_guards);
  g_test_add_data_func ("/conquest/scenarios/guards/general", "general", test_capital_keeps_guards);
  g_test_add_func ("/conquest/scenarios/guest-tells-names-apart", test_guest_tells_names_apart);
  return g_test_run ();
}
