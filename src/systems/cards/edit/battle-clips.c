/* Clearing, moving and pasting a part of a battle. A clip has every side of its hexes, and the
 * steps of road that stay within it or leave the map. */
#include "config.h"

#include "systems/cards/edit/battle-clips.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/imports.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/edit/routes.h"
#include "systems/cards/scenario/card-map.h"

/* For a type that has not been looked for yet. */
#define UNKNOWN (-1)

static HexId
fixed_hex (const Scenario *scenario, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

  return unit->start == START_AT_HEX ? unit->hex : HEX_NONE;
}

static int
count_ground_units (const Scenario *scenario)
{
  return card_scenario_n_ground (scenario_cards (scenario));
}

static void
count_units (const Scenario *scenario, int *counts)
{
  for (UnitId unit = 0; unit < count_ground_units (scenario); unit++)
    if (fixed_hex (scenario, unit) != HEX_NONE)
      counts[fixed_hex (scenario, unit)]++;
}

/* Roads */

/* Removes each step of road that has at least @ends of its two hexes @inside. An end off the map
 * counts as the other end does. */
static void
cut_roads (Scenario *scenario, const guint8 *inside, int ends)
{
  g_autoptr (GArray) routes = routes_lift (scenario, &scenario->grid);

  for (guint i = 0; i < routes->len; i++)
    {
      const Route *route = &g_array_index (routes, Route, i);
      guint start = 0;

      for (guint next = 1; next < route->cells->len; next++)
        {
          HexId a = grid_hex (&scenario->grid, route_cell (route, next - 1));
          HexId b = grid_hex (&scenario->grid, route_cell (route, next));

          if (inside[a != HEX_NONE ? a : b] + inside[b != HEX_NONE ? b : a] < ends)
            continue;
          route_lay (scenario, route, start, next);
          start = next;
        }
      route_lay (scenario, route, start, route->cells->len);
    }
}

static void
lay_route (Scenario *scenario, const Transfer *transfer, Route *route)
{
  guint start = 0;

  for (guint i = 0; i < route->cells->len; i++)
    {
      Cell *cell = &g_array_index (route->cells, Cell, i);
      HexId old = grid_hex (&transfer->clip->scenario->grid, *cell);

      *cell = transfer_cell (transfer, *cell);
      if (old != HEX_NONE ? transfer->clip->inside[old]
                          : grid_hex (&scenario->grid, *cell) == HEX_NONE)
        continue;
      route_lay (scenario, route, start, i);
      start = i + 1;
    }
  if (start < route->cells->len)
    route_lay (scenario, route, start, route->cells->len);
}

static void
lay_roads (Scenario *scenario, const Transfer *transfer, gboolean pastes)
{
  g_autoptr (Scenario) source = scenario_copy (transfer->clip->scenario);
  g_autoptr (GArray) routes = routes_lift (source, &source->grid);

  for (guint i = 0; i < routes->len; i++)
    {
      Route *route = &g_array_index (routes, Route, i);

      if (pastes)
        {
          route->ordinal = 0;
          route->traits.id[0] = '\0';
        }
      lay_route (scenario, transfer, route);
    }
}

/* The ground */

static void
clear_ground (Scenario *scenario, const Clip *clip)
{
  clip_clear_terrain (clip, scenario, open_terrain (scenario));
  cut_roads (scenario, clip->inside, 1);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      if (!clip->inside[hex])
        continue;
      scenario_set_level (scenario, hex, 0);
      for (Direction side = 0; side < N_DIRECTIONS; side++)
        if (scenario_edge_at (scenario, hex, side) != EDGE_NONE)
          scenario_set_edge (scenario, hex, side, EDGE_NONE);
    }
}

