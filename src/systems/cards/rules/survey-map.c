/* Where each side's units can go. A bridge into closed terrain makes some steps one-way. */
#include "systems/cards/rules/board.h"
#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/card-map.h"

typedef enum
{
  WALK_FROM,
  WALK_TO,
} Walk;

gboolean
survey_can_step (const Survey *survey,
                 SideId side,
                 UnitClass unit_class,
                 HexId hex,
                 Direction direction)
{
  HexId next = grid_neighbour (&survey->scenario->grid, hex, direction);

  return next != HEX_NONE && !survey->closed[side][next] &&
         ((survey->bridges[hex] >> direction & 1) != 0 ||
          !scenario_step_is_barred (survey->scenario, unit_class, hex, direction));
}

/* Adds to @marked all that can be walked to from it, or all from which it can be walked to. */
static void
flood (const Survey *survey, SideId side, UnitClass unit_class, Walk walk, guint8 *marked)
{
  g_autofree HexId *queue = g_new (HexId, survey->n_hexes);
  int n = 0;

  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    if (marked[hex])
      queue[n++] = hex;
  for (int i = 0; i < n; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (&survey->scenario->grid, queue[i], direction);

        if (next == HEX_NONE || marked[next])
          continue;
        marked[next] =
            walk == WALK_FROM
                ? survey_can_step (survey, side, unit_class, queue[i], direction)
                : survey_can_step (survey, side, unit_class, next, direction_opposite (direction));
        if (marked[next])
          queue[n++] = next;
      }
}

static guint8 *
mark_areas (const Survey *survey, SideId side, AreaKind kind)
{
  guint8 *marked = g_new0 (guint8, survey->n_hexes);

  for (int i = 0; i < (int) survey->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);

      for (guint j = 0; area->kind == kind && area->side == side && j < area->hexes->len; j++)
        marked[g_array_index (area->hexes, HexId, j)] = TRUE;
    }
  return marked;
}

guint8 *
survey_ways_to (const Survey *survey, SideId side, UnitClass unit_class, AreaKind kind)
{
  guint8 *marked = mark_areas (survey, side, kind);

  flood (survey, side, unit_class, WALK_TO, marked);
  return marked;
}

static void
mark_reach (const Survey *survey, SideId side, UnitClass unit_class, guint8 *reached)
{
  g_autofree guint8 *walked = g_new0 (guint8, survey->n_hexes);

  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->side != side || unit->unit_class != unit_class)
        continue;

      g_autoptr (GArray) starts = survey_open_starts (survey, id);
      for (guint i = 0; i < starts->len; i++)
        (unit->move > 0 ? walked : reached)[g_array_index (starts, HexId, i)] = TRUE;
    }
  flood (survey, side, unit_class, WALK_FROM, walked);
  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    reached[hex] |= walked[hex];
}

void
survey_map (Survey *survey)
{
  survey->bridges = scenario_bridge_links (survey->scenario);
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      survey->closed[side] = mark_areas (survey, side, AREA_CLOSED);
      survey->reached[side] = g_new0 (guint8, survey->n_hexes);
      for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
        {
          survey->open[side][unit_class] = board_open_hexes (survey->scenario, side, unit_class);
          mark_reach (survey, side, unit_class, survey->reached[side]);
        }
    }
}

void
survey_map_clear (Survey *survey)
{
  g_free (survey->bridges);
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_free (survey->closed[side]);
      g_free (survey->reached[side]);
      for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
        g_free (survey->open[side][unit_class]);
    }
}
