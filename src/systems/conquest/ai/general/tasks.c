/* What there is to do, and who has undertaken it. */
#include "systems/conquest/ai/general/general-private.h"

#define FORCE 4             /* the troops that an enemy town calls for, with nobody round it */
#define INTRUDER (7 * TURN) /* the urgency of an enemy near an own town */
#define ALARM_RADIUS 3
#define SCOUT_RADIUS 3 /* others keep this far from where one explores */

void
add_task (General *self, Task task)
{
  self->task_at[task.hex] = (int) self->tasks->len;
  g_array_append_val (self->tasks, task);
}

/* Something that can take towns, or land what can, is the more urgent the nearer it is to one. */
static int
urgency_of (General *self, const SeenUnit *enemy)
{
  world_tables_disc (self->tables, enemy->sighting.hex, ALARM_RADIUS, self->disc);
  for (guint i = 0; i < self->disc->len; i++)
    {
      const Unit *own =
          side_state_top (self->side_state, g_array_index (self->disc, Sightline, i).hex);

      if (own != NULL && role_of (self, own->type)->builder &&
          (self->period->capture[own->type][enemy->type] > 0 || role_of (self, enemy->type)->ferry))
        return INTRUDER;
    }
  return 0;
}

static void
add_target (General *self, const SeenUnit *other)
{
  Task task = {
    .hex = other->sighting.hex, .type = other->type, .neutral = other->side == SIDE_NONE, .need = 1
  };

  if (role_of (self, other->type)->prize && (task.neutral || is_enemy (self, other)))
    {
      task.kind = TASK_TAKE;
      if (!task.neutral)
        {
          task.defenders = count_captors_near (self, task.hex, task.type, ALARM_RADIUS);
          task.need = FORCE + task.defenders;
        }
      add_task (self, task);
    }
  else if (is_enemy (self, other))
    {
      task.kind = TASK_KILL;
      task.age = is_mobile (self, task.type) ? age_of (self, other) : 0;
      task.urgency = task.age < STALE ? urgency_of (self, other) : 0;
      add_task (self, task);
    }
}

static void
add_guards (General *self)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);
      int captors = role_of (self, unit->type)->prize && role_of (self, unit->type)->builder
                        ? count_captors_near (self, unit->hex, unit->type, ALARM_RADIUS + 1)
                        : 0;

      if (captors > 0)
        add_task (
            self,
            (Task){ .kind = TASK_GUARD, .hex = unit->hex, .type = unit->type, .need = captors });
    }
}

/* Whatever stands on the hex of a condition becomes the first thing to take or to kill. */
static void
add_objectives (General *self)
{
  const GArray *conditions = scenario_world (self->tables->scenario)->conditions;

  for (guint i = 0; i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (!condition_wants_holder (self->side_state, &self->view->public_state, condition,
                                   condition->type))
        continue;

      int known = self->task_at[condition->hex];

      self->distraction = OBJECTIVE / 2;
      if (known != TASK_NONE)
        {
          task_get (self, known)->urgency = OBJECTIVE;
          task_get (self, known)->need += FORCE;
        }
      if ((known == TASK_NONE || task_get (self, known)->kind == TASK_GUARD) &&
          !condition_is_held (self->side_state, &self->view->public_state, condition))
        add_task (self, (Task){ .kind = TASK_HOLD,
                                .hex = condition->hex,
                                .type = (int) i,
                                .urgency = OBJECTIVE,
                                .need = 1 });
    }
}

void
list_tasks (General *self)
{
  const GArray *seen_units = self->side_state->seen_units;

  for (guint i = 0; i < self->tasks->len; i++)
    self->task_at[task_get (self, (int) i)->hex] = TASK_NONE;
  g_array_set_size (self->tasks, 0);
  g_array_set_size (self->errands, 0);
  memset (self->met, 0, sizeof self->met);
  memset (self->fresh, 0, sizeof self->fresh);
  self->knows_enemy = FALSE;
  self->distraction = self->n_enemy_towns = 0;
  for (guint i = 0; i < seen_units->len; i++)
    {
      const SeenUnit *other = &g_array_index (seen_units, SeenUnit, i);

      self->met[other->type] += is_enemy (self, other);
      self->knows_enemy |= is_enemy (self, other);
      self->n_enemy_towns += is_enemy (self, other) && role_of (self, other->type)->builder;
      add_target (self, other);
    }
  if (self->knows_enemy)
    add_guards (self);
  add_objectives (self);
  survey_unexplored (self);
}

static void
enlist (General *self, const Errand *errand, int members)
{
  if (errand->kind == ERRAND_EXPLORE)
    {
      world_tables_disc (self->tables, errand->goal, SCOUT_RADIUS, self->disc);
      for (guint i = 0; i < self->disc->len; i++)
        self->scouts[g_array_index (self->disc, Sightline, i).hex] += members > 0 ? 1 : -1;
    }
  if (errand->kind == ERRAND_BLOCKADE)
    task_get (self, errand->task)->watchers += members;
  if (errand->kind != ERRAND_TASK)
    return;

  Task *task = task_get (self, errand->task);
  int kills = task->kind == TASK_KILL
                  ? doctrine_kills (&self->doctrine, self->period, errand->actor, task->type)
                  : 0;

  task->members += members;
  task->odds += members * (task->kind == TASK_TAKE
                               ? traits_of (self, errand->actor)->takes[task->neutral][task->type]
                               : 100 * kills / (100 + kills));
  if (!role_of (self, errand->actor)->troop)
    return;
  task->near += errand->eta <= MUSTER ? members : 0;
  task->coming += errand->eta > MUSTER && errand->eta <= 2 * MUSTER ? members : 0;
}

void
errand_claim (General *self, Errand *errand, int members)
{
  errand->members = members;
  enlist (self, errand, members);
}

void
errand_release (General *self, Errand *errand)
{
  if (errand->members > 0)
    enlist (self, errand, -errand->members);
  errand->members = 0;
}
