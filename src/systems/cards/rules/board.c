#include "systems/cards/rules/board.h"

#include "systems/cards/rules/secrets.h"
#include "systems/cards/scenario/card-map.h"

/* The farthest that any unit fires or senses, from anywhere. */
static int
find_horizon (const Board *board)
{
  int range = 0;
  int bonus = 0;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    bonus = MAX (bonus, board->hexes[hex].range_bonus);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    range = MAX (range, MAX (board->units[unit].range, board->units[unit].sight) + bonus);
  for (UnitId unit = 0; board->fog && unit < board->n_ground; unit++)
    for (int domain = 0; domain < MAX_DOMAINS; domain++)
      range = MAX (range, card_scenario_unit (board->cards, unit)->sees[domain]);
  return range;
}

static void
index_lines (Board *board)
{
  const Sightline *lines = board->lines;

  board->sight = g_new0 (guint8, (gsize) board->n_hexes * board->n_hexes);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      BoardHex *here = &board->hexes[hex];

      here->lines = lines;
      for (int i = 0; i < here->n_lines; i++, lines++)
        {
          board->sight[hex * board->n_hexes + lines->hex] = lines->distance;
          if (board_in_range (board, UNIT_NONE, hex, lines->distance))
            here->n_in_range++;
        }
    }
}

static void
fill_sight (Board *board)
{
  const Scenario *scenario = board->scenario;
  g_autofree guint8 *heights = scenario_sight_heights (scenario);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Sightline));
  int horizon = find_horizon (board);

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      guint before = lines->len;
      sightlines_append (lines, &scenario->grid, heights,
                         (SightMode) scenario->variants[VARIANT_LOS], hex, horizon);
      board->hexes[hex].n_lines = (gint16) (lines->len - before);
    }
  board->lines = (Sightline *) (gpointer) g_array_free (lines, FALSE);
  index_lines (board);
}

/* Rule 2.2: enemies never share a hex. */
static void
fill_stacking (Board *board)
{
  for (int free = 0; free < 2; free++)
    for (int stack = 0; stack < N_STACKS; stack++)
      board->fits[free][stack] =
          (stack & STACK_ENEMIES) == 0 &&
          (stack & STACK_FRIENDS) <
              stacking_limit (board->cards, free || (stack & STACK_FREES) != 0);
}

static gboolean
holds_fixed_enemy (const Board *board, SideId side, HexId hex)
{
  for (UnitId id = 0; id < board->n_ground; id++)
    {
      const CardUnit *unit = card_scenario_unit (board->cards, id);
      if (unit->start == START_AT_HEX && unit->hex == hex && unit->side != side)
        return TRUE;
    }
  return FALSE;
}

static void
fill_starts (const Board *board, BoardUnit *unit, const CardUnit *source)
{
  const GArray *hexes = card_scenario_area (board->cards, source->area)->hexes;

  unit->starts = g_new (HexId, hexes->len);
  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);
      if (board->hexes[hex].open[unit->side][unit->unit_class] &&
          !(source->start == START_SET_UP && holds_fixed_enemy (board, unit->side, hex)))
        unit->starts[unit->n_starts++] = hex;
    }
}

static void
unit_list_add (UnitList *list, UnitId unit)
{
  list->ids[list->n++] = unit;
}

static void
fill_unit (Board *board, UnitId id)
{
  const CardUnit *source = card_scenario_unit (board->cards, id);
  gboolean ground = source->kind == UNIT_GROUND;
  BoardUnit *unit = &board->units[id];

  *unit = (BoardUnit){ .kind = source->kind,
                       .side = source->side,
                       .unit_class = source->unit_class,
                       .free = ground && source->free,
                       .n_steps = source->n_steps };
  unit->waits = card_unit_waits (source);
  unit->move = source->move;
  unit->range = source->range != RANGE_USUAL ? source->range : board->cards->range;
  unit->sight = MAX (board->cards->range, source->indirect ? 0 : unit->range);
  unit->melee = source->range == 1;
  unit->indirect = ground && source->indirect;
  unit->worth = (gint16) (ground ? source->worth : 0);
  if (ground && source->formation != FORMATION_NONE)
    unit->formations = (FormationMask) (1U << source->formation);
  unit->first_turn = ground && source->start != START_ENTERS ? 1 : source->first_turn;
  for (int left = 1; left <= source->n_steps; left++)
    for (int target = 0; target < board->n_classes; target++)
      unit->factors[left][target] = (guint8) source->steps[source->n_steps - left].against[target];
  if (ground && source->start != START_AT_HEX)
    fill_starts (board, unit, source);

  unit_list_add (ground ? &board->ground[unit->side] : &board->supports[unit->side], id);
  if (unit->free)
    unit_list_add (&board->free[unit->side], id);
  board->max_choices +=
      unit->n_starts + N_HEADINGS + board->n_ground + (unit->kind == UNIT_AIR ? board->n_hexes : 0);
}

static void
fill_leaders (Board *board)
{
  for (int i = 0; i < board->n_formations; i++)
    {
      UnitId leader =
          card_scenario_find_unit (board->cards, card_scenario_formation (board->cards, i)->leader);

      board->leaders[i] = leader;
      if (leader != UNIT_NONE)
        board->units[leader].formations |= 1U << i;
    }
}

