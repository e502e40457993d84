/* Troops: sharing out the tasks, gathering for an assault, and taking ship. */
#include "systems/conquest/ai/general/general-private.h"

/* Errands that cost less than this are shared out before anybody thinks of going by sea. */
#define NEARBY (7 * TURN)
#define PATIENCE 4 /* a force goes ahead anyway once in so many turns */
#define SECOND_THOUGHTS 2

typedef struct
{
  UnitId id;
  int cost; /* at least */
} Candidate;

static gboolean
is_aboard (const General *self, const Unit *unit)
{
  return unit->carrier != UNIT_NONE &&
         is_mobile (self, side_state_get (self->side_state, unit->carrier)->type);
}

/* Aboard a ferry that has nowhere to take it. */
static gboolean
is_laid_up (General *self, const Unit *unit)
{
  const Unit *ferry = side_state_get (self->side_state, unit->carrier);

  return !role_of (self, ferry->type)->ferry ||
         (self->round > ROUND_FERRIES && errand_of (self, ferry)->kind == ERRAND_NONE &&
          ferry->steps == 0);
}

static Quest
troop_quest (const General *self, const Unit *unit)
{
  Quest quest = quest_for (unit);

  quest.by_sea = role_of (self, unit->type)->ferry_type != TYPE_NONE && self->has_ferries;
  return quest;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  return a->cost != b->cost ? a->cost - b->cost : a->id - b->id;
}

/* Whether the errand is still as good as when it was found. */
static gboolean
still_holds (const General *self, const Errand *errand)
{
  if (errand->kind == ERRAND_TASK)
    return errand->eta + task_handicap (self, task_get (self, errand->task), errand->actor) <=
           errand->cost;
  return errand->kind != ERRAND_EXPLORE ||
         errand->eta + explore_handicap (self, errand->goal, errand->actor) <= errand->cost;
}

static void
settle (General *self, const Unit *unit, Errand *errand)
{
  errand_claim (self, errand, 1);
  g_array_append_val (self->queue, unit->id);
  if (errand->kind == ERRAND_PASSAGE)
    add_call (self, (Call){ errand->goal, unit->type, errand->eta, UNIT_NONE });
}

/* Whoever has the cheapest errand chooses first, and those that it forestalls think again. Leaves
 * in @candidates those that found nothing below @limit. */
static void
share_out (General *self, GArray *candidates, int limit)
{
  g_autoptr (GArray) open = g_array_copy (candidates);

  g_array_set_size (candidates, 0);
  for (int pass = 0; open->len > 0; pass++)
    {
      guint kept = 0;

      for (guint i = 0; i < open->len; i++)
        {
          Candidate *candidate = &g_array_index (open, Candidate, i);
          const Unit *unit = side_state_get (self->side_state, candidate->id);
          Quest quest = limit == NEVER ? troop_quest (self, unit) : quest_for (unit);

          quest.limit = limit;
          candidate->cost = (*errand_of (self, unit) = find_errand (self, &quest)).cost;
        }
      g_array_sort (open, compare_candidates);
      for (guint i = 0; i < open->len; i++)
        {
          Candidate candidate = g_array_index (open, Candidate, i);
          const Unit *unit = side_state_get (self->side_state, candidate.id);
          Errand *errand = errand_of (self, unit);

          if (candidate.cost == NEVER)
            g_array_append_val (candidates, candidate);
          else if (still_holds (self, errand))
            settle (self, unit, errand);
          else if (pass < SECOND_THOUGHTS)
            g_array_index (open, Candidate, kept++) = candidate;
          else
            {
              Quest quest = troop_quest (self, unit);

              *errand = find_errand (self, &quest);
              settle (self, unit, errand);
            }
        }
      g_array_set_size (open, kept);
    }
}

void
assign_troops (General *self)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);
      Candidate candidate = { id, 0 };

      if (role_of (self, unit->type)->troop && unit->moves > 0 && !is_aboard (self, unit) &&
          !conditions_pin (&self->roles, self->side_state, &self->view->public_state, unit))
        g_array_append_val (candidates, candidate);
    }
  share_out (self, candidates, NEARBY + self->distraction);
  self->fresh[FIELD_FRONT] = self->fresh[FIELD_VOYAGE] = 0;
  share_out (self, candidates, NEVER);
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val (self->queue, g_array_index (candidates, Candidate, i).id);
}

