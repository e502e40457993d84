/* What keeps a side from a hex. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/titles.h"

#define UNREACHED G_MAXINT

/* For one class of a side's units, the ways that take the fewest closed steps. */
typedef struct
{
  SideId side;
  UnitClass unit_class;
  int *crossings; /* for each hex, or UNREACHED */
  HexId *previous;
} Ways;

static void
start_ways (const Survey *survey, const Ways *ways, GQueue *pending)
{
  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    {
      ways->crossings[hex] = UNREACHED;
      ways->previous[hex] = HEX_NONE;
    }
  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->side != ways->side || unit->unit_class != ways->unit_class || unit->move == 0)
        continue;

      g_autoptr (GArray) starts = survey_open_starts (survey, id);
      for (guint i = 0; i < starts->len; i++)
        {
          HexId hex = g_array_index (starts, HexId, i);

          if (ways->crossings[hex] != 0)
            g_queue_push_tail (pending, GINT_TO_POINTER (hex));
          ways->crossings[hex] = 0;
        }
    }
}

/* Open steps go to the head of the queue, so each hex is left by its best way first. */
static void
find_ways (const Survey *survey, const Ways *ways)
{
  GQueue pending = G_QUEUE_INIT;

  start_ways (survey, ways, &pending);
  while (!g_queue_is_empty (&pending))
    {
      HexId hex = GPOINTER_TO_INT (g_queue_pop_head (&pending));

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (&survey->scenario->grid, hex, direction);
          gboolean open = survey_can_step (survey, ways->side, ways->unit_class, hex, direction);

          if (next == HEX_NONE || ways->crossings[next] <= ways->crossings[hex] + !open)
            continue;
          ways->crossings[next] = ways->crossings[hex] + !open;
          ways->previous[next] = hex;
          (open ? g_queue_push_head : g_queue_push_tail) (&pending, GINT_TO_POINTER (next));
        }
    }
}

static char *
describe_terrain (const Survey *survey, UnitClass unit_class, HexId hex)
{
  const Scenario *scenario = survey->scenario;
  const char *name = scenario_text (scenario, scenario_terrain_at (scenario, hex)->name);
  HexName where = grid_name (&scenario->grid, hex);

  if (survey->cards->classes->len > 0)
    return g_strdup_printf (
        _ ("“%1$s”, which is closed to the class “%2$s”, is in the way, as in hex %3$s."), name,
        scenario_class_name (scenario, unit_class), where.text);
  return g_strdup_printf (
      unit_class == CLASS_SOFT
          ? _ ("“%1$s”, which is closed to soft units, is in the way, as in hex %2$s.")
          : _ ("“%1$s”, which is closed to armored units, is in the way, as in hex %2$s."),
      name, where.text);
}

static char *
describe_step (const Survey *survey, const Ways *ways, HexId from, HexId to)
{
  const Scenario *scenario = survey->scenario;
  Direction direction = grid_direction (&scenario->grid, from, to);

  if (terrain_effects_at (scenario, to)->closed_to[ways->unit_class] &&
      (survey->bridges[from] >> direction & 1) == 0)
    return describe_terrain (survey, ways->unit_class, to);
  for (int i = 0; i < (int) survey->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);

      if (area->kind == AREA_CLOSED && area->side == ways->side && area_contains (area, to))
        return g_strdup_printf (_ ("The closed area “%1$s” is in the way, as in hex %2$s."),
                                area_title (scenario, area), grid_name (&scenario->grid, to).text);
    }
  return g_strdup_printf (
      _ ("“%1$s” is in the way with no bridge, as between %2$s and %3$s."),
      scenario_text (scenario, scenario_edge_type_at (scenario, from, direction)->name),
      grid_name (&scenario->grid, from).text, grid_name (&scenario->grid, to).text);
}

static char *
describe_no_way (const Survey *survey, SideId side)
{
  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    if (survey->reached[side][hex])
      return g_strdup (_ ("None of them can move."));
  return g_strdup (_ ("None of them has a hex to start in."));
}

char *
survey_obstacle (const Survey *survey, SideId side, HexId goal)
{
  g_autofree int *crossings = g_new (int, survey->n_hexes);
  g_autofree HexId *previous = g_new (HexId, survey->n_hexes);
  char *best = describe_no_way (survey, side);
  int fewest = UNREACHED;

  for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
    {
      const Ways ways = { side, unit_class, crossings, previous };
      HexId hex = goal;

      find_ways (survey, &ways);
      if (crossings[goal] >= fewest)
        continue;
      fewest = crossings[goal];
      while (crossings[previous[hex]] == fewest)
        hex = previous[hex];
      g_free (best);
      best = describe_step (survey, &ways, previous[hex], hex);
    }
  return best;
}
