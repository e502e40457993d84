#include "config.h"

#include "systems/cards/ui/card-board.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/card-counter.h"
#include "systems/cards/ui/card-drawing.h"
#include "systems/cards/ui/card-effects.h"
#include "systems/cards/ui/card-fire.h"
#include "systems/cards/ui/card-input.h"
#include "systems/cards/ui/card-march.h"
#include "systems/cards/ui/card-orders.h"
#include "systems/cards/ui/card-prompt.h"
#include "systems/cards/ui/card-routes.h"
#include "systems/cards/ui/card-tags.h"
#include "systems/cards/ui/card-words.h"

G_DEFINE_FINAL_TYPE (HfCardBoard, hf_card_board, G_TYPE_OBJECT)

const CardUnit *
card_board_unit (const HfCardBoard *board, UnitId unit)
{
  return card_scenario_unit (scenario_cards (board->scenario), unit);
}

gboolean
card_board_is_ground (const HfCardBoard *board, UnitId unit)
{
  return unit != UNIT_NONE && card_board_unit (board, unit)->kind == UNIT_GROUND;
}

gboolean
card_board_is_drawn (const HfCardBoard *board, UnitId unit)
{
  return board->units[unit].where == WHERE_MAP || board->units[unit].where == WHERE_REMEMBERED;
}

/* A memory lies under whatever is really there. */
static int
height_of (const HfCardBoard *board, UnitId unit)
{
  if (board->units[unit].where != WHERE_MAP)
    return card_board_unit (board, unit)->free ? -1 : -2;
  return board->units[unit].layer + (card_board_unit (board, unit)->free ? CARD_MAX_UNITS : 0);
}

ShownStack
card_board_stack (const HfCardBoard *board, HexId hex)
{
  ShownStack stack = { 0 };

  for (UnitId unit = 0; hex != HEX_NONE && unit < board->n_units; unit++)
    {
      if (!card_board_is_drawn (board, unit) || board->units[unit].hex != hex)
        continue;

      int place = stack.count++;
      for (; place > 0 && height_of (board, stack.units[place - 1]) > height_of (board, unit);
           place--)
        stack.units[place] = stack.units[place - 1];
      stack.units[place] = unit;
    }
  return stack;
}

Counter
card_board_counter (const HfCardBoard *board, UnitId unit)
{
  const UnitReport *report = &board->units[unit];
  Counter counter = counter_for_unit (board->scenario, unit, MAX (report->steps, 1));

  counter.marks |= (report->moved ? MARK_MOVED : 0) | (report->fired ? MARK_FIRED : 0) |
                   (report->attacked ? MARK_ATTACKED : 0) | (report->waived ? MARK_WAIVED : 0);
  if (report->spent || ((report->moved || report->fired) && !report->ready))
    counter.marks |= MARK_SPENT;
  if (report->where == WHERE_REMEMBERED)
    {
      counter.marks = MARK_REMEMBERED;
      counter.age = report->age;
    }
  return counter;
}

gboolean
card_board_owns (const HfCardBoard *board, UnitId unit)
{
  return unit != UNIT_NONE && hf_session_is_seated (board->session) &&
         card_board_unit (board, unit)->side == view_side (board->view);
}

gboolean
card_board_is_deciding (const HfCardBoard *board)
{
  return hf_session_is_seated (board->session) &&
         view_status (board->view).side == view_side (board->view) &&
         hf_session_get_curtain (board->session) == SIDE_NONE;
}

gboolean
card_board_allows (const HfCardBoard *board, CardAction action)
{
  for (guint i = 0; i < board->choices->len; i++)
    if (action_equal (g_array_index (board->choices, CardAction, i), action))
      return TRUE;
  return action.kind == ACTION_MOVE && action.unit == board->ways_of &&
         card_march_way_to (board, action.hex) != NULL;
}
UnitId
card_board_unit_for_range (const HfCardBoard *board, HexId hex)
{
  ShownStack stack = card_board_stack (board, hex);

  if (board->selected != UNIT_NONE && card_board_is_ground (board, board->selected))
    return board->selected;
  return stack.count > 0 ? stack.units[stack.count - 1] : UNIT_NONE;
}

gboolean
card_board_has_ready (const HfCardBoard *board)
{
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (card_board_is_ground (board, unit) && board->units[unit].ready)
      return TRUE;
  return FALSE;
}

