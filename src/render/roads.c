#include "render/roads.h"

#define RAILWAY_ASIDE 15.0

/* The hexes on both sides must agree, so the road's wandering comes from the place alone. */
Gate
road_gate (const Grid *grid, HexId hex, Direction direction, gboolean aside)
{
  Point side = layout_side (grid, direction);
  Point middle = point_add (layout_centre (grid, hex), side);
  Point inward = point_scale (side, -2 / HEX_SPACING);
  double shift = 9 * noise_at (middle, 130, 50);
  double angle = atan2 (inward.y, inward.x) + 0.13 * noise_at (middle, 130, 51);

  if (aside)
    shift -= copysign (RAILWAY_ASIDE, shift);
  return (Gate){ point_beside (middle, inward, direction < N_DIRECTIONS / 2 ? -shift : shift),
                 point_polar (1, angle) };
}

/* The two links that come nearest to a straight line, or 0 if there is only one. */
static guint
straightest_pair (guint links)
{
  for (int gap = N_DIRECTIONS / 2; gap > 0; gap--)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        guint pair = 1u << direction | 1u << (direction + gap) % N_DIRECTIONS;
        if ((links & pair) == pair)
          return pair;
      }
  return 0;
}

/* Roads that meet in a hex: its railways, or all the others. */
typedef struct
{
  guint links;
  guint main;  /* those of the links that have the first of the looks */
  guint aside; /* those that make way for another network */
  RoadLook looks[2];
} Network;

static int
lay_network (const Grid *grid, HexId hex, const Network *network, Way *ways)
{
  guint main_pair = straightest_pair (network->main);
  guint pair = main_pair != 0 ? main_pair : straightest_pair (network->links);
  Point junction = layout_centre (grid, hex);
  Gate gates[N_DIRECTIONS] = { 0 };
  RoadLook looks[N_DIRECTIONS];
  int count = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      looks[direction] = network->looks[network->main & 1u << direction ? 0 : 1];
      if (network->links & 1u << direction)
        gates[direction] =
            road_gate (grid, hex, direction, (network->aside & 1u << direction) != 0);
    }
  if (pair != 0)
    {
      Direction from = g_bit_nth_lsf (pair, -1);
      Direction to = g_bit_nth_msf (pair, -1);
      Curve curve =
          curve_between (gates[from], gates[to],
                         fmax (30, 0.37 * point_distance (gates[from].point, gates[to].point)));

      junction = curve_point (&curve, 0.5);
      if (looks[from] == looks[to])
        ways[count++] = (Way){ curve, looks[from], from, to };
      else
        {
          ways[count++] = (Way){ curve_part (&curve, 0, 0.5), looks[from], from, DIRECTION_NONE };
          ways[count++] = (Way){ curve_part (&curve, 1, 0.5), looks[to], to, DIRECTION_NONE };
        }
    }
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (network->links & ~pair & 1u << direction)
      ways[count++] = (Way){ curve_ending (gates[direction], junction), looks[direction], direction,
                             DIRECTION_NONE };
  return count;
}

int
roads_in_hex (const Land *land, HexId hex, Way *ways)
{
  if (land->links[hex] == 0)
    return 0;

  const guint8 *links = land->features[hex].roads;
  Network roads = {
    links[ROAD_PAVED] | links[ROAD_TRACK], links[ROAD_PAVED], 0, { ROAD_PAVED, ROAD_TRACK }
  };
  Network rails = {
    links[ROAD_RAILWAY], links[ROAD_RAILWAY], roads.links, { ROAD_RAILWAY, ROAD_RAILWAY }
  };
  int count = lay_network (land->grid, hex, &roads, ways);

  return count + lay_network (land->grid, hex, &rails, ways + count);
}

gboolean
roads_are_near (const Land *land, Point point, double distance)
{
  HexId hex = distance > 0 ? land_hex (land, layout_pick (land->grid, point)) : HEX_NONE;
  Way ways[MAX_WAYS];
  int count = hex == HEX_NONE ? 0 : roads_in_hex (land, hex, ways);

  for (int i = 0; i < count; i++)
    if (curve_distance (&ways[i].curve, point) < distance)
      return TRUE;
  return FALSE;
}
