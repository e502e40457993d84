/* Repair, building and terraforming. */
#include "base/count.h"
#include "systems/conquest/rules/engine.h"

/* Pays for part @part, counted from 0, of the @parts that make a @type; the last cost a little
 * more. FALSE, with nothing paid, if the unit is short. */
static gboolean
pay_share (const WorldTables *tables, Unit *payer, int type, int part, int parts)
{
  for (int paying = FALSE; paying <= TRUE; paying++)
    for (int resource = 0; resource < tables->n_resources; resource++)
      {
        int whole = tables->period->to_make[resource][type];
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
  const Period *period = game->tables->period;
  int time = period->repair[patient->type][mender->type];
  int whole = period->hp[patient->type];
  int hp = patient->hp;

  if (time == 0 || unit_is_crippled (period, mender))
    return;
  for (int i = 0; i < period->repair_scale && hp < whole; i++)
    if (roll (game, 1, time) && pay_share (game->tables, mender, patient->type, hp, whole))
      hp++;
  unit_wound (game, patient, patient->hp - hp, CAUSE_REPAIR);
}

void
run_repairs (Conquest *game, SideState *side_state)
{
  UNIT_FOREACH (id, side_state)
    {
      Unit *patient = side_state_get (side_state, id);

      if (patient->hp == game->tables->period->hp[patient->type])
        continue;
      mend (game, patient, patient);
      if (patient->carrier != UNIT_NONE)
        mend (game, side_state_get (side_state, patient->carrier), patient);
      CARGO_FOREACH (occupant, side_state, patient)
        mend (game, side_state_get (side_state, occupant->id), patient);
    }
}

static void
clear_queue (Unit *unit)
{
  memset (unit->queue, 0, sizeof unit->queue);
  unit->n_queued = 0;
  unit->asks = FALSE;
}

void
stop_work (Unit *unit)
{
  clear_queue (unit);
  unit->product = unit->landscaping = TYPE_NONE;
  unit->work_left = unit->work_done = 0;
}

void
start_building (const SideState *side_state, Unit *unit, int product)
{
  unit->idle = product == TYPE_NONE;
  clear_queue (unit);
  if (product == unit->product && product != TYPE_NONE)
    return;
  stop_work (unit);
  unit->product = product;
  if (product != TYPE_NONE)
    unit->work_left = build_time (side_state, unit, product, TRUE);
}

void
start_placed_product (const SideState *side_state, Unit *unit, const Placement *placement)
{
  if (placement->product == TYPE_NONE)
    return;
  start_building (side_state, unit, placement->product);
  if (placement->turns_left > 0)
    unit->work_left = placement->turns_left;
}

void
queue_product (const SideState *side_state, Unit *unit, int product)
{
  if (product == TYPE_NONE)
    unit->asks = TRUE;
  else if (unit->product == TYPE_NONE)
    start_building (side_state, unit, product);
  else
    unit->queue[unit->n_queued++] = (guint8) product;
}

static void
start_next_product (const SideState *side_state, Unit *unit)
{
  int finished = unit->product;

  if (unit->n_queued == 0 && (unit->asks || !side_state->tables->period->maker[unit->type]))
    {
      stop_work (unit);
      return;
    }
  if (unit->n_queued > 0)
    {
      unit->product = unit->queue[0];
      memmove (unit->queue, unit->queue + 1, --unit->n_queued);
      unit->queue[unit->n_queued] = 0;
    }
  unit->work_done = 0;
  unit->work_left = build_time (side_state, unit, unit->product, unit->product != finished);
}

static Unit *
turn_out (Conquest *game, UnitId builder, int type, HexId hex, UnitId carrier)
{
  Unit *unit = unit_create (game, unit_side (builder), type, hex, carrier);
  Report report = report_about (REPORT_BUILT, unit, CAUSE_NONE);

  if (carrier != UNIT_NONE)
    report.whom = unit_ref_of (conquest_get (game, carrier));
  report.saw_from = report.saw_to = vision_witnesses (game, unit);
  tell (game, report);
  order_take_rally (game, unit, builder);
  order_take_standing (game, unit);
  return unit;
}

static HexId
free_hex_beside (const Conquest *game, HexId home, int type)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = game->tables->neighbours[home][direction];

      if (world_tables_is_inside (game->tables, hex) && game->tops[hex] == UNIT_NONE &&
          game->tables->period->moves[game->terrain[hex]][type] >= 0)
        return hex;
    }
  return HEX_NONE;
}

