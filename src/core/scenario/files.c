#include "config.h"

#include "core/scenario/files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_SIZE 65536

char *
file_display_name (GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path != NULL)
    return g_utf8_validate (path, -1, NULL) ? g_strdup (path) : g_filename_display_name (path);
  return g_file_has_uri_scheme (file, "resource") ? g_file_get_basename (file)
                                                  : g_file_get_uri (file);
}

char *
file_short_name (GFile *file)
{
  g_autofree char *name = file_display_name (file);

  return g_path_get_basename (name);
}

/* GIO's own messages repeat the path, which ours already start with. */
static const char *
describe_read_error (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return _ ("There is no such file");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return _ ("This is a folder, not a file");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("You do not have permission to read this file");
  return error->message;
}

GBytes *
file_read_large (GFile *file, gboolean (*may_be_large) (GBytes *start), int mib, Problems *problems)
{
  int limit = MAX_FILE_MIB;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();

  while (stream != NULL && contents->len <= (gsize) limit << 20)
    {
      guint8 chunk[CHUNK_SIZE];
      gssize size =
          g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, NULL, &error);

      if (size < 0)
        break;
      if (size == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
      g_byte_array_append (contents, chunk, size);
      if (limit < mib && contents->len > MAX_FILE_SIZE)
        {
          g_autoptr (GBytes) start = g_bytes_new_static (contents->data, contents->len);

          limit = may_be_large (start) ? mib : limit;
        }
    }

  if (error != NULL)
    problems_add (problems, 0, "%s", describe_read_error (error));
  else
    problems_add (problems, 0, _ ("The file is larger than the limit of %d MiB"), limit);
  return NULL;
}

GBytes *
file_read (GFile *file, Problems *problems)
{
  return file_read_large (file, NULL, MAX_FILE_MIB, problems);
}

static gboolean
fail_to_write (GFile *file, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = file_display_name (file);

  if (code == G_IO_ERROR_NO_SPACE)
    cause = _ ("The disk is full");
  else if (code == G_IO_ERROR_PERMISSION_DENIED || code == G_IO_ERROR_READ_ONLY)
    cause = _ ("The file or its folder is read-only");
  /* Translators: a file, then the cause. */
  g_set_error (error, G_IO_ERROR, (int) code, _ ("Could not write “%s”: %s"), name, cause);
  return FALSE;
}

static gboolean
fail_with_errno (GFile *file, GError **error)
{
  int number = errno;

  return fail_to_write (file, g_io_error_from_errno (number), g_strerror (number), error);
}

/* The new file was made under our umask and in our group. Not every user may give it back its
 * group, and not every file system has modes, but the contents are safe either way. */
static void
restore_access (const char *path, const GStatBuf *old)
{
  if (chown (path, (uid_t) -1, old->st_gid) != 0)
    g_debug ("%s could not keep its group", path);
  g_chmod (path, (int) (old->st_mode & 0777));
}

/* Not g_file_replace(): where it cannot rename, it overwrites in place. */
static gboolean
replace_local (GFile *file, GBytes *contents, gboolean private, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);
  const char *given = g_file_peek_path (file);
  g_autofree char *resolved = realpath (given, NULL);
  const char *path = resolved != NULL ? resolved : given;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) cause = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (exists && !S_ISREG (old.st_mode))
    return fail_to_write (file, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not an ordinary file"),
                          error);
  if (exists ? g_access (path, W_OK) != 0 : g_mkdir_with_parents (folder, 0777) != 0)
    return fail_with_errno (file, error);
  if (private || !exists)
    old.st_mode = private ? 0600 : 0666;
  if (!g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT,
                                 (int) (old.st_mode & 0777), &cause))
    return fail_to_write (file, g_io_error_from_file_error (cause->code), cause->message, error);
  if (exists)
    restore_access (path, &old);
  return TRUE;
}

gboolean
file_replace (GFile *file, GBytes *contents, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return replace_local (file, contents, FALSE, error);
  return g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                  g_bytes_get_size (contents), NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, NULL, error);
}

gboolean
file_replace_private (GFile *file, GBytes *contents, GError **error)
{
  return replace_local (file, contents, TRUE, error);
}
