/* What to build: what the conditions ask for, ferries for the troops that wait, scouts, answers to
 * the enemies that have been met, and otherwise the troop that does most for its time. */
#include "systems/conquest/ai/general/general-private.h"

#define FRONT_RADIUS 7
/* Its troops for each of the enemy's in that radius, before a town builds anything else. */
#define AHEAD 4
#define EARLY_FERRY 4 /* with so many builders it has one, whether or not troops wait */
#define BLIND 2       /* ferries, until it knows where to send them */
#define EXPLORED 15   /* percent of the world: with no more unknown, it builds no scouts */
#define MOST_SCOUTS 8
#define DEAREST_SCOUT 20       /* in worth */
#define HEXES_FOR_ANOTHER 5000 /* a larger world gets more of both */
#define NAVY 40                /* the dearer warriors, for each hundred builders */
#define SPARED 35              /* percent of the builders that may be making warriors */
#define HUNTER 30              /* the merit that one must have */
#define FAR_WAR (5 * TURN)
#define GLUT 4 /* troops that wait for a ferry, for each builder */
#define BUILDERS_FOR_A_BOMB 10
#define BASE_SPACING 6

static int
count_neutrals (const General *self)
{
  int count = 0;

  for (guint i = 0; i < self->tasks->len; i++)
    count += task_get (self, (int) i)->neutral && task_get (self, (int) i)->members == 0;
  return count;
}

/* There should be a berth for each troop that waits or is aboard, once there is somewhere to go. */
static gboolean
lacks_berths (const General *self, int troop, const Errand *errand)
{
  int passengers = (int) self->calls->len + (errand->kind == ERRAND_PASSAGE);
  int ferries = 0;
  int berths = 0;

  for (int type = 0; type < self->tables->n_types; type++)
    if (role_of (self, type)->ferry)
      {
        ferries += self->counts[type];
        berths += self->counts[type] * MIN (self->period->capacity[troop][type], 8);
      }
  if (ferries == 0)
    return passengers > (self->counts[troop] == 0) || self->n_builders >= EARLY_FERRY;
  if (self->n_enemy_towns == 0 &&
      ferries >= BLIND + count_neutrals (self) / 2 + self->tables->size / HEXES_FOR_ANOTHER)
    return FALSE;
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *carrier =
          side_state_unit (self->side_state, side_state_get (self->side_state, id)->carrier);

      passengers += carrier != NULL && role_of (self, carrier->type)->ferry;
    }
  return passengers > berths && ferries <= self->n_builders * 3 / 2;
}

/* Only where it would get troops anywhere sooner than marching does. */
static gboolean
wants_ferry (General *self, const Unit *builder, int troop, const Errand *errand)
{
  int ferry = role_of (self, troop)->ferry_type;

  return ferry != TYPE_NONE && time_to_build (self->side_state, builder, ferry) > 0 &&
         lacks_berths (self, troop, errand) &&
         (self->counts[ferry] == 0 || !is_short (self, builder, ferry)) &&
         ticks_field (self, FIELD_VOYAGE, troop)[builder->hex] <
             ticks_field (self, FIELD_FRONT, troop)[builder->hex];
}

static int
count_dear_warriors (const General *self)
{
  int count = 0;

  for (int type = 0; type < self->tables->n_types; type++)
    count += is_warrior (self, type) && role_of (self, type)->worth > DEAREST_SCOUT
                 ? self->counts[type]
                 : 0;
  return count;
}

/* Those that other builders are making count, and aircraft that have nothing left in reach do not.
 */
static int
count_scouts (General *self, const Unit *builder)
{
  int count = 0;

  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      count += is_warrior (self, unit->type) &&
               (unit->steps > 0 || !traits_of (self, unit->type)->aircraft) &&
               role_of (self, unit->type)->worth <= DEAREST_SCOUT;
      count += unit != builder && unit->product != TYPE_NONE && is_warrior (self, unit->product) &&
               role_of (self, unit->product)->worth <= DEAREST_SCOUT;
    }
  return count;
}

/* One at a time, when a war drags on and a builder can be spared; then an aircraft to carry it. */
static int
bomb_or_bomber (const General *self, const Unit *builder)
{
  for (int type = 0; type < self->tables->n_types; type++)
    if (traits_of (self, type)->bomb && self->counts[type] == 0 && self->knows_enemy &&
        is_long_war (self) && self->n_builders >= BUILDERS_FOR_A_BOMB &&
        time_to_build (self->side_state, builder, type) > 0 &&
        self->turn + time_to_build (self->side_state, builder, type) <
            scenario_world (self->tables->scenario)->last_turn)
      return type;
  CARGO_FOREACH (bomb, self->side_state, builder)
    for (int type = 0; traits_of (self, bomb->type)->bomb && type < self->tables->n_types; type++)
      if (traits_of (self, type)->aircraft && self->period->capacity[bomb->type][type] > 0 &&
          time_to_build (self->side_state, builder, type) > 0)
        return type;
  return TYPE_NONE;
}

/* The enemy's troops are near, and its own are not well ahead of them. */
static gboolean
is_pressed (General *self, const Unit *builder)
{
  int captors = self->knows_enemy && role_of (self, builder->type)->prize
                    ? count_captors_near (self, builder->hex, builder->type, FRONT_RADIUS)
                    : 0;

  return captors > 0 && count_friends_near (self, builder->hex, FRONT_RADIUS) < AHEAD * captors + 1;
}

