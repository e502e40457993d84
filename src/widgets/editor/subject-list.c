#include "widgets/editor/subject-list.h"

#include "widgets/editor/editor-ui.h"
#include "widgets/editor/list-line.h"
#include "widgets/editor/watch.h"

struct _HfSubjectList
{
  AdwBin parent_instance;
  GtkListBox *list;
  Subject subject;
};

G_DEFINE_FINAL_TYPE (HfSubjectList, hf_subject_list, ADW_TYPE_BIN)

static void
show_domain (HfListLine *line, const Scenario *scenario, int index)
{
  hf_list_line_set_text (
      line, scenario_text (scenario, g_array_index (scenario->domains, Domain, index).name), "");
}

static void
show_place (HfListLine *line, const Scenario *scenario, HexId hex)
{
  hf_list_line_set_text (line, scenario_place_at (scenario, hex)->name,
                         grid_name (&scenario->grid, hex).text);
}

static void
list_places (HfToolbox *toolbox, GArray *indices)
{
  const GArray *places = hf_toolbox_get_scenario (toolbox)->places;

  for (guint i = 0; i < places->len; i++)
    g_array_append_val (indices, g_array_index (places, Place, i).hex);
}

static HexId
locate_place (const Scenario *scenario G_GNUC_UNUSED, HexId hex)
{
  return hex;
}

static const Listing *
listing_of (HfSubjectList *self, HfToolbox *toolbox)
{
  static const Listing common[MAX_SUBJECTS] = {
    [SUBJECT_DOMAIN] = { .show = show_domain },
    [SUBJECT_HEX] = { show_place, locate_place, list_places },
  };

  return common[self->subject].show != NULL ? &common[self->subject]
                                            : &editor_ui_of (toolbox)->listings[self->subject];
}

/* What the toolbox selects for each line. */
static GArray *
list_indices (HfSubjectList *self, HfToolbox *toolbox)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (int));

  if (listing_of (self, toolbox)->list != NULL)
    listing_of (self, toolbox)->list (toolbox, indices);
  else
    for (int i = 0; i < subject_count (hf_toolbox_get_scenario (toolbox), self->subject); i++)
      g_array_append_val (indices, i);
  return indices;
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfSubjectList *self = HF_SUBJECT_LIST (widget);
  g_autoptr (GArray) indices = list_indices (self, toolbox);
  GtkListBoxRow *selected = NULL;

  gtk_widget_set_visible (widget, indices->len > 0);
  list_set_length (self->list, (int) indices->len);
  for (int i = 0; i < (int) indices->len; i++)
    {
      int index = g_array_index (indices, int, i);

      listing_of (self, toolbox)
          ->show (list_line (self->list, i), hf_toolbox_get_scenario (toolbox), index);
      if (index == hf_toolbox_get_selected (toolbox, self->subject))
        selected = GTK_LIST_BOX_ROW (list_line (self->list, i));
    }
  gtk_list_box_select_row (self->list, selected);
}

static void
on_activated (HfSubjectList *self, GtkListBoxRow *row)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));
  const Listing *listing = listing_of (self, toolbox);
  g_autoptr (GArray) indices = list_indices (self, toolbox);
  int index = g_array_index (indices, int, gtk_list_box_row_get_index (row));

  if (listing->locate != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-hex", "i",
                                listing->locate (hf_toolbox_get_scenario (toolbox), index));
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
