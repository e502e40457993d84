#include "config.h"

#include "systems/cards/ui/playing-card.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "render/paint.h"
#include "widgets/map-marks.h"

#define HALF_WIDTH (PLAYING_CARD_WIDTH / 2)
#define HALF_HEIGHT (PLAYING_CARD_HEIGHT / 2)
#define COLOR_BACK 0x2f4f6f

static const char *
rank_label (Card card)
{
  static const char *const numbers[] = { "2", "3", "4", "5", "6", "7", "8", "9", "10" };

  switch (card_rank (card))
    {
    case 1:
      return C_ ("ace", "A");
    case 11:
      return C_ ("jack", "J");
    case 12:
      return C_ ("queen", "Q");
    case 13:
      return C_ ("king", "K");
    default:
      return numbers[card_rank (card) - 2];
    }
}

char *
playing_card_label (Card card)
{
  /* The selector after each keeps it from becoming an emoji. */
  static const char *const suits[] = { "♠\uFE0E", "♣\uFE0E", "♥\uFE0E", "♦\uFE0E" };

  return card == CARD_JOKER ? g_strdup ("★")
                            : g_strconcat (rank_label (card), suits[card_suit (card)], NULL);
}

char *
playing_card_spoken (Card card)
{
  if (card == CARD_JOKER)
    return g_strdup (_ ("Joker"));

  const char *const faces[] = { _ ("Jack"), _ ("Queen"), _ ("King") };
  const char *rank = card_rank (card) == 1 ? _ ("Ace") : rank_label (card);

  if (card_is_face (card))
    rank = faces[card_rank (card) - 11];
  switch (card_suit (card))
    {
    case SUIT_SPADES:
      return g_strdup_printf (_ ("%s of spades"), rank);
    case SUIT_CLUBS:
      return g_strdup_printf (_ ("%s of clubs"), rank);
    case SUIT_HEARTS:
      return g_strdup_printf (_ ("%s of hearts"), rank);
    default:
      return g_strdup_printf (_ ("%s of diamonds"), rank);
    }
}

/* Pips are paths about two units across, so that no font is needed for them. */
static void
heart_path (cairo_t *cr, double up)
{
  cairo_move_to (cr, 0, up);
  cairo_curve_to (cr, -0.35, 0.45 * up, -0.95, 0.05 * up, -0.95, -0.42 * up);
  cairo_curve_to (cr, -0.95, -1.05 * up, -0.12, -1.1 * up, 0, -0.48 * up);
  cairo_curve_to (cr, 0.12, -1.1 * up, 0.95, -1.05 * up, 0.95, -0.42 * up);
  cairo_curve_to (cr, 0.95, 0.05 * up, 0.35, 0.45 * up, 0, up);
}

static void
draw_pip (cairo_t *cr, Suit suit, Point centre, double size)
{
  static const Point diamond[] = { { 0, -1.05 }, { 0.78, 0 }, { 0, 1.05 }, { -0.78, 0 } };
  static const Point stem[] = {
    { 0, -0.3 }, { 0.12, 0.7 }, { 0.36, 1.1 }, { -0.36, 1.1 }, { -0.12, 0.7 }
  };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  if (suit == SUIT_DIAMONDS)
    paint_polygon_path (cr, diamond, G_N_ELEMENTS (diamond));
  else if (suit == SUIT_CLUBS)
    {
      paint_circle_path (cr, (Point){ 0, -0.55 }, 0.46);
      paint_circle_path (cr, (Point){ -0.5, 0.2 }, 0.46);
      paint_circle_path (cr, (Point){ 0.5, 0.2 }, 0.46);
    }
  else
    heart_path (cr, suit == SUIT_HEARTS ? 1 : -0.9);
  cairo_fill (cr);
  if (suit == SUIT_SPADES || suit == SUIT_CLUBS)
    {
      paint_polygon_path (cr, stem, G_N_ELEMENTS (stem));
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
draw_joker (cairo_t *cr)
{
  Point star[10];

  for (int i = 0; i < 10; i++)
    {
      double radius = i % 2 == 0 ? 22 : 9;

      star[i] = (Point){ radius * sin (i * G_PI / 5), -8 - radius * cos (i * G_PI / 5) };
    }
  paint_color (cr, COLOR_HINT, 1);
  paint_polygon_path (cr, star, G_N_ELEMENTS (star));
  cairo_fill (cr);
  paint_text (cr, _ ("Joker"), (Point){ 0, 27 }, 15, PLAYING_CARD_WIDTH - 10);
}

static void
draw_back (cairo_t *cr)
{
  paint_rounded_path (cr, 5 - HALF_WIDTH, 5 - HALF_HEIGHT, PLAYING_CARD_WIDTH - 10,
                      PLAYING_CARD_HEIGHT - 10, 3);
  paint_fill (cr, COLOR_BACK, 1);
  cairo_clip (cr);
  for (int column = -3; column <= 3; column++)
    for (int row = -4; row <= 4; row++)
      {
        Point corners[N_DIRECTIONS];

        for (int i = 0; i < N_DIRECTIONS; i++)
          corners[i] = (Point){ 12 * column + 8 * cos (i * G_PI / 3),
                                13.856 * (row + (column & 1) / 2.0) + 8 * sin (i * G_PI / 3) };
        paint_polygon_path (cr, corners, N_DIRECTIONS);
      }
  paint_stroke (cr, 0xffffff, 0.35, 0.8);
  cairo_new_path (cr);
}

void
playing_card_draw (cairo_t *cr, Card card, double turned)
{
  cairo_save (cr);
  cairo_scale (cr, MAX (0.02, fabs (cos (turned * G_PI))), 1);
  paint_rounded_path (cr, -HALF_WIDTH, -HALF_HEIGHT, PLAYING_CARD_WIDTH, PLAYING_CARD_HEIGHT, 6);
  paint_fill (cr, 0xfffefa, 1);
  paint_stroke (cr, 0x77767b, 1, 1);
  cairo_new_path (cr);

  if (card == CARD_NONE || turned < 0.5)
    draw_back (cr);
  else if (card == CARD_JOKER)
    draw_joker (cr);
  else
    {
      paint_color (cr, card_is_red (card) ? COLOR_FIRE : COLOR_INK, 1);
      paint_text (cr, rank_label (card), (Point){ -14, -27 }, 24, 28);
      draw_pip (cr, card_suit (card), (Point){ 3, 12 }, 19);
    }
  cairo_restore (cr);
}
