#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/survey.h"

/* The map cut into the regions within which one class of the attacker's units can walk. */
typedef struct
{
  int *region; /* for each hex: the hex that stands for its region, or HEX_NONE if it is closed */
  guint8 *reached; /* by region: some unit can start there */
  guint8 *exits;   /* by region: it has an exit */
} Regions;

static void
flood (const Survey *survey, const guint8 *open, HexId first, int *region, HexId *queue)
{
  int n = 0;

  region[first] = first;
  queue[n++] = first;
  for (int i = 0; i < n; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (&survey->scenario->grid, queue[i], direction);

        if (next != HEX_NONE && open[next] && region[next] == HEX_NONE)
          {
            region[next] = first;
            queue[n++] = next;
          }
      }
}

static Regions
find_regions (const Survey *survey, const guint8 *open)
{
  Regions regions = { g_new (int, survey->n_hexes), g_new0 (guint8, survey->n_hexes),
                      g_new0 (guint8, survey->n_hexes) };
  g_autofree HexId *queue = g_new (HexId, survey->n_hexes);

  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    regions.region[hex] = HEX_NONE;
  for (HexId hex = 0; hex < survey->n_hexes; hex++)
    if (open[hex] && regions.region[hex] == HEX_NONE)
      flood (survey, open, hex, regions.region, queue);

  for (int i = 0; i < (int) survey->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);
      if (area->kind != AREA_EXIT || area->side != survey->cards->victory.attacker)
        continue;
      for (guint j = 0; j < area->hexes->len; j++)
        {
          int region = regions.region[g_array_index (area->hexes, HexId, j)];
          if (region != HEX_NONE)
            regions.exits[region] = TRUE;
        }
    }
  return regions;
}

/* Marks where @id can start, and tells whether it can get to an exit. */
static gboolean
mark_reach (const Survey *survey, UnitId id, const Regions *regions)
{
  g_autoptr (GArray) starts = survey_open_starts (survey, id);
  gboolean can_exit = FALSE;

  for (guint i = 0; i < starts->len; i++)
    {
      HexId hex = g_array_index (starts, HexId, i);

      regions->reached[regions->region[hex]] = TRUE;
      can_exit |= regions->exits[regions->region[hex]];
    }
  return can_exit;
}

static gboolean
is_reached (const Regions *by_class, HexId hex)
{
  for (int i = 0; i < N_USUAL_CLASSES; i++)
    if (by_class[i].region[hex] != HEX_NONE && by_class[i].reached[by_class[i].region[hex]])
      return TRUE;
  return FALSE;
}

static void
report_unreachable (const Survey *survey, const Objective *objective)
{
  g_autofree char *fault =
      g_strdup_printf (_ ("No attacking unit can reach the objective in hex %s."),
                       grid_name (&survey->scenario->grid, objective->hex).text);
  g_autofree char *obstacle = survey_obstacle (survey, objective->hex);

  survey_report (survey, SEVERITY_ERROR, objective->line, objective->hex, UNIT_NONE, "%s %s", fault,
                 obstacle);
}

/* Returns the points of the objectives that the attacker has or can get. */
static int
check_objectives (const Survey *survey, const Regions *by_class)
{
  int points = 0;

  for (guint i = 0; i < survey->cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (survey->cards->objectives, Objective, i);

      if (objective->owner == survey->cards->victory.attacker ||
          is_reached (by_class, objective->hex))
        points += objective->points;
      else
        report_unreachable (survey, objective);
    }
  return points;
}

static void
check_target (const Survey *survey, int objectives, int leavers, int defenders)
{
  const Victory *victory = &survey->cards->victory;
  int most = objectives + leavers * victory->exit_points + defenders * victory->kill_points;

  if (victory->exit_needs != HEX_NONE &&
      card_scenario_objective_at (survey->cards, victory->exit_needs) == NULL)
    survey_report (survey, SEVERITY_ERROR, victory->line, victory->exit_needs, UNIT_NONE,
                   _ ("Exits depend on hex %s, which is not an objective."),
                   grid_name (&survey->scenario->grid, victory->exit_needs).text);
  if (victory->exit_points > 0 && leavers == 0)
    survey_report (survey, SEVERITY_WARNING, victory->line, HEX_NONE, UNIT_NONE,
                   _ ("Exits give points, but no attacking unit can reach an exit."));
  if (victory->target < 1)
    problems_add (survey->problems, victory->line,
                  _ ("The attacker’s target must be at least 1 point."));
  else if (most < victory->target)
    problems_add (
        survey->problems, victory->line,
        g_dngettext (GETTEXT_PACKAGE, "The attacker needs %d point, but can score at most %d.",
                     "The attacker needs %d points, but can score at most %d.", victory->target),
        victory->target, most);
}

void
survey_victory (const Survey *survey)
{
  SideId attacker = survey->cards->victory.attacker;
  Regions by_class[CARD_MAX_CLASSES];
  int leavers = 0;
  int attackers = 0;

  for (int i = 0; i < N_USUAL_CLASSES; i++)
    by_class[i] = find_regions (survey, survey->open[attacker][i]);
  for (UnitId id = 0; id < survey->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (survey->cards, id);

      if (unit->side != attacker)
        continue;
      attackers++;
      leavers += mark_reach (survey, id, &by_class[unit->unit_class]);
    }

  /* A side without units has been reported, and all else would follow from that. */
  check_target (survey, attackers > 0 ? check_objectives (survey, by_class) : CARD_MAX_POINTS,
                attackers > 0 ? leavers : 1, survey->n_ground - attackers);
  for (int i = 0; i < N_USUAL_CLASSES; i++)
    {
      g_free (by_class[i].region);
      g_free (by_class[i].reached);
      g_free (by_class[i].exits);
    }
}
