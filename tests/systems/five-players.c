/* It has only `random`, which plays any rule system. */
#include "systems/five.h"

static const PlayerInfo players[] = {
  { "random", "Random", "Puts its stones anywhere" },
  { NULL, NULL, NULL },
};

static Player *
create (const char *name G_GNUC_UNUSED, Pace pace G_GNUC_UNUSED)
{
  return NULL;
}

/* Its games have no losses or scores. The last action of one that was won is the winner's. */
static void
count (Balance *balance, const Game *game, const Event *event)
{
  balance->wins[event->side] += game_status (game).winner == event->side;
}

const PlayerFamily five_players = { .list = players, .create = create, .count = count };
