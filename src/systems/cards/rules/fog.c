#include "systems/cards/rules/fog.h"

#include <string.h>

/* Rule 8.2: each domain has a concealed twin, this many bits higher. */
#define CONCEALED_SHIFT 8
G_STATIC_ASSERT (MAX_DOMAINS <= CONCEALED_SHIFT);

/* With no domains named there is one, and everything is in it and sees it. */
static gboolean
has_domains (const Board *board)
{
  return board->scenario->domains->len > 0;
}

DomainMask
fog_domains (const Board *board, UnitId unit, HexId hex)
{
  DomainMask is = has_domains (board) ? card_scenario_unit (board->cards, unit)->is : 1;

  return board->hexes[hex].conceals ? (DomainMask) (is << CONCEALED_SHIFT) : is;
}

static void
make_sensor (const CardState *state, UnitId id, HexId hex, Sensor *sensor)
{
  const Board *board = state->board;
  const CardUnit *unit = card_scenario_unit (board->cards, id);

  sensor->n_bands = 0;
  for (int domain = 0; domain < MAX (1, (int) board->scenario->domains->len); domain++)
    {
      int range = has_domains (board) ? unit->sees[domain] : SEES_AS_IT_FIRES;

      if (range == SEES_NOT)
        continue;
      range = state_capped (state,
                            range == SEES_AS_IT_FIRES ? board_sight_range (board, id, hex) : range);
      sensor_add (sensor, (DomainMask) (1U << domain), range);
      sensor_add (sensor, (DomainMask) (1U << (domain + CONCEALED_SHIFT)),
                  MIN (range, unit->spots));
    }
}

void
fog_sense (const CardState *state, SideId side, DomainMask *sensed)
{
  const Board *board = state->board;
  const UnitList *watchers = &board->ground[side];

  memset (sensed, 0, board->n_hexes * sizeof *sensed);
  /* Nobody looks before the first turn, or setting up would be a way to scout. */
  for (int i = 0; state->turn > 0 && i < watchers->n; i++)
    {
      HexId hex = state->units[watchers->ids[i]].piece.hex;
      Sensor sensor;

      if (hex == HEX_NONE)
        continue;
      make_sensor (state, watchers->ids[i], hex, &sensor);
      sensor_spread (&sensor, board->hexes[hex].lines, board->hexes[hex].n_lines, sensed);
    }
}

gboolean
fog_senses (const CardState *state, SideId side, HexId hex)
{
  const Board *board = state->board;
  const UnitList *watchers = &board->ground[side];
  DomainMask sensed = 0;

  for (int i = 0; state->turn > 0 && i < watchers->n; i++)
    {
      HexId from = state->units[watchers->ids[i]].piece.hex;
      Sensor sensor;

      if (from == HEX_NONE)
        continue;

      Sightline line = { 0, board->sight[from * board->n_hexes + hex] };
      make_sensor (state, watchers->ids[i], from, &sensor);
      sensor_spread (&sensor, &line, from == hex || line.distance > 0 ? 1 : 0, &sensed);
    }
  return (board->hexes[hex].conceals ? sensed >> CONCEALED_SHIFT : sensed) != 0;
}

static void
look_for (CardState *state, UnitId unit, const DomainMask *sensed)
{
  const Piece *piece = &state->units[unit].piece;
  Sighting *sighting = &state->units[unit].sighting;

  if (piece->where != WHERE_MAP)
    {
      /* Rule 8.5: losses and exits are public. */
      if (piece->where != WHERE_WING)
        *sighting = SIGHTING_NONE;
      return;
    }

  DomainMask is = fog_domains (state->board, unit, piece->hex);
  gboolean shows = piece->shown != 0 || sensing_shows (sensed, piece->hex, is);
  if (shows)
    sighting_see (sighting, piece->hex, is, 0);
  else
    sighting_miss (sighting, sensed, state->rounds);
  state_expose (state, unit, shows);
}

static void
update_side (CardState *state, SideId side)
{
  const UnitList *enemies = &state->board->ground[enemy_of (side)];
  DomainMask sensed[CARD_MAX_HEXES];

  fog_sense (state, side, sensed);
  for (int i = 0; i < enemies->n; i++)
    look_for (state, enemies->ids[i], sensed);
}

