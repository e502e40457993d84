#include "config.h"

#include "app/preview.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/scenario-xml.h"
#include "host/save-outline.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/xconq/xconq.h"
#include "widgets/labels.h"
#include "widgets/textures.h"

#define SAMPLE_WORLD ((WorldPlan){ 30, 23, 2, 3 })

void
preview_free (Preview *preview)
{
  g_free (preview->title);
  g_free (preview->summary);
  g_free (preview->details);
  g_clear_object (&preview->thumbnail);
  g_free (preview);
}

static Preview *
preview_new (const char *title, const char *summary, const char *details)
{
  Preview *preview = g_new0 (Preview, 1);

  /* A label's limit on lines holds for each paragraph. */
  preview->title = g_strdelimit (g_strdup (title), "\n", ' ');
  preview->summary = g_strdelimit (g_strdup (summary), "\n", ' ');
  preview->details = g_strdup (details);
  return preview;
}

static GdkTexture *
draw_thumbnail (const Scenario *scenario, int scale)
{
  return texture_of_map (scenario, THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale);
}

static Preview *
preview_game (GBytes *bytes)
{
  SaveOutline game;

  if (!save_outline_read (bytes, &game))
    return NULL;

  g_autoptr (Scenario) scenario = game.scenario;
  g_autoptr (GString) text = g_string_new (NULL);

  if (game.status.side == SIDE_NONE)
    phrases_add (text, _ ("Finished"));
  else if (game.status.turn == 0)
    phrases_add (text, _ ("Setting up"));
  else
    phrases_add (text, _ ("Turn %d"), game.status.turn);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (game.people & (1 << side))
      phrases_add (text, _ ("%s side"), scenario_side_name (scenario, side));
  return preview_new (scenario_text (scenario, scenario->title), "", text->str);
}

static char *
describe_size (const Scenario *scenario)
{
  GString *text = g_string_new (NULL);
  int units =
      scenario->rules == RULES_CARDS ? card_scenario_n_ground (scenario_cards (scenario)) : 0;
  guint sides = scenario->sides->len;

  if (scenario->rules == RULES_CONQUEST)
    phrases_add (text, _ ("Conquest"));
  phrases_add (text, "%d × %d", scenario->grid.width, scenario->grid.height);
  if (scenario->rules == RULES_CONQUEST)
    phrases_add (text, ngettext ("%u side", "%u sides", sides), sides);
  if (units > 0)
    {
      phrases_add (text, ngettext ("%d unit", "%d units", units), units);
      phrases_add (text, ngettext ("%d turn", "%d turns", scenario_cards (scenario)->turns),
                   scenario_cards (scenario)->turns);
    }
  if (scenario->variants[VARIANT_FOG])
    phrases_add (text, _ ("fog"));
  return g_string_free (text, FALSE);
}

/* A world with nothing to say for itself at least has a period. */
static const char *
summary_of (const Scenario *scenario)
{
  const char *text = scenario->summary;

  if (text[0] == '\0' && scenario->rules == RULES_CONQUEST)
    text = scenario->briefing[0] != '\0' ? scenario->briefing
                                         : scenario_world (scenario)->period->name;
  return scenario_text (scenario, text);
}

static Preview *
preview_scenario (GBytes *bytes, int scale)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

  if (scenario == NULL)
    return NULL;

  g_autofree char *size = describe_size (scenario);
  Preview *preview =
      preview_new (scenario_text (scenario, scenario->title), summary_of (scenario), size);

  preview->hexes = grid_size (&scenario->grid);
  preview->thumbnail = draw_thumbnail (scenario, scale);
  return preview;
}

static Preview *
preview_period (GFile *file, int scale)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Scenario) world = setup_generate (period, SAMPLE_WORLD, problems);
  Preview *preview = preview_new (
      _ ("Conquest"),
      _ ("Start with one city on an unexplored world. Build armies and fleets, and take it all."),
      _ ("A new world · 2 to 8 sides"));

  if (world != NULL)
    preview->thumbnail = draw_thumbnail (world, scale);
  return preview;
}

Preview *
preview_make (PreviewKind kind, GFile *file, GBytes *bytes, int scale)
{
  if (kind == PREVIEW_GAME)
    return preview_game (bytes);
  return kind == PREVIEW_SCENARIO ? preview_scenario (bytes, scale) : preview_period (file, scale);
}
