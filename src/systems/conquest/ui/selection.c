#include "config.h"

#include "systems/conquest/ui/selection.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-input.h"

typedef gboolean (*UnitTest) (const HfConquestBoard *board, const Unit *unit);

/* Of UnitId. The selected unit comes first, if it is among them. */
static GArray *
list_units (const HfConquestBoard *board, UnitTest test)
{
  const SideState *side_state = board->known->side_state;
  GArray *units = g_array_new (FALSE, FALSE, sizeof (UnitId));

  UNIT_FOREACH (id, side_state)
    if (test (board, side_state_get (side_state, id)))
      g_array_insert_val (units, id == board->selected ? 0 : units->len, id);
  return units;
}

/* FALSE, with the selection left alone, if there are none. */
static gboolean
select_those (HfConquestBoard *board, UnitTest test)
{
  g_autoptr (GArray) units = list_units (board, test);

  if (units->len > 0)
    conquest_board_select_party (board, units);
  return units->len > 0;
}

static gboolean
is_mobile (const HfConquestBoard *board, const Unit *unit)
{
  return world_tables_is_mobile (board->known->side_state->tables, unit->type);
}

static gboolean
is_passenger (const HfConquestBoard *board, const Unit *unit)
{
  const Unit *carrier = side_state_unit (board->known->side_state, unit->carrier);

  return carrier != NULL && is_mobile (board, carrier);
}

/* Units that are hemmed in count too, since those round them are about to move. */
static gboolean
is_waiting (const HfConquestBoard *board, const Unit *unit)
{
  return conquest_view_needs_orders (board->known, unit) ||
         (unit->moves > 0 && unit->order.kind == ORDER_NONE && unit->work_left == 0);
}

static gboolean
is_waiting_here (const HfConquestBoard *board, const Unit *unit)
{
  return unit->id == board->selected ||
         (unit->hex == board->focus && is_mobile (board, unit) && is_waiting (board, unit));
}

static gboolean
is_waiting_alike (const HfConquestBoard *board, const Unit *unit)
{
  return unit->id == board->selected ||
         (unit->type == conquest_board_unit (board)->type && is_waiting (board, unit));
}

static gboolean
is_waiting_to_move (const HfConquestBoard *board, const Unit *unit)
{
  return is_mobile (board, unit) && is_waiting (board, unit);
}

static gboolean
is_builder (const HfConquestBoard *board, const Unit *unit)
{
  return board->period->maker[unit->type];
}

void
selection_add_here (HfConquestBoard *board)
{
  select_those (board, is_waiting_here);
}

void
selection_add_alike (HfConquestBoard *board)
{
  select_those (board, is_waiting_alike);
}

void
selection_all_waiting (HfConquestBoard *board)
{
  select_those (board, is_waiting_to_move);
}

void
selection_all_builders (HfConquestBoard *board)
{
  select_those (board, is_builder);
}

void
selection_toggle (HfConquestBoard *board, HexId hex)
{
  const Unit *top = side_state_top (board->known->side_state, hex);
  g_autoptr (GArray) party = conquest_board_party (board);
  guint place = 0;

  if (top == NULL)
    return;
  while (place < party->len && g_array_index (party, UnitId, place) != top->id)
    place++;
  if (place < party->len)
    g_array_remove_index (party, place);
  else
    g_array_append_val (party, top->id);
  conquest_board_select_party (board, party);
}

/* Waking */

/* Passengers could do nothing, and those on the move are not asleep. */
static gboolean
is_asleep (const HfConquestBoard *board, const Unit *unit)
{
  return (unit->order.kind == ORDER_SENTRY || unit->order.kind == ORDER_EMBARK ||
          unit->order.kind == ORDER_FILL) &&
         unit_ferry (board->known->side_state, unit) == NULL;
}

static gboolean
is_asleep_alike (const HfConquestBoard *board, const Unit *unit)
{
  return unit->type == conquest_board_unit (board)->type && is_asleep (board, unit);
}

/* They are left selected, for whatever they were woken for. */
static void
wake_those (HfConquestBoard *board, UnitTest test)
{
  if (select_those (board, test))
    conquest_board_order (board, command_order (UNIT_NONE, ORDER_NONE, HEX_NONE, UNIT_NONE));
  else
    hf_stage_warn (board->stage, _ ("None of those units is asleep."));
}