/* A bare side on the clip's border leaves what is there. @types is NULL for the scenario's own. */
static void
lay_hexsides (Scenario *scenario, const Transfer *transfer, HexId old, const int *types)
{
  const Scenario *source = transfer->clip->scenario;
  HexId hex = transfer_hex (transfer, old);

  for (Direction side = 0; side < N_DIRECTIONS; side++)
    {
      Cell beyond = grid_step (&source->grid, grid_cell (&source->grid, old), side);
      HexId next = grid_hex (&scenario->grid, transfer_cell (transfer, beyond));
      int type = scenario_edge_at (source, old, side);

      if (next == HEX_NONE ||
          (type == EDGE_NONE && !clip_has (transfer->clip, grid_hex (&source->grid, beyond))))
        continue;
      scenario_set_edge (scenario, hex, grid_direction (&scenario->grid, hex, next),
                         type != EDGE_NONE && types != NULL ? types[type] : type);
      if (type != EDGE_NONE)
        roads_bridge_step (scenario, hex, next);
    }
}

static void
lay_ground (Scenario *scenario, const Transfer *transfer, const int *terrain, const int *edges)
{
  const Scenario *source = transfer->clip->scenario;
  g_autofree guint8 *target = transfer_target (transfer);

  transfer_terrain (transfer, scenario, terrain);
  cut_roads (scenario, target, 2);
  for (HexId hex = 0; hex < grid_size (&source->grid); hex++)
    if (transfer_hex (transfer, hex) != HEX_NONE)
      {
        scenario_set_level (scenario, transfer_hex (transfer, hex),
                            scenario_level_at (source, hex));
        lay_hexsides (scenario, transfer, hex, edges);
      }
  lay_roads (scenario, transfer, terrain != NULL);
}

static void
settle (Scenario *scenario, const Scenario *before, Take take, GStrvBuilder *losses)
{
  if (take != TAKE_UNITS)
    {
      roads_drop_idle_bridges (scenario);
      roads_settle_ids (scenario);
    }
  list_lost_references (before, scenario, losses);
}

static void
clear (Scenario *scenario, const Clip *clip, GStrvBuilder *losses)
{
  if (clip->take != TAKE_UNITS)
    clear_ground (scenario, clip);
  for (UnitId unit = count_ground_units (scenario); clip->take != TAKE_GROUND && unit-- > 0;)
    if (clip_has (clip, fixed_hex (scenario, unit)))
      edit_remove_unit (scenario, unit);
  settle (scenario, clip->scenario, clip->take, losses);
}

/* Moving */

static void
move_units (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  for (UnitId id = 0; id < count_ground_units (scenario); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
      HexId hex = transfer_hex (transfer, fixed_hex (scenario, id));

      if (hex != HEX_NONE)
        edit_place_unit (scenario, id, hex);
      else if (clip_has (transfer->clip, fixed_hex (scenario, id)))
        {
          add_loss (losses, _ ("%s loses its hex and goes to the reserve."), unit->name);
          edit_reserve_unit (scenario, id, unit->side);
        }
    }
}

/* Those that fall off the map or are covered by another go first, so that no two share a hex. */
static void
move_objectives (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  CardScenario *cards = scenario_cards (scenario);
  g_autofree guint8 *covered = g_new0 (guint8, grid_size (&scenario->grid));

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      HexId to = transfer_hex (transfer, g_array_index (cards->objectives, Objective, i).hex);

      if (to != HEX_NONE)
        covered[to] = TRUE;
    }
  for (int i = (int) cards->objectives->len; i-- > 0;)
    {
      HexId hex = g_array_index (cards->objectives, Objective, i).hex;

      if (transfer->clip->inside[hex] ? transfer_hex (transfer, hex) != HEX_NONE : !covered[hex])
        continue;
      add_loss (losses, _ ("The objective in %s is lost."), grid_name (&scenario->grid, hex).text);
      edit_remove_objective (scenario, i);
    }
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      HexId *hex = &g_array_index (cards->objectives, Objective, i).hex;

      *hex = transfer_follow (transfer, *hex);
    }
  cards->victory.exit_needs = transfer_follow (transfer, cards->victory.exit_needs);
}

static void
move_areas (Scenario *scenario, const Transfer *transfer)
{
  GArray *areas = scenario_cards (scenario)->areas;

  for (guint i = 0; i < areas->len; i++)
    {
      Area *area = &g_array_index (areas, Area, i);
      g_autoptr (GArray) old = g_array_copy (area->hexes);

      g_array_set_size (area->hexes, 0);
      for (guint j = 0; j < old->len; j++)
        {
          HexId hex = g_array_index (old, HexId, j);

          if (!transfer->clip->inside[hex] || transfer_hex (transfer, hex) != HEX_NONE)
            area_set (area, transfer_follow (transfer, hex), TRUE);
        }
    }
}

