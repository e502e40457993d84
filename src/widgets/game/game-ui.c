#include "config.h"

#include "widgets/game/game-ui.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/card-action.h"
#include "systems/cards/ui/card-effects.h"
#include "systems/cards/ui/card-log.h"
#include "systems/cards/ui/card-panel.h"
#include "systems/cards/ui/card-rules-text.h"
#include "systems/cards/ui/card-summary.h"
#include "systems/cards/ui/card-words.h"
#include "systems/conquest/ui/conquest-effects.h"
#include "systems/conquest/ui/conquest-news.h"
#include "systems/conquest/ui/conquest-panel.h"
#include "systems/conquest/ui/conquest-reference.h"
#include "systems/conquest/ui/conquest-setup.h"
#include "systems/conquest/ui/conquest-summary.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/side-list.h"

static Action
plain_resignation (const View *view G_GNUC_UNUSED)
{
  return action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE));
}

static gboolean
is_attacker (const Scenario *scenario, SideId side)
{
  return side == scenario_cards (scenario)->victory.attacker;
}

static gboolean
is_not_first (const Scenario *scenario G_GNUC_UNUSED, SideId side)
{
  return side > 0;
}

static const GameUi card_game_ui = {
  .setup = {
    .opponent_key = "opponent",
    .seed_title = N_ ("Seed, to get the same cards again (optional)"),
    .least_scale = 1,
    .is_opponent = is_attacker,
  },
  .panel_new = hf_card_panel_new,
  .summary_new = card_summary_new,
  .write_rules = card_rules_write,
  .shortcuts = "cards",
  .advises = TRUE,
  .duration = card_effects_duration,
  .describe = card_log_describe,
  .mark_new = card_log_mark_new,
  .resignation = plain_resignation,
  .subtitle = card_words_subtitle,
};

static const GameUi conquest_game_ui = {
  .setup = {
    .opponent_key = "conquest-opponent",
    .seed_title = N_ ("Seed, to get the same luck again (optional)"),
    .least_scale = 2, /* drawn large and shown small, a world keeps its peaks */
    .is_opponent = is_not_first,
    .brief = conquest_setup_brief,
    .side_icon_new = conquest_setup_side_icon_new,
    .describe_fog = conquest_setup_describe_fog,
  },
  .panel_new = hf_conquest_panel_new,
  .summary_new = conquest_summary_new,
  .write_rules = conquest_reference_write,
  .shortcuts = "conquest",
  .stride = STRIDE_PHASE,
  .duration = conquest_effects_duration,
  .describe = conquest_news_describe,
  .mark_new = conquest_news_mark_new,
  .resignation = side_list_resignation,
  .subtitle = conquest_words_subtitle,
};

const GameUi *
game_ui_for (const Scenario *scenario)
{
  return scenario->rules == RULES_CONQUEST ? &conquest_game_ui : &card_game_ui;
}
