#include "systems/cards/ui/skirmish-form.h"

#include "widgets/choices.h"
#include "widgets/settings.h"

/* As listed in the template, which ends with Custom. */
static const Cell sizes[] = { { 9, 6 }, { 12, 8 }, { 16, 10 }, { 20, 13 } };

enum
{
  CHOICE_BASIC,
  CHOICE_FULL,
};

struct _HfSkirmishForm
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *size_row;
  GtkWidget *columns_row;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  AdwComboRow *kind_row;
  AdwComboRow *rules_row;
  GtkSwitch *fog;
  gboolean ready; /* any change is now the user's */
};

G_DEFINE_FINAL_TYPE (HfSkirmishForm, hf_skirmish_form, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
size_is_custom (const HfSkirmishForm *self)
{
  return adw_combo_row_get_selected (self->size_row) >= G_N_ELEMENTS (sizes);
}

SkirmishPlan
hf_skirmish_form_get_plan (HfSkirmishForm *self, guint64 seed)
{
  Cell size = size_is_custom (self) ? (Cell){ gtk_spin_button_get_value_as_int (self->columns),
                                              gtk_spin_button_get_value_as_int (self->rows) }
                                    : sizes[adw_combo_row_get_selected (self->size_row)];

  return (SkirmishPlan){
    .width = size.x,
    .height = size.y,
    .seed = seed,
    .kind = (SkirmishKind) adw_combo_row_get_selected (self->kind_row),
    .fog = gtk_switch_get_active (self->fog),
    .basic = adw_combo_row_get_selected (self->rules_row) == CHOICE_BASIC,
  };
}

static void
on_changed (HfSkirmishForm *self)
{
  if (!self->ready)
    return;

  SkirmishPlan plan = hf_skirmish_form_get_plan (self, 0);

  gtk_widget_set_visible (self->columns_row, size_is_custom (self));
  g_settings_set (settings_get (), "skirmish-size", "(ii)", plan.width, plan.height);
  g_settings_set_enum (settings_get (), "skirmish-kind", (int) plan.kind);
  g_settings_set_boolean (settings_get (), "skirmish-basic", plan.basic);
  g_settings_set_boolean (settings_get (), "skirmish-fog", plan.fog);
  g_signal_emit_by_name (self, "changed");
}

static void
recall_choices (HfSkirmishForm *self)
{
  GSettings *settings = settings_get ();
  Cell size = { 0 };
  guint place = 0;

  g_settings_get (settings, "skirmish-size", "(ii)", &size.x, &size.y);
  while (place < G_N_ELEMENTS (sizes) && (sizes[place].x != size.x || sizes[place].y != size.y))
    place++;
  adw_combo_row_set_selected (self->size_row, place);
  gtk_spin_button_set_value (self->columns, size.x);
  gtk_spin_button_set_value (self->rows, size.y);
  gtk_widget_set_visible (self->columns_row, size_is_custom (self));
  adw_combo_row_set_selected (self->kind_row, g_settings_get_enum (settings, "skirmish-kind"));
  adw_combo_row_set_selected (self->rules_row, g_settings_get_boolean (settings, "skirmish-basic")
                                                   ? CHOICE_BASIC
                                                   : CHOICE_FULL);
  gtk_switch_set_active (self->fog, g_settings_get_boolean (settings, "skirmish-fog"));
}

static void
hf_skirmish_form_dispose (GObject *object)
{
  HF_SKIRMISH_FORM (object)->ready = FALSE;
  G_OBJECT_CLASS (hf_skirmish_form_parent_class)->dispose (object);
}

static void
hf_skirmish_form_class_init (HfSkirmishFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_skirmish_form_dispose;
  g_signal_new ("changed", HF_TYPE_SKIRMISH_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/cards/skirmish-form.ui");
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, size_row);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, columns_row);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, columns);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, rows);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, kind_row);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, rules_row);
  gtk_widget_class_bind_template_child (widget_class, HfSkirmishForm, fog);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
hf_skirmish_form_init (HfSkirmishForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->columns, SKIRMISH_MIN_SPAN, SKIRMISH_MAX_SPAN);
  gtk_spin_button_set_range (self->rows, SKIRMISH_MIN_SPAN, SKIRMISH_MAX_SPAN);
  choices_keep_readable (self->size_row);
  choices_keep_readable (self->kind_row);
  choices_keep_readable (self->rules_row);
  recall_choices (self);
  self->ready = TRUE;
}
