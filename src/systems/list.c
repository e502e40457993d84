#include "systems/list.h"

#include "ai/cards/card-players.h"
#include "ai/conquest/conquest-players.h"
#include "rules/cards/card-game.h"
#include "rules/conquest/conquest.h"
#include "scenario/cards/card-xml.h"
#include "scenario/conquest/world-xml.h"

const System systems[] = {
  [RULES_CARDS] = { "cards", &card_part, &card_rules, &card_players },
  [RULES_CONQUEST] = { "conquest", &world_part, &conquest_rules, &conquest_players },
  { NULL, NULL, NULL, NULL },
};
