#include "systems/cards/render/battle-land.h"

#include "systems/cards/scenario/card-map.h"

#define OPEN_LOOKS (LOOKS (LOOK_FIELDS) | LOOKS (LOOK_HEDGEROWS) | LOOKS (LOOK_ORCHARD))

/* So that a wood or a village in the desert has no ring of green fields round it. */
static LookSet
surrounding_ground (const Scenario *scenario, HexId hex)
{
  int counts[N_LOOKS] = { 0 };

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId neighbour = grid_neighbour (&scenario->grid, hex, direction);
      if (neighbour != HEX_NONE)
        counts[scenario_terrain_at (scenario, neighbour)->look]++;
    }

  Look bare = counts[LOOK_SNOW] > counts[LOOK_SAND] ? LOOK_SNOW : LOOK_SAND;
  return counts[bare] > counts[LOOK_FIELDS] + counts[LOOK_HEDGEROWS] ? LOOKS (bare) : 0;
}

/* Each hex has its own look, and that of the sand or snow that it stands in. */
static LookSet
looks_of_hex (const Scenario *scenario, HexId hex)
{
  LookSet own = LOOKS (scenario_terrain_at (scenario, hex)->look);
  gboolean is_ground = (own & (OPEN_LOOKS | LOOKS (LOOK_SAND) | LOOKS (LOOK_SNOW))) != 0;

  return own | (is_ground ? 0 : surrounding_ground (scenario, hex)) |
         LOOKS_UP_TO_LEVEL (scenario_level_at (scenario, hex));
}

typedef enum
{
  OPEN_TO_ALL,
  OPEN_TO_SOME,
  OPEN_TO_NONE,
} Access;

static Access
access_of (const Scenario *scenario, const gboolean *closed_to)
{
  int classes = card_scenario_n_classes (scenario_cards (scenario));
  int closed = 0;

  for (UnitClass unit_class = 0; unit_class < classes; unit_class++)
    closed += closed_to[unit_class] != FALSE;
  return closed == 0 ? OPEN_TO_ALL : closed < classes ? OPEN_TO_SOME : OPEN_TO_NONE;
}

static gboolean
is_closed_water (const Scenario *scenario, HexId hex)
{
  return hex != HEX_NONE && scenario_terrain_at (scenario, hex)->look == LOOK_WATER &&
         access_of (scenario, terrain_effects_at (scenario, hex)->closed_to) == OPEN_TO_NONE;
}

/* How the road that leaves @hex in @direction gets over its side. A bridge is drawn only where one
 * can be crossed. */
static void
add_crossing (Features *features,
              const Scenario *scenario,
              HexId hex,
              Direction direction,
              gboolean bridged)
{
  const EdgeType *edge = scenario_edge_type_at (scenario, hex, direction);
  Access access = edge != NULL && !bridged ? access_of (scenario, edge->closed_to) : OPEN_TO_ALL;

  if (access == OPEN_TO_NONE ||
      (!bridged && is_closed_water (scenario, grid_neighbour (&scenario->grid, hex, direction))))
    features->dead_ends |= 1 << direction;
  else if (access == OPEN_TO_SOME)
    features->fords |= 1 << direction;
  else if (edge != NULL && (edge_look_is_water (edge->look) || edge->look == EDGE_TRENCH ||
                            (edge->look == EDGE_CLIFF && bridged)))
    features->bridges |= 1 << direction;
}

static void
add_bridges (Land *land, const Scenario *scenario, HexId hex, guint8 bridged)
{
  Features *features = &land->features[hex];

  if (is_closed_water (scenario, hex))
    land->links[hex] &= bridged;
  for (RoadLook look = 0; look < N_ROAD_LOOKS; look++)
    features->roads[look] &= land->links[hex];

  if (land->looks[hex] & LOOKS (LOOK_WATER))
    features->decked = land->links[hex];
  else if (access_of (scenario, terrain_effects_at (scenario, hex)->closed_to) != OPEN_TO_ALL)
    features->decked = bridged;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (land->links[hex] & 1 << direction)
      add_crossing (features, scenario, hex, direction, (bridged & 1 << direction) != 0);
}

static void
add_roads (Land *land, const Scenario *scenario)
{
  g_autofree guint8 *bridged = scenario_bridge_links (scenario);
  int size = grid_size (land->grid);

  for (RoadLook look = 0; look < N_ROAD_LOOKS; look++)
    {
      g_autofree guint8 *links = g_new0 (guint8, size);

      for (int road = 0; road < (int) scenario->roads->len; road++)
        if (scenario_road (scenario, road)->traits.look == look)
          road_add_links (scenario_road (scenario, road), land->grid, links);
      for (HexId hex = 0; hex < size; hex++)
        land->features[hex].roads[look] = links[hex];
    }
  for (HexId hex = 0; hex < size; hex++)
    if (land->links[hex] != 0)
      add_bridges (land, scenario, hex, bridged[hex]);
}

static void
add_sides (Land *land, const Scenario *scenario, HexId hex)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      const EdgeType *edge = scenario_edge_type_at (scenario, hex, direction);

      if (edge == NULL)
        continue;
      land->features[hex].sides[direction] = (guint8) SIDE_OF_LOOK (edge->look);
      land->looks[hex] |= LOOKS_SIDED;
    }
}

void
battle_land_init (Land *land, const Scenario *scenario)
{
  int size = grid_size (&scenario->grid);

  *land = (Land){ &scenario->grid, g_new (LookSet, size), scenario_road_links (scenario),
                  g_new0 (Features, size) };
  for (HexId hex = 0; hex < size; hex++)
    {
      land->looks[hex] = looks_of_hex (scenario, hex);
      add_sides (land, scenario, hex);
    }
  add_roads (land, scenario);
}