/* Few builders at a time may be spared for warriors. */
static gboolean
can_spare (const General *self, const Unit *builder)
{
  int busy = 1;

  UNIT_FOREACH (id, self->side_state)
    busy += id != builder->id && side_state_get (self->side_state, id)->product != TYPE_NONE &&
            is_warrior (self, side_state_get (self->side_state, id)->product);
  return busy * 100 <= self->n_builders * SPARED;
}

/* @errand is what another troop would do. */
static gboolean
wants_scout (General *self, const Unit *builder, const Errand *errand)
{
  int idle = self->n_enemy_towns == 0 ? (int) self->calls->len / GLUT : 0;

  return 100 * self->n_unknown / self->tables->size > EXPLORED &&
         !(errand->kind == ERRAND_TASK && task_get (self, errand->task)->neutral) &&
         count_scouts (self, builder) < MIN (self->n_builders / 2 + idle,
                                             MOST_SCOUTS + self->tables->size / HEXES_FOR_ANOTHER);
}

/* More troops would only be in the way of those that wait already. */
static gboolean
has_glut (const General *self, const Errand *errand)
{
  return errand->kind == ERRAND_PASSAGE && (int) self->calls->len > GLUT * self->n_builders;
}

static gboolean
wants_hunter (const General *self, const Unit *builder, const Errand *errand)
{
  return self->knows_enemy && (errand->kind != ERRAND_TASK || errand->eta > FAR_WAR) &&
         can_spare (self, builder) &&
         (count_dear_warriors (self) * 100 < self->n_builders * NAVY || has_glut (self, errand));
}

static int
choose_product (General *self, const Unit *builder)
{
  Errand errand = { 0 };
  int troop = best_troop (self, builder, &errand);

  if (troop != TYPE_NONE && is_pressed (self, builder))
    return troop;

  int product =
      conditions_product (self->side_state, &self->view->public_state, builder, self->counts);

  if (product == TYPE_NONE && troop != TYPE_NONE && wants_ferry (self, builder, troop, &errand))
    product = role_of (self, troop)->ferry_type;
  if (product == TYPE_NONE && wants_scout (self, builder, &errand))
    product = best_scout (self, builder);
  if (product == TYPE_NONE)
    product = bomb_or_bomber (self, builder);
  if (product == TYPE_NONE && wants_hunter (self, builder, &errand))
    product = best_hunter (self, builder, HUNTER);
  if (product == TYPE_NONE && (troop == TYPE_NONE || has_glut (self, &errand)))
    product = best_hunter (self, builder, 0);
  if (product == TYPE_NONE)
    product = troop != TYPE_NONE ? troop : quickest_product (self->side_state, builder);
  if (product == troop && troop != TYPE_NONE)
    errand_claim (self, &errand, 1);
  return product;
}

static gboolean
should_break_off (General *self, const Unit *builder)
{
  int footman = self->doctrine.footman;

  return footman != TYPE_NONE && !role_of (self, builder->product)->troop &&
         time_to_build (self->side_state, builder, footman) > 0 &&
         builder->work_left > 2 * time_to_build (self->side_state, builder, footman) &&
         builder->work_left > builder->work_done && self->task_at[builder->hex] != TASK_NONE &&
         is_pressed (self, builder);
}

Command
choose_work (General *self, const Unit *unit)
{
  if (self->tries > 0 || self->tables->fixed_products || !unit_can_work (self->period, unit) ||
      (unit->product != TYPE_NONE && unit->work_done > 0 && unit->work_left > 0 &&
       !should_break_off (self, unit)))
    return NO_COMMAND;
  if (unit->product != TYPE_NONE && self->counts[unit->product] > 0)
    self->counts[unit->product]--;

  int product = choose_product (self, unit);

  if (product == TYPE_NONE)
    return NO_COMMAND;
  self->counts[product]++;
  return product != unit->product ? command_build (unit->id, product) : NO_COMMAND;
}

static gboolean
is_far_from_supplies (General *self, HexId hex)
{
  world_tables_disc (self->tables, hex, BASE_SPACING - 1, self->disc);
  for (guint i = 0; i < self->disc->len; i++)
    {
      const Unit *own =
          side_state_top (self->side_state, g_array_index (self->disc, Sightline, i).hex);

      if (own != NULL && (!is_mobile (self, own->type) || own->product == self->doctrine.base))
        return FALSE;
    }
  return TRUE;
}

/* A troop that has to wait anyway, far from any town, makes an airfield and a port of its camp. */
gboolean
builds_base (General *self, const Unit *unit, Command *command)
{
  const Errand *errand = errand_of (self, unit);
  int base = self->doctrine.base;

  *command = NO_COMMAND;
  if (base == TYPE_NONE || self->period->make[base][unit->type] == 0 ||
      self->period->guard[base][unit->type] > 0 || self->tables->fixed_products ||
      unit->carrier != UNIT_NONE || errand->from != unit->hex || errand->length > 0 ||
      (errand->kind != ERRAND_NONE && errand->kind != ERRAND_PASSAGE))
    return FALSE;
  if (unit->product == base || time_to_build (self->side_state, unit, base) == 0 ||
      !is_far_from_supplies (self, unit->hex))
    return FALSE;
  *command = command_build (unit->id, base);
  return TRUE;
}
