#include "widgets/editor/editor-canvas.h"

#include "editor/cells.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/hexside-trace.h"
#include "widgets/editor/watch.h"
#include "widgets/minimap.h"
#include "widgets/wing.h"

/* A line takes in a hex only this near its centre, so that cutting a corner makes no kink. */
#define LINE_CATCH 48.0
/* The same for a corner, on a line along hexsides. */
#define CORNER_CATCH 26.0

struct _HfEditorCanvas
{
  GtkBox parent_instance;
  HfWing *west;
  HfMapView *map;
  HfMinimap *minimap;
  HfWing *east;
  SideId western_side;
  Overlay overlay;
  Cell last_cell; /* where the last stroke ended */
  Corner corner;  /* that a stroke along hexsides has come to */
  gboolean from_wing;
};

G_DEFINE_FINAL_TYPE (HfEditorCanvas, hf_editor_canvas, GTK_TYPE_BOX)

static HfToolbox *
toolbox (HfEditorCanvas *self)
{
  return toolbox_of (GTK_WIDGET (self));
}

static const ToolInfo *
current_tool (HfEditorCanvas *self)
{
  return hf_toolbox_get_tool_info (toolbox (self));
}

static const Wings *
wings (HfEditorCanvas *self)
{
  return editor_ui_of (toolbox (self))->wings;
}

/* Drawing */

static void
on_draw_ground (HfEditorCanvas *self, cairo_t *cr)
{
  g_signal_emit_by_name (self, "draw-backdrop", cr);
  if (current_tool (self)->under_counters)
    overlay_draw (cr, toolbox (self), &self->overlay);
  if (editor_ui_of (toolbox (self))->draw_ground != NULL)
    editor_ui_of (toolbox (self))->draw_ground (cr, hf_toolbox_get_scenario (toolbox (self)));
}

static void
on_draw_marks (HfEditorCanvas *self, cairo_t *cr)
{
  if (!current_tool (self)->under_counters)
    overlay_draw (cr, toolbox (self), &self->overlay);
}

static void
on_draw_counters (HfEditorCanvas *self, GtkSnapshot *snapshot)
{
  editor_ui_of (toolbox (self))->draw_counters (self->map, snapshot, toolbox (self));
}

static void
on_draw_effects (HfEditorCanvas *self, GtkSnapshot *snapshot)
{
  const Grid *grid = &hf_toolbox_get_scenario (toolbox (self))->grid;
  const ToolSettings *settings = hf_toolbox_get_settings (toolbox (self));
  Point centre = layout_cell_centre (grid, self->overlay.hover);

  if (!self->overlay.hovering || current_tool (self)->touch == NULL ||
      current_tool (self)->inspects)
    return;

  cairo_t *cr = hf_map_view_add_drawing (self->map, snapshot, centre, centre,
                                         settings->radius * HEX_SPACING + HEX_RADIUS + 8);
  if (self->overlay.hover_side != DIRECTION_NONE && hf_toolbox_picks_hexside (toolbox (self)))
    overlay_draw_hexside (cr, grid, self->overlay.hover, self->overlay.hover_side,
                          settings->erasing ? COLOR_ERASER : 0xffffff);
  else
    overlay_draw_brush (cr, toolbox (self), self->overlay.hover);
  cairo_destroy (cr);
}

/* A minimap shows while less than half of the map is in sight. */
static void
show_minimap (HfEditorCanvas *self)
{
  const Scenario *scenario = hf_map_view_get_scenario (self->map);
  gboolean shown = scenario != NULL && 2 * hf_map_view_get_visible_area (self->map).width <
                                           layout_extent (&scenario->grid).x;

  /* The camera also changes during layout, when no widget may be hidden. */
  gtk_widget_set_opacity (GTK_WIDGET (self->minimap), shown);
  gtk_widget_set_can_target (GTK_WIDGET (self->minimap), shown);
}