static gboolean
takes_aboard (General *self, const Unit *ferry, int troop)
{
  return role_of (self, ferry->type)->ferry && unit_has_room (self->side_state, ferry, troop) &&
         ticks_from (self, FIELD_VOYAGE, troop, ferry->hex) != NEVER;
}

static Command
board_ferry (General *self, const Unit *unit)
{
  const SideState *side_state = self->side_state;
  const Unit *top = side_state_top (side_state, unit->hex);

  for (const Unit *ferry = top; ferry != NULL; ferry = side_state_walk (side_state, top, ferry))
    if (takes_aboard (self, ferry, unit->type) &&
        step_is_allowed (step_plan_transfer (side_state, unit, ferry)))
      return command_board (unit->id, ferry->id);
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];
      const Unit *ferry = side_state_top (side_state, hex);

      if (ferry != NULL && takes_aboard (self, ferry, unit->type) &&
          step_to (self, unit, hex).carrier == ferry->id)
        return command_step (unit->id, hex);
    }
  return NO_COMMAND;
}

/* A force that is too weak for its task stops short of danger, while more are coming up. */
static gboolean
waits_for_force (General *self, const Unit *unit, const Errand *errand)
{
  if (errand->kind != ERRAND_TASK || errand->taken == errand->length || errand->eta > MUSTER ||
      errand->length - errand->taken < 2)
    return FALSE;

  const Task *task = task_get (self, errand->task);

  return task->kind == TASK_TAKE && !task->neutral && task->near < task->need && task->coming > 0 &&
         self->turn % PATIENCE != 0 &&
         threat_at (self, unit->type, errand->path[errand->taken]) >
             threat_at (self, unit->type, unit->hex);
}

/* One that would starve where it stands moves on to where it can live. */
static Command
find_pasture (General *self, const Unit *unit)
{
  return is_barren (self, unit->type, unit->hex)
             ? step_downhill (self, unit, ticks_field (self, FIELD_PASTURE, unit->type))
             : NO_COMMAND;
}

static gboolean
is_starving (const General *self, const Unit *unit)
{
  int staple = traits_of (self, unit->type)->staple;

  return staple != TYPE_NONE &&
         unit->supplies[staple] <= 2 * self->period->consume[staple][unit->type];
}

static gboolean
is_spent (const Errand *errand, const Unit *unit)
{
  return errand->from != unit->hex ||
         (errand->taken == errand->length && errand->length > 0 && errand->kind != ERRAND_PASSAGE &&
          errand->kind != ERRAND_REFIT);
}

Command
lead_troop (General *self, const Unit *unit)
{
  Errand *errand = errand_of (self, unit);
  Quest quest = troop_quest (self, unit);
  Command command;

  if (is_aboard (self, unit) && !is_laid_up (self, unit))
    return NO_COMMAND;
  quest.by_sea &= !is_aboard (self, unit);
  command = is_starving (self, unit) ? find_pasture (self, unit) : NO_COMMAND;
  if (!is_command (command))
    command = choose_attack (self, unit);
  if (is_command (command) ||
      (!role_of (self, unit->type)->flier && must_refuel (self, unit, FALSE, &command)) ||
      builds_base (self, unit, &command))
    return command;
  quest.now = TRUE;
  if (is_spent (errand, unit))
    errand = renew_errand (self, &quest);
  if (errand->kind == ERRAND_PASSAGE && is_command (command = board_ferry (self, unit)))
    {
      answer_call (self, errand->goal, unit->type);
      return command;
    }
  if (waits_for_force (self, unit, errand) && !is_barren (self, unit->type, unit->hex))
    return NO_COMMAND;
  command = follow_errand (self, unit);
  if (is_command (command) || self->round == ROUND_TROOPS)
    return command;
  if (errand->taken < errand->length)
    {
      quest.limit = MIN (errand->cost + 2 * TURN, NEVER - 1);
      renew_errand (self, &quest);
      command = follow_errand (self, unit);
    }
  return is_command (command) ? command : find_pasture (self, unit);
}
