#include "config.h"

#include "host/journal.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "core/scenario/xml-parts.h"
#include "host/history.h"
#include "host/match-private.h"
#include "host/players-xml.h"

#define END '\x1e'
#define END_OF_GAME "</saved-game>"

JournalKind
journal_kind (const Match *match)
{
  if (match_is_resumable (match) && rules_max_events (match_scenario (match)) == 0)
    return JOURNAL_OF_EVENTS;
  return match->guarded ? JOURNAL_OF_ACTIONS : JOURNAL_NONE;
}

guint
journal_length (const Match *match)
{
  return journal_kind (match) == JOURNAL_OF_EVENTS ? match->events->len : match->n_actions;
}

void
journal_note_written (Match *match)
{
  g_array_set_size (match->unwritten, 0);
}

GBytes *
journal_terminate (GBytes *document)
{
  GByteArray *array = g_bytes_unref_to_array (g_bytes_ref (document));

  return g_byte_array_free_to_bytes (g_byte_array_append (array, (const guint8[]){ END }, 1));
}

static void
write_last_actions (const Match *match, guint count, XmlWriter *writer)
{
  g_assert (count <= match->unwritten->len);
  xml_open (writer, "actions");
  for (guint i = match->unwritten->len - count; i < match->unwritten->len; i++)
    {
      const LoggedAction *logged = &g_array_index (match->unwritten, LoggedAction, i);

      xml_open (writer, "action");
      xml_put (writer, "by", scenario_side (match_scenario (match), logged->side)->id);
      action_write (logged->action, match_scenario (match), writer);
      xml_close (writer);
    }
}

GBytes *
journal_record (const Match *match, guint start, guint kept)
{
  XmlWriter *writer = xml_writer_new ();
  gboolean of_events = journal_kind (match) == JOURNAL_OF_EVENTS;

  xml_open (writer, "change");
  xml_put_int (writer, "kept", (int) (of_events ? kept : kept - start));
  players_write (match, writer);
  if (of_events)
    events_write (match->events, kept, "events", match_scenario (match), writer);
  else
    write_last_actions (match, match->n_actions - kept, writer);

  g_autoptr (GBytes) document = xml_writer_finish (writer);

  return journal_terminate (document);
}

/* A text editor may have changed the white space after the tag. */
static gboolean
ends_game (const char *text, gsize size)
{
  while (size > 0 && g_ascii_isspace (text[size - 1]))
    size--;
  return size >= strlen (END_OF_GAME) &&
         memcmp (text + size - strlen (END_OF_GAME), END_OF_GAME, strlen (END_OF_GAME)) == 0;
}

GBytes *
journal_split (GBytes *bytes, GBytes **journal)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  const char *found = text != NULL ? memchr (text, END, size) : NULL;

  *journal = NULL;
  if (found == NULL || !ends_game (text, found - text))
    return g_bytes_ref (bytes);

  gsize start = found - text + 1;
  gsize end = (const char *) memrchr (text, END, size) - text + 1;

  if (end > start)
    *journal = g_bytes_new_from_bytes (bytes, start, end - start);
  return g_bytes_new_from_bytes (bytes, 0, start - 1);
}

static void
read_actions (GArray *actions, const Scenario *scenario, xmlNode *parent)
{
  XML_FOREACH (element, parent, "action")
    {
      LoggedAction logged = { .side = scenario_read_side (scenario, element, "by") };

      action_read (&logged.action, scenario, element);
      g_array_append_val (actions, logged);
    }
}

/* The entries are only collected, since a later record may take them back. They go into @actions
 * unless that is NULL. */
static gboolean
read_record (Match *match, GArray *actions, guint first, GBytes *record, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (record, problems);
  xmlNode *root = document != NULL ? xml_root (document, "change") : NULL;
  GArray *entries = actions != NULL ? actions : match->events;

  if (root == NULL)
    return FALSE;
  g_array_set_size (entries, xml_int (root, "kept", (int) first, (int) entries->len, XML_REQUIRED));
  players_read (match, root);
  if (actions != NULL)
    read_actions (actions, match_scenario (match), xml_child (root, "actions", TRUE));
  else
    events_read (match->events, match_scenario (match), xml_child (root, "events", TRUE));
  return xml_is_sound (root);
}

/* If the rules have changed since the crash, the game goes on from the last that they allow. */
static void
take_again (Match *match, const GArray *actions)
{
  for (guint i = 0; i < actions->len; i++)
    {
      const LoggedAction *logged = &g_array_index (actions, LoggedAction, i);

      if (!game_apply (match->game, logged->side, logged->action, match->events, NULL))
        return;
    }
}

gboolean
journal_apply (Match *match, GBytes *journal, Problems *problems)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (journal, &size);
  gboolean of_events = journal_kind (match) == JOURNAL_OF_EVENTS;
  g_autoptr (GArray) actions = of_events ? NULL : g_array_new (FALSE, FALSE, sizeof (LoggedAction));
  guint first = of_events ? match->events->len : 0;

  for (const char *start = text, *end = NULL; start < text + size; start = end + 1)
    {
      end = memchr (start, END, text + size - start);

      g_autoptr (GBytes) record = g_bytes_new_from_bytes (journal, start - text, end - start);

      if (!read_record (match, actions, first, record, problems))
        {
          problems_add (problems, 0,
                        _ ("The changes after </saved-game> are damaged, from their line %d on"),
                        text_line_at (text, start));
          return FALSE;
        }
    }
  if (!of_events)
    {
      take_again (match, actions);
      return TRUE;
    }
  if (history_recall (match->game, match->events, first, match->events->len) ==
          match->events->len &&
      journal_kind (match) == JOURNAL_OF_EVENTS)
    return TRUE;
  problems_add (problems, 0, _ ("The changes after </saved-game> cannot follow from the game"));
  return FALSE;
}
