/* One turn's deck. The next card depends only on the seed, the turn and which cards are gone.
 *
 * Rounds are dealt from the top and shots from the bottom. Each is as random as one pile, but two
 * lines of play from one position then get the same rounds however often they shoot, which lets a
 * search compare them with far fewer playouts. */
#pragma once

#include "systems/cards/rules/card.h"

typedef enum
{
  DECK_TOP,
  DECK_BOTTOM,
} DeckEnd;

typedef struct
{
  CardSet cards; /* not yet drawn */
  guint8 order[N_CARDS];
  guint8 skipped[2]; /* by DeckEnd: how many at that end are known to be gone */
} Deck;

/* Orders the cards, and leaves those that are gone out. */
void deck_shuffle (Deck *deck, guint64 seed, int turn);

/* The card that would be drawn next from a deck that is not empty. */
static inline Card
deck_peek (Deck *deck, DeckEnd end)
{
  for (;; deck->skipped[end]++)
    {
      Card card =
          deck->order[end == DECK_TOP ? deck->skipped[end] : N_CARDS - 1 - deck->skipped[end]];
      if (card_set_has (deck->cards, card))
        return card;
    }
}

static inline void
deck_remove (Deck *deck, Card card)
{
  deck->cards &= ~card_set_of (card);
}
