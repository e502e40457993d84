#include "gui/driver.h"

#include <gdk/x11/gdkx.h>
#include <math.h>
#include <stdio.h>

#include "gui/compositor.h"
#include "gui/x-server.h"
#include "widgets/settings.h"
#include "widgets/widget-tree.h"

#define PATIENCE_US (60 * (gint64) G_USEC_PER_SEC)

static HfApplication *application;
static const char *home;
static gboolean on_wayland;

/* GTK 4.8's file chooser lays out its path bar's two arrows only once another thread has read the
 * folder, and warns if a frame comes first, as it can on a busy machine. */
static gboolean
is_early_path_bar (const char *message)
{
  static const char start[] = "Trying to snapshot GtkButton ";
  gpointer button = NULL;

  return g_str_has_prefix (message, start) &&
         sscanf (message + strlen (start), "%p", &button) == 1 &&
         g_str_equal (G_OBJECT_TYPE_NAME (gtk_widget_get_parent (button)), "GtkPathBar");
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_early_path_bar (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
start_application (int *argc, char ***argv)
{
  /* Keeps what a screen reader would be told, without needing a bus. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_setenv ("GTK_MEDIA", "none", TRUE);
  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  application = hf_application_new ();
  g_application_set_flags (G_APPLICATION (application),
                           g_application_get_flags (G_APPLICATION (application)) |
                               G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_application_hold (G_APPLICATION (application));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  driver_reset ();
}

void
driver_init (int *argc, char ***argv)
{
  home = x_server_start ();
  start_application (argc, argv);
}

void
driver_init_wayland (int *argc, char ***argv)
{
  g_autofree char *renderer = g_strdup (g_getenv ("GSK_RENDERER"));

  home = x_server_start ();
  compositor_start ();
  on_wayland = TRUE;
  if (renderer != NULL)
    g_setenv ("GSK_RENDERER", renderer, TRUE);
  start_application (argc, argv);
}

static void
stay_closed (GApplication *self)
{
  g_signal_stop_emission_by_name (self, "activate");
}

static void
on_still_held (gpointer data G_GNUC_UNUSED)
{
  g_error ("Something has held the application for a minute after its last window closed");
}

/* As the program does, waits for whatever outlasts the windows, such as a game's thread. */
static void
shut_down (void)
{
  g_signal_connect (application, "activate", G_CALLBACK (stay_closed), NULL);
  g_timeout_add_once (60000, on_still_held, NULL);
  g_application_release (G_APPLICATION (application));
  g_application_run (G_APPLICATION (application), 0, NULL);
}

int
driver_run (void)
{
  int status = g_test_run ();

  driver_reset ();
  shut_down ();
  return status;
}

HfApplication *
driver_application (void)
{
  return application;
}

const char *
driver_home (void)
{
  return home;
}

/* Waiting */

gint64
driver_deadline (void)
{
  return g_get_monotonic_time () + PATIENCE_US;
}

void
driver_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    {
      driver_screenshot ("timeout");
      g_error ("Gave up waiting at %s", awaited);
    }
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
count_paint (int *paints)
{
  (*paints)++;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GtkWidget) kept = g_object_ref (window);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  int paints = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_paint), &paints);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  DRIVER_WAIT (paints > 0 || !gtk_widget_get_mapped (kept));
  g_clear_signal_handler (&handler, clock);
}

void
driver_settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 100 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  GtkWindow *window = driver_window (GTK_TYPE_WINDOW);
  if (window != NULL)
    wait_for_frame (GTK_WIDGET (window));
}

/* Windows */

GtkWindow *
driver_window (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      if (g_type_is_a (G_OBJECT_TYPE (window), type) && gtk_widget_get_mapped (window))
        return GTK_WINDOW (window);
    }
  return NULL;
}

static Window
window_id (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static void send_input (const char *format, ...) G_GNUC_PRINTF (1, 2);

static void
send_input (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  x_server_send (command);
  if (on_wayland)
    compositor_sync ();
  driver_settle ();
}

void
driver_focus (GtkWindow *window)
{
  /* There the newest window has the keyboard, and then the one that the pointer enters. */
  if (on_wayland)
    return;
  send_input ("windowraise %lu windowfocus %lu", window_id (GTK_WIDGET (window)),
              window_id (GTK_WIDGET (window)));
}

void
driver_enter (GtkWindow *window)
{
  DRIVER_WAIT (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
               gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  driver_settle ();
  driver_focus (window);
  driver_hover_at (GTK_WIDGET (window),
                   (Point){ 4, gtk_widget_get_height (GTK_WIDGET (window)) - 12 });
}

void
driver_reset (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GtkWindow *window = NULL;

  while ((window = driver_window (GTK_TYPE_WINDOW)) != NULL)
    gtk_window_destroy (window);
  g_object_get (settings_get (), "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings_get (), keys[i]);
  g_settings_set_enum (settings_get (), "speed", SPEED_INSTANT);
  driver_settle ();
}

/* Finding widgets */

/* Every mapped widget under @root, parents first. */
static GPtrArray *
list_widgets (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  for (GtkWidget *widget = root; widget != NULL;
       widget = widget_tree_next (root, widget, gtk_widget_get_mapped (widget)))
    if (widget == root || gtk_widget_get_mapped (widget))
      g_ptr_array_add (widgets, widget);
  return widgets;
}

static const char *
text_of (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";
}

GtkWidget *
driver_find (gpointer root, const char *name)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0 ||
          g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0 ||
          g_str_equal (text_of (widget), name))
        return widget;
    }
  return NULL;
}

