#include "widgets/zoom-buttons.h"

#include "widgets/map-view.h"

#define STEP 1.3

struct _HfZoomButtons
{
  GtkBox parent_instance;
  HfMapView *map;
};

G_DEFINE_FINAL_TYPE (HfZoomButtons, hf_zoom_buttons, GTK_TYPE_BOX)

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfMapView *map = HF_ZOOM_BUTTONS (widget)->map;
  Point middle = { gtk_widget_get_width (GTK_WIDGET (map)) / 2.0,
                   gtk_widget_get_height (GTK_WIDGET (map)) / 2.0 };

  if (g_str_equal (action, "zoom.fit"))
    hf_map_view_fit (map);
  else
    hf_map_view_zoom_by (map, g_str_equal (action, "zoom.in") ? STEP : 1 / STEP, middle);
}

static void
hf_zoom_buttons_set_property (GObject *object,
                              guint id G_GNUC_UNUSED,
                              const GValue *value,
                              GParamSpec *spec G_GNUC_UNUSED)
{
  g_set_object (&HF_ZOOM_BUTTONS (object)->map, g_value_get_object (value));
}

static void
hf_zoom_buttons_dispose (GObject *object)
{
  g_clear_object (&HF_ZOOM_BUTTONS (object)->map);
  G_OBJECT_CLASS (hf_zoom_buttons_parent_class)->dispose (object);
}

static void
hf_zoom_buttons_class_init (HfZoomButtonsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  object_class->set_property = hf_zoom_buttons_set_property;
  object_class->dispose = hf_zoom_buttons_dispose;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("map", NULL, NULL, HF_TYPE_MAP_VIEW,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (widget_class, "zoom.in", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "zoom.out", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "zoom.fit", NULL, on_zoom);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/zoom-buttons.ui");
}

static void
hf_zoom_buttons_init (HfZoomButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
