#include "systems/list.h"

#include "systems/cards/ai/card-players.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/scenario/card-xml.h"
#include "systems/conquest/ai/conquest-players.h"
#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/scenario/world-xml.h"
#include "systems/conquest/xconq/xconq.h"

const System systems[] = {
  [RULES_CARDS] = { "cards", &card_part, &card_rules, &card_players, NULL },
  [RULES_CONQUEST] = { "conquest", &world_part, &conquest_rules, &conquest_players,
                       xconq_describe_import },
  { 0 },
};
