#include "config.h"

#include "systems/cards/ui/card-fire.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "systems/cards/ui/card-drawing.h"
#include "systems/cards/ui/card-input.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/map-marks.h"

#define MAX_NAMED 4
#define COLOR_THREAT_LINE 0xe66100

/* The other overlays and the animations have the map to themselves. */
static gboolean
is_quiet (const HfCardBoard *board)
{
  return !board->sight && !board->acted && board->priorities == PRIORITIES_NONE &&
         board->march.hexes->len == 0 && hf_session_get_playing (board->session, NULL) == NULL;
}
/* Whether the pointer is at the selected unit, or where a click would send it. */
static gboolean
points_at_a_place (const HfCardBoard *board)
{
  CardIntent intent = card_input_intent (board);
  ShownStack stack = card_board_stack (board, board->pointer.hex);

  if (board->pointer.hex == HEX_NONE || !card_board_owns (board, board->selected) ||
      !card_board_is_ground (board, board->selected))
    return FALSE;
  for (int i = 0; i < stack.count; i++)
    if (board->units[stack.units[i]].where == WHERE_MAP && !card_board_owns (board, stack.units[i]))
      return FALSE;
  if (!intent.acts)
    return board->pointer.hex == board->units[board->selected].hex;
  return intent.action.kind == ACTION_MOVE ||
         (intent.action.kind == ACTION_PLACE && card_board_allows (board, intent.action));
}

void
card_fire_survey (HfCardBoard *board)
{
  g_clear_pointer (&board->threats, g_array_unref);
  if (is_quiet (board) && !board->hint_shown && points_at_a_place (board))
    board->threats = card_view_threats (board->view, board->selected, board->pointer.hex);
}

static gboolean
aims_cover (const HfCardBoard *board)
{
  return board->covering && is_quiet (board) &&
         card_board_allows (board, action_at (ACTION_COVER, board->selected, board->pointer.hex));
}

static void
draw_cover (const HfCardBoard *board, cairo_t *cr)
{
  const Grid *grid = &board->scenario->grid;
  g_autofree guint8 *spanned = g_new (guint8, grid_size (grid));

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    spanned[hex] = card_view_cover_would_span (board->view, board->pointer.hex, hex);
  mark_region_path (cr, grid, spanned);
  mark_hatch (cr, COLOR_AIR, 0.22);
  mark_border_path (cr, grid, spanned);
  mark_stroke (cr, COLOR_AIR, 3, TRUE);
}

/* Of the unit in the panel. In the set-up, it is from where a click would put it. */
static void
draw_field (const HfCardBoard *board, cairo_t *cr)
{
  const Grid *grid = &board->scenario->grid;
  UnitId unit = board->selected != UNIT_NONE ? board->selected : board->pointed;

  if (!card_board_is_ground (board, unit))
    return;

  HexId from = board->threats != NULL && view_status (board->view).turn == 0
                   ? board->pointer.hex
                   : board->units[unit].hex;

  if (from == HEX_NONE)
    return;

  g_autofree guint8 *field = card_view_field_of_fire (board->view, unit, from);

  field[from] = TRUE;
  mark_region_path (cr, grid, field);
  paint_color (cr, COLOR_FIRE, 0.1);
  cairo_fill (cr);
  mark_border_path (cr, grid, field);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint_stroke (cr, COLOR_FIRE, 0.8, 2 / MIN (1, hf_map_view_get_zoom (board->map)));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_new_path (cr);
}

void
card_fire_draw_areas (const HfCardBoard *board, cairo_t *cr)
{
  if (aims_cover (board))
    draw_cover (board, cr);
  else if (is_quiet (board))
    draw_field (board, cr);
}

void
card_fire_draw_threats (const HfCardBoard *board, cairo_t *cr)
{
  const Grid *grid = &board->scenario->grid;
  double growth = card_drawing_growth (board);

  for (guint i = 0; board->threats != NULL && i < board->threats->len; i++)
    {
      const ThreatReport *threat = &g_array_index (board->threats, ThreatReport, i);

      if (threat->from == HEX_NONE || threat->from == board->pointer.hex)
        continue;

      Point from = layout_centre (grid, threat->from);
      Point to = layout_centre (grid, board->pointer.hex);
      double gap = card_board_stack (board, board->pointer.hex).count > 0 ? 38 * growth : 12;

      mark_arrow (cr, from, point_add (to, point_scale (point_towards (to, from), gap)), 0,
                  COLOR_THREAT_LINE, threat->remembered);
    }
}

static void
describe_cover (const HfCardBoard *board, GString *text)
{
  int count = 0;

  for (UnitId unit = 0; unit < board->n_units; unit++)
    count += board->units[unit].where == WHERE_MAP && !card_board_owns (board, unit) &&
             card_view_cover_would_span (board->view, board->pointer.hex, board->units[unit].hex);
  g_string_append_printf (g_string_append_c (text, '\n'),
                          ngettext ("Air cover here would span %d enemy unit",
                                    "Air cover here would span %d enemy units", count),
                          count);
}

void
card_fire_describe (const HfCardBoard *board, GString *text)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (aims_cover (board))
    describe_cover (board, text);
  if (board->threats == NULL)
    return;
  for (guint i = 0; i < MIN (board->threats->len, MAX_NAMED); i++)
    {
      const ThreatReport *threat = &g_array_index (board->threats, ThreatReport, i);
      g_autofree char *odds = card_words_percent (threat->hits, threat->cards);

      g_string_append_printf (names, "%s%s%s\u00a0(%s)", i > 0 ? ", " : "",
                              card_words_label (board->scenario, threat->enemy),
                              threat->remembered ? "?" : "", odds);
    }
  if (board->threats->len > MAX_NAMED)
    g_string_append_printf (names, ", +%u", board->threats->len - MAX_NAMED);
  g_string_append_c (text, '\n');
  if (names->len == 0)
    g_string_append (text, _ ("No known enemy could hit it here"));
  else
    /* Translators: a list of enemies, each with its chance to hit. */
    g_string_append_printf (text, _ ("Under fire from %s"), names->str);
}
