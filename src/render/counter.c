#include "render/counter.h"

#include <string.h>

#include "render/paint.h"
#include "render/symbol.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/scenario/world.h"

#define HALF (COUNTER_SIZE / 2)
#define PLACE_RADIUS 33.0
#define CORNER 5.5
#define BAND_TOP 12.0
#define MARK_RADIUS 7.0
#define PAPER 0xfbf9f1
#define GOLD 0xf6c945

Counter
counter_for_unit (const Scenario *scenario, UnitId unit, int steps)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);
  const char *label = scenario_text (scenario, data->label);
  gboolean ground = data->kind == UNIT_GROUND;
  int full_steps = ground ? data->n_steps : 0;
  int left = ground ? CLAMP (steps, 1, full_steps) : 0;
  const Factors *factors = &data->steps[full_steps - left];
  Counter counter = {
    .color = scenario_side (scenario, data->side)->color,
    .symbol = data->symbol,
    .steps = left,
    .full_steps = full_steps,
    .free = ground && data->free,
  };
  const char *end;

  /* Cuts a long label between characters. */
  g_utf8_validate (label, (gssize) MIN (strlen (label), sizeof counter.label - 1), &end);
  memcpy (counter.label, label, end - label);
  g_snprintf (counter.factors, sizeof counter.factors, "%d·%d", factors->against[CLASS_ARMORED],
              factors->against[CLASS_SOFT]);
  return counter;
}

Counter
counter_for_type (const Scenario *scenario, int type, SideId side)
{
  Likeness likeness = figure_for_type (scenario, type);
  Counter counter = {
    .color = side != SIDE_NONE ? scenario_side (scenario, side)->color : NEUTRAL_COLOR,
    .figure = likeness.figure,
  };

  if (likeness.ambiguous)
    counter.label[0] = period_unit (scenario_world (scenario)->period, type)->letter;
  return counter;
}

Counter
counter_from_afar (const Counter *counter)
{
  return (Counter){ .color = counter->color,
                    .figure = figure_is_place (counter->figure) ? FIGURE_TOWN : FIGURE_SHIELD,
                    .marks = MARK_DISTANT | (counter->marks & MARK_REMEMBERED) };
}

/* Places are round, and everything else is square. */
static void
outline_path (cairo_t *cr, const Counter *counter, Point offset, double grow)
{
  cairo_new_path (cr);
  if (figure_is_place (counter->figure))
    paint_circle_path (cr, offset, PLACE_RADIUS + grow);
  else
    paint_rounded_path (cr, offset.x - HALF - grow, offset.y - HALF - grow, COUNTER_SIZE + 2 * grow,
                        COUNTER_SIZE + 2 * grow, CORNER + grow);
}

static void
draw_shadow (cairo_t *cr, const Counter *counter)
{
  for (int i = 0; i < 4; i++)
    {
      outline_path (cr, counter, (Point){ 1.6, 2.4 }, 0.9 * i - 0.5);
      paint_fill (cr, 0x000000, 0.11);
    }
}

/* Die-cut card: a lit face, and a darker edge showing below it. */
static void
draw_card (cairo_t *cr, const Counter *counter)
{
  guint32 color = counter->color;
  cairo_pattern_t *light = cairo_pattern_create_linear (-HALF / 2, -HALF, HALF / 2, HALF);

  outline_path (cr, counter, (Point){ 0.7, 1.3 }, 0);
  paint_fill (cr, paint_mix (color, 0x000000, 0.5), 1);
  outline_path (cr, counter, (Point){ 0, 0 }, 0);
  paint_fill (cr, color, 1);
  cairo_pattern_add_color_stop_rgba (light, 0, 1, 1, 1, 0.14);
  cairo_pattern_add_color_stop_rgba (light, 0.7, 1, 1, 1, 0);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (light);
  paint_stroke (cr, paint_mix (color, 0x000000, 0.6), 1, 0.8);
  outline_path (cr, counter, (Point){ 0, 0 }, -1);
  paint_stroke (cr, 0xffffff, 0.24, 0.9);
}

