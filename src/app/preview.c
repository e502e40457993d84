#include "config.h"

#include "app/preview.h"

#include <glib/gi18n-lib.h>

#include "core/campaign/campaign-xml.h"
#include "core/scenario/scenario-xml.h"
#include "host/save-outline.h"
#include "net/ticket.h"
#include "widgets/generator.h"
#include "widgets/labels.h"
#include "widgets/textures.h"

#define DETAILED_SCALE 3

void
preview_free (Preview *preview)
{
  g_free (preview->title);
  g_free (preview->summary);
  g_free (preview->details);
  g_free (preview->own_title);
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
  preview->own_title = g_strdup ("");
  return preview;
}

static GdkTexture *
draw_thumbnail (const Scenario *scenario, int scale)
{
  if (scale > 0 && texture_gains_by_enlarging (scenario))
    scale = MAX (scale, DETAILED_SCALE);
  return scale > 0 ? texture_of_map (scenario, THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale)
                   : NULL;
}

static void
describe_turn (GString *text, int turn)
{
  if (turn == 0)
    phrases_add (text, _ ("Setting up"));
  else
    phrases_add (text, _ ("Turn %d"), turn);
}

static Preview *
preview_ticket (GBytes *bytes)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Ticket) ticket = ticket_parse (bytes, problems);
  g_autoptr (GString) text = g_string_new (NULL);

  if (ticket == NULL)
    return NULL;

  const Scenario texts = { .translatable = ticket->translatable };

  describe_turn (text, ticket->turn);
  phrases_add (text, _ ("%s side"), scenario_text (&texts, ticket->side));
  /* Translators: the name or address of a machine. */
  phrases_add (text, _ ("Hosted at %s"), ticket->invitation.address.host);
  return preview_new (scenario_text (&texts, ticket->title), "", text->str);
}

static Preview *
preview_game (GBytes *bytes)
{
  g_auto (SaveOutline) game = { 0 };

  if (!save_outline_read (bytes, &game))
    return NULL;

  const Scenario *scenario = game.scenario;
  const char *title = scenario_text (scenario, scenario->title);
  g_autoptr (GString) text = g_string_new (NULL);

  if (game.progress != NULL)
    {
      phrases_add (text, "%s", title);
      title = campaign_text (game.progress->campaign, game.progress->campaign->title);
    }
  if (game.two_games.game != 0)
    phrases_add (text, _ ("Game %d of 2"), game.two_games.game);
  if (game.status.side == SIDE_NONE)
    phrases_add (text, _ ("Finished"));
  else
    describe_turn (text, game.status.turn);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (game.people & side_bit (side))
      phrases_add (text, _ ("%s side"), scenario_side_name (scenario, side));
  return preview_new (title, "", text->str);
}

static char *
describe_size (const Scenario *scenario)
{
  GString *text = g_string_new (NULL);

  game_ui_for (scenario)->setup.describe (scenario, text);
  if (scenario->variants[VARIANT_FOG])
    phrases_add (text, _ ("fog"));
  return g_string_free (text, FALSE);
}

static const char *
summary_of (const Scenario *scenario)
{
  const SetupUi *setup = &game_ui_for (scenario)->setup;
  gboolean stands_in = scenario->summary[0] == '\0' && setup->stand_in_summary != NULL;

  return scenario_text (scenario,
                        stands_in ? setup->stand_in_summary (scenario) : scenario->summary);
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

  g_free (preview->own_title);
  preview->own_title = g_strdup (scenario->title);
  preview->rules = scenario->rules;
  preview->place = game_ui_for (scenario)->setup.place (scenario);
  preview->hexes = grid_size (&scenario->grid);
  preview->thumbnail = draw_thumbnail (scenario, scale);
  return preview;
}

/* It is pictured by its last battle. */
static Preview *
preview_campaign (GBytes *bytes, int scale)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Campaign) campaign = campaign_parse (bytes, problems);

  if (campaign == NULL)
    return NULL;

  int count = (int) campaign->battles->len;
  g_autofree char *size = g_strdup_printf (
      ngettext ("A campaign of %d battle", "A campaign of %d battles", count), count);
  Preview *preview = preview_new (campaign_text (campaign, campaign->title),
                                  campaign_text (campaign, campaign->summary), size);

  g_free (preview->own_title);
  preview->own_title = g_strdup (campaign->title);
  if (count > 0)
    preview->thumbnail = draw_thumbnail (campaign_battle (campaign, count - 1)->scenario, scale);
  return preview;
}

static Preview *
preview_generator (GFile *file, int scale)
{
  const Generator *generator = generator_with_sample (file);
  g_autoptr (Scenario) sample = scale > 0 ? generator->make_sample (file) : NULL;
  Preview *preview =
      preview_new (_ (generator->title), _ (generator->summary), _ (generator->details));

  if (sample != NULL)
    preview->thumbnail = draw_thumbnail (sample, scale);
  return preview;
}

Preview *
preview_make (PreviewKind kind, GFile *file, GBytes *bytes, int scale)
{
  if (kind == PREVIEW_GAME)
    return ticket_recognise (bytes) ? preview_ticket (bytes) : preview_game (bytes);
  if (kind == PREVIEW_GENERATOR)
    return preview_generator (file, scale);
  return campaign_recognise (bytes) ? preview_campaign (bytes, scale)
                                    : preview_scenario (bytes, scale);
}
