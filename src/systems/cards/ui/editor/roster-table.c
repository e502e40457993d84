#include "config.h"

#include "systems/cards/ui/editor/roster-table.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/ui/editor/roster-row.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

/* A cell, or with no row none. */
typedef struct
{
  RosterRow *row;
  guint line;
  RosterColumn column;
} Spot;

struct _HfRosterTable
{
  AdwBin parent_instance;
  GtkBox *sheet;
  GtkBox *lines;
  GtkLabel *summary;
  GtkPopoverMenu *menu; /* of the choices of the cell "choosing", while it is open */
  RosterRow *heading;
  GPtrArray *rows; /* of RosterRow, from the top */
  GArray *order;   /* of UnitId: rows stay where they are while they are edited */
  Scenario *shown;
  gboolean checked[CARD_MAX_PIECES];
  guint anchor;        /* the line that was last checked or unchecked */
  RosterColumn sorted; /* N_ROSTER_COLUMNS for the scenario's own order */
  gboolean descending;
  Spot typing; /* has text that the scenario has not been given */
  Spot choosing;
  gboolean extends; /* Shift was down at the last click */
  gboolean folded;  /* the table is too narrow for a unit to have one line */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (HfRosterTable, hf_roster_table, ADW_TYPE_BIN)

static void refresh (GtkWidget *widget, HfToolbox *toolbox);

static HfToolbox *
toolbox (HfRosterTable *self)
{
  return toolbox_of (GTK_WIDGET (self));
}

/* A row's check button is in the column after the last. */
static Spot
locate (HfRosterTable *self, const GtkWidget *widget)
{
  for (guint line = 0; line < self->rows->len; line++)
    {
      RosterRow *row = self->rows->pdata[line];

      for (RosterColumn column = 0; column <= N_ROSTER_COLUMNS; column++)
        if (widget == (column < N_ROSTER_COLUMNS ? row->cells[column] : row->check))
          return (Spot){ row, line, column };
    }
  return (Spot){ 0 };
}

static GArray *
list_checked (HfRosterTable *self)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (UnitId));

  for (guint line = 0; line < self->order->len; line++)
    if (self->checked[g_array_index (self->order, UnitId, line)])
      g_array_append_val (units, g_array_index (self->order, UnitId, line));
  return units;
}

/* Those that an edit in the row of @unit goes to. */
static GArray *
list_edited (HfRosterTable *self, UnitId unit)
{
  return self->checked[unit]
             ? list_checked (self)
             : g_array_append_val (g_array_new (FALSE, FALSE, sizeof (UnitId)), unit);
}

/* Those that the buttons act on: the checked units, or else the selected one. */
static GArray *
list_in_hand (HfRosterTable *self)
{
  GArray *units = list_checked (self);
  UnitId selected = hf_toolbox_get_selected (toolbox (self), SUBJECT_UNIT);

  if (units->len == 0 && selected != NOTHING_SELECTED)
    g_array_append_val (units, selected);
  return units;
}

/* Typing */

static void
take_typing (HfRosterTable *self)
{
  Spot spot = self->typing;

  if (spot.row == NULL || toolbox (self) == NULL)
    return;

  g_autoptr (GArray) units = list_edited (self, spot.row->unit);
  g_autofree char *text =
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (spot.row->cells[spot.column])));

  self->typing.row = NULL;
  roster_type (toolbox (self), units, spot.column, text);
  roster_row_show (spot.row, hf_toolbox_get_scenario (toolbox (self)), spot.row->unit);
  self->typing.row = NULL;
}

static void
on_typed (HfRosterTable *self, GtkWidget *cell)
{
  if (!self->busy)
    self->typing = locate (self, cell);
}

/* A click puts the cursor in the text after it gives the focus, and a cell is typed over. */
static gboolean
select_text (GtkWidget *cell, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HfRosterTable *self = HF_ROSTER_TABLE (gtk_widget_get_ancestor (cell, HF_TYPE_ROSTER_TABLE));

  if (self->typing.row == NULL && gtk_widget_is_focus (cell))
    gtk_editable_select_region (GTK_EDITABLE (cell), 0, -1);
  return G_SOURCE_REMOVE;
}

