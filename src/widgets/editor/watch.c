#include "widgets/editor/watch.h"

#define TOOLBOX_KEY "hf-toolbox"

typedef struct
{
  GtkWidget *widget;
  WatchFunc refresh;
  GSignalGroup *signals;
} ToolboxWatch;

void
toolbox_attach (GtkWindow *window, HfToolbox *toolbox)
{
  g_object_set_data_full (G_OBJECT (window), TOOLBOX_KEY,
                          toolbox != NULL ? g_object_ref (toolbox) : NULL, g_object_unref);
}

HfToolbox *
toolbox_of (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), TOOLBOX_KEY) : NULL;
}

static void
on_changed (HfToolbox *toolbox, const ToolboxWatch *watch)
{
  watch->refresh (watch->widget, toolbox);
}

static void
on_root (GtkWidget *widget, GParamSpec *spec G_GNUC_UNUSED, const ToolboxWatch *watch)
{
  HfToolbox *toolbox = toolbox_of (widget);

  g_signal_group_set_target (watch->signals, toolbox);
  if (toolbox != NULL)
    watch->refresh (widget, toolbox);
}

static void
watch_free (gpointer data, GClosure *closure G_GNUC_UNUSED)
{
  ToolboxWatch *watch = data;

  g_object_unref (watch->signals);
  g_free (watch);
}

void
toolbox_watch (GtkWidget *widget, WatchFunc refresh)
{
  ToolboxWatch *watch = g_new (ToolboxWatch, 1);

  *watch = (ToolboxWatch){ widget, refresh, g_signal_group_new (HF_TYPE_TOOLBOX) };
  g_signal_group_connect (watch->signals, "changed", G_CALLBACK (on_changed), watch);
  g_signal_connect_data (widget, "notify::root", G_CALLBACK (on_root), watch, watch_free, 0);
}

void
install_word_property (GObjectClass *class, guint id, const char *name)
{
  g_object_class_install_property (
      class, id,
      g_param_spec_string (name, NULL, NULL, "",
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}