/* The wings */

static void
update_wing (HfCardBoard *board, SideId side)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (WingItem));
  g_autoptr (GPtrArray) captions = g_ptr_array_new_with_free_func (g_free);
  gboolean unseen = board->scenario->variants[VARIANT_FOG] && side != view_side (board->view);
  const char *name = scenario_side_name (board->scenario, side);
  /* Translators: the name of a side, such as "German". */
  g_autofree char *title =
      unseen ? g_strdup_printf (_ ("%s, unseen"), name) : g_strdup_printf (_ ("%s reserve"), name);

  for (UnitId id = 0; id < board->n_units; id++)
    {
      const CardUnit *unit = card_board_unit (board, id);
      Where where = board->units[id].where;

      if (unit->side != side || !card_board_is_ground (board, id) ||
          (where != WHERE_WING && where != WHERE_UNKNOWN))
        continue;

      WingItem item = { id, card_board_counter (board, id), card_words_unit (board->scenario, id),
                        NULL, id == board->selected };

      if (board->units[id].waits)
        {
          item.caption = C_ ("unit", "Waiting");
          item.counter.marks |= MARK_SPENT;
        }
      else if (unit->start == START_ENTERS &&
               unit->first_turn > MAX (1, view_status (board->view).turn))
        {
          g_ptr_array_add (captions, g_strdup_printf (_ ("Turn %d"), unit->first_turn));
          item.caption = captions->pdata[captions->len - 1];
          item.counter.marks |= MARK_SPENT;
        }
      g_array_append_val (items, item);
    }
  hf_wing_set_title (hf_stage_get_wing (board->stage, side), title);
  hf_wing_set_items (hf_stage_get_wing (board->stage, side),
                     (const WingItem *) (gconstpointer) items->data, items->len);
}

void
card_board_changed (HfCardBoard *board)
{
  g_array_set_size (board->choices, 0);
  if (card_board_owns (board, board->selected) && card_board_is_deciding (board))
    card_view_choices (board->view, board->selected, board->choices);
  card_march_survey (board);
  card_input_update_pointed (board);
  card_fire_survey (board);
  card_routes_survey (board);

  g_autofree char *prompt = card_prompt (board);
  g_autofree char *cursor = card_prompt_describe_cursor (board);

  hf_stage_set_prompt (board->stage, prompt);
  hf_stage_describe_cursor (board->stage, cursor);
  for (SideId side = 0; side < CARD_SIDES; side++)
    update_wing (board, side);
  hf_map_view_invalidate (board->map);
  g_signal_emit_by_name (board, "changed");
}

/* The selection */

void
card_board_select (HfCardBoard *board, UnitId unit, gboolean covering)
{
  board->selected = unit;
  board->covering = covering;
  card_march_stop (board);
  card_orders_interrupt (board);
  board->acted = board->hint_shown = FALSE;
  hf_stage_warn (board->stage, NULL);
  card_board_changed (board);
}

static gboolean
is_visited (const HfCardBoard *board, UnitId unit, gboolean all)
{
  Where where = board->units[unit].where;

  return card_board_is_ground (board, unit) &&
         (all ? where == WHERE_WING || card_board_is_drawn (board, unit)
              : board->units[unit].ready);
}

void
card_board_visit (HfCardBoard *board, int step)
{
  gboolean all = board->visit_all || !card_board_has_ready (board);
  UnitId unit = board->selected != UNIT_NONE || step > 0 ? board->selected : 0;

  for (int tries = 0; tries < board->n_units; tries++)
    {
      unit = (unit + step + board->n_units) % board->n_units;
      if (!is_visited (board, unit, all))
        continue;

      card_board_select (board, unit, FALSE);
      card_input_move_cursor_to (board, unit);
      return;
    }
}

/* A double click gives one order. In the set-up, the next unit is not selected until the answer. */
static void
keep_early (HfCardBoard *board, CardAction action)
{
  if (action_equal (action, board->sent) || action.kind == ACTION_PLACE ||
      !card_board_is_deciding (board))
    return;
  board->has_early = TRUE;
  board->early = action;
  board->early_events = hf_session_get_events (board->session)->len;
}

