/* The `general` player: the rounds in which it goes through its units. */
#include "systems/conquest/ai/general/general-private.h"
#include "systems/conquest/rules/schedule.h"

/* Commands for one unit in a round, beyond one for each of its moves: some steps cost nothing, and
 * a ferry's passengers count with it. */
#define SPARE_TRIES 16
/* The hexes that all its troops' searches may look at together, and the limits for one. */
#define EFFORT 60000
#define LEAST_BUDGET 40
#define MOST_BUDGET 200
#define MOST_SETTLED ((gsize) WIDE_SEA * (gsize) MOST_BUDGET)

General *
general_new (void)
{
  General *self = g_new0 (General, 1);

  self->disc = g_array_new (FALSE, FALSE, sizeof (Sightline));
  self->queue = g_array_new (FALSE, FALSE, sizeof (UnitId));
  self->errands = g_array_new (FALSE, FALSE, sizeof (Errand));
  self->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  self->calls = g_array_new (FALSE, FALSE, sizeof (Call));
  self->frontier = g_array_new (FALSE, FALSE, sizeof (HexId));
  self->settled = g_new (int, MOST_SETTLED);
  return self;
}

static void
forget_world (General *self)
{
  for (int type = 0; type < MAX_TYPES; type++)
    {
      g_clear_pointer (&self->reach[type], g_free);
      for (FieldKind kind = 0; kind < N_FIELDS; kind++)
        g_clear_pointer (&self->fields[kind][type], g_free);
    }
  g_clear_pointer (&self->flights, flights_free);
  g_clear_pointer (&self->search, search_free);
  g_clear_pointer (&self->field_search, search_free);
  g_clear_pointer (&self->task_at, g_free);
  g_clear_pointer (&self->from_enemy, g_free);
  g_clear_pointer (&self->threatened, g_free);
  g_clear_pointer (&self->called, g_free);
  g_clear_pointer (&self->scouts, g_free);
  g_clear_pointer (&self->tables, world_tables_unref);
  g_array_set_size (self->tasks, 0);
  self->turn = 0;
}

void
general_free (General *self)
{
  forget_world (self);
  g_array_unref (self->disc);
  g_array_unref (self->queue);
  g_array_unref (self->errands);
  g_array_unref (self->tasks);
  g_array_unref (self->calls);
  g_array_unref (self->frontier);
  g_free (self->settled);
  g_free (self);
}

static void
learn_world (General *self, const WorldTables *tables)
{
  forget_world (self);
  self->tables = world_tables_ref (tables);
  self->period = tables->period;
  roles_init (&self->roles, tables);
  doctrine_init (&self->doctrine, tables, &self->roles);
  self->flights = flights_new (tables, &self->roles);
  self->search = search_new (2 * tables->size);
  self->field_search = search_new (tables->size);
  self->from_enemy = g_malloc0 (tables->size);
  self->threatened = g_malloc0 (tables->size);
  self->called = g_malloc0 (tables->size);
  self->scouts = g_malloc0 (tables->size);
  self->task_at = g_new (gint32, tables->size);
  for (HexId hex = 0; hex < tables->size; hex++)
    self->task_at[hex] = TASK_NONE;
}

static void
take_stock (General *self)
{
  memset (self->counts, 0, sizeof self->counts);
  self->n_builders = 0;
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      self->counts[unit->type]++;
      self->n_builders += role_of (self, unit->type)->builder;
      if (unit->product != TYPE_NONE)
        self->counts[unit->product]++;
    }
  memset (self->acres, 0, sizeof self->acres);
  for (HexId hex = 0; hex < self->tables->size; hex++)
    self->acres[self->side_state->terrain[hex]]++;
  self->has_ferries = FALSE;
  for (int type = 0; type < self->tables->n_types; type++)
    for (int owned = 0; role_of (self, type)->ferry && owned < self->tables->n_types; owned++)
      self->has_ferries |=
          self->counts[owned] > 0 &&
          (owned == type || (self->period->make[type][owned] > 0 && !self->tables->fixed_products));
  self->budget = CLAMP (EFFORT / MAX (self->side_state->n_units, 1), LEAST_BUDGET, MOST_BUDGET);
}

static void
survey (General *self)
{
  take_stock (self);
  map_threats (self);
  list_tasks (self);
  g_array_set_size (self->calls, 0);
  memset (self->called, 0, self->tables->size);
}

