#include "config.h"

#include "systems/cards/ai/reasons.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/fog.h"

static const char *
why_fire (const Verdict *verdict)
{
  if (verdict->column == COLUMN_DEFENCE)
    switch (verdict->threat)
      {
      case THREAT_OBJECTIVE_NEXT:
        return _ ("It is about to walk into one of your objectives.");
      case THREAT_KILL:
        return _ ("It could destroy one of your units with its next shot.");
      case THREAT_CROSSFIRE:
        return _ ("It has one of your units in a crossfire.");
      default:
        return _ ("It has one of your units in its sights.");
      }

  switch (verdict->threat)
    {
    case THREAT_DECISIVE:
      return _ ("A hit could decide the game.");
    case THREAT_OBJECTIVE:
      return _ ("A hit clears the objective.");
    case THREAT_KILL:
      return _ ("A hit destroys it.");
    case THREAT_CROSSFIRE:
      return _ ("You have it in a crossfire, and can wear it down.");
    default:
      return _ ("Whoever shoots first has the better of the exchange.");
    }
}

static const char *
why_defend (Threat threat)
{
  switch (threat)
    {
    case THREAT_DECISIVE:
      return _ ("Losing this empty objective could lose you the game.");
    case THREAT_OBJECTIVE:
      return _ ("The enemy could take this empty objective with one move.");
    case THREAT_OBJECTIVE_NEXT:
      return _ ("The enemy is closing in on this empty objective.");
    case THREAT_KILL:
      return _ ("One more hit would destroy it where it stands.");
    case THREAT_CROSSFIRE:
      return _ ("That takes it out of a crossfire.");
    default:
      return _ ("That takes it out of the line of fire.");
    }
}

/* NULL if its purpose is all the reason that there is. */
static const char *
why_quietly (const CardState *state, CardAction action, const Verdict *verdict)
{
  const BoardHex *hexes = state->board->hexes;
  HexId from = state->units[action.unit].piece.hex;

  if (from == HEX_NONE)
    return _ ("It can do nothing until it is on the map.");
  if (verdict->findings.scouts)
    return _ ("From there it can search ground where the enemy may be hiding.");
  if (hexes[action.hex].cover > hexes[from].cover)
    return _ ("It has better cover there.");
  if (verdict->findings.is_safer)
    return _ ("It is less exposed to fire there.");
  if (state_friends (state, state->side, action.hex) > 0)
    return _ ("Units in one stack can act together on a face card.");
  return NULL;
}

/* Whether one move from the hex of @action takes an objective that is known to be empty. */
static gboolean
can_take_next (const Situation *situation, CardAction action)
{
  const Board *board = situation->board;
  const gint16 *distances = routes_from (situation->routes, action.unit, action.hex);

  for (int i = 0; i < board->n_objectives; i++)
    {
      const Goal *goal = &situation->goals[i];

      if (!goal->ours && goal->garrison == 0 && distances[i] <= board->units[action.unit].move &&
          board_is_open (board, action.unit, goal->hex) &&
          (situation->unseen == 0 || fog_senses (situation->state, situation->side, goal->hex)))
        return TRUE;
    }
  return FALSE;
}

static const char *
why_move (const Situation *situation, CardAction action, const Verdict *verdict)
{
  if (verdict->column == COLUMN_DEFENCE)
    return why_defend (verdict->threat);

  switch (verdict->threat)
    {
    case THREAT_DECISIVE:
      return _ ("Taking this objective puts you ahead.");
    case THREAT_OBJECTIVE:
      return _ ("That takes the objective.");
    case THREAT_OBJECTIVE_NEXT:
      return can_take_next (situation, action)
                 ? _ ("From there it can take an empty objective with one more move.")
                 : why_quietly (situation->state, action, verdict);
    case THREAT_KILL_NEXT:
      return _ ("From there it can fire on an enemy that one hit would destroy.");
    case THREAT_CROSSFIRE_NEXT:
      return _ ("From there it catches an enemy in a crossfire.");
    case THREAT_SHOT_NEXT:
      return _ ("From there it can fire in a later round.");
    default:
      return why_quietly (situation->state, action, verdict);
    }
}

/* The reasons that come of the scenario's own rules, or NULL where a usual one says more. */
static const char *
why_this_target (const Situation *situation, CardAction action, const Verdict *verdict)
{
  const CardState *state = situation->state;

  if (verdict->column == COLUMN_OFFENCE && verdict->threat >= THREAT_OBJECTIVE)
    return NULL;
  if (situation->prizes[action.target] == PRIZE_GAME)
    return _ ("Destroying it could win the game.");
  if (situation->stakes.prices[action.target] > 0)
    return _ ("Destroying it scores points.");
  if (state->board->units[action.unit].indirect &&
      !unit_set_has (state->units[action.unit].reach, action.target))
    return _ ("A friend has it in sight, and directs the fire.");
  return NULL;
}

