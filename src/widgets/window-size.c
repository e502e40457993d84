#include "widgets/window-size.h"

#include "widgets/settings.h"

/* Less than any of our windows can shrink to, and more than any screen has. */
#define LEAST_SIDE 200
#define MOST_SIDE 16384

static gboolean
is_possible (int side)
{
  return side >= LEAST_SIDE && side <= MOST_SIDE;
}

/* GSettings offers the stored value and, if that is refused, the default. */
static gboolean
apply_size (GVariant *size, gpointer *result G_GNUC_UNUSED, gpointer window)
{
  int width = 0;
  int height = 0;

  g_variant_get (size, "(ii)", &width, &height);
  if (!is_possible (width) || !is_possible (height))
    return FALSE;
  gtk_window_set_default_size (window, width, height);
  return TRUE;
}

static gboolean
store_size (GtkWindow *window, const char *key)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings_get (), key, "(ii)", width, height);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
store_maximized (GtkWindow *window, const char *key)
{
  g_settings_set_boolean (settings_get (), key, gtk_window_is_maximized (window));
  return GDK_EVENT_PROPAGATE;
}

void
window_size_remember (GtkWindow *window, const char *size_key, const char *maximized_key)
{
  g_settings_get_mapped (settings_get (), size_key, apply_size, window);
  if (g_settings_get_boolean (settings_get (), maximized_key))
    gtk_window_maximize (window);
  g_signal_connect (window, "close-request", G_CALLBACK (store_size),
                    (gpointer) g_intern_string (size_key));
  g_signal_connect (window, "close-request", G_CALLBACK (store_maximized),
                    (gpointer) g_intern_string (maximized_key));
}
