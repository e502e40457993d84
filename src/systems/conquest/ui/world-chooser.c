#include "config.h"

#include "systems/conquest/ui/world-chooser.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "systems/conquest/ui/world-options.h"
#include "widgets/dialogs.h"

/* So that holding a key or a spin button makes one world, not twenty. */
#define DELAY_MS 120
/* The second choice of map is generated too. */
#define UNEVEN_MAP 1

/* As listed in the template, which ends with Custom. */
static const Cell sizes[] = { { 40, 24 }, { 60, 30 }, { 90, 46 }, { 150, 76 } };

struct _HfWorldChooser
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *period_row;
  AdwComboRow *map_row;
  AdwComboRow *size_row;
  GtkWidget *custom_row;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *sides;
  HfWorldOptions *options;

  /* The rows' choices, in order. NULL is the map file's own period, or a generated map. */
  GPtrArray *periods;
  GPtrArray *maps;
  GFile *library;
  GFile *supplied_map; /* for the chosen file's units */
  GFile *namesake;     /* the period beside that file, or NULL */
  guint64 seed;
  int sides_wanted;
  gboolean filling; /* the rows are being changed by us, not by the user */
  guint timer;
};

G_DEFINE_FINAL_TYPE (HfWorldChooser, hf_world_chooser, ADW_TYPE_PREFERENCES_GROUP)

/* The two lists of files */

static void
drop_file (gpointer file)
{
  if (file != NULL)
    g_object_unref (file);
}

static gboolean
same_file (gconstpointer a, gconstpointer b)
{
  return a == b || (a != NULL && b != NULL && g_file_equal ((GFile *) a, (GFile *) b));
}

static GFile *
chosen_file (AdwComboRow *row, const GPtrArray *files)
{
  guint selected = adw_combo_row_get_selected (row);

  return selected < files->len ? files->pdata[selected] : NULL;
}

/* Selects @file, after adding it as @title, or else under its own name, if it is new. */
static void
offer (HfWorldChooser *self, AdwComboRow *row, GFile *file, const char *title)
{
  GPtrArray *files = row == self->period_row ? self->periods : self->maps;
  guint index = files->len;

  self->filling = TRUE;
  if (!g_ptr_array_find_with_equal_func (files, file, same_file, &index))
    {
      g_autofree char *name = title == NULL ? file_short_name (file) : g_strdup (title);

      index = files->len;
      g_ptr_array_add (files, file != NULL ? g_object_ref (file) : NULL);
      gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), name);
    }
  adw_combo_row_set_selected (row, index);
  self->filling = FALSE;
}

static void
offer_bundled_periods (HfWorldChooser *self)
{
  for (int i = 0; bundled_periods[i] != NULL; i++)
    {
      g_autoptr (GFile) file = xconq_bundled_period (bundled_periods[i]);
      g_autoptr (Problems) problems = problems_new (bundled_periods[i]);
      g_autoptr (Period) period = xconq_read_period (file, NULL, problems);

      offer (self, self->period_row, file,
             g_dpgettext2 (GETTEXT_PACKAGE, "scenario", period->name));
    }
}

/* Making the world */

static gboolean
size_is_custom (const HfWorldChooser *self)
{
  return adw_combo_row_get_selected (self->size_row) >= G_N_ELEMENTS (sizes);
}

static WorldPlan
chosen_plan (const HfWorldChooser *self)
{
  Cell size = size_is_custom (self) ? (Cell){ gtk_spin_button_get_value_as_int (self->width),
                                              gtk_spin_button_get_value_as_int (self->height) }
                                    : sizes[adw_combo_row_get_selected (self->size_row)];

  return (WorldPlan){ size.x, size.y, self->sides_wanted, self->seed,
                      adw_combo_row_get_selected (self->map_row) == UNEVEN_MAP };
}

static void
show_sizes (HfWorldChooser *self, gboolean generated)
{
  gtk_widget_set_visible (GTK_WIDGET (self->size_row), generated);
  gtk_widget_set_visible (self->custom_row, generated && size_is_custom (self));
  hf_world_options_show_map (self->options, generated, chosen_plan (self).uneven);
}

static void
on_made (GtkWidget *widget, const Imported *imported)
{
  HfWorldChooser *self = HF_WORLD_CHOOSER (widget);
  const Recipe *recipe = &imported->recipe;
  g_autofree char *problems = imported_describe (imported);
  Generated generated = imported_as_generated (imported, problems);
  gboolean own_period = imported->findings.has_period || imported->period == NULL;

  g_set_object (&self->library, recipe->options.library);
  g_set_object (&self->supplied_map, recipe->options.map);
  g_set_object (&self->namesake, imported->namesake);
  if (self->namesake != NULL)
    offer (self, self->period_row, self->namesake, NULL);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->period_row),
                               same_file (recipe->options.period, self->namesake) &&
                                       self->namesake != NULL
                                   ? _ ("Found beside the map’s file")
                                   : "");
  if (recipe->options.period != NULL || own_period)
    offer (self, self->period_row, recipe->options.period,
           recipe->options.period != NULL ? NULL : _ ("As in the map’s file"));
  else
    offer (self, self->period_row, self->periods->pdata[0], NULL);
  show_sizes (self, generated.is_random);
  if (imported->scenario != NULL)
    {
      /* A file may bring more sides than were asked for. */
      int count = (int) imported->scenario->sides->len;

      self->filling = TRUE;
      gtk_spin_button_set_range (self->sides, count > self->sides_wanted ? count : WORLD_MIN_SIDES,
                                 MAX_SIDES);
      gtk_spin_button_set_value (self->sides, count);
      self->filling = FALSE;
      hf_world_options_show_sides (self->options, count, imported->scenario);
    }
  g_signal_emit_by_name (self, "made", &generated);
}

