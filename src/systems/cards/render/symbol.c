#include "systems/cards/render/symbol.h"

#include "render/paint.h"

#define RIGHT (SYMBOL_WIDTH / 2)
#define BOTTOM (SYMBOL_HEIGHT / 2)

typedef enum
{
  PART_SLASH = 1 << 0,
  PART_BACKSLASH = 1 << 1,
  PART_UPRIGHT = 1 << 2,
  PART_TRACK = 1 << 3,
  PART_CHEVRON = 1 << 4,
  PART_CANOPY = 1 << 5,
  PART_BRIDGE = 1 << 6,
  PART_SHOT = 1 << 7,
  PART_SOLID_TRACK = 1 << 8,
  PART_FLAG = 1 << 9,
  PART_PROPELLER = 1 << 10,
  PART_CROSS = PART_SLASH | PART_BACKSLASH,
} SymbolPart;

static const guint symbol_parts[N_SYMBOLS] = {
  [SYMBOL_INFANTRY] = PART_CROSS,
  [SYMBOL_MOTORIZED] = PART_CROSS | PART_UPRIGHT,
  [SYMBOL_MECHANIZED] = PART_CROSS | PART_TRACK,
  [SYMBOL_AIRBORNE] = PART_CROSS | PART_CANOPY,
  [SYMBOL_ARMOR] = PART_TRACK,
  [SYMBOL_HEAVY_ARMOR] = PART_TRACK | PART_SOLID_TRACK,
  [SYMBOL_ASSAULT_GUN] = PART_TRACK | PART_SHOT,
  [SYMBOL_ANTI_TANK] = PART_CHEVRON,
  [SYMBOL_TANK_DESTROYER] = PART_CHEVRON | PART_TRACK,
  [SYMBOL_RECON] = PART_SLASH,
  [SYMBOL_ENGINEER] = PART_BRIDGE,
  [SYMBOL_ARTILLERY] = PART_SHOT,
  [SYMBOL_HEADQUARTERS] = PART_FLAG,
  [SYMBOL_AIR] = PART_PROPELLER,
};

static void
add_lines (cairo_t *cr, guint parts)
{
  static const struct
  {
    SymbolPart part;
    Point from;
    Point to;
  } lines[] = {
    { PART_SLASH, { -RIGHT, BOTTOM }, { RIGHT, -BOTTOM } },
    { PART_BACKSLASH, { -RIGHT, -BOTTOM }, { RIGHT, BOTTOM } },
    { PART_UPRIGHT, { 0, -BOTTOM }, { 0, BOTTOM } },
    { PART_CHEVRON, { -RIGHT, BOTTOM }, { 0, -BOTTOM } },
    { PART_CHEVRON, { RIGHT, BOTTOM }, { 0, -BOTTOM } },
    { PART_BRIDGE, { -9, -3.5 }, { 9, -3.5 } },
    { PART_BRIDGE, { -9, -3.5 }, { -9, 4 } },
    { PART_BRIDGE, { 0, -3.5 }, { 0, 4 } },
    { PART_BRIDGE, { 9, -3.5 }, { 9, 4 } },
    { PART_FLAG, { -5, -6 }, { -5, 7 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (parts & lines[i].part)
      paint_line_path (cr, lines[i].from, lines[i].to);
  if (parts & PART_TRACK)
    paint_rounded_path (cr, -10.5, -5, 21, 10, 5);
  if (parts & PART_CANOPY)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, -2.8, 7.8, 2.8, G_PI, 0);
      cairo_arc (cr, 2.8, 7.8, 2.8, G_PI, 0);
    }
}

static void
add_solids (cairo_t *cr, guint parts)
{
  if (parts & PART_SHOT)
    paint_circle_path (cr, (Point){ 0, 0 }, parts & PART_TRACK ? 2.6 : 4);
  if (parts & PART_SOLID_TRACK)
    paint_rounded_path (cr, -10.5, -5, 21, 10, 5);
  if (parts & PART_FLAG)
    cairo_rectangle (cr, -5, -6.5, 13, 7.5);
  if (parts & PART_PROPELLER)
    {
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, 16, -14, 16, 14, 0, 0);
      cairo_curve_to (cr, -16, -14, -16, 14, 0, 0);
    }
}

void
symbol_draw (cairo_t *cr, Symbol symbol, guint32 ink, guint32 paper)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, -RIGHT, -BOTTOM, SYMBOL_WIDTH, SYMBOL_HEIGHT);
  paint_fill (cr, paper, 1);
  paint_stroke (cr, ink, 1, 1.8);
  cairo_new_path (cr);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 1.5);
  add_lines (cr, symbol_parts[symbol]);
  cairo_stroke (cr);
  add_solids (cr, symbol_parts[symbol]);
  cairo_fill (cr);
  cairo_restore (cr);
}
