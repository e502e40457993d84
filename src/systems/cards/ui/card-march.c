#include "config.h"

#include "systems/cards/ui/card-march.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/ui/card-words.h"

void
card_march_survey (HfCardBoard *board)
{
  UnitId unit = board->choices->len > 0 ? board->selected : UNIT_NONE;

  if (unit == board->ways_of)
    return;
  board->ways_of = unit;
  g_clear_pointer (&board->ways, g_array_unref);
  if (unit != UNIT_NONE)
    board->ways = card_view_ways (board->view, unit);
}

const WayStep *
card_march_find (const GArray *ways, HexId hex)
{
  for (guint i = 0; i < ways->len; i++)
    {
      const WayStep *step = &g_array_index (ways, WayStep, i);

      if (step->hex == hex && step->cheapest)
        return step;
    }
  return NULL;
}

const WayStep *
card_march_way_to (const HfCardBoard *board, HexId hex)
{
  return board->ways_of != UNIT_NONE ? card_march_find (board->ways, hex) : NULL;
}

const WayStep *
card_march_before (const HfCardBoard *board, const WayStep *step)
{
  return step->before >= 0 ? &g_array_index (board->ways, WayStep, step->before) : NULL;
}

HexId
card_march_start_of (const HfCardBoard *board, const WayStep *step)
{
  return step->before >= 0 ? card_march_before (board, step)->hex
                           : board->units[board->ways_of].hex;
}

static gboolean
take_step (March *march, CardAction *step)
{
  if (march->hexes->len == 0)
    return FALSE;
  *step = action_at (ACTION_MOVE, march->unit,
                     g_array_index (march->hexes, HexId, march->hexes->len - 1));
  g_array_set_size (march->hexes, march->hexes->len - 1);
  return TRUE;
}

CardAction
card_march_begin (HfCardBoard *board, UnitId unit, HexId hex)
{
  g_autoptr (GArray) ways = card_view_ways (board->view, unit);
  March *march = &board->march;
  CardAction first = action_pass ();

  card_march_stop (board);
  march->unit = unit;
  march->first_event = hf_session_get_events (board->session)->len;
  for (UnitId other = 0; other < board->n_units; other++)
    march->in_sight[other] = board->units[other].where == WHERE_MAP;
  for (const WayStep *step = card_march_find (ways, hex); step != NULL;
       step = step->before >= 0 ? &g_array_index (ways, WayStep, step->before) : NULL)
    g_array_append_val (march->hexes, step->hex);
  take_step (march, &first);
  return first;
}

static gboolean
has_sighted (const HfCardBoard *board)
{
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (board->units[unit].where == WHERE_MAP && !board->march.in_sight[unit] &&
        !card_board_owns (board, unit))
      return TRUE;
  return FALSE;
}

static gboolean
has_only_moved (const HfCardBoard *board)
{
  const GArray *events = hf_session_get_events (board->session);

  for (guint i = board->march.first_event; i < events->len; i++)
    if (card_event_at (events, i)->kind != EVENT_MOVE &&
        card_event_at (events, i)->kind != EVENT_CAPTURE)
      return FALSE;
  return events->len > board->march.first_event;
}

gboolean
card_march_next (HfCardBoard *board, CardAction *step)
{
  March *march = &board->march;

  if (march->hexes->len == 0 || hf_session_is_awaiting (board->session) ||
      hf_session_get_playing (board->session, NULL) != NULL)
    return FALSE;
  if (has_sighted (board))
    {
      g_autofree char *text = g_strdup_printf (_ ("%s stopped, because an enemy came into sight."),
                                               card_words_unit (board->scenario, march->unit));

      hf_stage_warn (board->stage, text);
    }
  else if (has_only_moved (board) && hf_session_can_act (board->session) &&
           board->units[march->unit].hex == board->sent.hex && take_step (march, step) &&
           card_view_check (board->view, *step, NULL))
    return TRUE;
  card_march_stop (board);
  return FALSE;
}

void
card_march_stop (HfCardBoard *board)
{
  g_array_set_size (board->march.hexes, 0);
}
