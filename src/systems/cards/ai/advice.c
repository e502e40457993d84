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
explain (Situation *situation, const CardState *state, CardAction action)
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

  HexName hex =
      grid_name (&board->scenario->grid,
                 action.kind == ACTION_FIRE ? state->units[action.target].piece.hex : action.hex);
  if (action.kind == ACTION_PLACE)
    return explain_place (board, action, hex.text);
  if (action.kind == ACTION_COVER)
    return g_strdup_printf (_ ("Fly cover over %s, to slow the enemy there and spoil its aim."),
                            hex.text);

  situation_read (situation, state, state->side);
  Verdict verdict = priority_explain (situation, action, NULL);
  if (action.kind == ACTION_FIRE)
    /* Translators: a target, a unit, and a sentence that gives the reason. */
    return g_strdup_printf (_ ("Attack %s with %s. %s"), unit_name (board, action.target), unit,
                            why_fire (verdict));
  if (state->units[action.unit].piece.hex == HEX_NONE)
    /* Translators: a unit, a hex, and a sentence that gives the reason. */
    return g_strdup_printf (_ ("Bring %s on at %s. %s"), unit, hex.text,
                            why_move (state, action, verdict));
  /* Translators: a unit, a hex, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("Move %s to %s. %s"), unit, hex.text,
                          why_move (state, action, verdict));
}

char *
advice_hint (const View *view, guint64 seed, CardAction *action)
{
  const CardState *state = card_view_state (view);
  Rng rng = { seed };

  if (view_side (view) == SIDE_NONE || view_side (view) != view_status (view).side)
    return NULL;

  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Veteran) veteran = veteran_new (routes, weights_get ());
  *action = veteran_choose (veteran, state, &rng);
  return explain (veteran->situation, state, *action);
}

void
advice_maps (const View *view, guint8 *offence, guint8 *defence)
{
  const CardState *state = card_view_state (view);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Situation) situation = situation_new (routes, weights_get ());

  situation_read (situation, state, view_side (view) != SIDE_NONE ? view_side (view) : state->side);
  threats_draw_maps (situation, offence, defence);
}
