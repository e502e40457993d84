#include "widgets/map-input.h"

#include <math.h>

#define DRAG_THRESHOLD 6
#define WHEEL_ZOOM 1.2
#define KEY_PAN 80

typedef enum
{
  DRAG_UNDECIDED,
  DRAG_PANNING,
  DRAG_GRABBED,
} DragState;

typedef struct
{
  HfMapView *map;
  Point pointer;
  DragState state;
  Point start;
  Point last;
  guint button;
  double pinch;
} MapInput;

static MapPointer
pointer_at (const MapInput *input, GtkEventController *controller, Point point)
{
  MapPointer pointer = hf_map_view_pick (input->map, GTK_WIDGET (input->map), point);

  pointer.button = input->button;
  pointer.modifiers = gtk_event_controller_get_current_event_state (controller);
  return pointer;
}

static void
emit (const MapInput *input, const char *signal, MapPointer pointer)
{
  g_signal_emit_by_name (input->map, signal, &pointer);
}

static void
on_motion (GtkEventController *controller, double x, double y, MapInput *input)
{
  /* GTK repeats the last position whenever the layout changes. */
  if (x == input->pointer.x && y == input->pointer.y)
    return;
  input->pointer = (Point){ x, y };

  MapPointer pointer = pointer_at (input, controller, input->pointer);

  hf_map_view_set_cursor (input->map, pointer.hex, FALSE);
  emit (input, "hover", pointer);
}

static void
on_leave (MapInput *input)
{
  if (!hf_map_view_cursor_is_shown (input->map))
    emit (input, "hover", (MapPointer){ .cell = { -1, -1 }, .hex = HEX_NONE });
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, MapInput *input)
{
  input->start = input->last = (Point){ x, y };
  input->button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  input->state = DRAG_UNDECIDED;
  gtk_widget_grab_focus (GTK_WIDGET (input->map));
}

static void
decide_drag (MapInput *input, GtkEventController *controller)
{
  MapPointer start = pointer_at (input, controller, input->start);
  gboolean grabbed = FALSE;

  if (input->button != GDK_BUTTON_MIDDLE)
    g_signal_emit_by_name (input->map, "grab", &start, &grabbed);
  input->state = grabbed ? DRAG_GRABBED : DRAG_PANNING;
  if (!grabbed)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (input->map), "grabbing");
}

static void
on_drag_update (GtkEventController *controller, double dx, double dy, MapInput *input)
{
  Point now = { input->start.x + dx, input->start.y + dy };

  if (input->state == DRAG_UNDECIDED && hypot (dx, dy) < DRAG_THRESHOLD)
    return;
  if (input->state == DRAG_UNDECIDED)
    decide_drag (input, controller);

  if (input->state == DRAG_GRABBED)
    emit (input, "drag", pointer_at (input, controller, now));
  else
    hf_map_view_pan_by (input->map, (Point){ input->last.x - now.x, input->last.y - now.y });
  input->last = now;
}

static void
on_drag_end (GtkEventController *controller, double dx, double dy, MapInput *input)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;
  gboolean released = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END;

  if (input->state == DRAG_GRABBED)
    emit (input, "drop",
          pointer_at (input, controller, (Point){ input->start.x + dx, input->start.y + dy }));
  else if (input->state == DRAG_PANNING)
    gtk_widget_set_cursor (GTK_WIDGET (input->map), NULL);
  else if (released && input->button != GDK_BUTTON_MIDDLE)
    emit (input, "click", pointer_at (input, controller, input->start));
  input->button = 0;
}

/* A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl. */
static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, MapInput *input)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  gboolean control =
      (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
       GDK_CONTROL_MASK) != 0;

  if (wheel || control)
    hf_map_view_zoom_by (input->map, pow (WHEEL_ZOOM, wheel ? -dy : -dy / 20), input->pointer);
  else
    hf_map_view_pan_by (input->map, (Point){ 2 * dx, 2 * dy });
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MapInput *input)
{
  input->pinch = 1;
}

static void
on_pinch (GtkGesture *gesture, double scale, MapInput *input)
{
  Point centre = input->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  hf_map_view_zoom_by (input->map, scale / input->pinch, centre);
  input->pinch = scale;
}

static MapPointer
cursor_pointer (const MapInput *input, GdkModifierType modifiers)
{
  const Grid *grid = &hf_map_view_get_scenario (input->map)->grid;
  HexId hex = hf_map_view_get_cursor (input->map);

  return (MapPointer){
    layout_centre (grid, hex), grid_cell (grid, hex), hex, GDK_BUTTON_PRIMARY, modifiers, TRUE
  };
}

/* Keeping to the printed row or column always leads to a neighbour. */
static void
on_arrow (MapInput *input, int dx, int dy, GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    {
      hf_map_view_pan_by (input->map, (Point){ dx * KEY_PAN, dy * KEY_PAN });
      return;
    }

  MapPointer old = cursor_pointer (input, modifiers);
  HexId hex = grid_hex (&hf_map_view_get_scenario (input->map)->grid,
                        (Cell){ old.cell.x + dx, old.cell.y + dy });

  hf_map_view_set_cursor (input->map, hex, TRUE);
  emit (input, "hover", cursor_pointer (input, modifiers));
}

static gboolean
on_key (MapInput *input, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
  if (hf_map_view_get_scenario (input->map) == NULL ||
      !gtk_widget_is_focus (GTK_WIDGET (input->map)) || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    on_arrow (input, -1, 0, modifiers);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    on_arrow (input, 1, 0, modifiers);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    on_arrow (input, 0, -1, modifiers);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    on_arrow (input, 0, 1, modifiers);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !(modifiers & GDK_CONTROL_MASK))
    {
      hf_map_view_set_cursor (input->map, HEX_NONE, TRUE);
      emit (input, "click", cursor_pointer (input, modifiers));
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
map_input_attach (HfMapView *map)
{
  MapInput *input = g_new0 (MapInput, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  input->map = map;
  g_object_set_data_full (G_OBJECT (map), "map-input", input, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);

  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), input);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), input);

  gtk_widget_add_controller (GTK_WIDGET (map), motion);
  gtk_widget_add_controller (GTK_WIDGET (map), scroll);
  gtk_widget_add_controller (GTK_WIDGET (map), keys);
  gtk_widget_add_controller (GTK_WIDGET (map), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (map), GTK_EVENT_CONTROLLER (pinch));
}
