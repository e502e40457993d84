/* What can be played, but was probably not meant. All of these are warnings. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/titles.h"

static gboolean
is_exit (const Survey *survey, SideId side, HexId hex)
{
  for (int i = 0; i < (int) survey->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);

      if (area->kind == AREA_EXIT && area->side == side && area_contains (area, hex))
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_leave (const Survey *survey, const CardUnit *unit, HexId hex)
{
  if (unit->move == 0)
    return FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (survey_can_step (survey, unit->side, unit->unit_class, hex, direction))
      return TRUE;
  return is_exit (survey, unit->side, hex);
}

static gboolean
is_in_range (const Survey *survey, const CardUnit *unit, HexId hex, HexId other)
{
  const Scenario *scenario = survey->scenario;

  if (unit->range != 1)
    return grid_distance (&scenario->grid, hex, other) <=
           (unit->range != RANGE_USUAL ? unit->range : survey->cards->range) +
               terrain_effects_at (scenario, hex)->range_bonus;

  Direction direction = grid_direction (&scenario->grid, hex, other);
  if (direction == DIRECTION_NONE)
    return FALSE;

  const EdgeType *edge = scenario_edge_type_at (scenario, hex, direction);
  return edge == NULL || !edge->closed_to[unit->unit_class] ||
         (survey->bridges[hex] >> direction & 1) != 0;
}

/* Whether an enemy that it could hit could ever stand within its range of @hex. */
static gboolean
can_fire_from (const Survey *survey, const CardUnit *unit, HexId hex)
{
  for (HexId other = 0; other < survey->n_hexes; other++)
    for (UnitClass target = 0; target < survey->n_classes; target++)
      if (other != hex && unit->steps[0].against[target] > 0 &&
          (survey->open[1 - unit->side][target][other] || survey->bridges[other] != 0) &&
          is_in_range (survey, unit, hex, other))
        return TRUE;
  return FALSE;
}

/* A unit with nowhere to start has been reported, and is given the benefit of the doubt. Artillery
 * needs a ground unit with the target in range, so it adds nothing to those. */
static gboolean
can_act (const Survey *survey, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);

  if (unit->kind != UNIT_GROUND || unit->start == START_ENTERS)
    return unit->kind != UNIT_ARTILLERY && unit->first_turn <= survey->cards->turns;

  g_autoptr (GArray) starts = survey_open_starts (survey, id);

  for (guint i = 0; i < starts->len; i++)
    if (can_leave (survey, unit, g_array_index (starts, HexId, i)) ||
        can_fire_from (survey, unit, g_array_index (starts, HexId, i)))
      return TRUE;
  return starts->len == 0;
}

static void
check_idle_side (const Survey *survey, SideId side)
{
  gboolean has_ground = FALSE;

  for (UnitId id = 0; id < (int) survey->cards->units->len; id++)
    {
      if (card_scenario_unit (survey->cards, id)->side != side)
        continue;
      if (can_act (survey, id))
        return;
      has_ground |= id < survey->n_ground;
    }
  if (has_ground)
    survey_report (
        survey, SEVERITY_WARNING, scenario_side (survey->scenario, side)->line, HEX_NONE, UNIT_NONE,
        _ ("The %s side has nothing that can move or fire: each unit arrives too late, or is shut in with no target in range."),
        scenario_side_name (survey->scenario, side));
}

static gboolean
is_closed_to_all (const Survey *survey, const gboolean *closed_to)
{
  for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
    if (!closed_to[unit_class])
      return FALSE;
  return TRUE;
}

/* One warning for each crossing, however long it is and however many roads share it. */
static void
check_road_terrain (const Survey *survey, const Road *road, guint8 *reported)
{
  gboolean crossing = FALSE;

  for (guint i = 0; i < road->hexes->len; i++)
    {
      HexId hex = g_array_index (road->hexes, HexId, i);
      const TerrainType *terrain = scenario_terrain_at (survey->scenario, hex);
      gboolean closed =
          survey->bridges[hex] == 0 &&
          is_closed_to_all (survey, terrain_effects_at (survey->scenario, hex)->closed_to);

      if (closed && !crossing && !reported[hex])
        survey_report (
            survey, SEVERITY_WARNING, road->line, hex, UNIT_NONE,
            card_scenario_needs_format (survey->scenario) == 1
                ? _ ("The road in hex %1$s runs over “%2$s”, which no unit can enter. A bridge needs a terrain type that is open.")
                : _ ("The road in hex %1$s runs over “%2$s”, which no unit can enter, and it has no bridges."),
            grid_name (&survey->scenario->grid, hex).text,
            scenario_text (survey->scenario, terrain->name));
      reported[hex] = crossing = closed;
    }
}