static void
on_enter (HfRosterTable *self, GtkEventController *focus)
{
  GtkWidget *cell = gtk_event_controller_get_widget (focus);
  Spot spot = locate (self, cell);

  if (self->busy || spot.row == NULL || toolbox (self) == NULL)
    return;
  hf_toolbox_select (toolbox (self), SUBJECT_UNIT, spot.row->unit);
  if (GTK_IS_TEXT (cell))
    gtk_widget_add_tick_callback (cell, select_text, NULL, NULL);
}

static void
step_focus (HfRosterTable *self, Spot from, int step)
{
  for (int line = (int) from.line + step; line >= 0 && line < (int) self->rows->len; line += step)
    {
      const RosterRow *row = self->rows->pdata[line];

      if (gtk_widget_grab_focus (from.column < N_ROSTER_COLUMNS ? row->cells[from.column]
                                                                : row->check))
        return;
    }
}

static void
on_entered (HfRosterTable *self, GtkWidget *cell)
{
  Spot spot = locate (self, cell);

  take_typing (self);
  gtk_editable_select_region (GTK_EDITABLE (cell), 0, -1);
  if (!self->checked[spot.row->unit])
    step_focus (self, spot, 1);
}

static gboolean
on_key (HfRosterTable *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
  Spot spot = locate (self, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));

  self->extends = (modifiers & GDK_SHIFT_MASK) != 0;
  if (spot.row == NULL)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape && self->typing.row != NULL)
    {
      roster_row_show (spot.row, self->shown, spot.row->unit);
      self->typing.row = NULL;
    }
  if (key == GDK_KEY_space && spot.column == N_ROSTER_COLUMNS)
    return gtk_widget_activate (spot.row->check);
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  step_focus (self, spot, key == GDK_KEY_Up ? -1 : 1);
  return GDK_EVENT_STOP;
}

/* Choosing */

static void
close_menu (HfRosterTable *self)
{
  if (self->menu != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->menu)));
  self->choosing.row = NULL;
}

static void
on_cell_clicked (HfRosterTable *self, GtkWidget *cell)
{
  Spot spot = locate (self, cell);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_auto (GStrv) choices = roster_choices (self->shown, spot.column);

  for (int i = 0; choices[i] != NULL; i++)
    if (roster_allows (self->shown, spot.row->unit, spot.column, i))
      menu_add_plain (menu, choices[i], "sheet.choose", g_variant_new_int32 (i));
  close_menu (self);
  self->choosing = spot;
  self->menu = GTK_POPOVER_MENU (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
  gtk_widget_set_parent (GTK_WIDGET (self->menu), cell);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
on_choose (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *choice)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);

  if (self->choosing.row == NULL)
    return;

  g_autoptr (GArray) units = list_edited (self, self->choosing.row->unit);

  roster_choose (toolbox (self), units, self->choosing.column, g_variant_get_int32 (choice));
}

/* Checking and sorting */

static void
on_pressed (HfRosterTable *self,
            int presses G_GNUC_UNUSED,
            double x G_GNUC_UNUSED,
            double y G_GNUC_UNUSED,
            GtkEventController *click)
{
  self->extends = (gtk_event_controller_get_current_event_state (click) & GDK_SHIFT_MASK) != 0;
}

static void
on_toggled (HfRosterTable *self, GtkWidget *check)
{
  if (self->busy)
    return;

  gboolean active = gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
  Spot spot = locate (self, check);
  guint other = self->extends ? self->anchor : spot.line;

  take_typing (self);
  for (guint line = 0; line < self->order->len; line++)
    if (spot.row == NULL || (line >= MIN (spot.line, other) && line <= MAX (spot.line, other)))
      self->checked[g_array_index (self->order, UnitId, line)] = active;
  self->anchor = spot.line;
  refresh (GTK_WIDGET (self), toolbox (self));
}

