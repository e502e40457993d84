#include "config.h"

#include "systems/cards/ai/advice.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/ai/drill.h"
#include "systems/cards/ai/formations.h"
#include "systems/cards/ai/reasons.h"
#include "systems/cards/ai/veteran.h"
#include "systems/cards/rules/card-game.h"

static char *
explain_fire (const Situation *situation, CardAction action, const Verdict *verdict)
{
  const Board *board = situation->board;

  /* Translators: a target, a unit, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("Attack %s with %s. %s"), reasons_unit_name (board, action.target),
                          reasons_unit_name (board, action.unit),
                          reasons_to_fire (situation, action, verdict));
}

/* @step begins or continues @march. */
static char *
explain_move (const Situation *situation,
              const CardState *state,
              CardAction step,
              CardAction march,
              const Verdict *verdict)
{
  const Board *board = situation->board;
  const char *unit = reasons_unit_name (board, step.unit);
  g_autofree char *reason = reasons_to_move (situation, march, verdict);
  gboolean enters = state->units[step.unit].piece.hex == HEX_NONE;
  HexName hex = grid_name (&board->scenario->grid, step.hex);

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

/* @appraisal is that in which @order was weighed. */
static char *
explain_order (Appraisal *appraisal, const CardState *state, const Order *order)
{
  const Situation *situation = appraisal->situation;
  CardAction action = order->action;
  Verdict verdict;

  priority_explain (appraisal, order, &verdict);

  g_autofree char *text =
      action.kind == ACTION_FIRE
          ? explain_fire (situation, action, &verdict)
          : explain_move (situation, state, action,
                          action_at (ACTION_MOVE, action.unit, order->end), &verdict);
  gboolean leads = state->round.face && !state->round.face_used &&
                   state->units[action.unit].piece.hex != HEX_NONE &&
                   formation_followers (state, action.unit) > 0;

  return leads
             ? g_strjoin (" ", text, _ ("Others of its formation can act on this card too."), NULL)
             : g_steal_pointer (&text);
}

static char *
explain_place (const Board *board, CardAction action, const char *hex)
{
  const char *unit = reasons_unit_name (board, action.unit);

  if (board->hexes[action.hex].objective != OBJECTIVE_NONE)
    return g_strdup_printf (_ ("Place %s in %s, to hold the objective."), unit, hex);
  if (board->fog && board->hexes[action.hex].conceals)
    return g_strdup_printf (_ ("Place %s in %s, where it is hidden until it fires or is found."),
                            unit, hex);
  if (board->hexes[action.hex].cover > 0)
    return g_strdup_printf (_ ("Place %s in %s, where it has cover."), unit, hex);
  return g_strdup_printf (_ ("Place %s in %s, to keep the force together."), unit, hex);
}

static char *
explain (Appraisal *appraisal, const CardState *state, const Order *order)
{
  const Board *board = state->board;
  CardAction action = order->action;

  if (action.kind == ACTION_PASS || action.kind == ACTION_RAISE || action.kind == ACTION_RESIGN)
    return g_strdup (
        state->phase == PHASE_SET_UP
            ? _ ("Every unit is placed, so the battle can begin.")
            : _ ("End the round: nothing more is worth doing, and whoever waits shoots first."));

  const char *unit = reasons_unit_name (board, action.unit);
  if (action.kind == ACTION_EXIT)
    return g_strdup_printf (_ ("Take %s off the map, to score for the exit."), unit);

  if (action.kind == ACTION_MOVE || action.kind == ACTION_FIRE)
    return explain_order (appraisal, state, order);

  HexName hex = grid_name (&board->scenario->grid, action.hex);
  if (action.kind == ACTION_PLACE)
    return explain_place (board, action, hex.text);
  return g_strdup_printf (_ ("Fly cover over %s, to slow the enemy there and spoil its aim."),
                          hex.text);
}

char *
advice_hint (const View *view, guint64 seed, CardAction *action, GArray *onward)
{
  const CardState *state = card_view_state (view);
  Rng rng = { seed };

  if (view_side (view) == SIDE_NONE || view_side (view) != view_status (view).side)
    return NULL;

  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Veteran) veteran = veteran_new (routes, networks_get ());

  routes_update (routes, state);

  Order order = veteran_choose (veteran, state, &rng);
  Drill drill;

  *action = order.action;
  drill_set_out (&drill, veteran, state, &order);
  if (onward != NULL)
    g_array_append_vals (onward, drill.hexes, drill.n_hexes);
  return explain (veteran->appraisal, state, &order);
}

void
advice_maps (const View *view, guint8 *offence, guint8 *defence)
{
  const CardState *state = card_view_state (view);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autoptr (Situation) situation = situation_new (routes);
  Exchange exchange;

  routes_update (routes, state);
  situation_read (situation, state, view_side (view) != SIDE_NONE ? view_side (view) : state->side);
  exchange_read (&exchange, situation);
  threats_draw_maps (situation, &exchange, offence, defence);
}
