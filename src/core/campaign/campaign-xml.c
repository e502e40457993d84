#include "config.h"

#include "core/campaign/campaign-xml.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/library.h"
#include "core/scenario/text.h"
#include "core/scenario/xml-parts.h"

#define ROOT "campaign"

static const char *const end_words[] = { "won", "lost", NULL };

/* Reading */
static void
read_link (BattleLink *link, xmlNode *element)
{
  link->line = xml_line (element);
  link->replacements = xml_int (element, "replacements", 0, MAX_REPLACEMENTS, 0);
  text_take (&link->story, prose_read (element));
  if (xml_has (element, "next"))
    {
      link->kind = LINK_TO_BATTLE;
      text_take (&link->next, xml_id (element, "next"));
    }
  if (xml_has (element, "ends"))
    link->kind = xml_word (element, "ends", end_words, XML_REQUIRED) == 0 ? LINK_WON : LINK_LOST;
  if (xml_has (element, "next") && xml_has (element, "ends"))
    xml_complain (element, _ ("A result cannot both lead to a battle and end the campaign"));
}

/* NULL if it reported a problem. */
static Scenario *
read_scenario (xmlNode *battle, const char *bundled)
{
  xmlNode *own = xml_child (battle, "scenario", !xml_has (battle, "bundled"));

  if (!xml_has (battle, "bundled"))
    {
      Scenario *scenario = scenario_read (own);

      xml_skip (own);
      return scenario;
    }

  g_autoptr (GFile) file = library_bundled (bundled);
  Scenario *scenario = own == NULL ? library_load (file, NULL) : NULL;

  xml_skip (own);
  if (own != NULL)
    xml_complain (own, _ ("A battle cannot both be a bundled one and hold a scenario"));
  else if (scenario == NULL && bundled[0] != '\0')
    xml_complain (battle, _ ("Hexfront has no bundled battle “%s”"), bundled);
  return scenario;
}

static void
read_battle (Campaign *campaign, xmlNode *element)
{
  g_autofree char *id = xml_id (element, "id");
  g_autofree char *bundled =
      xml_has (element, "bundled") ? xml_id (element, "bundled") : g_strdup ("");
  g_autoptr (Scenario) scenario = read_scenario (element, bundled);
  gboolean given[N_RESULTS] = { FALSE };

  scenario_read_check_id (element, id, campaign_find_battle (campaign, id) != BATTLE_NONE);
  if (scenario == NULL)
    {
      xml_skip (element);
      return;
    }

  CampaignBattle *battle = campaign_add_battle (campaign, id, scenario, bundled);

  battle->line = xml_line (element);
  battle->ordinal = (int) campaign->battles->len;
  XML_FOREACH (after, element, "after")
    {
      Result result = xml_word (after, "result", result_words, XML_REQUIRED);

      xml_check_once (after, &given[result]);
      read_link (&battle->links[result], after);
    }
}

Campaign *
campaign_read (xmlNode *element)
{
  if (element == NULL || !xml_check_format (element, CAMPAIGN_FORMAT))
    return NULL;

  g_autoptr (Campaign) campaign = campaign_new ();

  campaign->line = xml_line (element);
  campaign->translatable = xml_flag (element, "translatable");
  text_take (&campaign->side, xml_string (element, "side", NULL));
  text_take (&campaign->title, xml_name_text (xml_child (element, "title", TRUE)));
  text_take (&campaign->summary, xml_name_text (xml_child (element, "summary", FALSE)));
  text_take (&campaign->author, xml_name_text (xml_child (element, "author", FALSE)));
  text_take (&campaign->briefing, prose_read (xml_child (element, "briefing", FALSE)));
  XML_FOREACH (battle, element, "battle")
    if (scenario_read_has_room (battle, campaign->battles->len, MAX_BATTLES))
      read_battle (campaign, battle);
  return xml_is_sound (element) ? g_steal_pointer (&campaign) : NULL;
}

static char *
key_of (xmlNode *element, gconstpointer data)
{
  const Campaign *campaign = data;

  if (g_str_equal (element->name, "after"))
    return g_strdup (result_words[xml_word (element, "result", result_words, XML_REQUIRED)]);
  return campaign->battles->len > 0
             ? scenario_key_of (element, campaign_battle (campaign, 0)->scenario)
             : NULL;
}

Campaign *
campaign_parse (GBytes *bytes, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  Campaign *campaign = document != NULL ? campaign_read (xml_root (document, ROOT)) : NULL;

  if (campaign != NULL)
    campaign->comments = comments_collect (document, key_of, campaign);
  return campaign;
}

gboolean
campaign_recognise (GBytes *bytes)
{
  return xml_starts_with (bytes, ROOT);
}

/* Writing */

static void
write_link (const BattleLink *link, Result result, XmlWriter *writer)
{
  if (link->kind == LINK_IN_ORDER && link->replacements == 0 && text_is_blank (link->story))
    return;
  xml_open_keyed (writer, "after", result_words[result]);
  xml_put (writer, "result", result_words[result]);
  if (link->kind == LINK_TO_BATTLE)
    xml_put (writer, "next", link->next);
  else if (link->kind != LINK_IN_ORDER)
    xml_put (writer, "ends", end_words[link->kind == LINK_LOST]);
  xml_put_int_unless (writer, "replacements", link->replacements, 0);
  prose_write (link->story, writer);
  xml_close (writer);
}

static void
write_battle (const CampaignBattle *battle, gboolean whole, XmlWriter *writer)
{
  gboolean refers = !whole && battle->bundled[0] != '\0';

  xml_open_nth (writer, "battle", battle->ordinal);
  xml_put (writer, "id", battle->id);
  if (refers)
    xml_put (writer, "bundled", battle->bundled);
  for (int result = N_RESULTS - 1; result >= 0; result--)
    write_link (&battle->links[result], result, writer);
  if (!refers)
    scenario_write (battle->scenario, writer);
  xml_close (writer);
}

static void
write_campaign (const Campaign *campaign, gboolean whole, XmlWriter *writer)
{
  xml_open (writer, ROOT);
  xml_put_int (writer, "format", CAMPAIGN_FORMAT);
  xml_put (writer, "side", campaign->side);
  xml_put_flag (writer, "translatable", campaign->translatable);
  introduction_write (campaign->title, campaign->summary, campaign->author, campaign->briefing,
                      writer);
  for (int i = 0; i < (int) campaign->battles->len; i++)
    write_battle (campaign_battle (campaign, i), whole, writer);
  xml_close (writer);
}

GBytes *
campaign_format (const Campaign *campaign)
{
  XmlWriter *writer = xml_writer_new ();

  if (campaign->comments != NULL)
    xml_writer_keep (writer, campaign->comments);
  write_campaign (campaign, FALSE, writer);
  return xml_writer_finish (writer);
}

void
campaign_write_whole (const Campaign *campaign, XmlWriter *writer)
{
  write_campaign (campaign, TRUE, writer);
}
