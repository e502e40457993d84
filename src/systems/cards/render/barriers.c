/* Walls, hedges, cliffs and trenches. */
#include "render/roads.h"
#include "systems/cards/render/courses.h"

/* A place on a course, at which a stone, a bush or the like is drawn. */
typedef struct
{
  Spot spot;
  Point heading;
  double length; /* of the course that it stands for */
  int fall;      /* as in Course */
} Station;

/* Whether a road goes through here. One that cannot has stopped short. */
static gboolean
is_gateway (const Land *land, Point point, double verge)
{
  Cell cell = layout_pick (land->grid, point);
  const Features *features = land_features (land, cell);
  Point centre = layout_cell_centre (land->grid, cell);

  for (Direction side = 0; side < N_DIRECTIONS; side++)
    if (((features->dead_ends | features->fords) & 1 << side) &&
        point_distance (point, point_add (centre, layout_side (land->grid, side))) < HEX_RADIUS / 2)
      return FALSE;
  return roads_are_near (land, point, verge);
}

/* Stations about @pitch apart along those of @courses that have @look, but for any within @verge of
 * a road that goes through. */
static GArray *
list_stations (const Sheet *sheet, const GArray *courses, EdgeLook look, double pitch, double verge)
{
  GArray *stations = g_array_new (FALSE, FALSE, sizeof (Station));

  for (guint i = 0; i < courses->len; i++)
    {
      const Course *course = &g_array_index (courses, Course, i);
      const Curve *curve = &course->curve;
      int count = course->look == look ? (int) ceil (curve_length (curve) / pitch) : 0;
      Rng dice = dice_at ((int) curve->points[1].x, (int) curve->points[1].y, 76);

      for (int step = 0; step < count; step++)
        {
          Point from = curve_point (curve, (double) step / count);
          Point to = curve_point (curve, (step + 1.0) / count);
          Station station = { { point_mix (from, to, 0.5), { rng_next (&dice) } },
                              point_towards (from, to),
                              point_distance (from, to),
                              course->falls[2 * step >= count] };

          if (sheet_reaches (sheet, station.spot.point, 24) &&
              !is_gateway (sheet->land, station.spot.point, verge))
            g_array_append_val (stations, station);
        }
    }
  return stations;
}

static void
courses_path (cairo_t *cr, const GArray *courses, EdgeLook look)
{
  cairo_new_path (cr);
  for (guint i = 0; i < courses->len; i++)
    if (g_array_index (courses, Course, i).look == look)
      curve_path (cr, &g_array_index (courses, Course, i).curve);
}

/* @along is in lengths of the station, and @left in map units. */
static Point
station_point (const Station *station, double along, double left)
{
  return point_beside (
      point_add (station->spot.point, point_scale (station->heading, along * station->length)),
      station->heading, left);
}

static void
stations_path (cairo_t *cr, const GArray *stations, Point offset)
{
  cairo_new_path (cr);
  for (guint i = 0; i < stations->len; i++)
    {
      const Station *station = &g_array_index (stations, Station, i);

      paint_line_path (cr, point_add (station_point (station, -0.5, 0), offset),
                       point_add (station_point (station, 0.5, 0), offset));
    }
}

static void
draw_walls (const Sheet *sheet, const GArray *courses)
{
  g_autoptr (GArray) stones =
      list_stations (sheet, courses, EDGE_WALL, sheet->detail == DETAIL_FULL ? 6 : 10, 8);
  cairo_t *cr = sheet->cr;

  stations_path (cr, stones, (Point){ 1.7, 2.1 });
  paint_stroke (cr, 0x2c2418, 0.3, 7.5);
  stations_path (cr, stones, (Point){ 0, 0 });
  paint_stroke (cr, 0x45413a, 1, 7.5);
  cairo_new_path (cr);
  for (guint i = 0; i < stones->len; i++)
    {
      Station *stone = &g_array_index (stones, Station, i);
      double half = dice_between (&stone->spot.dice, 2.2, 2.9);
      double skew = dice_between (&stone->spot.dice, -0.06, 0.06);
      const Point corners[] = { station_point (stone, -0.43 + skew, half),
                                station_point (stone, 0.43, half),
                                station_point (stone, 0.43 - skew, -half),
                                station_point (stone, -0.43, -half) };

      paint_polygon_path (cr, corners, G_N_ELEMENTS (corners));
      paint_color (cr, paint_mix (0xa39e93, 0xe2ddd0, dice_between (&stone->spot.dice, 0, 1)), 1);
      cairo_fill (cr);
    }
}

