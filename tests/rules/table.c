#include "rules/table.h"

#include <string.h>

#include "core/scenario/scenario-xml.h"
#include "rules/samples.h"

static const char bare_scenario[] =
    "<scenario format='1' rules='cards'><title>Table</title>"
    "<sides><side id='german' name='German' color='#444444' cards='black'/>"
    "<side id='us' name='US' color='#99bb77' cards='red'/></sides>"
    "<terrain><type id='clear' name='Clear' letter='.' look='fields'/>"
    "<type id='woods' name='Woods' letter='w' look='woods' cover='1' rough='yes' conceals='yes'/>"
    "<type id='town' name='Town' letter='T' look='town' cover='2' rough='yes' conceals='yes'/>"
    "<type id='hill' name='Hill' letter='h' look='hill' cover='1' range-bonus='1' rough='yes'/>"
    "<type id='marsh' name='Marsh' letter='m' look='marsh' closed-to='armored'/></terrain>"
    "<map columns='9' rows='5' first-column='11' first-row='1' high-columns='even'>"
    "<row>. . . . . . . . .</row><row>. . . . . . . . .</row><row>. . . . . . . . .</row>"
    "<row>. . . . . . . . .</row><row>. . . . . . . . .</row>"
    "<road from='south-east' to='north-west'>1903 1803 1703 1603 1503 1403 1303 1203 1103</road></map>"
    "<areas><area id='east' kind='entry' side='german'>1901-1905</area>"
    "<area id='west' kind='entry' side='us'>1101-1105</area>"
    "<area id='german-line' kind='set-up' side='german'>1801-1905</area>"
    "<area id='us-line' kind='set-up' side='us'>1101-1405</area>"
    "<area id='exit' kind='exit' side='german'>1103</area>"
    "<area id='closed' kind='closed' side='us'>1905</area></areas>"
    "<units/><turns count='3'/>"
    "<victory attacker='german' target='1'><objective hex='1101' points='1' owner='us'/></victory>"
    "<rules range='2' stacking='2'><air-cover radius='1' move-cost='1' fire-penalty='1'/></rules>"
    "</scenario>";

Table *
table_new (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (bare_scenario, strlen (bare_scenario));
  g_autoptr (Problems) problems = problems_new ("table");
  g_autoptr (GError) error = NULL;
  Table *table = g_new0 (Table, 1);

  table->scenario = scenario_parse (bytes, problems);
  table->events = new_events ();
  problems_check (problems, &error);
  g_assert_no_error (error);
  return table;
}

void
table_free (Table *table)
{
  game_free (table->game);
  scenario_unref (table->scenario);
  g_array_unref (table->events);
  g_free (table);
}

HexId
hex_of (const Table *table, const char *name)
{
  HexId hex = grid_parse (&table->scenario->grid, name);

  g_assert_cmpint (hex, !=, HEX_NONE);
  return hex;
}

UnitId
unit_of (const Table *table, const char *id)
{
  UnitId unit = card_scenario_find_unit (scenario_cards (table->scenario), id);

  g_assert_cmpint (unit, !=, UNIT_NONE);
  return unit;
}

static CardUnit *
add (Table *table, CardUnit unit, SideId side, const char *id)
{
  unit.side = side;
  unit.id = g_strdup (id);
  unit.name = g_strdup (id);
  unit.label = g_strdup (id);

  UnitId added = card_scenario_add_unit (scenario_cards (table->scenario), &unit);
  return &g_array_index (scenario_cards (table->scenario)->units, CardUnit, added);
}

CardUnit *
add_unit (Table *table, SideId side, const char *id, const char *start)
{
  static const char *const areas[][CARD_SIDES] = {
    [START_SET_UP] = { "german-line", "us-line" }, [START_ENTERS] = { "east", "west" }
  };
  CardUnit unit = card_unit_default (UNIT_GROUND);

  unit.n_steps = 2;
  unit.steps[0] = (Factors){ { 5, 5 } };
  unit.steps[1] = (Factors){ { 3, 3 } };
  if (g_ascii_isdigit (start[0]))
    {
      unit.start = START_AT_HEX;
      unit.hex = hex_of (table, start);
    }
  else
    {
      unit.start = g_str_equal (start, "wing") ? START_ENTERS : START_SET_UP;
      unit.area =
          card_scenario_find_area (scenario_cards (table->scenario), areas[unit.start][side]);
    }
  return add (table, unit, side, id);
}

CardUnit *
add_support (Table *table, UnitKind kind, const char *id)
{
  CardUnit unit = card_unit_default (kind);

  unit.steps[0] = (Factors){ { [CLASS_ARMORED] = 4, [CLASS_SOFT] = 6 } };
  return add (table, unit, US, id);
}

void
add_objective (Table *table, const char *hex, int points, SideId owner)
{
  Objective objective = { .hex = hex_of (table, hex), .points = points, .owner = owner };

  g_array_append_val (scenario_cards (table->scenario)->objectives, objective);
}

void
set_map (Table *table, int width, int height)
{
  Scenario *scenario = table->scenario;

  scenario->grid.width = width;
  scenario->grid.height = height;
  g_free (scenario->terrain);
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  g_array_set_size (scenario->roads, 0);
}

void
set_terrain (Table *table, const char *hex, char letter)
{
  for (guint i = 0; i < table->scenario->terrain_types->len; i++)
    if (g_array_index (table->scenario->terrain_types, TerrainType, i).letter == letter)
      table->scenario->terrain[hex_of (table, hex)] = (guint8) i;
}

