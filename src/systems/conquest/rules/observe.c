#include "systems/conquest/rules/observe.h"

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/engine.h"

typedef struct
{
  View parent;
  ConquestView known;
} WholeView;

const ConquestView *
conquest_view (const View *view)
{
  g_assert (view->system == &conquest_rules);
  return &((const WholeView *) view)->known;
}

Status
conquest_status (const Conquest *game)
{
  return (Status){ .turn = game->public_state.turn,
                   .side = game->public_state.side,
                   .winner = game->public_state.winner,
                   .out = game->public_state.out };
}

static SideState *
onlookers_side_state (const Conquest *game)
{
  SideState *side_state = side_state_new (game->tables, SIDE_NONE);

  memcpy (side_state->terrain, game->terrain, game->tables->size);
  for (HexId hex = 0; hex < game->tables->size; hex++)
    if (game->tops[hex] != UNIT_NONE)
      {
        const Unit *unit = conquest_get (game, game->tops[hex]);
        SeenUnit seen_unit = { .type = unit->type,
                               .side = unit_side (unit->id),
                               .name = unit->name };

        sighting_see (&seen_unit.sighting, hex, game->tables->is_in[unit->type],
                      game->public_state.turn);
        side_state_remember (side_state, &seen_unit);
      }
  return side_state;
}

View *
conquest_observe (const Conquest *game, SideId side)
{
  WholeView *view = g_new0 (WholeView, 1);
  gboolean sees_all = side == SIDE_NONE || game->public_state.side == SIDE_NONE;

  view->parent =
      (View){ .system = &conquest_rules,
              .scenario = scenario_ref (sees_all ? game->parent.scenario : game->tables->scenario),
              .side_names = game->tables->side_names,
              .side = side,
              .status = conquest_status (game) };
  g_atomic_ref_count_init (&view->parent.refs);
  view->known.public_state =
      side != SIDE_NONE ? public_state_known_to (&game->public_state, side, game->tables->n_sides)
                        : game->public_state;
  view->known.side_state = side != SIDE_NONE ? side_state_ref (conquest_side_state (game, side))
                                             : onlookers_side_state (game);
  if (sees_all)
    for (SideId other = SIDE_NONE; other < game->tables->n_sides; other++)
      view->known.side_states[side_state_index (other)] =
          side_state_ref (conquest_side_state (game, other));
  return &view->parent;
}

void
conquest_clear_view (View *view)
{
  const ConquestView *known = conquest_view (view);

  scenario_unref ((Scenario *) view->scenario);
  side_state_unref ((SideState *) known->side_state);
  for (int i = 0; i < N_SIDE_STATES; i++)
    if (known->side_states[i] != NULL)
      side_state_unref ((SideState *) known->side_states[i]);
}

static void
install (Conquest *game, const SideState *side_state)
{
  SideState *copy = side_state_unshare (side_state_ref (side_state));

  side_state_unref (conquest_side_state (game, side_state->side));
  game->side_states[side_state_index (side_state->side)] = copy;
  UNIT_FOREACH (id, copy)
    {
      if (side_state_get (copy, id)->carrier == UNIT_NONE)
        game->tops[side_state_get (copy, id)->hex] = id;
      vision_restore (game, side_state_get (copy, id));
    }
}

static void
invent_unit (Conquest *game, SideId side, int type, HexId hex, int name)
{
  SideState *side_state = conquest_side_state (game, side);
  Unit *unit = side_state_add_unit (side_state, type);

  unit->name = name;
  side_state_number_unit (side_state, unit);
  for (int resource = 0; resource < game->tables->n_resources; resource++)
    unit->supplies[resource] = game->tables->period->storage[resource][type];
  unit_attach (game, unit, hex, UNIT_NONE);
  vision_restore (game, unit);
}

/* A side that is still in the game must have something, somewhere out of sight. */
static void
invent_unseen (Conquest *game, const SideState *known, SideId side)
{
  const WorldTables *tables = game->tables;
  HexId start = rng_below (&game->rng, tables->size);

  for (int i = 0; i < tables->size && conquest_side_state (game, side)->n_units == 0; i++)
    {
      HexId hex = (start + i) % tables->size;

      if (world_tables_is_inside (tables, hex) && known->marks[hex] == UNIT_NONE &&
          game->tops[hex] == UNIT_NONE && game->watches[known->side].sensed[hex] == 0)
        invent_unit (game, side, MAX (tables->period->first_unit, 0), hex, NAME_NONE);
    }
}

static void
invent_others (Conquest *game, const SideState *known)
{
  for (guint i = 0; i < known->seen_units->len; i++)
    {
      const SeenUnit *seen_unit = &g_array_index (known->seen_units, SeenUnit, i);

      if (!(game->public_state.out & side_bit (seen_unit->side)))
        invent_unit (game, seen_unit->side, seen_unit->type, seen_unit->sighting.hex,
                     seen_unit->name);
    }
  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (game->tables->fog && side != known->side && !(game->public_state.out & side_bit (side)))
      invent_unseen (game, known, side);
  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (side != known->side)
      vision_start (game, side);
}

Conquest *
conquest_invent (const View *view, guint64 seed)
{
  const ConquestView *known = conquest_view (view);
  const WorldTables *tables = known->side_state->tables;
  Conquest *game = conquest_new_empty (view->scenario, tables, seed);
  int guess = tables->period->edge_terrain;

  game->public_state = known->public_state;
  for (HexId hex = 0; hex < tables->size; hex++)
    game->terrain[hex] = guess = known->side_state->terrain[hex] != TERRAIN_UNKNOWN
                                     ? known->side_state->terrain[hex]
                                     : guess;
  if (!conquest_view_is_whole (known))
    {
      install (game, known->side_state);
      invent_others (game, known->side_state);
    }
  else
    for (SideId side = SIDE_NONE; side < tables->n_sides; side++)
      install (game, known->side_states[side_state_index (side)]);
  return game;
}