/* The builder steps into its product, as troops do into the base that they have made. */
static void
build_around (Conquest *game, SideState *side_state, UnitId builder, int type)
{
  HexId hex = side_state_get (side_state, builder)->hex;
  Unit *shell = unit_enclose (game, side_state_get (side_state, builder), type);
  Report report = report_about (REPORT_BUILT, shell, CAUSE_NONE);

  report.from = hex;
  report.saw_from = report.saw_to = vision_witnesses (game, shell);
  tell (game, report);
}

/* FALSE if there is no room for the product yet. */
static gboolean
deliver (Conquest *game, SideState *side_state, UnitId id)
{
  const Period *period = game->tables->period;
  Unit *builder = side_state_get (side_state, id);
  int type = builder->product;
  HexId hex = builder->hex;
  UnitId outer = builder->carrier;
  gboolean stands_apart = period->capacity[type][builder->type] == 0 && outer == UNIT_NONE;
  gboolean fits_outer =
      outer != UNIT_NONE && unit_has_room (side_state, side_state_get (side_state, outer), type);

  if (period->guard[type][builder->type] > 0)
    {
      if (outer != UNIT_NONE && !fits_outer)
        return FALSE;
      unit_destroy (game, builder, CAUSE_SPENT, NULL);
      turn_out (game, id, type, hex, outer);
    }
  else if (unit_has_room (side_state, builder, type))
    turn_out (game, id, type, hex, id);
  else if (fits_outer)
    turn_out (game, id, type, hex, outer);
  else if (stands_apart && period_fits (period, type, builder->type, 0, 0))
    build_around (game, side_state, id, type);
  else if (stands_apart && free_hex_beside (game, hex, type) != HEX_NONE)
    turn_out (game, id, type, free_hex_beside (game, hex, type), UNIT_NONE);
  else
    return FALSE;
  return TRUE;
}

gboolean
is_world_full (const Conquest *game)
{
  int total = 0;

  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    total += conquest_side_state (game, side)->n_units;
  return total >= WORLD_MAX_UNITS;
}

/* Start-up and research come first and cost only time. */
static void
build (Conquest *game, SideState *side_state, UnitId id)
{
  const Period *period = game->tables->period;
  Unit *unit = side_state_get (side_state, id);
  int product = unit->product;
  int time = period->make[product][unit->type];
  gboolean used_up = period->guard[product][unit->type] > 0;

  if (unit->work_left > time || (unit->work_left > 0 && pay_share (game->tables, unit, product,
                                                                   time - unit->work_left, time)))
    {
      unit->work_left--;
      unit->work_done = count_up (unit->work_done, G_MAXINT16);
    }
  if (unit->work_left > 0 || is_world_full (game) || !deliver (game, side_state, id) || used_up)
    return;
  start_next_product (side_state, side_state_get (side_state, id));
}

void
run_building (Conquest *game, SideState *side_state)
{
  const Period *period = game->tables->period;

  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);

      if (game->tables->fixed_products && unit->product == TYPE_NONE &&
          unit->landscaping == TYPE_NONE && type_has_default_product (period, unit->type))
        start_building (side_state, unit, period->first_product);
      if ((unit->product == TYPE_NONE && unit->landscaping == TYPE_NONE) ||
          unit_is_crippled (period, unit) || !unit_can_work (period, unit))
        continue;
      if (unit->product != TYPE_NONE)
        build (game, side_state, id);
      else if (--unit->work_left <= 0)
        {
          terrain_remake (game, unit->hex, unit->landscaping);
          stop_work (unit);
        }
    }
}
