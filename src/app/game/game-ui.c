#include "config.h"

#include "app/game/game-ui.h"

#include <glib/gi18n-lib.h>

#include "app/cards/card-effects.h"
#include "app/cards/card-log.h"
#include "app/cards/card-panel.h"
#include "app/cards/card-rules-text.h"
#include "app/cards/card-summary.h"
#include "app/cards/card-words.h"
#include "app/conquest/conquest-effects.h"
#include "app/conquest/conquest-news.h"
#include "app/conquest/conquest-panel.h"
#include "app/conquest/conquest-reference.h"
#include "app/conquest/conquest-setup.h"
#include "app/conquest/conquest-summary.h"
#include "app/conquest/conquest-words.h"
#include "app/conquest/side-list.h"
#include "rules/cards/card-action.h"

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
  .by_phase = TRUE,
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
