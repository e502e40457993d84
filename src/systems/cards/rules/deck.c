#include "systems/cards/rules/deck.h"

#include "base/rng.h"

void
deck_shuffle (Deck *deck, guint64 seed, int turn)
{
  Rng rng = { rng_derive (seed, (guint64) turn) };

  for (Card card = 0; card < N_CARDS; card++)
    {
      int place = rng_below (&rng, card + 1);
      deck->order[card] = deck->order[place];
      deck->order[place] = (guint8) card;
    }
  deck->skipped[DECK_TOP] = 0;
  deck->skipped[DECK_BOTTOM] = 0;
}
