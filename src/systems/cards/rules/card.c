#include "systems/cards/rules/card.h"

CardName
card_name (Card card)
{
  static const char *const ranks[N_RANKS] = { "A", "2", "3",  "4", "5", "6", "7",
                                              "8", "9", "10", "J", "Q", "K" };
  static const char suits[N_SUITS] = { 'S', 'C', 'H', 'D' };
  CardName name = { "joker" };

  if (card != CARD_JOKER)
    g_snprintf (name.text, sizeof name.text, "%s%c", ranks[card_rank (card) - 1],
                suits[card_suit (card)]);
  return name;
}

Card
card_parse (const char *name)
{
  for (Card card = 0; card < N_CARDS; card++)
    if (g_ascii_strcasecmp (card_name (card).text, name) == 0)
      return card;
  return CARD_NONE;
}
