#include "systems/cards/render/card-counter.h"

#include <string.h>

#include "render/paint.h"
#include "systems/cards/render/symbol.h"
#include "systems/cards/scenario/card-scenario.h"

#define BAND_TOP 12.0
#define MARK_RADIUS 7.0
#define GOLD 0xf6c945
#define DARK 0x16180f
#define REDUCED_INK 0xa51d2d
#define LABEL_Y (-20.5)
#define STRIPE_BOTTOM (-14.2)
#define FLANK_X (-23.0)

G_STATIC_ASSERT (sizeof (CardFace) <= G_SIZEOF_MEMBER (Counter, face));

static void
set_factors (CardFace *face, const Factors *factors, int n_classes)
{
  gsize length = 0;

  for (UnitClass target = 0; target < n_classes && length < sizeof face->factors; target++)
    length += g_snprintf (face->factors + length, sizeof face->factors - length, "%s%d",
                          target > 0 ? "·" : "", factors->against[target]);
}

static void
set_abilities (CardFace *face, const CardScenario *cards, const CardUnit *unit)
{
  int range = unit->range != RANGE_USUAL ? unit->range : cards->range;

  if (unit->move != 1)
    g_snprintf (face->move, sizeof face->move, "%d", unit->move);
  if (range != cards->range || unit->indirect)
    g_snprintf (face->range, sizeof face->range, "%d", range);
  face->indirect = unit->indirect;
  if (unit->formation == FORMATION_NONE)
    return;

  const Formation *formation = card_scenario_formation (cards, unit->formation);
  face->striped = TRUE;
  face->stripe = formation->color;
  face->leads = g_strcmp0 (formation->leader, unit->id) == 0;
}

Counter
counter_for_unit (const Scenario *scenario, UnitId unit, int steps)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);
  const char *label = scenario_text (scenario, data->label);
  gboolean ground = data->kind == UNIT_GROUND;
  int full_steps = ground ? data->n_steps : 0;
  int left = ground ? CLAMP (steps, 1, full_steps) : 0;
  const Factors *factors = &data->steps[full_steps - left];
  Counter counter = { .style = &card_counter_style,
                      .color = scenario_side (scenario, data->side)->color };
  CardFace *face = card_face (&counter);
  const char *end;

  face->symbol = data->symbol;
  face->steps = left;
  face->full_steps = full_steps;
  face->free = ground && data->free;
  /* Cuts a long label between characters. */
  g_utf8_validate (label, (gssize) MIN (strlen (label), sizeof face->label - 1), &end);
  memcpy (face->label, label, end - label);
  set_factors (face, factors, card_scenario_n_classes (scenario_cards (scenario)));
  if (ground)
    set_abilities (face, scenario_cards (scenario), data);
  return counter;
}

/* The reduced side has its factors reversed out of a band, with a slash at each end. */
static void
draw_factors (cairo_t *cr, const Counter *counter, guint32 ink)
{
  const CardFace *face = card_face (counter);
  gboolean reduced = face->steps < face->full_steps;
  /* More than two factors take the room of the inner slashes. */
  gboolean many = strstr (face->factors, "·") != g_strrstr (face->factors, "·");

  if (reduced)
    {
      cairo_new_path (cr);
      cairo_rectangle (cr, -COUNTER_HALF + 0.4, BAND_TOP, COUNTER_SIZE - 0.8, 15.4);
      paint_fill (cr, COUNTER_PAPER, 1);
      cairo_new_path (cr);
      ink = REDUCED_INK;
      for (int i = 0; i < 4; i++)
        {
          double x = (i < 2 ? -27 : 14) + 3.2 * i;

          if (!many || i == 0 || i == 3)
            paint_line_path (cr, (Point){ x, BAND_TOP + 13 }, (Point){ x + 3.5, BAND_TOP + 2.4 });
        }
      paint_stroke (cr, ink, 1, 1.3);
    }
  paint_color (cr, ink, 1);
  paint_text (cr, face->factors, (Point){ 0, 19.7 }, 17, (reduced ? 37 : 50) + (many ? 5 : 0));
}

