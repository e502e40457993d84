#include "config.h"

#include "app/editor/field-group.h"

#include <glib/gi18n-lib.h>

#include "app/editor/field-row.h"
#include "app/editor/watch.h"

struct _HfFieldGroup
{
  AdwPreferencesGroup parent_instance;
  const Field *needs;
  const Field *lacks;
  Subject repeats;
  GPtrArray *rows; /* those that repeat */
  UnitId unit;     /* whose senses they are */
};

enum
{
  PROP_NEEDS = 1,
  PROP_LACKS,
  PROP_REPEATS,
};

G_DEFINE_FINAL_TYPE (HfFieldGroup, hf_field_group, ADW_TYPE_PREFERENCES_GROUP)

static void
keep_rows (HfFieldGroup *self, guint count)
{
  while (self->rows->len > count)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self),
                                  g_ptr_array_steal_index (self->rows, self->rows->len - 1));
}

/* Makes the row at @position if need be, and takes @title. */
static void
show_row (HfFieldGroup *self, guint position, const char *field, int index, char *title)
{
  if (position == self->rows->len)
    {
      g_ptr_array_add (self->rows, hf_field_row_new (field, index));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->rows->pdata[position]);
    }
  adw_preferences_row_set_title (self->rows->pdata[position], title);
  g_free (title);
}

static void
show_turns (HfFieldGroup *self, const Scenario *scenario)
{
  keep_rows (self, scenario->cards.turns);
  for (int turn = 0; turn < scenario->cards.turns; turn++)
    show_row (self, turn, "turn-name", turn, g_strdup_printf (_ ("Name of Turn %d"), turn + 1));
}

static void
show_senses (HfFieldGroup *self, const Scenario *scenario, UnitId unit)
{
  keep_rows (self, unit == self->unit ? 2 * scenario->domains->len : 0);
  self->unit = unit;
  for (int domain = 0; domain < (int) scenario->domains->len && unit != NOTHING_SELECTED; domain++)
    {
      const char *name = g_array_index (scenario->domains, Domain, domain).name;
      int sense = unit * MAX_DOMAINS + domain;

      /* Translators: %s is a domain, such as Land or Air. */
      show_row (self, 2 * domain, "sense-is", sense, g_strdup_printf (_ ("Is in “%s”"), name));
      show_row (self, 2 * domain + 1, "sense-sees", sense, g_strdup_printf (_ ("Sees “%s”"), name));
    }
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

  gtk_widget_set_visible (widget, (self->needs == NULL || applies (self->needs, toolbox)) &&
                                      (self->lacks == NULL || !applies (self->lacks, toolbox)));
  if (self->repeats == SUBJECT_TURN)
    show_turns (self, hf_toolbox_get_scenario (toolbox));
  else if (self->repeats == SUBJECT_SENSE)
    show_senses (self, hf_toolbox_get_scenario (toolbox),
                 hf_toolbox_get_selected (toolbox, SUBJECT_UNIT));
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
