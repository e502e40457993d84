#include "systems/conquest/render/world-art.h"

#include "render/contour.h"
#include "systems/conquest/scenario/world.h"

/* Below this scale a hex is a few pixels, and needs no outline. */
#define OVERVIEW_SCALE 0.035
#define LINES_SCALE 0.16
#define BORDER 16.0

void
world_land_init (Land *land,
                 const Scenario *scenario,
                 const Legend *legend,
                 const guint8 *terrain,
                 const guint8 *watched)
{
  int size = grid_size (&scenario->grid);

  *land = (Land){ &scenario->grid, g_new (LookSet, size), g_new0 (guint8, size), NULL };
  for (HexId hex = 0; hex < size; hex++)
    if (terrain[hex] >= scenario->terrain_types->len)
      land->looks[hex] = LOOKS_UNEXPLORED;
    else
      land->looks[hex] = LOOKS (legend_ground (legend, terrain[hex])) |
                         (watched != NULL && !watched[hex] ? LOOKS_UNWATCHED : 0);
}

/* The overview */

static guint32
overview_color (const Legend *legend, LookSet looks)
{
  int ground = 0;

  if (looks & LOOKS_UNEXPLORED)
    return UNEXPLORED_COLOR;
  while (!(looks & LOOKS (ground)))
    ground++;

  guint32 color = legend->grounds[ground].color;

  if (!(looks & LOOKS_UNWATCHED))
    return color;

  guint32 grey = (30 * (color >> 16) + 59 * (color >> 8 & 0xff) + 11 * (color & 0xff)) / 100;

  return paint_mix (paint_mix (color, grey * 0x010101, VEIL_FADE), VEIL_COLOR, VEIL_ALPHA);
}

