#include "config.h"

#include "systems/cards/rules/state-xml.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/fog.h"
#include "systems/cards/rules/references.h"
#include "systems/cards/rules/script-state-xml.h"

static const char *const phase_words[] = { "set-up",     "round", "needs-card",
                                           "needs-turn", "over",  NULL };
/* A true state has none of the places that fog adds. */
static const char *const true_where_words[] = { "wing", "map", "exited", "destroyed", NULL };
static const char *const contact_words[] = { "none", "seen", "remembered", "lost", NULL };

static void
write_deck (const CardState *state, XmlWriter *writer)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (Card card = 0; card < N_CARDS; card++)
    if (card_set_has (state->deck.cards, card))
      g_string_append_printf (names, "%s ", card_name (card).text);
  xml_open (writer, "deck");
  xml_put_text (writer, g_strchomp (names->str));
  xml_close (writer);
}

static void
write_round (const CardState *state, XmlWriter *writer)
{
  xml_open (writer, "round");
  xml_put_card (writer, "card", state->round.card);
  xml_put_int (writer, "points", state->round.points);
  xml_put_int (writer, "left", state->round.points_left);
  xml_put_flag (writer, "used", state->round.face_used);
  xml_put_hex (writer, "stack", &state->board->scenario->grid, state->round.face_hex);
  xml_put_int_unless (writer, "formations", (int) state->round.face_formations, 0);
  xml_close (writer);
}

static void
write_activity (const Activity *activity, const Scenario *scenario, XmlWriter *writer)
{
  xml_put_int_unless (writer, "moves", activity->moves, 0);
  xml_put_hex (writer, "start", &scenario->grid, activity->moves > 0 ? activity->start : HEX_NONE);
  xml_put_int_unless (writer, "used", activity->spent, activity->moves);
  xml_put_flag (writer, "halted", activity->halted);
  xml_put_flag (writer, "surcharged", activity->surcharged);
  xml_put_flag (writer, "followed", activity->followed);
  xml_put_flag (writer, "on-road", activity->on_road);
  xml_put_flag (writer, "fired", activity->fired);
  xml_put_flag (writer, "attacked", activity->attacked);
  xml_put_int_unless (writer, "paid", activity->paid, 0);
  xml_put_int_unless (writer, "waived", activity->waived, 0);
  xml_put_unit (writer, "partner", scenario, activity->partner - 1);
}

static void
write_sighting (const Sighting *sighting, const Grid *grid, XmlWriter *writer)
{
  if (sighting->contact == CONTACT_NONE)
    return;
  xml_put (writer, "contact", contact_words[sighting->contact]);
  xml_put_hex (writer, "seen-at", grid, sighting->hex);
  xml_put_int_unless (writer, "seen-in-round", sighting->time, 0);
}

static void
write_unit (const CardState *state, UnitId unit, XmlWriter *writer)
{
  const Scenario *scenario = state->board->scenario;
  const Piece *piece = &state->units[unit].piece;

  xml_open (writer, "unit");
  xml_put_unit (writer, "id", scenario, unit);
  if (unit < state->board->n_ground)
    {
      xml_put (writer, "where", where_words[piece->where]);
      xml_put_hex (writer, "hex", &scenario->grid, piece->hex);
      xml_put_int (writer, "steps", piece->steps);
      xml_put_int_unless (writer, "arrival", piece->arrival, 0);
      xml_put_hex (writer, "origin", &scenario->grid, piece->origin);
      xml_put_flag (writer, "entered", piece->entered);
      xml_put_flag (writer, "shown-firing", piece->shown & SHOWN_FIRED);
      xml_put_flag (writer, "shown-blocking", piece->shown & SHOWN_BUMPED);
      trail_write (&state->units[unit].trail, &scenario->grid, writer);
      write_sighting (&state->units[unit].sighting, &scenario->grid, writer);
    }
  else
    {
      xml_put_flag (writer, "spent", piece->spent);
      xml_put_hex (writer, "covers", &scenario->grid, piece->origin);
    }
  xml_put_flag (writer, "waits", piece->waits);
  xml_put_flag (writer, "withdrawn", piece->withdrawn);
  write_activity (&state->units[unit].activity, scenario, writer);
  xml_close (writer);
}