static gboolean
shows_to (const ScriptedEvent *event, SideId side)
{
  for (guint i = 0; i < event->effects->len; i++)
    {
      const ScriptEffect *effect = scripted_event_effect (event, i);

      if (effect->kind != SCRIPT_MESSAGE || effect->side != enemy_of (side))
        return TRUE;
    }
  return FALSE;
}

static void
fill_event (Board *board, int index, EventMask bit)
{
  const ScriptedEvent *event = card_scenario_event (board->cards, index);
  int area = event->when == WHEN_ENTERS ? card_scenario_find_area (board->cards, event->subject)
                                        : AREA_NONE;

  board->events[index] = (BoardEvent){
    .bit = bit,
    .area = area != AREA_NONE ? card_scenario_area (board->cards, area) : NULL,
    .unit = event->when == WHEN_DESTROYED ? card_scenario_find_unit (board->cards, event->subject)
                                          : UNIT_NONE,
  };
  board->open_events |= event->secret ? 0 : bit;
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      gboolean watches =
          !event->secret && !(board->fog && event->when == WHEN_ENTERS && event->side != side);

      board->failure_seen[side] |= watches ? bit : 0;
      board->success_seen[side] |= watches || shows_to (event, side) ? bit : 0;
    }
}

static void
fill_events (Board *board)
{
  EventMask bit = 1;

  board->n_events = (int) board->cards->events->len;
  board->open_events = 0;
  for (SideId side = 0; side < CARD_SIDES; side++)
    board->failure_seen[side] = board->success_seen[side] = 0;
  for (int secret = FALSE; secret <= TRUE; secret++)
    for (int i = 0; i < board->n_events; i++)
      if ((card_scenario_event (board->cards, i)->secret != FALSE) == secret)
        {
          fill_event (board, i, bit);
          bit <<= 1;
        }
}

static void
fill_scoring (Board *board)
{
  board->defender_scores = card_scenario_defender_scores (board->cards);
  for (int i = 0; i < board->n_objectives; i++)
    board->has_supplied |= board_objective (board, i)->supplied;
}

static Board *
make_known_to (Board *board, SideId side)
{
  Scenario *scenario = secrets_leave_out (board->scenario, side);

  if (scenario == NULL)
    return board;

  Board *known = g_memdup2 (board, sizeof *board);

  known->scenario = scenario;
  known->cards = scenario_cards (scenario);
  known->known_to[0] = known->known_to[1] = known;
  fill_events (known);
  fill_scoring (known);
  return known;
}

Board *
board_new (const Scenario *scenario)
{
  Board *board = g_atomic_rc_box_new0 (Board);

  board->owner = board;
  board->scenario = scenario_ref (scenario);
  board->cards = scenario_cards (scenario);
  board->n_hexes = grid_size (&scenario->grid);
  board->n_ground = card_scenario_n_ground (board->cards);
  board->n_units = (int) board->cards->units->len;
  board->n_objectives = (int) board->cards->objectives->len;
  board->max_choices = 2; /* passing, and a slot for the listing to write ahead into */
  board->attacker = board->cards->victory.attacker;
  board->defender = enemy_of (board->attacker);
  board->n_classes = card_scenario_n_classes (board->cards);
  board->n_formations = (int) board->cards->formations->len;
  board->extended = card_scenario_needs_format (scenario) > 1;
  board->zones = scenario->variants[VARIANT_ZONES];
  board->fog = scenario->variants[VARIANT_FOG];
  board->road_limit = scenario->variants[VARIANT_ROAD_LIMIT];
  board->stack_entry = (StackEntry) scenario->variants[VARIANT_STACK_ENTRY];

  board_fill_ground (board);
  fill_stacking (board);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    fill_unit (board, unit);
  fill_sight (board);
  fill_leaders (board);
  fill_events (board);
  fill_scoring (board);
  for (SideId side = 0; side < CARD_SIDES; side++)
    board->known_to[side] = make_known_to (board, side);
  return board;
}

Board *
board_ref (const Board *board)
{
  g_atomic_rc_box_acquire (board->owner);
  return (Board *) board;
}

static void
board_clear (gpointer data)
{
  Board *board = data;

  for (UnitId unit = 0; unit < board->n_units; unit++)
    g_free (board->units[unit].starts);
  for (SideId side = 0; side < CARD_SIDES; side++)
    if (board->known_to[side] != board)
      {
        scenario_unref (board->known_to[side]->scenario);
        g_free (board->known_to[side]);
      }
  g_free (board->hexes);
  g_free (board->lines);
  g_free (board->sight);
  scenario_unref (board->scenario);
}

void
board_unref (Board *board)
{
  g_atomic_rc_box_release_full (board->owner, board_clear);
}

gboolean
board_unit_starts_at (const Board *board, UnitId unit, HexId hex)
{
  for (int i = 0; i < board->units[unit].n_starts; i++)
    if (board->units[unit].starts[i] == hex)
      return TRUE;
  return FALSE;
}
