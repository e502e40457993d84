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

/* Itself among them. */
static SideMask
allies_of (const Conquest *game, SideId side)
{
  return side_allies (&game->public_state, side, game->tables->n_sides);
}

#define ALLY_FOREACH(ally, allies)                                                                 \
  for (SideId (ally) = g_bit_nth_lsf (allies, -1); (ally) >= 0;                                    \
       (ally) = g_bit_nth_lsf (allies, ally))

/* The domains of @hex that @side or an ally watches. */
static DomainMask
sensed_by (const Conquest *game, SideId side, HexId hex)
{
  SideMask allies = allies_of (game, side);
  DomainMask sensed = 0;

  ALLY_FOREACH (ally, allies)
    sensed |= game->watches[ally].sensed[hex];
  return sensed;
}

/* A side has one roll for each hex in each turn. It does not come from the game's dice, whose later
 * results would otherwise betray that something was there to be missed. */
static gboolean
spots (const Conquest *game, SideId side, const Unit *unit)
{
  Rng rng = { rng_derive (game->sight_seed,
                          ((guint64) game->public_state.turn * MAX_SIDES + side) * WORLD_MAX_HEXES +
                              unit->hex) };

  return rng_below (&rng, 100) < chance_to_see (game, side, unit);
}

static gboolean
shows (const Conquest *game, SideId side, const Unit *unit)
{
  if (!game->tables->fog || sides_allied (&game->public_state, side, unit_side (unit->id)))
    return TRUE;
  if (game->tables->period->always_seen[unit->type] &&
      conquest_side_state (game, side)->terrain[unit->hex] != TERRAIN_UNKNOWN)
    return TRUE;
  for (SideId watcher = 0; watcher < game->tables->n_sides; watcher++)
    if (sensing_shows (game->watches[watcher].sensed, unit->hex, game->tables->is_in[unit->type]) &&
        sides_allied (&game->public_state, side, watcher) && spots (game, watcher, unit))
      return TRUE;
  return FALSE;
}

static gboolean
is_same (const SeenUnit *known, const Unit *unit)
{
  return known != NULL && unit != NULL && known->type == unit->type &&
         known->side == unit_side (unit->id);
}

/* The report of a unit that is woken says by what. */
static void
wake_at (Conquest *game, Unit *unit, const SeenUnit *sight)
{
  guint first = game->reports != NULL ? game->reports->len : 0;

  order_wake (game, unit, CAUSE_SIGHTING);
  if (game->reports == NULL || first == game->reports->len)
    return;

  Report *report = &g_array_index (game->reports, Report, first);

  report->whom = (UnitRef){ UNIT_NONE, (gint16) sight->type, (gint16) sight->side };
  report->from = sight->sighting.hex;
}

static void
raise_alarm (Conquest *game, SideState *side_state, const SeenUnit *sight)
{
  GArray *disc = game->scratch.discs[DISC_ALARM];
  int radius = 1;

  for (int type = 0; type < game->tables->n_types; type++)
    if (world_tables_is_mobile (game->tables, type))
      radius = MAX (radius, game->tables->period->see_range[type]);
  world_tables_disc (game->tables, sight->sighting.hex, radius, disc);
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
          wake_at (game, unit, sight);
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

  if (expected)
    seen_unit.damage = MIN (known->damage, game->tables->period->hp[unit->type] - unit->hp);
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
    raise_alarm (game, side_state, &seen_unit);
}

static void
miss (Conquest *game, SideState *side_state, SeenUnit *known, const Unit *there)
{
  Sighting *sighting = &known->sighting;
  gboolean covered = (sensed_by (game, side_state->side, sighting->hex) & sighting->is) != 0;

  /* A unit once found is kept in sight, and a failed roll disproves nothing. */
  if (is_same (known, there) && covered)
    return;
  if (sighting->contact == CONTACT_SEEN && is_same (known, there))
    {
      sighting->contact = CONTACT_REMEMBERED;
      sighting->time = game->public_state.turn;
    }
  if (sighting->contact != CONTACT_REMEMBERED || covered)
    {
      note_discovery (game, side_state->side);
      side_state_forget (side_state, sighting->hex);
    }
}

static void
look (Conquest *game, SideId side, HexId hex)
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

void
vision_look (Conquest *game, SideId side, HexId hex)
{
  SideMask allies = allies_of (game, side);

  ALLY_FOREACH (ally, allies)
    look (game, ally, hex);
}

