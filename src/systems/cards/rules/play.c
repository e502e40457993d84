#include "systems/cards/rules/play.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/effects.h"
#include "systems/cards/rules/fog.h"

static void
happen (CardState *state, CardEvent *event, GArray *events)
{
  gboolean was_exposed = event->unit != UNIT_NONE && state->units[event->unit].piece.exposed;

  effect_apply (state, event);
  if (events == NULL)
    return;
  if (state->board->fog)
    fog_veil_event (state, event, was_exposed);
  g_array_set_size (events, events->len + 1);
  event_set_card (&g_array_index (events, Event, events->len - 1), event);
}

static void
announce (CardState *state, CardEventKind kind, SideId side, GArray *events)
{
  CardEvent event = event_make (kind, side);

  happen (state, &event, events);
}

/* Rule 6.2: an objective belongs to the side that last had a unit in it. */
static void
claim (CardState *state, SideId side, HexId hex, GArray *events)
{
  int objective = state->board->hexes[hex].objective;

  if (objective != OBJECTIVE_NONE && state->holders[objective] != side)
    {
      CardEvent event = event_make (EVENT_CAPTURE, side);
      event.to = hex;
      happen (state, &event, events);
    }
}

static void
declare (CardState *state, SideId winner, Ending ending, GArray *events)
{
  CardEvent event = event_make (EVENT_END, winner);

  event.ending = ending;
  event.points = state_score (state).total;
  happen (state, &event, events);
}

/* Rule 6.3. */
static void
end_on_points (CardState *state, Ending ending, GArray *events)
{
  const Board *board = state->board;

  declare (state,
           state_score (state).total >= board->cards->victory.target ? board->attacker
                                                                     : board->defender,
           ending, events);
}

/* Rule 6.4, after a unit of @side has left play. */
static void
check_early_end (CardState *state, SideId side, GArray *events)
{
  const Board *board = state->board;

  if (state->in_play[side] == 0)
    {
      for (int i = 0; i < board->n_objectives; i++)
        claim (state, enemy_of (side), board_objective (board, i)->hex, events);
      end_on_points (state, ENDING_NO_UNITS, events);
    }
  else if (state_safe_points (state, state->exits) >= board->cards->victory.target)
    declare (state, board->attacker, ENDING_TARGET_SAFE, events);
}

static void
next_turn (CardState *state, GArray *events)
{
  const Board *board = state->board;
  CardEvent event = event_make (EVENT_TURN, SIDE_NONE);

  for (UnitId unit = 0; state->turn == 0 && unit < board->n_ground; unit++)
    if (state->units[unit].piece.where == WHERE_MAP)
      claim (state, board->units[unit].side, state->units[unit].piece.hex, events);

  event.turn = state->turn + 1;
  if (event.turn > board->cards->turns)
    end_on_points (state, ENDING_LAST_TURN, events);
  else
    happen (state, &event, events);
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
      event.points = card_is_face (card) ? 0 : (card_rank (card) + 1) / 2;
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
  event->unit = action->unit;
  event->from = state->units[action->unit].piece.hex;
  event->to = to;
  event->points = activation_points (state, action);
  event->waived = event->points == 0 && !state->round.face;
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
  if (event.kind == EVENT_MOVE)
    claim (state, event.side, action->hex, events);
}

static void
leave (CardState *state, const CardAction *action, GArray *events)
{
  CardEvent event = event_make (EVENT_MOVE, state->side);

  fill_paid_event (state, action, HEX_NONE, &event);
  happen (state, &event, events);
  check_early_end (state, event.side, events);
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
  if (event.destroyed)
    check_early_end (state, enemy_of (event.side), events);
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
      declare (state, enemy_of (side), ENDING_RESIGNED, events);
      break;
    }
}