/* @period may be NULL for that of the map's file. */
static void
make_with (HfWorldChooser *self, GFile *period)
{
  Recipe recipe = { chosen_file (self->map_row, self->maps),
                    { .period = period,
                      .map = self->supplied_map,
                      .library = self->library,
                      .plan = chosen_plan (self),
                      .style = hf_world_options_get_style (self->options) } };

  g_clear_handle_id (&self->timer, g_source_remove);
  if (recipe.file == NULL && period == NULL)
    recipe.options.period = self->periods->pdata[0];
  g_signal_emit_by_name (self, "started");
  import_world (GTK_WIDGET (self), &recipe, on_made);
}

static gboolean
on_timer (gpointer data)
{
  HfWorldChooser *self = data;

  self->timer = 0;
  make_with (self, chosen_file (self->period_row, self->periods));
  return G_SOURCE_REMOVE;
}

static void
on_changed (HfWorldChooser *self)
{
  if (self->filling)
    return;
  import_cancel (GTK_WIDGET (self));
  show_sizes (self, gtk_widget_get_visible (GTK_WIDGET (self->size_row)));
  g_signal_emit_by_name (self, "started");
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (DELAY_MS, on_timer, self);
}

static void
on_sides_changed (HfWorldChooser *self)
{
  if (self->filling)
    return;
  self->sides_wanted = gtk_spin_button_get_value_as_int (self->sides);
  hf_world_options_show_sides (self->options, self->sides_wanted, NULL);
  on_changed (self);
}

/* A map's file gets its own period, unless the user has asked for a particular one. */
static void
on_map_changed (HfWorldChooser *self)
{
  if (self->filling)
    return;

  GFile *period = chosen_file (self->period_row, self->periods);

  g_clear_object (&self->supplied_map);
  hf_world_options_show_map (self->options, chosen_file (self->map_row, self->maps) == NULL,
                             chosen_plan (self).uneven);
  make_with (self, adw_combo_row_get_selected (self->period_row) == 0 ||
                           same_file (period, self->namesake)
                       ? NULL
                       : period);
}

static void
on_period_chosen (GtkWidget *widget, GFile *file)
{
  HfWorldChooser *self = HF_WORLD_CHOOSER (widget);

  if (file == NULL)
    return;
  offer (self, self->period_row, file, NULL);
  make_with (self, file);
}

static void
on_map_chosen (GtkWidget *widget, GFile *file)
{
  HfWorldChooser *self = HF_WORLD_CHOOSER (widget);

  if (file == NULL)
    return;
  offer (self, self->map_row, file, NULL);
  on_map_changed (self);
}

static void
on_open_period (GtkWidget *self)
{
  import_choose_period (self, NULL, on_period_chosen);
}

static void
on_open_map (GtkWidget *self)
{
  import_choose_map (self, NULL, on_map_chosen);
}

void
hf_world_chooser_begin (HfWorldChooser *self, GFile *file, guint64 seed)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;

  self->seed = seed;
  offer_bundled_periods (self);
  offer (self, self->period_row, self->periods->pdata[0], NULL);
  offer (self, self->map_row, NULL, _ ("Generated"));
  g_ptr_array_add (self->maps, NULL);
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->map_row)),
                          _ ("Generated, uneven"));
  if (file == NULL)
    make_with (self, NULL);
  else if (g_str_has_suffix (name, ".per"))
    on_period_chosen (GTK_WIDGET (self), file);
  else
    on_map_chosen (GTK_WIDGET (self), file);
}

void
hf_world_chooser_set_seed (HfWorldChooser *self, guint64 seed)
{
  self->seed = seed;
  on_changed (self);
}

/* The widget */

static void
hf_world_chooser_dispose (GObject *object)
{
  HfWorldChooser *self = HF_WORLD_CHOOSER (object);

  self->filling = TRUE;
  import_cancel (GTK_WIDGET (self));
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->periods, g_ptr_array_unref);
  g_clear_pointer (&self->maps, g_ptr_array_unref);
  g_clear_object (&self->library);
  g_clear_object (&self->supplied_map);
  g_clear_object (&self->namesake);
  G_OBJECT_CLASS (hf_world_chooser_parent_class)->dispose (object);
}

static void
hf_world_chooser_class_init (HfWorldChooserClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_world_chooser_dispose;
  generator_add_signals (HF_TYPE_WORLD_CHOOSER);
  g_type_ensure (HF_TYPE_WORLD_OPTIONS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/world-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, period_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, map_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, size_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, custom_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, width);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, height);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, sides);
  gtk_widget_class_bind_template_child (widget_class, HfWorldChooser, options);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_map_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_open_period);
  gtk_widget_class_bind_template_callback (widget_class, on_open_map);
}

static void
hf_world_chooser_init (HfWorldChooser *self)
{
  self->periods = g_ptr_array_new_with_free_func (drop_file);
  self->maps = g_ptr_array_new_with_free_func (drop_file);
  self->sides_wanted = WORLD_MIN_SIDES;
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
