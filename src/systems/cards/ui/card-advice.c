#include "systems/cards/ui/card-advice.h"

#include "render/paint.h"
#include "systems/cards/ai/advice.h"
#include "systems/cards/ui/card-drawing.h"
#include "widgets/map-marks.h"

/* Fixed, so that asking twice gives the same hint. */
#define HINT_SEED 0

static void
advice_free (Advice *advice)
{
  g_free (advice->reason);
  g_array_unref (advice->onward);
  for (Priorities map = 0; map < N_PRIORITIES; map++)
    g_free (advice->maps[map]);
  g_free (advice);
}

static void
think (GTask *task,
       gpointer source G_GNUC_UNUSED,
       gpointer view,
       GCancellable *cancellable G_GNUC_UNUSED)
{
  Advice *advice = g_new0 (Advice, 1);
  int size = grid_size (&view_scenario (view)->grid);

  advice->onward = g_array_new (FALSE, FALSE, sizeof (HexId));
  advice->reason = advice_hint (view, HINT_SEED, &advice->action, advice->onward);
  advice->maps[PRIORITIES_OFFENCE] = g_new0 (guint8, size);
  advice->maps[PRIORITIES_DEFENCE] = g_new0 (guint8, size);
  advice_maps (view, advice->maps[PRIORITIES_OFFENCE], advice->maps[PRIORITIES_DEFENCE]);
  g_task_return_pointer (task, advice, (GDestroyNotify) advice_free);
}

/* That of its target, or where its move ends; HEX_NONE if it has neither. */
static HexId
hinted_hex (const HfCardBoard *board)
{
  const Advice *advice = board->advice;

  if (advice->action.kind == ACTION_FIRE)
    return board->units[advice->action.target].hex;
  return advice->onward->len > 0 ? g_array_index (advice->onward, HexId, 0) : advice->action.hex;
}

static void
present (HfCardBoard *board)
{
  const Advice *advice = board->advice;

  if (board->hint_wanted && advice->reason != NULL)
    {
      board->sight = FALSE;
      card_board_select (board, advice->action.unit, advice->action.kind == ACTION_COVER);
      hf_map_view_reveal (board->map, hinted_hex (board));
      hf_stage_describe_event (board->stage, advice->reason);
      gtk_widget_grab_focus (GTK_WIDGET (board->map));
      board->hint_shown = TRUE;
    }
  board->hint_wanted = FALSE;
  card_board_changed (board);
}

static void
on_thought (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Advice *advice = g_task_propagate_pointer (G_TASK (result), NULL);

  if (advice == NULL)
    return;

  HfCardBoard *board = data;

  g_clear_object (&board->advising);
  board->advice = advice;
  present (board);
}

static void
consult (HfCardBoard *board)
{
  if (board->advice != NULL)
    present (board);
  else if (board->advising == NULL)
    {
      board->advising = g_cancellable_new ();

      g_autoptr (GTask) task = g_task_new (NULL, board->advising, on_thought, board);
      g_task_set_task_data (task, view_ref (board->view), (GDestroyNotify) view_unref);
      g_task_run_in_thread (task, think);
    }
}

void
card_advice_show_hint (HfCardBoard *board)
{
  board->hint_wanted = TRUE;
  consult (board);
}

void
card_advice_play_hint (HfCardBoard *board)
{
  CardAction action = board->advice->action;
  g_autoptr (GArray) onward = g_array_ref (board->advice->onward);

  /* Enter shows the keyboard's cursor, which someone who uses the mouse has no need of. */
  hf_map_view_set_cursor (board->map, HEX_NONE, board->pointer.by_key);
  card_board_try (board, action, TRUE);
  if (hf_session_is_awaiting (board->session) && action_equal (board->sent, action))
    g_array_prepend_vals (board->march.hexes, onward->data, onward->len);
}

void
card_advice_show_priorities (HfCardBoard *board, Priorities priorities)
{
  board->priorities = priorities;
  consult (board);
}

void
card_advice_renew (HfCardBoard *board)
{
  g_cancellable_cancel (board->advising);
  g_clear_object (&board->advising);
  g_clear_pointer (&board->advice, advice_free);
  board->hint_wanted = board->hint_shown = FALSE;
  if (board->priorities != PRIORITIES_NONE)
    consult (board);
}

void
card_advice_draw_priorities (const HfCardBoard *board, cairo_t *cr)
{
  const Grid *grid = &board->scenario->grid;
  const guint8 *map = board->advice != NULL ? board->advice->maps[board->priorities] : NULL;
  guint32 color = board->priorities == PRIORITIES_OFFENCE ? COLOR_MOVE : COLOR_FIRE;

  for (HexId hex = 0; map != NULL && hex < grid_size (grid); hex++)
    {
      Point centre = layout_centre (grid, hex);
      Point on_screen = hf_map_view_to_widget (board->map, centre);
      double reach = HEX_RADIUS * hf_map_view_get_zoom (board->map);

      if (!gtk_widget_contains (GTK_WIDGET (board->map),
                                CLAMP (0, on_screen.x - reach, on_screen.x + reach),
                                CLAMP (0, on_screen.y - reach, on_screen.y + reach)))
        continue;

      g_autofree char *number = g_strdup_printf ("%d", map[hex]);

      layout_hex_path (cr, grid, hex, 0);
      paint_color (cr, color, 0.65 * map[hex] / 100);
      cairo_fill (cr);
      if (reach > 16)
        paint_tag (cr, number, (Point){ centre.x, centre.y - 42 }, 13, COLOR_INK);
    }
}

void
card_advice_draw_hint (const HfCardBoard *board, cairo_t *cr)
{
  if (!board->hint_shown || board->advice->action.unit == UNIT_NONE)
    return;

  const Grid *grid = &board->scenario->grid;
  CardAction action = board->advice->action;
  HexId hex = hinted_hex (board);

  if (hex == HEX_NONE)
    hex = board->units[action.unit].hex;
  mark_hex (cr, grid, hex, COLOR_HINT, FALSE);
  if (card_board_is_drawn (board, action.unit))
    mark_arrow (cr, card_drawing_spot (board, action.unit).centre,
                action.kind == ACTION_FIRE ? card_drawing_spot (board, action.target).centre
                                           : layout_centre (grid, hex),
                26, COLOR_HINT, FALSE);
  else if (action.kind != ACTION_FIRE)
    mark_arrow (cr, (Point){ layout_centre (grid, hex).x, layout_centre (grid, hex).y - 45 },
                layout_centre (grid, hex), 0, COLOR_HINT, FALSE);
}
