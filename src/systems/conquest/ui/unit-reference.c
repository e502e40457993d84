#include "config.h"

#include "systems/conquest/ui/unit-reference.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"
#include "widgets/rules-window.h"

#define MAX_COLUMNS 5

typedef struct
{
  Scenario *scenario;
  int type;
  GtkBox *box;
} Page;

typedef enum
{
  MEASURE_COUNT,
  MEASURE_PERCENT,
} NumberFormat;

/* A table with a row for each type of one axis that has anything to say. */
typedef struct
{
  const Page *page;
  Axis axis;
  const char *headings[MAX_COLUMNS + 2];
  NumberFormat measures[MAX_COLUMNS];
  GtkGrid *grid;
} ReferenceTable;

static void
add_line (ReferenceTable *sheet, int type, const int *values)
{
  const Scenario *scenario = sheet->page->scenario;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  gboolean telling = FALSE;

  g_ptr_array_add (cells, conquest_words_type (scenario, sheet->axis, type));
  for (int i = 0; sheet->headings[i + 1] != NULL; i++)
    {
      telling |= values[i] != 0;
      if (values[i] == 0)
        g_ptr_array_add (cells, g_strdup ("–"));
      else if (sheet->measures[i] == MEASURE_PERCENT)
        g_ptr_array_add (cells, g_strdup_printf (_ ("%d%%"), MIN (values[i], 100)));
      else
        g_ptr_array_add (cells, g_strdup_printf ("%d", values[i]));
    }
  if (telling && sheet->grid == NULL)
    sheet->grid = rules_add_table (sheet->page->box, sheet->headings);
  if (telling)
    rules_add_row (sheet->grid, NULL, (const char *const *) cells->pdata);
}

static void
write_traits (const Page *page, const Period *period, int type)
{
  g_autoptr (GString) traits = g_string_new (NULL);

  if (period->speed[type] > 0)
    phrases_add (traits, ngettext ("%d move a turn", "%d moves a turn", period->speed[type]),
                 period->speed[type]);
  phrases_add (traits, ngettext ("%d hit point", "%d hit points", period->hp[type]),
               period->hp[type]);
  if (period->crippled[type] > 1)
    phrases_add (traits, _ ("Crippled below %d"), period->crippled[type]);
  phrases_add (traits, ngettext ("Sees %d hex", "Sees %d hexes", period->see_range[type]),
               period->see_range[type]);
  if (period->visibility[type] < 100)
    phrases_add (traits, _ ("%d%% as easy to see as others"), period->visibility[type]);
  if (period->territory[type] != 0)
    phrases_add (traits, _ ("Worth %d as territory"), period->territory[type]);
  if (period->volume[type] > 0)
    phrases_add (traits, _ ("Takes up %d in a hold"), period->volume[type]);
  if (period->hold_volume[type] > 0)
    phrases_add (traits, _ ("Has a hold of %d"), period->hold_volume[type]);
  if (period->retreat[type] > 0)
    phrases_add (traits, _ ("%d%% to retreat from a hit"), period->retreat[type]);
  if (period->control[type] < 100)
    phrases_add (traits, _ ("Obeys in %d%% of turns"), period->control[type]);
  if (period->self_destruct[type])
    phrases_add (traits, "%s", _ ("Used up by attacking"));
  rules_add_text (page->box, "%s", traits->str);
}

static void
write_combat (const Page *page, const Period *period, int type)
{
  ReferenceTable sheet = { page,
                           AXIS_UNIT,
                           { _ ("Against"), _ ("Chance to hit"), _ ("Damage dealt"),
                             _ ("Chance to capture"), _ ("Chance to be hit"), _ ("Damage taken") },
                           { MEASURE_PERCENT, MEASURE_COUNT, MEASURE_PERCENT, MEASURE_PERCENT,
                             MEASURE_COUNT },
                           NULL };

  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    add_line (&sheet, other,
              (int[MAX_COLUMNS]){ period->hit[other][type],
                                  period->hit[other][type] > 0 ? period->damage[other][type] : 0,
                                  period->capture[other][type], period->hit[type][other],
                                  period->hit[type][other] > 0 ? period->damage[type][other] : 0 });
}

