/* Alliances. It wants to come first: it joins others against the strongest, and turns on an ally
 * who would be ahead of it when their enemies are gone, if it has a chance against that ally. */
#include "systems/conquest/ai/general/general-private.h"

typedef struct
{
  int of[MAX_SIDES]; /* as far as it knows */
  SideMask enemies;
  SideMask allies;
  SideId leader;       /* the strongest enemy */
  gboolean mopping_up; /* the enemies are known to be nearly finished */
} Powers;

static Powers
weigh_powers (const General *self)
{
  const PublicState *public_state = &self->view->public_state;
  const GArray *seen_units = self->side_state->seen_units;
  SideId side = self->side_state->side;
  Powers powers = { .leader = SIDE_NONE };
  int hostile = 0;

  /* Others' passengers and garrisons cannot be seen, so its own do not count. */
  UNIT_FOREACH (id, self->side_state)
    if (side_state_get (self->side_state, id)->carrier == UNIT_NONE)
      powers.of[side] += role_of (self, side_state_get (self->side_state, id)->type)->worth;
  for (guint i = 0; i < seen_units->len; i++)
    if (g_array_index (seen_units, SeenUnit, i).side != SIDE_NONE)
      powers.of[g_array_index (seen_units, SeenUnit, i).side] +=
          role_of (self, g_array_index (seen_units, SeenUnit, i).type)->worth;
  for (SideId other = 0; other < self->tables->n_sides; other++)
    {
      if (other == side || (public_state->out & side_bit (other)))
        continue;
      powers.allies |= sides_allied (public_state, side, other) ? side_bit (other) : 0;
      if (!sides_at_war (public_state, side, other))
        continue;
      powers.enemies |= side_bit (other);
      hostile += powers.of[other];
      if (powers.leader == SIDE_NONE || powers.of[other] > powers.of[powers.leader])
        powers.leader = other;
    }
  powers.mopping_up = self->n_unknown * 4 < self->tables->size && hostile * 4 < powers.of[side];
  return powers;
}

/* An alliance that the scenario made is kept. */
static gboolean
should_turn_on (const General *self, const Powers *powers, SideId ally)
{
  const Stances *first = &scenario_world (self->tables->scenario)->stances;
  SideId side = self->side_state->side;

  return powers->mopping_up && first->of[side][ally] != STANCE_ALLY &&
         powers->of[ally] > powers->of[side] && powers->of[ally] * 2 < powers->of[side] * 3;
}

/* It takes one ally against the leader: any that asks, unless it is ahead of all by itself; and
 * once the leader is ahead of it, the strongest of the rest. */
static SideId
choose_partner (const General *self, const Powers *powers)
{
  const Stances *stances = &self->view->public_state.stances;
  SideId side = self->side_state->side;
  SideId partner = SIDE_NONE;

  if (powers->allies != 0 || powers->leader == SIDE_NONE || powers->mopping_up ||
      powers->of[powers->leader] * 2 < powers->of[side])
    return SIDE_NONE;
  for (SideId other = 0; other < self->tables->n_sides; other++)
    {
      if (!(powers->enemies & side_bit (other)) || other == powers->leader)
        continue;
      if (stances->of[other][side] == STANCE_ALLY)
        return other;
      if (powers->of[powers->leader] > powers->of[side] &&
          (partner == SIDE_NONE || powers->of[other] > powers->of[partner]))
        partner = other;
    }
  return partner;
}

Command
choose_stance (const General *self)
{
  const Stances *stances = &self->view->public_state.stances;
  SideId side = self->side_state->side;

  if (self->tables->n_sides < 3)
    return NO_COMMAND;

  Powers powers = weigh_powers (self);
  SideId partner = choose_partner (self, &powers);

  for (SideId other = 0; other < self->tables->n_sides; other++)
    {
      gboolean offered =
          (powers.enemies & side_bit (other)) && stances->of[side][other] == STANCE_ALLY;

      if ((powers.allies & side_bit (other))
              ? should_turn_on (self, &powers, other)
              : offered && other != partner &&
                    (powers.allies != 0 || other == powers.leader || powers.mopping_up))
        return command_stance (other, STANCE_WAR);
    }
  return partner != SIDE_NONE && stances->of[side][partner] != STANCE_ALLY
             ? command_stance (partner, STANCE_ALLY)
             : NO_COMMAND;
}
