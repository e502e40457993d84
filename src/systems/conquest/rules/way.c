#include "systems/conquest/rules/way.h"

#include "systems/conquest/rules/abilities.h"

#define MAX_ADVENTURE_HEXES 400
#define CLOSED (-1)

typedef struct
{
  HexId hex;
  int cost;
  int steps;
  int estimate; /* of the whole way through it */
  int parent;   /* a node, or -1 */
  int index;
} Node;

typedef struct
{
  const SideState *side_state;
  const PublicState *public_state; /* for GOAL_ADVENTURE */
  const Unit *unit;
  GoalKind goal;
  HexId target;
  int most_steps;
  GPtrArray *nodes;
  GHashTable *best; /* from hex to its cheapest Node */
  GSequence *open;  /* of Node */
} Search;

gboolean
way_is_home (const SideState *side_state, const Unit *unit, HexId hex)
{
  const Unit *top = side_state_top (side_state, hex);

  /* The unit may be a copy that has left, while its berth still counts as taken. */
  return top != NULL && top->id != unit->id &&
         type_resupplies (side_state->tables, top->type, unit->type) &&
         (unit_has_room (side_state, top, unit->type) ||
          side_state_get (side_state, unit->id)->carrier == top->id);
}

static gboolean
is_goal (const Search *search, HexId hex)
{
  const SideState *side_state = search->side_state;
  const Period *period = side_state->tables->period;
  const SeenUnit *seen_unit = side_state_seen_unit (side_state, hex);
  const Unit *top = side_state_top (side_state, hex);
  int type = search->unit->type;

  switch (search->goal)
    {
    case GOAL_HEX:
      return hex == search->target;
    case GOAL_HOME:
      return way_is_home (side_state, search->unit, hex);
    case GOAL_FILLING:
      for (const Unit *unit = top; unit != NULL; unit = side_state_walk (side_state, top, unit))
        if (unit->order.kind == ORDER_FILL && unit_has_room (side_state, unit, type))
          return TRUE;
      return FALSE;
    case GOAL_ADVENTURE:
      if (seen_unit != NULL &&
          side_may_attack (search->public_state, side_state->side, seen_unit->side))
        return period->capture[seen_unit->type][type] > 0 ||
               (seen_unit->side != SIDE_NONE && period->hit[seen_unit->type][type] > 0);
      G_GNUC_FALLTHROUGH;
    case GOAL_UNEXPLORED:
    default:
      return side_state->terrain[hex] == TERRAIN_UNKNOWN;
    }
}

/* Units that can move are hoped to be gone by then, unless the step is the next one. */
static int
cost_to_enter (const Search *search, HexId hex, gboolean next)
{
  const SideState *side_state = search->side_state;
  const WorldTables *tables = side_state->tables;
  const SeenUnit *seen_unit = side_state_seen_unit (side_state, hex);
  const Unit *top =
      side_state->marks[hex] != search->unit->id ? side_state_top (side_state, hex) : NULL;
  int type = search->unit->type;
  int cost = step_cost (tables->period, type, side_state->terrain[hex], TYPE_NONE);

  if ((top != NULL || seen_unit != NULL) && is_goal (search, hex))
    return cost;
  if (seen_unit != NULL && (seen_unit->sighting.contact == CONTACT_SEEN ||
                            !world_tables_is_mobile (tables, seen_unit->type)))
    return CLOSED;
  if (top != NULL && !world_tables_is_mobile (tables, top->type))
    return unit_has_room (side_state, top, type)
               ? step_cost (tables->period, type, side_state->terrain[hex], top->type)
               : CLOSED;
  if ((top != NULL && next) ||
      (side_state->terrain[hex] != TERRAIN_UNKNOWN && !side_state_is_open (side_state, hex, type)))
    return CLOSED;
  return cost + (top != NULL);
}

static int
compare_nodes (gconstpointer first, gconstpointer second, gpointer data G_GNUC_UNUSED)
{
  const Node *a = first;
  const Node *b = second;

  if (a->estimate != b->estimate)
    return a->estimate < b->estimate ? -1 : 1;
  return a->cost != b->cost ? b->cost - a->cost : a->index - b->index;
}

static void
reach (Search *search, HexId hex, int cost, const Node *parent)
{
  const Node *known = g_hash_table_lookup (search->best, GINT_TO_POINTER (hex));

  if (known != NULL && known->cost <= cost)
    return;

  Node *node = g_new (Node, 1);
  int ahead = search->goal == GOAL_HEX
                  ? grid_distance (&search->side_state->tables->grid, hex, search->target)
                  : 0;

  *node = (Node){ hex,
                  cost,
                  parent != NULL ? parent->steps + 1 : 0,
                  cost + ahead,
                  parent != NULL ? parent->index : -1,
                  (int) search->nodes->len };
  g_ptr_array_add (search->nodes, node);
  g_hash_table_insert (search->best, GINT_TO_POINTER (hex), node);
  g_sequence_insert_sorted (search->open, node, compare_nodes, NULL);
}

static const Node *
find_goal (Search *search)
{
  const WorldTables *tables = search->side_state->tables;
  /* A step that takes more than a turn's moves still takes only a turn. */
  int dearest = CLAMP (tables->period->speed[search->unit->type], 1, 1000);

  reach (search, search->unit->hex, 0, NULL);
  while (!g_sequence_is_empty (search->open) &&
         (search->goal != GOAL_ADVENTURE || search->nodes->len < MAX_ADVENTURE_HEXES))
    {
      const Node *node = g_sequence_get (g_sequence_get_begin_iter (search->open));

      g_sequence_remove (g_sequence_get_begin_iter (search->open));
      if (node->parent >= 0 && is_goal (search, node->hex))
        return node;
      for (Direction direction = 0; node->steps < search->most_steps && direction < N_DIRECTIONS;
           direction++)
        {
          HexId hex = tables->neighbours[node->hex][direction];
          int cost = world_tables_is_inside (tables, hex)
                         ? cost_to_enter (search, hex, node->hex == search->unit->hex)
                         : CLOSED;

          if (cost != CLOSED)
            reach (search, hex, node->cost + MIN (cost, dearest), node);
        }
    }
  return NULL;
}

GArray *
way_find (const SideState *side_state,
          const PublicState *public_state,
          const Unit *unit,
          GoalKind goal,
          HexId target,
          int most_steps)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) best = g_hash_table_new (NULL, NULL);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  Search search = { side_state, public_state, unit, goal, target, most_steps, nodes, best, open };

  if (goal == GOAL_HEX &&
      (target == unit->hex || !world_tables_is_inside (side_state->tables, target) ||
       cost_to_enter (&search, target, FALSE) == CLOSED))
    return NULL;

  const Node *end =
      world_tables_is_mobile (side_state->tables, unit->type) ? find_goal (&search) : NULL;
  GArray *points = end != NULL ? g_array_new (FALSE, FALSE, sizeof (Waypoint)) : NULL;

  for (const Node *node = end; node != NULL && node->parent >= 0; node = nodes->pdata[node->parent])
    {
      Waypoint point = { node->hex, 0, FALSE };

      g_array_prepend_val (points, point);
    }
  return points;
}

HexId
way_first_step (const SideState *side_state,
                const PublicState *public_state,
                const Unit *unit,
                GoalKind goal,
                HexId hex)
{
  g_autoptr (GArray) points = way_find (side_state, public_state, unit, goal, hex, G_MAXINT);

  return points != NULL ? g_array_index (points, Waypoint, 0).hex : HEX_NONE;
}