static void
sort (HfRosterTable *self, const Scenario *scenario)
{
  g_array_set_size (self->order, 0);
  for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
    g_array_append_val (self->order, unit);
  if (self->sorted < N_ROSTER_COLUMNS)
    roster_sort (scenario, self->order, self->sorted, self->descending);
}

static void
on_title_clicked (HfRosterTable *self, const GtkWidget *title)
{
  RosterColumn column = 0;

  while (self->heading->cells[column] != title)
    column++;
  take_typing (self);
  self->descending = column == self->sorted && !self->descending;
  self->sorted = column;
  roster_row_show_order (self->heading, column, self->descending);
  sort (self, self->shown);
  refresh (GTK_WIDGET (self), toolbox (self));
}

static void
on_command (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);
  g_autoptr (GArray) units = list_in_hand (self);

  take_typing (self);
  if (g_str_equal (action, "sheet.duplicate"))
    roster_duplicate (toolbox (self), units);
  else if (g_str_equal (action, "sheet.remove"))
    roster_remove (toolbox (self), units);
}

/* Showing */

static void
add_row (HfRosterTable *self)
{
  RosterRow *row = roster_row_new ();

  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    {
      GtkWidget *cell = row->cells[column];
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_enter), self);
      g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_typing), self);
      gtk_widget_add_controller (cell, focus);
      if (GTK_IS_BUTTON (cell))
        g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
      else
        g_object_connect (cell, "swapped-signal::changed", G_CALLBACK (on_typed), self,
                          "swapped-signal::activate", G_CALLBACK (on_entered), self, NULL);
    }
  g_signal_connect_swapped (row->check, "toggled", G_CALLBACK (on_toggled), self);
  roster_row_fold (row, self->folded);
  g_ptr_array_add (self->rows, row);
  gtk_box_append (self->lines, row->box);
}

/* Several units that come at once are checked, ready to be changed together. */
static void
renew_rows (HfRosterTable *self, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  gboolean was_opened =
      hf_document_get_undo_title (hf_toolbox_get_document (toolbox (self))) == NULL;
  gboolean several_came =
      self->shown != NULL && !was_opened && cards->units->len > self->rows->len + 1;

  close_menu (self);
  sort (self, scenario);
  for (UnitId unit = 0; unit < (int) cards->units->len; unit++)
    self->checked[unit] =
        several_came && card_scenario_find_unit (scenario_cards (self->shown),
                                                 card_scenario_unit (cards, unit)->id) == UNIT_NONE;
  while (self->rows->len < self->order->len)
    add_row (self);
  while (self->rows->len > self->order->len)
    {
      g_autofree RosterRow *row = g_ptr_array_steal_index (self->rows, self->rows->len - 1);

      gtk_box_remove (self->lines, row->box);
    }
}

static void
show_summary (HfRosterTable *self)
{
  g_autoptr (GArray) checked = list_checked (self);
  g_autoptr (GArray) in_hand = list_in_hand (self);
  g_autoptr (GString) text = g_string_new (NULL);
  int count = (int) self->order->len;

  phrases_add (text, ngettext ("%d unit", "%d units", count), count);
  if (checked->len > 0)
    phrases_add (text, ngettext ("%d checked", "%d checked", checked->len), (int) checked->len);
  gtk_label_set_text (self->summary, text->str);
  g_object_set (self->heading->check, "active", checked->len > 0, "inconsistent",
                checked->len > 0 && (int) checked->len < count, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.duplicate", in_hand->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.remove", in_hand->len > 0);
}

static void
show_rows (HfRosterTable *self, const Scenario *scenario)
{
  for (guint line = 0; line < self->rows->len; line++)
    {
      RosterRow *row = self->rows->pdata[line];
      UnitId unit = g_array_index (self->order, UnitId, line);

      if (scenario != self->shown || unit != row->unit)
        roster_row_show (row, scenario, unit);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (row->check), self->checked[unit]);
      widget_set_class (row->box, "checked", self->checked[unit]);
      widget_set_class (row->box, "current",
                        unit == hf_toolbox_get_selected (toolbox (self), SUBJECT_UNIT));
    }
}

