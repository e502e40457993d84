/* The computer players of the conquest rules, by name. */
#include "config.h"

#include "systems/conquest/ai/conquest-players.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ai/conquest-ai.h"
#include "systems/conquest/ai/general/general.h"

typedef struct
{
  Player player;
  ConquestAi *ai;
} ConquestPlayer;

typedef struct
{
  Player player;
  General *general;
} GeneralPlayer;

static const PlayerInfo players[] = {
  { "recruit", N_ ("Recruit"), N_ ("Attacks whatever it meets, and guards little") },
  { "veteran", N_ ("Veteran"), N_ ("Weighs the odds, guards its towns and attacks in force") },
  { "general", N_ ("General"), N_ ("Plans its campaigns, and lands in strength") },
  { NULL, NULL, NULL },
};

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error G_GNUC_UNUSED)
{
  *action = action_from_command (conquest_ai_decide (
      ((ConquestPlayer *) player)->ai, conquest_view (question->view), question->seed));
  return TRUE;
}

static void
clear (Player *player)
{
  conquest_ai_free (((ConquestPlayer *) player)->ai);
}

static gboolean
decide_as_general (Player *player,
                   const Question *question,
                   Action *action,
                   GError **error G_GNUC_UNUSED)
{
  *action = action_from_command (
      general_decide (((GeneralPlayer *) player)->general, conquest_view (question->view)));
  return TRUE;
}

static void
clear_general (Player *player)
{
  general_free (((GeneralPlayer *) player)->general);
}

static Player *
create_general (void)
{
  GeneralPlayer *self = g_new0 (GeneralPlayer, 1);

  self->player.decide = decide_as_general;
  self->player.clear = clear_general;
  self->general = general_new ();
  return &self->player;
}

static Player *
create (const char *name, Pace pace G_GNUC_UNUSED)
{
  if (g_str_equal (name, "general"))
    return create_general ();
  if (!g_str_equal (name, "recruit") && !g_str_equal (name, "veteran"))
    return NULL;

  ConquestPlayer *self = g_new0 (ConquestPlayer, 1);

  self->player.decide = decide;
  self->player.clear = clear;
  self->ai = conquest_ai_new (g_str_equal (name, "recruit") ? STRENGTH_RECRUIT : STRENGTH_VETERAN);
  return &self->player;
}

static void
count (Balance *balance, const Game *game, const Event *event)
{
  const Report *report = report_of (event);
  gboolean destroyed = report->kind == REPORT_LOST &&
                       (report->cause == CAUSE_COMBAT || report->cause == CAUSE_CARRIER);

  if (destroyed && report->who.side != SIDE_NONE && report->to != HEX_NONE)
    balance->deaths[report->who.side][report->to]++;
  if (report->kind != REPORT_END)
    return;
  balance_tally (
      balance->lengths,
      MAX (game_status (game).turn - scenario_world (game_scenario (game))->turns_played, 0));

  g_autoptr (View) view = game_observe (game, SIDE_NONE);
  for (SideId side = 0; side < (int) game_scenario (game)->sides->len; side++)
    balance->territory[side] +=
        side_state_territory (conquest_view (view)->side_states[side_state_index (side)]);
  balance->unfinished += report->cause == CAUSE_LAST_TURN;
  for (SideId side = 0; side < MAX_SIDES; side++)
    balance->wins[side] += report->amount >> side & 1;
}

static void
limit_turns (Scenario *scenario, int turns)
{
  World *world = scenario_world (scenario);

  world->last_turn = MIN (world->last_turn, world->turns_played + turns);
}

const PlayerFamily conquest_players = {
  .list = players,
  .create = create,
  .create_outside = conquest_outsider_new,
  .count = count,
  .limit_turns = limit_turns,
};
