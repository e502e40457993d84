/* What each task is worth to each type, as the ticks by which it is put back. */
#include "base/rng.h"
#include "systems/conquest/ai/general/general-private.h"

/* Taking */
#define ENEMY_TOWN (3 * TURN / 2)
#define OUTPOST (6 * TURN)      /* for a prize that builds nothing */
#define RISKY (2 * TURN)        /* for each troop that is likely to be lost */
#define DEFENDED (2 * TURN / 3) /* for each enemy troop near it */
#define SURPLUS (3 * TURN / 2)  /* for each unit that a force has beyond its need */
#define MOST_SURPLUS (10 * TURN)
#define SECOND (2 * TURN) /* for a neutral town that others have an even chance to take */
#define SURE 90           /* the percentage from which it is left to them */
/* Killing */
#define SKIRMISH (8 * TURN) /* for a troop */
#define PILE (2 * TURN)     /* for an enemy that others have an even chance to kill */
#define PREY (2 * TURN / 3) /* taken off for each time that the unit would earn its own worth */
#define FAIR 90             /* the percentage of its worth that it must earn */
#define DESPERATE 40        /* the same in an urgent case */
#define LAST_RESORT (30 * TURN)
/* Keeping watch */
#define GUARD (2 * TURN)
#define ESCORT (10 * TURN)
#define BLOCKADE (10 * TURN)
#define GUNS (9 * TURN)    /* taken off for a type that can clear a shore of troops */
#define WATCHER (3 * TURN) /* for each that is there already */
#define WHIM (2 * TURN)    /* the most that is added by lot */
#define SWEEP 8            /* turns for which the lot holds */

static gboolean
has_captor (const General *self, int prize)
{
  for (int type = 0; type < self->tables->n_types; type++)
    if (self->period->capture[prize][type] > 0 && (self->counts[type] > 0 || self->n_builders > 0))
      return TRUE;
  return FALSE;
}

/* Towns are taken whole. One that no troops are near taking is struck only by a bomb or, when the
 * war drags on, by what can stand up to it. */
static int
handicap_to_raze (const General *self, const Task *task, int type)
{
  const Traits *traits = traits_of (self, type);

  if (task->neutral || traits->power[task->type] == 0)
    return NEVER;
  if (!has_captor (self, task->type))
    return ENEMY_TOWN;
  if (task->near + task->coming > 0 || !role_of (self, task->type)->builder)
    return NEVER;
  if (traits->bomb)
    return MAX (ENEMY_TOWN - role_of (self, task->type)->worth / 2, 0);
  return is_long_war (self) &&
                 doctrine_kills (&self->doctrine, self->period, type, task->type) >= 100
             ? ENEMY_TOWN + task->members * SURPLUS
             : NEVER;
}

static int
handicap_to_take (const General *self, const Task *task, int type)
{
  const Traits *traits = traits_of (self, type);
  int chance = traits->takes[task->neutral][task->type];
  int handicap = role_of (self, task->type)->builder ? 0 : OUTPOST;

  if (chance == 0)
    return handicap_to_raze (self, task, type);
  handicap += RISKY * (100 - chance) / MAX (chance, 20);
  if (!task->neutral)
    return handicap + ENEMY_TOWN + DEFENDED * task->defenders +
           CLAMP (SURPLUS * (task->members + 1 - task->need), 0, MOST_SURPLUS);
  if (task->odds >= SURE)
    return NEVER;
  return handicap + (task->odds > 0 ? SECOND * task->odds / (100 - task->odds) : 0);
}

static int
handicap_to_kill (const General *self, const Task *task, int type)
{
  const Role *role = role_of (self, type);
  /* What it destroys for its own worth, in hundredths. */
  int trade = doctrine_kills (&self->doctrine, self->period, type, task->type) *
              worth_as_target (self, task->type) / role->worth;
  gboolean last_resort = !self->roles.has_captors || self->frontier->len == 0;
  int handicap = task->age * TURN * MIN (self->period->speed[task->type], 3) +
                 (role->troop ? SKIRMISH : TURN) + (task->odds > 0 ? task->odds * PILE / 50 : 0);

  if (trade == 0 || role->ferry || (traits_of (self, type)->bomb && trade < 50) ||
      (traits_of (self, task->type)->aircraft && !role->flier) ||
      (role->troop && !side_state_is_open (self->side_state, task->hex, type)))
    return NEVER;
  if (task->age >= STALE || trade < (task->urgency > 0 ? DESPERATE : FAIR))
    return last_resort && (trade >= FAIR || !self->roles.has_captors)
               ? LAST_RESORT + task->members * TURN
               : NEVER;
  return handicap - MIN (trade, 300) * PREY / 100 + PREY;
}

static int
bare_handicap (const General *self, const Task *task, int type)
{
  const Role *role = role_of (self, type);

  switch (task->kind)
    {
    case TASK_TAKE:
      return handicap_to_take (self, task, type);
    case TASK_KILL:
      return handicap_to_kill (self, task, type);
    case TASK_GUARD:
      return role->troop && task->members < task->need ? GUARD : NEVER;
    case TASK_HOLD:
      return !role->flier && !role->ferry &&
                     condition_wants_holder (
                         self->side_state, &self->view->public_state,
                         &g_array_index (scenario_world (self->tables->scenario)->conditions,
                                         Condition, task->type),
                         type)
                 ? task->members * (OBJECTIVE / 2)
                 : NEVER;
    default:
      return role->armed && !role->troop && !role->ferry && !role->flier &&
                     !traits_of (self, type)->bomb && task->members < task->need
                 ? ESCORT
                 : NEVER;
    }
}

/* No handicap is below 0, so where there are objectives all else is put back. */
int
task_handicap (const General *self, const Task *task, int type)
{
  int handicap = bare_handicap (self, task, type);

  return handicap != NEVER ? MAX (handicap - task->urgency + self->distraction, 0) : NEVER;
}

/* The towns take turns at being the best, so that warriors sweep the enemy's coast. */
int
blockade_handicap (const General *self, const Task *task, int type)
{
  const Role *role = role_of (self, type);
  Rng rng = { (guint64) (self->turn / SWEEP) * WORLD_MAX_HEXES + task->hex };

  if (task->kind != TASK_TAKE || task->neutral || !role->armed || role->troop || role->ferry ||
      traits_of (self, type)->bomb || traits_of (self, type)->aircraft)
    return NEVER;

  int footman = self->doctrine.footman;
  int kills =
      footman != TYPE_NONE ? doctrine_kills (&self->doctrine, self->period, type, footman) : 0;

  return self->distraction + BLOCKADE - MIN (kills, 1000) * GUNS / 1000 + task->watchers * WATCHER +
         rng_below (&rng, WHIM);
}
