/* Whether each side can score, and can win. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/board.h"
#include "systems/cards/rules/survey.h"

/* The best that a game could bring one side. */
typedef struct
{
  int points;
  gboolean wins_by_event;
} Prospects;

static const Objective *
objective_of (const Survey *survey, guint index)
{
  return &g_array_index (survey->cards->objectives, Objective, index);
}
static int
count_ground (const Survey *survey, SideId side)
{
  int count = 0;

  for (UnitId id = 0; id < survey->n_ground; id++)
    count += card_scenario_unit (survey->cards, id)->side == side;
  return count;
}

static gboolean
has_supply_area (const Survey *survey, SideId side)
{
  for (int i = 0; i < (int) survey->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (survey->cards, i);

      if (area->kind == AREA_SUPPLY && area->side == side && area->hexes->len > 0)
        return TRUE;
    }
  return FALSE;
}

/* A flag for each hex that @side could supply if there were no enemy. The caller frees it. */
static guint8 *
find_supplied (const Survey *survey, SideId side)
{
  guint8 *supplied = g_new0 (guint8, survey->n_hexes);

  for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
    {
      g_autofree guint8 *ways = survey_ways_to (survey, side, unit_class, AREA_SUPPLY);

      for (HexId hex = 0; hex < survey->n_hexes; hex++)
        supplied[hex] |= ways[hex];
    }
  return supplied;
}

static char *
describe_unreachable (const Survey *survey, SideId side, HexId hex)
{
  g_autofree char *fault =
      g_strdup_printf (side == survey->cards->victory.attacker
                           ? _ ("No attacking unit can reach the objective in hex %s.")
                           : _ ("No defending unit can reach the objective in hex %s."),
                       grid_name (&survey->scenario->grid, hex).text);
  g_autofree char *obstacle = survey_obstacle (survey, side, hex);

  return g_strconcat (fault, " ", obstacle, NULL);
}

static char *
describe_unsupplied (const Survey *survey, SideId side, HexId hex)
{
  return g_strdup_printf (
      has_supply_area (survey, side)
          ? _ ("The objective in hex %1$s needs supply, but no way leads from it to a supply area of the %2$s side.")
          : _ ("The objective in hex %1$s needs supply, but the %2$s side has no supply area."),
      grid_name (&survey->scenario->grid, hex).text, scenario_side_name (survey->scenario, side));
}

/* Returns the points of the objectives that @side has or can get. One that scores for both sides
 * still has a use if only one of them can score it. */
static int
check_objectives (const Survey *survey, SideId side)
{
  g_autofree guint8 *supplied = find_supplied (survey, side);
  int points = 0;

  for (guint i = 0; i < survey->cards->objectives->len; i++)
    {
      const Objective *objective = objective_of (survey, i);
      g_autofree char *fault = NULL;

      if (!objective_scores_for (objective, &survey->cards->victory, side))
        continue;
      if (objective->owner != side && !survey->reached[side][objective->hex])
        fault = describe_unreachable (survey, side, objective->hex);
      else if (objective->supplied && !supplied[objective->hex])
        fault = describe_unsupplied (survey, side, objective->hex);

      if (fault == NULL)
        points += objective_full_value (survey->cards, objective);
      else
        survey_report (survey,
                       objective->scores_for == FOR_BOTH ? SEVERITY_WARNING : SEVERITY_ERROR,
                       objective->line, objective->hex, UNIT_NONE, "%s", fault);
    }
  return points;
}

/* The points of the objectives that @side holds, and its enemy can neither take nor cut off. */
static int
safe_points (const Survey *survey, SideId side)
{
  int points = 0;

  for (guint i = 0; i < survey->cards->objectives->len; i++)
    {
      const Objective *objective = objective_of (survey, i);

      if (objective->owner == side && !objective->supplied &&
          objective_scores_for (objective, &survey->cards->victory, side) &&
          !survey->reached[enemy_of (side)][objective->hex])
        points += objective_full_value (survey->cards, objective);
    }
  return points;
}

static gboolean
can_exit (const Survey *survey, UnitId id, const guint8 *ways)
{
  g_autoptr (GArray) starts = survey_open_starts (survey, id);

  for (guint i = 0; i < starts->len; i++)
    if (ways[g_array_index (starts, HexId, i)])
      return card_scenario_unit (survey->cards, id)->move > 0;
  return FALSE;
}

static int
count_leavers (const Survey *survey, SideId side)
{
  int leavers = 0;

  for (UnitClass unit_class = 0; unit_class < survey->n_classes; unit_class++)
    {
      g_autofree guint8 *ways = survey_ways_to (survey, side, unit_class, AREA_EXIT);

      for (UnitId id = 0; id < survey->n_ground; id++)
        leavers += card_scenario_unit (survey->cards, id)->side == side &&
                   card_scenario_unit (survey->cards, id)->unit_class == unit_class &&
                   can_exit (survey, id, ways);
    }
  return leavers;
}

/* From the events that can happen, or only from those that need nothing but time. */
static Prospects
prospects_of_events (const Survey *survey, SideId side, gboolean only_sure)
{
  Prospects prospects = { 0 };

  for (int i = 0; i < (int) survey->cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (survey->cards, i);

      if (!survey->can_happen[i] ||
          (only_sure && (event->when != WHEN_TURN || event->chance < 100)))
        continue;
      for (guint j = 0; j < event->effects->len; j++)
        {
          const ScriptEffect *effect = scripted_event_effect (event, j);

          prospects.points +=
              effect->kind == SCRIPT_AWARD && effect->side == side ? effect->points : 0;
          prospects.wins_by_event |= effect->kind == SCRIPT_END && effect->side == side;
        }
    }
  return prospects;
}

