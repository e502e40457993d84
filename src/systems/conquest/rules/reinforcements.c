/* Units that a scenario brings in after the start. */
#include "systems/conquest/rules/engine.h"

typedef struct
{
  HexId hex;
  UnitId carrier;
} Berth;

/* What cannot move belongs on the kind of ground for which it was meant. */
static gboolean
can_stand (const Conquest *game, const Placement *placement, HexId hex)
{
  if (world_tables_is_mobile (game->tables, placement->type))
    return world_tables_is_open (game->tables, game->terrain[hex], placement->type);
  return game->terrain[hex] == game->terrain[placement->hex];
}

/* Only on the hex that it was meant for does it enter one of its side's units. */
static gboolean
has_berth (const Conquest *game, const Placement *placement, HexId hex)
{
  const Unit *top = conquest_unit (game, game->tops[hex]);

  if (top == NULL)
    return can_stand (game, placement, hex);
  return hex == placement->hex && unit_side (top->id) == placement->side &&
         unit_has_room (conquest_owner (game, top->id), top, placement->type);
}

/* The nearest, by ways that the unit could take, or else over any terrain. */
static HexId
find_berth (const Conquest *game, const Placement *placement, gboolean over_any_terrain)
{
  guint8 *visited = game->scratch.visited;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (HexId));
  HexId found = HEX_NONE;

  g_array_append_val (queue, placement->hex);
  visited[placement->hex] = TRUE;
  for (guint i = 0; i < queue->len && found == HEX_NONE; i++)
    {
      HexId hex = g_array_index (queue, HexId, i);

      if (has_berth (game, placement, hex))
        found = hex;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = game->tables->neighbours[hex][direction];

          if (!world_tables_is_inside (game->tables, next) || visited[next] ||
              !(over_any_terrain || can_stand (game, placement, next)))
            continue;
          visited[next] = TRUE;
          g_array_append_val (queue, next);
        }
    }
  for (guint i = 0; i < queue->len; i++)
    visited[g_array_index (queue, HexId, i)] = FALSE;
  return found;
}

static Berth
choose_berth (const Conquest *game, const Placement *placement, const UnitId *ids)
{
  if (placement->carrier != PLACEMENT_NONE)
    {
      const Unit *carrier = conquest_unit (game, ids[placement->carrier]);

      return (Berth){ carrier != NULL ? carrier->hex : HEX_NONE, ids[placement->carrier] };
    }

  HexId hex = find_berth (game, placement, FALSE);

  if (hex == HEX_NONE)
    hex = find_berth (game, placement, TRUE);
  return (Berth){ hex, hex != HEX_NONE ? game->tops[hex] : UNIT_NONE };
}

Unit *
reinforcement_create (Conquest *game, int index, HexId hex, UnitId carrier)
{
  const Placement *placement = world_unit (scenario_world (game->parent.scenario), index);
  SideState *side_state = conquest_side_state (game, placement->side);
  Unit *unit = side_state_add_unit (side_state, placement->type);

  unit->name = placement->name != NULL ? index : NAME_NONE;
  unit_equip (side_state, unit, placement);
  unit_attach (game, unit, hex, carrier);
  vision_shift (game, unit, HEX_NONE);
  if (carrier == UNIT_NONE)
    vision_refresh (game, hex);
  return unit;
}

static UnitId
arrive (Conquest *game, int index, Berth berth)
{
  const Placement *placement = world_unit (scenario_world (game->parent.scenario), index);
  Unit *unit = reinforcement_create (game, index, berth.hex, berth.carrier);
  Report report = report_about (REPORT_BUILT, unit, CAUSE_REINFORCEMENT);

  start_placed_product (conquest_owner (game, unit->id), unit, placement);
  if (berth.carrier != UNIT_NONE)
    report.whom = unit_ref_of (conquest_get (game, berth.carrier));
  report.amount = index + 1;
  report.saw_from = report.saw_to = vision_witnesses (game, unit);
  tell (game, report);
  if (placement->carrier == PLACEMENT_NONE)
    order_take_standing (game, unit);
  return unit->id;
}

void
run_reinforcements (Conquest *game)
{
  const World *world = scenario_world (game->parent.scenario);
  g_autofree UnitId *ids = NULL;

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *placement = world_unit (world, i);

      if (placement->turn != game->public_state.turn ||
          (game->public_state.out & side_bit (placement->side)))
        continue;
      if (ids == NULL)
        ids = g_new0 (UnitId, world->units->len);

      Berth berth = choose_berth (game, placement, ids);

      ids[i] = berth.hex != HEX_NONE && !is_world_full (game) ? arrive (game, i, berth) : UNIT_NONE;
    }
}

gboolean
awaits_reinforcements (const Conquest *game, SideId side)
{
  const World *world = scenario_world (game->parent.scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->side == side &&
        world_unit (world, i)->turn > game->public_state.turn &&
        world_unit (world, i)->turn <= world->last_turn)
      return TRUE;
  return FALSE;
}
