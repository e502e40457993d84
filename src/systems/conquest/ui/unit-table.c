#include "config.h"

#include "systems/conquest/ui/unit-table.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/unit-row.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

struct _HfUnitTable
{
  GtkBox parent_instance;

  GtkSearchEntry *search;
  GtkDropDown *type;
  GtkDropDown *plight;
  GtkLabel *count;
  GtkColumnView *columns;
  GtkWidget *nothing;

  const Scenario *scenario;
  gboolean towns;
  int types[MAX_TYPES + 1]; /* by their place in the menu; TYPE_NONE for all */
  GListStore *rows;
  GtkFilter *filter;
};

G_DEFINE_FINAL_TYPE (HfUnitTable, hf_unit_table, GTK_TYPE_BOX)

/* Columns */

static void
set_up_cell (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);
  gboolean figure = column > COLUMN_PLACE;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                   figure ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 12, "hexpand", TRUE, NULL);

  widget_set_class (label, "numeric", figure);
  if (column != COLUMN_NAME)
    {
      gtk_list_item_set_child (item, label);
      return;
    }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon = hf_counter_icon_new ();

  gtk_widget_add_css_class (icon, "small");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_item_set_child (item, box);
}

static void
bind_cell (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);
  HfUnitRow *row = gtk_list_item_get_item (item);
  GtkWidget *child = gtk_list_item_get_child (item);
  GtkWidget *label = column == COLUMN_NAME ? gtk_widget_get_last_child (child) : child;

  gtk_label_set_text (GTK_LABEL (label), hf_unit_row_get_text (row, column));
  widget_set_class (label, "warning",
                    (column == COLUMN_HEALTH && hf_unit_row_is_in (row, PLIGHT_DAMAGED)) ||
                        (column == COLUMN_SUPPLIES && hf_unit_row_is_in (row, PLIGHT_SHORT)));
  if (column == COLUMN_NAME)
    {
      Counter counter = hf_unit_row_get_counter (row);

      hf_counter_icon_set (HF_COUNTER_ICON (gtk_widget_get_first_child (child)), &counter);
    }
}

static int
compare (gconstpointer a, gconstpointer b, gpointer column)
{
  return hf_unit_row_compare ((HfUnitRow *) a, (HfUnitRow *) b, GPOINTER_TO_INT (column));
}

static void
add_column (HfUnitTable *self, Column which, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (compare, GINT_TO_POINTER (which), NULL));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), GINT_TO_POINTER (which));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (which));

  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  gtk_column_view_column_set_sorter (column, sorter);
  gtk_column_view_column_set_expand (column, which <= COLUMN_PLACE);
  gtk_column_view_column_set_resizable (column, which <= COLUMN_PLACE);
  if (which == COLUMN_ACTIVITY)
    gtk_column_view_column_set_fixed_width (column, 220);
  gtk_column_view_append_column (self->columns, column);
  if (which == (self->towns ? COLUMN_READY : COLUMN_NAME))
    gtk_column_view_sort_by_column (self->columns, column, GTK_SORT_ASCENDING);
}

/* Filtering */

static gboolean
passes (gpointer item, gpointer data)
{
  HfUnitTable *self = data;
  int type = self->types[MIN (gtk_drop_down_get_selected (self->type), MAX_TYPES)];

  return (type == TYPE_NONE || hf_unit_row_get_unit (item)->type == type) &&
         hf_unit_row_is_in (item, gtk_drop_down_get_selected (self->plight)) &&
         hf_unit_row_matches (item, gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
update_count (HfUnitTable *self)
{
  guint all = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (gtk_column_view_get_model (self->columns)));

  /* Translators: how many rows of a list pass its filters. */
  label_printf (self->count, C_ ("rows", "%u of %u"), shown, all);
  gtk_widget_set_visible (self->nothing, shown == 0);
}

/* After sorting or filtering, GTK would scroll to wherever the top row has moved. */
static void
scroll_to_top (HfUnitTable *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->columns)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LIST_VIEW (child) &&
        g_list_model_get_n_items (G_LIST_MODEL (gtk_column_view_get_model (self->columns))) > 0)
      gtk_widget_activate_action (child, "list.scroll-to-item", "u", 0);
}

static void
on_filter (HfUnitTable *self)
{
  if (self->filter == NULL)
    return;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  scroll_to_top (self);
  update_count (self);
}