/* But for exits. A side without units has been reported, and all else would follow from that. */
static Prospects
check_prospects (const Survey *survey, SideId side)
{
  const Victory *victory = &survey->cards->victory;
  Prospects prospects = prospects_of_events (survey, side, FALSE);

  if (count_ground (survey, side) > 0)
    prospects.points += check_objectives (survey, side);
  else if (side == victory->attacker || victory->target < 0)
    prospects.points += CARD_MAX_POINTS + 1;
  for (UnitId id = 0; id < survey->n_ground; id++)
    if (card_scenario_unit (survey->cards, id)->side != side)
      prospects.points += card_scenario_unit (survey->cards, id)->worth +
                          (side == victory->attacker ? victory->kill_points : 0);
  return prospects;
}

/* Returns the points that exits can bring. */
static int
check_exits (const Survey *survey)
{
  const Victory *victory = &survey->cards->victory;
  int leavers =
      count_ground (survey, victory->attacker) > 0 ? count_leavers (survey, victory->attacker) : 1;

  if (victory->exit_needs != HEX_NONE &&
      card_scenario_objective_at (survey->cards, victory->exit_needs) == NULL)
    survey_report (survey, SEVERITY_ERROR, victory->line, victory->exit_needs, UNIT_NONE,
                   _ ("Exits depend on hex %s, which is not an objective."),
                   grid_name (&survey->scenario->grid, victory->exit_needs).text);
  if (victory->exit_points > 0 && leavers == 0)
    survey_report (survey, SEVERITY_WARNING, victory->line, HEX_NONE, UNIT_NONE,
                   _ ("Exits give points, but no attacking unit can reach an exit."));
  return leavers * victory->exit_points;
}

static void
check_decisive (const Survey *survey, SideId side, gboolean within_reach)
{
  if (survey->cards->victory.decisive > 0 && !within_reach)
    survey_report (survey, SEVERITY_WARNING, survey->cards->victory.line, HEX_NONE, UNIT_NONE,
                   _ ("The %s side cannot score enough for a decisive victory."),
                   scenario_side_name (survey->scenario, side));
}

void
survey_victory (const Survey *survey)
{
  const Victory *victory = &survey->cards->victory;
  SideId defender = enemy_of (victory->attacker);
  Prospects attack = check_prospects (survey, victory->attacker);
  Prospects defense = check_prospects (survey, defender);
  int most = attack.points + check_exits (survey) - safe_points (survey, defender);
  int least = -defense.points;

  if (least == 0 && victory->target < 1 && !defense.wins_by_event)
    problems_add (survey->problems, victory->line,
                  _ ("The attacker’s target must be at least 1 point."));
  else if (least >= victory->target && !defense.wins_by_event)
    problems_add (
        survey->problems, victory->line,
        _ ("The attacker cannot lose: its target is %1$d, and the score cannot fall below %2$d."),
        victory->target, least);
  else if (most == 0 && victory->target > 0 && survey->cards->objectives->len == 0 &&
           !attack.wins_by_event)
    problems_add (survey->problems, victory->line,
                  _ ("The attacker has nothing to score for. Add an objective."));
  else if (most < victory->target && !attack.wins_by_event)
    problems_add (survey->problems, victory->line,
                  g_dngettext (GETTEXT_PACKAGE,
                               "The attacker needs %d point, but can score at most %d.",
                               "The attacker needs %d points, but can score at most %d.",
                               ABS (victory->target)),
                  victory->target, most);
  else
    {
      check_decisive (survey, victory->attacker,
                      attack.wins_by_event || most >= victory->target + victory->decisive);
      check_decisive (survey, defender,
                      defense.wins_by_event || least < victory->target - victory->decisive);
    }
}

/* One side always wins if nobody moves. It may be the attacker where the defender has an objective
 * to take or an event to win by. */
void
survey_head_start (const Survey *survey)
{
  const Victory *victory = &survey->cards->victory;
  SideId defender = enemy_of (victory->attacker);
  int score = prospects_of_events (survey, victory->attacker, TRUE).points -
              prospects_of_events (survey, defender, TRUE).points;

  for (guint i = 0; i < survey->cards->objectives->len; i++)
    {
      const Objective *objective = objective_of (survey, i);

      if (objective->owner != defender && objective_scores_for (objective, victory, defender))
        return;
      if (objective_scores_for (objective, victory, objective->owner))
        score += (objective->owner == defender ? -1 : 1) *
                 objective_full_value (survey->cards, objective);
    }
  if (victory->target >= 1 && score >= victory->target &&
      !prospects_of_events (survey, defender, FALSE).wins_by_event)
    survey_report (
        survey, SEVERITY_WARNING, victory->line, HEX_NONE, UNIT_NONE,
        g_dngettext (GETTEXT_PACKAGE,
                     "The attacker needs %d point and starts with %d, so it wins if nobody moves.",
                     "The attacker needs %d points and starts with %d, so it wins if nobody moves.",
                     victory->target),
        victory->target, score);
}