/* The reduced side has its factors reversed out of a band, with a slash at each end. */
static void
draw_factors (cairo_t *cr, const Counter *counter, guint32 ink)
{
  if (counter->steps < counter->full_steps)
    {
      cairo_new_path (cr);
      cairo_rectangle (cr, -HALF + 0.4, BAND_TOP, COUNTER_SIZE - 0.8, 15.4);
      paint_fill (cr, PAPER, 1);
      cairo_new_path (cr);
      ink = 0xa51d2d;
      for (int i = 0; i < 4; i++)
        {
          double x = (i < 2 ? -27 : 14) + 3.2 * i;
          paint_line_path (cr, (Point){ x, BAND_TOP + 13 }, (Point){ x + 3.5, BAND_TOP + 2.4 });
        }
      paint_stroke (cr, ink, 1, 1.3);
    }
  paint_color (cr, ink, 1);
  paint_text (cr, counter->factors, (Point){ 0, 19.7 }, 17,
              counter->steps < counter->full_steps ? 37 : 50);
}

static void
draw_steps (cairo_t *cr, const Counter *counter, guint32 ink)
{
  for (int i = 0; i < counter->full_steps; i++)
    {
      cairo_new_path (cr);
      paint_circle_path (cr, (Point){ 23, -1.5 + 8 * (i - (counter->full_steps - 1) / 2.0) }, 2.3);
      if (counter->full_steps - i <= counter->steps)
        paint_fill (cr, ink, 1);
      paint_stroke (cr, ink, 1, 1);
    }
}

static void
star_path (cairo_t *cr, Point centre, int points, double outer, double inner)
{
  cairo_new_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      Point tip =
          point_add (centre, point_polar (i % 2 == 0 ? outer : inner, i * G_PI / points - G_PI_2));
      cairo_line_to (cr, tip.x, tip.y);
    }
  cairo_close_path (cr);
}

static void
draw_figure (cairo_t *cr, const Counter *counter, guint32 ink)
{
  gboolean place = figure_is_place (counter->figure);
  gboolean lettered = counter->label[0] != '\0';
  double scale = (place ? 0.98 : 1.06) * (lettered ? 0.8 : 1);

  if (place)
    {
      outline_path (cr, counter, (Point){ 0, 0 }, -1.6);
      paint_stroke (cr, counter->color == NEUTRAL_COLOR ? 0x77756c : PAPER, 1, 2.4);
    }
  cairo_save (cr);
  cairo_translate (cr, lettered && !place ? 4.5 : 0, lettered ? 5 : 0);
  cairo_scale (cr, scale, scale);
  figure_draw (cr, counter->figure, counter->color == NEUTRAL_COLOR ? 0x55544d : ink,
               counter->color);
  cairo_restore (cr);
  if (!lettered)
    return;
  paint_color (cr, ink, 1);
  paint_styled_text (cr, counter->label, place ? (Point){ -14, -16 } : (Point){ -19, -19 },
                     &(TextStyle){ FACE_BOLD, 22, 20, counter->color, 1.5 });
}

static void
draw_health (cairo_t *cr, int health)
{
  const double width = COUNTER_SIZE - 10;

  cairo_new_path (cr);
  paint_rounded_path (cr, -width / 2 - 1.5, HALF - 7, width + 3, 9, 2.5);
  paint_fill (cr, 0x16180f, 1);
  cairo_new_path (cr);
  cairo_rectangle (cr, -width / 2, HALF - 5.5, MAX (3, width * MIN (health, 100) / 100), 6);
  paint_fill (cr, health > 66 ? 0x57e389 : health > 33 ? 0xf8e45c : 0xff6b5e, 1);
}

/* However wide the font is, the tag and its outline stay inside the margin. */
static void
draw_tag (cairo_t *cr, const char *text, Point centre, double size, guint32 color)
{
  paint_tag_within (cr, text, centre, size, 2 * (HALF + COUNTER_MARGIN - fabs (centre.x) - 2),
                    color);
}

