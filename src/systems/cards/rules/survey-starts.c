#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/board.h"
#include "systems/cards/rules/survey.h"
#include "systems/cards/scenario/titles.h"

/* The units that a scenario fixes in one hex. */
typedef struct
{
  SideId side;
  int n;
  gboolean free; /* one of them is */
} Garrison;

static void
check_fixed (const Survey *survey, UnitId id, Garrison *garrisons)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  const char *name = survey_unit_name (survey, id);

  if (unit->hex < 0 || unit->hex >= survey->n_hexes)
    {
      survey_report (survey, SEVERITY_ERROR, unit->line, HEX_NONE, id,
                     _ ("%s has no hex to start in."), name);
      return;
    }

  HexName hex = grid_name (&survey->scenario->grid, unit->hex);
  Garrison *garrison = &garrisons[unit->hex];
  if (!survey->open[unit->side][unit->unit_class][unit->hex])
    survey_report (survey, SEVERITY_ERROR, unit->line, unit->hex, id,
                   _ ("%s starts in hex %s, which is closed to it."), name, hex.text);
  if (garrison->n > 0 && garrison->side != unit->side)
    {
      survey_report (survey, SEVERITY_ERROR, unit->line, unit->hex, id,
                     _ ("%s starts in hex %s together with an enemy."), name, hex.text);
      return;
    }
  *garrison = (Garrison){ unit->side, garrison->n + 1, garrison->free || unit->free };
}

/* Once all are counted, since a free unit may be listed last. The last unit takes the blame. */
static void
check_stacking (const Survey *survey, const Garrison *garrisons)
{
  g_autofree guint8 *reported = g_new0 (guint8, survey->n_hexes);

  for (UnitId id = survey->n_ground - 1; id >= 0; id--)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);
      HexId hex = unit->hex;

      if (unit->start != START_AT_HEX || hex < 0 || hex >= survey->n_hexes || reported[hex] ||
          garrisons[hex].n <= stacking_limit (survey->cards, garrisons[hex].free))
        continue;
      reported[hex] = TRUE;
      survey_report (survey, SEVERITY_ERROR, unit->line, hex, id,
                     _ ("Hex %s starts with more units than the stacking limit of %d."),
                     grid_name (&survey->scenario->grid, hex).text, survey->cards->stacking);
    }
}

static gboolean
has_open_start (const Survey *survey, UnitId id)
{
  g_autoptr (GArray) starts = survey_open_starts (survey, id);

  return starts->len > 0;
}

/* Fills @room with how many more friends fill each hex against @id, and returns the sum. */
static int
measure_room (const Survey *survey, UnitId id, const Garrison *garrisons, guint8 *room)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  const GArray *hexes = survey_start_hexes (survey, id);
  int total = 0;

  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);
      const Garrison *garrison = &garrisons[hex];

      if (survey->open[unit->side][unit->unit_class][hex] &&
          (garrison->n == 0 || garrison->side == unit->side))
        room[hex] = (guint8) MAX (0, stacking_limit (survey->cards, garrison->free || unit->free) -
                                         garrison->n);
      total += room[hex];
    }
  return total;
}

/* How much of @room lies where @id may set up, and one hex of it. */
static int
shared_room (const Survey *survey, UnitId id, const guint8 *room, HexId *example)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  const GArray *hexes = survey_start_hexes (survey, id);
  int total = 0;

  for (guint i = 0; unit->start == START_SET_UP && hexes != NULL && i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);

      if (room[hex] > 0 && survey->open[unit->side][unit->unit_class][hex])
        {
          total += room[hex];
          *example = hex;
        }
    }
  return total;
}

static gboolean
start_alike (const CardUnit *a, const CardUnit *b)
{
  return a->start == b->start && a->area == b->area && a->side == b->side &&
         a->unit_class == b->unit_class;
}

/* The most of @room that units placed before @id could take. A friend takes one place, and an enemy
 * a whole hex; units that start alike cannot take more than they share with it. */
