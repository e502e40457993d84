/* Repair, building and terraforming. */
#include "base/count.h"
#include "rules/conquest/engine.h"

/* Pays for part @part, counted from 0, of the @parts that make a @type; the last cost a little
 * more. FALSE, with nothing paid, if the unit is short. */
static gboolean
pay_share (const Atlas *atlas, Unit *payer, int type, int part, int parts)
{
  for (int paying = FALSE; paying <= TRUE; paying++)
    for (int resource = 0; resource < atlas->n_resources; resource++)
      {
        int whole = atlas->period->to_make[resource][type];
        int share = whole / parts + (part >= parts - whole % parts);

        if (payer->supplies[resource] < share)
          return FALSE;
        if (paying)
          payer->supplies[resource] = (gint16) (payer->supplies[resource] - share);
      }
  return TRUE;
}

static void
mend (Conquest *game, Unit *mender, Unit *patient)
{
  const Period *period = game->atlas->period;
  int time = period->repair[patient->type][mender->type];
  int whole = period->hp[patient->type];
  int hp = patient->hp;

  if (time == 0 || unit_is_crippled (period, mender))
    return;
  for (int i = 0; i < period->repair_scale && hp < whole; i++)
    if (roll (game, 1, time) && pay_share (game->atlas, mender, patient->type, hp, whole))
      hp++;
  unit_wound (game, patient, patient->hp - hp, CAUSE_REPAIR);
}

void
run_repairs (Conquest *game, Realm *realm)
{
  REALM_FOREACH (id, realm)
    {
      Unit *patient = realm_get (realm, id);

      if (patient->hp == game->atlas->period->hp[patient->type])
        continue;
      mend (game, patient, patient);
      if (patient->carrier != UNIT_NONE)
        mend (game, realm_get (realm, patient->carrier), patient);
      CARGO_FOREACH (occupant, realm, patient)
        mend (game, realm_get (realm, occupant->id), patient);
    }
}

void
stop_work (Unit *unit)
{
  unit->product = unit->landscaping = TYPE_NONE;
  unit->work_left = unit->work_done = 0;
}

void
start_building (const Realm *realm, Unit *unit, int product)
{
  unit->idle = product == TYPE_NONE;
  if (product == unit->product && product != TYPE_NONE)
    return;
  stop_work (unit);
  unit->product = product;
  if (product != TYPE_NONE)
    unit->work_left = build_time (realm, unit, product, TRUE);
}

static Unit *
turn_out (Conquest *game, SideId side, int type, HexId hex, UnitId carrier)
{
  Unit *unit = unit_create (game, side, type, hex, carrier);
  Report report = report_about (REPORT_BUILT, unit, CAUSE_NONE);

  if (carrier != UNIT_NONE)
    report.whom = party_of (conquest_get (game, carrier));
  report.saw_from = report.saw_to = vision_witnesses (game, unit);
  tell (game, report);
  order_take_standing (game, unit);
  return unit;
}

static HexId
free_hex_beside (const Conquest *game, HexId home, int type)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = game->atlas->neighbours[home][direction];

      if (atlas_is_inside (game->atlas, hex) && game->tops[hex] == UNIT_NONE &&
          game->atlas->period->moves[game->terrain[hex]][type] >= 0)
        return hex;
    }
  return HEX_NONE;
}

/* The builder steps into its product, as troops do into the base that they have made. */
static void
build_around (Conquest *game, Realm *realm, UnitId builder, int type)
{
  HexId hex = realm_get (realm, builder)->hex;
  Unit *shell = unit_enclose (game, realm_get (realm, builder), type);
  Report report = report_about (REPORT_BUILT, shell, CAUSE_NONE);

  report.from = hex;
  report.saw_from = report.saw_to = vision_witnesses (game, shell);
  tell (game, report);
}

/* FALSE if there is no room for the product yet. */
static gboolean
deliver (Conquest *game, Realm *realm, UnitId id)
{
  const Period *period = game->atlas->period;
  Unit *builder = realm_get (realm, id);
  int type = builder->product;
  HexId hex = builder->hex;
  UnitId outer = builder->carrier;
  gboolean stands_apart = period->capacity[type][builder->type] == 0 && outer == UNIT_NONE;
  gboolean fits_outer = outer != UNIT_NONE && unit_has_room (realm, realm_get (realm, outer), type);

  if (period->guard[type][builder->type] > 0)
    {
      if (outer != UNIT_NONE && !fits_outer)
        return FALSE;
      unit_destroy (game, builder, CAUSE_SPENT, NULL);
      turn_out (game, realm->side, type, hex, outer);
    }
  else if (unit_has_room (realm, builder, type))
    turn_out (game, realm->side, type, hex, id);
  else if (fits_outer)
    turn_out (game, realm->side, type, hex, outer);
  else if (stands_apart && period_fits (period, type, builder->type, 0, 0))
    build_around (game, realm, id, type);
  else if (stands_apart && free_hex_beside (game, hex, type) != HEX_NONE)
    turn_out (game, realm->side, type, free_hex_beside (game, hex, type), UNIT_NONE);
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_world_full (const Conquest *game)
{
  int total = 0;

  for (SideId side = SIDE_NONE; side < game->atlas->n_sides; side++)
    total += conquest_realm (game, side)->n_units;
  return total >= WORLD_MAX_UNITS;
}

/* Start-up and research come first and cost only time. */
static void
build (Conquest *game, Realm *realm, UnitId id)
{
  const Period *period = game->atlas->period;
  Unit *unit = realm_get (realm, id);
  int product = unit->product;
  int time = period->make[product][unit->type];
  gboolean used_up = period->guard[product][unit->type] > 0;

  if (unit->work_left > time ||
      (unit->work_left > 0 && pay_share (game->atlas, unit, product, time - unit->work_left, time)))
    {
      unit->work_left--;
      unit->work_done = count_up (unit->work_done, G_MAXINT16);
    }
  if (unit->work_left > 0 || is_world_full (game) || !deliver (game, realm, id) || used_up)
    return;
  unit = realm_get (realm, id);
  stop_work (unit);
  if (period->maker[unit->type])
    {
      unit->product = product;
      unit->work_left = build_time (realm, unit, product, FALSE);
    }
}

void
run_building (Conquest *game, Realm *realm)
{
  const Period *period = game->atlas->period;

  REALM_FOREACH (id, realm)
    {
      Unit *unit = realm_get (realm, id);

      if (game->atlas->fixed_products && unit->product == TYPE_NONE &&
          unit->landscaping == TYPE_NONE && type_has_default_product (period, unit->type))
        start_building (realm, unit, period->first_product);
      if ((unit->product == TYPE_NONE && unit->landscaping == TYPE_NONE) ||
          unit_is_crippled (period, unit) || !unit_can_work (period, unit))
        continue;
      if (unit->product != TYPE_NONE)
        build (game, realm, id);
      else if (--unit->work_left <= 0)
        {
          terrain_remake (game, unit->hex, unit->landscaping);
          stop_work (unit);
        }
    }
}
