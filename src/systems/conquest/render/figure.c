#include "systems/conquest/render/figure.h"

#include "render/paint.h"
#include "systems/conquest/render/clues.h"
#include "systems/conquest/scenario/world.h"

#define MAX_NUMBERS 64

typedef enum
{
  KIND_ANY,
  KIND_PLACE,
  KIND_SHIP,
  KIND_AIR,
} Kind;

static const struct
{
  Kind kind;
  const char *clues;
  const char *drawing;
} figures[N_FIGURES] = {
#define FIGURE(id, kind, clues, drawing) [FIGURE_##id] = { KIND_##kind, clues, drawing },
#include "systems/conquest/render/figures.def"
#undef FIGURE
};

gboolean
figure_is_place (Figure figure)
{
  return figures[figure].kind == KIND_PLACE;
}

/* Choosing */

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

  for (Figure figure = FIGURE_NONE + 1; figure < N_FIGURES; figure++)
    if ((figures[figure].kind == KIND_ANY || figures[figure].kind == kind) &&
        clues_match (figures[figure].clues, period_unit (period, type)->name))
      return (FigureChoice){ figure, FALSE };
  return (FigureChoice){ kind == KIND_PLACE && period->maker[type] ? FIGURE_TOWN : guesses[kind],
                         TRUE };
}

/* Cities have no tower blocks in an age without machines. */
static void
suit_the_age (FigureChoice *choices, int count)
{
  for (int i = 0; i < count; i++)
    if (figures[choices[i].figure].kind == KIND_AIR || choices[i].figure == FIGURE_TANK ||
        choices[i].figure == FIGURE_TRUCK || choices[i].figure == FIGURE_ROCKET)
      return;
  for (int i = 0; i < count; i++)
    if (choices[i].figure == FIGURE_CITY)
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
      suit_the_age (choices, known->counts[AXIS_UNIT]);
    }

  FigureChoice choice = choices[type];

  g_mutex_unlock (&lock);
  return choice;
}

/* Drawing */

static Point
nth_point (const double *numbers, int index)
{
  return (Point){ numbers[(gsize) index * 2], numbers[(gsize) index * 2 + 1] };
}

static void
bend_to (cairo_t *cr, Point corner, Point end)
{
  Point start;

  cairo_get_current_point (cr, &start.x, &start.y);

  Point first = point_mix (start, corner, 2.0 / 3);
  Point second = point_mix (end, corner, 2.0 / 3);

  cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void
rounded_path (cairo_t *cr, const double *numbers, int n_points)
{
  Point start = point_mix (nth_point (numbers, n_points - 1), nth_point (numbers, 0), 0.5);

  cairo_move_to (cr, start.x, start.y);
  for (int i = 0; i < n_points; i++)
    bend_to (cr, nth_point (numbers, i),
             point_mix (nth_point (numbers, i), nth_point (numbers, (i + 1) % n_points), 0.5));
}

static void
draw_stroke (cairo_t *cr, char verb, const double *numbers, int count)
{
  gboolean is_line = verb == 'L' || verb == 'A';

  if (verb == 'O')
    paint_circle_path (cr, nth_point (numbers, 0), numbers[2]);
  else if (verb == 'R')
    cairo_rectangle (cr, numbers[0], numbers[1], numbers[2], numbers[3]);
  else if (verb == 'S')
    rounded_path (cr, numbers, count / 2);
  else if (verb == 'A')
    {
      cairo_move_to (cr, numbers[1], numbers[2]);
      bend_to (cr, nth_point (numbers + 1, 1), nth_point (numbers + 1, 2));
    }
  else
    for (int i = is_line; i + 1 < count; i += 2)
      cairo_line_to (cr, numbers[i], numbers[i + 1]);

  if (is_line)
    {
      cairo_set_line_width (cr, numbers[0]);
      cairo_stroke (cr);
    }
  else
    cairo_fill (cr);
}

void
figure_draw (cairo_t *cr, Figure figure, guint32 ink, guint32 ground)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (const char *at = figures[figure].drawing; *at != '\0';)
    {
      char verb = *at++;
      double numbers[MAX_NUMBERS] = { 0 };
      int count = 0;

      for (char *end = NULL; at[0] == ' ' && !g_ascii_isalpha (at[1]) && count < MAX_NUMBERS;
           at = end)
        numbers[count++] = g_ascii_strtod (at, &end);
      at += *at == ' ';
      paint_color (cr, g_ascii_isupper (verb) ? ink : ground, 1);
      draw_stroke (cr, g_ascii_toupper (verb), numbers, count);
    }
  cairo_restore (cr);
}
