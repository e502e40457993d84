#include "systems/cards/rules/effects.h"

#include <string.h>

#include "base/count.h"
#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/fog.h"

static void
place (CardState *state, const CardEvent *event)
{
  state_drop (state, event->unit, event->to);
  state->units[event->unit].piece.origin = (gint16) event->to;
}

/* Rule 6.1: the attacker sets up second. */
static void
finish_set_up (CardState *state)
{
  SideId attacker = state->board->attacker;

  if (state->side != attacker && state_unplaced (state, attacker) != UNIT_NONE)
    state->side = attacker;
  else
    state->phase = PHASE_NEEDS_TURN;
}

static void
set_weather (CardState *state, Weather weather)
{
  state->weather = weather;
  state_survey (state);
  if (state->board->fog)
    fog_update (state);
}

/* Rules 3.1 and 5: a fresh deck, and support that can be used again. */
static void
begin_turn (CardState *state, int turn)
{
  const Board *board = state->board;

  state->turn = turn;
  state->phase = PHASE_NEEDS_CARD;
  state->had_round = 0;
  state->deck.cards = CARD_SET_FULL;
  deck_shuffle (&state->deck, state->seed, turn);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    {
      Piece *piece = &state->units[unit].piece;

      if (piece->spent)
        state_mark_cover (state, unit, FALSE);
      piece->origin = piece->hex;
      piece->entered = FALSE;
      piece->spent = FALSE;
    }
  if (state->weather.last_turn != 0 && turn > state->weather.last_turn)
    set_weather (state, (Weather){ 0 });
  if (board->fog && turn == 1)
    fog_update (state);
}

static void
begin_round (CardState *state, const CardEvent *event)
{
  deck_remove (&state->deck, event->card);
  state->phase = PHASE_ROUND;
  state->side = event->side;
  state->rounds = count_up (state->rounds, MAX_ROUNDS);
  state->had_round |= 1U << event->side;
  state->round = (Round){ .card = event->card,
                          .points = event->points,
                          .points_left = event->points,
                          .face = card_is_face (event->card),
                          .face_hex = HEX_NONE };
}

/* Rules 3.4 and 3.5: unspent points are lost, and the limits on acting reset. */
static void
end_round (CardState *state, Phase next)
{
  if (state->board->fog && state->phase == PHASE_ROUND)
    fog_end_round (state);
  state->phase = next;
  state->round = (Round){ .card = CARD_NONE, .face_hex = HEX_NONE };
  state->attacked = (UnitSet){ 0, 0 };
  for (UnitId unit = 0; unit < state->board->n_units; unit++)
    state->units[unit].activity = (Activity){ 0 };
}

static void
move (CardState *state, const CardEvent *event)
{
  const Board *board = state->board;
  HexId from = state->units[event->unit].piece.hex;

  activation_pay_step (state, event->unit, event->to, event->points, event->waived);
  if (from != HEX_NONE)
    trail_add (&state->units[event->unit].trail, from);
  if (event->to == HEX_NONE)
    {
      state_remove (state, event->unit, WHERE_EXITED);
      state->exits += event->side == board->attacker;
    }
  else
    state_drop (state, event->unit, event->to);
  if (event->from == HEX_NONE)
    {
      state->units[event->unit].piece.origin = (gint16) event->to;
      state->units[event->unit].piece.entered = TRUE;
    }
  if (board->fog)
    fog_update (state);
  if (G_UNLIKELY (board->zones) && event->to != HEX_NONE)
    state->units[event->unit].activity.halted = movement_in_zone (state, event->side, event->to);
}

/* Rule 8.4: the action is spent, and whoever is in the way is revealed. */
static void
bump (CardState *state, const CardEvent *event)
{
  activation_pay_step (state, event->unit, event->to, event->points, event->waived);
  state->units[event->unit].activity.on_road = FALSE;
  state->units[event->unit].activity.halted = movement_is_free (state, event->unit);
  for (UnitId unit = 0; unit < state->board->n_ground; unit++)
    if (state->units[unit].piece.hex == event->to)
      state->units[unit].piece.shown |= SHOWN_BUMPED;
  fog_update (state);
}

static void
fire (CardState *state, const CardEvent *event)
{
  const Board *board = state->board;

  activation_pay (state, event->unit, event->points, event->waived);
  deck_remove (&state->deck, event->card);
  state->units[event->unit].activity.fired = TRUE;
  state->units[event->target].activity.attacked = TRUE;
  unit_set_put (&state->attacked, event->target, TRUE);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    state->units[unit].trail.n_quiet = 0;
  if (event->unit >= board->n_ground)
    state->units[event->unit].piece.spent = TRUE;
  else if (board->fog)
    state->units[event->unit].piece.shown |= SHOWN_FIRED;

  if (event->hit)
    state_take_step (state, event->target);
  if (board->fog)
    fog_update (state);
}

