/* Who sees what: see "Sight" in docs/conquest-rules.md. */
#include "systems/conquest/rules/engine.h"

static int
range_of (const Conquest *game, const Unit *unit)
{
  const Period *period = game->tables->period;
  int inside =
      unit->carrier != UNIT_NONE
          ? period->see_range_in_transport[conquest_get (game, unit->carrier)->type][unit->type]
          : -1;

  return inside >= 0 ? inside : period->see_range[unit->type];
}

static gboolean
has_watch (const Conquest *game, const Unit *unit)
{
  return unit_side (unit->id) != SIDE_NONE && game->watches[unit_side (unit->id)].cover != NULL;
}

/* Adds the unit's cover round @hex, or for a @sign of -1 takes it away. Leaves those hexes in
 * @disc. TRUE if the side now watches a hex, or a domain of one, that it did not. */
static gboolean
spread (Conquest *game, const Unit *unit, HexId hex, int range, int sign, GArray *disc)
{
  const WorldTables *tables = game->tables;
  const Watch *watch = &game->watches[unit_side (unit->id)];
  int best = tables->period->see_best[unit->type];
  int fading = best - tables->period->see_worst[unit->type];
  gboolean widened = FALSE;

  world_tables_disc (tables, hex, range, disc);
  for (guint i = 0; i < disc->len; i++)
    {
      Sightline line = g_array_index (disc, Sightline, i);
      int amount =
          line.distance > 1 ? best - fading * ((int) line.distance - 1) / (range - 1) : best;
      gint32 *cover = &watch->cover[(gsize) line.hex * tables->n_domains];
      DomainMask sensed = 0;

      for (int domain = 0; domain < tables->n_domains; domain++)
        {
          cover[domain] += (tables->sees[unit->type] >> domain & 1) * sign * amount;
          sensed |= (cover[domain] > 0) << domain;
        }
      widened |= (sensed & ~watch->sensed[line.hex]) != 0;
      watch->sensed[line.hex] = sensed;
    }
  return widened;
}

static int
chance_to_see (const Conquest *game, SideId side, const Unit *unit)
{
  const WorldTables *tables = game->tables;
  const Period *period = tables->period;
  int visibility = period->visibility[unit->type];
  int cover = 0;

  for (int domain = 0; domain < tables->n_domains; domain++)
    if (tables->is_in[unit->type] & 1 << domain)
      cover = MAX (cover, game->watches[side].cover[unit->hex * tables->n_domains + domain]);
  if (unit_is_crippled (period, unit) && visibility < 100)
    visibility += (100 - visibility) * (period->hp[unit->type] - unit->hp) / period->hp[unit->type];
  return percent_of (percent_of (cover, visibility),
                     100 - period->conceal[game->terrain[unit->hex]][unit->type]);
}

/* A side has one roll for each hex in each turn. It does not come from the game's dice, whose later
 * results would otherwise betray that something was there to be missed. */
static gboolean
shows (const Conquest *game, SideId side, const Unit *unit)
{
  if (!game->tables->fog || sides_allied (&game->public_state, side, unit_side (unit->id)))
    return TRUE;
  if (game->tables->period->always_seen[unit->type] &&
      conquest_side_state (game, side)->terrain[unit->hex] != TERRAIN_UNKNOWN)
    return TRUE;
  if (!sensing_shows (game->watches[side].sensed, unit->hex, game->tables->is_in[unit->type]))
    return FALSE;

  Rng rng = { rng_derive (game->sight_seed,
                          ((guint64) game->public_state.turn * MAX_SIDES + side) * WORLD_MAX_HEXES +
                              unit->hex) };

  return rng_below (&rng, 100) < chance_to_see (game, side, unit);
}

static gboolean
is_same (const SeenUnit *known, const Unit *unit)
{
  return known != NULL && unit != NULL && known->type == unit->type &&
         known->side == unit_side (unit->id);
}