void
state_write_known (const CardState *state, XmlWriter *writer)
{
  const Board *board = state->board;

  xml_put (writer, "phase", phase_words[state->phase]);
  xml_put_side (writer, "side", board->scenario, state->side);
  xml_put_side (writer, "winner", board->scenario, state->winner);
  xml_put_int (writer, "turn", state->turn);
  xml_put_int (writer, "rounds", state->rounds);
  xml_put_int_unless (writer, "announced", state->announced, 0);
  write_deck (state, writer);
  if (state->phase == PHASE_ROUND)
    write_round (state, writer);
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      xml_open (writer, "side");
      xml_put_side (writer, "id", board->scenario, side);
      xml_put_flag (writer, "had-round", (state->had_round >> side) & 1);
      xml_put_int (writer, "arrivals", state->arrivals[side]);
      xml_put_int_unless (writer, "earned", state->earned[side], 0);
      xml_put_int_unless (writer, "awarded", state->awarded[side], 0);
      xml_close (writer);
    }
  for (int i = 0; i < board->n_objectives; i++)
    {
      xml_open (writer, "objective");
      xml_put_hex (writer, "hex", &board->scenario->grid, board_objective (board, i)->hex);
      xml_put_side (writer, "holder", board->scenario, state->holders[i]);
      xml_close (writer);
    }
  script_state_write (state, writer);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    write_unit (state, unit, writer);
}

void
state_write (const CardState *state, XmlWriter *writer)
{
  xml_put_uint64 (writer, "seed", state->seed);
  state_write_known (state, writer);
}

static void
read_deck (CardState *state, xmlNode *element)
{
  g_autofree char *text = xml_text (element);
  g_auto (GStrv) names = g_strsplit (text, " ", -1);

  state->deck.cards = 0;
  for (int i = 0; names[i] != NULL; i++)
    {
      Card card = card_parse (names[i]);
      if (card == CARD_NONE)
        xml_complain (element, _ ("“%s” is not a card such as AS, 10H or KD."), names[i]);
      else
        state->deck.cards |= card_set_of (card);
    }
}

static void
read_round (CardState *state, xmlNode *element)
{
  Round *round = &state->round;
  int most = MAX_ROUND_POINTS * state->board->cards->side_points[MAX (state->side, 0)];

  round->card = xml_card (element, "card", TRUE);
  round->face = round->card != CARD_NONE && card_is_face (round->card);
  round->points = xml_int (element, "points", 0, round->face ? 0 : most, XML_REQUIRED);
  round->points_left = xml_int (element, "left", 0, round->points, XML_REQUIRED);
  round->waiver_open = TRUE;
  round->face_used = xml_flag (element, "used");
  round->face_hex = xml_hex (element, "stack", &state->board->scenario->grid, FALSE);
  round->face_formations =
      xml_int (element, "formations", 0, (1 << state->board->n_formations) - 1, 0);
}

static void
read_side (CardState *state, xmlNode *element, gboolean *given)
{
  SideId side = xml_side_reference (element, "id", state->board->scenario, TRUE);
  int arrivals = xml_int (element, "arrivals", 0, MAX_ARRIVAL, XML_REQUIRED);
  guint had_round = xml_flag (element, "had-round") ? 1 : 0;

  if (side == SIDE_NONE)
    return;
  xml_check_once (element, &given[side]);
  state->arrivals[side] = arrivals;
  state->earned[side] = xml_int (element, "earned", 0, MAX_SCORE / 4, 0);
  state->awarded[side] = xml_int (element, "awarded", 0, MAX_SCORE / 4, 0);
  state->had_round |= had_round << side;
}

static void
read_objective (CardState *state, xmlNode *element, gboolean *given)
{
  const Board *board = state->board;
  HexId hex = xml_hex (element, "hex", &board->scenario->grid, TRUE);
  SideId holder = xml_side_reference (element, "holder", board->scenario, TRUE);

  if (hex == HEX_NONE || holder == SIDE_NONE)
    return;
  if (board->hexes[hex].objective == OBJECTIVE_NONE)
    xml_complain (element, _ ("Hex %s is not an objective."),
                  grid_name (&board->scenario->grid, hex).text);
  else
    {
      xml_check_once (element, &given[board->hexes[hex].objective]);
      state->holders[board->hexes[hex].objective] = (guint8) holder;
    }
}

