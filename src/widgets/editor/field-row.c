#include "config.h"

#include "widgets/editor/field-row.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/scenario/text.h"
#include "widgets/choices.h"
#include "widgets/dialogs.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfFieldRow
{
  AdwPreferencesRow parent_instance;
  GtkBox *box;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *control;
  const Field *field;
  int index;
  int offered; /* while the user decides about it */
  gboolean wide;
  gboolean busy; /* passing a value one way, which must not come back the other */
};

enum
{
  PROP_FIELD = 1,
  PROP_INDEX,
  PROP_WIDE,
  PROP_SUBTITLE,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (HfFieldRow, hf_field_row, ADW_TYPE_PREFERENCES_ROW)

static int
current_index (HfFieldRow *self, HfToolbox *toolbox)
{
  return self->index >= 0 ? self->index : hf_toolbox_get_selected (toolbox, self->field->subject);
}

static GtkTextBuffer *
text_buffer (HfFieldRow *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control));
}

static char *
read_text (HfFieldRow *self)
{
  char *text;

  g_object_get (self->field->kind == FIELD_PARAGRAPHS ? G_OBJECT (text_buffer (self))
                                                      : G_OBJECT (self->control),
                "text", &text, NULL);
  return text;
}

static int
read_value (HfFieldRow *self)
{
  GdkRGBA color;

  switch (self->field->kind)
    {
    case FIELD_NUMBER:
      return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control));
    case FIELD_FLAG:
      return gtk_switch_get_active (GTK_SWITCH (self->control));
    case FIELD_CHOICE:
      return (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));
    default:
      gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->control), &color);
      return (int) (lroundf (color.red * 255) << 16 | lroundf (color.green * 255) << 8 |
                    lroundf (color.blue * 255));
    }
}

static void
show_choices (HfFieldRow *self, const Scenario *scenario, int index)
{
  g_auto (GStrv) choices = field_choices (self->field, scenario, index);

  drop_down_set_choices (GTK_DROP_DOWN (self->control), (const char *const *) choices);
}

static void
show_value (HfFieldRow *self, const Scenario *scenario, int index)
{
  int value = field_get (self->field, scenario, index);

  switch (self->field->kind)
    {
    case FIELD_NUMBER:
      gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->control), self->field->min,
                                 field_highest (self->field, scenario, index));
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), value);
      break;
    case FIELD_FLAG:
      gtk_switch_set_active (GTK_SWITCH (self->control), value);
      break;
    case FIELD_CHOICE:
      show_choices (self, scenario, index);
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), value);
      break;
    default:
      gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (self->control),
                                  &(GdkRGBA){ (float) (value >> 16) / 255,
                                              (float) (value >> 8 & 0xff) / 255,
                                              (float) (value & 0xff) / 255, 1 });
    }
}

static void
show_text (HfFieldRow *self, const Scenario *scenario, int index)
{
  g_autofree char *text = field_get_text (self->field, scenario, index);
  g_autofree char *shown = read_text (self);

  if (g_str_equal (text, shown))
    return;
  if (self->field->kind == FIELD_PARAGRAPHS)
    gtk_text_buffer_set_text (text_buffer (self), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfFieldRow *self = HF_FIELD_ROW (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int index = current_index (self, toolbox);
  gboolean applies = field_applies (self->field, scenario, index);

  gtk_widget_set_visible (widget, applies);
  if (self->busy || !applies)
    return;
  self->busy = TRUE;
  if (field_is_text (self->field))
    show_text (self, scenario, index);
  else
    show_value (self, scenario, index);
  self->busy = FALSE;
}

static gboolean
refresh_again (GtkWidget *row, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  if (toolbox_of (row) != NULL)
    refresh (row, toolbox_of (row));
  return G_SOURCE_REMOVE;
}

static void
pass_value (HfFieldRow *self, HfToolbox *toolbox, int value)
{
  g_autofree char *title = g_strdup (gtk_label_get_text (self->title));
  int index = current_index (self, toolbox);

  self->busy = TRUE;
  hf_toolbox_set_field (toolbox, self->field, index, value, title);
  self->busy = FALSE;

  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  if (self->field->kind == FIELD_NUMBER && field_applies (self->field, scenario, index) &&
      field_get (self->field, scenario, index) != value)
    refresh (GTK_WIDGET (self), toolbox);
  /* A choice can change its own list, which must wait until the drop-down is done with that. */
  if (self->field->kind == FIELD_CHOICE)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), refresh_again, NULL, NULL);
}