static void
draw_hedges (const Sheet *sheet, const GArray *courses)
{
  g_autoptr (GArray) bushes = list_stations (sheet, courses, EDGE_HEDGE, 5.6, 10);

  stations_path (sheet->cr, bushes, (Point){ 0, 0 });
  paint_stroke (sheet->cr, 0xb5c884, 0.8, 16);
  paint_stroke (sheet->cr, 0x2f4d2a, 1, 8);
  for (guint i = 0; i < bushes->len; i++)
    {
      Station *bush = &g_array_index (bushes, Station, i);
      Point at = station_point (bush, 0, dice_between (&bush->spot.dice, -1.3, 1.3));

      tree_draw (sheet, (Spot){ at, bush->spot.dice }, 5.2, 0x3a6e3a);
    }
}

/* A buttress of rock, from the brink down to the left, or to the right if @reach is negative. */
static void
draw_crag (cairo_t *cr, Station *station, double reach)
{
  double length = reach * dice_between (&station->spot.dice, 0.65, 1.1);
  double lean = dice_between (&station->spot.dice, -0.2, 0.2);
  const Point face[] = { station_point (station, -0.62, 0),
                         station_point (station, lean - 0.5, 0.7 * length),
                         station_point (station, lean, length),
                         station_point (station, lean + 0.5, 0.7 * length),
                         station_point (station, 0.62, 0) };
  const Point cleft[] = { station_point (station, -0.1, 0), face[2], face[4] };

  paint_polygon_path (cr, face, G_N_ELEMENTS (face));
  paint_color (cr, paint_mix (0xa8977c, 0xd6c9ae, dice_between (&station->spot.dice, 0, 1)), 1);
  cairo_fill (cr);
  paint_polygon_path (cr, cleft, G_N_ELEMENTS (cleft));
  paint_color (cr, 0x54432f, 1);
  cairo_fill (cr);
}

/* Between hexes of one height it falls both ways, as a ridge of rock. */
static void
draw_cliffs (const Sheet *sheet, const GArray *courses)
{
  g_autoptr (GArray) crags =
      list_stations (sheet, courses, EDGE_CLIFF, sheet->detail == DETAIL_FULL ? 5.5 : 8, 0);
  cairo_t *cr = sheet->cr;

  cairo_new_path (cr);
  for (guint i = 0; i < crags->len; i++)
    {
      const Station *crag = &g_array_index (crags, Station, i);

      paint_line_path (cr, station_point (crag, -0.5, 8 * crag->fall),
                       station_point (crag, 0.5, 8 * crag->fall));
    }
  paint_stroke (cr, 0x3a2c1a, 0.24, 16);
  cairo_new_path (cr);
  for (guint i = 0; i < crags->len; i++)
    {
      Station *crag = &g_array_index (crags, Station, i);

      for (int side = -1; side <= 1; side += 2)
        if (crag->fall != -side)
          draw_crag (cr, crag, side * (crag->fall == 0 ? 8 : 14));
    }
  courses_path (cr, courses, EDGE_CLIFF);
  paint_stroke (cr, 0x433422, 1, 2.2);
}

/* Bays and traverses, between banks of spoil. */
static void
draw_trenches (const Sheet *sheet, const GArray *courses)
{
  static const Point bay[] = { { -0.5, 0 },    { -0.44, 3.2 }, { -0.06, 3.2 },
                               { 0.06, -3.2 }, { 0.44, -3.2 }, { 0.5, 0 } };
  g_autoptr (GArray) bays = list_stations (sheet, courses, EDGE_TRENCH, 22, 0);
  cairo_t *cr = sheet->cr;

  cairo_new_path (cr);
  for (guint i = 0; i < bays->len; i++)
    {
      cairo_new_sub_path (cr);
      for (gsize corner = 0; corner < G_N_ELEMENTS (bay); corner++)
        {
          Point point =
              station_point (&g_array_index (bays, Station, i), bay[corner].x, bay[corner].y);

          cairo_line_to (cr, point.x, point.y);
        }
    }
  paint_stroke (cr, 0xb79d6c, 0.45, 13);
  paint_stroke (cr, 0xcdb584, 1, 8.5);
  paint_stroke (cr, 0x7c6038, 1, 4.6);
  paint_stroke (cr, 0x3a2a17, 1, 2.6);
}

void
barriers_draw (const Sheet *sheet, const GArray *courses)
{
  static const struct
  {
    EdgeLook look;
    guint32 from_afar;
    void (*draw) (const Sheet *sheet, const GArray *courses);
  } kinds[] = {
    { EDGE_CLIFF, 0x54432f, draw_cliffs },
    { EDGE_TRENCH, 0x7c6038, draw_trenches },
    { EDGE_HEDGE, 0x3a6e3a, draw_hedges },
    { EDGE_WALL, 0x77736a, draw_walls },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (sheet->detail > DETAIL_FLAT)
      kinds[i].draw (sheet, courses);
    else
      {
        courses_path (sheet->cr, courses, kinds[i].look);
        paint_stroke (sheet->cr, kinds[i].from_afar, 1, fmin (1.6 / sheet->scale, 20));
      }
  cairo_new_path (sheet->cr);
}