static Activity
read_activity (const Scenario *scenario, xmlNode *element)
{
  Activity activity = { 0 };

  activity.moves = (guint8) xml_int (element, "moves", 0, MAX_MOVES, 0);
  if (activity.moves > 0)
    activity.start = (gint16) xml_hex (element, "start", &scenario->grid, FALSE);
  activity.spent = (guint8) xml_int (element, "used", activity.moves, G_MAXUINT8, activity.moves);
  activity.halted = xml_flag (element, "halted") != FALSE;
  activity.surcharged = xml_flag (element, "surcharged") != FALSE;
  activity.followed = xml_flag (element, "followed") != FALSE;
  activity.on_road = xml_flag (element, "on-road") != FALSE;
  activity.fired = xml_flag (element, "fired") != FALSE;
  activity.attacked = xml_flag (element, "attacked") != FALSE;
  activity.paid = (guint8) xml_int (element, "paid", 0, MAX_MOVES, 0);
  activity.waived = (guint8) xml_int (element, "waived", 0, MAX_MOVES, 0);
  activity.partner = (guint8) (xml_unit_reference (element, "partner", scenario, FALSE) + 1);
  return activity;
}

static void
read_fog (CardState *state, UnitId unit, xmlNode *element)
{
  Piece *piece = &state->units[unit].piece;
  Sighting *sighting = &state->units[unit].sighting;

  piece->shown = (xml_flag (element, "shown-firing") ? SHOWN_FIRED : 0) |
                 (xml_flag (element, "shown-blocking") ? SHOWN_BUMPED : 0);
  sighting->contact = (Contact) xml_word (element, "contact", contact_words, CONTACT_NONE);
  if (sighting->contact == CONTACT_NONE)
    return;
  sighting->hex = xml_hex (element, "seen-at", &state->board->scenario->grid, TRUE);
  sighting->time = xml_int (element, "seen-in-round", 0, state->rounds, 0);
  if (sighting->hex != HEX_NONE)
    sighting->is = fog_domains (state->board, unit, sighting->hex);
}

/* Here and below, @viewer is the side that sees only part of the state, or SIDE_NONE. */
static void
read_ground (CardState *state, SideId viewer, UnitId unit, xmlNode *element)
{
  gboolean veiled = viewer == enemy_of (state->board->units[unit].side);
  const Grid *grid = &state->board->scenario->grid;
  Piece *piece = &state->units[unit].piece;

  piece->where =
      (guint8) xml_word (element, "where", veiled ? where_words : true_where_words, XML_REQUIRED);
  piece->hex =
      (gint16) (piece->where == WHERE_MAP ? xml_hex (element, "hex", grid, TRUE) : HEX_NONE);
  piece->steps = (guint8) (piece->where == WHERE_DESTROYED
                               ? xml_int (element, "steps", 0, 0, 0)
                               : xml_int (element, "steps", 1, state->board->units[unit].n_steps,
                                          XML_REQUIRED));
  piece->arrival = xml_int (element, "arrival", 0, MAX_ARRIVAL, 0);
  piece->origin = (gint16) xml_hex (element, "origin", grid, piece->where == WHERE_MAP && !veiled);
  piece->entered = xml_flag (element, "entered") != FALSE;
  state->units[unit].trail = trail_read (element, grid);
  piece->exposed = piece->where == WHERE_MAP && (veiled || !state->board->fog);
  if (state->board->fog)
    read_fog (state, unit, element);
}

static void
read_unit (CardState *state, SideId viewer, UnitId unit, xmlNode *element)
{
  const Board *board = state->board;
  Piece *piece = &state->units[unit].piece;

  if (unit < board->n_ground)
    read_ground (state, viewer, unit, element);
  else
    piece->spent = xml_flag (element, "spent") != FALSE;
  if (piece->spent && board->units[unit].kind == UNIT_AIR)
    piece->origin = (gint16) xml_hex (element, "covers", &board->scenario->grid, FALSE);
  piece->waits = xml_flag (element, "waits") != FALSE;
  piece->withdrawn = xml_flag (element, "withdrawn") != FALSE;
  if (piece->withdrawn && unit >= board->n_ground)
    piece->where = WHERE_EXITED;
  state->units[unit].activity = read_activity (board->scenario, element);
}

/* Whether play could have brought @unit where it is, as far as the rest of the game relies on it.
 */
static gboolean
is_in_place (const CardState *state, UnitId unit)
{
  const CardUnit *source = card_scenario_unit (state->board->cards, unit);
  const Piece *piece = &state->units[unit].piece;

  if (piece->where == WHERE_UNKNOWN || piece->where == WHERE_REMEMBERED)
    return piece->where == WHERE_UNKNOWN;
  if (piece->where == WHERE_WING)
    return source->start == START_ENTERS || (source->start == START_SET_UP && state->turn == 0);
  if (state->turn > 0)
    return piece->withdrawn || state_has_arrived (state, unit);
  if (source->start == START_AT_HEX)
    return piece->hex == source->hex;
  return source->start == START_SET_UP && board_unit_starts_at (state->board, unit, piece->hex);
}