static void
write_terrain (const Page *page, const Period *period, int type)
{
  ReferenceTable sheet = { page,
                           AXIS_TERRAIN,
                           { _ ("Terrain"), _ ("Moves to enter"), _ ("Harder to hit"),
                             _ ("Harder to see") },
                           { MEASURE_COUNT, MEASURE_PERCENT, MEASURE_PERCENT },
                           NULL };

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->moves[terrain][type] >= 0)
      add_line (&sheet, terrain,
                (int[MAX_COLUMNS]){ period->speed[type] > 0 ? 1 + period->moves[terrain][type] : 0,
                                    period->defense[terrain][type],
                                    period->conceal[terrain][type] });
}

static void
write_supplies (const Page *page, const Period *period, int type)
{
  ReferenceTable sheet = { page,
                           AXIS_RESOURCE,
                           { _ ("Supplies"), _ ("Stores"), _ ("Yields"), _ ("Uses each turn"),
                             _ ("Uses each step"), _ ("Costs to build") },
                           { MEASURE_COUNT },
                           NULL };

  for (int resource = 0; resource < period->counts[AXIS_RESOURCE]; resource++)
    add_line (&sheet, resource,
              (int[MAX_COLUMNS]){ period->storage[resource][type], period->produce[resource][type],
                                  period->consume[resource][type], period->to_move[resource][type],
                                  period->to_make[resource][type] });
}

static void
write_industry (const Page *page, const Period *period, int type)
{
  ReferenceTable own = { page,
                         AXIS_UNIT,
                         { _ ("Builds or carries"), _ ("Turns to build"), _ ("Room for") },
                         { MEASURE_COUNT },
                         NULL };
  ReferenceTable others = { page,
                            AXIS_UNIT,
                            { _ ("Built or carried by"), _ ("Turns to build"), _ ("Room for") },
                            { MEASURE_COUNT },
                            NULL };

  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    add_line (&own, other,
              (int[MAX_COLUMNS]){ period->make[other][type], period->capacity[other][type] });
  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    add_line (&others, other,
              (int[MAX_COLUMNS]){ period->make[type][other], period->capacity[type][other] });
}

/* Only when it is first opened, since 64 types would make twenty thousand labels. */
static void
on_expanded (Page *page)
{
  const Period *period = scenario_world (page->scenario)->period;

  if (gtk_widget_get_first_child (GTK_WIDGET (page->box)) != NULL)
    return;
  write_traits (page, period, page->type);
  write_combat (page, period, page->type);
  write_terrain (page, period, page->type);
  write_supplies (page, period, page->type);
  write_industry (page, period, page->type);
}

static void
page_free (Page *page)
{
  scenario_unref (page->scenario);
  g_free (page);
}

GtkWidget *
unit_reference_new (const Scenario *scenario, int type)
{
  Page *page = g_new (Page, 1);
  AdwExpanderRow *row = ADW_EXPANDER_ROW (adw_expander_row_new ());
  GtkWidget *icon = hf_counter_icon_new ();
  Counter counter = counter_for_type (scenario, type, 0);
  g_autofree char *name = conquest_words_type (scenario, AXIS_UNIT, type);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *help = g_markup_escape_text (
      scenario_text (scenario, period_unit (scenario_world (scenario)->period, type)->help), -1);

  *page =
      (Page){ scenario_ref (scenario), type, GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10)) };
  gtk_widget_add_css_class (GTK_WIDGET (page->box), "padded");
  hf_counter_icon_set (HF_COUNTER_ICON (icon), &counter);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_expander_row_set_subtitle (row, help);
  adw_expander_row_add_prefix (row, icon);
  adw_expander_row_add_row (
      row, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", page->box, "activatable", FALSE, NULL));
  g_object_set_data_full (G_OBJECT (row), "page", page, (GDestroyNotify) page_free);
  g_signal_connect_swapped (row, "notify::expanded", G_CALLBACK (on_expanded), page);
  return GTK_WIDGET (row);
}