/* What is added to a conquest counter, each at its own edge. */
static void
draw_tags (cairo_t *cr, const Counter *counter)
{
  char text[sizeof counter->note + 1] = "";

  if (counter->health > 0)
    draw_health (cr, counter->health);
  if (counter->cargo > 0)
    {
      g_snprintf (text, sizeof text, "%d", MIN (counter->cargo, 99));
      draw_tag (cr, text, (Point){ HALF - (counter->cargo > 9 ? 11 : 5), -HALF + 5 }, 18, PAPER);
    }
  memcpy (text, counter->note, sizeof counter->note);
  if (text[0] == '\0' || !g_utf8_validate (text, -1, NULL))
    return;

  glong length = g_utf8_strlen (text, -1);
  gboolean cornered = length <= 2 && counter->label[0] == '\0';

  draw_tag (cr, text, (Point){ cornered ? -HALF + 9 : 0, -HALF + 4 }, length > 4 ? 12 : 16,
            0x2b2d30);
}

static void
draw_spot (cairo_t *cr, const Counter *counter)
{
  outline_path (cr, counter, (Point){ 0, 0 }, 6);
  paint_fill (cr, 0x16180f, counter->marks & MARK_REMEMBERED ? 0.4 : 0.9);
  outline_path (cr, counter, (Point){ 0, 0 }, -3);
  paint_fill (cr, counter->color, counter->marks & MARK_REMEMBERED ? 0.7 : 1);
}

static void
draw_face (cairo_t *cr, const Counter *counter)
{
  guint32 ink = paint_ink_on (counter->color);

  if (counter->figure != FIGURE_NONE)
    {
      draw_figure (cr, counter, ink);
      return;
    }
  paint_color (cr, ink, 1);
  paint_text (cr, counter->label, (Point){ 0, -20.5 }, 12, COUNTER_SIZE - 8);
  cairo_save (cr);
  cairo_translate (cr, 0, -1.5);
  symbol_draw (cr, counter->symbol, ink, paint_mix (counter->color, paint_ink_on (ink), 0.3));
  cairo_restore (cr);
  draw_factors (cr, counter, ink);
  draw_steps (cr, counter, ink);
  if (counter->free)
    {
      star_path (cr, (Point){ -23, -1.2 }, 5, 5.2, 2.2);
      paint_stroke (cr, 0x16180f, 0.9, 1.1);
      paint_fill (cr, GOLD, 1);
    }
}

static void
draw_glyph (cairo_t *cr, CounterMarks mark)
{
  static const Point arrow[] = { { -4.4, -1.3 }, { 0, -1.3 }, { 0, -4 },    { 4.8, 0 },
                                 { 0, 4 },       { 0, 1.3 },  { -4.4, 1.3 } };
  static const Point bolt[] = { { 1.8, -5.2 }, { -3.3, 0.9 }, { -0.4, 0.9 },
                                { -1.8, 5.2 }, { 3.3, -0.9 }, { 0.4, -0.9 } };

  cairo_new_path (cr);
  if (mark == MARK_FIRED)
    {
      paint_circle_path (cr, (Point){ 0, 0 }, 3.1);
      paint_line_path (cr, (Point){ -5.2, 0 }, (Point){ 5.2, 0 });
      paint_line_path (cr, (Point){ 0, -5.2 }, (Point){ 0, 5.2 });
      paint_stroke (cr, PAPER, 1, 1.2);
      return;
    }
  if (mark == MARK_ATTACKED)
    star_path (cr, (Point){ 0, 0 }, 8, 5.6, 2.6);
  else if (mark == MARK_MOVED)
    paint_polygon_path (cr, arrow, G_N_ELEMENTS (arrow));
  else
    paint_polygon_path (cr, bolt, G_N_ELEMENTS (bolt));
  paint_fill (cr, PAPER, 1);
}

