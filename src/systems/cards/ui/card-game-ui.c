#include "config.h"

#include "systems/cards/ui/card-game-ui.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/rulebook-text.h"
#include "systems/cards/rules/card-action.h"
#include "systems/cards/ui/card-effects.h"
#include "systems/cards/ui/card-lessons.h"
#include "systems/cards/ui/card-log.h"
#include "systems/cards/ui/card-panel.h"
#include "systems/cards/ui/card-sounds.h"
#include "systems/cards/ui/card-summary.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"
#include "widgets/rules-window.h"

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

/* The count of actions is fitted to `veteran`'s games of the bundled battles. A person is taken to
 * think for longer over each in a larger battle. */
static int
estimate_minutes (int units, int turns)
{
  int actions = turns * MIN (2 * units, 28 + 3 * units / 4);

  return actions * (30 + units) / 5 / 60;
}

static void
describe_length (int minutes, GString *phrases)
{
  int step = minutes < 30 ? 5 : 15;
  int rounded = MAX (step, (minutes + step / 2) / step * step);
  int hours = (minutes + 30) / 60;

  if (rounded <= 90)
    phrases_add (phrases, ngettext ("About %d minute", "About %d minutes", rounded), rounded);
  else
    phrases_add (phrases, ngettext ("About %d hour", "About %d hours", hours), hours);
}

static void
describe (const Scenario *scenario, GString *phrases)
{
  const CardScenario *cards = scenario_cards (scenario);
  int units = card_scenario_n_ground (cards);

  if (units == 0)
    {
      phrases_add (phrases, "%d × %d", scenario->grid.width, scenario->grid.height);
      return;
    }
  describe_length (estimate_minutes (units, cards->turns), phrases);
  phrases_add (phrases, ngettext ("%d unit", "%d units", units), units);
}

static void
write_rules (GtkBox *box, const Scenario *scenario, const View *view G_GNUC_UNUSED)
{
  rules_add_book (box, scenario, card_rulebook_write);
}

static StartPlace
place (const Scenario *scenario)
{
  enum
  {
    FIRST_MUSKET_YEAR = 1500,
    FIRST_MODERN_YEAR = 1900,
  };
  int year = scenario_cards (scenario)->year;

  if (year >= FIRST_MODERN_YEAR)
    return (StartPlace){ N_ ("The Twentieth Century"), 0, year };
  if (year >= FIRST_MUSKET_YEAR)
    return (StartPlace){ N_ ("Horse and Musket"), 1, year };
  return (StartPlace){ N_ ("Antiquity and the Middle Ages"), 2, year };
}

static GtkWidget *
troop_icon_new (const Scenario *scenario, const char *id, int steps)
{
  return hf_counter_icon_new_showing (
      counter_for_unit (scenario, card_scenario_find_unit (scenario_cards (scenario), id), steps));
}

static void
add_buttons (AdwHeaderBar *header)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/cards/header-buttons.ui");

  adw_header_bar_pack_start (header, GTK_WIDGET (gtk_builder_get_object (builder, "hint_button")));
  adw_header_bar_pack_start (header, GTK_WIDGET (gtk_builder_get_object (builder, "sight_button")));
}

const GameUi card_game_ui = {
  .setup = {
    .opponent_key = "opponent",
    .seed_title = N_ ("Seed, to get the same cards again (optional)"),
    .least_scale = 1,
    .is_opponent = is_attacker,
    .describe = describe,
    .tutorials = card_tutorials,
    .place = place,
    .troop_icon_new = troop_icon_new,
  },
  .panel_new = hf_card_panel_new,
  .summary_new = card_summary_new,
  .write_rules = write_rules,
  .shortcuts = "cards",
  .add_buttons = add_buttons,
  .duration = card_effects_duration,
  .sounds = card_sounds_of,
  .describe = card_log_describe,
  .line_new = card_log_line_new,
  .infer = card_log_infer,
  .resignation = plain_resignation,
  .subtitle = card_words_subtitle,
};
