#include "gui/table.h"

#include "app/window.h"
#include "core/scenario/library.h"
#include "host/history.h"
#include "host/save.h"
#include "systems/cards/ui/card-panel.h"
#include "systems/cards/ui/card-tags.h"
#include "systems/cards/ui/stacks.h"
#include "widgets/game/session-private.h"

/* From a hex's centre to a place that no counter covers. */
#define RIM_OFFSET (-50)

GtkWindow *
table_open_window (void)
{
  g_application_activate (G_APPLICATION (driver_application ()));
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) != NULL);
  driver_enter (driver_window (HF_TYPE_WINDOW));
  return driver_window (HF_TYPE_WINDOW);
}

GtkWindow *
table_open_another_window (void)
{
  GtkWindow *window = GTK_WINDOW (hf_window_new (GTK_APPLICATION (driver_application ())));

  gtk_window_present (window);
  driver_enter (window);
  return window;
}

Table
table_find (GtkWindow *window)
{
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_CARD_PANEL) != NULL);
  driver_settle ();

  HfCardBoard *board =
      hf_card_panel_get_board (HF_CARD_PANEL (driver_find_type (window, HF_TYPE_CARD_PANEL)));
  return (Table){ window, board, board->session, board->map };
}

void
table_write_game (const char *path,
                  const char *scenario,
                  const char *players,
                  guint64 seed,
                  const char *variant)
{
  g_autoptr (GFile) source = library_resolve (scenario);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (Scenario) loaded = library_load (source, NULL);
  g_auto (GStrv) names = g_strsplit (players, ",", -1);

  g_assert_nonnull (loaded);
  g_assert_true (variant == NULL || scenario_set_variant (loaded, variant, NULL));
  g_autoptr (Match) match = match_new (loaded, (const char *const *) names, seed, PACE_BATCH, NULL);
  g_assert_true (match != NULL && save_write (match, file, NULL));
}

Table
table_start (const char *scenario, const char *players, guint64 seed, const char *variant)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "start.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  table_write_game (g_file_peek_path (file), scenario, players, seed, variant);
  hf_application_open (driver_application (), file);
  return table_find (window);
}

gboolean
table_has_decision (const Table *table)
{
  const Frame *frame = hf_session_get_frame (table->session);

  return hf_session_can_act (table->session) &&
         (!frame->must_pass || frame->can_undo || view_status (frame->view).turn == 0);
}

gboolean
table_wait (const Table *table)
{
  DRIVER_WAIT (table_has_decision (table) || hf_session_is_over (table->session));
  return !hf_session_is_over (table->session);
}

guint
table_n_events (const Table *table)
{
  return hf_session_get_events (table->session)->len;
}

CardAction
table_advice (const Table *table)
{
  g_autoptr (Player) player = player_new ("recruit", table->board->scenario, PACE_BATCH, NULL);
  Action action;

  g_assert_true (
      player_decide (player, table->board->view, table_n_events (table), NULL, &action, NULL));
  return card_action (action);
}

CardAction
table_play_until (const Table *table, CardActionKind kind)
{
  for (;; hf_session_act (table->session, action_from_card (table_advice (table))))
    {
      g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (CardAction));

      g_assert_true (table_wait (table));
      card_view_choices (table->board->view, UNIT_NONE, choices);
      for (guint i = 0; i < choices->len; i++)
        {
          CardAction action = g_array_index (choices, CardAction, i);

          if (action.kind == kind &&
              (kind == ACTION_COVER ||
               card_board_unit (table->board, action.unit)->kind == UNIT_GROUND))
            return action;
        }
    }
}

UnitId
table_unit (const Table *table, const char *id)
{
  return card_scenario_find_unit (scenario_cards (table->board->scenario), id);
}

HexId
table_hex (const Table *table, const char *name)
{
  return grid_parse (&table->board->scenario->grid, name);
}

void
table_assert_recorded (const Table *table, guint first, CardAction action)
{
  const GArray *events = hf_session_get_events (table->session);

  DRIVER_WAIT (events->len > first);
  /* A shot may first turn up a joker that does not count yet. */
  if (!history_is_action (&g_array_index (events, Event, first)))
    first++;
  DRIVER_WAIT (events->len > first);

  const CardEvent *event = card_event_at (events, first);

  g_assert_cmpint (event->unit, ==, action.unit);
  if (action.kind == ACTION_FIRE)
    g_assert_cmpint (event->target, ==, action.target);
  else
    g_assert_cmpint (event->to, ==, action.hex);
}

/* By mouse */

static Point
point_in_hex (const Table *table, HexId hex, Point offset)
{
  Point centre = layout_centre (&table->board->scenario->grid, hex);

  return hf_map_view_to_widget (table->map, (Point){ centre.x + offset.x, centre.y + offset.y });
}

Point
table_unit_point (const Table *table, UnitId unit)
{
  HexId hex = table->board->units[unit].hex;
  ShownStack stack = card_board_stack (table->board, hex);
  int index = 0;

  while (index < stack.count && stack.units[index] != unit)
    index++;
  g_assert_cmpint (index, <, stack.count);
  return point_in_hex (table, hex, stack_slot (index, stack.count, TRUE).offset);
}

