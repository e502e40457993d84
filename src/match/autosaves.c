#include "match/autosaves.h"

#include "match/save.h"

static GFile *
autosaves_folder (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "hexfront", "games", NULL);
}

GFile *
autosaves_new_file (void)
{
  g_autoptr (GFile) folder = autosaves_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SAVE_SUFFIX, NULL);

  return g_file_get_child (folder, name);
}

static void
autosave_free (Autosave *autosave)
{
  g_object_unref (autosave->file);
  g_clear_pointer (&autosave->scenario, scenario_unref);
  g_free (autosave);
}

static int
newest_first (const Autosave *const *a, const Autosave *const *b)
{
  return ((*a)->modified < (*b)->modified) - ((*a)->modified > (*b)->modified);
}

static void
read_summary (Autosave *autosave)
{
  g_autoptr (Match) match = save_load (autosave->file, PACE_BATCH, NULL);

  if (match == NULL)
    return;
  autosave->scenario = scenario_ref (match_scenario (match));
  autosave->status = match_status (match);
  autosave->people = match_people (match);
}

GPtrArray *
autosaves_list (guint limit)
{
  GPtrArray *autosaves = g_ptr_array_new_with_free_func ((GDestroyNotify) autosave_free);
  g_autoptr (GFile) folder = autosaves_folder ();
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      if (!g_str_has_suffix (g_file_info_get_name (info), SAVE_SUFFIX))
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
  g_ptr_array_set_size (autosaves, (int) MIN (limit, autosaves->len));
  for (guint i = 0; i < autosaves->len; i++)
    read_summary (autosaves->pdata[i]);
  return autosaves;
}

gboolean
autosaves_hold (GFile *file)
{
  g_autoptr (GFile) folder = autosaves_folder ();

  return g_file_has_parent (file, folder);
}