static void
pass_text (HfFieldRow *self, HfToolbox *toolbox)
{
  g_autofree char *title = g_strdup (gtk_label_get_text (self->title));
  g_autofree char *text = read_text (self);

  self->busy = TRUE;
  hf_toolbox_set_text (toolbox, self->field, current_index (self, toolbox), text, title);
  self->busy = FALSE;
}

static void
on_answered (GtkWidget *owner, const char *response)
{
  HfFieldRow *self = HF_FIELD_ROW (owner);
  HfToolbox *toolbox = toolbox_of (owner);

  if (toolbox == NULL)
    return;
  if (g_str_equal (response, "change"))
    pass_value (self, toolbox, self->offered);
  refresh (owner, toolbox);
}

/* It asks first if more would change than the value. */
static void
offer_value (HfFieldRow *self, HfToolbox *toolbox, int value)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "change", _ ("C_hange"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_auto (GStrv) changes = field_changes (self->field, hf_toolbox_get_scenario (toolbox), value);

  if (changes[0] == NULL)
    {
      pass_value (self, toolbox, value);
      return;
    }

  /* Translators: %s is a field, such as High Columns. */
  g_autofree char *heading = g_strdup_printf (_ ("Change “%s”?"), gtk_label_get_text (self->title));
  g_autofree char *lines = g_strjoinv ("\n\n", changes);

  self->offered = value;
  dialog_ask_with_list (GTK_WIDGET (self), heading, NULL, lines, answers, on_answered);
}

static void
on_edited (HfFieldRow *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));

  if (self->busy || toolbox == NULL)
    return;
  if (field_is_text (self->field))
    pass_text (self, toolbox);
  else
    offer_value (self, toolbox, read_value (self));
}

/* Coming back to the field is a new undo step, and an id now shows as it was taken. */
static void
on_focus_left (HfFieldRow *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));

  if (toolbox == NULL)
    return;
  hf_document_end_gesture (hf_toolbox_get_document (toolbox));
  if (field_is_text (self->field) && gtk_widget_get_visible (GTK_WIDGET (self)))
    refresh (GTK_WIDGET (self), toolbox);
}

/* So that the wheel scrolls the form instead. */
static void
spin_button_ignore_wheel (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
make_spin_button (const Field *field)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (field->min, MAX (field->min, field->max), 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), field->max > 9999 ? 5 : 3);
  spin_button_ignore_wheel (GTK_SPIN_BUTTON (spin));
  return spin;
}

static GtkWidget *
make_drop_down (void)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings ((const char *[]){ NULL });

  choices_keep_readable (drop_down);
  return drop_down;
}

static gboolean
measure_again (GtkWidget *view, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* Text that is set before the view has a width would keep the height of a word to a line. */
static void
on_width_changed (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, measure_again, NULL, NULL);
}

static GtkWidget *
make_text_view (void)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "pixels-below-lines", 8, "height-request", 110, NULL);

  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), FALSE);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)),
                           "notify::page-size", G_CALLBACK (on_width_changed), view,
                           G_CONNECT_SWAPPED);
  return view;
}

static void
on_entered (GtkWidget *entry)
{
  gtk_widget_activate_action (entry, "editor.back-out", NULL);
}

static GtkWidget *
make_entry (void)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 10, "max-width-chars", 17, "max-length",
                    MAX_NAME_LENGTH, "enable-undo", FALSE, "truncate-multiline", TRUE, NULL);

  g_signal_connect (entry, "activate", G_CALLBACK (on_entered), NULL);
  return entry;
}