void
selection_wake_type (HfConquestBoard *board)
{
  if (conquest_board_get_ready (board))
    wake_those (board, is_asleep_alike);
}

/* Boxes */

cairo_rectangle_t
selection_box (const HfConquestBoard *board)
{
  Point end = board->pointer.at;
  Point start = board->corner;

  return (cairo_rectangle_t){ MIN (start.x, end.x), MIN (start.y, end.y), ABS (end.x - start.x),
                              ABS (end.y - start.y) };
}

static gboolean
is_in_box (const HfConquestBoard *board, const Unit *unit)
{
  const Grid *grid = &board->scenario->grid;
  cairo_rectangle_t box = selection_box (board);
  Point middle = { box.x + box.width / 2, box.y + box.height / 2 };
  Point at = layout_nearest (grid, layout_centre (grid, unit->hex), middle);

  return ABS (at.x - middle.x) <= (box.width + HEX_RADIUS) / 2 &&
         ABS (at.y - middle.y) <= (box.height + HEX_RADIUS) / 2;
}

/* Garrisons and passengers stay where they are, as do ships at work for others. */
static gboolean
is_free_in_box (const HfConquestBoard *board, const Unit *unit)
{
  return is_mobile (board, unit) && is_in_box (board, unit) && !is_passenger (board, unit) &&
         !(unit->carrier != UNIT_NONE && unit->order.kind == ORDER_SENTRY &&
           unit->order.turns > 1) &&
         unit->order.kind != ORDER_FETCH && unit->order.kind != ORDER_FERRY;
}

static gboolean
is_outermost_in_box (const HfConquestBoard *board, const Unit *unit)
{
  return unit->carrier == UNIT_NONE && is_in_box (board, unit);
}

static gboolean
is_asleep_in_box (const HfConquestBoard *board, const Unit *unit)
{
  return is_in_box (board, unit) && is_asleep (board, unit);
}

void
selection_close_box (HfConquestBoard *board)
{
  BoxUse use = board->box;

  board->box = BOX_NONE;
  board->has_corner = FALSE;
  conquest_board_get_ready (board);
  if (use == BOX_WAKE)
    wake_those (board, is_asleep_in_box);
  else if (!select_those (board, is_free_in_box))
    select_those (board, is_outermost_in_box);
  conquest_board_changed (board);
}

/* Groups */

void
selection_count_groups (const HfConquestBoard *board, int *sizes)
{
  memset (sizes, 0, (MAX_GROUPS + 1) * sizeof *sizes);
  UNIT_FOREACH (id, board->known->side_state)
    sizes[side_state_get (board->known->side_state, id)->group]++;
}

char *
selection_group_name (const HfConquestBoard *board, int group)
{
  const char *name = board->known->side_state->group_names[group];

  return name[0] != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Group %d"), group);
}

void
selection_recall_group (HfConquestBoard *board, int group)
{
  const SideState *side_state = board->known->side_state;
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (UnitId));

  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->group == group)
      g_array_append_val (units, id);
  if (units->len == 0)
    return;
  conquest_board_select_party (board, units);
  conquest_input_move_cursor_to (board, board->focus);
}

void
selection_make_group (HfConquestBoard *board, int group, const char *name)
{
  const SideState *side_state = board->known->side_state;
  g_autoptr (GArray) party = conquest_board_party (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));
  Command naming = command_make (COMMAND_NAME_GROUP, UNIT_NONE);
  Command joining = command_make (COMMAND_GROUP, UNIT_NONE);

  naming.amount = group;
  if (name != NULL)
    {
      command_set_text (&naming, name);
      g_array_append_val (commands, naming);
    }
  UNIT_FOREACH (id, side_state)
    {
      gboolean chosen = FALSE;

      for (guint i = 0; i < party->len; i++)
        chosen |= g_array_index (party, UnitId, i) == id;
      joining.unit = id;
      joining.amount = chosen ? group : UNGROUPED;
      if (chosen != (side_state_get (side_state, id)->group == group))
        g_array_append_val (commands, joining);
    }
  conquest_board_send (board, commands);
}
