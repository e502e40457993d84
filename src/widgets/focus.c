#include "widgets/focus.h"

typedef struct
{
  GtkWindow *window;
  FocusHome home;
  GSignalGroup *focus_signals;
  guint idle;
} Keeper;

/* A popover gives the focus back by itself. */
static void
check (const Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  if (focus != NULL && !gtk_widget_get_mapped (focus) &&
      gtk_widget_get_mapped (GTK_WIDGET (keeper->window)) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (keeper->window))
    keeper->home (keeper->window);
}

static gboolean
is_in_closed_popover (GtkWidget *focus)
{
  GtkNative *native = focus != NULL ? gtk_widget_get_native (focus) : NULL;

  return GTK_IS_POPOVER (native) && !gtk_widget_get_visible (GTK_WIDGET (native));
}

/* In GTK 4.22 a menu's item takes the focus a moment after the pointer has entered it, even if a
 * quick click has closed the menu by then. No key would reach the window. */
static gboolean
check_popover (gpointer data)
{
  Keeper *keeper = data;

  keeper->idle = 0;
  if (is_in_closed_popover (gtk_window_get_focus (keeper->window)) &&
      gtk_widget_get_mapped (GTK_WIDGET (keeper->window)))
    keeper->home (keeper->window);
  return G_SOURCE_REMOVE;
}

static void
on_focus_moved (Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  g_signal_group_set_target (keeper->focus_signals, focus);
  /* After the popover has had its own say, but before the next key. */
  if (keeper->idle == 0 && is_in_closed_popover (focus))
    keeper->idle = g_idle_add_full (G_PRIORITY_HIGH, check_popover, keeper, NULL);
  check (keeper);
}

static void
keeper_free (gpointer data, GClosure *closure G_GNUC_UNUSED)
{
  g_autofree Keeper *keeper = data;

  g_clear_handle_id (&keeper->idle, g_source_remove);
  g_object_unref (keeper->focus_signals);
}

void
focus_keep_in_sight (GtkWindow *window, FocusHome home)
{
  Keeper *keeper = g_new (Keeper, 1);

  *keeper = (Keeper){ window, home, g_signal_group_new (GTK_TYPE_WIDGET), 0 };
  g_signal_group_connect_swapped (keeper->focus_signals, "unmap", G_CALLBACK (check), keeper);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keeper,
                         keeper_free, G_CONNECT_SWAPPED);
}
