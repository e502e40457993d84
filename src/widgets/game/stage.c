#include "config.h"

#include "widgets/game/stage.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "widgets/labels.h"
#include "widgets/map-marks.h"

#define WARNING_MS 5000
#define MAX_TRACK_BOXES 8

struct _HfStage
{
  GtkBox parent_instance;

  GtkBox *track;
  AdwBin *banner;
  GtkOverlay *overlay;
  HfMapView *map;
  HfWing *west_wing;
  HfWing *east_wing;
  GtkLabel *prompt;

  SideId western_side;
  int turn;
  char *prompt_text;
  guint warning_timer;
  guint tick;
  HexId pointed[2];
  char *cursor_text;
  char *event_text;
};

G_DEFINE_FINAL_TYPE (HfStage, hf_stage, GTK_TYPE_BOX)

void
hf_stage_set_scenario (HfStage *self, const Scenario *scenario)
{
  hf_map_view_set_scenario (self->map, scenario);
}

void
hf_stage_set_western_side (HfStage *self, SideId side)
{
  self->western_side = side;
}

HfMapView *
hf_stage_get_map (HfStage *self)
{
  return self->map;
}

HfWing *
hf_stage_get_wing (HfStage *self, SideId side)
{
  return side == self->western_side ? self->west_wing : self->east_wing;
}

static void
add_turn_box (HfStage *self, const GPtrArray *names, int turn)
{
  const Scenario *scenario = hf_map_view_get_scenario (self->map);
  g_autofree char *number = g_strdup_printf (_ ("Turn %d"), turn);
  const char *name =
      (guint) turn <= names->len ? scenario_text (scenario, names->pdata[turn - 1]) : "";
  g_autofree char *both = g_markup_printf_escaped ("<small>%s</small>\n%s", number, name);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", number, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);

  if (name[0] != '\0')
    {
      gtk_label_set_markup (GTK_LABEL (label), both);
      gtk_widget_set_tooltip_text (label, name);
    }
  widget_set_class (label, "named", name[0] != '\0');
  widget_set_class (label, "past", turn < self->turn);
  widget_set_class (label, "now", turn == self->turn);
  gtk_box_append (self->track, label);
}

void
hf_stage_set_turn (HfStage *self, int turn, int turns, const GPtrArray *names)
{
  if (turn == self->turn)
    return;

  int boxes = MIN (turns, MAX_TRACK_BOXES);
  int first = CLAMP (turn - boxes / 2, 1, turns - boxes + 1);

  self->turn = turn;
  gtk_widget_set_visible (GTK_WIDGET (self->track), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->west_wing), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->east_wing), TRUE);
  box_empty (self->track);
  for (int i = 0; i < boxes; i++)
    add_turn_box (self, names, first + i);
}

void
hf_stage_set_banner (HfStage *self, GtkWidget *widget)
{
  adw_bin_set_child (self->banner, widget);
  gtk_widget_set_visible (GTK_WIDGET (self->banner), widget != NULL);
}

/* Offered the whole map, a widget aligns itself, and takes the height for the width that it gets.
 * GtkOverlay would give it the height for its natural width. */
static gboolean
offer_whole_map (GtkWidget *overlay, GtkWidget *widget, GdkRectangle *place)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (widget, &least, NULL);
  *place = (GdkRectangle){ 0, 0, MAX (gtk_widget_get_width (overlay), least.width),
                           MAX (gtk_widget_get_height (overlay), least.height) };
  return TRUE;
}

void
hf_stage_add_overlay (HfStage *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (self->overlay, widget);
  gtk_overlay_set_clip_overlay (self->overlay, widget, TRUE);
}

void
hf_stage_set_prompt (HfStage *self, const char *text)
{
  g_free (self->prompt_text);
  self->prompt_text = g_strdup (text);
  if (self->warning_timer == 0)
    label_show (self->prompt, text);
}

static void
end_warning (gpointer data)
{
  HF_STAGE (data)->warning_timer = 0;
  hf_stage_warn (data, NULL);
}

