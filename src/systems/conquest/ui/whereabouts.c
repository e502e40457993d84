#include "config.h"

#include "systems/conquest/ui/whereabouts.h"

#include <glib/gi18n-lib.h>

#define NEAR 5

static const char *
town_on (const SideState *side_state, HexId hex)
{
  const Unit *own = side_state_top (side_state, hex);
  const SeenUnit *other = side_state_seen_unit (side_state, hex);

  if (own != NULL && !world_tables_is_mobile (side_state->tables, own->type))
    return side_state_name (side_state, own->name);
  if (other != NULL && !world_tables_is_mobile (side_state->tables, other->type))
    return side_state_name (side_state, other->name);
  return NULL;
}

/* The nearest known place that is closer than @distance, which it then lowers. */
static const char *
place_near (const View *view, HexId hex, int *distance)
{
  const SideState *side_state = conquest_view (view)->side_state;
  const GArray *unexplored = side_state->tables->places;
  const GArray *places = unexplored != NULL ? unexplored : view_scenario (view)->places;
  const char *name = NULL;

  for (guint i = 0; i < places->len; i++)
    {
      const Place *place = &g_array_index (places, Place, i);
      int away = grid_distance (&side_state->tables->grid, hex, place->hex);

      if (away < *distance && side_state->terrain[place->hex] != TERRAIN_UNKNOWN)
        {
          name = scenario_text (view_scenario (view), place->name);
          *distance = away;
        }
    }
  return name;
}

/* The nearest name within @distance, which it sets to how far off that is. */
static const char *
name_near (const View *view, HexId hex, int *distance)
{
  const SideState *side_state = conquest_view (view)->side_state;
  g_autoptr (GArray) disc = g_array_new (FALSE, FALSE, sizeof (Sightline));
  const char *town = NULL;

  world_tables_disc (side_state->tables, hex, (*distance)++, disc);
  for (guint i = 0; town == NULL && i < disc->len; i++)
    {
      town = town_on (side_state, g_array_index (disc, Sightline, i).hex);
      if (town != NULL)
        *distance = (int) g_array_index (disc, Sightline, i).distance;
    }

  const char *place = place_near (view, hex, distance);

  return place != NULL ? place : town;
}

const char *
whereabouts_name (const View *view, HexId hex)
{
  int distance = 0;

  return name_near (view, hex, &distance);
}

char *
whereabouts (const View *view, HexId hex)
{
  int distance = NEAR;
  const char *name = name_near (view, hex, &distance);

  if (name == NULL)
    return g_strdup (grid_name (&view_scenario (view)->grid, hex).text);
  /* Translators: the name of a town. */
  return distance == 0 ? g_strdup (name) : g_strdup_printf (_ ("near %s"), name);
}
