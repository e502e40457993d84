/* The computer players of the card rules, by name. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "ai/cards/script.h"
#include "ai/strategy.h"

const PlayerInfo *
card_player_list (void)
{
  static const PlayerInfo players[] = {
    { "random", N_("Random"), N_("Acts by chance, without a plan") },
      { "recruit", N_("Recruit"), N_("Heads for the objectives and shoots at what it meets") },
        { NULL, NULL, NULL },
      };

  return players;
}

Player *
card_player_new (const char *name, Pace pace G_GNUC_UNUSED)
{
  return g_str_equal (name, "recruit") ? script_player_new (recruit_value) : NULL;
}