static void
raise_alarm (Conquest *game, SideState *side_state, HexId hex)
{
  GArray *disc = game->scratch.discs[DISC_ALARM];
  int radius = 1;

  for (int type = 0; type < game->tables->n_types; type++)
    if (world_tables_is_mobile (game->tables, type))
      radius = MAX (radius, game->tables->period->see_range[type]);
  world_tables_disc (game->tables, hex, radius, disc);
  for (guint i = 0; i < disc->len; i++)
    {
      Sightline line = g_array_index (disc, Sightline, i);
      Unit *top = side_state_top (side_state, line.hex);

      /* A garrison wakes; passengers do not. */
      for (Unit *unit = top; unit != NULL; unit = world_tables_is_mobile (game->tables, unit->type)
                                                      ? side_state_walk_past (side_state, top, unit)
                                                      : side_state_walk (side_state, top, unit))
        if (MAX (range_of (game, unit), 1) >= (int) line.distance &&
            order_ends_on_sighting (unit->order.kind))
          order_wake (game, unit, CAUSE_SIGHTING);
    }
}

static void
note_discovery (Conquest *game, SideId side)
{
  game->discoveries += side == game->public_state.side;
}

static void
learn_terrain (Conquest *game, SideState *side_state, HexId hex)
{
  if (side_state->terrain[hex] != game->terrain[hex])
    note_discovery (game, side_state->side);
  side_state->terrain[hex] = game->terrain[hex];
}

static void
see (Conquest *game, SideState *side_state, const Unit *unit)
{
  const SeenUnit *known = side_state_seen_unit (side_state, unit->hex);
  SeenUnit seen_unit = { .type = unit->type, .side = unit_side (unit->id), .name = unit->name };
  gboolean expected = is_same (known, unit);
  gboolean watched = expected && known->sighting.contact == CONTACT_SEEN;

  if (!watched)
    note_discovery (game, side_state->side);
  learn_terrain (game, side_state, unit->hex);
  sighting_see (&seen_unit.sighting, unit->hex, game->tables->is_in[unit->type],
                game->public_state.turn);
  side_state_remember (side_state, &seen_unit);
  if (side_state->gives_orders &&
      (seen_unit.side == SIDE_NONE
           ? !expected
           : !watched && sides_at_war (&game->public_state, side_state->side, seen_unit.side)))
    raise_alarm (game, side_state, unit->hex);
}

static void
miss (Conquest *game, SideState *side_state, SeenUnit *known, const Unit *there)
{
  const DomainMask *sensed = game->watches[side_state->side].sensed;
  Sighting *sighting = &known->sighting;
  gboolean watched = sighting->contact == CONTACT_SEEN;

  /* A unit once found is kept in sight, and a failed roll disproves nothing. */
  if (is_same (known, there) && sensing_shows (sensed, sighting->hex, sighting->is))
    return;
  if (!watched || is_same (known, there))
    sighting_miss (sighting, sensed, game->public_state.turn);
  if (sighting->contact != CONTACT_REMEMBERED)
    {
      note_discovery (game, side_state->side);
      side_state_forget (side_state, sighting->hex);
    }
}

void
vision_look (Conquest *game, SideId side, HexId hex)
{
  SideState *side_state = conquest_side_state (game, side);
  UnitId top = game->tops[hex];

  if (top == side_state->marks[hex])
    return;

  const Unit *there = top != UNIT_NONE ? conquest_get (game, top) : NULL;
  SeenUnit *known = side_state_seen_unit (side_state, hex);

  if (there != NULL && shows (game, side, there))
    see (game, side_state, there);
  else if (known != NULL && !game->tables->fog)
    side_state_forget (side_state, hex);
  else if (known != NULL)
    miss (game, side_state, known, there);
}

