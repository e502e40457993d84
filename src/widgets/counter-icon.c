#include "widgets/counter-icon.h"

#include "widgets/counter-cache.h"

struct _HfCounterIcon
{
  GtkWidget parent_instance;
  Counter counter;
  gboolean shown;
};

G_DEFINE_FINAL_TYPE (HfCounterIcon, hf_counter_icon, GTK_TYPE_WIDGET)

static void
hf_counter_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const HfCounterIcon *self = HF_COUNTER_ICON (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  PixelGrid grid = pixel_grid_of (widget);

  if (self->shown)
    counter_snapshot (snapshot, &self->counter, (Point){ width / 2, height / 2 },
                      MIN (width, height) / (COUNTER_SIZE + COUNTER_MARGIN / 2), &grid);
}

static void
hf_counter_icon_class_init (HfCounterIconClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->snapshot = hf_counter_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "counter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hf_counter_icon_init (HfCounterIcon *self)
{
  pixel_grid_watch (GTK_WIDGET (self), gtk_widget_queue_draw);
}

GtkWidget *
hf_counter_icon_new (void)
{
  return g_object_new (HF_TYPE_COUNTER_ICON, NULL);
}

void
hf_counter_icon_set (HfCounterIcon *self, const Counter *counter)
{
  self->shown = counter != NULL;
  if (counter != NULL)
    self->counter = *counter;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
hf_counter_icon_new_showing (Counter counter)
{
  GtkWidget *icon = hf_counter_icon_new ();

  hf_counter_icon_set (HF_COUNTER_ICON (icon), &counter);
  return icon;
}