GtkWidget *
driver_find_type (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (g_type_is_a (G_OBJECT_TYPE (widgets->pdata[i]), type))
      return widgets->pdata[i];
  return NULL;
}

gboolean
driver_shows (gpointer root, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (strstr (text_of (widgets->pdata[i]), text) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_named (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void
driver_check_names (gpointer root)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      GtkWidget *parent = gtk_widget_get_parent (widget);
      /* GTK's own inner parts go by the name of the control that they belong to. */
      gboolean inner = GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent) ||
                       GTK_IS_SPIN_BUTTON (parent) || GTK_IS_COLOR_CHOOSER (parent) ||
                       GTK_IS_SCROLLBAR (parent) || GTK_IS_WINDOW_CONTROLS (parent);
      gboolean control = GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) ||
                         GTK_IS_DROP_DOWN (widget) || GTK_IS_SWITCH (widget) ||
                         GTK_IS_RANGE (widget) || GTK_IS_ENTRY (widget) ||
                         GTK_IS_SPIN_BUTTON (widget) || HF_IS_MAP_VIEW (widget);

      if (control && !inner && !is_named (widget) &&
          !(GTK_IS_BUTTON (widget) && driver_find_type (widget, GTK_TYPE_LABEL) != NULL) &&
          gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW) == NULL)
        g_test_fail_printf ("A %s (%s) in a %s has no accessible name", G_OBJECT_TYPE_NAME (widget),
                            gtk_widget_get_tooltip_text (widget), G_OBJECT_TYPE_NAME (parent));
    }
}

void
driver_check_whole (gpointer root)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) &&
        pango_layout_is_ellipsized (gtk_label_get_layout (widgets->pdata[i])))
      g_test_fail_printf ("“%s” is cut short", text_of (widgets->pdata[i]));
}

/* The pointer */

/* A Wayland client is not told where its window is. But the compositor gives a lone window the
 * whole monitor, and puts a dialog in the middle of it. Popovers are not provided for. */
static Point
wayland_screen_point (GtkWidget *widget, Point point)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  Point middle = { COMPOSITOR_WIDTH / 2.0, COMPOSITOR_HEIGHT / 2.0 };
  graphene_point_t corner;

  g_assert_true (gtk_widget_compute_point (widget, window, graphene_point_zero (), &corner));
  point = point_add (point, (Point){ (double) corner.x - gtk_widget_get_width (window) / 2.0,
                                     (double) corner.y - gtk_widget_get_height (window) / 2.0 });
  return point_add (middle, point_scale (point, compositor_scale ()));
}

Point
driver_screen_point (GtkWidget *widget, Point point)
{
  if (on_wayland)
    return wayland_screen_point (widget, point);

  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t corner;
  Point shift;
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  Window child = None;
  int left = 0;
  int top = 0;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner));
  gtk_native_get_surface_transform (native, &shift.x, &shift.y);
  XTranslateCoordinates (display, window_id (widget), DefaultRootWindow (display), 0, 0, &left,
                         &top, &child);
  return (Point){ left + (point.x + (double) corner.x + shift.x) * scale,
                  top + (point.y + (double) corner.y + shift.y) * scale };
}

static char *
move_command (GtkWidget *widget, Point point)
{
  Point at = driver_screen_point (widget, point);

  return g_strdup_printf ("mousemove %ld %ld", lround (at.x), lround (at.y));
}

void
driver_hover_at (GtkWidget *widget, Point point)
{
  g_autofree char *move = move_command (widget, point);

  send_input ("%s", move);
  /* GDK holds a motion back until a frame starts, and the one awaited may have begun without it. */
  driver_settle ();
}

void
driver_click_at (GtkWidget *widget, Point point, int button)
{
  g_autofree char *move = move_command (widget, point);

  send_input ("%s mousedown %d mouseup %d", move, button, button);
}

