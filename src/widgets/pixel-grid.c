#include "widgets/pixel-grid.h"

#include <math.h>

typedef struct
{
  GtkWidget *widget;
  void (*changed) (GtkWidget *widget);
  PixelGrid grid;
} GridWatch;

PixelGrid
pixel_grid_make (double scale, Point corner)
{
  Point pixels = point_scale (corner, scale);

  return (PixelGrid){ scale, { pixels.x - floor (pixels.x), pixels.y - floor (pixels.y) } };
}

/* Before GTK 4.12 a surface has no such property, and is drawn only at whole scales. */
static double
surface_scale (GdkSurface *surface)
{
  double scale = gdk_surface_get_scale_factor (surface);

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

PixelGrid
pixel_grid_of (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  graphene_point_t corner;
  Point shadow;

  if (surface == NULL ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return (PixelGrid){ .scale = gtk_widget_get_scale_factor (widget) };
  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  return pixel_grid_make (surface_scale (surface),
                          point_add (shadow, (Point){ (double) corner.x, (double) corner.y }));
}

/* Halves go up on both sides of 0, so that a shift by whole pixels changes no size. */
static double
snap (double position, double scale, double phase)
{
  return (floor (position * scale + phase + 0.5) - phase) / scale;
}

Point
pixel_grid_snap (const PixelGrid *grid, Point point)
{
  return (Point){ snap (point.x, grid->scale, grid->phase.x),
                  snap (point.y, grid->scale, grid->phase.y) };
}

graphene_rect_t
pixel_grid_rect (const PixelGrid *grid, Point low, Point high)
{
  low = pixel_grid_snap (grid, low);
  high = pixel_grid_snap (grid, high);
  return GRAPHENE_RECT_INIT ((float) low.x, (float) low.y, (float) (high.x - low.x),
                             (float) (high.y - low.y));
}

static void
compare (GridWatch *watch)
{
  PixelGrid grid = pixel_grid_of (watch->widget);

  if (grid.scale == watch->grid.scale && grid.phase.x == watch->grid.phase.x &&
      grid.phase.y == watch->grid.phase.y)
    return;
  watch->grid = grid;
  watch->changed (watch->widget);
}

static void
start_watching (GtkWidget *widget, GridWatch *watch)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (compare), watch,
                         NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (surface, "notify", G_CALLBACK (compare), watch);
  compare (watch);
}

static void
stop_watching (GtkWidget *widget, GridWatch *watch)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), watch);
  g_signal_handlers_disconnect_by_data (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        watch);
}

void
pixel_grid_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  GridWatch *watch = g_new (GridWatch, 1);

  *watch = (GridWatch){ .widget = widget, .changed = changed };
  g_object_set_data_full (G_OBJECT (widget), "pixel-grid-watch", watch, g_free);
  g_signal_connect (widget, "map", G_CALLBACK (start_watching), watch);
  g_signal_connect (widget, "unmap", G_CALLBACK (stop_watching), watch);
}
