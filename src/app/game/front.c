#include "app/game/front.h"

#include "app/cards/card-effects.h"
#include "app/cards/card-panel.h"
#include "app/cards/card-rules-text.h"
#include "app/cards/card-summary.h"
#include "app/cards/card-words.h"

const Front *
front_for (const Scenario *scenario)
{
  static const Front fronts[] = {
    [RULES_CARDS] = { .panel_new = hf_card_panel_new, .summary_new = card_summary_new, .write_rules = card_rules_write, .duration = card_effects_duration, .describe = card_words_event, .subtitle = card_words_subtitle, },
  };

  return scenario->rules < G_N_ELEMENTS (fronts) ? &fronts[scenario->rules] : NULL;
}
