#include "systems/cards/rules/play.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/ending.h"
#include "systems/cards/rules/happen.h"
#include "systems/cards/rules/script-play.h"

/* Rules 14.1 and 6.4. An early end is possible only if a unit has left play, or an event happened.
 */
static void
follow_up (CardState *state, Cause cause, gboolean unit_left, GArray *events)
{
  gboolean happened = G_UNLIKELY (state->board->n_events > 0) && script_play (state, cause, events);

  if (unit_left || happened)
    ending_check (state, events);
}

static void
next_turn (CardState *state, GArray *events)
{
  const Board *board = state->board;
  CardEvent event = event_make (EVENT_TURN, SIDE_NONE);

  for (UnitId unit = 0; state->turn == 0 && unit < board->n_ground; unit++)
    if (state->units[unit].piece.where == WHERE_MAP)
      claim (state, board->units[unit].side, state->units[unit].piece.hex, events);
  if (state->turn > 0)
    ending_close_turn (state, events);
  if (state->phase == PHASE_OVER)
    return;

  event.turn = state->turn + 1;
  if (board->fog && board->has_supplied && state->turn > 0)
    event.points = state_score (state).total;
  happen (state, &event, events);
  follow_up (state, (Cause){ .turn_began = TRUE }, FALSE, events);
}

/* The next card that counts, still in the deck, or CARD_NONE. Rule 3.7: a joker that comes before
 * each side has had a round is set aside. */
static Card
turn_up (CardState *state, DeckEnd end, GArray *events)
{
  while (state->deck.cards != 0)
    {
      Card card = deck_peek (&state->deck, end);
      if (card != CARD_JOKER || state_joker_counts (state))
        return card;

      CardEvent event = event_make (EVENT_JOKER, SIDE_NONE);
      event.ignored = TRUE;
      happen (state, &event, events);
    }
  return CARD_NONE;
}

/* Rules 3.2 and 3.6. */
static void
next_round (CardState *state, GArray *events)
{
  SideId black = state->board->cards->black_side;
  Card card = turn_up (state, DECK_TOP, events);

  if (card == CARD_NONE)
    next_turn (state, events);
  else if (card == CARD_JOKER)
    announce (state, EVENT_JOKER, SIDE_NONE, events);
  else
    {
      CardEvent event = event_make (EVENT_ROUND, card_is_red (card) ? enemy_of (black) : black);
      event.card = card;
      event.points = card_is_face (card)
                         ? 0
                         : card_points (card) * state->board->cards->side_points[event.side];
      happen (state, &event, events);
    }
}

void
play_on (CardState *state, GArray *events)
{
  while (state->phase == PHASE_NEEDS_CARD || state->phase == PHASE_NEEDS_TURN)
    if (state->phase == PHASE_NEEDS_CARD)
      next_round (state, events);
    else
      next_turn (state, events);
}

static void
pass (CardState *state, GArray *events)
{
  CardEvent event =
      event_make (state->phase == PHASE_SET_UP ? EVENT_READY : EVENT_PASS, state->side);

  event.points = state->round.points_left;
  if (state->phase == PHASE_SET_UP || state->phase == PHASE_ROUND)
    happen (state, &event, events);
  play_on (state, events);
}

/* The event of a unit's action in a round, with what it costs. */
static void
fill_paid_event (const CardState *state, const CardAction *action, HexId to, CardEvent *event)
{
  Payment payment = activation_payment (state, action);

  event->unit = action->unit;
  event->from = state->units[action->unit].piece.hex;
  event->to = to;
  event->points = payment.points;
  event->waived = payment.waived;
}

static UnitId
first_unit_at (const CardState *state, HexId hex)
{
  UnitId unit = 0;

  while (state->units[unit].piece.hex != hex)
    unit++;
  return unit;
}

static void
move (CardState *state, const CardAction *action, GArray *events)
{
  CardEvent event = event_make (EVENT_MOVE, state->side);

  fill_paid_event (state, action, action->hex, &event);
  /* Rule 8.4: an unseen enemy interrupts the move. */
  if (state_friends (state, enemy_of (state->side), action->hex) > 0)
    {
      event.kind = EVENT_BUMP;
      event.target = first_unit_at (state, action->hex);
    }
  happen (state, &event, events);
  if (event.kind == EVENT_BUMP)
    return;

  gboolean taken = claim (state, event.side, action->hex, events);

  follow_up (state, (Cause){ .moved = TRUE, .took = taken, .unit = action->unit }, FALSE, events);
}

static void
leave (CardState *state, const CardAction *action, GArray *events)
{
  CardEvent event = event_make (EVENT_MOVE, state->side);

  fill_paid_event (state, action, HEX_NONE, &event);
  happen (state, &event, events);
  ending_check (state, events);
}

/* Rules 4.4 and 3.6. */
static void
fire (CardState *state, const CardAction *action, GArray *events)
{
  CardSet hitting = combat_hitting_cards (state, action->unit, action->target);
  CardEvent event = event_make (EVENT_FIRE, state->side);

  fill_paid_event (state, action, state->units[action->target].piece.hex, &event);
  event.target = action->target;
  if (events != NULL)
    {
      event.hits = card_set_size (hitting);
      event.cards = card_set_size (state_live_cards (state));
    }

  Card card = turn_up (state, DECK_BOTTOM, events);
  g_assert (card != CARD_NONE); /* nobody may fire without a card to draw */
  if (card == CARD_JOKER)
    {
      event.kind = EVENT_JOKER;
      event.points = 0;
      event.waived = FALSE;
      happen (state, &event, events);
      play_on (state, events);
      return;
    }

  event.card = card;
  event.hit = card_set_has (hitting, card);
  event.destroyed = event.hit && combat_hit_destroys (state, action->target);
  happen (state, &event, events);
  if (event.hit)
    follow_up (state, (Cause){ .was_hit = TRUE, .unit = action->target }, event.destroyed, events);
}

static void
cover (CardState *state, const CardAction *action, GArray *events)
{
  CardEvent event = event_make (EVENT_COVER, state->side);

  fill_paid_event (state, action, action->hex, &event);
  happen (state, &event, events);
}

static void
arrange (CardState *state, SideId side, const CardAction *action, GArray *events)
{
  CardEvent event = event_make (action->kind == ACTION_PLACE ? EVENT_PLACE : EVENT_RAISE, side);

  event.unit = action->unit;
  if (action->kind == ACTION_PLACE)
    {
      event.from = state->units[action->unit].piece.hex;
      event.to = action->hex;
    }
  happen (state, &event, events);
}

/* Flattened, so that an event that nobody records is never built. */
__attribute__ ((flatten)) void
play_action (CardState *state, SideId side, CardAction action, GArray *events)
{
  switch (action.kind)
    {
    case ACTION_PASS:
      pass (state, events);
      break;
    case ACTION_MOVE:
      move (state, &action, events);
      break;
    case ACTION_EXIT:
      leave (state, &action, events);
      break;
    case ACTION_FIRE:
      fire (state, &action, events);
      break;
    case ACTION_COVER:
      cover (state, &action, events);
      break;
    case ACTION_PLACE:
    case ACTION_RAISE:
      arrange (state, side, &action, events);
      break;
    case ACTION_RESIGN:
      ending_declare (state, enemy_of (side), ENDING_RESIGNED, events);
      break;
    }
}