static void
refresh (GtkWidget *widget, HfToolbox *tools)
{
  HfEditorCanvas *self = HF_EDITOR_CANVAS (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (tools);
  gboolean has_wings = wings (self) != NULL;

  if (scenario != hf_map_view_get_scenario (self->map))
    {
      self->overlay.beacon = HEX_NONE;
      hf_map_view_set_scenario (self->map, scenario);
      gtk_widget_set_visible (GTK_WIDGET (self->minimap),
                              editor_ui_of (tools)->fill_minimap != NULL);
      if (editor_ui_of (tools)->fill_minimap != NULL)
        editor_ui_of (tools)->fill_minimap (self->minimap, scenario);
      /* The wings change places as the game would have them, but not under a unit being moved. */
      if (has_wings && !hf_toolbox_places_units (tools))
        self->western_side = wings (self)->western_side (scenario);
    }
  hf_map_view_invalidate (self->map);
  gtk_widget_set_visible (GTK_WIDGET (self->west), has_wings);
  gtk_widget_set_visible (GTK_WIDGET (self->east), has_wings);
  if (!has_wings)
    return;
  wings (self)->fill (self->west, tools, self->western_side);
  wings (self)->fill (self->east, tools, 1 - self->western_side);
}

/* Input */

static const Grid *
grid_of (HfEditorCanvas *self)
{
  return &hf_toolbox_get_scenario (toolbox (self))->grid;
}

/* DIRECTION_NONE where the pointer means its whole hex, as the keyboard's cursor always does. */
static Direction
pointed_side (HfEditorCanvas *self, const MapPointer *pointer)
{
  return !pointer->by_key && hf_toolbox_picks_hexside (toolbox (self))
             ? hexside_nearest (grid_of (self), pointer->at)
             : DIRECTION_NONE;
}

static void
on_hover (HfEditorCanvas *self, const MapPointer *pointer)
{
  gboolean hovering = pointer->hex != HEX_NONE;

  if (toolbox (self) == NULL ||
      (hovering == self->overlay.hovering && cell_equal (pointer->cell, self->overlay.hover) &&
       pointed_side (self, pointer) == self->overlay.hover_side))
    return;
  self->overlay.hover_side = pointed_side (self, pointer);
  self->overlay.hovering = hovering;
  self->overlay.hover = pointer->cell;
  if (current_tool (self)->inspects)
    hf_map_view_invalidate (self->map);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
  g_signal_emit_by_name (self, "hovered");
}

static void
press (HfEditorCanvas *self, Cell cell, const MapPointer *pointer)
{
  gboolean erase = pointer->button == GDK_BUTTON_SECONDARY;

  hf_editor_canvas_show_hex (self, HEX_NONE);
  if (pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
    hf_toolbox_press_to_add (toolbox (self), cell, erase);
  else
    hf_toolbox_press (toolbox (self), cell, erase);
}

static void
release (HfEditorCanvas *self, Cell cell)
{
  self->last_cell = cell;
  hf_toolbox_release (toolbox (self));
  g_signal_emit_by_name (self, "stroked");
}

static void
click_hexside (HfEditorCanvas *self, const MapPointer *pointer, gboolean joins)
{
  press (self, pointer->cell, pointer);
  if (joins && current_tool (self)->traces_hexsides)
    hexside_trace (toolbox (self), &self->corner, pointer->at);
  else
    hf_toolbox_drag_to_hexside (toolbox (self), pointer->cell, pointed_side (self, pointer));
  self->corner = corner_nearest (grid_of (self), pointer->at);
  release (self, pointer->cell);
}

/* With Shift, a click is a drag from the end of the last stroke. That is how keys can drag. */
static void
on_click (HfEditorCanvas *self, const MapPointer *pointer)
{
  gboolean joins = (pointer->modifiers & GDK_SHIFT_MASK) && self->last_cell.x != G_MININT;

  if (pointed_side (self, pointer) != DIRECTION_NONE)
    {
      click_hexside (self, pointer, joins);
      return;
    }
  self->corner = corner_nearest (grid_of (self), pointer->at);
  press (self, joins ? self->last_cell : pointer->cell, pointer);
  hf_toolbox_drag (toolbox (self), pointer->cell);
  release (self, pointer->cell);
}

static gboolean
on_grab (HfEditorCanvas *self, const MapPointer *pointer)
{
  if (current_tool (self)->touch == NULL)
    return FALSE;
  press (self, pointer->cell, pointer);
  self->corner = corner_nearest (grid_of (self), pointer->at);
  if (current_tool (self)->traces_hexsides &&
      corner_distance (grid_of (self), pointer->at) > CORNER_CATCH)
    hf_toolbox_drag_to_hexside (toolbox (self), pointer->cell, pointed_side (self, pointer));
  return TRUE;
}

static void
on_drag (HfEditorCanvas *self, const MapPointer *pointer)
{
  const Grid *grid = &hf_toolbox_get_scenario (toolbox (self))->grid;
  double x = hf_map_view_to_widget (self->map, pointer->at).x;
  gboolean beside = x < 0 || x > gtk_widget_get_width (GTK_WIDGET (self->map));

  if (beside && wings (self) != NULL && hf_toolbox_places_units (toolbox (self)))
    wings (self)->drag_to (toolbox (self), x < 0 ? self->western_side : 1 - self->western_side);
  else if (current_tool (self)->traces_hexsides)
    {
      if (corner_distance (grid, pointer->at) < CORNER_CATCH)
        hexside_trace (toolbox (self), &self->corner, pointer->at);
    }
  else if (!current_tool (self)->draws_lines ||
           point_distance (pointer->at, layout_cell_centre (grid, pointer->cell)) < LINE_CATCH)
    hf_toolbox_drag (toolbox (self), pointer->cell);
}

static void
on_drop (HfEditorCanvas *self, const MapPointer *pointer)
{
  if (toolbox (self) == NULL)
    return;
  if (current_tool (self)->traces_hexsides)
    hexside_trace (toolbox (self), &self->corner, pointer->at);
  else if (current_tool (self)->draws_lines)
    hf_toolbox_drag (toolbox (self), pointer->cell);
  else
    on_drag (self, pointer);
  release (self, pointer->cell);
}

static void
on_picked (HfEditorCanvas *self, UnitId unit)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  wings (self)->press_unit (toolbox (self), unit);
  release (self, self->last_cell);
}

static void
on_dragged (HfEditorCanvas *self, UnitId unit, double x, double y, GtkWidget *wing)
{
  MapPointer pointer = hf_map_view_pick (self->map, wing, (Point){ x, y });

  if (!self->from_wing)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->map));
      wings (self)->press_unit (toolbox (self), unit);
    }
  self->from_wing = TRUE;
  on_drag (self, &pointer);
}