/* @reported has a bit for each hexside of each hex. */
static void
check_road_hexsides (const Survey *survey, const Road *road, guint8 *reported)
{
  const Grid *grid = &survey->scenario->grid;

  for (guint i = 1; i < road->hexes->len; i++)
    {
      HexId from = g_array_index (road->hexes, HexId, i - 1);
      HexId to = g_array_index (road->hexes, HexId, i);
      Direction direction = grid_direction (grid, from, to);
      const EdgeType *edge = scenario_edge_type_at (survey->scenario, from, direction);

      if (edge == NULL || !is_closed_to_all (survey, edge->closed_to) ||
          ((survey->bridges[from] | reported[from]) >> direction & 1) != 0)
        continue;
      reported[from] |= 1U << direction;
      reported[to] |= 1U << direction_opposite (direction);
      survey_report (
          survey, SEVERITY_WARNING, road->line, from, UNIT_NONE,
          _ ("The road from %1$s to %2$s runs over “%3$s”, which no unit can cross, and it has no bridges."),
          grid_name (grid, from).text, grid_name (grid, to).text,
          scenario_text (survey->scenario, edge->name));
    }
}

static gboolean
area_is_used (const Survey *survey, int index)
{
  const CardScenario *cards = survey->cards;
  const Area *area = card_scenario_area (cards, index);

  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (cards, id)->start != START_AT_HEX &&
        card_scenario_unit (cards, id)->area == index)
      return TRUE;
  for (int i = 0; i < (int) cards->events->len; i++)
    if (card_scenario_event (cards, i)->when == WHEN_ENTERS &&
        g_str_equal (card_scenario_event (cards, i)->subject, area->id))
      return TRUE;
  for (guint i = 0; area->kind == AREA_SUPPLY && i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);

      if (objective->supplied && objective_scores_for (objective, &cards->victory, area->side))
        return TRUE;
    }
  return area->kind == AREA_EXIT || area->kind == AREA_CLOSED;
}

static void
check_area_is_used (const Survey *survey, int index)
{
  const Area *area = card_scenario_area (survey->cards, index);

  if (area_is_used (survey, index))
    return;
  survey_report (survey, SEVERITY_WARNING, area->line,
                 area->hexes->len > 0 ? g_array_index (area->hexes, HexId, 0) : HEX_NONE, UNIT_NONE,
                 area->kind == AREA_ENTRY    ? _ ("No unit enters through the area “%s”.")
                 : area->kind == AREA_SET_UP ? _ ("No unit sets up in the area “%s”.")
                 : area->kind == AREA_SUPPLY ? _ ("No objective needs supply from the area “%s”.")
                                             : _ ("No event uses the area “%s”."),
                 area_title (survey->scenario, area));
}

static void
check_formation_is_used (const Survey *survey, int index)
{
  const Formation *formation = card_scenario_formation (survey->cards, index);

  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (survey->cards, id)->formation == index)
      return;
  survey_report (survey, SEVERITY_WARNING, formation->line, HEX_NONE, UNIT_NONE,
                 _ ("The formation “%s” has no units."),
                 scenario_text (survey->scenario, formation->name));
}

void
survey_design (const Survey *survey)
{
  g_autofree guint8 *hexes = g_new0 (guint8, survey->n_hexes);
  g_autofree guint8 *hexsides = g_new0 (guint8, survey->n_hexes);

  for (SideId side = 0; side < CARD_SIDES; side++)
    check_idle_side (survey, side);
  for (int road = 0; road < (int) survey->scenario->roads->len; road++)
    {
      check_road_terrain (survey, scenario_road (survey->scenario, road), hexes);
      check_road_hexsides (survey, scenario_road (survey->scenario, road), hexsides);
    }
  for (int area = 0; area < (int) survey->cards->areas->len; area++)
    check_area_is_used (survey, area);
  for (int formation = 0; formation < (int) survey->cards->formations->len; formation++)
    check_formation_is_used (survey, formation);
}
