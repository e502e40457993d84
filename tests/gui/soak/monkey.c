#include "gui/soak/monkey.h"

#include <unistd.h>

#include "gui/x-server.h"
#include "widgets/widget-tree.h"

/* Sent together, so that some arrive before the window has answered the ones before. */
#define BATCH 10
#define HANG_SECONDS 90

static const char *const keys[] = {
  "a",       "b",           "c",
  "d",       "e",           "f",
  "g",       "h",           "i",
  "j",       "k",           "l",
  "m",       "n",           "o",
  "p",       "r",           "s",
  "t",       "u",           "v",
  "w",       "x",           "1",
  "2",       "3",           "4",
  "6",       "7",           "9",
  "minus",   "less",        "ampersand",
  "percent", "space",       "Return",
  "Return",  "Escape",      "Escape",
  "Tab",     "shift+Tab",   "Left",
  "Right",   "Up",          "Down",
  "Delete",  "BackSpace",   "period",
  "comma",   "bracketleft", "bracketright",
  "F1",      "F2",          "F4",
  "F3",      "F5",          "shift+e",
  "shift+j", "ctrl+z",      "ctrl+z",
  "ctrl+y",  "ctrl+a",      "ctrl+shift+a",
  "ctrl+d",  "ctrl+r",      "ctrl+s",
  "ctrl+t",  "ctrl+plus",   "ctrl+minus",
  "ctrl+0",  "ctrl+Left",   "shift+a",
  "shift+f", "shift+l",     "shift+n",
  "shift+r", "shift+s",     "shift+v",
  "shift+w", "alt+w",       "ctrl+b",
  "ctrl+g",  "ctrl+1",      "alt+1",
};

/* Keys and menus still leave the window often enough. */
static gboolean
leads_out (GtkWidget *widget)
{
  return GTK_IS_WINDOW_CONTROLS (widget) ||
         (GTK_IS_ACTIONABLE (widget) &&
          g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), "main.home") == 0);
}

/* Not scrolled away, or under something else. */
static gboolean
is_exposed (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, native, &bounds))
    return FALSE;

  GtkWidget *picked = gtk_widget_pick (native, bounds.origin.x + bounds.size.width / 2,
                                       bounds.origin.y + bounds.size.height / 2, GTK_PICK_DEFAULT);

  return picked != NULL && (picked == widget || gtk_widget_is_ancestor (picked, widget));
}

static gboolean
is_usable (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_get_sensitive (widget) && !leads_out (widget);
}

/* Adds the controls under @root to @targets, and notes any popover that is open. */
static void
collect (GtkWidget *root, GPtrArray *targets, GtkWidget **popover)
{
  for (GtkWidget *next = root; next != NULL; next = widget_tree_next (root, next, is_usable (next)))
    {
      if (!is_usable (next))
        continue;
      if (GTK_IS_POPOVER (next))
        *popover = next;
      if ((gtk_widget_get_focusable (next) || GTK_IS_BUTTON (next)) && is_exposed (next))
        g_ptr_array_add (targets, next);
    }
}

static GtkWidget *
pick_control (GtkWindow *window, GRand *random)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GtkWidget *popover = NULL;

  collect (GTK_WIDGET (window), targets, &popover);
  if (popover != NULL)
    {
      g_ptr_array_set_size (targets, 0);
      collect (popover, targets, &popover);
    }
  return targets->len > 0 ? targets->pdata[g_rand_int_range (random, 0, (int) targets->len)]
                          : GTK_WIDGET (window);
}

/* Relative to the screen, since the widget's surface may have gone by the time that it is sent. */
static Point
pick_point (GtkWidget *widget, GRand *random, double spread)
{
  double across = 0.5 + g_rand_double_range (random, -spread, spread);
  double down = 0.5 + g_rand_double_range (random, -spread, spread);

  return driver_screen_point (widget, (Point){ gtk_widget_get_width (widget) * across,
                                               gtk_widget_get_height (widget) * down });
}

static void
add_move (GString *command, Point point)
{
  g_string_append_printf (command, " mousemove %d %d", MAX (0, (int) point.x),
                          MAX (0, (int) point.y));
}

/* A widget may be partly scrolled out of its window. The press keeps off the frame: without a
 * window manager, a click there makes any window of GTK 4.8 warn of its "active state". */
static void
add_press (GString *command, GtkWidget *widget, Point point, int button)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  Point least = driver_screen_point (native, (Point){ 1, 1 });
  Point most = driver_screen_point (
      native, (Point){ gtk_widget_get_width (native) - 1, gtk_widget_get_height (native) - 1 });

  add_move (command, (Point){ CLAMP (point.x, least.x, most.x), CLAMP (point.y, least.y, most.y) });
  g_string_append_printf (command, " mousedown %d", button);
}

static void
add_event (GString *command, GtkWindow *window, GRand *random)
{
  GtkWidget *map = driver_find_type (window, HF_TYPE_MAP_VIEW);
  int kind = g_rand_int_range (random, 0, 100);

  if (kind < 40)
    {
      const char *key = keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))];

      g_string_append_printf (command, " key --delay 0 %s sleep 0", key);
    }
  else if (kind < 62 || map == NULL || !gtk_widget_get_mapped (map))
    {
      GtkWidget *control = pick_control (window, random);

      add_press (command, control, pick_point (control, random, 0.4), 1);
      g_string_append (command, " mouseup 1");
    }
  else
    {
      int button = kind < 90 ? 1 : g_rand_int_range (random, 2, 6);

      add_press (command, map, pick_point (map, random, kind % 2 == 0 ? 0.5 : 0.2), button);
      for (int i = 0; kind >= 82 && button <= GDK_BUTTON_SECONDARY && i < 2; i++)
        add_move (command, pick_point (map, random, 0.55));
      g_string_append_printf (command, " mouseup %d", button);
    }
}

/* These lead out of the test's own folder, or to a web browser. */
static gboolean
is_forbidden (GtkWindow *window)
{
  return GTK_IS_FILE_CHOOSER (window) || ADW_IS_ABOUT_WINDOW (window);
}

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

/* From within the main loop, as a person's request would come: newer color dialogs count on that.
 */
static void
dismiss (GtkWindow *window)
{
  g_idle_add_full (G_PRIORITY_HIGH, close_window, g_object_ref (window), g_object_unref);
  driver_settle ();
}

int
monkey_run (GtkWindow *window, GType wanted, GRand *random, int count)
{
  g_autoptr (GtkWindow) kept = g_object_ref (window);
  GtkWindow *entered = NULL;
  int sent = 0;

  while (sent < count && gtk_widget_get_mapped (GTK_WIDGET (kept)) &&
         driver_find_type (kept, wanted) != NULL)
    {
      GtkWindow *top = driver_window (GTK_TYPE_WINDOW);
      g_autoptr (GString) command = g_string_new (NULL);

      alarm (HANG_SECONDS);
      if (is_forbidden (top) || (top != kept && g_rand_int_range (random, 0, 4) == 0))
        dismiss (top);
      else if (top != entered)
        driver_focus (entered = top);
      else
        {
          for (int i = 0; i < BATCH; i++)
            add_event (command, top, random);
          g_test_message ("%s", command->str);
          x_server_send (command->str);
          driver_settle ();
          sent += BATCH;
        }
    }
  alarm (0);
  return sent;
}