void
driver_press_at (GtkWidget *widget, Point point, int button)
{
  g_autofree char *move = move_command (widget, point);

  send_input ("%s mousedown %d", move, button);
}

void
driver_release (int button)
{
  send_input ("mouseup %d", button);
}

Point
driver_middle (GtkWidget *widget)
{
  return (Point){ gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
}

/* Scrolls as a user would before reaching for it. Returns whether it had to. */
static gboolean
scroll_into_view (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (scroller == NULL || scroller == widget ||
      gtk_widget_get_native (scroller) != gtk_widget_get_native (widget) ||
      !gtk_widget_compute_bounds (widget, scroller, &bounds))
    return FALSE;

  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  double before = gtk_adjustment_get_value (adjustment);
  double top = before + (double) bounds.origin.y;

  gtk_adjustment_clamp_page (adjustment, top, top + (double) bounds.size.height);
  if (gtk_adjustment_get_value (adjustment) == before)
    return FALSE;
  driver_settle ();
  return TRUE;
}

void
driver_click_widget (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  driver_settle ();
  /* A list that is still following its last line scrolls away again. */
  DRIVER_WAIT (!scroll_into_view (widget));
  driver_click_at (widget, driver_middle (widget), GDK_BUTTON_PRIMARY);
}

static gboolean
is_clickable (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_is_sensitive (widget) && gtk_widget_get_width (widget) > 0;
}

void
driver_click (gpointer root, const char *name)
{
  for (gint64 deadline = driver_deadline (); !is_clickable (driver_find (root, name));)
    driver_iterate (deadline, name);
  driver_click_widget (driver_find (root, name));
}

Point
driver_hex_point (HfMapView *map, HexId hex)
{
  g_assert_cmpint (hex, !=, HEX_NONE);
  return hf_map_view_to_widget (map, layout_centre (&hf_map_view_get_scenario (map)->grid, hex));
}

static Point
named_point (HfMapView *map, const char *name)
{
  return driver_hex_point (map, grid_parse (&hf_map_view_get_scenario (map)->grid, name));
}

void
driver_click_hex (HfMapView *map, const char *name)
{
  driver_click_at (GTK_WIDGET (map), named_point (map, name), GDK_BUTTON_PRIMARY);
}

void
driver_drag_hexes (HfMapView *map, const char *names)
{
  g_auto (GStrv) hexes = g_strsplit (names, " ", -1);

  driver_press_at (GTK_WIDGET (map), named_point (map, hexes[0]), GDK_BUTTON_PRIMARY);
  for (int i = 1; hexes[i] != NULL; i++)
    driver_hover_at (GTK_WIDGET (map), named_point (map, hexes[i]));
  driver_release (GDK_BUTTON_PRIMARY);
}

/* The keyboard */

void
driver_keys (const char *keys)
{
  send_input ("key --delay 0 %s", keys);
}

void
driver_hold (const char *key, gboolean down)
{
  send_input ("%s %s", down ? "keydown" : "keyup", key);
}

void
driver_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  /* xdotool types other letters by changing the keymap for an instant, which we would miss. */
  if (g_str_is_ascii (text))
    send_input ("type --delay 0 -- %s", quoted);
  else
    {
      gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
      driver_keys ("ctrl+v");
    }
}

void
driver_choose_file (const char *path)
{
  DRIVER_WAIT (driver_window (GTK_TYPE_FILE_CHOOSER) != NULL);

  GtkWindow *chooser = driver_window (GTK_TYPE_FILE_CHOOSER);

  driver_enter (chooser);
  driver_keys (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) ==
                       GTK_FILE_CHOOSER_ACTION_SAVE
                   ? "ctrl+a"
                   : "ctrl+l");
  driver_type (path);
  /* The chooser checks the name in the background, and ignores Enter until it has. */
  for (gint64 deadline = driver_deadline (), next = 0;
       driver_window (GTK_TYPE_FILE_CHOOSER) != NULL; driver_iterate (deadline, path))
    if (g_get_monotonic_time () > next)
      {
        driver_keys ("Return");
        next = g_get_monotonic_time () + G_USEC_PER_SEC;
      }
}

void
driver_screenshot (const char *name)
{
  const char *folder = g_getenv ("HEXFRONT_SCREENSHOTS");

  if (folder == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);
  const char *const command[] = { "import", "-silent", "-window", "root",
                                  "-trim",  "+repage", path,      NULL };

  /* Long enough for the map's tiles to catch up with a change of size. */
  for (gint64 end = g_get_monotonic_time () + G_USEC_PER_SEC; g_get_monotonic_time () < end;)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                NULL);
}
