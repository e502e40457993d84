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
  if (intent.way->runs_dry || intent.way->no_return)
    intent.risk = intent.way->runs_dry ? RISK_RUNS_DRY : RISK_NO_RETURN;
  return intent;
}

Intent
intent_make (const ConquestView *view, const Unit *unit, HexId hex)
{
  if (unit == NULL || hex == HEX_NONE || hex == unit->hex ||
      !world_tables_is_mobile (view->side_state->tables, unit->type))
    return (Intent){ .kind = INTENT_NONE };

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

void
intent_clear (Intent *intent)
{
  g_clear_pointer (&intent->way, way_free);
  g_free (intent->refusal);
  *intent = (Intent){ .kind = INTENT_NONE };
}
