#include <string.h>

#include "core/scenario/library.h"
#include "pictures.h"
#include "render/export.h"
#include "support/private-home.h"
#include "systems/cards/render/event-words.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/xconq/xconq.h"

/* Cairo 1.16 leaks its own copy of a group that is painted into an SVG. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

#include "systems/cards/scenario/card-scenario.h"

#define LEAKS_IGNORED(ignored) ((ignored) ? __lsan_disable () : __lsan_enable ())
#else
#define LEAKS_IGNORED(ignored) ((void) 0)
#endif

static GFile *
output (const char *name)
{
  return g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);
}

static GBytes *
export_as (const Scenario *scenario, const char *name)
{
  g_autoptr (GFile) file = output (name);
  g_autoptr (GError) error = NULL;

  if (g_str_has_suffix (name, ".svg"))
    {
      LEAKS_IGNORED (TRUE);
      export_map (scenario, file, NULL, &error);
      LEAKS_IGNORED (FALSE);
    }
  else
    export_map (scenario, file, NULL, &error);
  g_assert_no_error (error);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean
contains (GBytes *bytes, const char *text)
{
  return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text)) !=
         NULL;
}

static void
test_formats (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  g_autoptr (GBytes) png = export_as (scenario, "map.PNG");
  g_autoptr (GBytes) svg = export_as (scenario, "map.svg");
  g_autoptr (GBytes) pdf = export_as (scenario, "map.pdf");

  g_assert_true (contains (png, "\x89PNG"));
  g_assert_true (contains (svg, "<svg") && contains (svg, "<path"));
  g_assert_false (contains (svg, "<image"));
  g_assert_true (contains (pdf, "%PDF") && contains (pdf, "%%EOF"));
}

static void
test_shows_fixed_units (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  g_autoptr (GBytes) without = export_as (scenario, "map.svg");
  CardUnit *unit = &g_array_index (scenario_cards (scenario)->units, CardUnit, 0);

  unit->start = START_AT_HEX;
  unit->hex = 0;

  g_autoptr (GBytes) with = export_as (scenario, "map.svg");
  g_assert_cmpuint (g_bytes_get_size (with), >, g_bytes_get_size (without) + 1000);
}

static void
test_prints_events (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  ScriptedEvent event = scripted_event_new ("bridge", WHEN_TURN);
  ScriptEffect message = script_effect_new (SCRIPT_MESSAGE);
  ScriptEffect cut = script_effect_new (SCRIPT_CUT);

  event.from = 2;
  event.until = 3;
  event.chance = 80;
  g_array_append_val (event.effects, message);
  g_assert_null (scripted_event_describe (scenario, &event));
  cut.hex = grid_parse (&scenario->grid, "1202");
  g_array_append_val (event.effects, cut);

  g_autofree char *text = scripted_event_describe (scenario, &event);
  g_assert_cmpstr (
      text, ==,
      "As each of turns 2 to 3 begins, until it happens: The road between 1202 and ? is cut. The chance is 80 in 100.");

  g_autoptr (GBytes) bare = export_as (scenario, "game.pdf");
  g_array_append_val (scenario_cards (scenario)->events, event);
  pictures_add_edge_types (scenario);
  g_autoptr (GBytes) full = export_as (scenario, "game.pdf");
  g_assert_cmpuint (g_bytes_get_size (full), >, g_bytes_get_size (bare) + 5000);
}

static void
test_searchable (void)
{
  static const char *const wanted[] = {
    "Briefing",
    "Orders for the British Side",
    "The chance is 80 in 100",
    "Hexsides",
    "Polder",
    "British entry",
    "19 September",
    "Armored",
    "Oosterbeek",
    "Kampfgruppe Spindler",
  };
  g_autoptr (GFile) bundled = library_resolve ("arnhem");
  g_autoptr (Scenario) scenario = library_load (bundled, NULL);
  g_autoptr (GBytes) pdf = export_as (scenario, "arnhem.pdf");
  g_autoptr (GFile) file = output ("arnhem.pdf");
  g_autofree char *text = NULL;
  g_autoptr (GSubprocess) reader = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "pdftotext", g_file_peek_path (file), "-", NULL);

  g_assert_true (g_subprocess_communicate_utf8 (reader, NULL, NULL, &text, NULL, NULL));
  g_strdelimit (text, "\n", ' ');
  for (gsize i = 0; i < G_N_ELEMENTS (wanted); i++)
    if (strstr (text, wanted[i]) == NULL)
      g_test_fail_printf ("The PDF lacks “%s”", wanted[i]);
  g_assert_null (strstr (text, "↵"));
}

static void
test_progress_and_cancel (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();

  for (const char *const *name = (const char *[]){ "kept.png", "kept.pdf", NULL }; *name != NULL;
       name++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GFile) file = output (*name);
      g_autoptr (GError) error = NULL;
      Progress progress = { .cancellable = cancellable };

      g_assert_true (export_map (scenario, file, &progress, NULL));
      g_assert_cmpint (progress.thousandths, ==, 1000);
      g_assert_true (g_file_set_contents (g_file_peek_path (file), "before", -1, NULL));
      g_cancellable_cancel (cancellable);
      g_assert_false (export_map (scenario, file, &progress, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      g_autoptr (GBytes) left = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_cmpmem (g_bytes_get_data (left, NULL), g_bytes_get_size (left), "before", 6);
    }
}

static Scenario *
make_world (int width, int height)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (GFile) file = xconq_bundled_period (bundled_periods[0]);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *world = world_scenario_new ();

  setup_use_period (world, period);
  setup_add_side (world, "Red");
  world->grid = world_grid (width, height);
  world->terrain = g_new0 (guint8, grid_size (&world->grid));
  return world;
}

static void
test_worlds (void)
{
  g_autoptr (Scenario) world = make_world (8, 5);
  g_autoptr (Scenario) large = make_world (700, 4);
  Placement unit = placement_make (0, 12);

  for (const char *const *name = (const char *[]){ "w.png", "w.svg", "w.pdf", NULL }; *name != NULL;
       name++)
    {
      g_autoptr (GBytes) without = export_as (world, *name);

      g_array_append_val (scenario_world (world)->units, unit);

      g_autoptr (GBytes) with = export_as (world, *name);
      g_assert_cmpuint (g_bytes_get_size (with), >, g_bytes_get_size (without) + 100);
      g_assert_false (contains (with, "<image"));
      g_array_set_size (scenario_world (world)->units, 0);
    }

  g_autoptr (GBytes) embedded = export_as (large, "large.svg");
  g_assert_true (contains (embedded, "<image"));
}

static void
test_unknown_extension (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  g_autoptr (GFile) file = output ("map.gif");
  g_autoptr (GError) error = NULL;

  g_assert_false (export_map (scenario, file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
  g_assert_false (g_file_query_exists (file, NULL));
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/format-follows-the-extension", test_formats);
  g_test_add_func ("/export/shows-fixed-units", test_shows_fixed_units);
  g_test_add_func ("/export/prints-events-and-hexsides", test_prints_events);
  g_test_add_func ("/export/a-pdf-has-what-a-table-needs-as-text", test_searchable);
  g_test_add_func ("/export/reports-progress-and-a-cancelled-one-writes-nothing",
                   test_progress_and_cancel);
  g_test_add_func ("/export/worlds-show-units-and-large-ones-are-images", test_worlds);
  g_test_add_func ("/export/unknown-extension-writes-nothing", test_unknown_extension);
  return g_test_run ();
}
