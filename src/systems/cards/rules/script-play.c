#include "systems/cards/rules/script-play.h"

#include "base/rng.h"
#include "systems/cards/rules/ending.h"
#include "systems/cards/rules/ground.h"
#include "systems/cards/rules/happen.h"

/* Those up to the last turn shuffle the decks, and the next invents hidden units. */
#define CHANCE_STREAM (CARD_MAX_TURNS + 2)
static gboolean
is_met (const CardState *state, int index, Cause cause)
{
  const ScriptedEvent *event = card_scenario_event (state->board->cards, index);
  const BoardEvent *trigger = &state->board->events[index];
  const Piece *piece = &state->units[cause.unit].piece;
  gboolean own = state->board->units[cause.unit].side == event->side;

  switch (event->when)
    {
    case WHEN_TURN:
      return cause.turn_began;
    case WHEN_TAKES:
      return cause.took && own && piece->hex == event->hex;
    case WHEN_ENTERS:
      return cause.moved && own && trigger->area != NULL &&
             area_contains (trigger->area, piece->hex);
    case WHEN_DESTROYED:
      return cause.was_hit && cause.unit == trigger->unit && piece->where == WHERE_DESTROYED;
    default:
      return cause.was_hit && own && state_steps_lost (state, event->side) >= event->steps;
    }
}

/* The roll depends on nothing that a player does, so that undoing and trying again keeps it. */
static gboolean
wins_its_roll (const CardState *state, int index)
{
  const ScriptedEvent *event = card_scenario_event (state->board->cards, index);
  guint64 own_seed = rng_derive (rng_derive (state->seed, CHANCE_STREAM), index);
  Rng rng = { rng_derive (own_seed, event->when == WHEN_TURN ? state->turn : 0) };

  return rng_below (&rng, 100) < event->chance;
}

static void
play_on_units (CardState *state, const ScriptEffect *effect, GArray *events)
{
  gboolean releases = effect->kind == SCRIPT_RELEASE;

  for (guint i = 0; i < effect->units->len; i++)
    {
      UnitId unit = card_scenario_find_unit (state->board->cards, effect->units->pdata[i]);

      if (unit == UNIT_NONE ||
          !(releases ? state->units[unit].piece.waits : state_is_in_game (state, unit)))
        continue;

      CardEvent event =
          event_make (releases ? EVENT_RELEASE : EVENT_WITHDRAW, state->board->units[unit].side);

      event.unit = unit;
      happen (state, &event, events);
    }
}

static CardEvent
event_with_text (CardEventKind kind, const char *text)
{
  CardEvent event = event_make (kind, SIDE_NONE);

  event.text = g_quark_from_string (text);
  return event;
}

static void
play_message (CardState *state, const ScriptEffect *effect, GArray *events)
{
  CardEvent event = event_with_text (EVENT_MESSAGE, effect->text);

  event.to = effect->hex;
  event.hidden = effect->side != SIDE_NONE ? side_bit (enemy_of (effect->side)) : 0;
  happen (state, &event, events);
}

static void
play_cut (CardState *state, const ScriptEffect *effect, GArray *events)
{
  CardEvent event = event_with_text (EVENT_CUT, effect->text);

  event.from = effect->hex;
  event.to = effect->next_hex;
  if (ground_can_cut (state, scenario_find_road (state->board->scenario, effect->text), event.from,
                      event.to))
    happen (state, &event, events);
}

static void
play_weather (CardState *state, const ScriptEffect *effect, GArray *events)
{
  CardEvent event = event_with_text (EVENT_WEATHER, effect->text);

  event.turns = (guint16) effect->turns;
  event.range = (guint8) effect->range;
  event.grounds_air = effect->grounds_air != FALSE;
  happen (state, &event, events);
}

/* The end comes last, wherever it stands among them. */
static void
play_effects (CardState *state, const ScriptedEvent *event, GArray *events)
{
  SideId winner = SIDE_NONE;

  for (guint i = 0; i < event->effects->len; i++)
    {
      const ScriptEffect *effect = scripted_event_effect (event, i);

      switch (effect->kind)
        {
        case SCRIPT_MESSAGE:
          play_message (state, effect, events);
          break;
        case SCRIPT_RELEASE:
        case SCRIPT_WITHDRAW:
          play_on_units (state, effect, events);
          break;
        case SCRIPT_CUT:
          play_cut (state, effect, events);
          break;
        case SCRIPT_WEATHER:
          play_weather (state, effect, events);
          break;
        case SCRIPT_AWARD:
          pay (state, EVENT_AWARD, effect->side, effect->points, events);
          break;
        default:
          winner = winner == SIDE_NONE ? effect->side : winner;
          break;
        }
    }
  if (winner != SIDE_NONE)
    ending_declare (state, winner, ENDING_SCRIPTED, events);
}

static gboolean
try_event (CardState *state, int index, GArray *events)
{
  const Board *board = state->board;
  const ScriptedEvent *scripted = card_scenario_event (board->cards, index);
  gboolean happens = wins_its_roll (state, index);
  const EventMask *seen = happens ? board->success_seen : board->failure_seen;
  CardEvent event = event_with_text (EVENT_SCRIPTED, scripted->id);

  event.ignored = !happens;
  for (SideId side = 0; side < CARD_SIDES; side++)
    event.hidden |= seen[side] & board->events[index].bit ? 0 : side_bit (side);
  happen (state, &event, events);
  if (happens)
    play_effects (state, scripted, events);
  return happens;
}

/* All triggers are looked at first, so that no event can meet or spoil another's. */
gboolean
script_play (CardState *state, Cause cause, GArray *events)
{
  const Board *board = state->board;
  EventMask met = 0;
  gboolean any = FALSE;

  for (int i = 0; i < board->n_events; i++)
    if (!(state->settled & board->events[i].bit) &&
        scripted_event_is_due (card_scenario_event (board->cards, i), state->turn) &&
        is_met (state, i, cause))
      met |= board->events[i].bit;
  for (int i = 0; met != 0 && i < board->n_events && state->phase != PHASE_OVER; i++)
    if (met & board->events[i].bit)
      any |= try_event (state, i, events);
  return any;
}
