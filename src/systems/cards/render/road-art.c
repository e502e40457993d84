/* Roads, tracks and railways, and their bridges. */
#include "systems/cards/render/road-art.h"

#include "render/roads.h"
#include "systems/cards/render/courses.h"
#include "systems/cards/render/layers.h"

#define CASING 0x6f5b3c
#define SURFACE 0xfbf2d6
#define PARAPET 0x4a443c
#define BALLAST 0xcfc8b8
#define IRON 0x38352f
/* How far before a shore a road ends that has no bridge. */
#define SHORE_REACH 19.0

/* Each is an array of Way. But for the first two, they run from a hexside into a hex. */
typedef struct
{
  GArray *roads;
  GArray *decks;
  GArray *bridges;
  GArray *fords;
  GArray *dead_ends; /* the stretches that are not there */
} Roadworks;

double
bridge_reach (EdgeLook look)
{
  return course_usual_width (look) / 2 + (edge_look_is_water (look) ? 10 : 5);
}

/* Adds what becomes of @way at the hexside where it starts. Returns the share of it that is lost.
 */
static double
add_crossing (const Roadworks *works, const Features *features, Way way)
{
  guint bit = 1u << way.from;
  int side = features->sides[way.from];
  GArray *kind = features->dead_ends & bit ? works->dead_ends
                 : features->fords & bit   ? works->fords
                 : features->bridges & bit ? works->bridges
                                           : NULL;

  if (kind == NULL)
    return 0;

  double reach = side != 0 ? bridge_reach (LOOK_OF_SIDE (side)) : SHORE_REACH;
  double share = fmin (curve_share_at (&way.curve, reach), way.to != DIRECTION_NONE ? 0.45 : 0.9);
  way.curve = curve_part (&way.curve, 0, share);
  /* A ford is only through water: any other hexside simply lies across the road. */
  if (kind != works->fords || edge_look_is_water (LOOK_OF_SIDE (side)))
    g_array_append_val (kind, way);
  return kind == works->bridges ? 0 : share;
}

static void
add_way (const Roadworks *works, const Features *features, Way way)
{
  guint sides = 1u << way.from;
  double start = add_crossing (works, features, way);
  double end = 1;

  if (way.to != DIRECTION_NONE)
    {
      end -= add_crossing (works, features,
                           (Way){ curve_part (&way.curve, 1, 0), way.look, way.to, way.from });
      sides |= 1u << way.to;
    }
  if (start > 0 || end < 1)
    way.curve = curve_part (&way.curve, start, end);
  g_array_append_val (works->roads, way);
  if (features->decked & sides)
    g_array_append_val (works->decks, way);
}

/* Makes a path of those of @ways that have @look, or of all for N_ROAD_LOOKS. */
static void
ways_path (cairo_t *cr, const GArray *ways, RoadLook look)
{
  cairo_new_path (cr);
  for (guint i = 0; i < ways->len; i++)
    if (look == N_ROAD_LOOKS || g_array_index (ways, Way, i).look == look)
      curve_path (cr, &g_array_index (ways, Way, i).curve);
}

/* Dashes @length long and about @pitch apart, spaced so that they run on evenly into the next hex.
 */
typedef struct
{
  double length;
  double pitch;
  guint32 color;
  double width;
} Dashes;

static void
draw_dashes (cairo_t *cr, const GArray *ways, RoadLook look, const Dashes *dashes)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (guint i = 0; i < ways->len; i++)
    {
      const Way *way = &g_array_index (ways, Way, i);

      if (look != N_ROAD_LOOKS && way->look != look)
        continue;

      double length = curve_length (&way->curve);
      double gap = fmax (0.5, length / fmax (1, round (length / dashes->pitch)) - dashes->length);
      cairo_set_dash (cr, (const double[]){ dashes->length, gap }, 2, dashes->length + gap / 2);
      curve_path (cr, &way->curve);
      paint_stroke (cr, dashes->color, 1, dashes->width);
      cairo_new_path (cr);
    }
  cairo_restore (cr);
}

static void
draw_decks (cairo_t *cr, const GArray *decks)
{
  ways_path (cr, decks, N_ROAD_LOOKS);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  paint_stroke (cr, 0x23465c, 0.22, ROAD_WIDTH + 11);
  paint_stroke (cr, PARAPET, 1, ROAD_WIDTH + 6);
  paint_stroke (cr, 0xc4bdb0, 1, ROAD_WIDTH + 3.6);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}

/* Parapets along each half of a bridge, which splay out on the bank as on any map. */
static void
draw_parapets (cairo_t *cr, const GArray *bridges)
{
  const int steps = 4;
  const double half = ROAD_WIDTH / 2 + 2.6;

  cairo_new_path (cr);
  for (guint i = 0; i < 2 * bridges->len; i++)
    {
      const Curve *curve = &g_array_index (bridges, Way, i / 2).curve;
      double side = i % 2 == 0 ? 1 : -1;
      Point ahead = curve_heading (curve, 1);
      Point wing = point_beside (point_add (curve->points[3], point_scale (ahead, 3.5)), ahead,
                                 side * (half + 4));

      cairo_new_sub_path (cr);
      for (int step = 0; step <= steps; step++)
        {
          double share = (double) step / steps;
          Point point =
              point_beside (curve_point (curve, share), curve_heading (curve, share), side * half);

          cairo_line_to (cr, point.x, point.y);
        }
      cairo_line_to (cr, wing.x, wing.y);
    }
  paint_stroke (cr, 0x332f29, 1, 2.4);
}

