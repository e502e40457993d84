#include "match/autosaver.h"

#include "match/save.h"

#define LULL (2 * G_TIME_SPAN_SECOND)
#define LONGEST_WAIT (20 * G_TIME_SPAN_SECOND)

Autosaver
autosaver_make (GFile *file)
{
  return (Autosaver){ .file = file != NULL ? g_object_ref (file) : NULL, .due = AUTOSAVE_NEVER };
}

void
autosaver_note_change (Autosaver *saver, const Match *match, gint64 now)
{
  if (saver->file == NULL)
    return;
  if (saver->due == AUTOSAVE_NEVER)
    saver->since = now;
  saver->due = rules_traits (match_scenario (match)).vast
                   ? MIN (now + LULL, saver->since + LONGEST_WAIT)
                   : now;
}

gboolean
autosaver_write (Autosaver *saver, const Match *match, GError **error)
{
  if (saver->due == AUTOSAVE_NEVER)
    return TRUE;

  gboolean was_failing = saver->failing;

  saver->due = AUTOSAVE_NEVER;
  saver->failing = !save_write (match, saver->file, was_failing ? NULL : error);
  return !saver->failing || was_failing;
}

void
autosaver_close (Autosaver *saver, const Match *match)
{
  if (saver->file != NULL && match_status (match).side == SIDE_NONE)
    g_file_delete (saver->file, NULL, NULL);
  else if (saver->file != NULL &&
           (saver->due != AUTOSAVE_NEVER || saver->failing || match_clock (match, 0) != CLOCK_NONE))
    save_write (match, saver->file, NULL);
  g_clear_object (&saver->file);
}
