#include "systems/conquest/ui/editor/word-grid.h"

#include <math.h>

#include "systems/conquest/scenario/world.h"

#define PAD 7
#define LONGEST_NAME 190
#define TEXT_WIDTH 300
/* Where upright headings would make a table wider than this, they slant. */
#define ROOMY_WIDTH 600
#define SLANT_DEGREES 55
#define PAGE_ROWS 10

struct _HfWordGrid
{
  GtkWidget parent_instance;
  Scenario *scenario;
  WordTable table;
  Cell anchor;
  Cell cursor;
  /* In pixels. */
  Cell pitch;
  Cell heading; /* the width of the rows' names, and the height of the columns' */
  int overhang; /* of slanted names; 0 if they are upright */
  GtkAdjustment *across;
  GtkAdjustment *down;
};

G_DEFINE_FINAL_TYPE (HfWordGrid, hf_word_grid, GTK_TYPE_WIDGET)

static guint moved_signal;

const WordTable *
hf_word_grid_get_table (HfWordGrid *self)
{
  return self->table.rows > 0 && self->table.columns > 0 ? &self->table : NULL;
}

Cell
hf_word_grid_get_anchor (HfWordGrid *self)
{
  return self->anchor;
}

Cell
hf_word_grid_get_cursor (HfWordGrid *self)
{
  return self->cursor;
}

/* Layout */

static Cell
text_size (PangoLayout *layout, const char *text)
{
  Cell size;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &size.x, &size.y);
  return size;
}

static int
value_width (HfWordGrid *self, PangoLayout *layout)
{
  int width = text_size (layout, "0000").x;

  for (int i = 0; i < MAX_TABLE_WORDS && self->table.words[i] != NULL; i++)
    if (self->table.words[i]->kind == WORD_TEXT)
      width = TEXT_WIDTH;
    else if (word_value_axis (self->table.words[i]) != AXIS_NONE)
      width = MAX (width, text_size (layout, "0000000000").x);
  return width;
}

