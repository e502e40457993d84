#include "systems/conquest/render/figure.h"

#include "render/silhouette.h"
#include "systems/conquest/render/clues.h"
#include "systems/conquest/scenario/world.h"

typedef enum
{
  KIND_ANY,
  KIND_PLACE,
  KIND_SHIP,
  KIND_AIR,
} Kind;

static const struct
{
  const char *id;
  Kind kind;
  const char *clues;
  const char *drawing;
} figures[N_FIGURES] = {
#define FIGURE(id, kind, clues, drawing) [FIGURE_##id] = { #id, KIND_##kind, clues, drawing },
#include "systems/conquest/render/figures.def"
#undef FIGURE
};

gboolean
figure_is_place (Figure figure)
{
  return figures[figure].kind == KIND_PLACE;
}

char *
figure_icon_name (Figure figure)
{
  if (figure == FIGURE_NONE)
    return g_strdup ("");

  g_autofree char *name = g_strconcat ("hexfront-", figures[figure].id, NULL);
  return g_strdelimit (g_ascii_strdown (name, -1), "_", '-');
}

/* The one that the designer chose, or FIGURE_NONE. */
static Figure
picked_for (const Period *period, int type)
{
  for (Figure figure = FIGURE_NONE + 1; period->icon_name[type][0] != '\0' && figure < N_FIGURES;
       figure++)
    {
      g_autofree char *name = figure_icon_name (figure);

      if (g_str_equal (name, period->icon_name[type]))
        return figure;
    }
  return FIGURE_NONE;
}

/* What a type's way of moving makes it. */
static Kind
kind_of (const Scenario *scenario, int type)
{
  const Period *period = scenario_world (scenario)->period;
  gboolean on_water = FALSE;
  gboolean on_land = FALSE;

  if (period->speed[type] == 0)
    return KIND_PLACE;
  for (guint terrain = 0; terrain < scenario->terrain_types->len; terrain++)
    {
      Look look = g_array_index (scenario->terrain_types, TerrainType, terrain).look;

      if (period->moves[terrain][type] < 0 || look == LOOK_MARSH)
        continue;
      on_water = on_water || look == LOOK_WATER;
      on_land = on_land || look != LOOK_WATER;
    }
  if (!on_water)
    return KIND_ANY;
  return on_land && period->speed[type] > 2 ? KIND_AIR : on_land ? KIND_ANY : KIND_SHIP;
}

static FigureChoice
choose (const Scenario *scenario, int type)
{
  static const Figure guesses[] = { [KIND_ANY] = FIGURE_SHIELD,
                                    [KIND_PLACE] = FIGURE_HOUSE,
                                    [KIND_SHIP] = FIGURE_BOAT,
                                    [KIND_AIR] = FIGURE_BIRD };
  const Period *period = scenario_world (scenario)->period;
  Kind kind = kind_of (scenario, type);
  Figure picked = picked_for (period, type);

  if (picked != FIGURE_NONE)
    return (FigureChoice){ picked, FALSE };
  for (Figure figure = FIGURE_NONE + 1; figure < N_FIGURES; figure++)
    if ((figures[figure].kind == KIND_ANY || figures[figure].kind == kind) &&
        clues_match (figures[figure].clues, period_unit (period, type)->name))
      return (FigureChoice){ figure, FALSE };
  return (FigureChoice){ kind == KIND_PLACE && period->maker[type] ? FIGURE_TOWN : guesses[kind],
                         TRUE };
}

/* Cities have no tower blocks in an age without machines. */
static void
suit_the_age (FigureChoice *choices, const Period *period)
{
  int count = period->counts[AXIS_UNIT];

  for (int i = 0; i < count; i++)
    if (figures[choices[i].figure].kind == KIND_AIR || choices[i].figure == FIGURE_TANK ||
        choices[i].figure == FIGURE_TRUCK || choices[i].figure == FIGURE_ROCKET)
      return;
  for (int i = 0; i < count; i++)
    if (choices[i].figure == FIGURE_CITY && picked_for (period, i) == FIGURE_NONE)
      choices[i].figure = FIGURE_OLD_CITY;
}

/* Every counter of every frame asks, so the last answers are kept. They depend on the period, and
 * on the looks of the terrain, which the editor can change under the same period. */
FigureChoice
figure_for_type (const Scenario *scenario, int type)
{
  static GMutex lock;
  static Period *known;
  static guint8 known_looks[MAX_TYPES];
  static FigureChoice choices[MAX_TYPES];
  guint8 looks[MAX_TYPES] = { 0 };

  g_assert (scenario_world (scenario)->period != NULL);
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    looks[i] = (guint8) g_array_index (scenario->terrain_types, TerrainType, i).look;
  g_mutex_lock (&lock);
  if (known != scenario_world (scenario)->period || memcmp (known_looks, looks, sizeof looks) != 0)
    {
      memcpy (known_looks, looks, sizeof looks);
      g_clear_pointer (&known, period_unref);
      known = period_ref (scenario_world (scenario)->period);
      for (int i = 0; i < known->counts[AXIS_UNIT]; i++)
        {
          choices[i] = choose (scenario, i);
          for (int other = 0; other < i; other++)
            if (choices[other].figure == choices[i].figure)
              choices[other].ambiguous = choices[i].ambiguous = TRUE;
        }
      suit_the_age (choices, known);
    }

  FigureChoice choice = choices[type];

  g_mutex_unlock (&lock);
  return choice;
}

void
figure_draw (cairo_t *cr, Figure figure, guint32 ink, guint32 ground)
{
  silhouette_draw (cr, figures[figure].drawing, ink, ground);
}
