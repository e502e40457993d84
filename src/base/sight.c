#include "base/sight.h"

static int
floor_divide (int dividend, int divisor)
{
  return dividend >= 0 ? dividend / divisor : -((divisor - 1 - dividend) / divisor);
}

static gboolean
is_numbered_lower (Cell a, Cell b)
{
  return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* Along its longest axis the line advances one whole hex a step, so each point lies between two
 * neighbouring centres. Rounding the other axis half down and half up gives one hex twice, or the
 * two that share a side. */
static Axial
round_point (Axial offset, int length, int step, gboolean half_up)
{
  int bias = half_up ? length : length - 1;

  if (ABS (offset.q) == length)
    return (Axial){ offset.q / length * step,
                    floor_divide (2 * offset.r * step + bias, 2 * length) };

  int q = floor_divide (2 * offset.q * step + bias, 2 * length);
  if (ABS (offset.r) == length)
    return (Axial){ q, offset.r / length * step };
  return (Axial){ q, (offset.q + offset.r) / length * step - q };
}

SightPoint
sight_point (const Grid *grid, HexId from, HexId to, int step)
{
  Axial start = grid_to_axial (grid, grid_cell (grid, from));
  Axial offset = grid_offset (grid, from, to);
  int length = axial_length (offset);
  Cell cells[2];

  g_assert (step > 0 && step < length);
  for (int i = 0; i < 2; i++)
    {
      Axial point = round_point (offset, length, step, i == 1);
      cells[i] = grid_from_axial (grid, (Axial){ start.q + point.q, start.r + point.r });
    }

  int low = is_numbered_lower (cells[1], cells[0]) ? 1 : 0;
  return (SightPoint){
    .on_hexside = cells[0].x != cells[1].x || cells[0].y != cells[1].y,
    .low = grid_hex (grid, cells[low]),
    .high = grid_hex (grid, cells[1 - low]),
    .from = from,
    .to = to,
    .length = length,
    .step = step,
  };
}

gboolean
sight_point_is_under (SightPoint point, const guint8 *heights, HexId hex)
{
  if (hex == HEX_NONE)
    return FALSE;

  int top = (heights[hex] + 1) / 2;

  return top * point.length >
         heights[point.from] / 2 * (point.length - point.step) + heights[point.to] / 2 * point.step;
}

HexId
sight_point_blocker (SightPoint point, const guint8 *heights, SightMode mode)
{
  gboolean low = sight_point_is_under (point, heights, point.low);
  gboolean high = sight_point_is_under (point, heights, point.high);

  if (high && (low || mode != SIGHT_BOTH))
    return point.high;
  return low && mode == SIGHT_EITHER ? point.low : HEX_NONE;
}

HexId
sight_blocker (const Grid *grid, const guint8 *heights, SightMode mode, HexId from, HexId to)
{
  int length = grid_distance (grid, from, to);

  for (int step = 1; step < length; step++)
    {
      HexId blocker = sight_point_blocker (sight_point (grid, from, to, step), heights, mode);
      if (blocker != HEX_NONE)
        return blocker;
    }
  return HEX_NONE;
}