static void
draw_tracks (const Sheet *sheet, const GArray *roads)
{
  ways_path (sheet->cr, roads, ROAD_TRACK);
  paint_stroke (sheet->cr, 0xe9e3ba, 0.55, 9);
  draw_dashes (sheet->cr, roads, ROAD_TRACK,
               &(Dashes){ 6, 9.5, CASING, sheet->detail == DETAIL_FULL ? 6.2 : 7.4 });
  ways_path (sheet->cr, roads, ROAD_TRACK);
  paint_stroke (sheet->cr, 0xe8d3a0, 1, 4);
}

static void
draw_paved (const Sheet *sheet, const GArray *roads)
{
  cairo_t *cr = sheet->cr;

  ways_path (cr, roads, ROAD_PAVED);
  if (sheet->detail == DETAIL_FULL)
    paint_stroke (cr, 0xe9e3ba, 0.55, ROAD_WIDTH + 4);
  paint_stroke (cr, CASING, 1, ROAD_WIDTH + (sheet->detail == DETAIL_FULL ? 0 : 1.5));
  paint_stroke (cr, SURFACE, 1, ROAD_WIDTH - 2.3);
}

/* Two rails on their sleepers, or from further off one line with ties. */
static void
draw_railways (const Sheet *sheet, const GArray *roads)
{
  gboolean full = sheet->detail == DETAIL_FULL;
  cairo_t *cr = sheet->cr;

  ways_path (cr, roads, ROAD_RAILWAY);
  paint_stroke (cr, BALLAST, 1, ROAD_WIDTH + 2);
  draw_dashes (cr, roads, ROAD_RAILWAY,
               full ? &(Dashes){ 1.6, 5.5, 0x6b5640, 9 } : &(Dashes){ 2.4, 11, IRON, 10 });
  ways_path (cr, roads, ROAD_RAILWAY);
  paint_stroke (cr, IRON, 1, full ? 5.2 : 3.2);
  if (!full)
    return;
  paint_stroke (cr, BALLAST, 1, 2.8);
  draw_dashes (cr, roads, ROAD_RAILWAY, &(Dashes){ 1.6, 5.5, 0x6b5640, 2.8 });
}

void
road_block_draw (cairo_t *cr, Point at, Point heading)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_new_path (cr);
  paint_line_path (cr, point_beside (at, heading, 6.5), point_beside (at, heading, -6.5));
  paint_stroke (cr, SURFACE, 1, 5.6);
  paint_stroke (cr, 0xa51d2d, 1, 3.4);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_roadworks (const Sheet *sheet, const Roadworks *works)
{
  cairo_t *cr = sheet->cr;

  draw_decks (cr, works->decks);
  draw_decks (cr, works->bridges);
  draw_dashes (cr, works->fords, N_ROAD_LOOKS, &(Dashes){ 3.4, 5.6, CASING, 5.4 });
  draw_dashes (cr, works->fords, N_ROAD_LOOKS, &(Dashes){ 2, 5.6, SURFACE, 4 });
  draw_tracks (sheet, works->roads);
  draw_paved (sheet, works->roads);
  draw_railways (sheet, works->roads);
  draw_parapets (cr, works->bridges);
  for (guint i = 0; i < works->dead_ends->len; i++)
    {
      const Curve *curve = &g_array_index (works->dead_ends, Way, i).curve;

      road_block_draw (cr, curve_point (curve, 0.9), curve_heading (curve, 0.9));
    }
}

static void
draw_from_afar (const Sheet *sheet, const GArray *roads)
{
  static const guint32 colors[N_ROAD_LOOKS] = {
    [ROAD_PAVED] = 0x8d7248, [ROAD_TRACK] = 0xb09a6c, [ROAD_RAILWAY] = IRON
  };

  for (RoadLook look = 0; look < N_ROAD_LOOKS; look++)
    {
      ways_path (sheet->cr, roads, look);
      paint_stroke (sheet->cr, colors[look], 1, fmin (1.2 / sheet->scale, 20));
    }
}

void
roads_draw (const Sheet *sheet)
{
  g_autoptr (GArray) roads = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autoptr (GArray) decks = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autoptr (GArray) bridges = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autoptr (GArray) fords = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autoptr (GArray) dead_ends = g_array_new (FALSE, FALSE, sizeof (Way));
  const Roadworks works = { roads, decks, bridges, fords, dead_ends };

  SPAN_FOREACH (cell, sheet->hexes)
    {
      Way ways[MAX_WAYS];
      int count = roads_in_hex (sheet->land, land_hex (sheet->land, cell), ways);

      for (int i = 0; i < count; i++)
        add_way (&works, land_features (sheet->land, cell), ways[i]);
    }
  if (sheet->detail == DETAIL_FLAT)
    draw_from_afar (sheet, roads);
  else
    draw_roadworks (sheet, &works);
  cairo_new_path (sheet->cr);
}