void
table_click_unit (const Table *table, UnitId unit)
{
  if (card_board_is_drawn (table->board, unit))
    driver_click_at (GTK_WIDGET (table->map), table_unit_point (table, unit), GDK_BUTTON_PRIMARY);
  else
    driver_click_widget (hf_wing_get_button (
        hf_stage_get_wing (table->board->stage, card_board_unit (table->board, unit)->side), unit));
}

static const Tag *
find_tag (const Table *table, CardAction action)
{
  for (guint i = 0; i < table->board->tags->len; i++)
    if (action_equal (g_array_index (table->board->tags, Tag, i).action, action))
      return &g_array_index (table->board->tags, Tag, i);
  return NULL;
}

void
table_click_tag (const Table *table, CardAction action)
{
  DRIVER_WAIT (find_tag (table, action) != NULL);

  cairo_rectangle_t box = find_tag (table, action)->box;

  driver_click_at (
      GTK_WIDGET (table->map),
      hf_map_view_to_widget (table->map, (Point){ box.x + box.width / 2, box.y + box.height / 2 }),
      GDK_BUTTON_PRIMARY);
}

static Point
bare_ground (const Table *table, HexId hex)
{
  Point centre = layout_centre (&table->board->scenario->grid, hex);
  gboolean tagged =
      card_tags_at (table->board, point_add (centre, (Point){ 0, RIM_OFFSET })) != NULL;

  return point_in_hex (table, hex, (Point){ 0, tagged ? -RIM_OFFSET : RIM_OFFSET });
}

static void
select_by_mouse (const Table *table, CardAction action)
{
  UnitKind kind = card_board_unit (table->board, action.unit)->kind;

  if (kind == UNIT_ARTILLERY)
    driver_click (table->window, "artillery_button");
  else if (kind == UNIT_AIR)
    driver_click (table->window, action.kind == ACTION_COVER ? "cover_button" : "strike_button");
  else if (table->board->selected != action.unit)
    {
      if (table->board->selected != UNIT_NONE)
        driver_click_at (GTK_WIDGET (table->map), (Point){ 2, 2 }, GDK_BUTTON_SECONDARY);
      table_click_unit (table, action.unit);
    }
  g_assert_cmpint (table->board->selected, ==, action.unit);
}

/* Just after a round has ended by itself, ending the next takes two. */
static int
count_pass_presses (const Table *table, CardAction action)
{
  if (action.kind != ACTION_PASS)
    return 0;
  return table->session->passed_by_itself && !hf_session_get_frame (table->session)->must_pass ? 2
                                                                                               : 1;
}

void
table_act_by_mouse (const Table *table, CardAction action)
{
  guint first = table_n_events (table);

  for (int presses = count_pass_presses (table, action); presses > 0; presses--)
    driver_click (table->window, "pass_button");
  if (action.kind != ACTION_PASS)
    select_by_mouse (table, action);

  if (action.kind == ACTION_FIRE)
    table_click_unit (table, action.target);
  else if (action.kind == ACTION_EXIT)
    table_click_tag (table, action);
  else if (action.kind != ACTION_PASS)
    driver_click_at (GTK_WIDGET (table->map), bare_ground (table, action.hex), GDK_BUTTON_PRIMARY);
  table_assert_recorded (table, first, action);
}

/* By keyboard */

static void
press_until (const char *key, const UnitId *place, UnitId wanted)
{
  for (int presses = 0; *place != wanted; presses++)
    {
      g_assert_cmpint (presses, <, CARD_MAX_PIECES);
      driver_keys (key);
    }
}

static void
enter_at (const Table *table, HexId hex)
{
  const Grid *grid = &table->board->scenario->grid;
  Cell from = grid_cell (grid, hf_map_view_get_cursor (table->map));
  Cell to = grid_cell (grid, hex);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (int i = 0; i < ABS (to.x - from.x); i++)
    g_string_append (keys, to.x > from.x ? "Right " : "Left ");
  for (int i = 0; i < ABS (to.y - from.y); i++)
    g_string_append (keys, to.y > from.y ? "Down " : "Up ");
  g_string_append (keys, "Return");
  driver_keys (keys->str);
}

static void
order_by_keyboard (const Table *table, CardAction action)
{
  UnitKind kind = card_board_unit (table->board, action.unit)->kind;
  const char *air_key = action.kind == ACTION_COVER ? "c" : "i";
  const char *support_key = kind == UNIT_AIR ? air_key : "a";

  press_until (kind == UNIT_GROUND ? "n" : support_key, &table->board->selected, action.unit);
  if (action.kind == ACTION_EXIT)
    driver_keys ("x");
  else if (action.kind == ACTION_FIRE)
    {
      driver_keys ("f");
      press_until ("f", &table->board->pointed, action.target);
      driver_keys ("Return");
    }
  else
    enter_at (table, action.hex);
}

void
table_act_by_keyboard (const Table *table, CardAction action)
{
  guint first = table_n_events (table);

  for (int presses = count_pass_presses (table, action); presses > 0; presses--)
    driver_keys ("e");
  if (action.kind != ACTION_PASS)
    order_by_keyboard (table, action);
  table_assert_recorded (table, first, action);
}
