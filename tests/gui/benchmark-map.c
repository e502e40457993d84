/* How long the game page's map and minimap take to snapshot while a crowded world is panned,
 * and how long its overview takes to list that many units. */
#include <time.h>

#include "gui/table.h"
#include "host/save.h"
#include "systems/conquest/ui/overview.h"
#include "systems/conquest/xconq/xconq.h"
#include "widgets/minimap.h"

#define N_UNITS 5000
#define N_FRAMES 400
#define TARGET_MS 8.0

typedef void (*Snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);

static Snapshot map_snapshot;
static Snapshot minimap_snapshot;
static double spent_ms;

/* The thread's own time, which other programs do not add to. */
static double
now_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double start = now_ms ();

  (HF_IS_MAP_VIEW (widget) ? map_snapshot : minimap_snapshot) (widget, snapshot);
  spent_ms += now_ms () - start;
}

static Snapshot
time_snapshots_of (GType type)
{
  GtkWidgetClass *class = g_type_class_ref (type);
  Snapshot original = class->snapshot;

  class->snapshot = timed_snapshot;
  return original;
}

/* With no fog, so that every unit is drawn. The first @n_owners sides share the units. */
static void
write_game (GFile *file, int n_owners)
{
  g_autoptr (GFile) source = xconq_bundled_period ("standard");
  g_autoptr (Problems) problems = problems_new ("benchmark");
  g_autoptr (Period) period = xconq_read_period (source, NULL, problems);
  g_autoptr (Scenario) scenario =
      setup_generate (period, (WorldPlan){ 360, 122, MAX_SIDES, 1, FALSE }, problems);
  const char *players[MAX_SIDES + 1] = { PLAYER_PERSON };
  g_autofree guint8 *taken = g_new0 (guint8, grid_size (&scenario->grid));
  GArray *units = scenario_world (scenario)->units;
  Rng rng = { 1 };

  for (guint i = 0; i < units->len; i++)
    taken[g_array_index (units, Placement, i).hex] = TRUE;
  while (units->len < N_UNITS)
    {
      Placement unit = placement_make (rng_below (&rng, period->counts[AXIS_UNIT]),
                                       rng_below (&rng, grid_size (&scenario->grid)));

      if (taken[unit.hex] || !world_is_inside (&scenario->grid, unit.hex) ||
          period->moves[scenario->terrain[unit.hex]][unit.type] < 0)
        continue;
      unit.side = unit.origin = rng_below (&rng, n_owners);
      taken[unit.hex] = TRUE;
      g_array_append_val (units, unit);
    }
  for (SideId side = 1; side < MAX_SIDES; side++)
    players[side] = "recruit";
  scenario->variants[VARIANT_FOG] = FALSE;

  g_autoptr (Match) match = match_new (scenario, players, 1, PACE_BATCH, NULL);

  g_assert_true (match != NULL && save_write (match, file, NULL));
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Whether it met the target. */
static gboolean
measure (HfMapView *map, const char *title)
{
  double times[N_FRAMES];
  int blurred = 0;

  driver_settle ();
  DRIVER_WAIT (hf_map_view_is_sharp (map));
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      spent_ms = 0;
      hf_map_view_pan_by (map, (Point){ -24, frame / 50 % 2 == 0 ? 10 : -10 });
      DRIVER_WAIT (spent_ms > 0);
      times[frame] = spent_ms;
      blurred += !hf_map_view_is_sharp (map);
    }
  qsort (times, N_FRAMES, sizeof times[0], compare_times);
  g_print (
      "%s, %d x %d pixels: median %.2f ms, 95th percentile %.2f ms (target %.0f), worst %.2f ms; "
      "%d of %d frames had a stand-in\n",
      title, gtk_widget_get_width (GTK_WIDGET (map)), gtk_widget_get_height (GTK_WIDGET (map)),
      times[N_FRAMES / 2], times[N_FRAMES * 95 / 100], TARGET_MS, times[N_FRAMES - 1], blurred,
      N_FRAMES);
  return times[N_FRAMES * 95 / 100] < TARGET_MS;
}

static void
time_click (GtkWindow *window, const char *name, const char *title)
{
  double start = now_ms ();

  driver_click (window, name);
  driver_settle ();
  g_print ("Overview, %s: %.0f ms\n", title, now_ms () - start);
}

static void
measure_overview (GFile *file)
{
  GtkWindow *window = table_open_window ();

  write_game (file, 1);
  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_MINIMAP) != NULL);
  driver_settle ();
  time_click (window, "Overview", "opening");

  GtkWindow *overview = driver_window (HF_TYPE_OVERVIEW);

  driver_enter (overview);
  time_click (overview, "Units", "listing the units");
  time_click (overview, "Where", "sorting them by place");
  time_click (overview, "Supplies", "sorting them by supplies");
  driver_screenshot ("crowded-overview");
  time_click (overview, "Totals", "totals");
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  map_snapshot = time_snapshots_of (HF_TYPE_MAP_VIEW);
  minimap_snapshot = time_snapshots_of (HF_TYPE_MINIMAP);

  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "crowded.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  write_game (file, MAX_SIDES);
  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_MINIMAP) != NULL);
  driver_settle ();

  HfMapView *map = HF_MAP_VIEW (driver_find_type (window, HF_TYPE_MAP_VIEW));
  HexId start = grid_hex (&hf_map_view_get_scenario (map)->grid, (Cell){ 100, 55 });

  hf_map_view_look_at (map, start, 0.45);
  gboolean met = measure (map, "Playing zoom");
  driver_screenshot ("crowded-near");
  hf_map_view_look_at (map, start, 0.14);
  met = measure (map, "A front, with names") && met;
  driver_screenshot ("crowded-front");
  hf_map_view_look_at (map, start, 0.1);
  met = measure (map, "Far out") && met;
  driver_screenshot ("crowded-far");
  hf_map_view_fit (map);
  met = measure (map, "Whole world") && met;
  driver_screenshot ("crowded-whole");
  driver_reset ();
  measure_overview (file);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