static gboolean
acts_in_round (const General *self, const Unit *unit)
{
  const Role *role = role_of (self, unit->type);

  switch (self->round)
    {
    case ROUND_SCOUTS:
    case ROUND_ESCORTS:
      return !role->troop && !role->ferry && unit->moves > 0;
    case ROUND_FERRIES:
      return role->ferry;
    case ROUND_REST:
      return role->troop && unit->moves > 0;
    case ROUND_SAILING:
      return role->ferry && unit->cargo != UNIT_NONE && unit->moves > 0;
    default:
      return TRUE;
    }
}

static void
begin_round (General *self)
{
  g_array_set_size (self->queue, 0);
  self->cursor = 0;
  if (self->round == ROUND_TROOPS)
    {
      /* The scouts may have found something. */
      if (self->scouted)
        survey (self);
      assign_troops (self);
      return;
    }
  if (self->round == ROUND_FERRIES)
    {
      queue_ferries (self);
      return;
    }
  if (self->round == ROUND_ESCORTS)
    call_for_escorts (self);
  if (self->round == ROUND_BUILDERS)
    take_stock (self);
  UNIT_FOREACH (id, self->side_state)
    if (acts_in_round (self, side_state_get (self->side_state, id)))
      g_array_append_val (self->queue, id);
}

static Command
command_for (General *self, const Unit *unit)
{
  const Role *role = role_of (self, unit->type);
  Command command;

  if (self->round == ROUND_BUILDERS)
    {
      if (self->n_builders > 0 && role->thirsty && is_derelict (self->side_state, unit))
        return command_make (COMMAND_DISBAND, unit->id);
      return role->builder ? choose_work (self, unit) : NO_COMMAND;
    }
  if (self->tries > self->period->speed[unit->type] + SPARE_TRIES ||
      (unit->moves == 0 && unit->cargo == UNIT_NONE) ||
      ((!role->flier || unit->carrier != UNIT_NONE) &&
       conditions_pin (&self->roles, self->side_state, &self->view->public_state, unit)))
    return NO_COMMAND;
  if (conditions_employ (self->side_state, &self->view->public_state, unit, self->counts, &command))
    return command;
  if (role->ferry)
    return lead_ferry (self, unit);
  return role->troop ? lead_troop (self, unit) : lead_warrior (self, unit);
}

/* It can build nothing, and the enemy is known to have more towns than it has troops to take them.
 */
static gboolean
is_hopeless (const General *self)
{
  int balance = 0;

  if (self->n_builders > 0 || !self->roles.has_captors ||
      scenario_world (self->tables->scenario)->conditions->len > 0)
    return FALSE;
  for (int type = 0; type < self->tables->n_types; type++)
    balance += role_of (self, type)->troop * self->counts[type] -
               role_of (self, type)->builder * self->met[type];
  return balance < 0;
}

static Command
next_command (General *self)
{
  while (self->round < N_ROUNDS)
    {
      if (self->cursor == self->queue->len)
        {
          if (++self->round < N_ROUNDS)
            begin_round (self);
          continue;
        }

      const Unit *unit =
          side_state_unit (self->side_state, g_array_index (self->queue, UnitId, self->cursor));
      Command command = unit != NULL && (self->round == ROUND_TROOPS || self->tries > 0 ||
                                         acts_in_round (self, unit))
                            ? command_for (self, unit)
                            : NO_COMMAND;

      if (is_command (command))
        {
          self->scouted = TRUE;
          self->tries++;
          return command;
        }
      self->tries = 0;
      self->cursor++;
    }
  self->turn = 0;
  return command_make (COMMAND_END_TURN, UNIT_NONE);
}

Command
general_decide (General *self, const ConquestView *view)
{
  self->view = view;
  self->side_state = view->side_state;
  /* Views that were read from XML have tables of their own, which differ only in names. */
  if (self->tables == NULL || self->tables->scenario != view->side_state->tables->scenario)
    learn_world (self, view->side_state->tables);
  if (self->turn != view->public_state.turn)
    {
      self->turn = view->public_state.turn;
      self->round = ROUND_SCOUTS;
      self->tries = 0;
      self->scouted = FALSE;
      flights_forget (self->flights);
      survey (self);
      begin_round (self);
      if (is_hopeless (self) && !schedule_has_more_for (view, view->side_state->side))
        return command_make (COMMAND_RESIGN, UNIT_NONE);

      Command stance = choose_stance (self);

      /* A new stance changes its tasks, so it plans the turn again. */
      if (is_command (stance))
        {
          self->turn = 0;
          return stance;
        }
    }
  return next_command (self);
}