static int
worst_crowding (const Survey *survey, UnitId id, const guint8 *room)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  int taken[CARD_MAX_UNITS] = { 0 };
  gboolean exempt = !unit->free;
  int total = 0;

  for (UnitId other = 0; other < survey->n_ground; other++)
    {
      const CardUnit *rival = card_scenario_unit (survey->cards, other);
      gboolean friendly = rival->side == unit->side;
      HexId example = HEX_NONE;
      UnitId group = 0;

      if (other == id || (!friendly && rival->side == survey->cards->victory.attacker))
        continue;
      while (!start_alike (card_scenario_unit (survey->cards, group), rival))
        group++;

      int left = shared_room (survey, other, room, &example) - taken[group];
      int takes = MIN (left, friendly ? 1 : stacking_limit (survey->cards, unit->free));
      if (takes > 0 && friendly && rival->free && exempt)
        exempt = FALSE;
      else
        {
          taken[group] += takes;
          total += takes;
        }
    }
  return total;
}

/* Under fog, being kept out of a hex would tell the second side where the first has set up. */
static gboolean
check_apart (const Survey *survey, UnitId id, const guint8 *room)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  HexId hex = HEX_NONE;

  for (UnitId other = 0; other < survey->n_ground; other++)
    if (card_scenario_unit (survey->cards, other)->side != unit->side &&
        shared_room (survey, other, room, &hex) > 0)
      {
        survey_report (
            survey, SEVERITY_ERROR, unit->line, hex, id,
            _ ("With fog of war the two sides need separate set-up areas, but both may set up in hex %s."),
            grid_name (&survey->scenario->grid, hex).text);
        return FALSE;
      }
  return TRUE;
}

static gboolean
check_set_up (const Survey *survey, UnitId id, const Garrison *garrisons)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);
  g_autofree guint8 *room = g_new0 (guint8, survey->n_hexes);
  int total = measure_room (survey, id, garrisons, room);

  if (survey->scenario->variants[VARIANT_FOG] && unit->side == survey->cards->victory.attacker &&
      !check_apart (survey, id, room))
    return FALSE;
  if (total > survey->n_ground * stacking_limit (survey->cards, TRUE) ||
      total > worst_crowding (survey, id, room))
    return TRUE;

  survey_report (
      survey, SEVERITY_ERROR, unit->line, g_array_index (survey_start_hexes (survey, id), HexId, 0),
      id, _ ("The set-up area “%s” is too small: other units could leave no room in it for %s."),
      area_title (survey->scenario, card_scenario_area (survey->cards, unit->area)),
      survey_unit_name (survey, id));
  return FALSE;
}

/* Whether an earlier unit stands for this one, as it has the same hexes and the same rivals. */
static gboolean
repeats_earlier (const Survey *survey, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (survey->cards, id);

  for (UnitId other = 0; other < id; other++)
    if (start_alike (card_scenario_unit (survey->cards, other), unit) &&
        card_scenario_unit (survey->cards, other)->free == unit->free)
      return TRUE;
  return FALSE;
}

void
survey_starts (const Survey *survey)
{
  g_autofree Garrison *garrisons = g_new0 (Garrison, survey->n_hexes);
  gboolean blamed[CARD_MAX_AREAS] = { FALSE };

  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (survey->cards, id)->start == START_AT_HEX)
      check_fixed (survey, id, garrisons);
  check_stacking (survey, garrisons);

  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->start != START_AT_HEX && survey_start_hexes (survey, id) == NULL)
        survey_report (survey, SEVERITY_ERROR, unit->line, HEX_NONE, id,
                       _ ("%s needs a set-up or entry area."), survey_unit_name (survey, id));
      else if (unit->start == START_ENTERS && !has_open_start (survey, id))
        survey_report (survey, SEVERITY_ERROR, unit->line, HEX_NONE, id,
                       _ ("%s has no entry hex that is open to it."),
                       survey_unit_name (survey, id));
      else if (unit->start == START_SET_UP && !has_open_start (survey, id))
        survey_report (survey, SEVERITY_ERROR, unit->line, HEX_NONE, id,
                       _ ("%s has no set-up hex that is open to it."),
                       survey_unit_name (survey, id));
      else if (unit->start == START_SET_UP && !blamed[unit->area % CARD_MAX_AREAS] &&
               !repeats_earlier (survey, id))
        blamed[unit->area % CARD_MAX_AREAS] = !check_set_up (survey, id, garrisons);
    }
}