cairo_surface_t *
world_overview_new (const Land *land, const Legend *legend)
{
  const Grid *grid = land->grid;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * grid->width, grid->height);
  guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  LookSet last = 0;
  guint32 color = 0;

  for (int y = 0; y < grid->height; y++, pixels += cairo_image_surface_get_stride (surface) / 4)
    {
      int indent = layout_cell_centre (grid, (Cell){ 0, y }).x > 0.75 * HEX_SPACING;

      for (int x = 0; x < 2 * grid->width; x++)
        {
          LookSet looks = land->looks[y * grid->width + x / 2];

          if (looks != last)
            color = 0xff000000 | overview_color (legend, looks);
          last = looks;
          pixels[x + indent < 2 * grid->width ? x + indent : 0] = color;
        }
      if (!grid->wraps)
        pixels[0] = pixels[1];
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

cairo_rectangle_t
world_overview_area (const Grid *grid)
{
  return (cairo_rectangle_t){ 0, HEX_RADIUS / 4, grid->width * HEX_SPACING,
                              grid->height * 1.5 * HEX_RADIUS };
}

static void
draw_overview (cairo_t *cr, const Land *land, const Legend *legend)
{
  cairo_surface_t *surface = world_overview_new (land, legend);
  cairo_rectangle_t area = world_overview_area (land->grid);

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, area.width / (2 * land->grid->width), area.height / land->grid->height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

/* The country */

/* Lays the grounds from @first to @last over each other. Each covers the place of those after it
 * too, so that no gap opens where three meet, and each runs on under whatever is not among them. */
static void
draw_grounds (const Sheet *sheet, const Legend *legend, Motif first, Motif last)
{
  LookSet among = 0;

  for (Motif motif = first; motif <= last; motif++)
    among |= legend_looks (legend, motif);

  LookSet left = among;

  for (Motif motif = first; motif <= last; motif++)
    for (int i = 0; i < legend->count; i++)
      {
        const Ground *ground = &legend->grounds[i];

        if (ground->motif != motif || !(sheet->looks & LOOKS (i)))
          continue;
        if (left == among)
          {
            paint_color (sheet->cr, ground->color, 1);
            cairo_paint (sheet->cr);
          }
        else
          {
            g_autoptr (Contours) own = contours_new_among (sheet, LOOKS (i), among);
            g_autoptr (Contours) rest = contours_new_among (sheet, left, among);

            contours_fill (rest, 0.5, ground->color, 1);
            if (sheet->detail > DETAIL_FLAT)
              contours_fill (own, motif == MOTIF_SEA ? 0.12 : 0.26, ground->color, 0.42);
            if (motif == MOTIF_ICE || motif == MOTIF_VOID)
              {
                contours_path (own, 0.5, (Point){ 0, 0 });
                paint_stroke (sheet->cr, paint_mix (ground->color, 0x5f83a8, 0.6), 1, 1.6);
              }
          }
        left &= ~LOOKS (i);
      }
  cairo_new_path (sheet->cr);
}

static void
draw_motifs (const Sheet *sheet, const Legend *legend, Motif first, Motif last)
{
  for (Motif motif = first; motif <= last; motif++)
    for (int i = 0; i < legend->count; i++)
      if (legend->grounds[i].motif == motif && (sheet->looks & LOOKS (i)))
        motif_draw (sheet, &legend->grounds[i], LOOKS (i));
}

static void
draw_waters (const Sheet *sheet, const Legend *legend)
{
  LookSet water = legend_looks (legend, MOTIF_SHALLOWS) | legend_looks (legend, MOTIF_SEA);
  cairo_t *cr = sheet->cr;

  if (!(sheet->looks & water))
    return;
  if (!(sheet->looks & LOOKS_EXPLORED & ~water))
    {
      draw_grounds (sheet, legend, MOTIF_SHALLOWS, MOTIF_SEA);
      return;
    }

  g_autoptr (Contours) shore = contours_new_among (sheet, water, LOOKS_EXPLORED);
  g_autoptr (Contours) land = contours_new_among (sheet, LOOKS_EXPLORED & ~water, LOOKS_EXPLORED);

  if (sheet->detail > DETAIL_FLAT)
    contours_fill (shore, 0.3, 0xf1e8c2, 0.75);
  cairo_push_group (cr);
  draw_grounds (sheet, legend, MOTIF_SHALLOWS, MOTIF_SEA);
  contours_fill (land, 0.05, 0xe2f3f4, 0.25);
  contours_fill (land, 0.22, 0xe2f3f4, 0.42);
  cairo_pop_group_to_source (cr);
  contours_path (shore, 0.5, (Point){ 0, 0 });
  cairo_fill_preserve (cr);
  paint_stroke (cr, 0x467c9b, sheet->scale > 0.1 ? 1 : 0.6, fmax (1.6, 0.9 / sheet->scale));
  cairo_new_path (cr);
}

/* The fog */

static void
draw_veil (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS_UNWATCHED))
    return;

  g_autoptr (Contours) veil = contours_new_among (sheet, LOOKS_UNWATCHED, LOOKS_EXPLORED);

  cairo_set_operator (sheet->cr, CAIRO_OPERATOR_HSL_SATURATION);
  contours_fill (veil, 0.5, 0x808080, VEIL_FADE);
  cairo_set_operator (sheet->cr, CAIRO_OPERATOR_OVER);
  paint_fill (sheet->cr, VEIL_COLOR, VEIL_ALPHA);
  cairo_new_path (sheet->cr);
}

static void
draw_unexplored (const Sheet *sheet)
{
  if (!(sheet->looks & LOOKS_UNEXPLORED))
    return;

  g_autoptr (Contours) edge = contours_new (sheet, LOOKS_UNEXPLORED, NULL);

  contours_fill (edge, 0.12, UNEXPLORED_COLOR, 0.14);
  contours_fill (edge, 0.3, UNEXPLORED_COLOR, 0.3);
  contours_fill (edge, 0.5, UNEXPLORED_COLOR, 1);
  cairo_new_path (sheet->cr);
}

/* Three sides of each hex that has one of @looks. Its neighbours give the rest. */
static void
draw_lines (const Sheet *sheet, LookSet looks, guint32 color, double alpha)
{
  const Grid *grid = sheet->land->grid;

  if (sheet->scale < LINES_SCALE || !(sheet->looks & looks))
    return;
  SPAN_FOREACH (cell, sheet->hexes)
    {
      Point centre = layout_cell_centre (grid, cell);

      if (!(land_looks (sheet->land, cell) & looks))
        continue;
      cairo_new_sub_path (sheet->cr);
      for (int i = 0; i <= N_DIRECTIONS / 2; i++)
        {
          Point corner = point_add (centre, layout_corner (grid, i));

          cairo_line_to (sheet->cr, corner.x, corner.y);
        }
    }
  paint_stroke (sheet->cr, color, alpha * fmin (1, sheet->scale / 0.4),
                fmax (1, 0.8 / sheet->scale));
  cairo_new_path (sheet->cr);
}

