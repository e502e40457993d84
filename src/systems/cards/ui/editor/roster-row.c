#include "config.h"

#include "systems/cards/ui/editor/roster-row.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/render/card-counter.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

/* Of the check button and the counter. */
#define LEAD_WIDTH 64
/* The first column of a folded row's second line. */
#define FOLD ROSTER_STEPS

/* Each cell has its column's width whatever it holds, so that the rows line up. */
static const int widths[N_ROSTER_COLUMNS] = {
  [ROSTER_LABEL] = 70,     [ROSTER_NAME] = 180, [ROSTER_SIDE] = 72,
  [ROSTER_CLASS] = 80,     [ROSTER_STEPS] = 56, [ROSTER_FACTORS] = 104,
  [ROSTER_FORMATION] = 92, [ROSTER_START] = 98, [ROSTER_TURN] = 68,
};

static GtkWidget *
cell_new (gboolean typed)
{
  if (typed)
    return g_object_new (GTK_TYPE_TEXT, "width-chars", 1, "max-width-chars", 1, "max-length",
                         MAX_NAME_LENGTH, NULL);

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL);

  return g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);
}

static RosterRow *
row_new (gboolean is_heading)
{
  RosterRow *row = g_new0 (RosterRow, 1);

  row->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  row->check = gtk_check_button_new ();
  row->counter = hf_counter_icon_new ();
  row->halves = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (row->box, is_heading ? "titles" : "unit");
  gtk_box_append (GTK_BOX (row->box), row->check);
  gtk_box_append (GTK_BOX (row->box), row->counter);
  gtk_box_append (GTK_BOX (row->box), row->halves);
  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    {
      GtkWidget *cell = cell_new (!is_heading && !roster_is_choice (column));

      row->cells[column] = cell;
      gtk_widget_set_size_request (cell, widths[column], -1);
      gtk_widget_set_hexpand (cell, column == ROSTER_NAME);
      widget_set_accessible_label (cell, roster_title (column));
      if (column == 0 || column == FOLD)
        gtk_box_append (GTK_BOX (row->halves), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
      gtk_box_append (GTK_BOX (gtk_widget_get_last_child (row->halves)), cell);
    }
  return row;
}

RosterRow *
roster_row_new (void)
{
  return row_new (FALSE);
}

RosterRow *
roster_row_new_heading (void)
{
  RosterRow *row = row_new (TRUE);

  control_set_name (row->check, _ ("Check All Units"));
  roster_row_show_order (row, N_ROSTER_COLUMNS, FALSE);
  return row;
}

int
roster_row_unfolded_width (void)
{
  int width = LEAD_WIDTH;

  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    width += widths[column];
  return width;
}

void
roster_row_fold (RosterRow *row, gboolean folded)
{
  static const RosterColumn pairs[][2] = { { ROSTER_LABEL, ROSTER_STEPS },
                                           { ROSTER_SIDE, ROSTER_START },
                                           { ROSTER_CLASS, ROSTER_TURN } };

  gtk_orientable_set_orientation (GTK_ORIENTABLE (row->halves),
                                  folded ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_hexpand (row->cells[ROSTER_FORMATION], folded);
  /* On two lines, these stand under the cells that they are paired with. */
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (int line = 0; line < 2; line++)
      gtk_widget_set_size_request (
          row->cells[pairs[i][line]],
          folded ? MAX (widths[pairs[i][0]], widths[pairs[i][1]]) : widths[pairs[i][line]], -1);
  widget_set_class (row->box, "folded", folded);
}

static void
show_cell (GtkWidget *cell, const char *text)
{
  if (GTK_IS_BUTTON (cell))
    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (cell))), text);
  else if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (cell)), text))
    gtk_editable_set_text (GTK_EDITABLE (cell), text);
  gtk_widget_set_tooltip_text (cell, text);
}

void
roster_row_show (RosterRow *row, const Scenario *scenario, UnitId unit)
{
  Counter counter = counter_for_unit (scenario, unit, CARD_MAX_STEPS);

  row->unit = unit;
  hf_counter_icon_set (HF_COUNTER_ICON (row->counter), &counter);
  widget_set_accessible_label (row->check,
                               card_scenario_unit (scenario_cards (scenario), unit)->name);
  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    {
      g_autofree char *text = roster_text (scenario, unit, column);

      show_cell (row->cells[column], text);
      gtk_widget_set_sensitive (row->cells[column], roster_applies (scenario, unit, column));
    }
}

void
roster_row_show_order (RosterRow *heading, RosterColumn sorted, gboolean descending)
{
  const char *arrow = descending ? "▾" : "▴";

  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    {
      g_autofree char *title =
          g_strconcat (column == sorted ? arrow : "", roster_title (column), NULL);

      show_cell (heading->cells[column], title);
    }
}
