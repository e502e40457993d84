#include "systems/cards/rules/board.h"

#include "systems/cards/rules/secrets.h"
#include "systems/cards/scenario/card-map.h"

guint8 *
board_open_hexes (const Scenario *scenario, SideId side, UnitClass unit_class)
{
  guint8 *open = g_new (guint8, grid_size (&scenario->grid));

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    open[hex] = !terrain_effects_at (scenario, hex)->closed_to[unit_class];
  for (int i = 0; i < (int) scenario_cards (scenario)->areas->len; i++)
    {
      const Area *area = card_scenario_area (scenario_cards (scenario), i);
      if (area->kind == AREA_CLOSED && area->side == side)
        for (guint j = 0; j < area->hexes->len; j++)
          open[g_array_index (area->hexes, HexId, j)] = FALSE;
    }
  return open;
}

static void
fill_hexes (Board *board)
{
  const Grid *grid = &board->scenario->grid;
  g_autofree guint8 *roads = scenario_road_links (board->scenario);

  board->hexes = g_new0 (BoardHex, board->n_hexes);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      const TerrainEffects *terrain = terrain_effects_at (board->scenario, hex);
      Axial axial = grid_to_axial (grid, grid_cell (grid, hex));
      BoardHex *here = &board->hexes[hex];

      here->roads = roads[hex];
      here->cover = (guint8) terrain->cover;
      here->range = (guint8) (board->cards->range + terrain->range_bonus);
      here->conceals = terrain->conceals != FALSE;
      here->objective = OBJECTIVE_NONE;
      here->q = (gint16) axial.q;
      here->r = (gint16) axial.r;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (grid, hex, direction);
          here->neighbours[direction] = (gint16) (next == HEX_NONE ? hex : next);
          if (next == HEX_NONE && (roads[hex] & (1U << direction)) != 0)
            here->roads |= 1U << HEADING_EDGE;
        }
    }
}

/* Rules 4.1 and 4.3: a point for each step into an open hex, or off the map from an exit. */
static int
find_step_cost (const Board *board, SideId side, UnitClass unit_class, HexId from, Heading heading)
{
  const BoardHex *here = &board->hexes[from];

  if (heading == HEADING_EDGE)
    return here->exit[side] ? 1 : STEP_CLOSED;

  HexId to = here->neighbours[heading];

  return to != from && board->hexes[to].open[side][unit_class] ? 1 : STEP_CLOSED;
}

static StepCosts
find_step_costs (const Board *board, SideId side, UnitClass unit_class, HexId from)
{
  StepCosts costs = { 0 };

  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    {
      costs.of[heading] = (guint8) find_step_cost (board, side, unit_class, from, heading);
      if (costs.of[heading] == STEP_CLOSED)
        continue;
      costs.open |= 1U << heading;
      costs.highest = MAX (costs.highest, costs.of[heading]);
    }
  return costs;
}

static void
fill_steps (Board *board, SideId side, UnitClass unit_class)
{
  g_autofree guint8 *open = board_open_hexes (board->scenario, side, unit_class);

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    board->hexes[hex].open[side][unit_class] = open[hex];
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    board->hexes[hex].costs[side][unit_class] = find_step_costs (board, side, unit_class, hex);
}

static void
fill_goals (Board *board)
{
  for (int i = 0; i < board->n_objectives; i++)
    board->hexes[board_objective (board, i)->hex].objective = (gint16) i;
  for (int i = 0; i < (int) board->cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (board->cards, i);
      if (area->kind == AREA_EXIT)
        for (guint j = 0; j < area->hexes->len; j++)
          board->hexes[g_array_index (area->hexes, HexId, j)].exit[area->side] = TRUE;
    }
}

/* The farthest that any unit fires or senses, from anywhere. */
static int
find_horizon (const Board *board)
{
  int range = 0;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    range = MAX (range, board_range (board, UNIT_NONE, hex));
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
          here->n_in_range += board_in_range (board, UNIT_NONE, hex, lines->distance);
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
      board->hexes[hex].n_lines = (int) (lines->len - before);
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
  unit->first_turn = ground && source->start != START_ENTERS ? 1 : source->first_turn;
  for (int left = 1; left <= source->n_steps; left++)
    for (int target = 0; target < N_USUAL_CLASSES; target++)
      unit->factors[left][target] = (guint8) source->steps[source->n_steps - left].against[target];
  if (ground && source->start != START_AT_HEX)
    fill_starts (board, unit, source);

  unit_list_add (ground ? &board->ground[unit->side] : &board->supports[unit->side], id);
  if (unit->free)
    unit_list_add (&board->free[unit->side], id);
  board->max_choices +=
      unit->n_starts + N_HEADINGS + board->n_ground + (unit->kind == UNIT_AIR ? board->n_hexes : 0);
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
  board->fog = scenario->variants[VARIANT_FOG];
  board->road_limit = scenario->variants[VARIANT_ROAD_LIMIT];
  board->stack_entry = (StackEntry) scenario->variants[VARIANT_STACK_ENTRY];

  fill_hexes (board);
  fill_goals (board);
  for (SideId side = 0; side < CARD_SIDES; side++)
    for (int unit_class = 0; unit_class < N_USUAL_CLASSES; unit_class++)
      fill_steps (board, side, (UnitClass) unit_class);
  fill_sight (board);
  fill_stacking (board);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    fill_unit (board, unit);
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
board_is_road (const Board *board, HexId from, HexId to)
{
  Heading heading = from != HEX_NONE ? board_heading (board, from, to) : HEADING_EDGE;

  return heading != DIRECTION_NONE &&
         (board->hexes[from != HEX_NONE ? from : to].roads >> heading & 1);
}

gboolean
board_unit_starts_at (const Board *board, UnitId unit, HexId hex)
{
  for (int i = 0; i < board->units[unit].n_starts; i++)
    if (board->units[unit].starts[i] == hex)
      return TRUE;
  return FALSE;
}