void
hf_stage_warn (HfStage *self, const char *text)
{
  g_clear_handle_id (&self->warning_timer, g_source_remove);
  widget_set_class (GTK_WIDGET (self->prompt), "refused", text != NULL);
  label_show (self->prompt, text != NULL ? text : self->prompt_text);
  if (text == NULL)
    return;
  self->warning_timer = g_timeout_add_once (WARNING_MS, end_warning, self);
  hf_stage_describe_event (self, text);
}

static gboolean
on_tick (GtkWidget *map, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  gtk_widget_queue_draw (map);
  return G_SOURCE_CONTINUE;
}

void
hf_stage_set_animating (HfStage *self, gboolean animating)
{
  if (animating && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->map), on_tick, NULL, NULL);
  else if (!animating && self->tick != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self->map), self->tick);
      self->tick = 0;
    }
}

void
hf_stage_point_at (HfStage *self, HexId from, HexId to)
{
  self->pointed[0] = from != HEX_NONE ? from : to;
  self->pointed[1] = to != HEX_NONE ? to : from;
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
draw_pointed (HfStage *self, GtkSnapshot *snapshot)
{
  if (self->pointed[0] == HEX_NONE)
    return;

  const Grid *grid = &hf_map_view_get_scenario (self->map)->grid;
  Point from = layout_centre (grid, self->pointed[0]);
  Point to = layout_nearest (grid, layout_centre (grid, self->pointed[1]), from);
  cairo_t *cr = hf_map_view_add_drawing (self->map, snapshot, from, to, HEX_RADIUS);

  mark_hex (cr, grid, self->pointed[0], COLOR_HINT, self->pointed[0] != self->pointed[1]);
  mark_hex (cr, grid, self->pointed[1], COLOR_HINT, FALSE);
  mark_arrow (cr, from, to, 20, COLOR_HINT, FALSE);
  cairo_destroy (cr);
}

static void
describe (HfStage *self, char **part, const char *text)
{
  if (g_strcmp0 (*part, text) == 0)
    return;
  g_free (*part);
  *part = g_strdup (text);

  /* The news comes first, since a listener may not wait for the end. */
  const char *other = part == &self->cursor_text ? self->event_text : self->cursor_text;
  g_autofree char *description = g_strjoin ("\n", text, other, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->map), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
hf_stage_describe_cursor (HfStage *self, const char *text)
{
  describe (self, &self->cursor_text, text);
}

void
hf_stage_describe_event (HfStage *self, const char *text)
{
  describe (self, &self->event_text, text);
}

static void
hf_stage_finalize (GObject *object)
{
  HfStage *self = HF_STAGE (object);

  g_free (self->prompt_text);
  g_free (self->cursor_text);
  g_free (self->event_text);
  G_OBJECT_CLASS (hf_stage_parent_class)->finalize (object);
}

static void
hf_stage_dispose (GObject *object)
{
  g_clear_handle_id (&HF_STAGE (object)->warning_timer, g_source_remove);
  G_OBJECT_CLASS (hf_stage_parent_class)->dispose (object);
}

static void
hf_stage_class_init (HfStageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_stage_dispose;
  G_OBJECT_CLASS (class)->finalize = hf_stage_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, HfStage, track);
  gtk_widget_class_bind_template_child (widget_class, HfStage, banner);
  gtk_widget_class_bind_template_child (widget_class, HfStage, overlay);
  gtk_widget_class_bind_template_child (widget_class, HfStage, map);
  gtk_widget_class_bind_template_child (widget_class, HfStage, west_wing);
  gtk_widget_class_bind_template_child (widget_class, HfStage, east_wing);
  gtk_widget_class_bind_template_child (widget_class, HfStage, prompt);
}

static void
hf_stage_init (HfStage *self)
{
  self->turn = -1;
  self->pointed[0] = self->pointed[1] = HEX_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->map, "draw-effects", G_CALLBACK (draw_pointed), self);
  g_signal_connect (self->overlay, "get-child-position", G_CALLBACK (offer_whole_map), NULL);
}
