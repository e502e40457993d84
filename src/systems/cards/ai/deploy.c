#include "systems/cards/ai/deploy.h"

#include "systems/cards/rules/choices.h"

#define SPACING 2
#define MOST_CONSIDERED 20
#define FEWEST_CONSIDERED 5

/* The sum of some hexes' coordinates, which keeps their centre of mass exact. */
typedef struct
{
  int q;
  int r;
  int n;
} Mass;

/* The part of a force that forms up together. */
typedef struct
{
  HexId objective; /* or HEX_NONE */
  int points;
  Mass mass;
} Group;

static void
mass_add (Mass *mass, const Board *board, HexId hex)
{
  *mass = (Mass){ mass->q + board->hexes[hex].q, mass->r + board->hexes[hex].r, mass->n + 1 };
}

/* In whole hexes, rounded. */
static int
mass_distance (const Mass *mass, const Board *board, HexId hex)
{
  Axial offset = { board->hexes[hex].q * mass->n - mass->q,
                   board->hexes[hex].r * mass->n - mass->r };

  return (2 * axial_length (offset) + mass->n) / (2 * mass->n);
}

static int
full_value (const Board *board, int objective)
{
  return objective_full_value (board->cards, board_objective (board, objective));
}

static int
importance (const Board *board, int objective)
{
  const Objective *source = board_objective (board, objective);

  return 2 * full_value (board, objective) +
         (source->hex == board->cards->victory.exit_needs ? 1 : 0);
}

/* A defender means to hold its most valuable objectives, until what is left falls short of the
 * attacker's target, and more if it has the units to stack two on each. */
static int
find_groups (const CardState *state, Group *groups)
{
  const Board *board = state->board;
  gboolean taken[CARD_MAX_OBJECTIVES] = { FALSE };
  int conceded = 0;
  int n = 0;

  for (int i = 0; i < board->n_objectives; i++)
    conceded += board_objective (board, i)->scores_for != FOR_DEFENDER ? full_value (board, i) : 0;
  while (state->side == board->defender &&
         (conceded >= board->cards->victory.target || 3 * (n + 1) <= state->in_play[state->side]))
    {
      int best = OBJECTIVE_NONE;

      for (int i = 0; i < board->n_objectives; i++)
        if (!taken[i] && state->holders[i] == state->side &&
            (best == OBJECTIVE_NONE || importance (board, i) > importance (board, best)))
          best = i;
      if (best == OBJECTIVE_NONE)
        break;
      taken[best] = TRUE;
      conceded -= full_value (board, best);
      groups[n] = (Group){ .objective = board_objective (board, best)->hex,
                           .points = importance (board, best) };
      mass_add (&groups[n].mass, board, groups[n].objective);
      n++;
    }
  if (n == 0)
    groups[n++] = (Group){ .objective = HEX_NONE };
  return n;
}

static Group *
nearest_group (const Board *board, Group *groups, int n, HexId hex)
{
  Group *best = groups;

  for (int i = 1; i < n; i++)
    if (board_distance (board, hex, groups[i].objective) <
        board_distance (board, hex, best->objective))
      best = &groups[i];
  return best;
}

/* How badly @group needs a unit that can start at @actions: more for its points, and less for each
 * member that it has and each hex that the unit would have to walk. */
static int
need_of (const Board *board, const Group *group, const CardAction *actions, int n)
{
  int walk = FAR_AWAY;

  for (int i = 0; i < n; i++)
    walk = MIN (walk, board_distance (board, actions[i].hex, group->objective));
  return 1000 * group->points / (group->mass.n * group->mass.n + 4 * walk);
}

static Group
choose_group (const CardState *state, const CardAction *actions, int n_actions)
{
  const Board *board = state->board;
  const UnitList *friends = &board->ground[state->side];
  Group groups[CARD_MAX_OBJECTIVES];
  int n = find_groups (state, groups);
  Group *best = groups;

  for (int i = 0; i < friends->n; i++)
    {
      HexId hex = state->units[friends->ids[i]].piece.hex;
      if (hex != HEX_NONE)
        mass_add (&nearest_group (board, groups, n, hex)->mass, board, hex);
    }
  for (int i = 1; i < n; i++)
    if (need_of (board, &groups[i], actions, n_actions) > need_of (board, best, actions, n_actions))
      best = &groups[i];

  /* The first unit of all starts from the centre of its candidates. */
  if (best->mass.n == 0)
    for (int i = 0; i < n_actions; i++)
      mass_add (&best->mass, board, actions[i].hex);
  return *best;
}

