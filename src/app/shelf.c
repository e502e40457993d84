#include "app/shelf.h"

#include "app/textures.h"
#include "editor/recent.h"
#include "match/autosaves.h"
#include "scenario/conquest/xconq.h"
#include "scenario/library.h"

#define MAX_GAMES 12
/* Drawn large and shown small, a thumbnail keeps detail that the map leaves out at its size. */
#define MIN_SCALE 2
#define SAMPLE_WORLD ((WorldPlan){ 30, 23, 2, 3 })

static void
item_free (ShelfItem *item)
{
  g_object_unref (item->file);
  g_clear_pointer (&item->scenario, scenario_unref);
  g_clear_object (&item->thumbnail);
  g_free (item);
}

void
shelf_free (Shelf *shelf)
{
  g_ptr_array_unref (shelf->games);
  g_ptr_array_unref (shelf->scenarios);
  g_clear_object (&shelf->world);
  g_free (shelf);
}

static void
add_scenario (Shelf *shelf, GFile *file, gboolean bundled, int scale_factor)
{
  for (guint i = 0; i < shelf->scenarios->len; i++)
    if (g_file_equal (((const ShelfItem *) shelf->scenarios->pdata[i])->file, file))
      return;

  ShelfItem *item = g_new0 (ShelfItem, 1);

  item->file = g_object_ref (file);
  item->bundled = bundled;
  item->scenario = library_load (file, NULL);
  if (item->scenario != NULL)
    item->thumbnail = texture_of_map (item->scenario, THUMBNAIL_WIDTH * scale_factor,
                                      THUMBNAIL_HEIGHT * scale_factor);
  g_ptr_array_add (shelf->scenarios, item);
}

static GdkTexture *
draw_some_world (int scale_factor)
{
  g_autoptr (GFile) file = xconq_bundled_period (bundled_periods[0]);
  g_autoptr (Problems) problems = problems_new (bundled_periods[0]);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Scenario) world = setup_generate (period, SAMPLE_WORLD, problems);

  return world != NULL ? texture_of_map (world, THUMBNAIL_WIDTH * scale_factor,
                                         THUMBNAIL_HEIGHT * scale_factor)
                       : NULL;
}

static int
rank (const ShelfItem *item)
{
  return item->bundled && item->scenario != NULL ? grid_size (&item->scenario->grid) : G_MAXINT;
}

static int
compare_items (const ShelfItem *const *a, const ShelfItem *const *b)
{
  return rank (*a) - rank (*b);
}

static void
load (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) entries = library_list ();
  g_autoptr (GPtrArray) recent = recent_list ();
  Shelf *shelf = g_new (Shelf, 1);

  shelf->world = draw_some_world (GPOINTER_TO_INT (data));
  shelf->games = autosaves_list (MAX_GAMES);
  shelf->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) item_free);
  for (guint i = 0; i < entries->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const LibraryEntry *entry = entries->pdata[i];

      add_scenario (shelf, entry->file, entry->bundled, GPOINTER_TO_INT (data));
    }
  for (guint i = 0; i < recent->len && !g_cancellable_is_cancelled (cancellable); i++)
    add_scenario (shelf, recent->pdata[i], FALSE, GPOINTER_TO_INT (data));
  g_ptr_array_sort (shelf->scenarios, (GCompareFunc) compare_items);
  g_task_return_pointer (task, shelf, (GDestroyNotify) shelf_free);
}

void
shelf_load_async (int scale_factor,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, GINT_TO_POINTER (MAX (scale_factor, MIN_SCALE)), NULL);
  g_task_run_in_thread (task, load);
}

Shelf *
shelf_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
