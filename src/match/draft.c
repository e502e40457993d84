#include "match/draft.h"

#include "match/save.h"

#define LULL (2 * G_TIME_SPAN_SECOND)
#define LONGEST_WAIT (20 * G_TIME_SPAN_SECOND)

Draft
draft_make (GFile *file)
{
  return (Draft){ .file = file != NULL ? g_object_ref (file) : NULL, .due = DRAFT_NEVER };
}

void
draft_note_change (Draft *draft, const Match *match, gint64 now)
{
  if (draft->file == NULL)
    return;
  if (draft->due == DRAFT_NEVER)
    draft->since = now;
  draft->due = match_scenario (match)->rules == RULES_CARDS
                   ? now
                   : MIN (now + LULL, draft->since + LONGEST_WAIT);
}

gboolean
draft_write (Draft *draft, const Match *match, GError **error)
{
  if (draft->due == DRAFT_NEVER)
    return TRUE;

  gboolean was_failing = draft->failing;

  draft->due = DRAFT_NEVER;
  draft->failing = !save_write (match, draft->file, was_failing ? NULL : error);
  return !draft->failing || was_failing;
}

void
draft_close (Draft *draft, const Match *match)
{
  if (draft->file != NULL && match_status (match).side == SIDE_NONE)
    g_file_delete (draft->file, NULL, NULL);
  else if (draft->file != NULL &&
           (draft->due != DRAFT_NEVER || draft->failing || match_clock (match, 0) != CLOCK_NONE))
    save_write (match, draft->file, NULL);
  g_clear_object (&draft->file);
}
