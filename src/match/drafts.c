#include "match/drafts.h"

#include "match/save.h"

static GFile *
drafts_folder (void)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "hexfront", "games", NULL);
}

GFile *
drafts_new_file (void)
{
  g_autoptr (GFile) folder = drafts_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SAVE_SUFFIX, NULL);

  return g_file_get_child (folder, name);
}

static void
draft_free (Draft *draft)
{
  g_object_unref (draft->file);
  g_clear_pointer (&draft->scenario, scenario_unref);
  g_free (draft);
}

static int
newest_first (const Draft *const *a, const Draft *const *b)
{
  return ((*a)->modified < (*b)->modified) - ((*a)->modified > (*b)->modified);
}

static void
read_summary (Draft *draft)
{
  g_autoptr (Match) match = save_load (draft->file, PACE_BATCH, NULL);

  if (match == NULL)
    return;
  draft->scenario = scenario_ref (match_scenario (match));
  draft->status = match_status (match);
  draft->people = match_people (match);
}

GPtrArray *
drafts_list (guint limit)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_free);
  g_autoptr (GFile) folder = drafts_folder ();
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      if (!g_str_has_suffix (g_file_info_get_name (info), SAVE_SUFFIX))
        continue;

      Draft *draft = g_new0 (Draft, 1);
      g_autoptr (GDateTime) time = g_file_info_get_modification_date_time (info);

      draft->file = g_file_get_child (folder, g_file_info_get_name (info));
      if (time != NULL)
        draft->modified =
            g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time);
      g_ptr_array_add (drafts, draft);
    }
  g_ptr_array_sort (drafts, (GCompareFunc) newest_first);
  g_ptr_array_set_size (drafts, (int) MIN (limit, drafts->len));
  for (guint i = 0; i < drafts->len; i++)
    read_summary (drafts->pdata[i]);
  return drafts;
}
