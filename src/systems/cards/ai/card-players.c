/* The computer players of the card rules, by name. */
#include "config.h"

#include "systems/cards/ai/card-players.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "systems/cards/ai/general.h"
#include "systems/cards/ai/script.h"
#include "systems/cards/ai/veteran.h"
#include "systems/cards/rules/card-event.h"

static const PlayerInfo players[] = {
  { "random", N_ ("Random"), N_ ("Acts by chance, without a plan") },
  { "recruit", N_ ("Recruit"), N_ ("Heads for the objectives and shoots at what it meets") },
  { "veteran", N_ ("Veteran"), N_ ("Weighs every threat, and answers at once") },
  { "general", N_ ("General"), N_ ("Thinks ahead for about a second before each order") },
  { NULL, NULL, NULL },
};

static Player *
create (const char *name, Pace pace)
{
  static const struct
  {
    const char *name;
    Script script;
  } scripts[] = {
    { "recruit", recruit_value }, { "runner", runner_value },       { "wall", wall_value },
    { "turtle", turtle_value },   { "spearhead", spearhead_value }, { "raider", raider_value },
  };
  guint64 playouts = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    if (g_str_equal (name, scripts[i].name))
      return script_player_new (scripts[i].script);
  if (g_str_equal (name, "veteran"))
    return veteran_player_new (DEPLOY_TOGETHER);
  if (g_str_equal (name, "loner"))
    return veteran_player_new (DEPLOY_INDEPENDENTLY);
  if (g_str_equal (name, "general") ||
      (g_str_has_prefix (name, "general:") &&
       g_ascii_string_to_unsigned (name + strlen ("general:"), 10, 1, GENERAL_MAX_PLAYOUTS,
                                   &playouts, NULL)))
    return general_player_new ((int) playouts, pace);
  return NULL;
}

static void
count_hit (Balance *balance, const CardScenario *cards, const CardEvent *shot)
{
  balance_tally (balance->unit_hits, shot->unit);
  if (!shot->destroyed)
    return;
  balance_tally (balance->unit_losses, shot->target);
  balance->deaths[card_scenario_unit (cards, shot->target)->side][shot->to]++;
}

static void
count (Balance *balance, const Game *game, const Event *any)
{
  const CardScenario *cards = scenario_cards (game_scenario (game));
  const CardEvent *event = card_event (any);

  if (event->kind == EVENT_FIRE && event->hit)
    count_hit (balance, cards, event);
  for (guint i = 0; event->kind == EVENT_CAPTURE && i < cards->objectives->len; i++)
    if (g_array_index (cards->objectives, Objective, i).hex == event->to)
      balance_tally (balance->captures[event->side], (int) i);
  if (event->kind != EVENT_END)
    return;
  balance_tally_score (balance, event->points);
  if (event->side == SIDE_NONE)
    return;
  balance->wins[event->side]++;
  balance_tally (balance->endings[event->side], (int) event->ending);
}

const PlayerFamily card_players = {
  .list = players,
  .create = create,
  .create_outside = card_outsider_new,
  .count = count,
};
