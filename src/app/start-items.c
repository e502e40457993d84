#include "config.h"

#include "app/start-items.h"

#include <glib/gi18n-lib.h>

#include "app/preview-cache.h"
#include "app/tutorial.h"
#include "core/campaign/record.h"
#include "core/scenario/library.h"
#include "editor/recent.h"
#include "host/autosaves.h"
#include "host/hosting.h"
#include "widgets/generator.h"

/* Drawn large and shown small, a thumbnail keeps detail that the map leaves out at its size. */
#define MIN_SCALE 2

static StartItem *
item_new (PreviewKind kind, GFile *file, gboolean bundled)
{
  StartItem item = { .kind = kind, .file = g_object_ref (file), .bundled = bundled };

  return g_memdup2 (&item, sizeof item);
}

void
start_item_forget (StartItem *item)
{
  g_clear_pointer (&item->preview, preview_free);
  item->read = FALSE;
}

static void
item_free (StartItem *item)
{
  start_item_forget (item);
  g_object_unref (item->file);
  g_free (item);
}

static StartItem *
item_read (StartItem *item, int scale_factor)
{
  item->preview = preview_cache_get (item->kind, item->file, MAX (scale_factor, MIN_SCALE));
  item->read = TRUE;
  return item;
}

void
start_items_free (StartItems *start_items)
{
  g_ptr_array_unref (start_items->games);
  g_ptr_array_unref (start_items->scenarios);
  g_clear_pointer (&start_items->record, g_array_unref);
  g_free (start_items);
}

/* Listing */

static GPtrArray *
list_games (int scale_factor)
{
  g_autoptr (GPtrArray) autosaves = autosaves_list ();
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify) item_free);

  for (guint i = 0; i < autosaves->len; i++)
    {
      const Autosave *autosave = autosaves->pdata[i];
      StartItem *item = item_new (PREVIEW_GAME, autosave->file, FALSE);

      item->hosted = hosting_exists (autosave->file);
      item->played = autosave->modified;
      g_ptr_array_add (items, i == 0 ? item_read (item, scale_factor) : item);
    }
  return items;
}

static StartGroup
group_of (GFile *file, const Preview *preview)
{
  if (preview == NULL)
    return GROUP_OWN;
  if (tutorial_in (file) != NULL)
    return GROUP_TUTORIALS;
  return preview->place.heading != NULL ? GROUP_BUNDLED : GROUP_LONG_PLAY;
}

static void
add_item (GPtrArray *items, PreviewKind kind, GFile *file, gboolean bundled)
{
  static const char *const headings[] = {
    [GROUP_TUTORIALS] = N_ ("Learn to Play"),
    [GROUP_LONG_PLAY] = N_ ("Campaigns and Endless Play"),
    [GROUP_OWN] = N_ ("Your Own"),
  };
  StartItem *item = item_new (kind, file, bundled);
  Preview *preview = bundled ? preview_cache_get (kind, file, 0) : NULL;

  item->preview = preview;
  item->group = group_of (file, preview);
  item->heading = item->group == GROUP_BUNDLED ? preview->place.heading : headings[item->group];
  g_ptr_array_add (items, item);
}

static int
compare_places (const Preview *a, const Preview *b)
{
  if (a->rules != b->rules)
    return (int) a->rules - (int) b->rules;
  if (a->place.rank != b->place.rank)
    return a->place.rank - b->place.rank;
  return a->place.year != b->place.year ? a->place.year - b->place.year : a->hexes - b->hexes;
}

static int
compare_items (const StartItem *const *first, const StartItem *const *second)
{
  const StartItem *a = *first;
  const StartItem *b = *second;

  if (a->group != b->group || a->group == GROUP_OWN)
    return (int) a->group - (int) b->group;
  return compare_places (a->preview, b->preview);
}

static gboolean
is_of_file (const StartItem *item, GFile *file)
{
  return g_file_equal (item->file, file);
}

static GPtrArray *
list_scenarios (void)
{
  g_autoptr (GPtrArray) entries = library_list_campaigns ();
  g_autoptr (GPtrArray) recent = recent_list ();
  GPtrArray *items = g_ptr_array_new_with_free_func ((GDestroyNotify) item_free);

  g_ptr_array_extend_and_steal (entries, library_list ());
  for (guint i = 0; i < entries->len; i++)
    {
      const LibraryEntry *entry = entries->pdata[i];

      add_item (items, PREVIEW_SCENARIO, entry->file, entry->bundled);
    }
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      g_autoptr (GFile) sample =
          generators[rules] != NULL ? generators[rules]->sample_file () : NULL;

      if (sample != NULL)
        add_item (items, PREVIEW_GENERATOR, sample, TRUE);
    }
  for (guint i = 0; i < recent->len; i++)
    if (!g_ptr_array_find_with_equal_func (items, recent->pdata[i], (GEqualFunc) is_of_file, NULL))
      add_item (items, PREVIEW_SCENARIO, recent->pdata[i], FALSE);
  g_ptr_array_sort (items, (GCompareFunc) compare_items);
  return items;
}

static void
add_file (const StartItem *item, GPtrArray *files)
{
  g_ptr_array_add (files, item->file);
}

static void
load (GTask *task,
      gpointer source G_GNUC_UNUSED,
      gpointer scale_factor,
      GCancellable *cancellable G_GNUC_UNUSED)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  StartItems *start_items = g_new (StartItems, 1);

  start_items->games = list_games (GPOINTER_TO_INT (scale_factor));
  start_items->scenarios = list_scenarios ();
  start_items->record = record_load (NULL);
  g_ptr_array_foreach (start_items->games, (GFunc) add_file, files);
  g_ptr_array_foreach (start_items->scenarios, (GFunc) add_file, files);
  preview_cache_prune (files);
  g_task_return_pointer (task, start_items, (GDestroyNotify) start_items_free);
}

void
start_items_load_async (int scale_factor,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, GINT_TO_POINTER (scale_factor), NULL);
  g_task_run_in_thread (task, load);
}

StartItems *
start_items_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* Reading one item */

typedef struct
{
  StartItem *item; /* for the main thread, unless it has cancelled */
  StartItem *copy; /* for the other */
  int scale_factor;
} ItemJob;

static void
reading_free (ItemJob *reading)
{
  item_free (reading->copy);
  g_free (reading);
}

static void
read_copy (GTask *task,
           gpointer source G_GNUC_UNUSED,
           gpointer data,
           GCancellable *cancellable G_GNUC_UNUSED)
{
  const ItemJob *reading = data;

  item_read (reading->copy, reading->scale_factor);
  g_task_return_boolean (task, TRUE);
}

void
start_item_read_async (StartItem *item,
                       int scale_factor,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  ItemJob reading = { item, item_new (item->kind, item->file, item->bundled), scale_factor };

  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), (GDestroyNotify) reading_free);
  g_task_run_in_thread (task, read_copy);
}

StartItem *
start_item_read_finish (GAsyncResult *result)
{
  const ItemJob *reading = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;
  start_item_forget (reading->item);
  reading->item->preview = g_steal_pointer (&reading->copy->preview);
  reading->item->read = TRUE;
  return reading->item;
}
