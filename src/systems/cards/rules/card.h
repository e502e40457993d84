/* Playing cards. */
#pragma once

#include <glib.h>

/* suit * 13 + rank - 1, or the joker. */
typedef int Card;
#define CARD_NONE (-1)
#define CARD_JOKER 52
#define N_CARDS 53
#define N_RANKS 13

/* Bit n stands for card n. */
typedef guint64 CardSet;
#define CARD_SET_FULL ((G_GUINT64_CONSTANT (1) << N_CARDS) - 1)

typedef enum
{
  SUIT_SPADES,
  SUIT_CLUBS,
  SUIT_HEARTS,
  SUIT_DIAMONDS,
  N_SUITS,
} Suit;

typedef struct
{
  char text[8];
} CardName;

/* Ace 1 to king 13. None of these four is for the joker. */
static inline int
card_rank (Card card)
{
  return card % N_RANKS + 1;
}

static inline Suit
card_suit (Card card)
{
  return (Suit) (card / N_RANKS);
}

static inline gboolean
card_is_red (Card card)
{
  return card_suit (card) >= SUIT_HEARTS;
}

static inline gboolean
card_is_face (Card card)
{
  return card_rank (card) > 10;
}

/* Rule 3.2: what an ace or a number card gives, before a side's own multiplier. */
static inline int
card_points (Card card)
{
  return (card_rank (card) + 1) / 2;
}

static inline CardSet
card_set_of (Card card)
{
  return G_GUINT64_CONSTANT (1) << card;
}

/* In every suit, the ace and the cards up to @rank, which is from 0 to 13. */
static inline CardSet
card_set_up_to (int rank)
{
  CardSet aces = card_set_of (0) | card_set_of (N_RANKS) | card_set_of (2 * N_RANKS) |
                 card_set_of (3 * N_RANKS);

  return aces * (card_set_of (rank) - 1);
}

static inline gboolean
card_set_has (CardSet set, Card card)
{
  return ((set >> card) & 1) != 0;
}

static inline int
card_set_size (CardSet set)
{
  return __builtin_popcountll (set);
}

/* "AS", "10H", "KD" or "joker", for files and scripts. */
CardName card_name (Card card);
/* CARD_NONE if @name is no card. */
Card card_parse (const char *name);
