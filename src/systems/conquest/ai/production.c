/* What to build: ferries when troops wait for them, a few scouts and escorts, and troops. */
#include "base/rng.h"
#include "systems/conquest/ai/conquest-ai-private.h"

#define TROOPS_FOR_A_WARRIOR 4
#define BUILDERS_FOR_A_SCOUT 6

typedef struct
{
  int troops;
  int ferries;
  int berths;
  int warriors;
} UnitCounts;

static UnitCounts
count_forces (const ConquestAi *self, int troop)
{
  UnitCounts forces = { 0 };

  for (int type = 0; type < self->tables->n_types; type++)
    {
      const Role *role = role_of (self, type);

      forces.troops += role->troop * self->counts[type];
      forces.ferries += role->ferry * self->counts[type];
      forces.berths +=
          role->ferry * self->counts[type] * MIN (self->period->capacity[troop][type], 8);
      forces.warriors += (role->armed && !role->troop && !role->ferry) * self->counts[type];
    }
  return forces;
}

/* The one that would get to the front first, counting the time to build it twice. */
static int
best_troop (ConquestAi *self, const Unit *builder)
{
  int best = TYPE_NONE;
  int best_time = G_MAXINT;

  for (int type = 0; type < self->tables->n_types; type++)
    {
      int time = role_of (self, type)->troop ? time_to_build (self->side_state, builder, type) : 0;

      if (time == 0)
        continue;

      int distance = aim_distance (self, AIM_FRONT, type, builder->hex);

      time = 2 * time +
             (distance != DISTANCE_FAR ? distance / self->period->speed[type] : DISTANCE_FAR);
      if (time < best_time)
        {
          best = type;
          best_time = time;
        }
    }
  return best;
}

/* Drawn by lot, favoring what is cheap and what is lacking. TYPE_NONE if the one drawn has nowhere
 * to go. */
static int
draw_warrior (ConquestAi *self, const Unit *builder, Rng *rng)
{
  int chosen = TYPE_NONE;
  int total = 0;

  for (int type = 0; type < self->tables->n_types; type++)
    {
      const Role *role = role_of (self, type);
      int time = world_tables_is_mobile (self->tables, type) && !role->troop && !role->ferry &&
                         !is_drained (self->side_state, builder, type)
                     ? time_to_build (self->side_state, builder, type)
                     : 0;
      int weight =
          time > 0 ? (role->armed ? 400000 : 40000) / time / (1 + self->counts[type]) + 1 : 0;

      total += weight;
      if (weight > 0 && rng_below (rng, total) < weight)
        chosen = type;
    }
  if (chosen == TYPE_NONE || world_tables_is_mobile (self->tables, builder->type))
    return chosen;

  int reach = role_of (self, chosen)->flier ? role_of (self, chosen)->full_range : DISTANCE_FAR;

  return aim_distance (self, AIM_FRONT, chosen, builder->hex) < reach ? chosen : TYPE_NONE;
}

static gboolean
wants_ferry (ConquestAi *self, const Unit *builder, int troop, UnitCounts forces)
{
  int ferry = role_of (self, troop)->ferry_type;
  gboolean lacking = (int) self->stranded->len * 2 > forces.berths &&
                     forces.berths < forces.troops + 2 &&
                     forces.ferries <= 1 + self->n_builders * 2 / 3;

  return ferry != TYPE_NONE && (lacking || (forces.ferries == 0 && self->n_builders >= 4)) &&
         time_to_build (self->side_state, builder, ferry) > 0 &&
         (forces.ferries == 0 || !is_drained (self->side_state, builder, ferry)) &&
         is_sea_gate (self, builder->hex, troop);
}

/* More wait for a ferry than the next sailings can take. */
static gboolean
has_idle_troops (const ConquestAi *self, UnitCounts forces)
{
  return self->knows_enemy &&
         (int) self->stranded->len > MAX (forces.berths / 2, 2 * self->n_builders);
}

static int
choose_product (ConquestAi *self, const Unit *builder)
{
  Rng rng = { rng_derive (self->seed, builder->id) };
  int troop = best_troop (self, builder);
  int warrior = TYPE_NONE;
  int wanted =
      conditions_product (self->side_state, &self->view->public_state, builder, self->counts);

  if (wanted != TYPE_NONE &&
      !(is_veteran (self) && troop != TYPE_NONE && is_threatened (self, builder->hex)))
    return wanted;
  if (troop == TYPE_NONE)
    {
      warrior = draw_warrior (self, builder, &rng);
      return warrior != TYPE_NONE ? warrior : quickest_product (self->side_state, builder);
    }

  UnitCounts forces = count_forces (self, troop);
  int scouts = self->frontier->len > 0
                   ? (self->n_builders + BUILDERS_FOR_A_SCOUT / 2) / BUILDERS_FOR_A_SCOUT
                   : 0;

  if (is_veteran (self) && is_threatened (self, builder->hex))
    return troop;
  if (wants_ferry (self, builder, troop, forces))
    return role_of (self, troop)->ferry_type;
  if (is_veteran (self) ? has_idle_troops (self, forces) ||
                              forces.warriors < MAX (scouts, forces.troops / TROOPS_FOR_A_WARRIOR)
                        : forces.troops > 0 && rng_below (&rng, 3) == 0)
    warrior = draw_warrior (self, builder, &rng);
  return warrior != TYPE_NONE ? warrior : troop;
}

Command
command_builder (ConquestAi *self, const Unit *unit)
{
  if (self->tries > 0 || self->tables->fixed_products || !unit_can_work (self->period, unit) ||
      (unit->product != TYPE_NONE && unit->work_done > 0 && unit->work_left > 0))
    return NO_COMMAND;
  /* Work that was ordered since the turn began has not been counted. */
  if (unit->product != TYPE_NONE && self->counts[unit->product] > 0)
    self->counts[unit->product]--;

  int product = choose_product (self, unit);

  if (product == TYPE_NONE)
    return NO_COMMAND;
  self->counts[product]++;
  return product != unit->product ? command_build (unit->id, product) : NO_COMMAND;
}