void
fog_update (CardState *state)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    update_side (state, side);
}

void
fog_end_round (CardState *state)
{
  const UnitList *enemies = &state->board->ground[enemy_of (state->side)];
  guint8 any = 0;

  for (int i = 0; i < enemies->n; i++)
    {
      any |= state->units[enemies->ids[i]].piece.shown;
      state->units[enemies->ids[i]].piece.shown = 0;
    }
  if (any != 0)
    update_side (state, state->side);
}

static void
veil_move (const CardState *state, CardEvent *event, gboolean was_exposed, SideMask enemy)
{
  gboolean exits = event->to == HEX_NONE;

  event->from_hidden = was_exposed ? 0 : enemy;
  event->to_hidden = exits || state->units[event->unit].piece.exposed ? 0 : enemy;
  event->hidden = event->from_hidden & event->to_hidden;
}

void
fog_veil_event (const CardState *state, CardEvent *event, gboolean was_exposed)
{
  SideMask enemy = event->side == SIDE_NONE ? 0 : (SideMask) (1U << enemy_of (event->side));

  switch (event->kind)
    {
    case EVENT_PLACE:
    case EVENT_RAISE:
      event->hidden = enemy;
      return;
    case EVENT_JOKER:
      event->from_hidden = was_exposed || event->from == HEX_NONE ? 0 : enemy;
      return;
    case EVENT_MOVE:
      veil_move (state, event, was_exposed, enemy);
      break;
    case EVENT_BUMP:
      event->hidden = was_exposed ? 0 : enemy;
      break;
    case EVENT_FIRE:
    case EVENT_COVER:
    case EVENT_PASS:
      break;
    default:
      return;
    }
  event->cost_hidden = enemy;
}

gboolean
fog_revealed (const CardState *before, const CardState *after, SideId side)
{
  const Board *board = before->board;
  DomainMask then[CARD_MAX_HEXES];
  DomainMask now[CARD_MAX_HEXES];

  /* To find a hex empty is to learn something too. */
  fog_sense (before, side, then);
  fog_sense (after, side, now);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    if (now[hex] & ~then[hex])
      return TRUE;
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    if (board->units[unit].side != side && after->units[unit].piece.exposed &&
        !before->units[unit].piece.exposed)
      return TRUE;
  return FALSE;
}

static void
forget_enemy (CardState *state, UnitId unit)
{
  Piece *piece = &state->units[unit].piece;
  Activity *activity = &state->units[unit].activity;
  gboolean due = card_scenario_unit (state->board->cards, unit)->start != START_ENTERS ||
                 state_has_arrived (state, unit);

  if (piece->exposed)
    *activity = (Activity){ .start = activity->moves > 0 ? HEX_NONE : 0,
                            .moves = activity->moves > 0,
                            .spent = activity->moves > 0,
                            .fired = activity->fired,
                            .attacked = activity->attacked };
  else
    *activity = (Activity){ 0 };

  if (!piece->exposed && state_is_in_game (state, unit) && due)
    *piece = (Piece){ .hex = HEX_NONE, .where = WHERE_UNKNOWN, .steps = piece->steps };
  piece->origin = HEX_NONE;
  piece->entered = FALSE;
  piece->arrival = 0;
  state->units[unit].trail = (Trail){ 0 };
}

void
fog_forget (CardState *state, SideId side)
{
  const Board *board = state->board;

  for (UnitId unit = 0; unit < board->n_ground; unit++)
    if (board->units[unit].side == side)
      {
        state->units[unit].piece.exposed = FALSE;
        state->units[unit].piece.shown &= SHOWN_FIRED;
        state->units[unit].sighting = SIGHTING_NONE;
      }
    else
      forget_enemy (state, unit);
  for (UnitId unit = board->n_ground; unit < board->n_units; unit++)
    if (board->units[unit].side != side)
      state->units[unit].activity.paid = 0;

  state->arrivals[enemy_of (side)] = 0;
  if (state->side != side)
    {
      state->round.points_left = state->round.points;
      state->round.face_used = FALSE;
      state->round.waiver_open = FALSE;
      state->round.face_hex = HEX_NONE;
      state->round.face_formations = 0;
    }
  state_recount (state);
}
