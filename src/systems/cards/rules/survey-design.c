/* What can be played, but was probably not meant. All of these are warnings. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"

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
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (&survey->scenario->grid, hex, direction);

      if (next != HEX_NONE && survey->open[unit->side][unit->unit_class][next])
        return TRUE;
    }
  return is_exit (survey, unit->side, hex);
}

/* Whether an enemy that it could hit could ever stand within its range of @hex. */
static gboolean
can_fire_from (const Survey *survey, const CardUnit *unit, HexId hex)
{
  int range = survey->cards->range + terrain_effects_at (survey->scenario, hex)->range_bonus;

  for (HexId other = 0; other < survey->n_hexes; other++)
    for (UnitClass target = 0; target < N_USUAL_CLASSES; target++)
      if (other != hex && unit->steps[0].against[target] > 0 &&
          survey->open[1 - unit->side][target][other] &&
          grid_distance (&survey->scenario->grid, hex, other) <= range)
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

static void
check_head_start (const Survey *survey)
{
  const Victory *victory = &survey->cards->victory;
  int points = 0;

  for (guint i = 0; i < survey->cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (survey->cards->objectives, Objective, i);

      points += objective->owner == victory->attacker ? objective->points : 0;
    }
  if (victory->target >= 1 && points >= victory->target)
    survey_report (
        survey, SEVERITY_WARNING, victory->line, HEX_NONE, UNIT_NONE,
        g_dngettext (GETTEXT_PACKAGE,
                     "The attacker needs %d point and starts with %d, so it wins if nobody moves.",
                     "The attacker needs %d points and starts with %d, so it wins if nobody moves.",
                     victory->target),
        victory->target, points);
}

/* One warning for each crossing, however long it is and however many roads share it. */
static void
check_road (const Survey *survey, const Road *road, guint8 *reported)
{
  gboolean crossing = FALSE;

  for (guint i = 0; i < road->hexes->len; i++)
    {
      HexId hex = g_array_index (road->hexes, HexId, i);
      const TerrainType *terrain = scenario_terrain_at (survey->scenario, hex);
      const TerrainEffects *effects = terrain_effects_at (survey->scenario, hex);
      gboolean closed = effects->closed_to[CLASS_SOFT] && effects->closed_to[CLASS_ARMORED];

      if (closed && !crossing && !reported[hex])
        survey_report (
            survey, SEVERITY_WARNING, road->line, hex, UNIT_NONE,
            _ ("The road in hex %1$s runs over “%2$s”, which no unit can enter. A bridge needs a terrain type that is open."),
            grid_name (&survey->scenario->grid, hex).text,
            scenario_text (survey->scenario, terrain->name));
      reported[hex] = crossing = closed;
    }
}

static void
check_area_is_used (const Survey *survey, int index)
{
  const Area *area = card_scenario_area (survey->cards, index);

  if (area->kind != AREA_ENTRY && area->kind != AREA_SET_UP)
    return;
  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (survey->cards, id)->start != START_AT_HEX &&
        card_scenario_unit (survey->cards, id)->area == index)
      return;
  survey_report (survey, SEVERITY_WARNING, area->line,
                 area->hexes->len > 0 ? g_array_index (area->hexes, HexId, 0) : HEX_NONE, UNIT_NONE,
                 area->kind == AREA_ENTRY ? _ ("No unit enters through the area “%s”.")
                                          : _ ("No unit sets up in the area “%s”."),
                 area->id);
}

void
survey_design (const Survey *survey)
{
  const GArray *roads = survey->scenario->roads;
  g_autofree guint8 *reported = g_new0 (guint8, survey->n_hexes);

  check_head_start (survey);
  for (SideId side = 0; side < CARD_SIDES; side++)
    check_idle_side (survey, side);
  for (guint i = 0; i < roads->len; i++)
    check_road (survey, &g_array_index (roads, Road, i), reported);
  for (int area = 0; area < (int) survey->cards->areas->len; area++)
    check_area_is_used (survey, area);
}
