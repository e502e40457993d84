/* Rivers and streams, in the colours of the lakes that they run into. */
#include "render/contour.h"
#include "systems/cards/render/courses.h"
#include "systems/cards/render/layers.h"

#define MAX_SECTIONS 25

/* A cut across the water. */
typedef struct
{
  Point middle;
  Point heading;
  double banks[2]; /* how far off they are, to the left and to the right */
} Section;

typedef struct
{
  Section sections[MAX_SECTIONS];
  int count;
  gboolean stops;
} Reach;

/* A strip of one colour along every river. */
typedef struct
{
  guint32 color;
  double alpha;
  double share;  /* of the water's width */
  double margin; /* more on each side */
  double until;  /* the share of a lake at which it gives way to the lake's own colours */
} Band;

static Reach
survey_reach (const Sheet *sheet, const Course *course)
{
  /* From afar a river is still some pixels wide. */
  double widening = CLAMP (0.2 / sheet->scale, 1, 2);
  Reach reach = { .count = sheet->scale > 1.5             ? MAX_SECTIONS
                           : sheet->detail == DETAIL_FLAT ? 4
                                                          : 13,
                  .stops = course->stops };

  for (int i = 0; i < reach.count; i++)
    {
      Section *section = &reach.sections[i];
      double share = i / (reach.count - 1.0);
      double half = widening * course_width (course, share) / 2;

      section->middle = curve_point (&course->curve, share);
      section->heading = curve_heading (&course->curve, share);
      for (int bank = 0; bank < 2; bank++)
        {
          Point at = point_beside (section->middle, section->heading, bank == 0 ? 10 : -10);

          section->banks[bank] =
              half + sqrt (half) * (0.6 * noise_at (at, 34, 74) + 0.22 * noise_at (at, 13, 75));
        }
    }
  return reach;
}

static double
band_edge (const Band *band, const Section *section, int bank)
{
  return fmax (0, section->banks[bank] * band->share + band->margin);
}

/* Clockwise, like a circle, so that all of them fill as one shape. */
static void
add_reach (cairo_t *cr, const Reach *reach, const Band *band)
{
  const Section *last = &reach->sections[reach->count - 1];

  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * reach->count; i++)
    {
      int bank = i >= reach->count;
      const Section *section = &reach->sections[bank == 0 ? i : 2 * reach->count - 1 - i];
      Point point = point_beside (section->middle, section->heading,
                                  (bank == 0 ? 1 : -1) * band_edge (band, section, bank));

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
  if (reach->stops)
    {
      double left = band_edge (band, last, 0);
      double right = band_edge (band, last, 1);

      paint_circle_path (cr, point_beside (last->middle, last->heading, (left - right) / 2),
                         (left + right) / 2);
    }
}

static void
draw_band (const Sheet *sheet, const GArray *reaches, const Contours *lakes, const Band *band)
{
  cairo_save (sheet->cr);
  if (lakes != NULL)
    contours_clip_outside (lakes, band->until);
  for (guint i = 0; i < reaches->len; i++)
    add_reach (sheet->cr, &g_array_index (reaches, Reach, i), band);
  paint_color (sheet->cr, band->color, band->alpha);
  cairo_fill (sheet->cr);
  cairo_restore (sheet->cr);
}

void
rivers_draw (const Sheet *sheet, const GArray *courses)
{
  static const Band bands[] = {
    { BEACH, 1, 1.2, 1.6, BEACH_SHARE + 0.03 },
    { SHORE, 1, 1, 0.65, SHORE_SHARE },
    { SHALLOWS, 1, 1, -0.65, SHORE_SHARE + 0.1 },
    { OPEN_WATER, 1, 0.74, -0.6, OPEN_WATER_SHARE + 0.05 },
    { DEEPS, 1, 0.6, -2.6, DEEPS_SHARE + 0.03 },
  };
  static const Band from_afar = { 0x74add0, 1, 1, 1.5, SHORE_SHARE };
  g_autoptr (GArray) reaches = g_array_new (FALSE, FALSE, sizeof (Reach));

  for (guint i = 0; i < courses->len; i++)
    if (edge_look_is_water (g_array_index (courses, Course, i).look))
      {
        Reach reach = survey_reach (sheet, &g_array_index (courses, Course, i));

        g_array_append_val (reaches, reach);
      }
  if (reaches->len == 0)
    return;

  g_autoptr (Contours) lakes =
      sheet->looks & LOOKS (LOOK_WATER) ? contours_new (sheet, LOOKS (LOOK_WATER), NULL) : NULL;
  if (sheet->detail == DETAIL_FLAT)
    draw_band (sheet, reaches, lakes, &from_afar);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (bands); i++)
      draw_band (sheet, reaches, lakes, &bands[i]);
}
