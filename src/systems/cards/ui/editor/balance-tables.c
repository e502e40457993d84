#include "config.h"

#include "systems/cards/ui/editor/balance-tables.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/card-event.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/scenario/titles.h"

typedef struct
{
  GtkGrid *grid;
  int rows;
} Table;

/* A table's first row is its heading. */
static void
add_row (Table *table, const char *name, const char *first, const char *second)
{
  const char *const texts[] = { name, first, second };

  for (int column = 0; column < (int) G_N_ELEMENTS (texts); column++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", texts[column], "xalign", column > 0 ? 1.0 : 0.0,
                        "hexpand", column == 0, "width-chars", 4, "max-width-chars", 9, "ellipsize",
                        PANGO_ELLIPSIZE_END, NULL);

      if (column == 0 || table->rows == 0)
        gtk_widget_set_tooltip_text (label, texts[column]);
      gtk_widget_add_css_class (label, table->rows == 0 ? "heading" : "numeric");
      gtk_grid_attach (table->grid, label, column, table->rows, 1, 1);
    }
  table->rows++;
}

static Table
add_table (GtkBox *box, const char *title, const char *first, const char *second)
{
  Table table = { .grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2,
                                        "margin-top", 12, NULL) };

  gtk_box_append (box, GTK_WIDGET (table.grid));
  add_row (&table, title, first, second);
  return table;
}

static char *
format_share (const Balance *balance, int games)
{
  /* Translators: a share of games. */
  return g_strdup_printf (_ ("%.0f%%"), 100.0 * games / balance->games);
}

static void
add_shares (Table *table, const Balance *balance, const char *name, const int games[CARD_SIDES])
{
  g_autofree char *first = format_share (balance, games[0]);
  g_autofree char *second = format_share (balance, games[1]);

  add_row (table, name, first, second);
}

static void
tabulate_endings (GtkBox *box, const Balance *balance, const Scenario *scenario)
{
  const char *const names[] = {
    [ENDING_LAST_TURN] = _ ("After the last turn"), [ENDING_NO_UNITS] = _ ("No enemy left"),
    [ENDING_TARGET_SAFE] = _ ("Early, on points"),  [ENDING_RESIGNED] = _ ("By resignation"),
    [ENDING_SCRIPTED] = _ ("By an event"),
  };
  Table table = add_table (box, _ ("Games Won"), scenario_side_name (scenario, 0),
                           scenario_side_name (scenario, 1));

  for (int ending = 0; ending < (int) G_N_ELEMENTS (names); ending++)
    {
      const int games[CARD_SIDES] = { balance_count (balance->endings[0], ending),
                                      balance_count (balance->endings[1], ending) };

      if (games[0] + games[1] > 0)
        add_shares (&table, balance, names[ending], games);
    }
}

static void
tabulate_objectives (GtkBox *box, const Balance *balance, const Scenario *scenario)
{
  const GArray *objectives = scenario_cards (scenario)->objectives;

  if (objectives->len == 0)
    return;

  Table table = add_table (box, _ ("Held at the End"), scenario_side_name (scenario, 0),
                           scenario_side_name (scenario, 1));

  for (int i = 0; i < (int) objectives->len; i++)
    {
      const Objective *objective = &g_array_index (objectives, Objective, i);
      int games[CARD_SIDES];

      /* Captures alternate, so their difference counts the games that ended with another owner. */
      for (SideId side = 0; side < CARD_SIDES; side++)
        games[side] = (objective->owner == side ? balance->games : 0) +
                      balance_count (balance->captures[side], i) -
                      balance_count (balance->captures[1 - side], i);
      add_shares (&table, balance, objective_title (scenario, objective), games);
    }
}

static void
tabulate_units (GtkBox *box, const Balance *balance, const Scenario *scenario, SideId side)
{
  const CardScenario *cards = scenario_cards (scenario);
  /* Translators: how often a unit was destroyed, and the hits that it scored in an average game. */
  Table table = add_table (box, scenario_side_name (scenario, side), C_ ("balance", "Lost"),
                           C_ ("balance", "Hits"));

  for (UnitId id = 0; id < (int) cards->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (cards, id);
      g_autofree char *lost = format_share (balance, balance_count (balance->unit_losses, id));
      g_autofree char *hits = g_strdup_printf (
          "%.1f", (double) balance_count (balance->unit_hits, id) / balance->games);

      if (unit->side == side)
        add_row (&table, unit->name, unit->kind == UNIT_GROUND ? lost : "", hits);
    }
}

void
tabulate_battles (GtkBox *box, const Balance *balance, const Scenario *scenario)
{
  tabulate_endings (box, balance, scenario);
  tabulate_objectives (box, balance, scenario);
  for (SideId side = 0; side < CARD_SIDES; side++)
    tabulate_units (box, balance, scenario, side);
}
