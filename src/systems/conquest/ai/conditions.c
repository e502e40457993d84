#include "systems/conquest/ai/conditions.h"

/* What would take all of a side's builders more turns than this has to wait until it has more. */
#define LONGEST_EFFORT 60
#define MOST_GUARDS 3
#define UNITS_FOR_A_GUARD 4

static const GArray *
conditions_of (const SideState *side_state)
{
  return scenario_world (side_state->tables->scenario)->conditions;
}

static gboolean
concerns (const SideState *side_state, const PublicState *public_state, const Condition *condition)
{
  return condition->last_turn >= public_state->turn &&
         (condition->side == SIDE_NONE || condition->side == side_state->side);
}

gboolean
condition_wants_holder (const SideState *side_state,
                        const PublicState *public_state,
                        const Condition *condition,
                        int type)
{
  if (condition->kind != CONDITION_HOLD || condition->last_turn < public_state->turn ||
      !world_tables_is_inside (side_state->tables, condition->hex))
    return FALSE;
  if (concerns (side_state, public_state, condition))
    return condition->type == TYPE_NONE || condition->type == type;
  return sides_at_war (public_state, side_state->side, condition->side) &&
         !(public_state->out & side_bit (condition->side));
}

/* The outermost unit holds the hex if it can, and otherwise the first inside it that can. */
static const Unit *
holder_of (const SideState *side_state, const PublicState *public_state, const Condition *condition)
{
  const Unit *top = side_state_top (side_state, condition->hex);

  if (top == NULL || condition_wants_holder (side_state, public_state, condition, top->type))
    return top;
  CARGO_FOREACH (occupant, side_state, top)
    if (condition_wants_holder (side_state, public_state, condition, occupant->type))
      return occupant;
  return NULL;
}

gboolean
condition_is_held (const SideState *side_state,
                   const PublicState *public_state,
                   const Condition *condition)
{
  return holder_of (side_state, public_state, condition) != NULL;
}

/* Whether the side is out without the hex, or an enemy wins with it. */
static gboolean
is_vital (const SideState *side_state, const PublicState *public_state, const Condition *condition)
{
  return condition_wants_holder (side_state, public_state, condition, condition->type) &&
         (condition->wins ? condition->side != side_state->side
                          : concerns (side_state, public_state, condition));
}

/* The first few troops in a town are its guards. A small side can spare fewer. */
static gboolean
is_guard (const Roles *roles, const SideState *side_state, const Unit *unit)
{
  const Unit *town = side_state_unit (side_state, unit->carrier);
  int wanted = MIN (MOST_GUARDS, side_state->n_units / UNITS_FOR_A_GUARD);

  if (town == NULL || !roles->of[town->type].prize)
    return FALSE;
  CARGO_FOREACH (occupant, side_state, town)
    if (roles->of[occupant->type].troop && wanted-- > 0 && occupant == unit)
      return TRUE;
  return FALSE;
}

gboolean
conditions_pin (const Roles *roles,
                const SideState *side_state,
                const PublicState *public_state,
                const Unit *unit)
{
  const GArray *conditions = conditions_of (side_state);

  for (guint i = 0; i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (condition->kind == CONDITION_HOLD && condition->hex == unit->hex &&
          (holder_of (side_state, public_state, condition) == unit ||
           (is_vital (side_state, public_state, condition) && is_guard (roles, side_state, unit))))
        return TRUE;
    }
  return FALSE;
}

/* How much one unit of @type adds to amount number @item of the condition. */
static int
yield_of (const Period *period, const Condition *condition, int item, int type)
{
  switch (condition->kind)
    {
    case CONDITION_TERRITORY:
      return period->territory[type];
    case CONDITION_RESOURCES:
      return period->storage[item][type] - period->to_make[item][type];
    case CONDITION_UNITS:
      return type == item;
    default:
      return type == condition->type;
    }
}

/* Stores are taken to fill up by themselves. */
static gint64
shortfall (const SideState *side_state, const Condition *condition, int item, const int *counts)
{
  const Period *period = side_state->tables->period;
  gint64 lacking =
      condition->kind == CONDITION_HOLD ? condition->type != TYPE_NONE : condition->amounts[item];

  /* To lose, it has to exceed no amount. One unit to spare is kept, of those that are named. */
  if (!condition->wins && condition_axis (condition->kind) != AXIS_NONE && lacking > 0)
    lacking += 2;
  for (int type = 0; type < side_state->tables->n_types; type++)
    lacking -= (gint64) counts[type] * (condition->kind == CONDITION_RESOURCES
                                            ? period->storage[item][type]
                                            : yield_of (period, condition, item, type));
  return lacking;
}

/* The product that adds most in a turn, if all its builders together could close the gap in time.
 */
static int
quickest_remedy (const SideState *side_state,
                 const Condition *condition,
                 int item,
                 const Unit *builder,
                 const int *counts,
                 int turns)
{
  const Period *period = side_state->tables->period;
  gint64 lacking = shortfall (side_state, condition, item, counts);
  gint64 best_output = 0;
  int best = TYPE_NONE;

  for (int type = 0; lacking > 0 && type < side_state->tables->n_types; type++)
    {
      gint64 output = 0;

      if (period->make[type][builder->type] == 0 || period->make[type][builder->type] > turns)
        continue;
      for (int other = 0; other < side_state->tables->n_types; other++)
        if (period->make[type][other] > 0)
          output += (gint64) counts[other] *
                    (period->maker[other] ? MAX (turns / period->make[type][other], 1) : 1);
      output *= yield_of (period, condition, item, type);
      if (output >= lacking && output > best_output)
        {
          best = type;
          best_output = output;
        }
    }
  return best;
}

int
conditions_product (const SideState *side_state,
                    const PublicState *public_state,
                    const Unit *builder,
                    const int *counts)
{
  const GArray *conditions = conditions_of (side_state);

  for (guint i = 0; !side_state->tables->fixed_products && i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);
      Axis axis = condition_axis (condition->kind);
      int items = axis != AXIS_NONE ? side_state->tables->period->counts[axis] : 1;
      int turns = MIN (condition->last_turn - public_state->turn, LONGEST_EFFORT);

      for (int item = 0; concerns (side_state, public_state, condition) && item < items; item++)
        {
          int product = quickest_remedy (side_state, condition, item, builder, counts, turns);

          if (product != TYPE_NONE)
            return product;
        }
    }
  return TYPE_NONE;
}

gboolean
conditions_employ (const SideState *side_state,
                   const PublicState *public_state,
                   const Unit *unit,
                   int *counts,
                   Command *command)
{
  const Period *period = side_state->tables->period;

  *command = command_make (COMMAND_END_TURN, UNIT_NONE);
  if (conditions_of (side_state)->len == 0 || period->maker[unit->type] ||
      unit->carrier != UNIT_NONE)
    return FALSE;
  if (unit->product != TYPE_NONE)
    return TRUE;

  int product = conditions_product (side_state, public_state, unit, counts);

  if (product == TYPE_NONE)
    return FALSE;
  counts[product]++;
  *command = command_build (unit->id, product);
  return TRUE;
}
