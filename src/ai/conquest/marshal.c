#include "ai/conquest/staff.h"

/* Commands to one unit, beyond one for each of its moves: some steps cost nothing. */
#define SPARE_TRIES 4

Marshal *
marshal_new (Strength strength)
{
  Marshal *self = g_new0 (Marshal, 1);

  self->strength = strength;
  self->frontier = g_array_new (FALSE, FALSE, sizeof (Frontier));
  self->stranded = g_array_new (FALSE, FALSE, sizeof (HexId));
  self->awaited = g_array_new (FALSE, FALSE, sizeof (HexId));
  self->jams = g_array_new (FALSE, FALSE, sizeof (Jam));
  self->disc = g_array_new (FALSE, FALSE, sizeof (Sightline));
  return self;
}

static void
forget_world (Marshal *self)
{
  for (Aim aim = 0; aim < N_AIMS; aim++)
    for (int type = 0; type < MAX_TYPES; type++)
      g_clear_pointer (&self->slopes[aim][type], slope_free);
  g_clear_pointer (&self->atlas, atlas_unref);
  self->turn = 0;
}

void
marshal_free (Marshal *self)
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
take_stock (Marshal *self)
{
  const Realm *realm = self->realm;

  memset (self->counts, 0, sizeof self->counts);
  self->n_builders = 0;
  self->knows_enemy = FALSE;
  REALM_FOREACH (id, realm)
    {
      const Unit *unit = realm_get (realm, id);

      self->counts[unit->type]++;
      self->n_builders += role_of (self, unit->type)->builder;
      if (unit->product != TYPE_NONE)
        self->counts[unit->product]++;
    }
  for (guint i = 0; i < realm->foreigners->len; i++)
    self->knows_enemy |= is_enemy (self, &g_array_index (realm->foreigners, Foreigner, i));
}

static void
begin_turn (Marshal *self, guint64 seed)
{
  self->turn = self->view->affairs.turn;
  self->seed = seed;
  self->round = ROUND_ARMY;
  self->cursor = realm_after (self->realm, UNIT_NONE);
  self->tries = self->rethinks = 0;
  memset (self->fresh, 0, sizeof self->fresh);
  g_array_set_size (self->stranded, 0);
  g_array_set_size (self->awaited, 0);
  take_stock (self);
  survey_frontier (self);
  survey_jams (self);
}

/* It can build nothing, and the enemy is known to have more towns than it has troops to take them.
 */
static gboolean
is_hopeless (const Marshal *self)
{
  int balance = 0;

  if (self->n_builders > 0 || !self->roles.has_captors ||
      self->atlas->scenario->world.conditions->len > 0)
    return FALSE;
  for (int type = 0; type < self->atlas->n_types; type++)
    balance += role_of (self, type)->troop * self->counts[type];
  for (guint i = 0; i < self->realm->foreigners->len; i++)
    {
      const Foreigner *foreigner = &g_array_index (self->realm->foreigners, Foreigner, i);

      balance -= is_enemy (self, foreigner) && role_of (self, foreigner->type)->builder;
    }
  return balance < 0;
}

/* It takes one ally, and only while the two would still have two enemies to face. */
static SideId
choose_ally (const Marshal *self)
{
  const Affairs *affairs = &self->view->affairs;
  SideId side = self->realm->side;
  SideId suitor = SIDE_NONE;
  int enemies = 0;

  for (SideId other = 0; other < self->atlas->n_sides; other++)
    {
      if (side == SIDE_NONE || other == side || (affairs->out & side_bit (other)))
        continue;
      if (affairs_allied (affairs, side, other))
        return SIDE_NONE;
      if (affairs->stances.of[other][side] == STANCE_ALLY)
        suitor = other;
      else
        enemies += affairs_at_war (affairs, side, other);
    }
  return enemies >= 2 ? suitor : SIDE_NONE;
}

/* It has begun a turn unable to move, as has all that it carries, and is only in the way. */
static gboolean
is_derelict (const Marshal *self, const Unit *unit)
{
  if (unit->carrier != UNIT_NONE || unit->steps > 0 || !self->period->can_disband[unit->type] ||
      self->n_builders == 0 || !atlas_is_mobile (self->atlas, unit->type))
    return FALSE;
  for (const Unit *inside = unit; inside != NULL; inside = realm_walk (self->realm, unit, inside))
    if (unit_can_pay_step (self->atlas, inside))
      return FALSE;
  return TRUE;
}

static Command
command_for (Marshal *self, const Unit *unit)
{
  const Role *role = role_of (self, unit->type);
  Command command;

  if (self->round == ROUND_BUILDERS)
    {
      if (is_derelict (self, unit))
        return command_make (COMMAND_DISBAND, unit->id);
      return role->builder ? command_builder (self, unit) : NO_COMMAND;
    }
  if (unit->moves == 0 || self->tries > self->period->speed[unit->type] + SPARE_TRIES ||
      holds_objective (self, unit))
    return NO_COMMAND;
  if (give_way (self, unit, &command))
    return command;
  if ((self->round == ROUND_FLEET) !=
      (role->ferry || (role->tender && !role->troop && !role->flier)))
    return NO_COMMAND;
  if (role->ferry)
    return command_ferry (self, unit);
  return role->troop ? command_troop (self, unit) : command_warrior (self, unit);
}

static Command
next_command (Marshal *self)
{
  while (self->round < N_ROUNDS)
    {
      const Unit *unit = realm_unit (self->realm, self->cursor);
      Command command = unit != NULL ? command_for (self, unit) : NO_COMMAND;

      if (is_command (command))
        {
          self->tries++;
          return command;
        }
      self->tries = 0;
      self->cursor = realm_after (self->realm, self->cursor);
      if (self->cursor == UNIT_NONE)
        {
          self->round++;
          self->cursor = realm_after (self->realm, UNIT_NONE);
        }
    }
  self->turn = 0;
  return command_make (COMMAND_END_TURN, UNIT_NONE);
}

Command
marshal_decide (Marshal *self, const ConquestView *view, guint64 seed)
{
  self->view = view;
  self->realm = view->realm;
  if (self->atlas != view->realm->atlas)
    {
      forget_world (self);
      self->atlas = atlas_ref (view->realm->atlas);
      self->period = self->atlas->period;
      roles_init (&self->roles, self->atlas);
    }
  if (self->turn != view->affairs.turn)
    {
      begin_turn (self, seed);
      if (is_hopeless (self))
        return command_make (COMMAND_RESIGN, UNIT_NONE);
      if (choose_ally (self) != SIDE_NONE)
        return command_stance (choose_ally (self), STANCE_ALLY);
    }
  return next_command (self);
}