static void
try_early (HfCardBoard *board)
{
  const GArray *events = hf_session_get_events (board->session);

  if (!board->has_early || hf_session_is_awaiting (board->session))
    return;
  board->has_early = FALSE;
  hf_session_hurry (board->session);
  for (guint i = board->early_events; i < events->len; i++)
    if (g_array_index (events, Event, i).role == ROLE_PHASE)
      return;
  if (hf_session_can_act (board->session))
    card_board_try (board, board->early, TRUE);
}

static void
note_sent (HfCardBoard *board, CardAction action, gboolean animate)
{
  board->acted = action.kind != ACTION_RAISE;
  board->dropped = !animate;
  board->sent = action;
}

/* For one that could go several hexes, the engine's reason would be about a single step. */
static void
refuse (HfCardBoard *board, CardAction action, const char *reason)
{
  const UnitReport *report = action.kind == ACTION_MOVE ? &board->units[action.unit] : NULL;
  g_autofree char *too_far = NULL;

  if (report != NULL && report->ready && report->where == WHERE_MAP && action.hex != HEX_NONE &&
      card_board_unit (board, action.unit)->move > 1 &&
      grid_distance (&board->scenario->grid, report->hex, action.hex) > 1)
    too_far = g_strdup_printf (_ ("%1$s cannot reach hex %2$s in this round."),
                               card_words_unit (board->scenario, action.unit),
                               grid_name (&board->scenario->grid, action.hex).text);
  hf_stage_warn (board->stage, too_far != NULL ? too_far : reason);
}

void
card_board_pass (HfCardBoard *board)
{
  note_sent (board, action_pass (), TRUE);
  hf_session_act (board->session, action_from_card (board->sent));
}

void
card_board_march (HfCardBoard *board, UnitId unit, HexId hex)
{
  board->march.animated = TRUE;
  note_sent (board, card_march_begin (board, unit, hex), TRUE);
  hf_session_act (board->session, action_from_card (board->sent));
}

void
card_board_try (HfCardBoard *board, CardAction action, gboolean animate)
{
  g_autoptr (GError) error = NULL;

  card_march_stop (board);
  card_orders_interrupt (board);
  hf_session_hurry (board->session);
  if (!hf_session_is_seated (board->session))
    return;
  if (hf_session_is_awaiting (board->session) && action.kind != ACTION_RAISE)
    {
      keep_early (board, action);
      return;
    }

  const WayStep *way = action.kind == ACTION_MOVE && action.unit == board->ways_of
                           ? card_march_way_to (board, action.hex)
                           : NULL;

  if (way == NULL && !card_view_check (board->view, action, &error))
    {
      if (action.kind != ACTION_MOVE || !card_orders_send (board, action.unit, action.hex))
        refuse (board, action, error->message);
      return;
    }
  if (action.kind != ACTION_RAISE && !hf_session_can_act (board->session))
    return;

  hf_stage_warn (board->stage, NULL);
  g_signal_emit_by_name (board, "moved-on");
  if (action.kind != ACTION_RAISE)
    card_orders_cancel (board, action.unit);
  board->march.animated = animate;
  note_sent (board, way != NULL ? card_march_begin (board, action.unit, action.hex) : action,
             animate);
  hf_session_act (board->session, action_from_card (board->sent));
}

static void
march_on (HfCardBoard *board)
{
  CardAction step;

  if (!card_march_next (board, &step))
    return;
  note_sent (board, step, board->march.animated);
  hf_session_act_on (board->session, action_from_card (step));
}

static UnitId
first_unplaced (const HfCardBoard *board)
{
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (board->units[unit].where == WHERE_WING && board->units[unit].ready)
      return unit;
  return UNIT_NONE;
}

static UnitId
carry_selection (const HfCardBoard *board, const View *before)
{
  UnitId unit = board->selected;

  if (view_status (board->view).turn == 0 && card_board_is_deciding (board))
    return first_unplaced (board);
  if (unit == UNIT_NONE || view_side (before) != view_side (board->view))
    return UNIT_NONE;
  if (board->acted || !card_board_is_ground (board, unit))
    return board->units[unit].ready && (board->units[unit].moved || !board->acted) ? unit
                                                                                   : UNIT_NONE;
  return is_visited (board, unit, TRUE) ? unit : UNIT_NONE;
}

