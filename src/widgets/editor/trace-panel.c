#include "config.h"

#include "widgets/editor/trace-panel.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"
#include "widgets/editor/tracing.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"
#include "widgets/map-marks.h"

#define FIRST_OPACITY 0.6
#define NOTE_DELAY_MS 500

struct _HfTracePanel
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkWidget *controls;
  GtkToggleButton *fit;
  GtkLabel *advice;
  GtkAdjustment *opacity;

  HfEditorWindow *window; /* while it has one */
  HfMapView *map;         /* the same */
  GtkGesture *drag;       /* on that */
  GFile *file;            /* of the document that the tracing is for, or NULL */
  Tracing tracing;
  GCancellable *reading;
  guint note_timer;

  /* While it is being fitted. */
  gboolean pinned;
  Point pin;
  Point grabbed;
  cairo_matrix_t before; /* the drag */
};

G_DEFINE_FINAL_TYPE (HfTracePanel, hf_trace_panel, ADW_TYPE_BIN)

static const Grid *
grid_of (const HfTracePanel *self)
{
  return &hf_map_view_get_scenario (self->map)->grid;
}

static void
refresh (HfTracePanel *self)
{
  g_autoptr (GFile) file =
      self->tracing.uri != NULL ? g_file_new_for_uri (self->tracing.uri) : NULL;
  g_autofree char *name = file != NULL ? file_short_name (file) : NULL;
  const char *advice = self->pinned
                           ? _ ("Now drag a second landmark, far from the first, to its place.")
                           : _ ("Drag a landmark of the picture to its place on the map.");

  label_show (self->name, name);
  gtk_widget_set_visible (self->controls, file != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->fit), self->tracing.picture != NULL);
  label_show (self->advice, gtk_toggle_button_get_active (self->fit) ? advice : NULL);
  if (self->map != NULL)
    hf_map_view_invalidate (self->map);
}

static void
draw (HfTracePanel *self, cairo_t *cr)
{
  if (self->window == NULL)
    return;
  tracing_draw (&self->tracing, cr, grid_of (self));
  if (self->pinned)
    mark_cross (cr, self->pin, 12, COLOR_FIRE);
}

/* Remembering */

static void
write_note (FileJob *job)
{
  g_autoptr (GFile) folder = g_file_get_parent (job->file);

  g_file_make_directory_with_parents (folder, NULL, NULL);
  if (job->bytes != NULL)
    file_replace (job->file, job->bytes, &job->error);
  else
    g_file_delete (job->file, NULL, NULL);
}

static void
on_note_written (HfEditorWindow *window, FileJob *job)
{
  if (job->error != NULL)
    editor_toast (window, job->error->message);
}

static gboolean
remember_now (gpointer data)
{
  HfTracePanel *self = data;

  g_clear_handle_id (&self->note_timer, g_source_remove);
  if (self->file != NULL)
    file_queue_add (
        self->window->files,
        (FileJob){ write_note, on_note_written, .file = tracing_note_for (self->file),
                   .bytes = self->tracing.uri != NULL ? tracing_format (&self->tracing) : NULL });
  return G_SOURCE_REMOVE;
}

static void
remember (HfTracePanel *self)
{
  if (self->note_timer == 0 && self->window != NULL)
    self->note_timer = g_timeout_add (NOTE_DELAY_MS, remember_now, self);
  refresh (self);
}

static void
finish_remembering (HfTracePanel *self)
{
  if (self->note_timer != 0)
    remember_now (self);
}

/* Reading */

typedef struct
{
  GFile *file;
  gboolean is_note; /* or else it is a new picture */
  Tracing tracing;
} Reading;

static void
reading_free (Reading *reading)
{
  g_object_unref (reading->file);
  tracing_clear (&reading->tracing);
  g_free (reading);
}

static void
read_in_thread (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer data,
                GCancellable *cancellable)
{
  Reading *reading = data;
  g_autoptr (GBytes) note =
      reading->is_note ? g_file_load_bytes (reading->file, cancellable, NULL, NULL) : NULL;
  GError *error = NULL;

  if (!reading->is_note)
    reading->tracing.uri = g_file_get_uri (reading->file);
  if (!reading->is_note || (note != NULL && tracing_parse (&reading->tracing, note)))
    {
      g_autoptr (GFile) picture = g_file_new_for_uri (reading->tracing.uri);

      reading->tracing.picture = tracing_read_picture (picture, &error);
    }
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* A remembered picture that is gone keeps its place, in case it comes back. */
static void
on_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Reading *reading = g_task_get_task_data (G_TASK (result));
  HfTracePanel *self = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    dialog_toast (GTK_WIDGET (self->map), _ ("The picture could not be opened. %s"),
                  error->message);
  if (reading->tracing.uri == NULL || (error != NULL && !reading->is_note))
    return;
  tracing_clear (&self->tracing);
  self->tracing = reading->tracing;
  reading->tracing = (Tracing){ 0 };
  if (!reading->is_note)
    {
      tracing_cover (&self->tracing, grid_of (self));
      self->tracing.opacity = FIRST_OPACITY;
      remember (self);
    }
  gtk_adjustment_set_value (self->opacity, self->tracing.opacity);
  refresh (self);
}

