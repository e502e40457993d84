/* The world as a whole: its map, its sides and its conditions. */
#include "config.h"

#include "systems/conquest/edit/edit-world.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "editor/resizing.h"
#include "systems/conquest/xconq/xconq.h"

/* The map */

int
open_sea (const Scenario *scenario)
{
  return MAX (terrain_with_look (scenario, LOOK_WATER), 0);
}

Scenario *
world_blank (void)
{
  const WorldPlan plan = WORLD_PLAN_USUAL;
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (GFile) file = xconq_bundled_period (bundled_periods[0]);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *scenario = world_scenario_new ();

  g_assert (period != NULL);
  setup_use_period (scenario, period);
  scenario->translatable = TRUE;
  text_replace (&scenario->title, _ ("Untitled World"));
  for (int side = 0; side < plan.n_sides; side++)
    edit_add_side (scenario);
  scenario->grid = world_grid (plan.width, plan.height);
  scenario->terrain = g_new (guint8, grid_size (&scenario->grid));
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    scenario->terrain[hex] =
        world_is_inside (&scenario->grid, hex) ? open_sea (scenario) : period->edge_terrain;
  return scenario;
}

static MapShift
plan_resize (const Grid *grid, Margins margins)
{
  Grid to = *grid;

  to.width += margins.west + margins.east;
  to.height += margins.north + margins.south;
  return (MapShift){ *grid, to, { margins.west, margins.north }, .drops_roads = TRUE };
}

char *
world_refuse_resize (const Grid *grid, Margins margins)
{
  Grid to = plan_resize (grid, margins).to;

  return world_size_allowed (to.width, to.height) ? NULL : world_size_refusal ();
}

/* Moves the hexes that must be held, or with no @move loses them all. */
static void
move_conditions (Scenario *scenario, const MapShift *move)
{
  for (int i = (int) scenario_world (scenario)->conditions->len - 1; i >= 0; i--)
    {
      Condition *condition = world_condition (scenario_world (scenario), i);

      condition->hex = move != NULL ? move_hex (move, condition->hex) : HEX_NONE;
      if (condition->kind == CONDITION_HOLD && condition->hex == HEX_NONE)
        edit_remove_condition (scenario, i);
    }
}

void
edit_resize_world (Scenario *scenario, Margins margins)
{
  World *world = scenario_world (scenario);
  MapShift move = plan_resize (&scenario->grid, margins);
  g_autofree gboolean *lost = g_new (gboolean, world->units->len + 1);

  if (!world_size_allowed (move.to.width, move.to.height))
    return;
  move_terrain (scenario, &move, open_sea (scenario));
  g_array_set_size (scenario->roads, 0);
  for (int x = 0; move.to.wraps && x < move.to.width; x++)
    if (x < margins.west || x >= margins.west + move.from.width)
      scenario->terrain[x] = scenario->terrain[grid_size (&move.to) - move.to.width + x] =
          (guint8) world->period->edge_terrain;
  move_conditions (scenario, &move);
  for (int i = 0; i < (int) world->units->len; i++)
    {
      world_unit (world, i)->hex = move_hex (&move, world_unit (world, i)->hex);
      lost[i] = world_unit (world, i)->hex == HEX_NONE;
    }
  edit_remove_placements (world, lost);
}

GStrv
world_resize_losses (const Scenario *scenario, Margins margins)
{
  const World *world = scenario_world (scenario);
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  MapShift move = plan_resize (&scenario->grid, margins);
  int units = 0;

  list_map_losses (scenario, &move, open_sea (scenario), losses);
  for (int i = 0; i < (int) world->units->len; i++)
    units += move_hex (&move, world_unit (world, i)->hex) == HEX_NONE;
  if (units > 0)
    add_loss (losses, ngettext ("%d unit is lost.", "%d units are lost.", units), units);
  for (int i = 0; i < (int) world->conditions->len; i++)
    {
      const Condition *condition = world_condition (world, i);

      if (condition->kind == CONDITION_HOLD && move_hex (&move, condition->hex) == HEX_NONE)
        add_loss (losses, _ ("The condition of holding %s is lost."),
                  grid_name (&move.from, condition->hex).text);
    }
  return g_strv_builder_end (losses);
}

Scenario *
world_generate (const Scenario *base,
                WorldPlan plan,
                const WorldStyle *style,
                gboolean keep_map,
                Problems *problems)
{
  g_autoptr (Scenario) scenario = scenario_copy (base);
  Rng rng = { plan.seed };

  g_return_val_if_fail (plan.n_sides >= WORLD_MIN_SIDES && plan.n_sides <= MAX_SIDES, NULL);
  g_array_set_size (scenario_world (scenario)->units, 0);
  while ((int) scenario->sides->len > plan.n_sides)
    edit_remove_side (scenario, (int) scenario->sides->len - 1);
  while ((int) scenario->sides->len < plan.n_sides)
    edit_add_side (scenario);
  if (!keep_map)
    {
      g_array_set_size (scenario->places, 0);
      g_array_set_size (scenario->roads, 0);
      move_conditions (scenario, NULL);
    }
  if (keep_map ? !setup_populate (scenario, style, SYMMETRY_NONE, &rng, problems)
               : !setup_make_world (scenario, plan, style, &rng, problems))
    return NULL;
  world_style_apply_to_sides (style, scenario, problems);
  return g_steal_pointer (&scenario);
}

/* Sides */

