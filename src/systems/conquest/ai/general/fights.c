/* A unit's next step: whether to attack, and how to get on with its errand. */
#include "systems/conquest/ai/general/general-private.h"

/* These are percentages. */
#define WOUND 80   /* of its share of a unit's worth that a wound costs, since it can be mended */
#define DEATH 75   /* of its worth that a unit has left once it is wounded */
#define URGENT 400 /* of its worth that an enemy has near a town or an objective */
#define BOLD 110   /* of the expected loss that an attack has to gain */
#define DUTY 90    /* the same for one that is the unit's errand */
#define MOB 45     /* by which each further troop next to the target helps */
#define MEND 20    /* in ticks: how far a unit goes to mend one unit of worth */

/* With all that it carries. */
static int
worth_of (const General *self, const Unit *root)
{
  int worth = 0;

  for (const Unit *unit = root; unit != NULL; unit = side_state_walk (self->side_state, root, unit))
    worth += role_of (self, unit->type)->worth;
  return worth;
}

/* In hundredths of a unit of worth. */
static int
expected_loss (const General *self, const Unit *unit, Odds odds)
{
  int worth = worth_of (self, unit);
  int loss = odds.counter * worth;

  if (self->period->self_destruct[unit->type])
    return 50 * worth;
  if (odds.counter_damage < unit->hp)
    loss = loss / self->period->hp[unit->type] * odds.counter_damage * WOUND / 100;
  else if (unit->hp < self->period->hp[unit->type])
    loss = loss * DEATH / 100;
  return loss + (odds.fatal_failure ? (100 - odds.capture) * worth : 0);
}

static gboolean
would_hit_friends (General *self, const Unit *unit, HexId hex)
{
  int radius = self->period->area_radius[unit->type];

  world_tables_disc (self->tables, hex, radius, self->disc);
  for (guint i = 0; i < self->disc->len; i++)
    {
      HexId near = g_array_index (self->disc, Sightline, i).hex;

      if (near != unit->hex && side_state_holds (self->side_state, near))
        return TRUE;
    }
  return FALSE;
}

static int
expected_gain (General *self, const Unit *unit, const SeenUnit *target, Odds odds)
{
  const Role *theirs = role_of (self, target->type);
  int hp = self->period->hp[target->type];
  int known = self->task_at[target->sighting.hex];
  const Task *task = known != TASK_NONE ? task_get (self, known) : NULL;
  int worth = worth_as_target (self, target->type);

  if (odds.capture > 0)
    return 2 * odds.capture * theirs->worth;
  if (target->side == SIDE_NONE || odds.damage == 0 ||
      would_hit_friends (self, unit, target->sighting.hex) ||
      (theirs->prize && (task == NULL || task->kind != TASK_TAKE ||
                         task_handicap (self, task, unit->type) == NEVER)))
    return 0;
  if (task != NULL && task->urgency > 0)
    worth = worth * URGENT / 100;
  return MAX (odds.hit * worth / ((hp + odds.damage - 1) / odds.damage), odds.hit > 0);
}

/* What the attack is worth; at most 0 if it is not worth making. @boldness is the percentage of its
 * expected loss that the gain must make up for. */
static int
profit_of (General *self, const Unit *unit, HexId hex, int boldness)
{
  const SeenUnit *target = side_state_seen_unit (self->side_state, hex);

  if (target == NULL || (target->side != SIDE_NONE && !is_enemy (self, target)) ||
      step_to (self, unit, hex).kind != STEP_ATTACK)
    return 0;

  Odds odds = odds_against (self->side_state, unit, target);
  int gain = expected_gain (self, unit, target, odds);

  /* Numbers finish off what one has wounded. */
  if (gain > 0 && role_of (self, unit->type)->troop)
    boldness = boldness * 100 / (100 + MOB * MAX (count_friends_near (self, hex, 1) - 1, 0));
  return gain - expected_loss (self, unit, odds) / 100 * boldness;
}

Command
choose_attack (General *self, const Unit *unit)
{
  Command best = NO_COMMAND;
  int best_profit = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];
      int profit = profit_of (self, unit, hex, BOLD);

      if (profit > best_profit)
        {
          best = command_step (unit->id, hex);
          best_profit = profit;
        }
    }
  return best;
}

/* Neither a fight, nor a step that would have it carried off. */
static gboolean
is_plain_step (const General *self, const Unit *unit, Step step)
{
  return step.kind == STEP_MOVE ||
         (step.kind == STEP_BOARD &&
          (!is_mobile (self, side_state_get (self->side_state, step.carrier)->type) ||
           traits_of (self, unit->type)->aircraft));
}

Command
follow_errand (General *self, const Unit *unit)
{
  Errand *errand = errand_of (self, unit);

  if (errand->from != unit->hex || errand->taken == errand->length)
    return NO_COMMAND;

  HexId hex = errand->path[errand->taken];
  Step step = step_to (self, unit, hex);
  const SeenUnit *other = side_state_seen_unit (self->side_state, hex);

  if (step.kind == STEP_ATTACK)
    return (age_of (self, other) > 0 && is_mobile (self, other->type) && is_enemy (self, other) &&
            !traits_of (self, unit->type)->bomb) ||
                   profit_of (self, unit, hex, self->roles.has_captors ? DUTY : 0) > 0
               ? command_step (unit->id, hex)
               : NO_COMMAND;
  if (!is_plain_step (self, unit, step))
    return NO_COMMAND;
  errand->from = hex;
  errand->taken++;
  return command_step (unit->id, hex);
}

Command
step_downhill (const General *self, const Unit *unit, const guint16 *field)
{
  Command best = NO_COMMAND;
  int lowest = field[unit->hex];

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];

      if (field[hex] < lowest && is_plain_step (self, unit, step_to (self, unit, hex)))
        {
          best = command_step (unit->id, hex);
          lowest = field[hex];
        }
    }
  return best;
}

int
need_to_refit (const General *self, const Unit *unit)
{
  const Period *period = self->period;
  int staple = traits_of (self, unit->type)->staple;
  int whole = period->hp[unit->type];
  int need = self->n_builders > 0
                 ? MEND * role_of (self, unit->type)->worth * (whole - unit->hp) / whole
                 : 0;

  for (int resource = 0; resource < self->tables->n_resources; resource++)
    if (unit->supplies[resource] <
            MIN (period->hits_with[resource][unit->type], period->storage[resource][unit->type]) &&
        period->produce[resource][unit->type] == 0 && !role_of (self, unit->type)->ferry)
      return NEVER;
  if (staple != TYPE_NONE && unit->supplies[staple] * 3 <= period->storage[staple][unit->type])
    need += TURN;
  return need;
}
