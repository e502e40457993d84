/* The errands that a search comes across, and what each costs. */
#include "systems/conquest/ai/general/seeker.h"

#define STORM (5 * TURN / 2) /* for an assault from a ship that is sure to fail */
#define CHASE 20            /* percent of the way to an enemy that is added for each of its moves */
#define TOO_LATE (4 * TURN) /* to come and guard a town */
#define EMBARKING (4 * TURN) /* what going by sea loses in boarding and landing */
#define GAIN TURN            /* the least that it must save */
#define OPEN_SHORE TURN      /* for waiting outside a port */
#define LOADING (4 * TURN)   /* how long a ferry can be expected to stay where it is */
#define PARTY TURN           /* what a ferry would sail for each further troop that waits */
#define REFIT (7 * TURN)     /* for going home with no need to */

/* @errand has its handicap as its cost. */
static inline void
offer (Seeker *seeker, int node, HexId last, Errand errand)
{
  if (errand.cost >= NEVER || errand.eta + errand.cost >= seeker->best.cost)
    return;
  errand.cost += errand.eta;
  errand.goal = last != HEX_NONE ? last : node / 2;
  seeker->best = errand;
  seeker->node = node;
  seeker->last = last;
}

static inline void
offer_plain (Seeker *seeker, int node, HexId last, ErrandKind kind, int handicap)
{
  if (handicap + seeker->search->level < seeker->best.cost)
    offer (seeker, node, last,
           (Errand){ .kind = kind,
                     .actor = node % 2 ? seeker->quest->rider : seeker->quest->type,
                     .eta = seeker->search->level,
                     .cost = handicap });
}

/* A passenger that fails to take a town from its ship is lost. */
static int
storming_handicap (const General *self, const Task *task, int rider)
{
  int chance =
      self->period->capture[task->type][rider] - (task->neutral ? self->period->neutrality : 0);

  if (traits_of (self, rider)->bomb)
    return 0;
  if (task->kind != TASK_TAKE || (!side_state_is_open (self->side_state, task->hex, rider) &&
                                  !self->period->bridge[task->type][rider]))
    return NEVER;
  return MAX (100 - chance, 0) * STORM / 100;
}

void
consider_target (Seeker *seeker, int node, HexId hex)
{
  const General *self = seeker->general;
  const Quest *quest = seeker->quest;
  const Task *task = task_get (self, self->task_at[hex]);
  int actor = quest->rider != TYPE_NONE ? quest->rider : quest->type;
  gboolean worth_a_voyage = quest->rider == TYPE_NONE || task->kind == TASK_TAKE ||
                            task->urgency > 0 || !is_mobile (self, task->type) ||
                            self->n_enemy_towns == 0;
  int handicap =
      task->kind <= TASK_KILL && worth_a_voyage ? task_handicap (self, task, actor) : NEVER;

  if (handicap == NEVER && quest->rider == TYPE_NONE)
    offer (seeker, node, HEX_NONE,
           (Errand){ .kind = ERRAND_BLOCKADE,
                     .task = self->task_at[hex],
                     .actor = actor,
                     .cost = blockade_handicap (self, task, actor),
                     .eta = seeker->search->level });
  if (handicap == NEVER || (traits_of (self, quest->type)->aircraft &&
                            seeker->range - seeker->search->nodes[node].load <=
                                flights_reserve (self->flights, self->view, quest->type, hex)))
    return;
  /* By the time that it gets there, the enemy may be gone. */
  if (task->kind == TASK_KILL && task->age < STALE)
    handicap += MAX (seeker->search->level - TURN, 0) * MIN (self->period->speed[task->type], 6) *
                CHASE / 100;
  if (quest->rider != TYPE_NONE && node % 2 == 0)
    handicap += storming_handicap (self, task, actor);
  else if (task->kind == TASK_TAKE &&
           traits_of (self, actor)->takes[task->neutral][task->type] > 0 &&
           !side_state_is_open (self->side_state, hex, actor) &&
           !self->period->bridge[task->type][actor])
    return;
  offer (seeker, node, hex,
         (Errand){ .kind = ERRAND_TASK,
                   .task = self->task_at[hex],
                   .actor = actor,
                   .cost = handicap,
                   .eta = seeker->search->level + TURN / MAX (self->period->speed[actor], 1) });
}

void
consider_post (Seeker *seeker, int node, HexId hex, int actor)
{
  const General *self = seeker->general;
  const Task *task = task_get (self, self->task_at[hex]);

  if (task->kind > TASK_KILL && (task->kind == TASK_ESCORT) == (hex != node / 2) &&
      (task->kind != TASK_GUARD || seeker->search->level <= TOO_LATE))
    offer (seeker, node, HEX_NONE,
           (Errand){ .kind = ERRAND_TASK,
                     .task = self->task_at[hex],
                     .actor = actor,
                     .eta = seeker->search->level,
                     .cost = task_handicap (self, task, actor) });
}

static gboolean
has_berth (const General *self, const Unit *top, int troop)
{
  for (const Unit *unit = top; unit != NULL; unit = side_state_walk (self->side_state, top, unit))
    if (role_of (self, unit->type)->ferry && unit_has_room (self->side_state, unit, troop))
      return TRUE;
  return FALSE;
}