static void
move_effect (ScriptEffect *effect, const Transfer *transfer)
{
  if (effect->kind == SCRIPT_CUT && (transfer_hex (transfer, effect->hex) == HEX_NONE ||
                                     transfer_hex (transfer, effect->next_hex) == HEX_NONE))
    return;
  effect->hex = transfer_follow (transfer, effect->hex);
  effect->next_hex = transfer_follow (transfer, effect->next_hex);
}

static void
move_events (Scenario *scenario, const Transfer *transfer)
{
  for (int index = 0; index < (int) scenario_cards (scenario)->events->len; index++)
    {
      ScriptedEvent *event = event_at (scenario, index);

      event->hex = transfer_follow (transfer, event->hex);
      for (guint i = 0; i < event->effects->len; i++)
        move_effect (&g_array_index (event->effects, ScriptEffect, i), transfer);
    }
}

static void
move (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Clip *clip = transfer->clip;

  if (clip->take != TAKE_UNITS)
    {
      clear_ground (scenario, clip);
      lay_ground (scenario, transfer, NULL, NULL);
      move_objectives (scenario, transfer, losses);
      move_areas (scenario, transfer);
      move_events (scenario, transfer);
    }
  if (clip->take != TAKE_GROUND)
    move_units (scenario, transfer, losses);
  settle (scenario, clip->scenario, clip->take, losses);
}

/* Pasting */

static void
paste_ground (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Scenario *source = transfer->clip->scenario;
  int terrain[MAX_TERRAIN_TYPES];
  int edges[CARD_MAX_EDGE_TYPES];

  memset (terrain, UNKNOWN, sizeof terrain);
  memset (edges, UNKNOWN, sizeof edges);
  for (HexId hex = 0; hex < grid_size (&source->grid); hex++)
    {
      if (transfer_hex (transfer, hex) == HEX_NONE)
        continue;
      if (terrain[source->terrain[hex]] == UNKNOWN)
        terrain[source->terrain[hex]] =
            import_terrain (scenario, source, source->terrain[hex], losses);
      for (Direction side = 0; side < N_DIRECTIONS; side++)
        {
          int type = scenario_edge_at (source, hex, side);

          if (type != EDGE_NONE && edges[type] == UNKNOWN)
            edges[type] = import_edge_type (scenario, source, type, losses);
        }
    }
  lay_ground (scenario, transfer, terrain, edges);
}

static gboolean
is_leader (const CardScenario *cards, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (cards, id);

  return unit->formation != FORMATION_NONE &&
         g_str_equal (card_scenario_formation (cards, unit->formation)->leader, unit->id);
}

/* Leaders come first, as the first unit of a new formation leads it. */
static void
paste_units (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Scenario *source = transfer->clip->scenario;
  int left_out = 0;

  for (int leads = TRUE; leads >= FALSE; leads--)
    for (UnitId unit = 0; unit < count_ground_units (source); unit++)
      {
        HexId hex = transfer_hex (transfer, fixed_hex (source, unit));

        if (hex != HEX_NONE && is_leader (scenario_cards (source), unit) == leads)
          left_out += !import_unit (scenario, source, unit, hex);
      }
  add_left_out (losses, left_out);
}

static void
paste (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses)
{
  const Clip *clip = transfer->clip;
  g_autoptr (Scenario) before = scenario_copy (scenario);

  for (UnitId unit = 0; clip->take != TAKE_GROUND && unit < count_ground_units (clip->scenario);
       unit++)
    if (transfer_hex (transfer, fixed_hex (clip->scenario, unit)) != HEX_NONE)
      import_class (scenario, clip->scenario,
                    card_scenario_unit (scenario_cards (clip->scenario), unit)->unit_class);
  if (clip->take != TAKE_UNITS)
    paste_ground (scenario, transfer, losses);
  settle (scenario, before, clip->take, losses);
  if (clip->take != TAKE_GROUND)
    paste_units (scenario, transfer, losses);
}

const ClipEdits battle_clips = { count_units, clear, move, paste };
