#include "systems/cards/ai/shot-luck.h"

#include "base/rng.h"
#include "systems/cards/rules/combat.h"

void
shot_luck_reset (ShotLuck *shot_luck, guint64 seed)
{
  *shot_luck = (ShotLuck){ .seed = seed };
}

/* One of @wanted is in the deck. Taking the lowest leaves the rounds at the top as they were. */
static void
bring_to_bottom (Deck *deck, CardSet wanted)
{
  int bottom = N_CARDS - 1 - deck->skipped[DECK_BOTTOM];
  int place = bottom;

  while (!card_set_has (wanted, deck->order[place]))
    place--;

  guint8 card = deck->order[place];

  deck->order[place] = deck->order[bottom];
  deck->order[bottom] = card;
}

void
shot_luck_deal (ShotLuck *shot_luck, CardState *state, CardAction shot)
{
  if (deck_peek (&state->deck, DECK_BOTTOM) == CARD_JOKER)
    return;

  CardSet cards = state->deck.cards & ~card_set_of (CARD_JOKER);
  CardSet hitting = combat_hitting_cards (state, shot.unit, shot.target);
  guint64 step = (guint64) shot.target << 8 | state->units[shot.target].piece.steps;
  int luck = (int) (rng_derive (shot_luck->seed, step) % G_MAXUINT16);
  int spent = shot_luck->spent[shot.target];

  spent += (G_MAXUINT16 - spent) * card_set_size (hitting) / card_set_size (cards);
  shot_luck->spent[shot.target] = (guint16) (spent > luck ? 0 : spent);
  bring_to_bottom (&state->deck, spent > luck ? hitting : cards & ~hitting);
}