/* Each mark has its own corner, colour and glyph. A unit never both moves and fires. */
static void
draw_marks (cairo_t *cr, CounterMarks marks)
{
  static const struct
  {
    CounterMarks mark;
    guint32 color;
    Point centre;
  } badges[] = {
    { MARK_MOVED, 0x1c71d8, { HALF + 1, -HALF - 1 } },
    { MARK_FIRED, 0xc64600, { HALF + 1, -HALF - 1 } },
    { MARK_ATTACKED, 0xc01c28, { HALF + 1, HALF } },
    { MARK_WAIVED, 0x813d9c, { -HALF - 1, -HALF - 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (badges); i++)
    {
      if (!(marks & badges[i].mark))
        continue;
      gboolean shares = badges[i].mark == MARK_FIRED && (marks & MARK_MOVED);
      cairo_save (cr);
      cairo_translate (cr, badges[i].centre.x,
                       badges[i].centre.y + (shares ? 2 * MARK_RADIUS + 1 : 0));
      cairo_new_path (cr);
      paint_circle_path (cr, (Point){ 0, 0 }, MARK_RADIUS);
      paint_stroke (cr, PAPER, 1, 2);
      paint_fill (cr, badges[i].color, 1);
      draw_glyph (cr, badges[i].mark);
      cairo_restore (cr);
    }
}

static void
draw_ghost (cairo_t *cr, const Counter *counter)
{
  static const double dashes[] = { 5, 3.5 };
  g_autofree char *age = g_strdup_printf ("? %d", counter->age);

  cairo_push_group (cr);
  draw_card (cr, counter);
  draw_face (cr, counter);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
  outline_path (cr, counter, (Point){ 0, 0 }, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  paint_stroke (cr, 0x16180f, 0.9, 1.6);
  cairo_set_dash (cr, NULL, 0, 0);
  if (counter->figure == FIGURE_NONE)
    draw_tag (cr, age, (Point){ HALF - 10, -HALF - 1 }, 10, PAPER);
  else if (counter->age > 0)
    draw_tag (cr, age, (Point){ HALF - 20, -HALF + 2 }, 14, PAPER);
}

void
counter_draw (cairo_t *cr, const Counter *counter)
{
  cairo_save (cr);
  if (counter->marks & MARK_DISTANT)
    draw_spot (cr, counter);
  else if (counter->marks & MARK_REMEMBERED)
    draw_ghost (cr, counter);
  else
    {
      draw_shadow (cr, counter);
      draw_card (cr, counter);
      draw_face (cr, counter);
    }
  if (counter->marks & MARK_SPENT)
    {
      outline_path (cr, counter, (Point){ 0, 0 }, 0);
      paint_fill (cr, 0x8b8d84, counter->figure == FIGURE_NONE ? 0.5 : 0.42);
    }
  draw_marks (cr, counter->marks);
  draw_tags (cr, counter);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
counter_draw_flat (cairo_t *cr, const Counter *counter)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, -HALF, -HALF, COUNTER_SIZE, COUNTER_SIZE);
  paint_fill (cr, counter->color, 1);
  paint_stroke (cr, paint_mix (counter->color, 0x000000, 0.6), 1, 0.5);
  draw_face (cr, counter);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
objective_draw (cairo_t *cr, int points, guint32 color, gboolean attacker_holds)
{
  const Point centre = { -43.5, 0 };
  g_autofree char *text = g_strdup_printf ("%d", points);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
  if (attacker_holds)
    star_path (cr, centre, 8, 12.5, 9);
  else
    paint_circle_path (cr, centre, 10);
  paint_stroke (cr, 0x2b2410, 0.9, 4.6);
  paint_fill (cr, color, 1);
  paint_stroke (cr, GOLD, 1, 2.2);
  paint_color (cr, paint_ink_on (color), 1);
  paint_text (cr, text, centre, 14, 15);
  cairo_restore (cr);
}