static GtkWidget *
make_control (const Field *field)
{
  switch (field->kind)
    {
    case FIELD_NUMBER:
      return make_spin_button (field);
    case FIELD_FLAG:
      return gtk_switch_new ();
    case FIELD_CHOICE:
      return make_drop_down ();
    case FIELD_COLOR:
      return g_object_new (GTK_TYPE_COLOR_BUTTON, "show-editor", TRUE, "modal", TRUE, NULL);
    case FIELD_PARAGRAPHS:
      return make_text_view ();
    default:
      return make_entry ();
    }
}

static void
on_title (HfFieldRow *self)
{
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self));

  gtk_label_set_text (self->title, title);
  widget_set_accessible_label (self->control, title);
}

static void
hf_field_row_constructed (GObject *object)
{
  static const char *const signals[] = {
    [FIELD_NUMBER] = "value-changed",
    [FIELD_FLAG] = "notify::active",
    [FIELD_CHOICE] = "notify::selected",
    [FIELD_COLOR] = "color-set",
    [FIELD_TEXT] = "changed",
    [FIELD_ID] = "changed",
    [FIELD_PARAGRAPHS] = "changed",
  };
  HfFieldRow *self = HF_FIELD_ROW (object);

  G_OBJECT_CLASS (hf_field_row_parent_class)->constructed (object);
  g_assert (self->field != NULL);
  self->control = make_control (self->field);
  gtk_widget_set_name (GTK_WIDGET (self), self->field->name);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), self->wide
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_append (self->box, self->control);
  g_signal_connect_object (self->field->kind == FIELD_PARAGRAPHS ? G_OBJECT (text_buffer (self))
                                                                 : G_OBJECT (self->control),
                           signals[self->field->kind], G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::title", G_CALLBACK (on_title), NULL);
  toolbox_watch (GTK_WIDGET (self), refresh);
}

static void
hf_field_row_set_property (GObject *object,
                           guint id,
                           const GValue *value,
                           GParamSpec *spec G_GNUC_UNUSED)
{
  HfFieldRow *self = HF_FIELD_ROW (object);

  if (id == PROP_FIELD)
    self->field = field_find (g_value_get_string (value));
  else if (id == PROP_INDEX)
    self->index = g_value_get_int (value);
  else if (id == PROP_WIDE)
    self->wide = g_value_get_boolean (value);
  else
    {
      gtk_label_set_text (self->subtitle, g_value_get_string (value));
      gtk_widget_set_visible (GTK_WIDGET (self->subtitle), TRUE);
    }
}

static gboolean
hf_field_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HF_FIELD_ROW (widget)->control);
}

static void
hf_field_row_class_init (HfFieldRowClass *class)
{
  const GParamFlags once = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  static GParamSpec *properties[N_PROPS];

  G_OBJECT_CLASS (class)->constructed = hf_field_row_constructed;
  G_OBJECT_CLASS (class)->set_property = hf_field_row_set_property;
  widget_class->grab_focus = hf_field_row_grab_focus;
  properties[PROP_FIELD] = g_param_spec_string ("field", NULL, NULL, "", once);
  properties[PROP_INDEX] = g_param_spec_int ("index", NULL, NULL, -1, G_MAXINT, -1, once);
  properties[PROP_WIDE] = g_param_spec_boolean ("wide", NULL, NULL, FALSE, once);
  properties[PROP_SUBTITLE] =
      g_param_spec_string ("subtitle", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("field-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfFieldRow, box);
  gtk_widget_class_bind_template_child (widget_class, HfFieldRow, title);
  gtk_widget_class_bind_template_child (widget_class, HfFieldRow, subtitle);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
}

static void
hf_field_row_init (HfFieldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hf_field_row_new (const char *field, int index)
{
  return g_object_new (HF_TYPE_FIELD_ROW, "field", field, "index", index, NULL);
}

void
hf_field_row_set_index (HfFieldRow *self, int index)
{
  if (index == self->index)
    return;
  self->index = index;
  refresh (GTK_WIDGET (self), toolbox_of (GTK_WIDGET (self)));
}
