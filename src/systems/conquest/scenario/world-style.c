#include "config.h"

#include "systems/conquest/scenario/world-style.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"

static gboolean
are_teamed (const WorldStyle *style, SideId side, SideId other)
{
  return side == other ||
         (style->teams[side] != TEAM_NONE && style->teams[side] == style->teams[other]);
}

/* Of the first @count sides. */
static int
count_mates (const WorldStyle *style, SideId side, int count)
{
  int mates = 0;

  for (SideId other = 0; other < count; other++)
    mates += are_teamed (style, side, other);
  return mates;
}

gboolean
world_style_has_teams (const WorldStyle *style, int n_sides)
{
  for (SideId side = 0; side < n_sides; side++)
    if (style->teams[side] != TEAM_NONE)
      return TRUE;
  return FALSE;
}

int
world_style_seat_sides (const WorldStyle *style, int n_sides, SideId seats[MAX_SIDES])
{
  int size = MAX (count_mates (style, 0, n_sides), 1);
  gboolean equal = size < n_sides;

  for (SideId side = 0; side < n_sides; side++)
    {
      seats[side] = side;
      equal &= count_mates (style, side, n_sides) == size;
    }
  if (!equal)
    return n_sides;

  int n_teams = n_sides / size;
  int team = 0;

  for (SideId first = 0; first < n_sides; first++)
    {
      if (count_mates (style, first, first) > 0)
        continue;
      for (SideId side = first; side < n_sides; side++)
        if (are_teamed (style, first, side))
          seats[count_mates (style, side, side) * n_teams + team] = side;
      team++;
    }
  return n_teams;
}

static HexId
find_home (const World *world, SideId side)
{
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->side == side)
      return world_unit (world, i)->hex;
  return HEX_NONE;
}

/* PLACEMENT_NONE if there is no neutral left that builds. */
static int
nearest_town (const Scenario *scenario, HexId home)
{
  const World *world = scenario_world (scenario);
  int nearest = PLACEMENT_NONE;
  int least = G_MAXINT;

  for (int i = 0; home != HEX_NONE && i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);
      int distance = grid_distance (&scenario->grid, home, unit->hex);

      if (unit->side == SIDE_NONE && unit->carrier == PLACEMENT_NONE &&
          world->period->maker[unit->type] && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }
  return nearest;
}

/* The sides take turns, so that none gets all the towns that lie between two. */
static void
hand_out_towns (const WorldStyle *style, Scenario *scenario, Problems *problems)
{
  World *world = scenario_world (scenario);
  HexId homes[MAX_SIDES];

  for (SideId side = 0; side < MAX_SIDES; side++)
    homes[side] = find_home (world, side);
  for (int given = 0; given < STYLE_MAX_HANDICAP; given++)
    for (SideId side = 0; side < (int) scenario->sides->len; side++)
      {
        if (given >= style->handicaps[side])
          continue;

        int town = nearest_town (scenario, homes[side]);

        if (town == PLACEMENT_NONE)
          {
            problems_add (problems, 0, _ ("There are too few neutral towns for the handicaps"))
                ->severity = SEVERITY_WARNING;
            return;
          }
        setup_give_neutral (world, town, side);
      }
}

void
world_style_apply_to_sides (const WorldStyle *style, Scenario *scenario, Problems *problems)
{
  int n_sides = (int) scenario->sides->len;

  for (SideId side = 0; world_style_has_teams (style, n_sides) && side < n_sides; side++)
    for (SideId other = 0; other < n_sides; other++)
      scenario_world (scenario)->stances.of[side][other] =
          side != other && are_teamed (style, side, other) ? STANCE_ALLY : STANCE_WAR;
  hand_out_towns (style, scenario, problems);
}
