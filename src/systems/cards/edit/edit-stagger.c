/* Shifting every other column by half a hex, which gives hexes other neighbours. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/losses.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/relief.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/edit/routes.h"

/* What speaks against a hex as a road's new link. Each outweighs those below it. */
enum
{
  COST_SHARP_BEND = 1,
  COST_JUNCTION = 4,
  COST_CLOSED = 8,
  COST_ON_MAP = 16, /* where the road runs off the edge */
};

typedef struct
{
  const Scenario *scenario; /* with its columns shifted */
  int *visits;              /* for each hex, how often the roads came to it */
} Mending;

static gboolean
touch (const Grid *grid, Cell a, Cell b)
{
  return cell_distance (grid, a, b) <= 1;
}

/* Of putting @cell in the gap before cell number @gap of @route. */
static int
link_cost (const Mending *mending, const Route *route, guint gap, Cell cell)
{
  const Grid *grid = &mending->scenario->grid;
  HexId hex = grid_hex (grid, cell);

  if (hex == HEX_NONE)
    return 0;

  const gboolean *closed = terrain_effects_at (mending->scenario, hex)->closed_to;
  gboolean closed_to_all = TRUE;
  int bends = (gap >= 2 && touch (grid, route_cell (route, gap - 2), cell)) +
              (gap + 1 < route->cells->len && touch (grid, route_cell (route, gap + 1), cell));

  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (mending->scenario)); i++)
    closed_to_all = closed_to_all && closed[i];
  return COST_ON_MAP + COST_CLOSED * closed_to_all + COST_JUNCTION * (mending->visits[hex] > 0) +
         COST_SHARP_BEND * bends;
}

/* Cells that were neighbours are now at most two apart, with two cells between to choose from. */
static void
close_gap (const Mending *mending, Route *route, guint gap)
{
  const Grid *grid = &mending->scenario->grid;
  Cell best = route_cell (route, gap);
  int least = G_MAXINT;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      Cell cell = grid_step (grid, route_cell (route, gap - 1), direction);
      int cost = link_cost (mending, route, gap, cell);

      if (touch (grid, cell, route_cell (route, gap)) && cost < least)
        {
          best = cell;
          least = cost;
        }
    }
  g_array_insert_val (route->cells, gap, best);
}

/* Whether the road goes out to that cell and straight back, or nearly, for no reason. */
static gboolean
is_spur (const Mending *mending, const Route *route, guint index)
{
  const Grid *grid = &mending->scenario->grid;
  Cell before = route_cell (route, index - 1);
  Cell after = route_cell (route, index + 1);
  HexId hex = grid_hex (grid, route_cell (route, index));

  return hex != HEX_NONE && grid_hex (grid, before) != HEX_NONE &&
         grid_hex (grid, after) != HEX_NONE && touch (grid, before, after) &&
         mending->visits[hex] <= 1 && scenario_place_at (mending->scenario, hex) == NULL;
}

static void
mend_route (const Mending *mending, Route *route)
{
  GArray *cells = route->cells;

  for (guint i = 1; i < cells->len; i++)
    if (!touch (&mending->scenario->grid, route_cell (route, i - 1), route_cell (route, i)))
      close_gap (mending, route, i);
  for (guint i = 1; i + 1 < cells->len;)
    if (is_spur (mending, route, i))
      {
        g_array_remove_range (
            cells, i, 1 + cell_equal (route_cell (route, i - 1), route_cell (route, i + 1)));
        i = MAX (i - 1, 1);
      }
    else
      i++;
}

/* For each hex. The caller frees it. */
static int *
count_visits (const Scenario *scenario)
{
  int *visits = g_new0 (int, grid_size (&scenario->grid));

  for (guint i = 0; i < scenario->roads->len; i++)
    {
      const GArray *hexes = g_array_index (scenario->roads, Road, i).hexes;

      for (guint j = 0; j < hexes->len; j++)
        visits[g_array_index (hexes, HexId, j)]++;
    }
  return visits;
}

