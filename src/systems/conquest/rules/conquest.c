#include "systems/conquest/rules/engine.h"

enum
{
  STREAM_DICE,
  STREAM_SIGHT,
};

static void
make_scratch (Conquest *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (game->scratch.discs); i++)
    game->scratch.discs[i] = g_array_new (FALSE, FALSE, sizeof (Sightline));
  game->scratch.visited = g_new0 (guint8, game->tables->size);
}

Report
conquest_reseed (Conquest *game, guint64 seed)
{
  game->rng.state = rng_derive (seed, STREAM_DICE);
  game->sight_seed = rng_derive (seed, STREAM_SIGHT);
  return report_of_dice (game->sight_seed);
}

Conquest *
conquest_new_bare (const Scenario *scenario, const WorldTables *tables)
{
  Conquest *game = g_new0 (Conquest, 1);

  game->parent = (Game){ &conquest_rules, scenario_ref (scenario) };
  game->tables = world_tables_ref (tables);
  game->public_state = (PublicState){ .turn = scenario_world (scenario)->turns_played,
                                      .winner = SIDE_NONE,
                                      .stances = scenario_world (scenario)->stances };
  game->terrain = g_memdup2 (scenario->terrain, tables->size);
  game->tops = g_new (UnitId, tables->size);
  for (HexId hex = 0; hex < tables->size; hex++)
    game->tops[hex] = UNIT_NONE;
  make_scratch (game);
  return game;
}

Conquest *
conquest_new_empty (const Scenario *scenario, const WorldTables *tables, guint64 seed)
{
  Conquest *game = conquest_new_bare (scenario, tables);

  conquest_reseed (game, seed);
  for (SideId side = SIDE_NONE; side < tables->n_sides; side++)
    game->side_states[side_state_index (side)] = side_state_new (tables, side);
  for (SideId side = 0; tables->fog && side < tables->n_sides; side++)
    game->watches[side] = (Watch){ g_new0 (gint32, (gsize) tables->size * tables->n_domains),
                                   g_new0 (DomainMask, tables->size) };
  return game;
}

void
unit_equip (SideState *side_state, Unit *unit, const Placement *placement)
{
  const Period *period = side_state->tables->period;

  unit->origin = placement->origin;
  unit->quality = placement->quality;
  if (placement->hp > 0)
    unit->hp = placement->hp;
  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    unit->supplies[resource] =
        (gint16) (placement->supplies != NULL
                      ? placement->supplies[resource]
                      : percent_of (period->storage[resource][unit->type],
                                    MIN (period->stockpile[resource][unit->type], 100)));
  if (placement->serial > 0)
    unit->serial = placement->serial;
  else
    side_state_number_unit (side_state, unit);
  side_state->serials[unit->type] = MAX (side_state->serials[unit->type], unit->serial);
}

static void
place_units (Conquest *game, const World *world)
{
  g_autofree UnitId *ids = g_new0 (UnitId, world->units->len + 1);

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *placement = world_unit (world, i);

      if (placement->turn > 0)
        continue;

      SideState *side_state = conquest_side_state (game, placement->side);
      Unit *unit = side_state_add_unit (side_state, placement->type);

      ids[i] = unit->id;
      unit->name = placement->name != NULL ? i : NAME_NONE;
      unit_equip (side_state, unit, placement);
      unit_attach (game, unit, placement->hex,
                   placement->carrier != PLACEMENT_NONE ? ids[placement->carrier] : UNIT_NONE);
      vision_restore (game, unit);
    }
  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *placement = world_unit (world, i);

      if (placement->turn == 0)
        start_placed_product (conquest_owner (game, ids[i]), conquest_get (game, ids[i]),
                              placement);
    }
}

Conquest *
conquest_new_on (const Scenario *scenario, const WorldTables *tables, guint64 seed)
{
  Conquest *game = conquest_new_empty (scenario, tables, seed);

  place_units (game, scenario_world (scenario));
  for (SideId side = 0; side < tables->n_sides; side++)
    vision_start (game, side);
  return game;
}

Conquest *
conquest_new (const Scenario *scenario, guint64 seed)
{
  g_autoptr (WorldTables) tables = world_tables_new (scenario);

  return conquest_new_on (scenario, tables, seed);
}

Conquest *
conquest_copy (const Conquest *game)
{
  Conquest *copy = g_memdup2 (game, sizeof *game);
  gsize size = game->tables->size;

  scenario_ref (game->parent.scenario);
  world_tables_ref (game->tables);
  copy->terrain = g_memdup2 (game->terrain, size);
  copy->tops = g_memdup2 (game->tops, size * sizeof (UnitId));
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    side_state_ref (conquest_side_state (game, side));
  for (SideId side = 0; side < game->tables->n_sides; side++)
    copy->watches[side] =
        (Watch){ g_memdup2 (game->watches[side].cover,
                            size * game->tables->n_domains * sizeof (gint32)),
                 g_memdup2 (game->watches[side].sensed, size * sizeof (DomainMask)) };
  make_scratch (copy);
  return copy;
}

void
conquest_free (Conquest *game)
{
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    g_clear_pointer (&game->side_states[side_state_index (side)], side_state_unref);
  for (SideId side = 0; side < game->tables->n_sides; side++)
    {
      g_free (game->watches[side].cover);
      g_free (game->watches[side].sensed);
    }
  for (guint i = 0; i < G_N_ELEMENTS (game->scratch.discs); i++)
    g_array_unref (game->scratch.discs[i]);
  g_free (game->scratch.visited);
  g_free (game->terrain);
  g_free (game->tops);
  world_tables_unref (game->tables);
  scenario_unref ((Scenario *) game->parent.scenario);
  g_free (game);
}

void
conquest_unshare (Conquest *game)
{
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    game->side_states[side_state_index (side)] =
        side_state_unshare (conquest_side_state (game, side));
}
