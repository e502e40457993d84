/* What keeps the attacker from a hex. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"

#define UNREACHED G_MAXINT

/* For one class of the attacker's units, the ways that cross the fewest closed hexes. */
typedef struct
{
  const guint8 *open;
  int *crossings; /* for each hex, or UNREACHED */
  HexId *previous;
} Ways;

static void
start_ways (const Survey *survey, UnitClass unit_class, const Ways *ways, GQueue *pending)
{
  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    {
      ways->crossings[hex] = UNREACHED;
      ways->previous[hex] = HEX_NONE;
    }
  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->side != survey->cards->victory.attacker || unit->unit_class != unit_class)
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

/* Open hexes go to the head of the queue, so each hex is reached by its best way first. */
static void
find_ways (const Survey *survey, UnitClass unit_class, const Ways *ways)
{
  GQueue pending = G_QUEUE_INIT;

  start_ways (survey, unit_class, ways, &pending);
  while (!g_queue_is_empty (&pending))
    {
      HexId hex = GPOINTER_TO_INT (g_queue_pop_head (&pending));

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (&survey->scenario->grid, hex, direction);

          if (next == HEX_NONE || ways->crossings[next] != UNREACHED)
            continue;
          ways->crossings[next] = ways->crossings[hex] + !ways->open[next];
          ways->previous[next] = hex;
          (ways->open[next] ? g_queue_push_head : g_queue_push_tail) (&pending,
                                                                      GINT_TO_POINTER (next));
        }
    }
}

static char *
describe_closed (const Survey *survey, UnitClass unit_class, HexId hex)
{
  const TerrainType *terrain = scenario_terrain_at (survey->scenario, hex);
  const TerrainEffects *effects = terrain_effects_at (survey->scenario, hex);
  const char *name = scenario_text (survey->scenario, terrain->name);
  HexName where = grid_name (&survey->scenario->grid, hex);

  for (int i = 0; i < (int) survey->cards->areas->len && !effects->closed_to[unit_class]; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);

      if (area->kind == AREA_CLOSED && area->side == survey->cards->victory.attacker &&
          area_contains (area, hex))
        return g_strdup_printf (_ ("The closed area “%1$s” is in the way, as in hex %2$s."),
                                area->id, where.text);
    }
  return g_strdup_printf (
      unit_class == CLASS_SOFT
          ? _ ("“%1$s”, which is closed to soft units, is in the way, as in hex %2$s.")
          : _ ("“%1$s”, which is closed to armored units, is in the way, as in hex %2$s."),
      name, where.text);
}

char *
survey_obstacle (const Survey *survey, HexId goal)
{
  g_autofree int *crossings = g_new (int, survey->n_hexes);
  g_autofree HexId *previous = g_new (HexId, survey->n_hexes);
  char *best = g_strdup (_ ("None of them has a hex to start in."));
  int fewest = UNREACHED;

  for (UnitClass unit_class = 0; unit_class < N_USUAL_CLASSES; unit_class++)
    {
      const guint8 *open = survey->open[survey->cards->victory.attacker][unit_class];
      HexId hex = goal;

      find_ways (survey, unit_class, &(Ways){ open, crossings, previous });
      if (crossings[goal] >= fewest)
        continue;
      fewest = crossings[goal];
      while (open[hex] && previous[hex] != HEX_NONE)
        hex = previous[hex];
      g_free (best);
      best = describe_closed (survey, unit_class, hex);
    }
  return best;
}