static void
on_dropped (HfEditorCanvas *self, UnitId unit G_GNUC_UNUSED, double x, double y, GtkWidget *wing)
{
  MapPointer pointer = hf_map_view_pick (self->map, wing, (Point){ x, y });

  self->from_wing = FALSE;
  on_drop (self, &pointer);
}

/* The widget */

HfMapView *
hf_editor_canvas_get_map (HfEditorCanvas *self)
{
  return self->map;
}

const Overlay *
hf_editor_canvas_get_overlay (HfEditorCanvas *self)
{
  return &self->overlay;
}

/* Zooms out far enough to show the hexes that would be added. */
static void
make_room (HfEditorCanvas *self, Margins margins)
{
  const Grid *grid = &hf_map_view_get_scenario (self->map)->grid;
  Point size = { gtk_widget_get_width (GTK_WIDGET (self->map)),
                 gtk_widget_get_height (GTK_WIDGET (self->map)) };
  Grid grown = *grid;
  g_autofree char *refusal = hf_toolbox_refuse_resize (toolbox (self), margins);

  if (refusal != NULL)
    return;
  grown.width += grid->wraps ? 0 : 2 * MAX (0, MAX (margins.west, margins.east));
  grown.height += 2 * MAX (0, MAX (margins.north, margins.south));
  hf_map_view_fit (self->map);

  double factor = fmin (size.x / layout_extent (&grown).x, size.y / layout_extent (&grown).y) /
                  hf_map_view_get_zoom (self->map);
  if (factor < 1)
    hf_map_view_zoom_by (self->map, factor, point_scale (size, 0.5));
}

void
hf_editor_canvas_set_previews (HfEditorCanvas *self, Margins margins, const double *losses)
{
  if (memcmp (&margins, &self->overlay.margins, sizeof margins) != 0)
    make_room (self, margins);
  self->overlay.margins = margins;
  self->overlay.losses = losses;
  hf_map_view_invalidate (self->map);
}

void
hf_editor_canvas_show_hex (HfEditorCanvas *self, HexId hex)
{
  self->overlay.beacon = hex;
  hf_map_view_reveal (self->map, hex);
  hf_map_view_invalidate (self->map);
}

static void
hf_editor_canvas_class_init (HfEditorCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_signal_new ("hovered", HF_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("stroked", HF_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("draw-backdrop", HF_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("editor-canvas.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfEditorCanvas, west);
  gtk_widget_class_bind_template_child (widget_class, HfEditorCanvas, map);
  gtk_widget_class_bind_template_child (widget_class, HfEditorCanvas, minimap);
  gtk_widget_class_bind_template_child (widget_class, HfEditorCanvas, east);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_ground);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_counters);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_marks);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_effects);
  gtk_widget_class_bind_template_callback (widget_class, on_hover);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_grab);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
}

static void
hf_editor_canvas_init (HfEditorCanvas *self)
{
  self->overlay.beacon = HEX_NONE;
  self->overlay.hover_side = DIRECTION_NONE;
  self->last_cell.x = G_MININT;
  gtk_widget_init_template (GTK_WIDGET (self));
  hf_minimap_attach (self->minimap, self->map);
  g_signal_connect_object (self->map, "camera-changed", G_CALLBACK (show_minimap), self,
                           G_CONNECT_SWAPPED);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