static void
on_activate (HfUnitTable *self, guint position)
{
  g_autoptr (HfUnitRow) row =
      g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->columns)), position);

  if (row != NULL)
    g_signal_emit_by_name (self, "chosen", hf_unit_row_get_unit (row));
}

static void
on_search_entered (HfUnitTable *self)
{
  on_filter (self);
  on_activate (self, 0);
}

static void
on_stop_search (HfUnitTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

/* Filling */

static gboolean
lists (const HfUnitTable *self, int type)
{
  const Period *period = scenario_world (self->scenario)->period;

  return self->towns ? period->speed[type] == 0 || period->maker[type] : period->speed[type] > 0;
}

static void
list_types (HfUnitTable *self)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("Every type"), NULL });
  int count = 1;

  for (int type = 0; type < scenario_world (self->scenario)->period->counts[AXIS_UNIT]; type++)
    if (lists (self, type))
      {
        self->types[count++] = type;
        gtk_string_list_take (names, conquest_words_type (self->scenario, AXIS_UNIT, type));
      }
  self->types[0] = TYPE_NONE;
  gtk_drop_down_set_model (self->type, G_LIST_MODEL (names));
}

void
hf_unit_table_set_up (HfUnitTable *self, const Scenario *scenario, gboolean towns)
{
  self->scenario = scenario;
  self->towns = towns;
  list_types (self);
  add_column (self, COLUMN_NAME, _ ("Name"));
  add_column (self, COLUMN_ACTIVITY, _ ("Doing"));
  add_column (self, towns ? COLUMN_READY : COLUMN_PLACE, towns ? _ ("Ready in") : _ ("Where"));
  add_column (self, COLUMN_CARGO, C_ ("column", "Inside"));
  add_column (self, COLUMN_HEALTH, _ ("Hit points"));
  add_column (self, COLUMN_SUPPLIES, _ ("Supplies"));
  self->filter = GTK_FILTER (gtk_custom_filter_new (passes, self, NULL));

  GtkFilterListModel *filtered = gtk_filter_list_model_new (
      G_LIST_MODEL (g_object_ref (self->rows)), g_object_ref (self->filter));
  GtkSortListModel *sorted = gtk_sort_list_model_new (
      G_LIST_MODEL (filtered), g_object_ref (gtk_column_view_get_sorter (self->columns)));
  g_autoptr (GtkSelectionModel) model =
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (sorted)));

  gtk_column_view_set_model (self->columns, model);
  g_signal_connect_object (gtk_column_view_get_sorter (self->columns), "changed",
                           G_CALLBACK (scroll_to_top), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
hf_unit_table_show (HfUnitTable *self, const View *view, gboolean past)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (SideId side = 0; side < (int) self->scenario->sides->len; side++)
    {
      const SideState *side_state = standings_side_state (conquest_view (view), side);

      if (view_side (view) == side || view_side (view) == SIDE_NONE)
        UNIT_FOREACH (id, side_state)
          if (lists (self, side_state_get (side_state, id)->type))
            g_ptr_array_add (rows, hf_unit_row_new (view, side_state_get (side_state, id), past));
    }
  g_list_store_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                       rows->pdata, rows->len);
  update_count (self);
}

/* The widget */

static gboolean
hf_unit_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HF_UNIT_TABLE (widget)->search));
}

static void
hf_unit_table_dispose (GObject *object)
{
  HfUnitTable *self = HF_UNIT_TABLE (object);

  /* Newer column views change their sorter as they go. */
  if (self->filter != NULL)
    g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->columns), self);
  g_clear_object (&self->filter);
  g_clear_object (&self->rows);
  G_OBJECT_CLASS (hf_unit_table_parent_class)->dispose (object);
}

static void
hf_unit_table_class_init (HfUnitTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_unit_table_dispose;
  widget_class->grab_focus = hf_unit_table_grab_focus;
  g_signal_new ("chosen", HF_TYPE_UNIT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/unit-table.ui");
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, search);
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, type);
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, plight);
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, count);
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, columns);
  gtk_widget_class_bind_template_child (widget_class, HfUnitTable, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
hf_unit_table_init (HfUnitTable *self)
{
  self->rows = g_list_store_new (HF_TYPE_UNIT_ROW);
  gtk_widget_init_template (GTK_WIDGET (self));
}