void
set_area (Table *table, const char *id, const char *hexes)
{
  CardScenario *cards = scenario_cards (table->scenario);
  Area *area = &g_array_index (cards->areas, Area, card_scenario_find_area (cards, id));
  g_auto (GStrv) names = g_strsplit (hexes, " ", -1);

  g_array_set_size (area->hexes, 0);
  for (int i = 0; names[i] != NULL; i++)
    area_set (area, hex_of (table, names[i]), TRUE);
}

static void
assert_playable (const Table *table)
{
  g_autoptr (Problems) problems = problems_new ("table");
  g_autoptr (GError) error = NULL;

  rules_validate (table->scenario, problems);
  problems_check (problems, &error);
  g_assert_no_error (error);
}

void
start_game (Table *table)
{
  assert_playable (table);
  table->game = game_start (table->scenario, 1, table->events);
}

static void
recall (Table *table, CardEvent card)
{
  Event event;

  event_set_card (&event, &card);
  g_assert_true (game_recall (table->game, &event));
}

static void
begin_turn (Table *table, const char *card)
{
  CardEvent event = event_make (EVENT_TURN, SIDE_NONE);

  event.turn = game_status (table->game).turn + 1;
  recall (table, event);
  deal (table, card);
}

void
start_with (Table *table, const char *card)
{
  assert_playable (table);
  table->game = game_blank (table->scenario, 1);
  begin_turn (table, card);
}

void
rig (Table *table, DeckEnd end, const char *name)
{
  Deck *deck = &card_game_state (table->game)->deck;
  Card card = card_parse (name);
  guint8 *found = memchr (deck->order, card, N_CARDS);

  g_assert_true (card != CARD_NONE && card_set_has (deck->cards, card));
  if (end == DECK_TOP)
    memmove (deck->order + 1, deck->order, found - deck->order);
  else
    memmove (found, found + 1, deck->order + N_CARDS - 1 - found);
  deck->order[end == DECK_TOP ? 0 : N_CARDS - 1] = (guint8) card;
  deck->skipped[DECK_TOP] = deck->skipped[DECK_BOTTOM] = 0;
}

void
deal (Table *table, const char *card)
{
  rig (table, DECK_TOP, card);
  order (table, "pass");
}

void
next_turn (Table *table, const char *card)
{
  recall (table, event_make (EVENT_JOKER, SIDE_NONE));
  begin_turn (table, card);
}

CardAction
parse_order (const Table *table, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  if (g_str_equal (text, "pass"))
    return action_pass ();

  UnitId unit = unit_of (table, words[0]);
  if (g_str_equal (words[1], ">"))
    return action_fire (unit, unit_of (table, words[2]));
  if (words[2] != NULL)
    return action_at (g_str_equal (words[1], "at") ? ACTION_PLACE : ACTION_COVER, unit,
                      hex_of (table, words[2]));
  if (g_ascii_isdigit (words[1][0]))
    return action_at (ACTION_MOVE, unit, hex_of (table, words[1]));
  return action_at (g_str_equal (words[1], "exit") ? ACTION_EXIT : ACTION_RAISE, unit, HEX_NONE);
}

static gboolean
attempt (Table *table, const char *text, GError **error)
{
  CardAction action = parse_order (table, text);
  SideId side = action.unit == UNIT_NONE
                    ? game_status (table->game).side
                    : card_scenario_unit (scenario_cards (table->scenario), action.unit)->side;
  g_autoptr (View) view = game_observe (table->game, side);
  g_autoptr (GArray) choices = list_choices (view, action.unit);
  gboolean done = card_game_apply (table->game, side, action, table->events, error);

  g_assert_cmpint (card_view_check (view, action, NULL), ==, done);
  g_assert_cmpint (has_choice (choices, action), ==, done && action.kind != ACTION_RAISE);
  return done;
}

void
order (Table *table, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!attempt (table, text, &error))
    g_error ("“%s” was refused: %s", text, error->message);
}

void
shoot (Table *table, const char *text, const char *card)
{
  rig (table, DECK_BOTTOM, card);
  order (table, text);
}

void
assert_refused (Table *table, const char *text, const char *reason)
{
  g_autofree char *before = game_to_text (table->game);
  g_autoptr (GError) error = NULL;
  guint n_events = table->events->len;

  if (attempt (table, text, &error))
    g_error ("“%s” was allowed", text);
  if (strstr (error->message, reason) == NULL)
    g_error ("“%s” was refused with “%s”, not “%s”", text, error->message, reason);

  g_autofree char *after = game_to_text (table->game);
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpuint (table->events->len, ==, n_events);
}

UnitReport
report_for (const Table *table, SideId side, const char *id)
{
  g_autoptr (View) view = game_observe (table->game, side);

  return card_view_unit (view, unit_of (table, id));
}

UnitReport
report (const Table *table, const char *id)
{
  return report_for (table, SIDE_NONE, id);
}

RoundReport
round_of (const Table *table)
{
  g_autoptr (View) view = game_observe (table->game, SIDE_NONE);

  return card_view_round (view);
}

ScoreReport
score_of (const Table *table)
{
  g_autoptr (View) view = game_observe (table->game, SIDE_NONE);

  return card_view_score (view);
}

int
count_events (const Table *table, CardEventKind kind)
{
  int n = 0;

  for (guint i = 0; i < table->events->len; i++)
    n += card_event_at (table->events, i)->kind == kind;
  return n;
}

const CardEvent *
last_event (const Table *table, CardEventKind kind)
{
  for (guint i = table->events->len; i > 0; i--)
    if (card_event_at (table->events, i - 1)->kind == kind)
      return card_event_at (table->events, i - 1);
  g_error ("There has been no %s event", event_kind_words[kind]);
}
