#include "rules/mixed-battle.h"

#include "base/rng.h"
#include "core/scenario/scenario-xml.h"
#include "rules/table-extras.h"

#define UNITS_A_SIDE 7
#define N_EVENTS 10

static gboolean
one_in (Rng *rng, int n)
{
  return rng_below (rng, n) == 0;
}

static HexId
any_hex (const Table *t, Rng *rng)
{
  return rng_below (rng, grid_size (&t->scenario->grid));
}

static void
mix_classes (Table *t, Rng *rng)
{
  for (int i = rng_below (rng, CARD_MAX_CLASSES + 1); i > 0; i--)
    g_array_append_vals (cards_of (t)->classes,
                         &(NamedClass){ 0, g_strdup_printf ("class-%d", i), g_strdup ("Class") },
                         1);
  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards_of (t)); unit_class++)
    {
      terrain_of (t, 'w')->extra_cost[unit_class] = rng_below (rng, 3);
      terrain_of (t, 'm')->closed_to[unit_class] = !one_in (rng, 3);
    }
}

/* The outer columns stay open, for the units to start in. */
static void
mix_ground (Table *t, Rng *rng)
{
  Scenario *scenario = t->scenario;

  add_edges (t, "river", "1503/1603 1303/1403");
  add_edges (t, "wall", "1401/1501")->cover = 1;
  g_array_index (cards_of (t)->edge_types, EdgeType, 1).cost = 1;
  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards_of (t)); unit_class++)
    g_array_index (cards_of (t)->edge_types, EdgeType, 0).closed_to[unit_class] = !one_in (rng, 4);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      int x = grid_cell (&scenario->grid, hex).x;
      Direction direction = rng_below (rng, N_DIRECTIONS);

      if (one_in (rng, 3))
        scenario->terrain[hex] = (guint8) rng_below (rng, x > 2 && x < 6 ? 5 : 4);
      scenario_set_level (scenario, hex, one_in (rng, 3) ? rng_below (rng, 3) : 0);
      if (one_in (rng, 2) && grid_neighbour (&scenario->grid, hex, direction) != HEX_NONE)
        scenario_set_edge (scenario, hex, direction, rng_below (rng, 2));
    }
  highway (t)->bridges = TRUE;
  set_area (t, "us-line", "1101 1102 1103 1104 1105 1201 1202 1203");
  add_area (t, "gate", AREA_TRIGGER, GERMAN, "1402 1403 1503 1504 1603");
  add_area (t, "east-depot", AREA_SUPPLY, GERMAN, "1902 1903");
  add_area (t, "west-depot", AREA_SUPPLY, US, "1103 1104");
}

static void
mix_unit (Table *t, SideId side, int number, Rng *rng)
{
  static const char *const fixed[CARD_SIDES] = { "1703", "1303" };
  g_autofree char *id = g_strdup_printf ("u%d", side * UNITS_A_SIDE + number);
  CardUnit *unit = add_unit (t, side, id,
                             number == 0  ? fixed[side]
                             : number < 4 ? "set-up"
                                          : "wing");

  unit->unit_class = rng_below (rng, card_scenario_n_classes (cards_of (t)));
  unit->n_steps = 1 + rng_below (rng, CARD_MAX_STEPS);
  for (int step = 0; step < unit->n_steps; step++)
    for (UnitClass target = 0; target < CARD_MAX_CLASSES; target++)
      unit->steps[step].against[target] = 3 + rng_below (rng, 6);
  unit->free = one_in (rng, 4);
  unit->move = rng_below (rng, 5);
  unit->range = rng_below (rng, 5);
  unit->indirect = one_in (rng, 5);
  unit->formation = one_in (rng, 3) ? FORMATION_NONE : side;
  unit->worth = one_in (rng, 4) ? 2 : 0;
  unit->holds = one_in (rng, 6) ? 2 : 0;
  unit->spots = rng_below (rng, 2);
  unit->waits = number == UNITS_A_SIDE - 1;
  if (number == 0)
    add_formation (t, id, 1 + rng_below (rng, 3));
}

static void
mix_victory (Table *t, Rng *rng)
{
  Victory *victory = &cards_of (t)->victory;

  add_objective (t, "1503", 2, US);
  add_objective (t, "1702", 1, GERMAN);
  for (guint i = 0; i < cards_of (t)->objectives->len; i++)
    {
      Objective *objective = &g_array_index (cards_of (t)->objectives, Objective, i);

      objective->per_turn = rng_below (rng, 2);
      objective->scores_for = i == 0 ? FOR_ATTACKER : (ScoresFor) rng_below (rng, 3);
      objective->supplied = one_in (rng, 2);
    }
  victory->target = rng_below (rng, 3) - 1;
  victory->decisive = rng_below (rng, 4);
  victory->exit_points = victory->kill_points = 1;
}