static void
cover (CardState *state, const CardEvent *event)
{
  activation_pay (state, event->unit, event->points, FALSE);
  state->units[event->unit].piece.spent = TRUE;
  state->units[event->unit].piece.origin = (gint16) event->to;
  state_mark_cover (state, event->unit, TRUE);
}

static void
joker (CardState *state, const CardEvent *event)
{
  deck_remove (&state->deck, CARD_JOKER);
  if (!event->ignored)
    end_round (state, PHASE_NEEDS_TURN);
}

static void
end_game (CardState *state, const CardEvent *event)
{
  end_round (state, PHASE_OVER);
  state->winner = event->side;
}

/* An event for each turn may be tried again, rule 14.1. */
static void
settle (CardState *state, const CardEvent *event)
{
  const Board *board = state->board;
  int index = card_scenario_find_event (board->cards, card_event_text (event));

  if (!event->ignored || card_scenario_event (board->cards, index)->when != WHEN_TURN)
    state->settled |= board->events[index].bit;
  if (!event->ignored)
    state->happened |= board->events[index].bit;
}

static void
release (CardState *state, const CardEvent *event)
{
  state->units[event->unit].piece.waits = FALSE;
  state->in_play[event->side] += event->unit < state->board->n_ground;
}

/* The cover that an aircraft has flown lasts out the turn. */
static void
withdraw (CardState *state, UnitId unit)
{
  Piece *piece = &state->units[unit].piece;

  if (unit < state->board->n_ground)
    state_remove (state, unit, WHERE_EXITED);
  piece->where = WHERE_EXITED;
  piece->waits = FALSE;
  piece->withdrawn = TRUE;
  if (state->board->fog)
    fog_update (state);
}

static void
add_points (int *points, int more)
{
  *points = MIN (*points + more, MAX_SCORE / 4);
}

__attribute__ ((noinline)) static void
apply_scripted (CardState *state, const CardEvent *event)
{
  switch (event->kind)
    {
    case EVENT_EARN:
      add_points (&state->earned[event->side], event->points);
      break;
    case EVENT_SCRIPTED:
      settle (state, event);
      break;
    case EVENT_RELEASE:
      release (state, event);
      break;
    case EVENT_WITHDRAW:
      withdraw (state, event->unit);
      break;
    case EVENT_CUT:
      ground_cut (state, scenario_find_road (state->board->scenario, card_event_text (event)),
                  event->from, event->to);
      state_survey (state);
      for (UnitId unit = 0; unit < state->board->n_ground; unit++)
        state->units[unit].trail = (Trail){ 0 }; /* turning back may now be the only way */
      break;
    case EVENT_WEATHER:
      set_weather (state, (Weather){ event->text,
                                     (guint8) MIN (state->turn + event->turns - 1, CARD_MAX_TURNS),
                                     event->range, event->grounds_air });
      break;
    case EVENT_AWARD:
      add_points (&state->awarded[event->side], event->points);
      break;
    default:
      break;
    }
}

void
effect_apply (CardState *state, const CardEvent *event)
{
  switch (event->kind)
    {
    case EVENT_PLACE:
      place (state, event);
      break;
    case EVENT_READY:
      finish_set_up (state);
      break;
    case EVENT_TURN:
      state->announced = event->points;
      begin_turn (state, event->turn);
      break;
    case EVENT_ROUND:
      begin_round (state, event);
      break;
    case EVENT_MOVE:
      move (state, event);
      break;
    case EVENT_FIRE:
      fire (state, event);
      break;
    case EVENT_COVER:
      cover (state, event);
      break;
    case EVENT_JOKER:
      joker (state, event);
      break;
    case EVENT_CAPTURE:
      state->holders[state->board->hexes[event->to].objective] = (guint8) event->side;
      break;
    case EVENT_PASS:
      end_round (state, PHASE_NEEDS_CARD);
      break;
    case EVENT_RAISE:
      state->arrivals[event->side] = count_up (state->arrivals[event->side], MAX_ARRIVAL);
      state->units[event->unit].piece.arrival = state->arrivals[event->side];
      break;
    case EVENT_BUMP:
      bump (state, event);
      break;
    case EVENT_END:
      end_game (state, event);
      break;
    default:
      apply_scripted (state, event);
      break;
    }
}
