#include "widgets/editor/field-group.h"

#include "widgets/editor/editor-ui.h"
#include "widgets/editor/field-row.h"
#include "widgets/editor/watch.h"

struct _HfFieldGroup
{
  AdwPreferencesGroup parent_instance;
  const Field *needs;
  const Field *lacks;
  Subject repeats;
  GPtrArray *rows; /* those that repeat */
  guint used;      /* of them, by the refresh under way */
};

enum
{
  PROP_NEEDS = 1,
  PROP_LACKS,
  PROP_REPEATS,
};

G_DEFINE_FINAL_TYPE (HfFieldGroup, hf_field_group, ADW_TYPE_PREFERENCES_GROUP)

void
hf_field_group_repeat (HfFieldGroup *self, const char *field, int index, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *title = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->used == self->rows->len)
    {
      g_ptr_array_add (self->rows, hf_field_row_new (field, index));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->rows->pdata[self->used]);
    }
  hf_field_row_set_index (self->rows->pdata[self->used], index);
  adw_preferences_row_set_title (self->rows->pdata[self->used++], title);
}

static gboolean
applies (const Field *field, HfToolbox *toolbox)
{
  return field_applies (field, hf_toolbox_get_scenario (toolbox),
                        hf_toolbox_get_selected (toolbox, field->subject));
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfFieldGroup *self = HF_FIELD_GROUP (widget);

  self->used = 0;
  if (editor_ui_of (toolbox)->repeaters[self->repeats] != NULL)
    editor_ui_of (toolbox)->repeaters[self->repeats](self, toolbox);
  while (self->rows->len > self->used)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self),
                                  g_ptr_array_steal_index (self->rows, self->rows->len - 1));
  gtk_widget_set_visible (
      widget, (self->needs == NULL || applies (self->needs, toolbox)) &&
                  (self->lacks == NULL || !applies (self->lacks, toolbox)) &&
                  (self->used > 0 || self->repeats == SUBJECT_SCENARIO || self->needs != NULL));
}

static void
hf_field_group_set_property (GObject *object,
                             guint id,
                             const GValue *value,
                             GParamSpec *spec G_GNUC_UNUSED)
{
  HfFieldGroup *self = HF_FIELD_GROUP (object);

  if (id == PROP_REPEATS)
    self->repeats = subject_from_word (g_value_get_string (value));
  else
    *(id == PROP_NEEDS ? &self->needs : &self->lacks) = field_find (g_value_get_string (value));
}

static void
hf_field_group_finalize (GObject *object)
{
  g_ptr_array_unref (HF_FIELD_GROUP (object)->rows);
  G_OBJECT_CLASS (hf_field_group_parent_class)->finalize (object);
}

static void
hf_field_group_class_init (HfFieldGroupClass *class)
{
  G_OBJECT_CLASS (class)->set_property = hf_field_group_set_property;
  G_OBJECT_CLASS (class)->finalize = hf_field_group_finalize;
  install_word_property (G_OBJECT_CLASS (class), PROP_NEEDS, "needs");
  install_word_property (G_OBJECT_CLASS (class), PROP_LACKS, "lacks");
  install_word_property (G_OBJECT_CLASS (class), PROP_REPEATS, "repeats");
}

static void
hf_field_group_init (HfFieldGroup *self)
{
  self->rows = g_ptr_array_new ();
  toolbox_watch (GTK_WIDGET (self), refresh);
}