static void
write_trigger (GString *xml, Rng *rng)
{
  const char *side = one_in (rng, 2) ? "german" : "us";

  switch (rng_below (rng, N_TRIGGERS))
    {
    case WHEN_TURN:
      g_string_append_printf (xml, "when='turn' from='%d'", 1 + rng_below (rng, 3));
      break;
    case WHEN_TAKES:
      g_string_append_printf (xml, "when='takes' side='%s' hex='1503'", side);
      break;
    case WHEN_ENTERS:
      g_string_append_printf (xml, "when='enters' side='%s' area='gate'", side);
      break;
    case WHEN_DESTROYED:
      g_string_append_printf (xml, "when='destroyed' unit='u%d'",
                              rng_below (rng, 2 * UNITS_A_SIDE));
      break;
    default:
      g_string_append_printf (xml, "when='losses' side='%s' steps='%d'", side,
                              1 + rng_below (rng, 4));
      break;
    }
}

static void
write_effect (GString *xml, const Table *t, Rng *rng)
{
  const char *side = one_in (rng, 2) ? "german" : "us";
  int column = 12 + rng_below (rng, 6);

  switch (rng_below (rng, N_SCRIPT_EFFECTS))
    {
    case SCRIPT_MESSAGE:
      g_string_append_printf (xml, "<message side='%s' hex='%s'>Ça &amp; &lt;là></message>", side,
                              grid_name (&t->scenario->grid, any_hex (t, rng)).text);
      break;
    case SCRIPT_RELEASE:
      g_string_append (xml, "<release units='u6 u13 guns'/>");
      break;
    case SCRIPT_WITHDRAW:
      g_string_append_printf (xml, "<withdraw units='u%d %s'/>", rng_below (rng, 2 * UNITS_A_SIDE),
                              one_in (rng, 3) ? "air" : "");
      break;
    case SCRIPT_CUT:
      g_string_append_printf (xml, "<cut road='highway' between='%d03/%d03'/>", column, column + 1);
      break;
    case SCRIPT_WEATHER:
      g_string_append_printf (xml, "<weather name='Rain' turns='%d' range='%d' air='no'/>",
                              1 + rng_below (rng, 2), 1 + rng_below (rng, 2));
      break;
    case SCRIPT_END:
      if (one_in (rng, 6))
        g_string_append_printf (xml, "<end winner='%s'/>", side);
      G_GNUC_FALLTHROUGH;
    default:
      g_string_append_printf (xml, "<award side='%s' points='1'/>", side);
      break;
    }
}

static void
mix_events (Table *t, Rng *rng)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  for (int i = 0; i < N_EVENTS; i++)
    {
      g_string_append_printf (xml, "<event id='e%d' chance='%d' secret='%s' ", i,
                              one_in (rng, 2) ? 100 : 50, one_in (rng, 3) ? "yes" : "no");
      write_trigger (xml, rng);
      g_string_append_c (xml, '>');
      for (int count = 1 + rng_below (rng, 2); count > 0; count--)
        write_effect (xml, t, rng);
      g_string_append (xml, "</event>");
    }
  add_events (t, xml->str);
}

static void
mix_numbers (Table *t, Rng *rng)
{
  int *variants = t->scenario->variants;

  cards_of (t)->climb = rng_below (rng, 2);
  cards_of (t)->uphill_cover = rng_below (rng, 2);
  cards_of (t)->side_points[rng_below (rng, CARD_SIDES)] =
      1 + rng_below (rng, CARD_MAX_SIDE_POINTS);
  variants[VARIANT_FOG] = one_in (rng, 2);
  variants[VARIANT_ZONES] = one_in (rng, 2);
  variants[VARIANT_LOS] = rng_below (rng, N_SIGHT_MODES);
  variants[VARIANT_ROAD_LIMIT] = 1 + rng_below (rng, 5);
  variants[VARIANT_STACK_ENTRY] = rng_below (rng, 3);
  variants[VARIANT_VACANT_COVER] = one_in (rng, 2);
}

static GBytes *
mix (Rng *rng)
{
  g_autoptr (Table) t = table_new ();

  mix_classes (t, rng);
  mix_ground (t, rng);
  for (int i = 0; i < CARD_SIDES * UNITS_A_SIDE; i++)
    mix_unit (t, i / UNITS_A_SIDE, i % UNITS_A_SIDE, rng);
  add_support (t, UNIT_ARTILLERY, "guns")->waits = TRUE;
  add_support (t, UNIT_AIR, "air");
  mix_victory (t, rng);
  mix_events (t, rng);
  mix_numbers (t, rng);
  return scenario_format (t->scenario);
}

/* Some come out with a river that nobody can cross, or a target that cannot be missed. */
Scenario *
mixed_battle_new (guint64 seed)
{
  for (Rng rng = { seed };;)
    {
      g_autoptr (GBytes) bytes = mix (&rng);
      g_autoptr (Problems) problems = problems_new ("mixed");
      g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

      g_assert_nonnull (scenario);
      rules_validate (scenario, problems);
      if (problems_check (problems, NULL))
        return g_steal_pointer (&scenario);
    }
}
