#include "systems/conquest/ui/overview.h"

#include "systems/conquest/ui/overview-figures.h"
#include "systems/conquest/ui/unit-table.h"
#include "widgets/labels.h"

/* While others move, it is not filled more often than this. */
#define REFILL_MS 500

struct _HfOverview
{
  AdwWindow parent_instance;

  GtkStack *pages;
  HfUnitTable *towns;
  HfUnitTable *units;
  GtkBox *totals;
  GtkBox *victory;

  HfConquestBoard *board;
  View *view; /* that the page on show was filled from */
  guint timer;
};

G_DEFINE_FINAL_TYPE (HfOverview, hf_overview, ADW_TYPE_WINDOW)

static void
fill (HfOverview *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  gboolean past = hf_session_get_frame (self->board->session)->past;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->view, view_unref);
  self->view = view_ref (self->board->view);
  box_empty (self->totals);
  box_empty (self->victory);
  if (HF_IS_UNIT_TABLE (page))
    hf_unit_table_show (HF_UNIT_TABLE (page), self->view, past);
  else if (gtk_widget_is_ancestor (GTK_WIDGET (self->totals), page))
    overview_write_totals (self->totals, self->view, past);
  else
    overview_write_victory (self->victory, self->view);
}

static void
refill (gpointer data)
{
  HF_OVERVIEW (data)->timer = 0;
  fill (data);
}

static void
on_page (HfOverview *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  fill (self);
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

/* One person's lists must not stay open for the next. */
static void
on_changed (HfOverview *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (hf_session_get_curtain (self->board->session) != SIDE_NONE)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  else if (self->view != self->board->view && self->timer == 0)
    self->timer = g_timeout_add_once (REFILL_MS, refill, self);
}

static void
on_chosen (HfOverview *self, const Unit *listed)
{
  const HfConquestBoard *board = self->board;
  const Unit *unit = side_state_unit (board->known->side_state, listed->id);
  gboolean is_there = unit != NULL && unit->type == listed->type;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (is_there)
    gtk_widget_activate_action (GTK_WIDGET (board->map), "table.select", "i", unit->id);
  hf_map_view_look_at (board->map, is_there ? unit->hex : listed->hex, 0);
}

GtkWindow *
hf_overview_new (HfConquestBoard *board)
{
  HfOverview *self = g_object_new (HF_TYPE_OVERVIEW, "transient-for",
                                   gtk_widget_get_root (GTK_WIDGET (board->map)), NULL);

  self->board = board;
  hf_unit_table_set_up (self->towns, board->scenario, TRUE);
  hf_unit_table_set_up (self->units, board->scenario, FALSE);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_page), NULL);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

static void
hf_overview_dispose (GObject *object)
{
  g_clear_handle_id (&HF_OVERVIEW (object)->timer, g_source_remove);
  g_clear_pointer (&HF_OVERVIEW (object)->view, view_unref);
  G_OBJECT_CLASS (hf_overview_parent_class)->dispose (object);
}

static void
hf_overview_class_init (HfOverviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_overview_dispose;
  g_type_ensure (HF_TYPE_UNIT_TABLE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/overview.ui");
  gtk_widget_class_bind_template_child (widget_class, HfOverview, pages);
  gtk_widget_class_bind_template_child (widget_class, HfOverview, towns);
  gtk_widget_class_bind_template_child (widget_class, HfOverview, units);
  gtk_widget_class_bind_template_child (widget_class, HfOverview, totals);
  gtk_widget_class_bind_template_child (widget_class, HfOverview, victory);
  gtk_widget_class_bind_template_callback (widget_class, on_page);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
hf_overview_init (HfOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