static void
draw_steps (cairo_t *cr, const Counter *counter, guint32 ink)
{
  const CardFace *face = card_face (counter);
  double pitch = face->full_steps > 3 ? 6.1 : 8;
  double middle = face->full_steps > 3 ? -1 : -1.5;

  for (int i = 0; i < face->full_steps; i++)
    {
      cairo_new_path (cr);
      paint_circle_path (cr, (Point){ 23, middle + pitch * (i - (face->full_steps - 1) / 2.0) },
                         face->full_steps > 3 ? 2 : 2.3);
      if (face->full_steps - i <= face->steps)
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
draw_star (cairo_t *cr, Point centre)
{
  star_path (cr, centre, 5, 5.2, 2.2);
  paint_stroke (cr, DARK, 0.9, 1.1);
  paint_fill (cr, GOLD, 1);
}

static gboolean
has_abilities (const CardFace *face)
{
  return face->move[0] != '\0' || face->range[0] != '\0';
}

static void
draw_stripe (cairo_t *cr, const Counter *counter, double bottom)
{
  guint32 color = card_face (counter)->stripe;

  cairo_save (cr);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, -0.5);
  cairo_clip (cr);
  cairo_rectangle (cr, -COUNTER_SIZE, -COUNTER_SIZE, 2 * COUNTER_SIZE, COUNTER_SIZE + bottom);
  paint_fill (cr, color, 1);
  paint_stroke (cr, paint_ink_on (counter->color), 0.8, 0.8);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
crown_path (cairo_t *cr)
{
  static const Point crown[] = { { -25.8, -17.2 }, { -27.2, -25.2 }, { -23.9, -22 },
                                 { -21.5, -26.8 }, { -19.1, -22 },   { -15.8, -25.2 },
                                 { -17.2, -17.2 } };

  cairo_new_path (cr);
  paint_polygon_path (cr, crown, G_N_ELEMENTS (crown));
}

/* The label, on its formation's stripe. A leader has a crown before it. */
static void
draw_heading (cairo_t *cr, const Counter *counter)
{
  const CardFace *face = card_face (counter);
  guint32 ink = paint_ink_on (face->striped ? face->stripe : counter->color);
  gboolean starred = face->free && has_abilities (face);
  double left = face->leads ? -14.5 : -COUNTER_HALF + 4;
  double right = starred ? 16.5 : COUNTER_HALF - 4;

  if (face->striped)
    draw_stripe (cr, counter, STRIPE_BOTTOM);
  if (face->leads)
    {
      crown_path (cr);
      paint_fill (cr, ink, 1);
    }
  if (starred)
    draw_star (cr, (Point){ 22.5, LABEL_Y - 1 });
  paint_color (cr, ink, 1);
  paint_text (cr, face->label, (Point){ (left + right) / 2, LABEL_Y - (face->striped ? 1.2 : 0) },
              12, right - left);
}

/* Fills the path, and writes @text in it. */
static void
draw_plate (cairo_t *cr, const char *text, Point centre, guint32 color)
{
  paint_stroke (cr, paint_ink_on (color), 0.9, 1.1);
  paint_fill (cr, color, 1);
  paint_color (cr, paint_ink_on (color), 1);
  paint_text (cr, text, centre, 12, 10);
}

/* Its move is in an arrow. Its range is in a disc, or under a dark arch if its fire is indirect. */
static void
draw_abilities (cairo_t *cr, const CardFace *face)
{
  static const Point arrow[] = {
    { -28.6, -13 }, { -19.6, -13 }, { -15.6, -7.3 }, { -19.6, -1.6 }, { -28.6, -1.6 }
  };
  const Point range = { FLANK_X + 0.2, 5.4 };

  cairo_new_path (cr);
  if (face->move[0] != '\0')
    {
      paint_polygon_path (cr, arrow, G_N_ELEMENTS (arrow));
      draw_plate (cr, face->move, (Point){ FLANK_X - 0.2, -7.3 }, COUNTER_PAPER);
    }
  if (face->range[0] == '\0')
    return;
  if (face->indirect)
    {
      cairo_arc (cr, range.x, range.y, 5.9, G_PI, 0);
      cairo_rel_line_to (cr, 0, 5.9);
      cairo_rel_line_to (cr, -11.8, 0);
      cairo_close_path (cr);
    }
  else
    paint_circle_path (cr, range, 6);
  draw_plate (cr, face->range, range, face->indirect ? DARK : GOLD);
}

/* A leader's crown and a free unit's star, over the upper corners. */
static void
draw_small_emblems (cairo_t *cr, const CardFace *face)
{
  cairo_save (cr);
  cairo_scale (cr, 1.8, 1.8);
  if (face->free)
    draw_star (cr, (Point){ -13, face->leads ? -4 : -12.5 });
  if (face->leads)
    {
      cairo_translate (cr, 9, 8);
      crown_path (cr);
      paint_stroke (cr, DARK, 0.9, 1.4);
      paint_fill (cr, GOLD, 1);
    }
  cairo_restore (cr);
}

static void
draw_small_face (cairo_t *cr, const Counter *counter)
{
  const CardFace *face = card_face (counter);
  guint32 ink = paint_ink_on (counter->color);

  if (face->striped)
    draw_stripe (cr, counter, -22.5);
  cairo_save (cr);
  cairo_translate (cr, 0, face->striped ? -9.5 : -13);
  cairo_scale (cr, 1.12, 1.12);
  symbol_draw (cr, face->symbol, ink, counter->color);
  cairo_restore (cr);
  if (face->steps < face->full_steps)
    {
      cairo_new_path (cr);
      paint_rounded_path (cr, -COUNTER_HALF + 1, 4, COUNTER_SIZE - 2, COUNTER_HALF - 5, 4);
      paint_fill (cr, COUNTER_PAPER, 1);
      ink = REDUCED_INK;
    }
  paint_color (cr, ink, 1);
  paint_text (cr, face->factors, (Point){ 0, 16.5 }, 27, COUNTER_SIZE - 5);
  draw_small_emblems (cr, face);
}

static void
draw_face (cairo_t *cr, const Counter *counter)
{
  const CardFace *face = card_face (counter);
  guint32 ink = paint_ink_on (counter->color);

  if (counter->marks & MARK_SMALL)
    {
      draw_small_face (cr, counter);
      return;
    }
  draw_heading (cr, counter);
  cairo_save (cr);
  cairo_translate (cr, has_abilities (face) ? 2 : 0, -1.5);
  symbol_draw (cr, face->symbol, ink, counter->color);
  cairo_restore (cr);
  draw_factors (cr, counter, ink);
  draw_steps (cr, counter, ink);
  if (has_abilities (face))
    draw_abilities (cr, face);
  else if (face->free)
    draw_star (cr, (Point){ FLANK_X, -1.2 });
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
      paint_stroke (cr, COUNTER_PAPER, 1, 1.2);
      return;
    }
  if (mark == MARK_ATTACKED)
    star_path (cr, (Point){ 0, 0 }, 8, 5.6, 2.6);
  else if (mark == MARK_MOVED)
    paint_polygon_path (cr, arrow, G_N_ELEMENTS (arrow));
  else
    paint_polygon_path (cr, bolt, G_N_ELEMENTS (bolt));
  paint_fill (cr, COUNTER_PAPER, 1);
}

/* Pale within dark, so that one of the two shows against the ground. */
static void
draw_rim (cairo_t *cr, const Counter *counter)
{
  double width = counter->marks & MARK_SMALL ? 2.4 : 1.7;

  counter_outline_path (cr, counter, (Point){ 0, 0 }, 1.4 * width);
  paint_stroke (cr, DARK, 0.9, 0.9 * width);
  counter_outline_path (cr, counter, (Point){ 0, 0 }, width / 2);
  paint_stroke (cr, COUNTER_PAPER, 1, width);
}

static void
draw_cross (cairo_t *cr)
{
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint_line_path (cr, (Point){ -29, -29 }, (Point){ 29, 29 });
  paint_line_path (cr, (Point){ 29, -29 }, (Point){ -29, 29 });
  paint_stroke (cr, COUNTER_PAPER, 0.9, 9);
  paint_stroke (cr, 0xc01c28, 1, 5.5);
}

/* Each mark has its own color and glyph. Moved and fired share a corner. */
static void
draw_marks (cairo_t *cr, const Counter *counter)
{
  static const struct
  {
    CounterMarks mark;
    guint32 color;
    Point centre;
  } badges[] = {
    { MARK_MOVED, 0x1c71d8, { COUNTER_HALF + 1, -COUNTER_HALF - 1 } },
    { MARK_FIRED, 0xc64600, { COUNTER_HALF + 1, -COUNTER_HALF - 1 } },
    { MARK_ATTACKED, 0xc01c28, { COUNTER_HALF + 1, COUNTER_HALF } },
    { MARK_WAIVED, 0x813d9c, { -COUNTER_HALF - 1, -COUNTER_HALF - 1 } },
  };

  if (counter->marks & MARK_RIMMED)
    draw_rim (cr, counter);
  if (counter->marks & MARK_WRECKED)
    draw_cross (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (badges); i++)
    {
      if (!(counter->marks & badges[i].mark))
        continue;
      gboolean shares = badges[i].mark == MARK_FIRED && (counter->marks & MARK_MOVED);
      cairo_save (cr);
      cairo_translate (cr, badges[i].centre.x,
                       badges[i].centre.y + (shares ? 2 * MARK_RADIUS + 1 : 0));
      cairo_new_path (cr);
      paint_circle_path (cr, (Point){ 0, 0 }, MARK_RADIUS);
      paint_stroke (cr, COUNTER_PAPER, 1, 2);
      paint_fill (cr, badges[i].color, 1);
      draw_glyph (cr, badges[i].mark);
      cairo_restore (cr);
    }
}

static void
draw_age (cairo_t *cr, const Counter *counter G_GNUC_UNUSED, const char *text)
{
  counter_draw_tag (cr, text, (Point){ COUNTER_HALF - 10, -COUNTER_HALF - 1 }, 10, COUNTER_PAPER);
}

const CounterStyle card_counter_style = {
  .draw_face = draw_face,
  .draw_age = draw_age,
  .draw_badges = draw_marks,
  .dimming = 0.5,
};

/* As the map shrinks, an objective grows away from the counter's place. */
static void
magnify_objective (cairo_t *cr)
{
  double growth = CLAMP (0.72 / paint_zoom (cr), 1, 2.1);

  cairo_translate (cr, -COUNTER_HALF, 0);
  cairo_scale (cr, growth, growth);
  cairo_translate (cr, COUNTER_HALF, 0);
}

void
objective_draw (cairo_t *cr, int points, guint32 color, gboolean attacker_holds)
{
  const Point centre = { -43.5, 0 };
  g_autofree char *text = g_strdup_printf ("%d", points);

  cairo_save (cr);
  magnify_objective (cr);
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

void
objective_draw_per_turn (cairo_t *cr, int points)
{
  g_autofree char *text = g_strdup_printf ("+%d", points);

  if (points == 0)
    return;
  cairo_save (cr);
  magnify_objective (cr);
  paint_tag_within (cr, text, (Point){ -42, 18 }, 9, 22, GOLD);
  cairo_restore (cr);
}
