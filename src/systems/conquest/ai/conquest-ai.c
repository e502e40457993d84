#include "systems/conquest/ai/conquest-ai-private.h"
#include "systems/conquest/rules/schedule.h"

/* Commands to one unit, beyond one for each of its moves: some steps cost nothing. */
#define SPARE_TRIES 4

ConquestAi *
conquest_ai_new (Strength strength)
{
  ConquestAi *self = g_new0 (ConquestAi, 1);

  self->strength = strength;
  self->frontier = g_array_new (FALSE, FALSE, sizeof (Frontier));
  self->stranded = g_array_new (FALSE, FALSE, sizeof (HexId));
  self->awaited = g_array_new (FALSE, FALSE, sizeof (HexId));
  self->jams = g_array_new (FALSE, FALSE, sizeof (Jam));
  self->disc = g_array_new (FALSE, FALSE, sizeof (Sightline));
  return self;
}

static void
forget_world (ConquestAi *self)
{
  for (Aim aim = 0; aim < N_AIMS; aim++)
    for (int type = 0; type < MAX_TYPES; type++)
      g_clear_pointer (&self->fields[aim][type], distance_field_free);
  g_clear_pointer (&self->flights, flights_free);
  g_clear_pointer (&self->surveyed, g_free);
  g_clear_pointer (&self->offsets, g_free);
  g_clear_pointer (&self->tables, world_tables_unref);
  self->turn = 0;
}

void
conquest_ai_free (ConquestAi *self)
{
  forget_world (self);
  g_array_unref (self->frontier);
  g_array_unref (self->stranded);
  g_array_unref (self->awaited);
  g_array_unref (self->jams);
  g_array_unref (self->disc);
  g_free (self);
}

static void
take_stock (ConquestAi *self)
{
  const SideState *side_state = self->side_state;

  memset (self->counts, 0, sizeof self->counts);
  self->n_builders = 0;
  self->knows_enemy = FALSE;
  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);

      self->counts[unit->type]++;
      self->n_builders += role_of (self, unit->type)->builder;
      if (unit->product != TYPE_NONE)
        self->counts[unit->product]++;
    }
  for (guint i = 0; i < side_state->seen_units->len; i++)
    self->knows_enemy |= is_enemy (self, &g_array_index (side_state->seen_units, SeenUnit, i));
}

static void
begin_turn (ConquestAi *self, guint64 seed)
{
  self->turn = self->view->public_state.turn;
  self->seed = seed;
  self->round = ROUND_ARMY;
  self->cursor = side_state_after (self->side_state, UNIT_NONE);
  self->tries = self->rethinks = 0;
  memset (self->fresh, 0, sizeof self->fresh);
  g_array_set_size (self->stranded, 0);
  g_array_set_size (self->awaited, 0);
  flights_forget (self->flights);
  take_stock (self);
  survey_frontier (self);
  survey_jams (self);
}

/* It can build nothing, and the enemy is known to have more towns than it has troops to take them.
 */
static gboolean
is_hopeless (const ConquestAi *self)
{
  int balance = 0;

  if (self->n_builders > 0 || !self->roles.has_captors ||
      scenario_world (self->tables->scenario)->conditions->len > 0)
    return FALSE;
  for (int type = 0; type < self->tables->n_types; type++)
    balance += role_of (self, type)->troop * self->counts[type];
  for (guint i = 0; i < self->side_state->seen_units->len; i++)
    {
      const SeenUnit *seen_unit = &g_array_index (self->side_state->seen_units, SeenUnit, i);

      balance -= is_enemy (self, seen_unit) && role_of (self, seen_unit->type)->builder;
    }
  return balance < 0;
}

/* It takes one ally, and only while the two would still have two enemies to face. */
static SideId
choose_ally (const ConquestAi *self)
{
  const PublicState *public_state = &self->view->public_state;
  SideId side = self->side_state->side;
  SideId suitor = SIDE_NONE;
  int enemies = 0;

  for (SideId other = 0; other < self->tables->n_sides; other++)
    {
      if (side == SIDE_NONE || other == side || (public_state->out & side_bit (other)))
        continue;
      if (sides_allied (public_state, side, other))
        return SIDE_NONE;
      if (public_state->stances.of[other][side] == STANCE_ALLY)
        suitor = other;
      else
        enemies += sides_at_war (public_state, side, other);
    }
  return enemies >= 2 ? suitor : SIDE_NONE;
}

static Command
command_for (ConquestAi *self, const Unit *unit)
{
  const Role *role = role_of (self, unit->type);
  Command command;

  if (self->round == ROUND_BUILDERS)
    {
      if (self->n_builders > 0 && is_derelict (self->side_state, unit))
        return command_make (COMMAND_DISBAND, unit->id);
      return role->builder ? command_builder (self, unit) : NO_COMMAND;
    }
  if (unit->moves == 0 || self->tries > self->period->speed[unit->type] + SPARE_TRIES ||
      holds_objective (self, unit))
    return NO_COMMAND;
  if (conditions_employ (self->side_state, &self->view->public_state, unit, self->counts,
                         &command) ||
      give_way (self, unit, &command))
    return command;
  if ((self->round == ROUND_FLEET) !=
      (role->ferry || (role->tender && !role->troop && !role->flier)))
    return NO_COMMAND;
  if (role->ferry)
    return command_ferry (self, unit);
  return role->troop ? command_troop (self, unit) : command_warrior (self, unit);
}

static Command
next_command (ConquestAi *self)
{
  while (self->round < N_ROUNDS)
    {
      const Unit *unit = side_state_unit (self->side_state, self->cursor);
      Command command = unit != NULL ? command_for (self, unit) : NO_COMMAND;

      if (is_command (command))
        {
          self->tries++;
          return command;
        }
      self->tries = 0;
      self->cursor = side_state_after (self->side_state, self->cursor);
      if (self->cursor == UNIT_NONE)
        {
          self->round++;
          self->cursor = side_state_after (self->side_state, UNIT_NONE);
        }
    }
  self->turn = 0;
  return command_make (COMMAND_END_TURN, UNIT_NONE);
}

Command
conquest_ai_decide (ConquestAi *self, const ConquestView *view, guint64 seed)
{
  self->view = view;
  self->side_state = view->side_state;
  /* Views that were read from XML have tables of their own, which differ only in names. */
  if (self->tables == NULL || self->tables->scenario != view->side_state->tables->scenario)
    {
      forget_world (self);
      self->tables = world_tables_ref (view->side_state->tables);
      self->offsets = offsets_new (self->tables);
      self->period = self->tables->period;
      roles_init (&self->roles, self->tables);
      self->flights = flights_new (self->tables, &self->roles);
    }
  if (self->turn != view->public_state.turn)
    {
      begin_turn (self, seed);
      if (is_hopeless (self) && !schedule_has_more_for (view, view->side_state->side))
        return command_make (COMMAND_RESIGN, UNIT_NONE);
      if (choose_ally (self) != SIDE_NONE)
        return command_stance (choose_ally (self), STANCE_ALLY);
    }
  return next_command (self);
}
