#include "config.h"

#include "render/page.h"

#include <glib/gi18n-lib.h>

#include "render/renderer.h"

#define PIXELS_TO_A_POINT 2.5

void
print_line (cairo_t *cr, const char *text, Point centre, Typeface face, double size, double width)
{
  paint_color (cr, INK, 1);
  paint_styled_text (cr, text, centre,
                     &(TextStyle){ .face = face, .size = size, .max_width = width });
}

void
print_heading (cairo_t *cr, const Scenario *scenario, const char *caption)
{
  print_line (cr, scenario_text (scenario, scenario->title), (Point){ PAGE_WIDTH / 2, 32 },
              FACE_PLACE_NAME, 16, BODY_WIDTH);
  print_line (cr, caption, (Point){ PAGE_WIDTH / 2, 51 }, FACE_PLAIN, 9, BODY_WIDTH);
}

static void
draw_map_part (cairo_t *cr, MapArt *art, Point origin, double scale, gboolean with_units)
{
  cairo_rectangle (cr, MARGIN, TOP, BODY_WIDTH, BODY_HEIGHT);
  paint_stroke (cr, INK, 0.3, 0.4);
  cairo_clip (cr);
  cairo_translate (cr, MARGIN, TOP);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -origin.x, -origin.y);
  renderer_for (art->scenario)->draw_picture (cr, art, with_units, scale * PIXELS_TO_A_POINT);
}

void
print_map_part (cairo_t *cr, MapArt *art, Point origin, double scale, gboolean with_units)
{
  cairo_save (cr);
  draw_map_part (cr, art, origin, scale, with_units);
  cairo_restore (cr);
  cairo_show_page (cr);
}

void
print_overview (cairo_t *cr, MapArt *art, void (*draw_more) (cairo_t *cr, const Scenario *scenario))
{
  Point extent = layout_extent (&art->scenario->grid);
  double scale =
      fmin (BODY_WIDTH / (extent.x + MAP_ART_MARGIN), BODY_HEIGHT / (extent.y + MAP_ART_MARGIN));

  print_heading (cr, art->scenario, _ ("The map at the start of the game"));
  cairo_save (cr);
  draw_map_part (
      cr, art, (Point){ (extent.x - BODY_WIDTH / scale) / 2, (extent.y - BODY_HEIGHT / scale) / 2 },
      scale, TRUE);
  if (draw_more != NULL)
    draw_more (cr, art->scenario);
  cairo_restore (cr);
  cairo_show_page (cr);
}

void
flow_start_page (Flow *flow)
{
  print_heading (flow->cr, flow->scenario, flow->caption);
  flow->next = (Point){ MARGIN, TOP + 6 };
  flow->row_height = 0;
}

void
flow_end_row (Flow *flow)
{
  flow->next = (Point){ MARGIN, flow->next.y + flow->row_height };
  flow->row_height = 0;
}

Point
flow_take (Flow *flow, double width, double height)
{
  if (flow->next.x + width > PAGE_WIDTH - MARGIN + 1)
    flow_end_row (flow);
  if (flow->next.y + height > PAGE_HEIGHT - MARGIN)
    {
      cairo_show_page (flow->cr);
      flow_start_page (flow);
    }
  flow->next.x += width;
  flow->row_height = height;
  return (Point){ flow->next.x - width / 2, flow->next.y };
}

void
print_sentence (Flow *flow, char *text)
{
  g_auto (GStrv) lines = paint_wrap_text (
      text, &(TextStyle){ .face = FACE_PLAIN, .size = 9, .max_width = BODY_WIDTH });

  for (int i = 0; lines[i] != NULL; i++)
    print_line (flow->cr, lines[i], point_add (flow_take (flow, BODY_WIDTH, 14), (Point){ 0, 7 }),
                FACE_PLAIN, 9, BODY_WIDTH);
  g_free (text);
}
