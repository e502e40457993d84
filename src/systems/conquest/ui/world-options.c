#include "config.h"

#include "systems/conquest/ui/world-options.h"

#include <glib/gi18n-lib.h>

#include "widgets/choices.h"
#include "widgets/labels.h"

/* As listed in the template. */
static const int land_shares[] = { 0, 20, 30, 40, 50, 60, 70, 80 };
static const int town_shares[] = { 50, 0, 150, 200 };

typedef struct
{
  GtkLabel *name;
  GtkDropDown *team;
  GtkDropDown *handicap;
} SideLine;

struct _HfWorldOptions
{
  AdwExpanderRow parent_instance;

  AdwComboRow *landform_row;
  AdwComboRow *land_row;
  AdwComboRow *towns_row;
  GtkWidget *even_row;
  GtkSwitch *even;
  GtkGrid *side_grid;
  GtkWidget *team_heading;

  SideLine lines[MAX_SIDES];
  int n_sides;
  gboolean generated;
  gboolean uneven;
};

G_DEFINE_FINAL_TYPE (HfWorldOptions, hf_world_options, ADW_TYPE_EXPANDER_ROW)

static gboolean
offers_teams (const HfWorldOptions *self)
{
  return self->n_sides > WORLD_MIN_SIDES;
}

/* Two sides, and teams, get the same land without asking. */
static gboolean
offers_even (const HfWorldOptions *self, const WorldStyle *style)
{
  return self->generated && !self->uneven && offers_teams (self) &&
         !world_style_has_teams (style, self->n_sides);
}

WorldStyle
hf_world_options_get_style (HfWorldOptions *self)
{
  WorldStyle style = { 0 };

  if (self->generated)
    {
      style.landform = adw_combo_row_get_selected (self->landform_row);
      style.land = land_shares[adw_combo_row_get_selected (self->land_row)];
      style.towns = town_shares[adw_combo_row_get_selected (self->towns_row)];
    }
  for (SideId side = 0; side < self->n_sides; side++)
    {
      if (offers_teams (self))
        style.teams[side] = (int) gtk_drop_down_get_selected (self->lines[side].team);
      style.handicaps[side] = (int) gtk_drop_down_get_selected (self->lines[side].handicap);
    }
  style.even = offers_even (self, &style) && gtk_switch_get_active (self->even);
  return style;
}

static const char *
chosen_text (AdwComboRow *row)
{
  return gtk_string_object_get_string (adw_combo_row_get_selected_item (row));
}

/* What has been chosen still shows when the row is folded. */
static void
summarise (HfWorldOptions *self, const WorldStyle *style)
{
  g_autoptr (GString) phrases = g_string_new (NULL);
  int handicaps = 0;

  for (SideId side = 0; side < self->n_sides; side++)
    handicaps += style->handicaps[side];
  if (style->landform != LANDFORM_USUAL)
    phrases_add (phrases, "%s", chosen_text (self->landform_row));
  if (style->land != 0)
    phrases_add (phrases, _ ("Land: %s"), chosen_text (self->land_row));
  if (style->towns != 0)
    phrases_add (phrases, _ ("Towns: %s"), chosen_text (self->towns_row));
  if (style->even)
    phrases_add (phrases, "%s", _ ("Same land for every side"));
  if (world_style_has_teams (style, self->n_sides))
    phrases_add (phrases, "%s", _ ("Teams"));
  if (handicaps > 0)
    phrases_add (phrases, "%s", _ ("Handicap"));
  if (phrases->len == 0)
    g_string_assign (phrases, self->generated ? _ ("Land, towns, teams and handicaps")
                                              : _ ("Teams and handicaps"));
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), phrases->str);
}

static void
update (HfWorldOptions *self)
{
  WorldStyle style = hf_world_options_get_style (self);

  gtk_widget_set_visible (GTK_WIDGET (self->landform_row), self->generated);
  gtk_widget_set_visible (GTK_WIDGET (self->land_row), self->generated);
  gtk_widget_set_visible (GTK_WIDGET (self->towns_row), self->generated);
  gtk_widget_set_visible (self->even_row, offers_even (self, &style));
  gtk_widget_set_visible (self->team_heading, offers_teams (self));
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      const SideLine *line = &self->lines[side];

      gtk_widget_set_visible (GTK_WIDGET (line->name), side < self->n_sides);
      gtk_widget_set_visible (GTK_WIDGET (line->team), side < self->n_sides && offers_teams (self));
      gtk_widget_set_visible (GTK_WIDGET (line->handicap), side < self->n_sides);
    }
  summarise (self, &style);
}

static void
on_changed (HfWorldOptions *self)
{
  /* The template is still being built, or is being taken apart. */
  if (self->n_sides == 0)
    return;
  update (self);
  g_signal_emit_by_name (self, "changed");
}

void
hf_world_options_show_sides (HfWorldOptions *self, int count, const Scenario *scenario)
{
  self->n_sides = count;
  for (SideId side = 0; side < count; side++)
    {
      g_autofree char *name = scenario != NULL && side < (int) scenario->sides->len
                                  ? g_strdup (scenario_side_name (scenario, side))
                                  : g_strdup_printf (_ ("Side %d"), side + 1);
      /* Translators: the name of a side. */
      g_autofree char *team = g_strdup_printf (_ ("Team of %s"), name);
      /* Translators: the name of a side. */
      g_autofree char *handicap = g_strdup_printf (_ ("Handicap of %s"), name);

      gtk_label_set_text (self->lines[side].name, name);
      widget_set_accessible_label (GTK_WIDGET (self->lines[side].team), team);
      widget_set_accessible_label (GTK_WIDGET (self->lines[side].handicap), handicap);
    }
  update (self);
}

void
hf_world_options_show_map (HfWorldOptions *self, gboolean generated, gboolean uneven)
{
  self->generated = generated;
  self->uneven = uneven;
  update (self);
}

static GtkDropDown *
add_choice (HfWorldOptions *self, const char *const *choices, int column, SideId side)
{
  GtkWidget *choice = gtk_drop_down_new_from_strings (choices);

  gtk_grid_attach (self->side_grid, choice, column, side + 1, 1, 1);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_changed), self);
  return GTK_DROP_DOWN (choice);
}

static void
hf_world_options_dispose (GObject *object)
{
  HF_WORLD_OPTIONS (object)->n_sides = 0;
  G_OBJECT_CLASS (hf_world_options_parent_class)->dispose (object);
}

static void
hf_world_options_class_init (HfWorldOptionsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_world_options_dispose;
  g_signal_new ("changed", HF_TYPE_WORLD_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/world-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, landform_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, land_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, towns_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, even_row);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, even);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, side_grid);
  gtk_widget_class_bind_template_child (widget_class, HfWorldOptions, team_heading);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
hf_world_options_init (HfWorldOptions *self)
{
  static const char *const teams[STYLE_MAX_TEAMS + 2] = { "–", "A", "B", "C", "D" };
  static const char *const handicaps[STYLE_MAX_HANDICAP + 2] = {
    "–", "+1", "+2", "+3", "+4", "+5"
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  choices_keep_readable (self->landform_row);
  choices_keep_readable (self->land_row);
  choices_keep_readable (self->towns_row);
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      SideLine *line = &self->lines[side];

      line->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
      gtk_grid_attach (self->side_grid, GTK_WIDGET (line->name), 0, side + 1, 1, 1);
      line->team = add_choice (self, teams, 1, side);
      line->handicap = add_choice (self, handicaps, 2, side);
    }
  self->generated = TRUE;
  hf_world_options_show_sides (self, WORLD_MIN_SIDES, NULL);
}
