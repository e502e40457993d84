#include "config.h"

#include "widgets/editor/palette.h"

#include <glib/gi18n-lib.h>

#include "render/counter.h"
#include "render/renderer.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfPalette
{
  AdwBin parent_instance;
  GtkFlowBox *tiles;
  GtkLabel *caption; /* of the chosen unit */
  Subject subject;
  char *shown; /* all that the tiles were made from */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (HfPalette, hf_palette, ADW_TYPE_BIN)

static void
draw_terrain (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer type)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (area)));

  cairo_translate (cr, width / 2.0, height / 2.0);
  renderer_for (scenario)->draw_swatch (cr, scenario, GPOINTER_TO_INT (type), height * 1.12);
}

static void
draw_counter (GtkDrawingArea *area G_GNUC_UNUSED,
              cairo_t *cr,
              int width,
              int height,
              gpointer counter)
{
  double scale = height / (COUNTER_SIZE + 7);

  cairo_translate (cr, width / 2.0, height / 2.0 - scale);
  cairo_scale (cr, scale, scale);
  counter_draw (cr, counter);
}

/* Returns the picture, to be given a way to draw. */
static GtkDrawingArea *
add_tile (HfPalette *self, const char *name, int size, gboolean captioned)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                     captioned ? size + 6 : size, "content-height", size, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 1));
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (box, picture);
  if (captioned)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  control_set_name (tile, name);
  gtk_flow_box_append (self->tiles, tile);
  return GTK_DRAWING_AREA (picture);
}

static void
set_columns (HfPalette *self, guint columns)
{
  gtk_flow_box_set_min_children_per_line (self->tiles, columns);
  gtk_flow_box_set_max_children_per_line (self->tiles, columns);
}

static void
add_terrain_tiles (HfPalette *self, const Scenario *scenario)
{
  set_columns (self, 4);
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);

      gtk_drawing_area_set_draw_func (
          add_tile (self, scenario_text (scenario, type->name), 40, TRUE), draw_terrain,
          GUINT_TO_POINTER (i), NULL);
    }
}

static void
add_unit_tiles (HfPalette *self, const GArray *samples)
{
  /* Smaller tiles leave room for the unit's form below. */
  gboolean crowded = samples->len > 15;

  set_columns (self, crowded ? 7 : 5);
  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);

      gtk_drawing_area_set_draw_func (add_tile (self, sample->name, crowded ? 33 : 44, FALSE),
                                      draw_counter, g_memdup2 (&sample->counter, sizeof (Counter)),
                                      g_free);
    }
}

static char *
summarize_units (const GArray *samples)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) samples->data,
                                      samples->len * sizeof (Sample));
}

static char *
summarize_terrain (const Scenario *scenario, const EditorUi *ui)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);
      g_string_append_printf (summary, "%d %s\n", type->look, type->name);
      if (ui->terrain_hint != NULL)
        g_string_append (summary, ui->terrain_hint (scenario, (int) i));
    }
  return g_string_free (summary, FALSE);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfPalette *self = HF_PALETTE (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const ToolSettings *settings = hf_toolbox_get_settings (toolbox);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  if (self->subject != SUBJECT_TERRAIN)
    editor_ui_of (toolbox)->list_samples (scenario, settings->side, samples);

  char *summary = self->subject == SUBJECT_TERRAIN
                      ? summarize_terrain (scenario, editor_ui_of (toolbox))
                      : summarize_units (samples);
  int chosen = self->subject != SUBJECT_TERRAIN
                   ? settings->preset
                   : hf_toolbox_get_selected (toolbox, SUBJECT_TERRAIN);

  self->busy = TRUE;
  if (g_strcmp0 (summary, self->shown) != 0)
    {
      for (GtkFlowBoxChild *tile;
           (tile = gtk_flow_box_get_child_at_index (self->tiles, 0)) != NULL;)
        gtk_flow_box_remove (self->tiles, GTK_WIDGET (tile));
      if (self->subject != SUBJECT_TERRAIN)
        add_unit_tiles (self, samples);
      else
        add_terrain_tiles (self, scenario);
    }
  g_free (self->shown);
  self->shown = summary;
  gtk_flow_box_select_child (self->tiles, gtk_flow_box_get_child_at_index (self->tiles, chosen));
  label_show (self->caption,
              samples->len > 0 ? g_array_index (samples, Sample, chosen).name : NULL);
  self->busy = FALSE;
}

static void
on_chosen (HfPalette *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));
  g_autoptr (GList) chosen =
      self->busy || toolbox == NULL ? NULL : gtk_flow_box_get_selected_children (self->tiles);

  if (chosen == NULL)
    return;
  if (self->subject != SUBJECT_TERRAIN)
    g_object_set (toolbox, "preset", gtk_flow_box_child_get_index (chosen->data), NULL);
  else
    hf_toolbox_select (toolbox, SUBJECT_TERRAIN, gtk_flow_box_child_get_index (chosen->data));
}

static void
hf_palette_set_property (GObject *object,
                         guint id G_GNUC_UNUSED,
                         const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
  HfPalette *self = HF_PALETTE (object);

  self->subject = subject_from_word (g_value_get_string (value));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->tiles), GTK_ACCESSIBLE_PROPERTY_LABEL,
      self->subject != SUBJECT_TERRAIN ? _ ("Kinds of Unit") : _ ("Terrain Types"), -1);
}

static void
hf_palette_finalize (GObject *object)
{
  g_free (HF_PALETTE (object)->shown);
  G_OBJECT_CLASS (hf_palette_parent_class)->finalize (object);
}

static void
hf_palette_class_init (HfPaletteClass *class)
{
  G_OBJECT_CLASS (class)->set_property = hf_palette_set_property;
  G_OBJECT_CLASS (class)->finalize = hf_palette_finalize;
  install_word_property (G_OBJECT_CLASS (class), 1, "subject");
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "palette");
}

static void
hf_palette_init (HfPalette *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  self->tiles = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                              GTK_SELECTION_BROWSE, NULL);
  self->caption = GTK_LABEL (label_new_wrapped ("", "caption"));
  gtk_label_set_max_width_chars (self->caption, 1);
  gtk_box_append (box, GTK_WIDGET (self->tiles));
  gtk_box_append (box, GTK_WIDGET (self->caption));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_object (self->tiles, "selected-children-changed", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
