#include "config.h"

#include "widgets/editor/palette.h"

#include <glib/gi18n-lib.h>

#include "render/counter.h"
#include "render/paint.h"
#include "render/renderer.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfPalette
{
  AdwBin parent_instance;
  GtkFlowBox *tiles;
  GtkLabel *caption; /* of the chosen unit */
  GtkDropDown *shelves;
  int first_sample; /* of those shown */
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

static const Swatches *
swatches_of (HfPalette *self)
{
  return editor_ui_of (toolbox_of (GTK_WIDGET (self)))->swatches[self->subject];
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer look)
{
  HfPalette *self = HF_PALETTE (gtk_widget_get_ancestor (GTK_WIDGET (area), HF_TYPE_PALETTE));

  paint_rounded_path (cr, 0, 0, width, height, 5);
  cairo_clip (cr);
  swatches_of (self)->draw (cr, GPOINTER_TO_INT (look), (Point){ width, height });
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
summarize_array (GArray *array)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) array->data,
                                      (gsize) array->len * g_array_get_element_size (array));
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

/* Takes @summary. If that is new, it removes the tiles and returns TRUE. */
static gboolean
clear_if_stale (HfPalette *self, char *summary)
{
  gboolean stale = g_strcmp0 (summary, self->shown) != 0;

  for (GtkFlowBoxChild *tile;
       stale && (tile = gtk_flow_box_get_child_at_index (self->tiles, 0)) != NULL;)
    gtk_flow_box_remove (self->tiles, GTK_WIDGET (tile));
  g_free (self->shown);
  self->shown = summary;
  return stale;
}

/* These three return the place of the tile to select. */

static int
show_terrain (HfPalette *self, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);

  if (clear_if_stale (self, summarize_terrain (scenario, editor_ui_of (toolbox))))
    add_terrain_tiles (self, scenario);
  widget_set_accessible_label (GTK_WIDGET (self->tiles), _ ("Terrain Types"));
  return hf_toolbox_get_selected (toolbox, SUBJECT_TERRAIN);
}

static int
show_swatches (HfPalette *self, HfToolbox *toolbox)
{
  g_autoptr (GArray) swatches = g_array_new (FALSE, FALSE, sizeof (Swatch));
  int chosen = swatches_of (self)->list (toolbox, swatches);

  if (!clear_if_stale (self, summarize_array (swatches)))
    return chosen;
  set_columns (self, swatches_of (self)->columns);
  widget_set_accessible_label (GTK_WIDGET (self->tiles), _ (swatches_of (self)->title));
  for (guint i = 0; i < swatches->len; i++)
    {
      const Swatch *swatch = &g_array_index (swatches, Swatch, i);

      gtk_drawing_area_set_draw_func (add_tile (self, swatch->name, 34, TRUE), draw_swatch,
                                      GINT_TO_POINTER (swatch->look), NULL);
    }
  return chosen;
}

static GArray *
list_samples (HfToolbox *toolbox)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  editor_ui_of (toolbox)->list_samples (hf_toolbox_get_scenario (toolbox),
                                        hf_toolbox_get_settings (toolbox)->side, samples);
  return samples;
}

static int
count_before_shelf (const GArray *samples, int shelf)
{
  int count = 0;

  while (count < (int) samples->len && g_array_index (samples, Sample, count).shelf < shelf)
    count++;
  return count;
}

static void
show_shelves (HfPalette *self, const char *const *msgids, int last, int shelf)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i <= last; i++)
    g_ptr_array_add (names, _ (msgids[i]));
  g_ptr_array_add (names, NULL);
  drop_down_set_choices (self->shelves, (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->shelves, shelf);
  gtk_widget_set_visible (GTK_WIDGET (self->shelves), TRUE);
}

static int
show_units (HfPalette *self, HfToolbox *toolbox)
{
  g_autoptr (GArray) samples = list_samples (toolbox);
  int chosen = hf_toolbox_get_settings (toolbox)->preset;
  int shelf = samples->len > 0 ? g_array_index (samples, Sample, chosen).shelf : 0;

  label_show (self->caption,
              samples->len > 0 ? g_array_index (samples, Sample, chosen).name : NULL);
  if (editor_ui_of (toolbox)->shelves != NULL)
    show_shelves (self, editor_ui_of (toolbox)->shelves,
                  g_array_index (samples, Sample, samples->len - 1).shelf, shelf);
  self->first_sample = count_before_shelf (samples, shelf);
  g_array_set_size (samples, count_before_shelf (samples, shelf + 1));
  g_array_remove_range (samples, 0, self->first_sample);
  if (clear_if_stale (self, summarize_array (samples)))
    add_unit_tiles (self, samples);
  widget_set_accessible_label (GTK_WIDGET (self->tiles), _ ("Kinds of Unit"));
  return chosen - self->first_sample;
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfPalette *self = HF_PALETTE (widget);
  int chosen;

  self->busy = TRUE;
  if (self->subject == SUBJECT_TERRAIN)
    chosen = show_terrain (self, toolbox);
  else
    chosen =
        swatches_of (self) != NULL ? show_swatches (self, toolbox) : show_units (self, toolbox);
  gtk_flow_box_select_child (self->tiles, gtk_flow_box_get_child_at_index (self->tiles, chosen));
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

  int place = gtk_flow_box_child_get_index (chosen->data);

  if (self->subject == SUBJECT_TERRAIN)
    hf_toolbox_select (toolbox, SUBJECT_TERRAIN, place);
  else if (swatches_of (self) != NULL)
    swatches_of (self)->choose (toolbox, place);
  else
    g_object_set (toolbox, "preset", self->first_sample + place, NULL);
}

static void
on_shelf_chosen (HfPalette *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));

  if (self->busy || toolbox == NULL)
    return;

  g_autoptr (GArray) samples = list_samples (toolbox);

  g_object_set (toolbox, "preset",
                count_before_shelf (samples, (int) gtk_drop_down_get_selected (self->shelves)),
                NULL);
}

static void
hf_palette_set_property (GObject *object,
                         guint id G_GNUC_UNUSED,
                         const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
  HF_PALETTE (object)->subject = subject_from_word (g_value_get_string (value));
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

static GtkWidget *
make_footer (HfPalette *self)
{
  GtkWidget *footer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->caption = GTK_LABEL (label_new_wrapped ("", "caption"));
  g_object_set (self->caption, "max-width-chars", 1, "hexpand", TRUE, NULL);
  g_object_bind_property (self->caption, "visible", footer, "visible", G_BINDING_DEFAULT);
  label_show (self->caption, NULL);
  self->shelves = GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *[]){ NULL }));
  gtk_widget_set_visible (GTK_WIDGET (self->shelves), FALSE);
  control_set_name (GTK_WIDGET (self->shelves), _ ("Kinds of Unit"));
  g_signal_connect_object (self->shelves, "notify::selected", G_CALLBACK (on_shelf_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (footer), GTK_WIDGET (self->caption));
  gtk_box_append (GTK_BOX (footer), GTK_WIDGET (self->shelves));
  return footer;
}

static void
hf_palette_init (HfPalette *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  self->tiles = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                              GTK_SELECTION_BROWSE, NULL);
  gtk_box_append (box, GTK_WIDGET (self->tiles));
  gtk_box_append (box, make_footer (self));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_object (self->tiles, "selected-children-changed", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