static gboolean
suits_the_events (const CardState *state, UnitId unit)
{
  const Piece *piece = &state->units[unit].piece;

  if (piece->waits && (piece->where != WHERE_WING || !state->board->units[unit].waits))
    return FALSE;
  return !piece->withdrawn || piece->where == WHERE_EXITED;
}

/* Rule 2.2, among @unit and the units before it. */
static gboolean
is_stacked_legally (const CardState *state, UnitId unit)
{
  const Board *board = state->board;
  int friends = 0;
  gboolean free = FALSE;

  for (UnitId other = 0; state->units[unit].piece.hex != HEX_NONE && other <= unit; other++)
    if (state->units[other].piece.hex == state->units[unit].piece.hex)
      {
        if (board->units[other].side != board->units[unit].side)
          return FALSE;
        friends++;
        free |= board->units[other].free;
      }
  return friends <= stacking_limit (board->cards, free);
}

static void
read_units (CardState *state, SideId viewer, xmlNode *parent)
{
  const Board *board = state->board;
  xmlNode *elements[CARD_MAX_PIECES] = { NULL };

  XML_FOREACH (element, parent, "unit")
    {
      UnitId unit = xml_unit_reference (element, "id", board->scenario, TRUE);
      if (unit == UNIT_NONE)
        continue;
      if (elements[unit] != NULL)
        xml_complain (element, _ ("The unit “%s” is listed twice."),
                      card_scenario_unit (board->cards, unit)->id);
      elements[unit] = element;
      read_unit (state, viewer, unit, element);
    }
  for (UnitId unit = 0; unit < board->n_units; unit++)
    {
      const char *id = card_scenario_unit (board->cards, unit)->id;

      if (elements[unit] == NULL)
        xml_complain (parent, _ ("The unit “%s” is missing."), id);
      else if (!suits_the_events (state, unit) ||
               (unit < board->n_ground &&
                !(is_in_place (state, unit) && is_stacked_legally (state, unit))))
        xml_complain (elements[unit], _ ("The unit “%s” cannot be where this game has it."), id);
    }
}

gboolean
state_read_known (CardState *state, SideId side, xmlNode *element)
{
  const Scenario *scenario = state->board->scenario;
  SideId viewer = state->board->fog ? side : SIDE_NONE;

  state->phase = (Phase) xml_word (element, "phase", phase_words, XML_REQUIRED);
  state->side = xml_side_reference (element, "side", scenario, TRUE);
  if (state->phase == PHASE_OVER)
    state->winner = xml_side_reference (element, "winner", scenario, TRUE);
  state->turn = xml_int (
      element, "turn", state->phase == PHASE_ROUND || state->phase == PHASE_NEEDS_CARD ? 1 : 0,
      state->phase == PHASE_SET_UP ? 0 : scenario_cards (scenario)->turns, XML_REQUIRED);
  state->rounds = xml_int (element, "rounds", 0, state->turn == 0 ? 0 : MAX_ROUNDS, XML_REQUIRED);
  state->announced = xml_int (element, "announced", -MAX_SCORE, MAX_SCORE, 0);
  read_deck (state, xml_child (element, "deck", TRUE));
  if (state->phase == PHASE_ROUND)
    read_round (state, xml_child (element, "round", TRUE));

  gboolean sides[CARD_SIDES] = { FALSE };
  gboolean objectives[CARD_MAX_OBJECTIVES] = { FALSE };

  XML_FOREACH (child, element, "side")
    read_side (state, child, sides);
  XML_FOREACH (child, element, "objective")
    read_objective (state, child, objectives);
  if (state->board->extended)
    script_state_read (state, element);
  read_units (state, viewer, element);
  if (xml_has_errors (element))
    return FALSE;

  state_recount (state);
  if (state->board->fog && viewer == SIDE_NONE)
    fog_update (state);
  return TRUE;
}

gboolean
state_read (CardState *state, xmlNode *element)
{
  state->seed = xml_uint64 (element, "seed");
  if (!state_read_known (state, SIDE_NONE, element))
    return FALSE;
  deck_shuffle (&state->deck, state->seed, state->turn);
  return TRUE;
}
