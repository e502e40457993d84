#include "config.h"

#include "app/editor/subject-list.h"

#include <glib/gi18n-lib.h>

#include "app/editor/list-line.h"
#include "app/editor/overlay.h"
#include "app/editor/watch.h"

struct _HfSubjectList
{
  AdwBin parent_instance;
  GtkListBox *list;
  Subject subject;
};

G_DEFINE_FINAL_TYPE (HfSubjectList, hf_subject_list, ADW_TYPE_BIN)

static void
show_unit (HfListLine *line, const Scenario *scenario, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (&scenario->cards, id);
  g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), unit->first_turn);

  if (unit->start == START_AT_HEX)
    hf_list_line_set_text (line, unit->name, grid_name (&scenario->grid, unit->hex).text);
  else
    hf_list_line_set_text (line, unit->name,
                           unit->start == START_SET_UP ? C_ ("area", "Set-up") : turn);
  hf_list_line_set_color (line, scenario_side (scenario, unit->side)->color);
}

static void
show_area (HfListLine *line, const Scenario *scenario, int index)
{
  const Area *area = card_scenario_area (&scenario->cards, index);
  /* Translators: %1$s is the side that an area belongs to. */
  g_autofree char *size =
      g_strdup_printf (ngettext ("%1$s, %2$u hex", "%1$s, %2$u hexes", area->hexes->len),
                       scenario_side (scenario, area->side)->name, area->hexes->len);

  hf_list_line_set_text (line, area->id, size);
  hf_list_line_set_color (line, area_color (area->kind));
}

static void
show_objective (HfListLine *line, const Scenario *scenario, int index)
{
  const Objective *objective = &g_array_index (scenario->cards.objectives, Objective, index);
  const Place *place = scenario_place_at (scenario, objective->hex);
  g_autofree char *points =
      g_strdup_printf (ngettext ("%d point", "%d points", objective->points), objective->points);

  hf_list_line_set_text (
      line, place != NULL ? place->name : grid_name (&scenario->grid, objective->hex).text, points);
  hf_list_line_set_color (line, scenario_side (scenario, objective->owner)->color);
}

static void
show_domain (HfListLine *line, const Scenario *scenario, int index)
{
  hf_list_line_set_text (line, g_array_index (scenario->domains, Domain, index).name, "");
}

static void
show_place (HfListLine *line, const Scenario *scenario, int index)
{
  const Place *place = &g_array_index (scenario->places, Place, index);

  hf_list_line_set_text (line, place->name, grid_name (&scenario->grid, place->hex).text);
}

/* What the toolbox selects for a line. */
static int
index_at (HfSubjectList *self, const Scenario *scenario, int position)
{
  return self->subject == SUBJECT_HEX ? g_array_index (scenario->places, Place, position).hex
                                      : position;
}

static HexId
hex_of (const Scenario *scenario, Subject subject, int index)
{
  if (subject == SUBJECT_UNIT)
    return card_scenario_unit (&scenario->cards, index)->hex;
  if (subject == SUBJECT_OBJECTIVE)
    return g_array_index (scenario->cards.objectives, Objective, index).hex;
  if (subject == SUBJECT_AREA && card_scenario_area (&scenario->cards, index)->hexes->len > 0)
    return g_array_index (card_scenario_area (&scenario->cards, index)->hexes, HexId, 0);
  return subject == SUBJECT_HEX ? index : HEX_NONE;
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  static void (*const show[N_SUBJECTS]) (HfListLine *, const Scenario *, int) = {
    [SUBJECT_UNIT] = show_unit,           [SUBJECT_AREA] = show_area,
    [SUBJECT_OBJECTIVE] = show_objective, [SUBJECT_DOMAIN] = show_domain,
    [SUBJECT_HEX] = show_place,
  };
  HfSubjectList *self = HF_SUBJECT_LIST (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int count = self->subject == SUBJECT_HEX ? (int) scenario->places->len
                                           : subject_count (scenario, self->subject);
  GtkListBoxRow *selected = NULL;

  gtk_widget_set_visible (widget, count > 0);
  list_set_length (self->list, count);
  for (int i = 0; i < count; i++)
    {
      show[self->subject](list_line (self->list, i), scenario, i);
      if (index_at (self, scenario, i) == hf_toolbox_get_selected (toolbox, self->subject))
        selected = GTK_LIST_BOX_ROW (list_line (self->list, i));
    }
  gtk_list_box_select_row (self->list, selected);
}

static void
on_activated (HfSubjectList *self, GtkListBoxRow *row)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int index = index_at (self, scenario, gtk_list_box_row_get_index (row));

  gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-hex", "i",
                              hex_of (scenario, self->subject, index));
  hf_toolbox_select (toolbox, self->subject, index);
}

static void
hf_subject_list_set_property (GObject *object,
                              guint id G_GNUC_UNUSED,
                              const GValue *value,
                              GParamSpec *spec G_GNUC_UNUSED)
{
  HF_SUBJECT_LIST (object)->subject = subject_from_word (g_value_get_string (value));
}

static void
hf_subject_list_class_init (HfSubjectListClass *class)
{
  G_OBJECT_CLASS (class)->set_property = hf_subject_list_set_property;
  install_word_property (G_OBJECT_CLASS (class), 1, "subject");
}

static void
hf_subject_list_init (HfSubjectList *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
