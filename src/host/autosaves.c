#include "host/autosaves.h"

#include "host/save.h"

static GFile *
autosaves_folder (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "hexfront", "games", NULL);
}

GFile *
autosaves_file (const char *id, const char *suffix)
{
  g_autoptr (GFile) folder = autosaves_folder ();
  g_autofree char *name = g_strconcat (id, suffix, NULL);

  return g_file_get_child (folder, name);
}

GFile *
autosaves_new_file (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return autosaves_file (id, SAVE_SUFFIX);
}

static void
autosave_free (Autosave *autosave)
{
  g_object_unref (autosave->file);
  g_free (autosave);
}

static int
newest_first (const Autosave *const *a, const Autosave *const *b)
{
  return ((*a)->modified < (*b)->modified) - ((*a)->modified > (*b)->modified);
}

GPtrArray *
autosaves_list (void)
{
  GPtrArray *autosaves = g_ptr_array_new_with_free_func ((GDestroyNotify) autosave_free);
  g_autoptr (GFile) folder = autosaves_folder ();
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      if (!g_str_has_suffix (g_file_info_get_name (info), SAVE_SUFFIX) &&
          !g_str_has_suffix (g_file_info_get_name (info), TICKET_SUFFIX))
        continue;

      Autosave *autosave = g_new0 (Autosave, 1);
      g_autoptr (GDateTime) time = g_file_info_get_modification_date_time (info);

      autosave->file = g_file_get_child (folder, g_file_info_get_name (info));
      if (time != NULL)
        autosave->modified =
            g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time);
      g_ptr_array_add (autosaves, autosave);
    }
  g_ptr_array_sort (autosaves, (GCompareFunc) newest_first);
  return autosaves;
}

gboolean
autosaves_hold (GFile *file)
{
  g_autoptr (GFile) folder = autosaves_folder ();

  return g_file_has_parent (file, folder);
}

char *
autosaves_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,id::file,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  /* The tag alone is a time, which two quick writes can share. */
  return g_strdup_printf ("%s %s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                          g_file_info_get_size (info));
}