/* Moves a cut to the nearest step of its road, and to a bridge if it was on one. */
static void
move_cut (const Scenario *scenario, const Scenario *before, ScriptEffect *cut)
{
  const Grid *grid = &scenario->grid;
  int road = scenario_find_road (scenario, cut->text);
  HexId a = cut->hex;
  HexId b = cut->next_hex;
  int least = G_MAXINT;

  cut->hex = cut->next_hex = HEX_NONE;
  if (road < 0 || a == HEX_NONE)
    return;

  const GArray *hexes = scenario_road (scenario, road)->hexes;

  for (guint i = 1; i < hexes->len; i++)
    {
      HexId from = g_array_index (hexes, HexId, i - 1);
      HexId to = g_array_index (hexes, HexId, i);
      int along = grid_distance (grid, from, a) + grid_distance (grid, to, b);
      int against = grid_distance (grid, from, b) + grid_distance (grid, to, a);
      int cost = MIN (along, against) +
                 4 * (step_needs_bridge (before, a, b) && !step_needs_bridge (scenario, from, to));

      if (cost >= least)
        continue;
      least = cost;
      cut->hex = along <= against ? from : to;
      cut->next_hex = along <= against ? to : from;
    }
}

/* Mending cannot be reversed, so the roads are remembered until one of them is edited. */
void
edit_stagger (Scenario *scenario, Stagger stagger)
{
  Grid old = scenario->grid;

  if (stagger == old.stagger)
    return;

  g_autoptr (Scenario) before = scenario_copy (scenario);
  g_autofree int *visits = count_visits (scenario);
  g_autoptr (GArray) routes = g_steal_pointer (&scenario_cards (scenario)->unshifted_roads);

  scenario->grid.stagger = stagger;
  if (routes != NULL)
    g_array_set_size (scenario->roads, 0);
  else
    {
      routes = routes_lift (scenario, &old);
      for (guint i = 0; i < routes->len; i++)
        mend_route (&(Mending){ scenario, visits }, &g_array_index (routes, Route, i));
    }
  routes_lay (scenario, routes);
  relief_shift_columns (scenario, before);

  g_autoptr (GPtrArray) cuts = effects_of_kind (scenario, SCRIPT_CUT);

  for (guint i = 0; i < cuts->len; i++)
    move_cut (scenario, before, cuts->pdata[i]);
  roads_settle_ids (scenario);
  scenario_cards (scenario)->unshifted_roads = routes_lift (before, &old);
}

/* The names of the hexes that have a road in @one but not in @other. The caller frees it. */
static char *
name_paved (const Scenario *one, const Scenario *other)
{
  g_autofree int *here = count_visits (one);
  g_autofree int *there = count_visits (other);
  GString *names = g_string_new (NULL);

  for (int x = 0; x < one->grid.width; x++)
    for (int y = 0; y < one->grid.height; y++)
      {
        HexId hex = grid_hex (&one->grid, (Cell){ x, y });

        if (here[hex] > 0 && there[hex] == 0)
          g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                                  grid_name (&one->grid, hex).text);
      }
  return g_string_free (names, FALSE);
}

void
list_stagger_changes (const Scenario *scenario, Stagger stagger, GStrvBuilder *changes)
{
  if (stagger == scenario->grid.stagger)
    return;

  g_autoptr (Scenario) shifted = scenario_copy (scenario);
  edit_stagger (shifted, stagger);

  g_autofree char *paved = name_paved (shifted, scenario);
  g_autofree char *cleared = name_paved (scenario, shifted);

  g_strv_builder_add (
      changes,
      _ ("Every other column moves by half a hex. Ranges and lines of sight change, and rivers may come apart."));
  if (paved[0] != '\0')
    /* Translators: %s is one or more hex numbers. */
    add_loss (changes, _ ("To stay joined, roads will run through %s."), paved);
  if (cleared[0] != '\0')
    /* Translators: %s is one or more hex numbers. */
    add_loss (changes, _ ("Roads will no longer run through %s."), cleared);
  list_lost_references (scenario, shifted, changes);
}
