#include "systems/conquest/render/conquest-counter.h"

#include <string.h>

#include "render/paint.h"
#include "systems/conquest/scenario/world.h"

G_STATIC_ASSERT (sizeof (ConquestFace) <= G_SIZEOF_MEMBER (Counter, face));

static void
draw_figure (cairo_t *cr, const Counter *counter)
{
  const ConquestFace *face = conquest_face (counter);
  guint32 ink = paint_ink_on (counter->color);
  gboolean place = counter->round;
  gboolean lettered = face->label[0] != '\0';
  double scale = (place ? 0.98 : 1.06) * (lettered ? 0.8 : 1);

  if (place)
    {
      counter_outline_path (cr, counter, (Point){ 0, 0 }, -1.6);
      paint_stroke (cr, counter->color == NEUTRAL_COLOR ? 0x77756c : COUNTER_PAPER, 1, 2.4);
    }
  cairo_save (cr);
  cairo_translate (cr, lettered && !place ? 4.5 : 0, lettered ? 5 : 0);
  cairo_scale (cr, scale, scale);
  figure_draw (cr, face->figure, counter->color == NEUTRAL_COLOR ? 0x55544d : ink, counter->color);
  cairo_restore (cr);
  if (!lettered)
    return;
  paint_color (cr, ink, 1);
  paint_styled_text (cr, face->label, place ? (Point){ -14, -16 } : (Point){ -19, -19 },
                     &(TextStyle){ FACE_BOLD, 22, 20, counter->color, 1.5 });
}

static void
draw_health (cairo_t *cr, int health)
{
  const double width = COUNTER_SIZE - 10;

  cairo_new_path (cr);
  paint_rounded_path (cr, -width / 2 - 1.5, COUNTER_HALF - 7, width + 3, 9, 2.5);
  paint_fill (cr, 0x16180f, 1);
  cairo_new_path (cr);
  cairo_rectangle (cr, -width / 2, COUNTER_HALF - 5.5, MAX (3, width * MIN (health, 100) / 100), 6);
  paint_fill (cr, health > 66 ? 0x57e389 : health > 33 ? 0xf8e45c : 0xff6b5e, 1);
}

/* What is added to a counter, each at its own edge. */
static void
draw_tags (cairo_t *cr, const Counter *counter)
{
  const ConquestFace *face = conquest_face (counter);
  char text[sizeof face->note + 1] = "";

  if (face->health > 0)
    draw_health (cr, face->health);
  if (face->cargo > 0)
    {
      g_snprintf (text, sizeof text, "%d", MIN (face->cargo, 99));
      counter_draw_tag (cr, text,
                        (Point){ COUNTER_HALF - (face->cargo > 9 ? 11 : 5), -COUNTER_HALF + 5 }, 18,
                        COUNTER_PAPER);
    }
  memcpy (text, face->note, sizeof face->note);
  if (text[0] == '\0' || !g_utf8_validate (text, -1, NULL))
    return;

  glong length = g_utf8_strlen (text, -1);
  gboolean cornered = length <= 2 && face->label[0] == '\0';

  counter_draw_tag (cr, text, (Point){ cornered ? -COUNTER_HALF + 9 : 0, -COUNTER_HALF + 4 },
                    length > 4 ? 12 : 16, 0x2b2d30);
}

static void
draw_age (cairo_t *cr, const Counter *counter, const char *text)
{
  if (counter->age > 0)
    counter_draw_tag (cr, text, (Point){ COUNTER_HALF - 20, -COUNTER_HALF + 2 }, 14, COUNTER_PAPER);
}

static const CounterStyle style = {
  .draw_face = draw_figure,
  .draw_age = draw_age,
  .draw_badges = draw_tags,
  .dimming = 0.42,
  .legible_size = 15,
};

Counter
counter_for_figure (Figure figure, guint32 color)
{
  Counter counter = { .style = &style, .color = color, .round = figure_is_place (figure) };

  conquest_face (&counter)->figure = figure;
  return counter;
}

Counter
counter_for_type (const Scenario *scenario, int type, SideId side)
{
  FigureChoice choice = figure_for_type (scenario, type);
  Counter counter = counter_for_figure (
      choice.figure, side != SIDE_NONE ? scenario_side (scenario, side)->color : NEUTRAL_COLOR);

  if (choice.ambiguous)
    conquest_face (&counter)->label[0] =
        period_unit (scenario_world (scenario)->period, type)->letter;
  return counter;
}