/* Where one player last looked from, or pointed, would tell the next where a unit is. */
static void
clear_traces (HfCardBoard *board)
{
  const Grid *grid = &board->scenario->grid;

  hf_map_view_fit (board->map);
  board->framed = FALSE;
  board->traces_put_away = 0;
  board->sight = FALSE;
  board->sight_from = board->pointer.hex = HEX_NONE;
  hf_map_view_set_cursor (board->map, grid_hex (grid, (Cell){ grid->width / 2, grid->height / 2 }),
                          FALSE);
}

static void
read_view (HfCardBoard *board)
{
  const CardScenario *cards = scenario_cards (board->scenario);

  board->ways_of = UNIT_NONE;
  g_clear_pointer (&board->ways, g_array_unref);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    board->units[unit] = card_view_unit (board->view, unit);
  for (int i = 0; i < (int) cards->objectives->len; i++)
    board->cut_off[i] = view_status (board->view).turn > 0 && card_view_is_cut_off (board->view, i);
}

static void
on_session_changed (HfCardBoard *board)
{
  const View *view = hf_session_get_frame (board->session)->view;

  if (view != board->view)
    {
      g_autoptr (View) before = board->view;

      board->view = view_ref (view);
      read_view (board);
      board->selected = carry_selection (board, before);
      board->acted = board->dropped = FALSE;
      card_advice_renew (board);
      card_orders_renew (board);
      hf_stage_set_turn (board->stage, view_status (view).turn,
                         scenario_cards (board->scenario)->turns,
                         scenario_cards (board->scenario)->turn_names);
    }
  if (hf_session_get_curtain (board->session) != SIDE_NONE)
    clear_traces (board);
  card_effects_follow (board);
  card_board_changed (board);
  march_on (board);
  try_early (board);
  card_orders_follow (board);
}

static gboolean
on_skip (const HfCardBoard *board, const Event *event)
{
  return board->dropped && card_event (event)->kind == EVENT_MOVE;
}

HfCardBoard *
hf_card_board_new (HfSession *session, HfStage *stage)
{
  HfCardBoard *board = g_object_new (HF_TYPE_CARD_BOARD, NULL);

  board->session = g_object_ref (session);
  board->stage = stage;
  board->map = hf_stage_get_map (stage);
  board->scenario = hf_session_get_scenario (session);
  board->n_units = (int) scenario_cards (board->scenario)->units->len;
  card_input_attach (board);
  card_drawing_attach (board);
  card_effects_attach (board);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "skip", G_CALLBACK (on_skip), board, G_CONNECT_SWAPPED);
  on_session_changed (board);
  return board;
}

static void
hf_card_board_dispose (GObject *object)
{
  HF_CARD_BOARD (object)->priorities = PRIORITIES_NONE;
  card_advice_renew (HF_CARD_BOARD (object));
  G_OBJECT_CLASS (hf_card_board_parent_class)->dispose (object);
}

static void
hf_card_board_finalize (GObject *object)
{
  HfCardBoard *board = HF_CARD_BOARD (object);

  g_array_unref (board->choices);
  g_array_unref (board->march.hexes);
  g_clear_pointer (&board->ways, g_array_unref);
  g_clear_pointer (&board->threats, g_array_unref);
  g_clear_pointer (&board->route, g_array_unref);
  g_array_unref (board->tags);
  card_orders_free (board->orders);
  view_unref (board->view);
  g_object_unref (board->session);
  G_OBJECT_CLASS (hf_card_board_parent_class)->finalize (object);
}

static void
hf_card_board_class_init (HfCardBoardClass *class)
{
  G_OBJECT_CLASS (class)->dispose = hf_card_board_dispose;
  G_OBJECT_CLASS (class)->finalize = hf_card_board_finalize;
  g_signal_new ("changed", HF_TYPE_CARD_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("moved-on", HF_TYPE_CARD_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
hf_card_board_init (HfCardBoard *board)
{
  board->selected = board->pointed = board->dragged = board->ways_of = UNIT_NONE;
  board->march.hexes = g_array_new (FALSE, FALSE, sizeof (HexId));
  board->orders = card_orders_new ();
  board->tags = g_array_new (FALSE, FALSE, sizeof (Tag));
  board->pointer.hex = board->sight_from = HEX_NONE;
  board->choices = g_array_new (FALSE, FALSE, sizeof (CardAction));
}