void
world_draw_country (const Sheet *sheet, const Legend *legend)
{
  cairo_set_line_join (sheet->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (sheet->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_tolerance (sheet->cr, 0.3);
  paint_color (sheet->cr, UNEXPLORED_COLOR, 1);
  cairo_paint (sheet->cr);
  draw_grounds (sheet, legend, MOTIF_GRASS, MOTIF_VOID);
  draw_waters (sheet, legend);
  draw_motifs (sheet, legend, MOTIF_ICE, MOTIF_SEA);
  draw_motifs (sheet, legend, MOTIF_GRASS, MOTIF_MARSH);
  draw_motifs (sheet, legend, MOTIF_FOREST, MOTIF_JUNGLE);
  draw_lines (sheet, LOOKS_EXPLORED | LOOKS_UNEXPLORED, 0x2c3a3a, 0.24);
  draw_motifs (sheet, legend, MOTIF_HILLS, MOTIF_MOUNTAINS);
  draw_veil (sheet);
  draw_unexplored (sheet);
  draw_lines (sheet, LOOKS_UNEXPLORED | legend_looks (legend, MOTIF_VOID), 0xffffff, 0.06);
}

/* The chequered edge of an atlas page. */
static void
draw_border (cairo_t *cr, double top, double left, double right)
{
  cairo_rectangle (cr, left, top, right - left, BORDER);
  paint_color (cr, 0xa9a288, 1);
  cairo_fill (cr);
  for (int i = (int) floor (left / HEX_SPACING); i * HEX_SPACING < right; i++)
    cairo_rectangle (cr, i * HEX_SPACING, top + 3, HEX_SPACING / 2, BORDER - 6);
  paint_color (cr, 0x2e2b20, 1);
  cairo_fill (cr);
}

/* The same down one side of a flat map, from the northern border to the southern. */
static void
draw_side_border (cairo_t *cr, double left, double top, double bottom)
{
  cairo_save (cr);
  cairo_rectangle (cr, left, top, BORDER, bottom - top);
  cairo_clip (cr);
  cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  draw_border (cr, left, top, bottom);
  cairo_restore (cr);
}

/* A flat map's border looks like any other country, so it is shaded to show that it is closed. */
static void
shade_border (const Sheet *sheet)
{
  const Grid *grid = sheet->land->grid;
  Span span = sheet->hexes;

  /* The tips of the rows beyond the map show too. */
  span.first.y--;
  span.last.y++;
  SPAN_FOREACH (cell, span)
    {
      if (world_is_inside (grid, grid_hex (grid, cell)))
        continue;
      cairo_new_sub_path (sheet->cr);
      for (int i = 0; i < N_DIRECTIONS; i++)
        {
          Point corner = point_add (layout_cell_centre (grid, cell), layout_corner (grid, i));

          cairo_line_to (sheet->cr, corner.x, corner.y);
        }
    }
  paint_fill (sheet->cr, UNEXPLORED_COLOR, 0.3);
  cairo_new_path (sheet->cr);
}

void
world_draw (cairo_t *cr,
            const Land *land,
            const Legend *legend,
            const Scenario *scenario,
            const GArray *places)
{
  Point extent = layout_extent (land->grid);
  double inset = HEX_RADIUS / 4 + 1;
  double side = land->grid->wraps ? 0 : HEX_SPACING / 2;
  double corner = MAX (side - BORDER, 0);
  Point low;
  Point high;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, side, inset - 2, extent.x - 2 * side, extent.y - 2 * inset + 4);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  if (paint_device_scale (cr) < OVERVIEW_SCALE)
    draw_overview (cr, land, legend);
  else
    {
      Sheet sheet;

      sheet_init (&sheet, land, cr);
      world_draw_country (&sheet, legend);
      if (!land->grid->wraps)
        shade_border (&sheet);
      names_draw (&sheet, scenario, places, LOOKS_UNEXPLORED, 0);
      sheet_clear (&sheet);
    }
  cairo_restore (cr);

  cairo_save (cr);
  if (!land->grid->wraps)
    {
      draw_side_border (cr, corner + 1, inset - 1, extent.y - inset + 1);
      draw_side_border (cr, extent.x - side - 1, inset - 1, extent.y - inset + 1);
      corner++;
    }
  cairo_rectangle (cr, corner, 0, extent.x - 2 * corner, extent.y);
  cairo_clip (cr);
  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  draw_border (cr, inset - BORDER, low.x, high.x);
  draw_border (cr, extent.y - inset, low.x, high.x);
  cairo_restore (cr);
}
