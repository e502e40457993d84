#include "config.h"

#include "systems/conquest/render/print-atlas.h"

#include <glib/gi18n-lib.h>

#include "render/page.h"
#include "render/renderer.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/scenario/world.h"

/* Points to a map unit: it makes a hex 9 mm across. A larger world shrinks to fit its sheets. */
#define BEST_SCALE 0.235
#define MAX_SHEETS 24
#define KEY_WIDTH (BODY_WIDTH / 10)

static Cell
count_sheets (Point extent, double scale)
{
  return (Cell){ (int) ceil (extent.x * scale / BODY_WIDTH),
                 (int) ceil (extent.y * scale / BODY_HEIGHT) };
}

static void
print_sheets (cairo_t *cr, MapArt *art, const Scenario *scenario, Progress *progress)
{
  Point extent = layout_extent (&scenario->grid);
  double scale = BEST_SCALE;

  while (count_sheets (extent, scale).x * count_sheets (extent, scale).y > MAX_SHEETS)
    scale *= 0.97;

  /* The map then grows to fill the sheets that it needs. */
  Cell sheets = count_sheets (extent, scale);
  scale = fmin (sheets.x * BODY_WIDTH / extent.x, sheets.y * BODY_HEIGHT / extent.y);
  for (int row = 0; row < sheets.y && sheets.x * sheets.y > 1; row++)
    for (int column = 0; column < sheets.x && progress_reach (progress, row * sheets.x + column + 1,
                                                              sheets.x * sheets.y + 2);
         column++)
      {
        g_autofree char *part =
            g_strdup_printf (_ ("Map sheet in row %1$d, column %2$d"), row + 1, column + 1);

        print_heading (cr, scenario, part);
        print_map_part (cr, art,
                        (Point){ extent.x / 2 + (column - sheets.x / 2.0) * BODY_WIDTH / scale,
                                 extent.y / 2 + (row - sheets.y / 2.0) * BODY_HEIGHT / scale },
                        scale, TRUE);
      }
}

/* Names the next entry of the key, and moves the origin to its picture until cairo_restore(). */
static void
begin_entry (Flow *flow, const char *name)
{
  Point top = flow_take (flow, KEY_WIDTH, 66);

  print_line (flow->cr, scenario_text (flow->scenario, name), (Point){ top.x, top.y + 52 },
              FACE_BOLD, 7.5, KEY_WIDTH - 6);
  cairo_save (flow->cr);
  cairo_translate (flow->cr, top.x, top.y + 22);
}

static void
print_counter (Flow *flow, const char *name, int type, SideId side)
{
  Counter counter = counter_for_type (flow->scenario, type, side);

  begin_entry (flow, name);
  cairo_scale (flow->cr, 0.6, 0.6);
  counter_draw (flow->cr, &counter);
  cairo_restore (flow->cr);
}

static void
print_key (cairo_t *cr, const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;
  Flow flow = { .cr = cr, .scenario = scenario, .caption = _ ("Sides, units and terrain") };

  flow_start_page (&flow);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    print_counter (&flow, scenario_side (scenario, side)->name, MAX (period->first_unit, 0), side);
  flow_end_row (&flow);
  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    print_counter (&flow, period_unit (period, type)->name, type, SIDE_NONE);
  flow_end_row (&flow);
  for (int type = 0; type < period->counts[AXIS_TERRAIN]; type++)
    {
      begin_entry (&flow, period->types[AXIS_TERRAIN][type].name);
      renderer_for (scenario)->draw_swatch (cr, scenario, type, 44);
      cairo_restore (cr);
    }
  cairo_show_page (cr);
}

void
print_atlas (cairo_t *cr, const Scenario *scenario, Progress *progress)
{
  g_autoptr (MapArt) art = map_art_new (scenario);

  print_overview (cr, art, NULL);
  print_sheets (cr, art, scenario, progress);
  print_key (cr, scenario);
}