static void
stop_reading (HfTracePanel *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
start_reading (HfTracePanel *self, GFile *file, gboolean is_note)
{
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ .file = g_object_ref (file), .is_note = is_note };
  stop_reading (self);
  self->reading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);

  g_task_set_task_data (task, reading, (GDestroyNotify) reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
forget (HfTracePanel *self)
{
  stop_reading (self);
  tracing_clear (&self->tracing);
  gtk_toggle_button_set_active (self->fit, FALSE);
  refresh (self);
}

static void
follow_document (HfTracePanel *self)
{
  GFile *file = hf_document_get_file (self->window->document);

  if (file == self->file || (file != NULL && self->file != NULL && g_file_equal (file, self->file)))
    return;
  finish_remembering (self);
  forget (self);
  g_set_object (&self->file, file);

  g_autoptr (GFile) note = file != NULL ? tracing_note_for (file) : NULL;

  if (note != NULL)
    start_reading (self, note, TRUE);
}

static void
on_saved (HfTracePanel *self)
{
  finish_remembering (self);
  g_set_object (&self->file, hf_document_get_file (self->window->document));
  if (self->tracing.uri != NULL)
    remember_now (self);
}

/* The controls */

static void
on_picture_chosen (GtkWidget *owner, GFile *file)
{
  if (file != NULL && HF_TRACE_PANEL (owner)->window != NULL)
    start_reading (HF_TRACE_PANEL (owner), file, FALSE);
}

static void
on_choose (HfTracePanel *self)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "tif", "tiff", NULL };

  dialog_open_by_suffix (GTK_WIDGET (self), _ ("Pictures"), suffixes, NULL, on_picture_chosen);
}

static void
on_remove (HfTracePanel *self)
{
  forget (self);
  remember (self);
}

static void
on_opacity (HfTracePanel *self)
{
  if (self->tracing.opacity == gtk_adjustment_get_value (self->opacity))
    return;
  self->tracing.opacity = gtk_adjustment_get_value (self->opacity);
  remember (self);
}

static void
on_fit_toggled (HfTracePanel *self)
{
  self->pinned = FALSE;
  refresh (self);
}

static void
on_unmap (HfTracePanel *self)
{
  gtk_toggle_button_set_active (self->fit, FALSE);
}

/* Fitting */

static Point
dragged_point (const HfTracePanel *self, double dx, double dy)
{
  Point start;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start.x, &start.y);
  return hf_map_view_pick (self->map, GTK_WIDGET (self->map), (Point){ start.x + dx, start.y + dy })
      .at;
}

static void
on_drag_begin (HfTracePanel *self)
{
  gtk_gesture_set_state (self->drag, gtk_toggle_button_get_active (self->fit)
                                         ? GTK_EVENT_SEQUENCE_CLAIMED
                                         : GTK_EVENT_SEQUENCE_DENIED);
  self->before = self->tracing.place;
  if (gtk_toggle_button_get_active (self->fit))
    self->grabbed = dragged_point (self, 0, 0);
}

static void
on_drag_update (HfTracePanel *self, double dx, double dy)
{
  if (!gtk_toggle_button_get_active (self->fit))
    return;
  self->tracing.place = self->before;
  if (self->pinned)
    tracing_swing (&self->tracing, grid_of (self), self->pin, self->grabbed,
                   dragged_point (self, dx, dy));
  else
    tracing_shift (&self->tracing, self->grabbed, dragged_point (self, dx, dy));
  hf_map_view_invalidate (self->map);
}

static void
on_drag_end (HfTracePanel *self, double dx, double dy)
{
  if (!gtk_toggle_button_get_active (self->fit))
    return;
  on_drag_update (self, dx, dy);
  self->pin = dragged_point (self, dx, dy);
  if (self->pinned)
    gtk_toggle_button_set_active (self->fit, FALSE);
  else
    self->pinned = TRUE;
  remember (self);
}

/* The widget */

static void
leave_window (HfTracePanel *self)
{
  if (self->window == NULL)
    return;
  finish_remembering (self);
  forget (self);
  g_signal_handlers_disconnect_by_data (self->window->document, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  gtk_widget_remove_controller (GTK_WIDGET (self->map), GTK_EVENT_CONTROLLER (self->drag));
  g_clear_object (&self->map);
  g_clear_object (&self->file);
  self->window = NULL;
}

static void
hf_trace_panel_root (GtkWidget *widget)
{
  HfTracePanel *self = HF_TRACE_PANEL (widget);

  GTK_WIDGET_CLASS (hf_trace_panel_parent_class)->root (widget);
  self->window = HF_EDITOR_WINDOW (gtk_widget_get_root (widget));
  self->map = g_object_ref (hf_editor_canvas_get_map (self->window->canvas));
  self->drag = gtk_gesture_drag_new ();
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self->map), GTK_EVENT_CONTROLLER (self->drag));
  g_signal_connect_object (self->window->canvas, "draw-backdrop", G_CALLBACK (draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->window->document, "changed", G_CALLBACK (follow_document), self);
  g_signal_connect_swapped (self->window->document, "saved", G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (self->window, "stopping", G_CALLBACK (leave_window), self);
  follow_document (self);
}

static void
hf_trace_panel_unroot (GtkWidget *widget)
{
  leave_window (HF_TRACE_PANEL (widget));
  GTK_WIDGET_CLASS (hf_trace_panel_parent_class)->unroot (widget);
}

static void
hf_trace_panel_class_init (HfTracePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->root = hf_trace_panel_root;
  widget_class->unroot = hf_trace_panel_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("trace-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfTracePanel, name);
  gtk_widget_class_bind_template_child (widget_class, HfTracePanel, controls);
  gtk_widget_class_bind_template_child (widget_class, HfTracePanel, fit);
  gtk_widget_class_bind_template_child (widget_class, HfTracePanel, advice);
  gtk_widget_class_bind_template_child (widget_class, HfTracePanel, opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_fit_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
}

static void
hf_trace_panel_init (HfTracePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
