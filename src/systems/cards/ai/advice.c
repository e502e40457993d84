#include "config.h"

#include "systems/cards/ai/advice.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/ai/veteran.h"
#include "systems/cards/rules/card-game.h"

static const char *
unit_name (const Board *board, UnitId unit)
{
  return scenario_text (board->scenario, card_scenario_unit (board->cards, unit)->name);
}

/* What follows an order, as a sentence of its own. */
static const char *
why_fire (Verdict verdict)
{
  if (verdict.column == COLUMN_DEFENCE)
    switch (verdict.threat)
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

  switch (verdict.threat)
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

static const char *
why_quietly (const CardState *state, CardAction action, Verdict verdict)
{
  const BoardHex *hexes = state->board->hexes;
  HexId from = state->units[action.unit].piece.hex;

  if (from == HEX_NONE)
    return _ ("It can do nothing until it is on the map.");
  if (verdict.scouts)
    return _ ("From there it can search ground where the enemy may be hiding.");
  if (hexes[action.hex].cover > hexes[from].cover)
    return _ ("It has better cover there.");
  if (state_friends (state, state->side, action.hex) > 0)
    return _ ("Units in one stack can act together on a face card.");
  return verdict.advances ? _ ("That brings it nearer to where it is needed.")
                          : _ ("It is better placed there for what comes next.");
}

static const char *
why_move (const CardState *state, CardAction action, Verdict verdict)
{
  if (verdict.column == COLUMN_DEFENCE)
    return why_defend (verdict.threat);

  switch (verdict.threat)
    {
    case THREAT_DECISIVE:
      return _ ("Taking this objective puts you ahead.");
    case THREAT_OBJECTIVE:
      return _ ("That takes the objective.");
    case THREAT_OBJECTIVE_NEXT:
      return _ ("From there it can take an empty objective with one more move.");
    case THREAT_KILL_NEXT:
      return _ ("From there it can fire on an enemy that one hit would destroy.");
    case THREAT_CROSSFIRE_NEXT:
      return _ ("From there it catches an enemy in a crossfire.");
    case THREAT_SHOT_NEXT:
      return _ ("From there it can fire in a later round.");
    default:
      return why_quietly (state, action, verdict);
    }
}

/* The reasons that only format 2 has, or NULL where a usual one says more. */
static const char *
why_fire_extended (const Situation *situation, CardAction action, Verdict verdict)
{
  const CardState *state = situation->state;

  if (verdict.column == COLUMN_OFFENCE && verdict.threat >= THREAT_OBJECTIVE)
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
why_march (const Situation *situation, CardAction march, Verdict verdict)
{
  const Board *board = situation->board;
  HexId from = situation->state->units[march.unit].piece.hex;
  int objective = board->hexes[march.hex].objective;

  if (verdict.column == COLUMN_DEFENCE)
    return NULL;
  if (situation->marks[march.hex] & MARK_REWARD)
    return _ ("Getting there sets off an event in your favor.");
  if (verdict.threat == THREAT_OBJECTIVE && board_objective (board, objective)->per_turn > 0)
    return _ ("That takes an objective that scores as each turn ends.");
  if (verdict.threat > THREAT_QUIET && verdict.threat < THREAT_OBJECTIVE_NEXT &&
      board->units[march.unit].melee)
    return _ ("It has to be next to an enemy to strike in a later round.");
  if (verdict.threat != THREAT_QUIET || from == HEX_NONE || verdict.advances)
    return NULL;
  if (board->cards->uphill_cover > 0 && board->hexes[march.hex].level > board->hexes[from].level)
    return _ ("It is harder to hit on higher ground.");
  return verdict.rallies ? _ ("That keeps the formation within reach of its leader.") : NULL;
}

static char *
explain_fire (const Situation *situation, CardAction action, Verdict verdict)
{
  const Board *board = situation->board;
  const char *reason = board->extended ? why_fire_extended (situation, action, verdict) : NULL;

  /* Translators: a target, a unit, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("Attack %s with %s. %s"), unit_name (board, action.target),
                          unit_name (board, action.unit),
                          reason != NULL ? reason : why_fire (verdict));
}

/* @step begins or continues @march. */
static char *
explain_move (const Situation *situation,
              const CardState *state,
              CardAction step,
              CardAction march,
              Verdict verdict)
{
  const Board *board = situation->board;
  const char *unit = unit_name (board, step.unit);
  const char *reason = board->extended ? why_march (situation, march, verdict) : NULL;
  gboolean enters = state->units[step.unit].piece.hex == HEX_NONE;
  HexName hex = grid_name (&board->scenario->grid, step.hex);

  if (reason == NULL)
    reason = why_move (situation->state, march, verdict);
  if (march.hex != step.hex)
    return g_strdup_printf (
        /* Translators: a unit, two hexes, and a sentence that gives the reason. */
        enters ? _ ("Bring %1$s on at %2$s, and move it on to %3$s. %4$s")
               /* Translators: a unit, two hexes, and a sentence that gives the reason. */
               : _ ("Move %1$s by way of %2$s to %3$s. %4$s"),
        unit, hex.text, grid_name (&board->scenario->grid, march.hex).text, reason);
  if (enters)
    /* Translators: a unit, a hex, and a sentence that gives the reason. */
    return g_strdup_printf (_ ("Bring %s on at %s. %s"), unit, hex.text, reason);
  /* Translators: a unit, a hex, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("Move %s to %s. %s"), unit, hex.text, reason);
}

/* @veteran has just chosen @action, so it is among those that it weighed, in their situation. */
static char *
explain_order (const Veteran *veteran, const CardState *state, CardAction action)
{
  CardAction weighed = action;
  int index = 0;

  while (!action_equal (veteran->actions[index], action))
    index++;
  if (state->board->extended)
    weighed.hex = veteran->ends[index];

  Verdict verdict = priority_explain (veteran->situation, weighed, NULL);
  g_autofree char *order = action.kind == ACTION_FIRE
                               ? explain_fire (veteran->situation, action, verdict)
                               : explain_move (veteran->situation, state, action, weighed, verdict);

  return verdict.leads
             ? g_strjoin (" ", order, _ ("Others of its formation can act on this card too."), NULL)
             : g_steal_pointer (&order);
}

static char *
explain_place (const Board *board, CardAction action, const char *hex)
{
  const char *unit = unit_name (board, action.unit);

  if (board->hexes[action.hex].objective != OBJECTIVE_NONE)
    return g_strdup_printf (_ ("Place %s in %s, to hold the objective."), unit, hex);
  return g_strdup_printf (_ ("Place %s in %s, on good ground within support of its friends."), unit,
                          hex);
}

static char *
explain (const Veteran *veteran, const CardState *state, CardAction action)
{
  const Board *board = state->board;

  if (action.kind == ACTION_PASS || action.kind == ACTION_RAISE || action.kind == ACTION_RESIGN)
    return g_strdup (
        state->phase == PHASE_SET_UP
            ? _ ("Every unit is placed, so the battle can begin.")
            : _ ("End the round: nothing more is worth doing, and whoever waits shoots first."));

  const char *unit = unit_name (board, action.unit);
  if (action.kind == ACTION_EXIT)
    return g_strdup_printf (_ ("Take %s off the map, to score for the exit."), unit);

  if (action.kind == ACTION_MOVE || action.kind == ACTION_FIRE)
    return explain_order (veteran, state, action);

  HexName hex = grid_name (&board->scenario->grid, action.hex);
  if (action.kind == ACTION_PLACE)
    return explain_place (board, action, hex.text);
  return g_strdup_printf (_ ("Fly cover over %s, to slow the enemy there and spoil its aim."),
                          hex.text);
}

char *
advice_hint (const View *view, guint64 seed, CardAction *action)
{
  const CardState *state = card_view_state (view);
  Rng rng = { seed };

  if (view_side (view) == SIDE_NONE || view_side (view) != view_status (view).side)
    return NULL;

  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Veteran) veteran = veteran_new (routes, weights_get (state->board->extended));

  routes_update (routes, state);
  *action = veteran_choose (veteran, state, &rng);
  return explain (veteran, state, *action);
}

void
advice_maps (const View *view, guint8 *offence, guint8 *defence)
{
  const CardState *state = card_view_state (view);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Situation) situation = situation_new (routes, weights_get (state->board->extended));

  routes_update (routes, state);
  situation_read (situation, state, view_side (view) != SIDE_NONE ? view_side (view) : state->side);
  threats_draw_maps (situation, offence, defence);
}
