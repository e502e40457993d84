#include "app/focus.h"

typedef struct
{
  GtkWindow *window;
  FocusHome home;
  GSignalGroup *focus_signals;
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

static void
on_focus_moved (const Keeper *keeper)
{
  g_signal_group_set_target (keeper->focus_signals, gtk_window_get_focus (keeper->window));
  check (keeper);
}

static void
keeper_free (gpointer data, GClosure *closure G_GNUC_UNUSED)
{
  g_autofree Keeper *keeper = data;

  g_object_unref (keeper->focus_signals);
}

void
focus_keep_in_sight (GtkWindow *window, FocusHome home)
{
  Keeper *keeper = g_new (Keeper, 1);

  *keeper = (Keeper){ window, home, g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (keeper->focus_signals, "unmap", G_CALLBACK (check), keeper);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keeper,
                         keeper_free, G_CONNECT_SWAPPED);
}
