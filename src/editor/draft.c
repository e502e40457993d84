/* A draft is NAME.xml, the scenario, and NAME.lock, which holds the URI of its file, if any, and
 * that file's checksum. Each of the two ends with a zero byte. */
#include "editor/draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"

#define SUFFIX ".xml"

struct Draft
{
  char *path;
  char *lock_path;
  int lock; /* a descriptor, or -1 */
  gint64 time;
};

static char *
drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "hexfront", "drafts", NULL);
}

static Draft *
draft_named (const char *name, int length)
{
  g_autofree char *folder = drafts_folder ();
  Draft *draft = g_atomic_rc_box_new0 (Draft);

  draft->path = g_strdup_printf ("%s/%.*s" SUFFIX, folder, length, name);
  draft->lock_path = g_strdup_printf ("%s/%.*s.lock", folder, length, name);
  draft->lock = -1;
  return draft;
}

static void
unlock (Draft *draft)
{
  if (draft->lock >= 0)
    close (draft->lock);
  draft->lock = -1;
}

static gboolean
lock (Draft *draft)
{
  g_autofree char *folder = drafts_folder ();

  if (draft->lock < 0 && g_mkdir_with_parents (folder, 0700) == 0)
    draft->lock = g_open (draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (draft->lock >= 0 && flock (draft->lock, LOCK_EX | LOCK_NB) != 0)
    unlock (draft);
  return draft->lock >= 0;
}

Draft *
draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_named (name, (int) strlen (name));
}

Draft *
draft_ref (Draft *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

static void
draft_clear (Draft *draft)
{
  unlock (draft);
  g_free (draft->path);
  g_free (draft->lock_path);
}

void
draft_unref (Draft *draft)
{
  g_atomic_rc_box_release_full (draft, (GDestroyNotify) draft_clear);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(Draft *const *) a)->time;
  gint64 second = (*(Draft *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
draft_list_abandoned (void)
{
  g_autofree char *folder = drafts_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_unref);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      if (!g_str_has_suffix (name, SUFFIX))
        continue;

      g_autoptr (Draft) draft = draft_named (name, (int) (strlen (name) - strlen (SUFFIX)));
      GStatBuf status;
      if (g_stat (draft->path, &status) == 0 && lock (draft))
        {
          draft->time = status.st_mtime;
          g_ptr_array_add (drafts, g_steal_pointer (&draft));
        }
    }
  g_ptr_array_sort (drafts, compare_times);
  return drafts;
}

Draft *
draft_find_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = draft_list_abandoned ();

  return drafts->len > 0 ? draft_ref (drafts->pdata[0]) : NULL;
}

gint64
draft_get_time (const Draft *draft)
{
  return draft->time;
}

gboolean
draft_write (Draft *draft, const Snapshot *work, GError **error)
{
  g_autofree char *uri = work->file != NULL ? g_file_get_uri (work->file) : g_strdup ("");
  g_autoptr (GString) note = g_string_append_c (g_string_new (uri), '\0');
  g_autoptr (GFile) file = g_file_new_for_path (draft->path);
  g_autoptr (GBytes) bytes = scenario_format (work->scenario);

  g_string_append (note, work->checksum != NULL ? work->checksum : "");
  /* In place, since a new file would not be locked. The work matters more than where it is from. */
  if (lock (draft) && pwrite (draft->lock, note->str, note->len + 1, 0) < 0)
    g_debug ("The draft %s does not name its file", draft->path);
  return file_replace (file, bytes, error);
}

void
draft_discard (Draft *draft)
{
  g_unlink (draft->path);
  g_unlink (draft->lock_path);
  unlock (draft);
}

/* A draft of the first release has no checksum, but a file that is older has not changed since. */
static char *
checksum_if_older (const Draft *draft, GFile *file)
{
  const char *path = g_file_peek_path (file);
  GStatBuf ours;
  GStatBuf theirs;

  if (path == NULL || g_stat (path, &theirs) != 0 || g_stat (draft->path, &ours) != 0 ||
      theirs.st_mtime > ours.st_mtime)
    return NULL;

  g_autoptr (Snapshot) read = snapshot_read (file, NULL);
  return read != NULL ? g_steal_pointer (&read->checksum) : NULL;
}

Snapshot *
draft_read (const Draft *draft, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (draft->path);
  Scenario *scenario = library_load (file, error);
  g_autofree char *uri = NULL;
  gsize size = 0;

  if (scenario == NULL)
    return NULL;

  Snapshot *work = g_new0 (Snapshot, 1);
  work->scenario = scenario;
  if (g_file_get_contents (draft->lock_path, &uri, &size, NULL) && g_uri_peek_scheme (uri) != NULL)
    {
      work->file = g_file_new_for_uri (uri);
      work->checksum = size > strlen (uri) + 1 ? g_strdup (uri + strlen (uri) + 1)
                                               : checksum_if_older (draft, work->file);
    }
  return work;
}
