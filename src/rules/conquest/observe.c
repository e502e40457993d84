#include "rules/conquest/observe.h"

#include "rules/conquest/conquest-view.h"
#include "rules/conquest/engine.h"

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
  return (Status){ .turn = game->affairs.turn,
                   .side = game->affairs.side,
                   .winner = game->affairs.winner,
                   .out = game->affairs.out };
}

static Realm *
onlookers_realm (const Conquest *game)
{
  Realm *realm = realm_new (game->atlas, SIDE_NONE);

  memcpy (realm->terrain, game->terrain, game->atlas->size);
  for (HexId hex = 0; hex < game->atlas->size; hex++)
    if (game->tops[hex] != UNIT_NONE)
      {
        const Unit *unit = conquest_get (game, game->tops[hex]);
        Foreigner foreigner = { .type = unit->type,
                                .side = unit_side (unit->id),
                                .name = unit->name };

        sighting_see (&foreigner.sighting, hex, game->atlas->is_in[unit->type], game->affairs.turn);
        realm_remember (realm, &foreigner);
      }
  return realm;
}

View *
conquest_observe (const Conquest *game, SideId side)
{
  WholeView *view = g_atomic_rc_box_new0 (WholeView);

  view->parent = (View){ .system = &conquest_rules,
                         .scenario = game->parent.scenario,
                         .side = side,
                         .status = conquest_status (game) };
  view->known.affairs = side != SIDE_NONE
                            ? affairs_known_to (&game->affairs, side, game->atlas->n_sides)
                            : game->affairs;
  view->known.realm =
      side != SIDE_NONE ? realm_ref (conquest_realm (game, side)) : onlookers_realm (game);
  if (side == SIDE_NONE || game->affairs.side == SIDE_NONE)
    for (SideId other = SIDE_NONE; other < game->atlas->n_sides; other++)
      view->known.realms[realm_index (other)] = realm_ref (conquest_realm (game, other));
  return &view->parent;
}

void
conquest_clear_view (View *view)
{
  const ConquestView *known = conquest_view (view);

  realm_unref ((Realm *) known->realm);
  for (int i = 0; i < N_REALMS; i++)
    if (known->realms[i] != NULL)
      realm_unref ((Realm *) known->realms[i]);
}

static void
install (Conquest *game, const Realm *realm)
{
  Realm *copy = realm_unshare (realm_ref (realm));

  realm_unref (conquest_realm (game, realm->side));
  game->realms[realm_index (realm->side)] = copy;
  REALM_FOREACH (id, copy)
    {
      if (realm_get (copy, id)->carrier == UNIT_NONE)
        game->tops[realm_get (copy, id)->hex] = id;
      vision_restore (game, realm_get (copy, id));
    }
}

static void
invent_unit (Conquest *game, SideId side, int type, HexId hex, int name)
{
  Realm *realm = conquest_realm (game, side);
  Unit *unit = realm_add_unit (realm, type);

  unit->name = name;
  realm_number_unit (realm, unit);
  for (int resource = 0; resource < game->atlas->n_resources; resource++)
    unit->supplies[resource] = game->atlas->period->storage[resource][type];
  unit_attach (game, unit, hex, UNIT_NONE);
  vision_restore (game, unit);
}

/* A side that is still in the game must have something, somewhere out of sight. */
static void
invent_unseen (Conquest *game, const Realm *known, SideId side)
{
  const Atlas *atlas = game->atlas;
  HexId start = rng_below (&game->rng, atlas->size);

  for (int i = 0; i < atlas->size && conquest_realm (game, side)->n_units == 0; i++)
    {
      HexId hex = (start + i) % atlas->size;

      if (atlas_is_inside (atlas, hex) && known->marks[hex] == UNIT_NONE &&
          game->tops[hex] == UNIT_NONE && game->watches[known->side].sensed[hex] == 0)
        invent_unit (game, side, MAX (atlas->period->first_unit, 0), hex, NAME_NONE);
    }
}

static void
invent_others (Conquest *game, const Realm *known)
{
  for (guint i = 0; i < known->foreigners->len; i++)
    {
      const Foreigner *foreigner = &g_array_index (known->foreigners, Foreigner, i);

      if (!(game->affairs.out & side_bit (foreigner->side)))
        invent_unit (game, foreigner->side, foreigner->type, foreigner->sighting.hex,
                     foreigner->name);
    }
  for (SideId side = 0; side < game->atlas->n_sides; side++)
    if (game->atlas->fog && side != known->side && !(game->affairs.out & side_bit (side)))
      invent_unseen (game, known, side);
  for (SideId side = 0; side < game->atlas->n_sides; side++)
    if (side != known->side)
      vision_start (game, side);
}

Conquest *
conquest_invent (const View *view, guint64 seed)
{
  const ConquestView *known = conquest_view (view);
  const Atlas *atlas = known->realm->atlas;
  Conquest *game = conquest_new_empty (view->scenario, atlas, seed);
  int guess = atlas->period->edge_terrain;

  game->affairs = known->affairs;
  for (HexId hex = 0; hex < atlas->size; hex++)
    game->terrain[hex] = guess =
        known->realm->terrain[hex] != TERRAIN_UNKNOWN ? known->realm->terrain[hex] : guess;
  if (known->realms[0] == NULL)
    {
      install (game, known->realm);
      invent_others (game, known->realm);
    }
  else
    for (SideId side = SIDE_NONE; side < atlas->n_sides; side++)
      install (game, known->realms[realm_index (side)]);
  return game;
}
