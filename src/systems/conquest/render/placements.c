#include "systems/conquest/render/placements.h"

#include "render/paint.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/scenario/world.h"

#define ANY_SIDE_COLOR 0xf6d32d

typedef struct
{
  int top; /* a placement plus one, or 0 */
  int cargo;
} Pile;

struct Placements
{
  const Scenario *scenario;
  Pile *piles; /* for each hex */
};

Placements *
placements_new (const Scenario *scenario)
{
  Placements *placements = g_new (Placements, 1);

  *placements = (Placements){ scenario, g_new0 (Pile, grid_size (&scenario->grid)) };
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    {
      Pile *pile = &placements->piles[world_unit (scenario_world (scenario), i)->hex];

      if (world_unit (scenario_world (scenario), i)->turn > 0)
        continue;
      if (pile->top == 0)
        pile->top = i + 1;
      else
        pile->cargo++;
    }
  return placements;
}

void
placements_free (Placements *placements)
{
  g_free (placements->piles);
  g_free (placements);
}

gboolean
placements_counter (const Placements *placements, HexId hex, Counter *counter)
{
  const World *world = scenario_world (placements->scenario);

  if (hex == HEX_NONE || placements->piles[hex].top == 0)
    return FALSE;

  const Pile *pile = &placements->piles[hex];
  const Placement *unit = world_unit (world, pile->top - 1);
  *counter = counter_for_type (placements->scenario, unit->type, unit->side);
  conquest_face (counter)->cargo = pile->cargo;
  if (unit->hp != 0 && unit->hp < world->period->hp[unit->type])
    conquest_face (counter)->health = MAX (100 * unit->hp / world->period->hp[unit->type], 1);
  return TRUE;
}

void
placements_draw (const Placements *placements, cairo_t *cr)
{
  const Grid *grid = &placements->scenario->grid;
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);

  Cell first = layout_pick (grid, low);
  Cell last = layout_pick (grid, high);
  for (int y = MAX (first.y - 1, 0); y <= MIN (last.y + 1, grid->height - 1); y++)
    for (int x = first.x - 1; x <= last.x + 1; x++)
      {
        Point centre = layout_cell_centre (grid, (Cell){ x, y });
        Counter counter;

        if (!placements_counter (placements, grid_hex (grid, (Cell){ x, y }), &counter))
          continue;
        cairo_save (cr);
        cairo_translate (cr, centre.x, centre.y);
        cairo_scale (cr, WORLD_COUNTER_SCALE, WORLD_COUNTER_SCALE);
        counter_draw (cr, &counter);
        cairo_restore (cr);
      }
}

void
placements_draw_flags (cairo_t *cr, const Scenario *scenario)
{
  /* It stands on the corner of a counter, which would otherwise hide it. */
  static const Point flag[] = { { 32, -30 }, { 32, -104 }, { 92, -84 }, { 39, -62 }, { 39, -30 } };

  for (guint i = 0; i < scenario_world (scenario)->conditions->len; i++)
    {
      const Condition *condition =
          &g_array_index (scenario_world (scenario)->conditions, Condition, i);

      if (condition->kind != CONDITION_HOLD)
        continue;

      Point centre = layout_centre (&scenario->grid, condition->hex);
      cairo_save (cr);
      cairo_new_path (cr);
      layout_hex_path (cr, &scenario->grid, condition->hex, 3);
      cairo_translate (cr, centre.x, centre.y);
      paint_stroke (cr, 0x22221c, 0.8, 5);
      cairo_new_path (cr);
      paint_polygon_path (cr, flag, G_N_ELEMENTS (flag));
      paint_fill (cr,
                  condition->side == SIDE_NONE ? ANY_SIDE_COLOR
                                               : scenario_side (scenario, condition->side)->color,
                  1);
      paint_stroke (cr, 0x22221c, 1, 3);
      cairo_new_path (cr);
      cairo_restore (cr);
    }
}
