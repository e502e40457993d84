#include "host/autosaver.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "host/autosaves.h"
#include "host/save.h"

#define LULL (2 * G_TIME_SPAN_SECOND)
#define LONGEST_WAIT (20 * G_TIME_SPAN_SECOND)

Autosaver
autosaver_make (GFile *file, const char *stamp)
{
  return (Autosaver){ .file = file != NULL ? g_object_ref (file) : NULL,
                      .stamp = g_strdup (stamp),
                      .due = AUTOSAVE_NEVER,
                      .inherited = -1 };
}

void
autosaver_note_change (Autosaver *saver, const Match *match, gint64 now)
{
  if (saver->file == NULL)
    return;
  if (saver->due == AUTOSAVE_NEVER)
    saver->since = now;
  saver->due = rules_traits (match_scenario (match)).large_state
                   ? MIN (now + LULL, saver->since + LONGEST_WAIT)
                   : now;
}

/* Keeps other autosavers from writing between our look at @file and our change to it. It is the
 * folder that is locked, because every write makes a new file. Returns a descriptor, or -1. */
static int
lock_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  int lock = g_open (g_file_peek_path (folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (lock >= 0)
    flock (lock, LOCK_EX);
  return lock;
}

static void
unlock_folder (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}

static gboolean
is_unchanged (const Autosaver *saver)
{
  g_autofree char *stamp = autosaves_stamp (saver->file);

  return g_strcmp0 (stamp, saver->stamp) == 0;
}

static void
move_to_new_file (Autosaver *saver)
{
  g_object_unref (saver->file);
  saver->file = autosaves_new_file ();
  g_clear_pointer (&saver->stamp, g_free);
}

gboolean
autosaver_write (Autosaver *saver, const Match *match, GError **error)
{
  if (saver->due == AUTOSAVE_NEVER)
    return TRUE;

  gboolean was_failing = saver->failing;
  int lock = lock_folder (saver->file);

  if (!is_unchanged (saver))
    move_to_new_file (saver);
  saver->due = AUTOSAVE_NEVER;
  saver->failing = !save_write (match, saver->file, was_failing ? NULL : error);
  g_free (saver->stamp);
  saver->stamp = autosaves_stamp (saver->file);
  unlock_folder (lock);
  return !saver->failing || was_failing;
}

static gboolean
is_finished (const Match *match)
{
  return match_status (match).side == SIDE_NONE;
}

/* A clock runs without counting as a change. It is not worth a second file, though. */
static void
write_last_changes (Autosaver *saver, const Match *match)
{
  if (saver->failing || (match_clock (match, 0) != CLOCK_NONE && is_unchanged (saver)))
    saver->due = 0;
  autosaver_write (saver, match, NULL);
}

void
autosaver_branch (Autosaver *saver, const Match *match, const Match *branch)
{
  gboolean unplayed = saver->inherited == (int) match_events (match)->len;

  if (saver->file != NULL && !is_finished (match) && !unplayed)
    {
      write_last_changes (saver, match);
      move_to_new_file (saver);
    }
  saver->inherited = (int) match_events (branch)->len;
}

static void
delete_file (const Autosaver *saver)
{
  int lock = lock_folder (saver->file);

  if (is_unchanged (saver))
    g_file_delete (saver->file, NULL, NULL);
  unlock_folder (lock);
}

void
autosaver_close (Autosaver *saver, const Match *match)
{
  if (saver->file != NULL && is_finished (match))
    delete_file (saver);
  else if (saver->file != NULL)
    write_last_changes (saver, match);
  g_clear_object (&saver->file);
  g_clear_pointer (&saver->stamp, g_free);
}