static void
look_over (Conquest *game, SideId side, const GArray *disc)
{
  SideState *side_state = conquest_side_state (game, side);

  for (guint i = 0; i < disc->len; i++)
    {
      HexId hex = g_array_index (disc, Sightline, i).hex;

      learn_terrain (game, side_state, hex);
      vision_look (game, side, hex);
    }
}

void
vision_restore (Conquest *game, Unit *unit)
{
  unit->sight = range_of (game, unit);
  if (has_watch (game, unit))
    spread (game, unit, unit->hex, unit->sight, 1, game->scratch.discs[DISC_SIGHT]);
}

void
vision_shift (Conquest *game, Unit *unit, HexId old_hex)
{
  GArray *old_disc = game->scratch.discs[DISC_OLD_SIGHT];
  int old_range = unit->sight;

  if (unit->hex != HEX_NONE)
    unit->sight = range_of (game, unit);
  if (!has_watch (game, unit))
    return;
  /* Finding new ground empty is a discovery too. The old cover goes second, so that ground which
   * stays in sight is not new. */
  if (unit->hex != HEX_NONE &&
      spread (game, unit, unit->hex, unit->sight, 1, game->scratch.discs[DISC_SIGHT]))
    note_discovery (game, unit_side (unit->id));
  if (old_hex != HEX_NONE)
    spread (game, unit, old_hex, old_range, -1, old_disc);
  if (unit->hex != HEX_NONE)
    look_over (game, unit_side (unit->id), game->scratch.discs[DISC_SIGHT]);
  for (guint i = 0; old_hex != HEX_NONE && i < old_disc->len; i++)
    vision_look (game, unit_side (unit->id), g_array_index (old_disc, Sightline, i).hex);
}

void
vision_refresh (Conquest *game, HexId hex)
{
  for (SideId side = 0; side < game->tables->n_sides; side++)
    {
      if (!game->tables->fog || game->watches[side].sensed[hex] != 0)
        learn_terrain (game, conquest_side_state (game, side), hex);
      vision_look (game, side, hex);
    }
}

void
vision_reveal (Conquest *game, SideId side, HexId hex)
{
  if (side == SIDE_NONE)
    return;

  SideState *side_state = conquest_side_state (game, side);

  note_discovery (game, side);
  learn_terrain (game, side_state, hex);
  if (game->tops[hex] == UNIT_NONE)
    side_state_forget (side_state, hex);
  else if (unit_side (game->tops[hex]) != side)
    see (game, side_state, conquest_get (game, game->tops[hex]));
}

void
vision_start (Conquest *game, SideId side)
{
  const WorldTables *tables = game->tables;
  SideState *side_state = conquest_side_state (game, side);
  GArray *disc = game->scratch.discs[DISC_SIGHT];

  if (!tables->fog || scenario_world (game->parent.scenario)->terrain_known)
    memcpy (side_state->terrain, game->terrain, tables->size);
  else
    UNIT_FOREACH (id, side_state)
      {
        const Unit *unit = side_state_get (side_state, id);

        world_tables_disc (tables, unit->hex, MAX (unit->sight, tables->period->known_radius),
                           disc);
        look_over (game, side, disc);
      }
  for (HexId hex = 0; hex < tables->size; hex++)
    {
      if (game->tops[hex] != UNIT_NONE && side_state->terrain[hex] != TERRAIN_UNKNOWN &&
          tables->period->already_seen[conquest_get (game, game->tops[hex])->type])
        vision_reveal (game, side, hex);
      vision_look (game, side, hex);
    }
}

SideMask
vision_witnesses (const Conquest *game, const Unit *unit)
{
  SideMask witnesses = side_bit (unit_side (unit->id));

  for (SideId side = 0; unit->carrier == UNIT_NONE && side < game->tables->n_sides; side++)
    {
      const SeenUnit *known = side_state_seen_unit (conquest_side_state (game, side), unit->hex);

      if (known != NULL && known->sighting.contact == CONTACT_SEEN)
        witnesses |= side_bit (side);
    }
  return witnesses;
}
