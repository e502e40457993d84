#include "config.h"

#include "systems/conquest/ui/intent.h"

#include <glib/gi18n-lib.h>

static Intent
refuse (const char *reason)
{
  return (Intent){ .kind = INTENT_REFUSED, .refusal = g_strdup (reason) };
}

static void
weigh_attack (Intent *intent, const ConquestView *view, const Unit *unit, const SeenUnit *target)
{
  if (target == NULL || sides_allied (&view->public_state, view->side_state->side, target->side))
    return;
  intent->odds = odds_against (view->side_state, unit, target);
  intent->unarmed =
      intent->odds.hit > 0 && !unit_has_ammunition (view->side_state->tables, unit, target->type);
  intent->has_odds = intent->odds.hit + intent->odds.capture > 0 && !intent->unarmed;
}

static Intent
attack (const ConquestView *view, const Unit *unit, HexId hex)
{
  const SeenUnit *target = side_state_seen_unit (view->side_state, hex);
  Intent intent = { .kind = INTENT_ATTACK, .command = command_step (unit->id, hex) };

  weigh_attack (&intent, view, unit, target);
  if (target->side != SIDE_NONE &&
      !sides_at_war (&view->public_state, view->side_state->side, target->side))
    intent.risk = RISK_WAR;
  return intent;
}

static Intent
travel (const ConquestView *view, const Unit *unit, HexId hex, gboolean one_step)
{
  const SideState *side_state = view->side_state;
  const Unit *carrier = side_state_find_room (side_state, hex, unit->type);

  if (carrier == NULL && side_state_top (side_state, hex) != NULL &&
      !unit_can_pick_up (side_state, unit, hex))
    return refuse (_ ("There is no room for this unit there."));

  Intent intent = { .kind = carrier != NULL ? INTENT_BOARD : INTENT_MOVE,
                    .way = way_plan (side_state, unit, hex) };

  if (intent.way == NULL)
    return refuse (_ ("This unit knows no way there."));
  /* An order to join follows a ship that moves, and lets the passenger rest once aboard. */
  if (carrier != NULL && world_tables_is_mobile (side_state->tables, carrier->type))
    intent.command = command_order (unit->id, ORDER_JOIN, HEX_NONE, carrier->id);
  else
    intent.command = one_step ? command_step (unit->id, hex)
                              : command_order (unit->id, ORDER_GO, hex, UNIT_NONE);
  if (carrier == NULL && side_state_top (side_state, hex) != NULL)
    intent.kind = INTENT_PICK_UP;
  if (!one_step && side_state_seen_unit (side_state, hex) != NULL)
    {
      intent.kind = INTENT_APPROACH;
      weigh_attack (&intent, view, unit, side_state_seen_unit (side_state, hex));
    }
  /* A unit with no way to supplies even now, such as a ship with no port, has none to lose. */
  intent.way->no_return = intent.way->no_return && endurance_can_return (side_state, unit);
  if (intent.way->runs_dry || intent.way->no_return)
    intent.risk = intent.way->runs_dry ? RISK_RUNS_DRY : RISK_NO_RETURN;
  return intent;
}

static Intent
go_alone (const ConquestView *view, const Unit *unit, HexId hex)
{
  Step step = step_plan (view->side_state, &view->public_state, unit, hex);
  gboolean adjacent =
      world_tables_direction (view->side_state->tables, unit->hex, hex) != DIRECTION_NONE;
  gboolean can_wait =
      step.kind == STEP_NO_MOVES && side_state_seen_unit (view->side_state, hex) == NULL;
  g_autoptr (GError) error = NULL;

  if (step.kind == STEP_ATTACK)
    return attack (view, unit, hex);
  if (step.kind == STEP_LEAVE_MAP)
    return (Intent){ .kind = INTENT_MOVE,
                     .command = command_step (unit->id, hex),
                     .risk = RISK_LEAVES_MAP };
  if (adjacent && !can_wait &&
      !command_check (view->side_state, &view->public_state, command_step (unit->id, hex), &error))
    return refuse (error->message);
  return travel (view, unit, hex, step_is_allowed (step));
}

static Intent
go_by_ship (const ConquestView *view, const Unit *unit, HexId hex, OrderKind order)
{
  Course *course = course_plan (view->side_state, unit, hex);

  if (course == NULL)
    return refuse (_ ("No known beach leads there."));
  return (Intent){ .kind = order == ORDER_VOYAGE ? INTENT_VOYAGE : INTENT_LAND,
                   .command = command_order (unit->id, order, hex, UNIT_NONE),
                   .course = course };
}

static gboolean
is_charted (const SideState *side_state, const Way *way)
{
  for (guint i = 0; i < way->points->len; i++)
    if (side_state->terrain[g_array_index (way->points, Waypoint, i).hex] == TERRAIN_UNKNOWN)
      return FALSE;
  return TRUE;
}

/* The order that suits the unit better than @alone does, or ORDER_NONE. A warship with troops
 * aboard still goes up to an enemy on the shore. */
