#include "host/save-outline.h"

#include "core/scenario/scenario-xml.h"
#include "host/journal.h"
#include "host/save.h"

#define ROOT "saved-game"

/* The history is the root's last child. Its tree would take twenty times its size in memory. */
static GBytes *
cut_history (GBytes *bytes)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  const char *history = size > 0 ? g_strrstr_len (text, (gssize) size, "<history>") : NULL;

  if (history == NULL)
    return g_bytes_ref (bytes);
  return g_string_free_to_bytes (
      g_string_append (g_string_new_len (text, history - text), "</" ROOT ">"));
}

static SideMask
read_people (const Scenario *scenario, xmlNode *players)
{
  SideMask people = 0;

  XML_FOREACH (element, players, "player")
    {
      g_autofree char *id = xml_string (element, "side", NULL);
      g_autofree char *name = xml_string (element, "name", NULL);
      SideId side = scenario_find_side (scenario, id);

      if (side != SIDE_NONE && (g_str_equal (name, PLAYER_PERSON) || player_is_outside (name)))
        people |= side_bit (side);
    }
  return people;
}

/* With a journal, only the events tell how the game stands. */
static gboolean
read_whole (GBytes *bytes, SaveOutline *outline)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Match) match = save_parse (bytes, PACE_BATCH, problems);

  if (match == NULL)
    return FALSE;
  *outline = (SaveOutline){ .scenario = scenario_ref (match_scenario (match)),
                            .status = match_status (match),
                            .people = match_people (match),
                            .seed = match_seed (match),
                            .two_games = match_two_games (match) };
  if (match_progress (match) != NULL)
    outline->progress = progress_copy (match_progress (match));
  return TRUE;
}

gboolean
save_outline_read (GBytes *bytes, SaveOutline *outline)
{
  g_autoptr (GBytes) journal = NULL;
  g_autoptr (GBytes) saved_game = journal_split (bytes, &journal);

  if (journal != NULL)
    return read_whole (bytes, outline);

  g_autoptr (GBytes) head = cut_history (saved_game);
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (xmlDoc) document = xml_parse (head, problems);
  xmlNode *root = document != NULL ? xml_root (document, ROOT) : NULL;
  g_autoptr (Scenario) scenario =
      root != NULL ? scenario_read (xml_child (root, "scenario", TRUE)) : NULL;

  if (scenario == NULL)
    return FALSE;
  rules_validate (scenario, problems);

  xmlNode *state = xml_child (root, "state", TRUE);
  g_autoptr (Game) game = problems_have_errors (problems) ? NULL : game_read (scenario, state);

  if (game == NULL)
    return FALSE;
  outline->status = game_status (game);
  outline->people = read_people (scenario, xml_child (root, "players", TRUE));
  outline->seed = xml_uint64 (root, "seed");
  outline->progress = progress_read (xml_child (root, "progress", FALSE), scenario, problems);
  outline->two_games = two_games_read (xml_child (root, "two-games", FALSE), scenario);
  outline->scenario = g_steal_pointer (&scenario);
  return TRUE;
}

void
save_outline_clear (SaveOutline *outline)
{
  g_clear_pointer (&outline->scenario, scenario_unref);
  g_clear_pointer (&outline->progress, progress_free);
}
