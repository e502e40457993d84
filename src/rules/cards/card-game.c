#include "rules/cards/card-game.h"

#include "base/rng.h"
#include "rules/cards/check.h"
#include "rules/cards/choices.h"
#include "rules/cards/effects.h"
#include "rules/cards/event-xml.h"
#include "rules/cards/fog.h"
#include "rules/cards/play.h"
#include "rules/cards/state-xml.h"
#include "rules/cards/validate.h"
#include "rules/rule-system.h"

/* Each holds a reference to the board of its state. */
typedef struct
{
  Game game;
  CardState state;
} CardGame;

typedef struct
{
  View view;
  CardState state;
} CardView;

CardState *
card_game_state (Game *game)
{
  return &((CardGame *) game)->state;
}

static const CardState *
state_of (const Game *game)
{
  return &((const CardGame *) game)->state;
}

const CardState *
card_view_state (const View *view)
{
  return &((const CardView *) view)->state;
}

/* With a state that is still to be filled in. */
static Game *
new_game (const Board *board)
{
  CardGame *game = g_new (CardGame, 1);

  game->game = (Game){ &card_rules, board->scenario };
  game->state.board = board_ref (board);
  return &game->game;
}

static Game *
blank (const Scenario *scenario, guint64 seed)
{
  g_autoptr (Board) board = board_new (scenario);
  Game *game = new_game (board);

  state_init (card_game_state (game), board, seed);
  return game;
}

static void
start (Game *game, GArray *events)
{
  play_on (card_game_state (game), events);
}

static Game *
copy (const Game *game)
{
  Game *twin = new_game (state_of (game)->board);

  *card_game_state (twin) = *state_of (game);
  return twin;
}

static void
free_game (Game *game)
{
  board_unref ((Board *) state_of (game)->board);
  g_free (game);
}

static Status
status (const Game *game)
{
  return state_status (state_of (game));
}

static View *
observe (const Game *game, SideId side)
{
  CardView *view = g_atomic_rc_box_new (CardView);
  CardState *state = &view->state;

  view->view = (View){ &card_rules, game->scenario, side, status (game) };
  *state = *state_of (game);
  state->board = board_ref (state->board);
  state->seed = 0;
  state->deck = (Deck){ .cards = state->deck.cards };
  if (state->board->fog && side != SIDE_NONE)
    fog_forget (state, side);
  return &view->view;
}

static gboolean
apply (Game *game, SideId side, Action action, GArray *events, GError **error)
{
  if (!check_action (state_of (game), side, action, error))
    return FALSE;
  play_action (card_game_state (game), side, action, events);
  return TRUE;
}

static gboolean
must_pass (const Game *game)
{
  g_autofree Action *actions = g_new (Action, state_of (game)->board->max_choices);

  return choices_list (state_of (game), actions) == 1 && actions[0].kind == ACTION_PASS;
}

static gboolean
revealed (const Game *before, const Game *after, SideId side)
{
  const CardState *then = state_of (before);
  const CardState *now = state_of (after);

  if (then->deck.cards != now->deck.cards || then->turn != now->turn || then->phase != now->phase ||
      then->side != now->side)
    return TRUE;
  return then->board->fog && side != SIDE_NONE && fog_revealed (then, now, side);
}

static gboolean
recall (Game *game, const Event *event)
{
  if (!effect_can_follow (state_of (game), event))
    return FALSE;
  effect_apply (card_game_state (game), event);
  return TRUE;
}

static gboolean
same_position (const Game *past, const Game *game)
{
  return effect_same_position (state_of (past), state_of (game));
}

static void
write_game (const Game *game, XmlWriter *writer)
{
  state_write (state_of (game), writer);
}

static gboolean
read_game (Game *game, xmlNode *element)
{
  return state_read (card_game_state (game), element);
}

static void
clear_view (View *view)
{
  board_unref ((Board *) card_view_state (view)->board);
}

static void
choices (const View *view, UnitId unit, GArray *actions)
{
  const CardState *state = card_view_state (view);
  g_autofree Action *listed = g_new (Action, state->board->max_choices);

  if (unit == UNIT_NONE)
    g_array_append_vals (actions, listed, choices_list (state, listed));
  else if (unit >= 0 && unit < state->board->n_units)
    g_array_append_vals (actions, listed, choices_list_unit (state, unit, listed));
}

static gboolean
check (const View *view, Action action, GError **error)
{
  return check_action (card_view_state (view), view->side, action, error);
}

void
card_view_sample (const View *view, guint64 seed, CardState *state)
{
  *state = *card_view_state (view);
  state->seed = seed;
  deck_shuffle (&state->deck, seed, state->turn);
  /* The streams up to the last turn shuffle the decks. */
  if (state->board->fog && view->side != SIDE_NONE)
    fog_invent (state, view->side, rng_derive (seed, CARD_MAX_TURNS + 1));
}

static Game *
sample (const View *view, guint64 seed)
{
  Game *game = new_game (card_view_state (view)->board);

  card_view_sample (view, seed, card_game_state (game));
  return game;
}

const RuleSystem card_rules = {
  .traits = { .resumable = TRUE },
  .validate = validate_cards,
  .blank = blank,
  .start = start,
  .copy = copy,
  .free = free_game,
  .status = status,
  .observe = observe,
  .apply = apply,
  .must_pass = must_pass,
  .revealed = revealed,
  .recall = recall,
  .same_position = same_position,
  .write = write_game,
  .read = read_game,
  .write_event = card_event_write,
  .read_event = card_event_read,
  .clear_view = clear_view,
  .choices = choices,
  .check = check,
  .sample = sample,
};