static gboolean
resembles_a_side (const Scenario *scenario, const Side *side)
{
  for (SideId other = 0; other < (int) scenario->sides->len; other++)
    if (scenario_side (scenario, other)->color == side->color ||
        g_str_equal (scenario_side (scenario, other)->name, side->name))
      return TRUE;
  return FALSE;
}

int
edit_add_side (Scenario *scenario)
{
  g_autoptr (Scenario) usual = world_scenario_new ();
  SideId added = (int) scenario->sides->len;
  const Side *model = NULL;

  if (added == MAX_SIDES)
    return -1;
  for (SideId side = 0; side < MAX_SIDES && (side == 0 || resembles_a_side (scenario, model));
       side++)
    {
      setup_add_side (usual, "");
      model = scenario_side (usual, side);
    }

  Side side = { .name = g_strdup (model->name), .color = model->color };
  g_array_append_val (scenario->sides, side);
  id_assign (scenario->sides, offsetof (Side, id), added, side.name);
  return added;
}

static SideId
side_without (SideId side, SideId removed)
{
  return side == removed ? SIDE_NONE : side - (side > removed);
}

void
edit_remove_side (Scenario *scenario, SideId side)
{
  World *world = scenario_world (scenario);
  const Stances old = world->stances;

  world->stances = (Stances){ 0 };
  for (SideId from = 0; from < MAX_SIDES; from++)
    for (SideId to = 0; to < MAX_SIDES; to++)
      if (from != side && to != side)
        world->stances.of[side_without (from, side)][side_without (to, side)] = old.of[from][to];
  for (int i = 0; i < (int) world->units->len; i++)
    {
      Placement *unit = world_unit (world, i);

      unit->side = side_without (unit->side, side);
      unit->origin = side_without (unit->origin, side);
    }
  for (int i = (int) world->conditions->len - 1; i >= 0; i--)
    {
      Condition *condition = world_condition (world, i);

      if (condition->side == side)
        edit_remove_condition (scenario, i);
      else
        condition->side = side_without (condition->side, side);
    }
  g_array_remove_index (scenario->sides, side);
}

/* Conditions */

char *
condition_describe (const Scenario *scenario, const Condition *condition)
{
  switch (condition->kind)
    {
    case CONDITION_TERRITORY:
      return g_strdup_printf (condition->wins ? _ ("Wins with a territory of %d")
                                              : _ ("Loses with a territory below %d"),
                              condition->amounts[0]);
    case CONDITION_UNITS:
      return g_strdup (condition->wins ? _ ("Wins with at least these units")
                                       : _ ("Loses with no more than these units"));
    case CONDITION_RESOURCES:
      return g_strdup (condition->wins ? _ ("Wins with at least these resources")
                                       : _ ("Loses with no more than these resources"));
    default:
      break;
    }

  int unit = placement_at (scenario_world (scenario), condition->hex);
  HexName hex = grid_name (&scenario->grid, condition->hex);
  const char *name =
      unit != PLACEMENT_NONE ? world_unit (scenario_world (scenario), unit)->name : NULL;
  return g_strdup_printf (condition->wins ? _ ("Wins by holding %s")
                                          : _ ("Loses unless it holds %s"),
                          name != NULL ? name : hex.text);
}

int
condition_at (const World *world, HexId hex)
{
  for (int i = 0; i < (int) world->conditions->len; i++)
    if (world_condition (world, i)->kind == CONDITION_HOLD &&
        world_condition (world, i)->hex == hex)
      return i;
  return -1;
}

int
edit_add_condition (Scenario *scenario, HexId hex)
{
  GArray *conditions = scenario_world (scenario)->conditions;
  Condition condition = { .wins = TRUE,
                          .kind = CONDITION_HOLD,
                          .last_turn = WORLD_MAX_TURN,
                          .side = SIDE_NONE,
                          .hex = hex,
                          .type = TYPE_NONE };

  if (conditions->len == WORLD_MAX_CONDITIONS)
    return -1;

  /* Its owner would win at once by holding it, so the owner must keep it instead. */
  int unit = placement_at (scenario_world (scenario), hex);
  if (unit != PLACEMENT_NONE && world_unit (scenario_world (scenario), unit)->side != SIDE_NONE)
    {
      condition.side = world_unit (scenario_world (scenario), unit)->side;
      condition.wins = FALSE;
    }
  g_array_append_val (conditions, condition);
  if (hex == HEX_NONE)
    edit_change_condition (scenario, (int) conditions->len - 1, CONDITION_TERRITORY);
  return (int) conditions->len - 1;
}

static int
most_territory (const World *world)
{
  int total = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    total += MAX (world->period->territory[world_unit (world, i)->type], 0);
  return total / 2 + 1;
}

void
edit_change_condition (Scenario *scenario, int index, ConditionKind kind)
{
  const Grid *grid = &scenario->grid;
  Condition *condition = world_condition (scenario_world (scenario), index);

  if (kind == condition->kind)
    return;
  condition->kind = kind;
  condition->type = TYPE_NONE;
  condition->hex = kind == CONDITION_HOLD
                       ? grid_hex (grid, (Cell){ grid->width / 2, grid->height / 2 })
                       : HEX_NONE;
  memset (condition->amounts, 0, sizeof condition->amounts);
  if (kind == CONDITION_TERRITORY)
    condition->amounts[0] = condition->wins ? most_territory (scenario_world (scenario)) : 1;
}

void
edit_remove_condition (Scenario *scenario, int index)
{
  g_array_remove_index (scenario_world (scenario)->conditions, index);
}