static void
look_over (Conquest *game, SideId side, const GArray *disc)
{
  SideState *side_state = conquest_side_state (game, side);

  for (guint i = 0; i < disc->len; i++)
    {
      HexId hex = g_array_index (disc, Sightline, i).hex;

      learn_terrain (game, side_state, hex);
      look (game, side, hex);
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

  SideMask allies = allies_of (game, unit_side (unit->id));

  ALLY_FOREACH (ally, allies)
    {
      if (unit->hex != HEX_NONE)
        look_over (game, ally, game->scratch.discs[DISC_SIGHT]);
      for (guint i = 0; old_hex != HEX_NONE && i < old_disc->len; i++)
        look (game, ally, g_array_index (old_disc, Sightline, i).hex);
    }
}

static void
look_again (Conquest *game, SideId side, HexId hex)
{
  SideState *side_state = conquest_side_state (game, side);

  if (side_state->terrain[hex] != game->terrain[hex] &&
      (!game->tables->fog || sensed_by (game, side, hex) != 0))
    learn_terrain (game, side_state, hex);
  look (game, side, hex);
}

void
vision_refresh (Conquest *game, HexId hex)
{
  for (SideId side = 0; side < game->tables->n_sides; side++)
    look_again (game, side, hex);
}

static void
reveal (Conquest *game, SideId side, HexId hex)
{
  SideState *side_state = conquest_side_state (game, side);

  note_discovery (game, side);
  learn_terrain (game, side_state, hex);
  if (game->tops[hex] == UNIT_NONE)
    side_state_forget (side_state, hex);
  else if (unit_side (game->tops[hex]) != side)
    see (game, side_state, conquest_get (game, game->tops[hex]));
}

void
vision_reveal (Conquest *game, SideId side, HexId hex)
{
  SideMask allies = allies_of (game, side);

  ALLY_FOREACH (ally, allies)
    reveal (game, ally, hex);
}

static void
look_round_units (Conquest *game, SideId side, const SideState *owner)
{
  GArray *disc = game->scratch.discs[DISC_SIGHT];

  UNIT_FOREACH (id, owner)
    {
      const Unit *unit = side_state_get (owner, id);

      world_tables_disc (game->tables, unit->hex,
                         MAX (unit->sight, game->tables->period->known_radius), disc);
      look_over (game, side, disc);
    }
}

void
vision_start (Conquest *game, SideId side)
{
  const WorldTables *tables = game->tables;
  SideState *side_state = conquest_side_state (game, side);
  SideMask allies = allies_of (game, side);

  if (!tables->fog || scenario_world (game->parent.scenario)->terrain_known)
    memcpy (side_state->terrain, game->terrain, tables->size);
  else
    ALLY_FOREACH (ally, allies)
      look_round_units (game, side, conquest_side_state (game, ally));
  for (HexId hex = 0; hex < tables->size; hex++)
    {
      if (game->tops[hex] != UNIT_NONE && side_state->terrain[hex] != TERRAIN_UNKNOWN &&
          tables->period->already_seen[conquest_get (game, game->tops[hex])->type])
        reveal (game, side, hex);
      look (game, side, hex);
    }
}

/* Of two memories of a hex, the later stands. */
static void
copy_map (SideState *side_state, const SideState *ally)
{
  for (HexId hex = 0; hex < side_state->tables->size; hex++)
    {
      const SeenUnit *theirs = side_state_seen_unit (ally, hex);
      const SeenUnit *ours = side_state_seen_unit (side_state, hex);

      if (side_state->terrain[hex] == TERRAIN_UNKNOWN)
        side_state->terrain[hex] = ally->terrain[hex];
      if (theirs != NULL && theirs->side != side_state->side &&
          !side_state_holds (side_state, hex) &&
          (ours == NULL || (ours->sighting.contact != CONTACT_SEEN &&
                            (theirs->sighting.contact == CONTACT_SEEN ||
                             theirs->sighting.time > ours->sighting.time))))
        side_state_remember (side_state, theirs);
    }
}

void
vision_change_alliance (Conquest *game, SideId side, SideId other)
{
  if (!game->tables->fog)
    return;
  note_discovery (game, side);
  if (sides_allied (&game->public_state, side, other))
    copy_map (conquest_side_state (game, side), conquest_side_state (game, other));
  for (HexId hex = 0; hex < game->tables->size; hex++)
    look_again (game, side, hex);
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