static const char *
why_march (const Situation *situation, CardAction march, const Verdict *verdict)
{
  const Board *board = situation->board;
  HexId from = situation->state->units[march.unit].piece.hex;
  int objective = board->hexes[march.hex].objective;

  if (verdict->column == COLUMN_DEFENCE)
    return NULL;
  if (situation->marks[march.hex] & MARK_REWARD)
    return _ ("Getting there sets off an event in your favor.");
  if (verdict->threat == THREAT_OBJECTIVE && board_objective (board, objective)->per_turn > 0)
    return _ ("That takes an objective that scores as each turn ends.");
  if (verdict->threat > THREAT_QUIET && verdict->threat < THREAT_OBJECTIVE_NEXT &&
      board->units[march.unit].melee)
    return _ ("It has to be next to an enemy to strike in a later round.");
  if (verdict->threat != THREAT_QUIET || from == HEX_NONE || verdict->findings.stride > 0)
    return NULL;
  if (board->cards->uphill_cover > 0 && board->hexes[march.hex].level > board->hexes[from].level)
    return _ ("It is harder to hit on higher ground.");
  return verdict->findings.rallies ? _ ("That keeps the formation within reach of its leader.")
                                   : NULL;
}

const char *
reasons_to_fire (const Situation *situation, CardAction action, const Verdict *verdict)
{
  const char *reason = why_this_target (situation, action, verdict);

  return reason != NULL ? reason : why_fire (verdict);
}

/* The name of a place, or else of its hex. The caller frees it. */
static char *
name_place (const Board *board, HexId hex)
{
  const Place *place = scenario_place_at (board->scenario, hex);

  return g_strdup (place != NULL ? scenario_text (board->scenario, place->name)
                                 : grid_name (&board->scenario->grid, hex).text);
}

/* What the unit is on its way to do, if the move serves that; or else NULL. The caller frees it. */
static char *
tell_purpose (const Situation *situation, const Verdict *verdict, gboolean enters)
{
  const Board *board = situation->board;
  const Purpose *purpose = &verdict->purpose;

  if (purpose->kind == PURPOSE_RESERVE)
    return g_strdup (_ ("It is in reserve."));
  if (verdict->findings.stride < (enters ? 0 : 1) || verdict->findings.hex == purpose->hex)
    return NULL;
  if (purpose->kind == PURPOSE_INTERCEPT)
    return g_strdup_printf (_ ("It is on its way to intercept %s."),
                            reasons_unit_name (board, situation->foes[purpose->foe].unit));
  if (purpose->goal == GOAL_NONE)
    return g_strdup (_ ("It is searching for the enemy."));
  if (purpose->goal == board->n_objectives)
    return g_strdup (_ ("It is on its way to an exit."));
  if (purpose->goal > board->n_objectives)
    return g_strdup (_ ("It is on its way to set off an event in your favor."));

  g_autofree char *place = name_place (board, purpose->hex);

  /* Translators: a place or a hex. */
  return g_strdup_printf (purpose->kind == PURPOSE_GARRISON ? _ ("It is on its way to guard %s.")
                                                            /* Translators: a place or a hex. */
                                                            : _ ("It is on its way to take %s."),
                          place);
}

/* For a move from the map that has no other reason. The caller frees it. */
static char *
tell_nearness (const Situation *situation, CardAction march)
{
  const Routes *routes = situation->routes;
  const gint16 *before =
      routes_from (routes, march.unit, situation->state->units[march.unit].piece.hex);
  const gint16 *after = routes_from (routes, march.unit, march.hex);
  int best = GOAL_NONE;

  for (int i = 0; i < situation->board->n_objectives; i++)
    if (after[i] < before[i] && (best == GOAL_NONE || after[i] < after[best]))
      best = i;
  if (best == GOAL_NONE)
    return g_strdup (_ ("It is better placed there for what comes next."));

  g_autofree char *place = name_place (situation->board, situation->goals[best].hex);

  /* Translators: a place or a hex. */
  return g_strdup_printf (after[best] == 0 ? _ ("That strengthens the hold on %s.")
                                           /* Translators: a place or a hex. */
                                           : _ ("That brings it nearer to %s."),
                          place);
}

char *
reasons_to_move (const Situation *situation, CardAction march, const Verdict *verdict)
{
  gboolean enters = situation->state->units[march.unit].piece.hex == HEX_NONE;
  const char *reason = why_march (situation, march, verdict);
  g_autofree char *purpose = tell_purpose (situation, verdict, enters);

  if (reason == NULL)
    reason = why_move (situation, march, verdict);
  if (purpose != NULL)
    return g_strjoin (" ", purpose, reason, NULL);
  return reason != NULL ? g_strdup (reason) : tell_nearness (situation, march);
}
