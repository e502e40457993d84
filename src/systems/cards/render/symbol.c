#include "systems/cards/render/symbol.h"

#include "render/paint.h"
#include "render/silhouette.h"

#define RIGHT (SYMBOL_WIDTH / 2)
#define BOTTOM (SYMBOL_HEIGHT / 2)
#define SILHOUETTE_SCALE 0.57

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

static const char pikes[] =
    "O -15 -10 4.2 L 7 -15 -2 -15 8 L 4 -17 9 -21 20 L 4 -13 9 -10 20 "
    "O 1 -10 4.2 L 7 1 -2 1 8 L 4 -1 9 -4 20 L 4 3 9 8 20 "
    "L 2 -23 12 -6 -19 P -9 -19 -3 -25 -3.5 -16 L 2 -7 13 21 -15 P 18 -16 25 -19 22 -12 L 3 2 -2 8 -2";
static const char muskets[] =
    "O -10 -12 4.6 P -19 -15 -15 -21 -10 -23 -5 -21 -1 -15 L 8 -11 -3 -11 6 P -15 2 -17 13 -9 10 "
    "L 4.5 -13 7 -17 20 L 4.5 -9 7 -3 20 L 2.4 -6 -6 24 -9 L 4.2 -8 -5 1 -6.5 L 3.2 -9 -3 0 1 7 -6";
static const char leader[] =
    "O -13 -13 4.8 L 8 -13 -4 -13 6 P -16 -7 -24 13 -15 10 L 4.5 -15 7 -17 20 L 4.5 -11 7 -8 20 "
    "L 3.4 -11 -4 -1 -1 L 2.2 -1 21 -1 -22 P -1 -21 24 -21 16 -13.5 24 -6 -1 -6";
static const char axes[] =
    "O -9 -12 4.8 P -14 -14 -9 -22 -4 -14 L 8.5 -9 -3 -9 6 L 4.5 -11 7 -18 20 L 4.5 -7 7 0 12 0 20 "
    "L 3.4 -7 -3 4 1 L 2.6 1 8 12 -21 P 10 -19 17 -19 23 -23 24 -14 19 -5 15 -12 8 -14";
static const char chariots[] =
    "O -16 -16 3.8 L 6 -16 -9 -16 0 P -24 7 -24 0 -9 -5 -7 7 L 2 -8 6 4 4 L 1.2 -14 -8 16 -6 "
    "L 8.5 3 3 13 3 P 11 0 16 -11 17.5 -14 19 -10 25 -4 23.5 -1.5 19 -4 17 6 "
    "L 2.8 1 5 -2 12 -1 19 L 2.8 5 6 6 19 L 2.8 13 6 13 19 L 2.8 15 5 22 9 20 15 "
    "o -16 11 10 O -16 11 8.6 o -16 11 5.8 L 1.6 -22 11 -10 11 L 1.6 -16 5 -16 17";

static const char *const silhouettes[N_SYMBOLS] = {
  [SYMBOL_FOOT] = silhouette_spearman,
  [SYMBOL_PIKES] = pikes,
  [SYMBOL_ARCHERS] = silhouette_archer,
  [SYMBOL_MUSKETS] = muskets,
  [SYMBOL_HORSE] = silhouette_rider,
  [SYMBOL_GUNS] = silhouette_gun,
  [SYMBOL_LEADER] = leader,
  [SYMBOL_AXES] = axes,
  [SYMBOL_CHARIOTS] = chariots,
  [SYMBOL_ELEPHANTS] = silhouette_elephant,
  [SYMBOL_CATAPULTS] = silhouette_catapult,
  [SYMBOL_WAGONS] = silhouette_cart,
  [SYMBOL_SHIPS] = silhouette_galley,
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

static void
draw_boxed (cairo_t *cr, Symbol symbol, guint32 ink, guint32 paper)
{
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
}

void
symbol_draw (cairo_t *cr, Symbol symbol, guint32 ink, guint32 ground)
{
  cairo_save (cr);
  if (symbol < FIRST_SILHOUETTE)
    draw_boxed (cr, symbol, ink, paint_mix (ground, paint_ink_on (ink), 0.3));
  else
    {
      cairo_translate (cr, 0, 0.9);
      cairo_scale (cr, SILHOUETTE_SCALE, SILHOUETTE_SCALE);
      silhouette_draw (cr, silhouettes[symbol], ink, ground);
    }
  cairo_restore (cr);
}
