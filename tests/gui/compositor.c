#include "gui/compositor.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glib.h>
#include <string.h>

#include "gui/x-server.h"

#define PATIENCE_US (60 * G_TIME_SPAN_SECOND)

static double monitor_scale = 1;

static char *
runtime_path (const char *name)
{
  return g_build_filename (g_getenv ("XDG_RUNTIME_DIR"), name, NULL);
}

static gboolean
tell_sway (const char *command)
{
  const char *const arguments[] = { "swaymsg", "--quiet", command, NULL };
  int status = 0;

  return g_spawn_sync (NULL, (char **) arguments, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                       &status, NULL) &&
         status == 0;
}

void
compositor_start (void)
{
  g_autofree char *config = runtime_path ("sway.conf");
  g_autofree char *socket = runtime_path ("sway.sock");
  g_autofree char *settings = g_strdup_printf ("xwayland disable\n"
                                               "swaybg_command -\n"
                                               "default_border none\n"
                                               "output X11-1 mode --custom %dx%d\n",
                                               COMPOSITOR_WIDTH, COMPOSITOR_HEIGHT);
  const char *const command[] = { "sway", "--config", config, NULL };
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (config, settings, -1, NULL));
  g_setenv ("SWAYSOCK", socket, TRUE);
  g_setenv ("WLR_BACKENDS", "x11", TRUE);
  g_setenv ("WLR_RENDERER", "pixman", TRUE);
  g_spawn_async (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                 x_server_die_with_parent, NULL, NULL, &error);
  g_assert_no_error (error);
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE_US; !tell_sway ("nop");
       g_usleep (50000))
    if (g_get_monotonic_time () > deadline)
      g_error ("sway did not start");

  /* The first name that sway takes in an empty runtime folder. */
  g_setenv ("WAYLAND_DISPLAY", "wayland-1", TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
}

void
compositor_sync (void)
{
  g_assert_true (tell_sway ("nop"));
}

void
compositor_set_scale (double scale)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *command =
      g_strconcat ("output X11-1 scale ", g_ascii_dtostr (number, sizeof number, scale), NULL);

  g_assert_true (tell_sway (command));
  monitor_scale = scale;
}

double
compositor_scale (void)
{
  return monitor_scale;
}

cairo_surface_t *
compositor_capture (void)
{
  Display *display = XOpenDisplay (NULL);
  XImage *image = XGetImage (display, DefaultRootWindow (display), 0, 0, COMPOSITOR_WIDTH,
                             COMPOSITOR_HEIGHT, AllPlanes, ZPixmap);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, COMPOSITOR_WIDTH, COMPOSITOR_HEIGHT);

  g_assert_cmpint (image->bytes_per_line, ==, cairo_image_surface_get_stride (surface));
  memcpy (cairo_image_surface_get_data (surface), image->data,
          (gsize) image->bytes_per_line * COMPOSITOR_HEIGHT);
  cairo_surface_mark_dirty (surface);
  XDestroyImage (image);
  XCloseDisplay (display);
  return surface;
}
