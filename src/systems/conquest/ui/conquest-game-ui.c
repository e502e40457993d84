#include "config.h"

#include "systems/conquest/ui/conquest-game-ui.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-coach.h"
#include "systems/conquest/ui/conquest-effects.h"
#include "systems/conquest/ui/conquest-news.h"
#include "systems/conquest/ui/conquest-panel.h"
#include "systems/conquest/ui/conquest-reference.h"
#include "systems/conquest/ui/conquest-setup.h"
#include "systems/conquest/ui/conquest-summary.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/side-list.h"
#include "systems/conquest/ui/survey.h"
#include "widgets/labels.h"

#define BLOW_LANDS 25 /* percent of the way through its animation */

static gboolean
is_not_first (const Scenario *scenario G_GNUC_UNUSED, SideId side)
{
  return side > 0;
}

static void
describe (const Scenario *scenario, GString *phrases)
{
  guint sides = scenario->sides->len;

  phrases_add (phrases, _ ("Conquest"));
  phrases_add (phrases, "%d × %d", scenario->grid.width, scenario->grid.height);
  phrases_add (phrases, ngettext ("%u side", "%u sides", sides), sides);
}

static StartPlace
place (const Scenario *scenario G_GNUC_UNUSED)
{
  return (StartPlace){ .heading = N_ ("Wars of Conquest") };
}

/* A world with nothing to say for itself at least has a period. */
static const char *
stand_in_summary (const Scenario *scenario)
{
  return scenario->briefing[0] != '\0' ? scenario->briefing
                                       : scenario_world (scenario)->period->name;
}

static EventSounds
sounds_of (const Event *event)
{
  const Report *report = report_of (event);

  switch (report->kind)
    {
    case REPORT_MOVE:
      return (EventSounds){ .start = SOUND_MOVE };
    case REPORT_BLOW:
      return (EventSounds){ SOUND_SHOT, report->amount > 0 ? SOUND_HIT : SOUND_NONE, BLOW_LANDS };
    case REPORT_REPELLED:
      return (EventSounds){ .start = SOUND_SHOT };
    case REPORT_TAKEN:
      return (EventSounds){ .start = SOUND_HIT };
    case REPORT_LOST:
      return (EventSounds){ .start = SOUND_LOSS };
    default:
      return (EventSounds){ .start = SOUND_NONE };
    }
}

static char *
verdict (const View *view)
{
  return conquest_words_verdict (view, conquest_view (view)->public_state.winners);
}

const GameUi conquest_game_ui = {
  .setup = {
    .opponent_key = "conquest-opponent",
    .seed_title = N_ ("Seed, to get the same luck again (optional)"),
    .least_scale = 2, /* drawn large and shown small, a world keeps its peaks */
    .is_opponent = is_not_first,
    .describe = describe,
    .place = place,
    .tutorials = conquest_tutorials,
    .stand_in_summary = stand_in_summary,
    .brief = conquest_setup_brief,
    .side_icon_new = conquest_setup_side_icon_new,
    .describe_fog = conquest_setup_describe_fog,
    .fog_hides_map = conquest_setup_fog_hides_map,
  },
  .panel_new = hf_conquest_panel_new,
  .verdict = verdict,
  .summary_new = conquest_summary_new,
  .write_rules = conquest_reference_write,
  .shortcuts = "conquest",
  .add_buttons = survey_add_buttons,
  .shows_onlookers = TRUE,
  .stride = STRIDE_PHASE,
  .duration = conquest_effects_duration,
  .sounds = sounds_of,
  .describe = conquest_news_describe,
  .describe_run = conquest_news_describe_run,
  .run_start = fight_start,
  .mark_new = conquest_news_mark_new,
  .resignation = side_list_resignation,
  .subtitle = conquest_words_subtitle,
};
