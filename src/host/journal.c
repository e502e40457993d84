#include "config.h"

#include "host/journal.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "host/history.h"
#include "host/match-private.h"
#include "host/players-xml.h"

#define END '\x1e'
#define END_OF_GAME "</saved-game>\n\x1e"

gboolean
journal_suits (const Match *match)
{
  return match_is_resumable (match) && rules_max_events (match_scenario (match)) == 0;
}

GBytes *
journal_terminate (GBytes *document)
{
  GByteArray *array = g_bytes_unref_to_array (g_bytes_ref (document));

  return g_byte_array_free_to_bytes (g_byte_array_append (array, (const guint8[]){ END }, 1));
}

GBytes *
journal_record (const Match *match, guint kept)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "change");
  xml_put_int (writer, "kept", (int) kept);
  players_write (match, writer);
  events_write (match->events, kept, "events", match_scenario (match), writer);

  g_autoptr (GBytes) document = xml_writer_finish (writer);

  return journal_terminate (document);
}

GBytes *
journal_split (GBytes *bytes, GBytes **journal)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  const char *found = size > 0 ? memmem (text, size, END_OF_GAME, strlen (END_OF_GAME)) : NULL;

  *journal = NULL;
  if (found == NULL)
    return g_bytes_ref (bytes);

  gsize start = found - text + strlen (END_OF_GAME);
  gsize end = (const char *) memrchr (text, END, size) - text + 1;

  if (end > start)
    *journal = g_bytes_new_from_bytes (bytes, start, end - start);
  return g_bytes_new_from_bytes (bytes, 0, start - 1);
}

/* The events are only collected, since a later record may take them back. */
static gboolean
read_record (Match *match, guint first, GBytes *record, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (record, problems);
  xmlNode *root = document != NULL ? xml_root (document, "change") : NULL;

  if (root == NULL)
    return FALSE;

  xmlNode *events = xml_child (root, "events", TRUE);

  g_array_set_size (match->events,
                    xml_int (root, "kept", (int) first, (int) match->events->len, XML_REQUIRED));
  players_read (match, root);
  events_read (match->events, match_scenario (match), events);
  xml_report_unread (root);
  return !xml_has_errors (root);
}

gboolean
journal_apply (Match *match, GBytes *journal, Problems *problems)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (journal, &size);
  guint first = match->events->len;

  for (const char *start = text, *end = NULL; start < text + size; start = end + 1)
    {
      end = memchr (start, END, text + size - start);

      g_autoptr (GBytes) record = g_bytes_new_from_bytes (journal, start - text, end - start);

      if (!read_record (match, first, record, problems))
        {
          problems_add (problems, 0,
                        _ ("The changes after </saved-game> are damaged, from their line %d on"),
                        text_line_at (text, start));
          return FALSE;
        }
    }
  if (history_recall (match->game, match->events, first, match->events->len) ==
          match->events->len &&
      journal_suits (match))
    return TRUE;
  problems_add (problems, 0, _ ("The changes after </saved-game> cannot follow from the game"));
  return FALSE;
}
