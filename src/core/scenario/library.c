#include "config.h"

#include "core/scenario/library.h"

#include "core/scenario/files.h"
#include "core/scenario/scenario-xml.h"
#include "scenario-resources.h"

#define BUNDLED_FOLDER "resource:///org/hexfront/Hexfront/scenarios"
#define BUNDLED_CAMPAIGNS "resource:///org/hexfront/Hexfront/campaigns"
#define XML_SUFFIX ".xml"

static void
entry_free (LibraryEntry *entry)
{
  g_free (entry->id);
  g_object_unref (entry->file);
  g_free (entry);
}

static int
compare_entries (const LibraryEntry *const *a, const LibraryEntry *const *b)
{
  if ((*a)->bundled != (*b)->bundled)
    return (*a)->bundled ? -1 : 1;
  return strcmp ((*a)->id, (*b)->id);
}

/* NULL if @name is not a scenario's. Where NAME.xml has the id NAME, its namesake goes by its whole
 * name. */
static char *
id_of (GFile *folder, const char *name)
{
  const char *suffix = strrchr (name, '.');

  if (name[0] == '.' || suffix == NULL ||
      !(g_str_equal (suffix, XML_SUFFIX) || g_str_equal (suffix, "." SCENARIO_EXTENSION)))
    return NULL;

  g_autofree char *xml_name = g_strdup_printf ("%.*s" XML_SUFFIX, (int) (suffix - name), name);
  g_autoptr (GFile) xml = g_file_get_child (folder, xml_name);
  gboolean taken = !g_str_equal (suffix, XML_SUFFIX) && g_file_query_exists (xml, NULL);

  return g_utf8_make_valid (name, taken ? -1 : suffix - name);
}

/* NULL if @name is not a campaign's. */
static char *
campaign_id_of (GFile *folder G_GNUC_UNUSED, const char *name)
{
  return name[0] != '.' && g_str_has_suffix (name, "." CAMPAIGN_EXTENSION)
             ? g_utf8_make_valid (name, strrchr (name, '.') - name)
             : NULL;
}

typedef char *(*IdFunc) (GFile *folder, const char *name);

static void
add_folder (GPtrArray *entries, GFile *folder, gboolean bundled, IdFunc identify)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      const char *name = g_file_info_get_name (info);
      char *id = identify (folder, name);

      if (id == NULL)
        continue;
      LibraryEntry *entry = g_new (LibraryEntry, 1);
      entry->id = id;
      entry->file = g_file_get_child (folder, name);
      entry->bundled = bundled;
      g_ptr_array_add (entries, entry);
    }
}

GFile *
library_user_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "hexfront", "scenarios", NULL);
}

static GPtrArray *
list_files (const char *bundled_folder, IdFunc identify)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  g_autoptr (GFile) bundled = g_file_new_for_uri (bundled_folder);
  g_autoptr (GFile) own = library_user_folder ();

  /* Naming the resources makes the linker keep them; they register themselves. */
  scenarios_get_resource ();
  add_folder (entries, bundled, TRUE, identify);
  add_folder (entries, own, FALSE, identify);
  g_ptr_array_sort (entries, (GCompareFunc) compare_entries);
  return entries;
}

GPtrArray *
library_list (void)
{
  return list_files (BUNDLED_FOLDER, id_of);
}

GPtrArray *
library_list_campaigns (void)
{
  return list_files (BUNDLED_CAMPAIGNS, campaign_id_of);
}

GFile *
library_bundled (const char *id)
{
  g_autofree char *uri = g_strconcat (BUNDLED_FOLDER "/", id, XML_SUFFIX, NULL);

  return g_file_new_for_uri (uri);
}

GFile *
library_resolve (const char *argument)
{
  if (!g_file_test (argument, G_FILE_TEST_IS_REGULAR))
    {
      g_autoptr (GPtrArray) entries = library_list ();

      g_ptr_array_extend_and_steal (entries, library_list_campaigns ());
      for (guint i = 0; i < entries->len; i++)
        {
          const LibraryEntry *entry = entries->pdata[i];

          if (g_str_equal (entry->id, argument))
            return g_object_ref (entry->file);
        }
    }
  return g_file_new_for_path (argument);
}

Scenario *
library_read (GFile *file, Problems *problems)
{
  g_autoptr (GBytes) bytes = file_read (file, problems);

  return bytes != NULL ? scenario_parse (bytes, problems) : NULL;
}

Scenario *
library_load (GFile *file, GError **error)
{
  g_autofree char *name = file_display_name (file);
  g_autoptr (Problems) problems = problems_new (name);
  Scenario *scenario = library_read (file, problems);

  problems_check (problems, error);
  return scenario;
}

static void
load_in_thread (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer file,
                GCancellable *cancellable G_GNUC_UNUSED)
{
  GError *error = NULL;
  Scenario *scenario = library_load (file, &error);

  if (scenario != NULL)
    g_task_return_pointer (task, scenario, (GDestroyNotify) scenario_unref);
  else
    g_task_return_error (task, error);
}

void
library_load_async (GFile *file, GObject *source, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

Scenario *
library_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
