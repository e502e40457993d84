/* An attack and all that follows from it: see "Combat" in docs/conquest-rules.md. */
#include "systems/conquest/rules/engine.h"

#define MORALE_LOST_TO_A_HIT 2

/* The striker is a copy, since its blow lands even if it has died or run meanwhile. */
typedef struct
{
  Unit striker;
  UnitId target;
  HexId hex;
  int damage;
  gboolean hit;
} Blow;

static void
spend_ammunition (const WorldTables *tables, Unit *unit, int target_type)
{
  for (int resource = 0; resource < tables->n_resources; resource++)
    if (tables->period->hit_by[resource][target_type] > 0)
      unit->supplies[resource] =
          (gint16) (unit->supplies[resource] - tables->period->hits_with[resource][unit->type]);
}

static void
reward (Conquest *game, UnitId id)
{
  const Period *period = game->tables->period;
  Unit *unit = conquest_unit (game, id);

  if (unit == NULL)
    return;
  unit->quality = MIN (unit->quality + 1, period->max_quality[unit->type]);
  unit->morale = MIN (unit->morale + 1, period->max_morale[unit->type]);
}

static Blow
aim (Conquest *game, const Unit *striker, const Unit *target, int chance)
{
  gboolean hit = roll (game, chance, 100);

  return (Blow){ *striker, target->id, target->hex,
                 hit ? game->tables->period->damage[target->type][striker->type] : 0, hit };
}

static Blow
aim_plainly (Conquest *game, const Unit *striker, const Unit *target)
{
  return aim (game, striker, target,
              chance_to_hit (conquest_owner (game, target->id), striker, target,
                             game->terrain[target->hex]));
}

static gboolean
retreats (Conquest *game, Unit *unit)
{
  const WorldTables *tables = game->tables;

  if (unit->carrier != UNIT_NONE || !world_tables_is_mobile (tables, unit->type) ||
      !roll (game,
             percent_of (tables->period->retreat[unit->type],
                         100 + unit_shaken (tables->period, unit)),
             100))
    return FALSE;

  HexId hex = tables->neighbours[unit->hex][rng_below (&game->rng, N_DIRECTIONS)];

  if (!world_tables_is_inside (tables, hex) || game->tops[hex] != UNIT_NONE ||
      !world_tables_is_open (tables, game->terrain[hex], unit->type) ||
      !unit_can_pay_step (tables, unit))
    return FALSE;
  pay_for_step (tables, unit);
  unit_move (game, unit, hex, UNIT_NONE, CAUSE_RETREAT);
  return TRUE;
}

static void
tell_of_blow (Conquest *game, const Blow *blow, const Unit *target, SideMask witnesses)
{
  tell (game, (Report){ REPORT_BLOW, CAUSE_NONE, unit_ref_of (&blow->striker), unit_ref_of (target),
                        blow->striker.hex, blow->hex, blow->damage, witnesses, witnesses });
}

/* FALSE if it destroyed the target. */
static gboolean
do_damage (Conquest *game, const Blow *blow, Unit *target)
{
  UnitRef killer = unit_ref_of (&blow->striker);

  if (blow->damage >= target->hp)
    {
      unit_destroy (game, target, CAUSE_COMBAT, &killer);
      return FALSE;
    }
  target->hp -= blow->damage;
  target->morale = MAX (0, target->morale - (blow->damage > 0 ? MORALE_LOST_TO_A_HIT : 0));
  return TRUE;
}

/* A hit goes on inwards as long as it finds unshielded occupants and hits them too. */
static void
strike_occupants (Conquest *game, const Unit *striker, const Unit *target)
{
  SideState *side_state = conquest_owner (game, target->id);

  for (Unit *inside = side_state_walk (side_state, target, target); inside != NULL;)
    {
      Unit *next = side_state_walk_past (side_state, target, inside);

      if (!roll (game,
                 game->tables->period
                     ->protect[inside->type][side_state_get (side_state, inside->carrier)->type],
                 100))
        {
          Blow blow = aim_plainly (game, striker, inside);

          if (blow.damage > 0)
            tell_of_blow (game, &blow, inside, side_bit (side_state->side));
          if (blow.damage > 0 && do_damage (game, &blow, inside))
            next = side_state_walk (side_state, target, inside);
        }
      inside = next;
    }
}

/* Whether it destroyed its target. */
static gboolean
land (Conquest *game, Blow *blow, SideMask witnesses)
{
  const Period *period = game->tables->period;
  Unit *target = conquest_get (game, blow->target);
  gboolean nuclear = blow->hit && blow->damage > 0 && blow->damage >= period->nuke_hit;

  if (blow->hit && retreats (game, target))
    blow->damage = 0;
  tell_of_blow (game, blow, target, witnesses);
  if (blow->damage > 0 && blow->damage < target->hp)
    strike_occupants (game, &blow->striker, target);

  gboolean killed = !do_damage (game, blow, target);

  if (nuclear && period->nuked[game->terrain[blow->hex]] != TYPE_NONE)
    terrain_remake (game, blow->hex, period->nuked[game->terrain[blow->hex]]);
  return killed;
}