static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox (self));
  g_autoptr (Scenario) before = self->shown;

  self->busy = TRUE;
  if (scenario_cards (scenario)->units->len != self->rows->len)
    renew_rows (self, scenario);
  show_rows (self, scenario);
  self->shown = scenario_ref (scenario);
  show_summary (self);
  self->busy = FALSE;
  return G_SOURCE_REMOVE;
}

/* It costs nothing while another tool is in hand. Rows come and go at the next frame, so that units
 * that are added one by one count as having come together. */
static void
refresh (GtkWidget *widget, HfToolbox *tools)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);
  int count = subject_count (hf_toolbox_get_scenario (tools), SUBJECT_UNIT);

  if (self->busy)
    return;
  if (hf_toolbox_get_scenario (tools) != self->shown)
    self->typing.row = NULL;
  if (hf_toolbox_get_settings (tools)->tool != TOOL_ROSTER)
    {
      take_typing (self);
      g_clear_pointer (&self->shown, scenario_unref);
    }
  else if (self->shown != NULL && count > (int) self->rows->len)
    gtk_widget_add_tick_callback (widget, catch_up, NULL, NULL);
  else
    catch_up (widget, NULL, NULL);
}

static gboolean
refold (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);

  self->folded = gtk_widget_get_width (widget) < roster_row_unfolded_width ();
  roster_row_fold (self->heading, self->folded);
  for (guint line = 0; line < self->rows->len; line++)
    roster_row_fold (self->rows->pdata[line], self->folded);
  return G_SOURCE_REMOVE;
}

/* This is called during layout, when no widget may change its size. */
static void
on_width_changed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, refold, NULL, NULL);
}

static void
hf_roster_table_unroot (GtkWidget *widget)
{
  HfRosterTable *self = HF_ROSTER_TABLE (widget);

  self->typing.row = NULL;
  close_menu (self);
  GTK_WIDGET_CLASS (hf_roster_table_parent_class)->unroot (widget);
}

static void
hf_roster_table_finalize (GObject *object)
{
  HfRosterTable *self = HF_ROSTER_TABLE (object);

  g_clear_pointer (&self->shown, scenario_unref);
  g_ptr_array_unref (self->rows);
  g_array_unref (self->order);
  g_free (self->heading);
  G_OBJECT_CLASS (hf_roster_table_parent_class)->finalize (object);
}

static void
hf_roster_table_class_init (HfRosterTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_roster_table_finalize;
  widget_class->unroot = hf_roster_table_unroot;
  gtk_widget_class_set_css_name (widget_class, "roster");
  gtk_widget_class_install_action (widget_class, "sheet.choose", "i", on_choose);
  gtk_widget_class_install_action (widget_class, "sheet.take", NULL, on_command);
  gtk_widget_class_install_action (widget_class, "sheet.duplicate", NULL, on_command);
  gtk_widget_class_install_action (widget_class, "sheet.remove", NULL, on_command);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "sheet.remove", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("cards/roster-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfRosterTable, sheet);
  gtk_widget_class_bind_template_child (widget_class, HfRosterTable, lines);
  gtk_widget_class_bind_template_child (widget_class, HfRosterTable, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
hf_roster_table_init (HfRosterTable *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->order = g_array_new (FALSE, FALSE, sizeof (UnitId));
  self->sorted = N_ROSTER_COLUMNS;
  self->heading = roster_row_new_heading ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (self->sheet, self->heading->box);
  g_signal_connect_swapped (self->heading->check, "toggled", G_CALLBACK (on_toggled), self);
  for (RosterColumn column = 0; column < N_ROSTER_COLUMNS; column++)
    g_signal_connect_swapped (self->heading->cells[column], "clicked",
                              G_CALLBACK (on_title_clicked), self);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