static void
lay_out (HfWordGrid *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  const double slant = SLANT_DEGREES * G_PI / 180;
  Cell names = { 0, 0 };

  for (int row = 0; row < self->table.rows; row++)
    names.y = MAX (names.y,
                   text_size (layout, word_table_row_name (&self->table, self->scenario, row)).x);
  for (int column = 0; column < self->table.columns; column++)
    names.x =
        MAX (names.x,
             text_size (layout, word_table_column_name (&self->table, self->scenario, column)).x);
  names = (Cell){ MIN (names.x, LONGEST_NAME), MIN (names.y, LONGEST_NAME) };
  self->pitch = (Cell){ value_width (self, layout) + PAD, text_size (layout, "0").y + PAD };
  self->heading = (Cell){ names.y + 2 * PAD, names.x > 0 ? self->pitch.y : 1 };
  self->overhang = 0;
  if (names.x + 2 * PAD <= self->pitch.x ||
      (names.x + 2 * PAD) * self->table.columns <= ROOMY_WIDTH)
    self->pitch.x = MAX (self->pitch.x, names.x + 2 * PAD);
  else
    {
      self->heading.y = (int) (names.x * sin (slant)) + self->pitch.y;
      self->overhang = (int) (names.x * cos (slant));
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
hf_word_grid_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size G_GNUC_UNUSED,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  const HfWordGrid *self = HF_WORD_GRID (widget);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? self->heading.x + self->table.columns * self->pitch.x + self->overhang + PAD
          : self->heading.y + self->table.rows * self->pitch.y + PAD;
  *minimum_baseline = *natural_baseline = -1;
}

/* Of the viewport, within the widget. */
static Cell
scrolled (HfWordGrid *self)
{
  return (Cell){ (int) gtk_adjustment_get_value (self->across),
                 (int) gtk_adjustment_get_value (self->down) };
}

/* Selecting */

static Cell
clamp_cell (HfWordGrid *self, Cell cell)
{
  return (Cell){ MAX (MIN (cell.x, self->table.columns - 1), 0),
                 MAX (MIN (cell.y, self->table.rows - 1), 0) };
}

static void
reveal_cursor (HfWordGrid *self)
{
  Cell at = { self->cursor.x * self->pitch.x, self->cursor.y * self->pitch.y };

  if (self->across == NULL)
    return;
  gtk_adjustment_clamp_page (self->across, at.x,
                             at.x + self->heading.x + self->pitch.x + self->overhang + PAD);
  gtk_adjustment_clamp_page (self->down, at.y, at.y + self->heading.y + self->pitch.y + PAD);
}

static void
select_cells (HfWordGrid *self, Cell anchor, Cell cursor)
{
  self->anchor = clamp_cell (self, anchor);
  self->cursor = clamp_cell (self, cursor);
  reveal_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

void
hf_word_grid_select_all (HfWordGrid *self)
{
  select_cells (self, (Cell){ self->table.columns, self->table.rows }, (Cell){ 0, 0 });
}

void
hf_word_grid_show (HfWordGrid *self, const Word *word, const Scenario *scenario)
{
  WordTable table = word_table_for (word, scenario_world (scenario)->period);
  int n_indices = word->n_indices;
  const Word *old = self->table.words[0];
  Cell cursor = old != NULL && old->n_indices > 0 && n_indices > 0 ? self->cursor : (Cell){ 0, 0 };

  if (scenario != self->scenario || table.words[0] != old)
    {
      g_autoptr (Scenario) previous = self->scenario;

      self->scenario = scenario_ref (scenario);
      self->table = table;
      self->anchor = clamp_cell (self, self->anchor);
      self->cursor = clamp_cell (self, self->cursor);
      lay_out (self);
    }
  if (table.words[0] == old && word_table_slot (&table, self->cursor).word == word)
    return;

  /* The cursor stays with its type, which is likely to be the one that is being worked on. */
  for (int position = 0; position < MAX_TABLE_WORDS && n_indices < 2; position++)
    if (table.words[position] == word)
      *(n_indices == 1 ? &cursor.x : &cursor.y) = position;
  self->anchor = self->cursor = clamp_cell (self, cursor);
  reveal_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
hf_word_grid_press (HfWordGrid *self, guint key, GdkModifierType modifiers)
{
  static const struct
  {
    guint key;
    Cell step;
  } steps[] = {
    { GDK_KEY_Left, { -1, 0 } },
    { GDK_KEY_Right, { 1, 0 } },
    { GDK_KEY_Up, { 0, -1 } },
    { GDK_KEY_Down, { 0, 1 } },
    { GDK_KEY_Home, { -MAX_TYPES, 0 } },
    { GDK_KEY_End, { MAX_TYPES, 0 } },
    { GDK_KEY_Page_Up, { 0, -PAGE_ROWS } },
    { GDK_KEY_Page_Down, { 0, PAGE_ROWS } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key == steps[i].key)
      {
        Cell cursor = { self->cursor.x + steps[i].step.x, self->cursor.y + steps[i].step.y };

        select_cells (self, modifiers & GDK_SHIFT_MASK ? self->anchor : cursor, cursor);
        return TRUE;
      }
  return FALSE;
}

static Cell
cell_at (HfWordGrid *self, double x, double y)
{
  return (Cell){ (int) floor ((x - self->heading.x) / self->pitch.x),
                 (int) floor ((y - self->heading.y) / self->pitch.y) };
}

/* A heading selects its whole row or column. */
static void
on_press (HfWordGrid *self, double x, double y, GtkEventController *drag)
{
  double rise = scrolled (self).y + self->heading.y - y;
  gboolean on_row = x < scrolled (self).x + self->heading.x;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (rise > 0 && self->overhang > 0)
    x -= rise / tan (SLANT_DEGREES * G_PI / 180);

  Cell cell = cell_at (self, x, y);
  if (on_row || rise > 0)
    select_cells (self, (Cell){ on_row ? MAX_TYPES : cell.x, rise > 0 ? MAX_TYPES : cell.y },
                  (Cell){ on_row ? 0 : cell.x, rise > 0 ? 0 : cell.y });
  else
    select_cells (
        self,
        gtk_event_controller_get_current_event_state (drag) & GDK_SHIFT_MASK ? self->anchor : cell,
        cell);
}

static void
on_drag (HfWordGrid *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;
  double y = 0;

  if (hypot (dx, dy) > PAD && gtk_gesture_drag_get_start_point (drag, &x, &y))
    select_cells (self, self->anchor, cell_at (self, x + dx, y + dy));
}

/* Drawing */

typedef struct
{
  GtkSnapshot *snapshot;
  PangoLayout *layout;
  GdkRGBA ink;
  GdkRGBA accent;
  Cell first; /* of the cells in sight */
  Cell last;
} Brush;

static GdkRGBA
faded (GdkRGBA color, float alpha)
{
  color.alpha *= alpha;
  return color;
}

static graphene_rect_t
box (int x, int y, int width, int height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

static void
fill (const Brush *brush, graphene_rect_t area, GdkRGBA color)
{
  gtk_snapshot_append_color (brush->snapshot, &color, &area);
}

/* Within @area, which is then turned about the middle of its left side. */
static void
write_text (const Brush *brush,
            const char *text,
            graphene_rect_t area,
            float degrees,
            GdkRGBA color)
{
  pango_layout_set_width (brush->layout, (int) area.size.width * PANGO_SCALE);
  pango_layout_set_text (brush->layout, text, -1);
  gtk_snapshot_save (brush->snapshot);
  gtk_snapshot_translate (
      brush->snapshot, &GRAPHENE_POINT_INIT (area.origin.x, area.origin.y + area.size.height / 2));
  gtk_snapshot_rotate (brush->snapshot, -degrees);
  gtk_snapshot_translate (brush->snapshot, &GRAPHENE_POINT_INIT (0, (PAD - area.size.height) / 2));
  gtk_snapshot_append_layout (brush->snapshot, brush->layout, &color);
  gtk_snapshot_restore (brush->snapshot);
}

static graphene_rect_t
cells_box (HfWordGrid *self, Cell a, Cell b)
{
  return box (self->heading.x + MIN (a.x, b.x) * self->pitch.x,
              self->heading.y + MIN (a.y, b.y) * self->pitch.y,
              (ABS (a.x - b.x) + 1) * self->pitch.x - 1, (ABS (a.y - b.y) + 1) * self->pitch.y - 1);
}

/* Values at their default are faint, so that the period's own stand out. */
static void
draw_cells (HfWordGrid *self, const Brush *brush)
{
  GdkRGBA edge = faded (brush->accent, gtk_widget_has_focus (GTK_WIDGET (self)) ? 1 : 0.6f);
  GskRoundedRect cursor = { .bounds = cells_box (self, self->cursor, self->cursor) };

  fill (brush, cells_box (self, self->anchor, self->cursor), faded (brush->accent, 0.2f));
  pango_layout_set_alignment (brush->layout,
                              self->pitch.x > TEXT_WIDTH ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  for (int y = brush->first.y; y <= brush->last.y; y++)
    for (int x = brush->first.x; x <= brush->last.x; x++)
      {
        WordSlot slot = word_table_slot (&self->table, (Cell){ x, y });
        g_autofree char *text = word_slot_text (slot, self->scenario);
        gboolean usual = word_slot_is_usual (slot, scenario_world (self->scenario)->period);
        graphene_rect_t area = cells_box (self, (Cell){ x, y }, (Cell){ x, y });

        fill (brush, area, faded (brush->ink, usual ? 0.035f : 0.1f));
        if (self->pitch.x > TEXT_WIDTH)
          graphene_rect_inset (&area, PAD, 0);
        pango_layout_set_ellipsize (brush->layout,
                                    g_ascii_isdigit (text[0]) && slot.word->kind != WORD_TEXT
                                        ? PANGO_ELLIPSIZE_NONE
                                        : PANGO_ELLIPSIZE_END);
        write_text (brush, text, area, 0, faded (brush->ink, usual ? 0.5f : 1));
      }
  gtk_snapshot_append_border (brush->snapshot, &cursor, (const float[]){ 2, 2, 2, 2 },
                              (const GdkRGBA[]){ edge, edge, edge, edge });
  pango_layout_set_ellipsize (brush->layout, PANGO_ELLIPSIZE_END);
}

static void
draw_row_names (HfWordGrid *self, const Brush *brush)
{
  pango_layout_set_alignment (brush->layout, PANGO_ALIGN_RIGHT);
  for (int y = brush->first.y; y <= brush->last.y; y++)
    write_text (brush, word_table_row_name (&self->table, self->scenario, y),
                box (scrolled (self).x, self->heading.y + y * self->pitch.y, self->heading.x - PAD,
                     self->pitch.y),
                0, y == self->cursor.y ? brush->accent : brush->ink);
}

static void
draw_column_names (HfWordGrid *self, const Brush *brush)
{
  gboolean slants = self->overhang > 0;
  int top = scrolled (self).y + self->heading.y - self->pitch.y + (slants ? PAD / 2 : 0);

  pango_layout_set_alignment (brush->layout, slants ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  for (int x = brush->first.x; x <= brush->last.x; x++)
    write_text (
        brush, word_table_column_name (&self->table, self->scenario, x),
        box (self->heading.x + x * self->pitch.x + (slants ? self->pitch.x / 2 - PAD / 2 : 0), top,
             slants ? LONGEST_NAME : self->pitch.x, self->pitch.y),
        slants ? SLANT_DEGREES : 0, x == self->cursor.x ? brush->accent : brush->ink);
}

static void
draw_clipped (HfWordGrid *self,
              const Brush *brush,
              void (*draw) (HfWordGrid *, const Brush *),
              int x,
              int y)
{
  graphene_rect_t area = box (x, y, gtk_widget_get_width (GTK_WIDGET (self)),
                              gtk_widget_get_height (GTK_WIDGET (self)));

  gtk_snapshot_push_clip (brush->snapshot, &area);
  draw (self, brush);
  gtk_snapshot_pop (brush->snapshot);
}

static void
hf_word_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HfWordGrid *self = HF_WORD_GRID (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  Brush brush = { .snapshot = snapshot, .layout = layout };
  Cell corner = scrolled (self);
  Cell body = { corner.x + self->heading.x, corner.y + self->heading.y };

  if (hf_word_grid_get_table (self) == NULL)
    return;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &brush.ink);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_color",
                                  &brush.accent);
  brush.first = clamp_cell (self, cell_at (self, body.x, body.y));
  brush.last =
      clamp_cell (self, cell_at (self, corner.x + gtk_adjustment_get_page_size (self->across),
                                 corner.y + gtk_adjustment_get_page_size (self->down)));
  draw_clipped (self, &brush, draw_cells, body.x, body.y);
  draw_clipped (self, &brush, draw_row_names, corner.x, body.y);
  draw_clipped (self, &brush, draw_column_names, body.x, corner.y);
}

/* The widget */

static void
hf_word_grid_root (GtkWidget *widget)
{
  HfWordGrid *self = HF_WORD_GRID (widget);
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (widget));
  GtkAdjustment *adjustments[] = { gtk_scrollable_get_hadjustment (viewport),
                                   gtk_scrollable_get_vadjustment (viewport) };

  GTK_WIDGET_CLASS (hf_word_grid_parent_class)->root (widget);
  g_set_object (&self->across, adjustments[0]);
  g_set_object (&self->down, adjustments[1]);
  for (gsize i = 0; i < G_N_ELEMENTS (adjustments); i++)
    g_signal_connect_object (adjustments[i], "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
}

static void
hf_word_grid_finalize (GObject *object)
{
  HfWordGrid *self = HF_WORD_GRID (object);

  g_clear_pointer (&self->scenario, scenario_unref);
  g_clear_object (&self->across);
  g_clear_object (&self->down);
  G_OBJECT_CLASS (hf_word_grid_parent_class)->finalize (object);
}

static void
hf_word_grid_class_init (HfWordGridClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_word_grid_finalize;
  widget_class->measure = hf_word_grid_measure;
  widget_class->snapshot = hf_word_grid_snapshot;
  widget_class->root = hf_word_grid_root;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  moved_signal = g_signal_new ("moved", HF_TYPE_WORD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
hf_word_grid_init (HfWordGrid *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
