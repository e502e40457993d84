/* The icon, the About window and dropped files. */
#include "config.h"

#include "app/window.h"
#include "core/scenario/library.h"
#include "gui/driver.h"

static GtkWindow *
open_main_window (void)
{
  driver_reset ();
  g_application_activate (G_APPLICATION (driver_application ()));
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) != NULL);
  driver_enter (driver_window (HF_TYPE_WINDOW));
  return driver_window (HF_TYPE_WINDOW);
}

static void
test_icon (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_assert_true (gtk_icon_theme_has_icon (theme, APP_ID));
  g_assert_true (gtk_icon_theme_has_icon (theme, APP_ID "-symbolic"));
}

static void
test_about (void)
{
  open_main_window ();
  g_action_group_activate_action (G_ACTION_GROUP (driver_application ()), "about", NULL);
  DRIVER_WAIT (driver_window (ADW_TYPE_ABOUT_WINDOW) != NULL);
  driver_settle ();
  driver_screenshot ("about");
  g_assert_true (driver_shows (driver_window (ADW_TYPE_ABOUT_WINDOW), VERSION));
}

/* A small window that offers @file as a file manager does. */
static GtkWidget *
open_drag_source (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *list = g_strconcat (uri, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (list, strlen (list));
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 100,
                                    "default-height", 100, NULL);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));
  driver_enter (GTK_WINDOW (window));
  return window;
}

static void
test_drop (void)
{
  g_autoptr (GFile) bundled = library_resolve ("mortain");
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "Été 1944.xml", NULL);
  GtkWidget *window = GTK_WIDGET (open_main_window ());

  g_assert_true (g_file_copy (bundled, file, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_assert_null (driver_find (window, "Start Game"));

  GtkWidget *source = open_drag_source (file);
  driver_press_at (source, driver_middle (source), 1);
  driver_hover_at (source, (Point){ 90, 90 });
  for (int x = 300; x <= 400; x += 20)
    driver_hover_at (window, (Point){ x, 300 });
  driver_release (1);
  DRIVER_WAIT (driver_find (window, "Start Game") != NULL);
  g_assert_true (driver_shows (window, "Paul Rohrbaugh"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/desktop/icon/compiled-in", test_icon);
  g_test_add_func ("/desktop/about/shows-the-version", test_about);
  g_test_add_func ("/desktop/drop/opens-a-scenario", test_drop);
  return driver_run ();
}