/* Hexes short of the spacing from the nearest friend. A stack counts as well spaced. */
static int
crowding (const CardState *state, HexId hex)
{
  if (state_friends (state, state->side, hex) > 0)
    return 0;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (state_friends (state, state->side, state->board->hexes[hex].neighbours[direction]) > 0)
      return SPACING - 1;
  return 0;
}

typedef struct
{
  const CardState *state;
  Mass anchor;
  int radius;
} Cluster;

/* Spacing yields to support. */
static int
misfit (const Cluster *cluster, HexId hex)
{
  int beyond =
      MAX (0, mass_distance (&cluster->anchor, cluster->state->board, hex) - cluster->radius);

  return beyond * SPACING + crowding (cluster->state, hex);
}

static int
compare_fit (gconstpointer a, gconstpointer b, gpointer cluster)
{
  return misfit (cluster, ((const CardAction *) a)->hex) -
         misfit (cluster, ((const CardAction *) b)->hex);
}

static int
order_around (Deployment deployment,
              const CardState *state,
              Mass anchor,
              CardAction *actions,
              int n,
              Rng *rng)
{
  Cluster cluster = { state, anchor, MAX (2, (state->board->cards->range + 1) / 2) };

  for (int i = 1; i < n; i++)
    {
      int other = rng_below (rng, i + 1);
      CardAction action = actions[i];

      actions[i] = actions[other];
      actions[other] = action;
    }
  if (deployment == DEPLOY_TOGETHER)
    g_qsort_with_data (actions, n, sizeof *actions, compare_fit, &cluster); /* which is stable */
  return MIN (n, CLAMP (n / 3, FEWEST_CONSIDERED, MOST_CONSIDERED));
}

int
deploy_order (Deployment deployment, const CardState *state, CardAction *actions, int n, Rng *rng)
{
  return n == 0 ? 0
                : order_around (deployment, state, choose_group (state, actions, n).mass, actions,
                                n, rng);
}

/* The strongest goes first, and so gets the objective. */
static UnitId
next_to_place (const CardState *state)
{
  const Board *board = state->board;
  const UnitList *units = &board->ground[state->side];
  UnitId best = UNIT_NONE;

  for (int i = 0; i < units->n; i++)
    {
      UnitId unit = units->ids[i];

      if (state_is_unplaced (state, unit) &&
          (best == UNIT_NONE || unit_power (board, unit, state->units[unit].piece.steps) >
                                    unit_power (board, best, state->units[best].piece.steps)))
        best = unit;
    }
  return best;
}

/* Chooses by terrain alone, where priorities would draw the unit to its friends. */
static int
keep_best_cover (const Board *board, CardAction *actions, int n)
{
  for (int i = 1; i < n; i++)
    if (board->hexes[actions[i].hex].cover > board->hexes[actions[0].hex].cover)
      actions[0] = actions[i];
  return 1;
}

int
deploy_list_places (Deployment deployment, const CardState *state, CardAction *actions, Rng *rng)
{
  UnitId unit = next_to_place (state);
  int n = unit != UNIT_NONE ? choices_list_unit (state, unit, actions) : 0;

  if (n == 0)
    {
      actions[0] = action_pass ();
      return 1;
    }

  Group group = choose_group (state, actions, n);

  for (int i = 0; i < n; i++)
    if (actions[i].hex == group.objective &&
        state_friends (state, state->side, group.objective) == 0)
      {
        actions[0] = actions[i];
        return 1;
      }

  int kept = order_around (deployment, state, group.mass, actions, n, rng);

  if (deployment == DEPLOY_INDEPENDENTLY)
    return keep_best_cover (state->board, actions, kept);
  /* Any objective is worth a thought. */
  for (int i = kept; i < n; i++)
    if (state->board->hexes[actions[i].hex].objective != OBJECTIVE_NONE)
      actions[kept++] = actions[i];
  return kept;
}
