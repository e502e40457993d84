#include "editor/recent.h"

#include "core/scenario/files.h"

/* A URI a line. */
static GFile *
list_file (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "hexfront", "recent-scenarios", NULL);
}

GPtrArray *
recent_list (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) list = list_file ();
  g_autofree char *text = NULL;

  if (!g_file_load_contents (list, NULL, &text, NULL, NULL, NULL))
    return files;

  g_auto (GStrv) uris = g_strsplit (text, "\n", -1);
  for (int i = 0; uris[i] != NULL && files->len < MAX_RECENT; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

      if (g_uri_peek_scheme (uris[i]) != NULL &&
          (!g_file_is_native (file) || g_file_query_exists (file, NULL)))
        g_ptr_array_add (files, g_steal_pointer (&file));
    }
  return files;
}

void
recent_add (GFile *file)
{
  g_autoptr (GPtrArray) files = recent_list ();
  g_autoptr (GFile) list = list_file ();
  GString *text = g_string_new (NULL);

  g_ptr_array_insert (files, 0, g_object_ref (file));
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);

      if (i == 0 || !g_file_equal (files->pdata[i], file))
        g_string_append_printf (text, "%s\n", uri);
    }

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  file_replace (list, bytes, NULL);
}