/* A ferry that is loading there will not wait for long. */
void
consider_passage (Seeker *seeker, int node, HexId sea)
{
  General *self = seeker->general;
  int troop = seeker->quest->type;
  int ferry = role_of (self, troop)->ferry_type;
  int voyage = ticks_field (self, FIELD_VOYAGE, troop)[sea];
  int now = seeker->search->level;

  if (voyage == NEVER || now + voyage + EMBARKING >= seeker->best.cost ||
      voyage + GAIN >= ticks_field (self, FIELD_FRONT, troop)[node / 2])
    return;

  const Unit *own = side_state_top (self->side_state, sea);
  int wait = now <= LOADING && own != NULL && has_berth (self, own, troop)
                 ? 0
                 : MAX (MIN (ticks_field (self, FIELD_FERRY, ferry)[sea], NO_FERRY) - now, 0);

  offer_plain (seeker, node, HEX_NONE, ERRAND_PASSAGE,
               voyage + wait + EMBARKING + (sea != node / 2 ? OPEN_SHORE : 0));
}

static void
consider_calls (Seeker *seeker, int node)
{
  const General *self = seeker->general;
  HexId hex = node / 2;
  int soonest = NEVER;
  int party = 0;

  if (!self->called[hex])
    return;
  for (guint i = 0; i < self->calls->len; i++)
    {
      const Call *call = &g_array_index (self->calls, Call, i);

      if ((call->ferry != UNIT_NONE && call->ferry != seeker->quest->unit->id &&
           seeker->search->level > TURN) ||
          !call_is_heard (self, call, hex) ||
          !unit_has_room (self->side_state, seeker->quest->unit, call->type))
        continue;
      soonest = MIN (soonest, call->eta + (call->hex == hex ? 0 : TURN / 2));
      party++;
    }
  if (party > 0)
    offer_plain (seeker, node, HEX_NONE, ERRAND_FETCH,
                 MAX (soonest - seeker->search->level, 0) +
                     (seeker->quest->unit->cargo == UNIT_NONE ? MAX (4 - party, 0) * PARTY : 0));
}

static gboolean
can_turn_back (const Seeker *seeker, int node, int type)
{
  General *self = seeker->general;

  return seeker->search->nodes[node].load >
         ticks_field (self, FIELD_PASTURE, type)[node / 2] * self->period->speed[type] + TURN;
}

void
consider_hex (Seeker *seeker, int node, int actor)
{
  General *self = seeker->general;
  const Quest *quest = seeker->quest;
  HexId hex = node / 2;
  const Unit *own = side_state_top (self->side_state, hex);

  if (quest->fetches)
    {
      consider_calls (seeker, node);
      return;
    }
  if (self->task_at[hex] != TASK_NONE && (quest->rider == TYPE_NONE || node % 2))
    consider_post (seeker, node, hex, actor);
  if (is_barren (self, actor, hex) && !can_turn_back (seeker, node, actor))
    return;
  if (self->n_unknown > 0 && hex != quest->from &&
      !(quest->rider != TYPE_NONE && traits_of (self, quest->rider)->bomb))
    offer_plain (seeker, node, HEX_NONE, ERRAND_EXPLORE,
                 explore_handicap (self, hex, actor) +
                     (quest->rider != TYPE_NONE ? detour_handicap (self, hex) : 0));
  if (own != NULL && !is_mobile (self, own->type))
    {
      if (seeker->refit > 0 && self->period->capacity[actor][own->type] > 0)
        offer_plain (seeker, node, HEX_NONE, ERRAND_REFIT,
                     MAX (REFIT - seeker->refit, 0) + self->distraction);
      if (quest->by_sea && !is_short (self, own, role_of (self, actor)->ferry_type))
        consider_passage (seeker, node, hex);
    }
}

void
consider_advance (Seeker *seeker, const int *nodes, int count)
{
  General *self = seeker->general;
  const Quest *quest = seeker->quest;
  gboolean sails =
      quest->rider != TYPE_NONE && role_of (self, quest->rider)->ferry_type != TYPE_NONE;
  const guint16 *field =
      ticks_field (self, sails ? FIELD_VOYAGE : FIELD_FRONT, sails ? quest->rider : quest->type);
  int lowest = NODE_NONE;

  for (int i = 0; i < count; i++)
    if (nodes[i] % 2 == 0 && !is_barren (self, quest->type, nodes[i] / 2) &&
        (lowest == NODE_NONE || field[nodes[i] / 2] < field[lowest / 2]))
      lowest = nodes[i];
  if (lowest != NODE_NONE && field[lowest / 2] != NEVER)
    offer (seeker, lowest, HEX_NONE,
           (Errand){ .kind = ERRAND_ADVANCE,
                     .actor = quest->type,
                     .eta = seeker->search->nodes[lowest].cost,
                     .cost = field[lowest / 2] + TURN });
}

void
consider_airfields (Seeker *seeker, const int *nodes, int count)
{
  General *self = seeker->general;
  int type = seeker->quest->type;
  int here = ticks_from (self, FIELD_FRONT, type, seeker->quest->from);

  for (int i = 0; i < count; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId hex = self->tables->neighbours[nodes[i] / 2][direction];
        const Unit *own = side_state_top (self->side_state, hex);

        if (own == NULL || !is_airfield (self->side_state, own, type) ||
            self->task_at[hex] != TASK_NONE)
          continue;

        int there = ticks_from (self, FIELD_FRONT, type, hex);

        if (there + TURN / 2 < here || seeker->quest->unit->carrier == UNIT_NONE)
          offer (seeker, nodes[i], hex,
                 (Errand){ .kind = ERRAND_ADVANCE,
                           .actor = type,
                           .cost = there,
                           .eta = seeker->search->nodes[nodes[i]].cost / 2 });
      }
}
