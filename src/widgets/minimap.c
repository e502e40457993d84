#include "config.h"

#include "widgets/minimap.h"

#include <glib/gi18n.h>

#include "render/paint.h"
#include "widgets/pixel-grid.h"
#include "widgets/textures.h"

#define LEAST_WIDTH 96
#define USUAL_WIDTH 220
#define MOST_HEIGHT 170
#define COMPACT_WIDTH 150
#define COMPACT_HEIGHT 120

struct _HfMinimap
{
  GtkWidget parent_instance;
  HfMapView *map; /* weak */
  GArray *dots;
  GdkTexture *picture; /* of the terrain and the dots, or NULL if it is out of date */
  gboolean compact;
  /* Terrain whose art has no overview is drawn apart, in another thread, when it is first shown. */
  GdkTexture *ground;
  GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE (HfMinimap, hf_minimap, GTK_TYPE_WIDGET)

/* How the world lies in the widget. */
typedef struct
{
  const Grid *grid;
  MapArt *art;
  Point span;  /* of the world, in map units */
  double zoom; /* 0 if there is nothing to show */
  graphene_rect_t bounds;
} MinimapLayout;

static MinimapLayout
plan_for (HfMinimap *self, int width, int height)
{
  const Scenario *scenario = self->map != NULL ? hf_map_view_get_scenario (self->map) : NULL;
  MinimapLayout plan = { 0 };

  if (scenario == NULL)
    return plan;
  plan.grid = &scenario->grid;
  plan.art = hf_map_view_get_art (self->map);
  plan.span = layout_extent (plan.grid);
  /* Without the half hex by which every other row juts out. */
  if (plan.grid->orientation == GRID_ROWS)
    plan.span.x = plan.grid->width * HEX_SPACING;
  if (self->compact)
    {
      width = MIN (width, COMPACT_WIDTH);
      height = MIN (height, COMPACT_HEIGHT);
    }
  plan.zoom = MIN (width / plan.span.x, height / plan.span.y);

  Point size = { MAX (1, round (plan.span.x * plan.zoom)),
                 MAX (1, round (plan.span.y * plan.zoom)) };

  plan.bounds =
      GRAPHENE_RECT_INIT ((float) floor ((width - size.x) / 2),
                          (float) floor ((height - size.y) / 2), (float) size.x, (float) size.y);
  return plan;
}

static MinimapLayout
current_plan (HfMinimap *self)
{
  return plan_for (self, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
draw_dots (const HfMinimap *self,
           cairo_t *cr,
           const MinimapLayout *plan,
           double scale,
           gboolean large)
{
  double pixels = plan->zoom * scale;
  double rim = round (scale);
  double hex_width = HEX_SPACING * plan->zoom;
  /* On a large world, full-sized dots would hide the terrain. */
  gboolean tiny = hex_width < 2 && !self->compact;
  double least = self->compact ? 3 : 2;
  double size =
      round (scale * (tiny ? 1 + large : MAX (round (hex_width * (large ? 0.9 : 0.6)), least)));

  for (guint i = 0; i < self->dots->len; i++)
    {
      const MinimapDot *dot = &g_array_index (self->dots, MinimapDot, i);

      if (!dot->large != !large || dot->hex < 0 || dot->hex >= grid_size (plan->grid))
        continue;

      Point at = point_scale (layout_centre (plan->grid, dot->hex), pixels);
      Point corner = { round (at.x - size / 2), round (at.y - size / 2) };

      if (!tiny)
        {
          cairo_rectangle (cr, corner.x - rim, corner.y - rim, size + 2 * rim, size + 2 * rim);
          paint_color (cr, 0x000000, large ? 0.8 : 0.35);
          cairo_fill (cr);
        }
      cairo_rectangle (cr, corner.x, corner.y, size, size);
      paint_color (cr, dot->color, 1);
      cairo_fill (cr);
    }
}

static void
on_ground_drawn (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  GdkTexture *ground = texture_of_map_finish (result);

  if (ground == NULL)
    return;
  HF_MINIMAP (data)->ground = ground;
  gtk_widget_queue_draw (data);
}

static GdkTexture *
render_picture (HfMinimap *self, const MinimapLayout *plan, double scale)
{
  int width = (int) lround ((double) plan->bounds.size.width * scale);
  int height = (int) lround ((double) plan->bounds.size.height * scale);
  cairo_t *cr = texture_begin (width, height);
  cairo_rectangle_t area;
  cairo_surface_t *overview = map_art_overview (plan->art, &area);

  if (overview != NULL)
    {
      cairo_save (cr);
      cairo_scale (cr, (double) width / cairo_image_surface_get_width (overview),
                   (double) height / cairo_image_surface_get_height (overview));
      cairo_set_source_surface (cr, overview, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_paint (cr);
      cairo_restore (cr);
      cairo_surface_destroy (overview);
    }
  else if (self->drawing == NULL)
    {
      self->drawing = g_cancellable_new ();
      texture_of_map_async (hf_map_view_get_scenario (self->map), width, height, self->drawing,
                            on_ground_drawn, self);
    }
  draw_dots (self, cr, plan, scale, FALSE);
  draw_dots (self, cr, plan, scale, TRUE);
  return texture_finish (cr);
}

static void
snapshot_frame (GtkSnapshot *snapshot, graphene_rect_t bounds, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
hf_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HfMinimap *self = HF_MINIMAP (widget);
  MinimapLayout plan = current_plan (self);

  if (plan.grid == NULL || plan.zoom <= 0)
    return;

  PixelGrid pixels = pixel_grid_of (widget);
  Point low = { (double) plan.bounds.origin.x, (double) plan.bounds.origin.y };
  Point size = { (double) plan.bounds.size.width, (double) plan.bounds.size.height };

  plan.bounds = pixel_grid_rect (&pixels, low, point_add (low, size));
  if (self->picture == NULL)
    self->picture = render_picture (self, &plan, pixels.scale);
  if (self->ground != NULL)
    gtk_snapshot_append_texture (snapshot, self->ground, &plan.bounds);
  gtk_snapshot_append_texture (snapshot, self->picture, &plan.bounds);

  cairo_rectangle_t seen = hf_map_view_get_visible_area (self->map);
  double top = MAX (seen.y, 0);
  double bottom = MIN (seen.y + seen.height, plan.span.y);
  int copies = plan.grid->wraps ? 1 : 0;

  if (!plan.grid->wraps)
    {
      seen.width = MIN (seen.x + seen.width, plan.span.x) - MAX (seen.x, 0);
      seen.x = MAX (seen.x, 0);
    }
  gtk_snapshot_push_clip (snapshot, &plan.bounds);
  for (int copy = -copies; copy <= copies; copy++)
    {
      gboolean whole = seen.width >= plan.span.x;
      double left = (whole ? 0 : seen.x) + copy * plan.span.x;
      graphene_rect_t frame =
          GRAPHENE_RECT_INIT (plan.bounds.origin.x + (float) round (left * plan.zoom),
                              plan.bounds.origin.y + (float) round (top * plan.zoom),
                              (float) MAX (3, round (MIN (seen.width, plan.span.x) * plan.zoom)),
                              (float) MAX (3, round ((bottom - top) * plan.zoom)));

      snapshot_frame (snapshot, frame, (GdkRGBA){ 1, 1, 1, 1 });
      graphene_rect_inset (&frame, 1, 1);
      snapshot_frame (snapshot, frame, (GdkRGBA){ 0, 0, 0, self->compact ? 1 : 0.45F });
    }
  gtk_snapshot_pop (snapshot);
}

static void
discard_picture (GtkWidget *widget)
{
  g_clear_object (&HF_MINIMAP (widget)->picture);
  gtk_widget_queue_draw (widget);
}

static void
discard_terrain (HfMinimap *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  g_clear_object (&self->ground);
  discard_picture (GTK_WIDGET (self));
}

static void
on_drag (HfMinimap *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED, GtkGesture *gesture)
{
  MinimapLayout plan = current_plan (self);
  Point at;

  if (plan.zoom <= 0 || !gtk_gesture_get_point (gesture, NULL, &at.x, &at.y))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  hf_map_view_centre_on (self->map, (Point){ (at.x - (double) plan.bounds.origin.x) / plan.zoom,
                                             (at.y - (double) plan.bounds.origin.y) / plan.zoom });
}

void
hf_minimap_attach (HfMinimap *self, HfMapView *map)
{
  if (self->map != NULL)
    g_signal_handlers_disconnect_by_data (self->map, self);
  g_set_weak_pointer (&self->map, map);
  discard_terrain (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (map == NULL)
    return;
  g_signal_connect_swapped (map, "art-changed", G_CALLBACK (discard_terrain), self);
  g_signal_connect_swapped (map, "resized", G_CALLBACK (gtk_widget_queue_resize), self);
  g_signal_connect_swapped (map, "camera-changed", G_CALLBACK (gtk_widget_queue_draw), self);
}

void
hf_minimap_make_compact (HfMinimap *self)
{
  self->compact = TRUE;
}

void
hf_minimap_set_dots (HfMinimap *self, const GArray *dots)
{
  g_array_set_size (self->dots, 0);
  if (dots != NULL)
    g_array_append_vals (self->dots, dots->data, dots->len);
  discard_picture (GTK_WIDGET (self));
}

static GtkSizeRequestMode
hf_minimap_get_request_mode (GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hf_minimap_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline G_GNUC_UNUSED,
                    int *natural_baseline G_GNUC_UNUSED)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  MinimapLayout plan =
      plan_for (HF_MINIMAP (widget), across || for_size < 0 ? USUAL_WIDTH : for_size, MOST_HEIGHT);

  *minimum = across ? LEAST_WIDTH : 0;
  *natural = MAX (*minimum, (int) (across ? plan.bounds.size.width : plan.bounds.size.height));
}

static void
hf_minimap_size_allocate (GtkWidget *widget,
                          int width G_GNUC_UNUSED,
                          int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED)
{
  g_clear_object (&HF_MINIMAP (widget)->picture);
}

static void
hf_minimap_dispose (GObject *object)
{
  hf_minimap_attach (HF_MINIMAP (object), NULL);
  G_OBJECT_CLASS (hf_minimap_parent_class)->dispose (object);
}

static void
hf_minimap_finalize (GObject *object)
{
  g_array_unref (HF_MINIMAP (object)->dots);
  G_OBJECT_CLASS (hf_minimap_parent_class)->finalize (object);
}

static void
hf_minimap_class_init (HfMinimapClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_minimap_dispose;
  G_OBJECT_CLASS (class)->finalize = hf_minimap_finalize;
  widget_class->snapshot = hf_minimap_snapshot;
  widget_class->get_request_mode = hf_minimap_get_request_mode;
  widget_class->measure = hf_minimap_measure;
  widget_class->size_allocate = hf_minimap_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hf_minimap_init (HfMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->dots = g_array_new (FALSE, FALSE, sizeof (MinimapDot));
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  pixel_grid_watch (GTK_WIDGET (self), discard_picture);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Overview of the world"), -1);
}