static void
strike_area (Conquest *game, const Blow *main_blow)
{
  const Unit *striker = &main_blow->striker;
  int radius = game->tables->period->area_radius[striker->type];
  GArray *disc = game->scratch.discs[DISC_EFFECT];
  g_autoptr (GArray) victims = g_array_new (FALSE, FALSE, sizeof (UnitId));

  world_tables_disc (game->tables, main_blow->hex, radius, disc);
  for (guint i = 1; i < disc->len; i++)
    {
      UnitId id = game->tops[g_array_index (disc, Sightline, i).hex];

      if (id != UNIT_NONE && id != striker->id && id != main_blow->target)
        g_array_append_val (victims, id);
    }
  for (guint i = 0; i < victims->len; i++)
    {
      const Unit *victim = conquest_get (game, g_array_index (victims, UnitId, i));
      Blow blow = aim_plainly (game, striker, victim);

      land (game, &blow,
            side_bit (unit_side (victim->id)) |
                (vision_witnesses (game, victim) & side_bit (unit_side (striker->id))));
    }
}

static void
occupy (Conquest *game, UnitId captor_id, Unit *prize)
{
  const Period *period = game->tables->period;
  SideState *side_state = conquest_owner (game, captor_id);
  Unit *captor = side_state_get (side_state, captor_id);
  int garrison = period->guard[prize->type][captor->type];

  for (Unit *unit = prize; period->capture_moves && unit != NULL;
       unit = side_state_walk (side_state, prize, unit))
    unit->moves = unit_allowance (side_state, unit);
  reward (game, captor_id);
  if (unit_wound (game, captor, garrison, CAUSE_SPENT) &&
      unit_has_room (side_state, prize, captor->type))
    unit_move (game, captor, prize->hex, prize->id, CAUSE_NONE);
}

static void
try_capture (Conquest *game, Unit *captor, Unit *target)
{
  int terrain = game->terrain[target->hex];
  int chance = chance_to_capture (conquest_owner (game, target->id), captor, target, terrain);
  UnitRef defender = unit_ref_of (target);
  UnitId id = captor->id;
  SideMask witnesses = side_bit (unit_side (id)) | side_bit (defender.side);

  if (chance <= 0)
    return;
  if (roll (game, chance, 100))
    {
      occupy (game, id, unit_hand_over (game, target, unit_side (id), CAUSE_COMBAT));
      return;
    }
  tell (game, (Report){ REPORT_REPELLED, CAUSE_NONE, unit_ref_of (captor), defender, captor->hex,
                        target->hex, 0, witnesses, witnesses });
  if (capture_is_desperate (game->tables, captor, game->terrain[captor->hex], terrain))
    unit_destroy (game, captor, CAUSE_COMBAT, &defender);
}

static void
open_hostilities (Conquest *game, const Unit *attacker, Unit *defender)
{
  SideId side = unit_side (attacker->id);
  SideId other = unit_side (defender->id);

  if (other != SIDE_NONE && !sides_at_war (&game->public_state, side, other))
    set_stance (game, side, other, STANCE_WAR);
  if (order_ends_if_attacked (defender->order.kind))
    order_wake (game, defender, CAUSE_COMBAT);
  vision_reveal (game, other, attacker->hex);
}

static void
exchange_blows (Conquest *game, Unit *attacker, Unit *defender)
{
  SideMask witnesses = side_bit (unit_side (attacker->id)) | side_bit (unit_side (defender->id));
  int answer =
      chance_to_counter (conquest_owner (game, attacker->id), conquest_owner (game, defender->id),
                         attacker, defender, game->terrain[attacker->hex]);
  Blow blow = aim_plainly (game, attacker, defender);
  Blow counter = aim (game, defender, attacker, answer);

  spend_ammunition (game->tables, attacker, defender->type);
  if (answer > 0)
    spend_ammunition (game->tables, defender, attacker->type);

  gboolean defender_died = land (game, &blow, witnesses);

  if (answer > 0 && land (game, &counter, witnesses))
    reward (game, blow.target);
  if (defender_died)
    reward (game, counter.target);
  if (game->tables->period->area_radius[blow.striker.type] > 0)
    strike_area (game, &blow);
}

void
combat_resolve (Conquest *game, UnitId attacker_id, UnitId defender_id)
{
  const WorldTables *tables = game->tables;
  HexId from = conquest_get (game, attacker_id)->hex;
  HexId to = conquest_get (game, defender_id)->hex;

  open_hostilities (game, conquest_get (game, attacker_id), conquest_get (game, defender_id));
  exchange_blows (game, conquest_get (game, attacker_id), conquest_get (game, defender_id));

  Unit *attacker = conquest_unit (game, attacker_id);

  if (attacker != NULL && attacker->hex == from && game->tops[to] == defender_id)
    try_capture (game, attacker, conquest_get (game, defender_id));
  attacker = conquest_unit (game, attacker_id);
  if (attacker == NULL)
    return;
  if (tables->period->self_destruct[attacker->type])
    unit_destroy (game, attacker, CAUSE_SPENT, NULL);
  else if (attacker->hex == from && game->tops[to] == UNIT_NONE &&
           world_tables_is_open (tables, game->terrain[to], attacker->type) &&
           unit_can_pay_step (tables, attacker))
    {
      pay_for_step (tables, attacker);
      unit_move (game, attacker, to, UNIT_NONE, CAUSE_NONE);
    }
}