static OrderKind
choose_crossing (const ConquestView *view, const Unit *unit, HexId hex, const Intent *alone)
{
  const SideState *side_state = view->side_state;
  const Unit *passenger = ship_first_passenger (side_state, unit);

  if (passenger != NULL)
    return side_state_is_open (side_state, hex, passenger->type) &&
                   !side_state_is_open (side_state, hex, unit->type) &&
                   (alone->kind == INTENT_REFUSED ||
                    (alone->kind == INTENT_APPROACH &&
                     type_is_transport (side_state->tables, unit->type)))
               ? ORDER_LAND
               : ORDER_NONE;
  if (alone->kind == INTENT_ATTACK || (alone->way != NULL && is_charted (side_state, alone->way)))
    return ORDER_NONE;
  return side_state_is_open (side_state, hex, unit->type) &&
                 crossing_is_needed (side_state, unit, hex)
             ? ORDER_VOYAGE
             : ORDER_NONE;
}

static gboolean
can_be_sent (const ConquestView *view, const Unit *unit, HexId hex)
{
  return unit != NULL && hex != HEX_NONE && hex != unit->hex &&
         world_tables_is_mobile (view->side_state->tables, unit->type);
}

gboolean
intent_is_possible (const Intent *intent)
{
  return intent->kind != INTENT_NONE && intent->kind != INTENT_REFUSED;
}

gboolean
intent_has_enemy (const ConquestView *view, HexId hex)
{
  const SeenUnit *other = hex != HEX_NONE ? side_state_seen_unit (view->side_state, hex) : NULL;

  return other != NULL &&
         side_may_attack (&view->public_state, view->side_state->side, other->side);
}

Intent
intent_make (const ConquestView *view, const Unit *unit, HexId hex)
{
  if (!can_be_sent (view, unit, hex))
    return (Intent){ .kind = INTENT_NONE };

  Intent alone = go_alone (view, unit, hex);
  OrderKind order = choose_crossing (view, unit, hex, &alone);
  Intent crossing =
      order != ORDER_NONE ? go_by_ship (view, unit, hex, order) : (Intent){ .kind = INTENT_NONE };

  intent_clear (intent_is_possible (&crossing) ? &alone : &crossing);
  return intent_is_possible (&crossing) ? crossing : alone;
}

/* A journey ends beside a friend who has no room, and waits for moves or for others to make way. */
static Intent
set_out (const ConquestView *view, const Unit *unit, HexId hex, OrderKind order)
{
  Intent intent = intent_make (view, unit, hex);

  if (intent.kind == INTENT_REFUSED && journey_is_possible (view->side_state, unit, hex))
    {
      intent_clear (&intent);
      intent.kind = INTENT_MOVE;
    }
  if (intent_is_possible (&intent))
    intent.command = command_order (unit->id, order, hex, UNIT_NONE);
  return intent;
}

static Intent
go_and_attack (const ConquestView *view, const Unit *unit, HexId hex)
{
  Intent intent = set_out (view, unit, hex, ORDER_ATTACK);
  const SeenUnit *target = side_state_seen_unit (view->side_state, hex);
  const char *refusal = NULL;

  if (!intent_is_possible (&intent))
    return intent;
  if (intent.kind != INTENT_LAND)
    weigh_attack (&intent, view, unit, target);
  if (target != NULL && !intent_has_enemy (view, hex))
    refusal = _ ("You are not at war with that side.");
  else if (target != NULL && intent.kind != INTENT_LAND && !intent.has_odds && !intent.unarmed)
    refusal = _ ("This unit cannot harm that one.");
  else if ((intent.risk == RISK_RUNS_DRY || intent.risk == RISK_NO_RETURN) &&
           unit->carrier != UNIT_NONE && endurance_is_limited (view->side_state->tables, unit))
    refusal = _ ("It will not have the supplies to come back.");
  intent.kind = INTENT_GO_AND_ATTACK;
  intent.risk = RISK_NONE;
  if (refusal == NULL)
    return intent;
  intent_clear (&intent);
  return refuse (refusal);
}

Intent
intent_make_order (const ConquestView *view, const Unit *unit, HexId hex, OrderKind order)
{
  if (!can_be_sent (view, unit, hex))
    return (Intent){ .kind = INTENT_NONE };
  return order == ORDER_ATTACK ? go_and_attack (view, unit, hex)
                               : go_by_ship (view, unit, hex, order);
}

Intent
intent_make_together (const ConquestView *view, const Unit *unit, HexId hex)
{
  if (!can_be_sent (view, unit, hex))
    return (Intent){ .kind = INTENT_NONE };
  if (intent_has_enemy (view, hex))
    return go_and_attack (view, unit, hex);

  Intent intent = intent_make (view, unit, hex);

  if (intent.risk != RISK_NONE || intent.command.order == ORDER_JOIN || intent.kind == INTENT_LAND)
    return intent;
  intent_clear (&intent);
  return set_out (view, unit, hex, ORDER_VOYAGE);
}

void
intent_clear (Intent *intent)
{
  g_clear_pointer (&intent->way, way_free);
  g_clear_pointer (&intent->course, course_free);
  g_free (intent->refusal);
  *intent = (Intent){ .kind = INTENT_NONE };
}
