/* What validation finds in the rules of format 2. The fixture itself has no problem. */
#include "core/rules/rules.h"
#include "scenario/fixture.h"
#include "systems/cards/rules/validate.h"
#include "systems/cards/scenario/card-scenario.h"

#define NO_BRIDGES " bridges=\"yes\"", ""
#define NO_END "<end winner=\"blue\"/>", "<message>a</message>"

typedef struct
{
  const char *expected;   /* "LINE error HEX UNIT: the message's start", or NULL for no problem */
  const char *changes[9]; /* an old text and a new one, in turn */
} Case;

/* A line for each problem. */
static char *
list_problems (const Scenario *scenario)
{
  g_autoptr (Problems) problems = problems_new ("a.xml");
  GString *text = g_string_new (NULL);

  rules_validate (scenario, problems);
  for (guint i = 0; i < problems->items->len; i++)
    {
      const Problem *problem = &g_array_index (problems->items, Problem, i);

      g_string_append_printf (text, "%d %s", problem->line,
                              problem->severity == SEVERITY_ERROR ? "error" : "warning");
      if (problem->hex != HEX_NONE)
        g_string_append_printf (text, " %s", grid_name (&scenario->grid, problem->hex).text);
      if (problem->unit != UNIT_NONE)
        g_string_append_printf (text, " %s",
                                card_scenario_unit (scenario_cards (scenario), problem->unit)->id);
      g_string_append_printf (text, ": %s\n", problem->message);
    }
  return g_string_free (text, FALSE);
}

static void
assert_finds (const Scenario *scenario, const char *expected)
{
  g_autofree char *found = list_problems (scenario);

  if (expected != NULL ? strstr (found, expected) == NULL : found[0] != '\0')
    g_test_fail_printf ("Expected “%s” in:\n%s", expected != NULL ? expected : "nothing", found);
}

static Scenario *
load (const char *const *changes)
{
  g_autoptr (GString) text = fixture ();
  g_autoptr (GError) error = NULL;

  for (; changes != NULL && changes[0] != NULL; changes += 2)
    g_assert_cmpuint (g_string_replace (text, changes[0], changes[1], 0), >, 0);

  Scenario *scenario = parse (text->str, text->len, &error);

  g_assert_no_error (error);
  return scenario;
}

static void
test_cases (gconstpointer data)
{
  for (const Case *c = data; c->changes[0] != NULL; c++)
    {
      g_autoptr (Scenario) scenario = load (c->changes);

      assert_finds (scenario, c->expected);
    }
}

static const Case reach[] = {
  { NULL, { "Hexfront", "nobody" } },
  { "81 error 0602: No attacking unit can reach the objective in hex 0602. “River” is in the way with no bridge",
    { NO_BRIDGES } },
  { "82 error 0101: No defending unit can reach the objective in hex 0101.", { NO_BRIDGES } },
  { "83 warning 0402: No attacking unit can reach", { NO_BRIDGES } },
  { "39 warning 0301: The road from 0301 to 0401 runs over “River”, which no unit can cross",
    { NO_BRIDGES } },
  { "40 warning 0303: The road in hex 0303 runs over “Marsh”, which no unit can enter, and it has no bridges.",
    { NO_BRIDGES, "\"horse train", "\"foot horse train" } },
  /* The only way is then by a bridge over the marsh. */
  { NULL,
    { "\"horse train", "\"foot horse train", "0201 0301 0401<", "0201 0301<", "=\"0301/0401",
      "=\"0201/0301" } },
  { "The closed area “x” is in the way",
    { "</areas>", "<area id='x' kind='closed' side='red'>0401 0403</area></areas>" } },
  { "“Marsh”, which is closed to the class “Foot”, is in the way, as in hex 0101.",
    { "\"horse train", "\"foot horse train", ". w . . . .", "m w . . . ." } },
  { "82 error 0101: No defending unit can reach the objective in hex 0101. None of them can move.",
    { "holds=\"3\"", "move=\"0\"" } },
  { "21 warning: The Blue side has nothing that can move or fire",
    { "holds=\"3\"", "move=\"0\"", "6 6 6", "0 0 0", "3 3 5", "0 0 0" } },
  { 0 },
};

/* The attacker can score 3 + 4 + 8 for objectives and 2 by an event; the defender 2 + 8 and 2. */
static const Case victory[] = {
  { NULL, { "target=\"-1\" decisive=\"3\"", "target=\"17\"" } },
  { "80 error: The attacker needs 18 points, but can score at most 17.", { "\"-1\"", "\"18\"" } },
  { "can score at most 22.", { "\"-1\"", "\"99\"", "holds=", "worth=\"5\" holds=" } },
  { "can score at most 15.", { "\"-1\"", "\"99\"", "id=\"ford\"", "id=\"ford\" chance=\"0\"" } },
  { NULL, { "\"-1\"", "\"99\"", "<withdraw units=\"engine\"/>", "<end winner=\"red\"/>" } },
  { NULL, { "target=\"-1\" decisive=\"3\"", "target=\"-11\"", NO_END } },
  { "80 error: The attacker cannot lose: its target is -12, and the score cannot fall below -12.",
    { "\"-1\"", "\"-12\"", NO_END } },
  { NULL, { "\"-1\"", "\"-12\"" } },
  { NULL, { "\"-1\"", "\"14\"" } },
  { "80 warning: The Red side cannot score enough for a decisive", { "\"-1\"", "\"15\"" } },
  { "80 warning: The Blue side cannot score enough", { "\"-1\"", "\"-9\"", NO_END } },
  { "80 warning: The attacker needs 8 points and starts with 10,",
    { "for=\"both\" owner=\"blue\"", "owner=\"red\"", " for=\"blue\"", "", "\"-1\"", "\"8\"",
      NO_END } },
  { "81 error 0602: The objective in hex 0602 needs supply, but the Red side has no supply area.",
    { "\"supply\" side=\"red", "\"supply\" side=\"blue" } },
  { "51 warning 0101: No objective needs supply from the area “camp”.",
    { " supplied=\"yes\"", "" } },
  { "83 warning 0402: The objective in hex 0402 needs supply, but the Blue side has no",
    { "for=\"both\"", "for=\"both\" supplied=\"yes\"" } },
  { "81 error 0602: The objective in hex 0602 needs supply, but no way leads",
    { NO_BRIDGES, "at=\"0202\"", "at=\"0401\"" } },
  { 0 },
};

static const Case forces[] = {
  { "21 error: The Blue side needs a ground unit that does not wait",
    { "at=\"0602\"", "entry=\"west\" turn=\"event\"", "at=\"0601\"",
      "entry=\"west\" turn=\"event\"" } },
  { "70 warning guard: Guard starts on the map, so it cannot wait",
    { "holds=\"3\"", "turn=\"event\"" } },
  { "67 warning reserve: Reserve waits for an event, but none", { "reserve ships", "ships" } },
  { "77 warning ships: Ships waits for an event, but none",
    { "id=\"ford\"", "id=\"ford\" from=\"5\"" } },
  { "67 warning reserve: Reserve waits for an event, but none",
    { "\"takes\" side=\"red\" hex=\"0402\"", "\"destroyed\" unit=\"reserve\"" } },
  { "96 warning bows: The event “ford” releases Archers, which does not wait",
    { "reserve ships", "reserve ships bows" } },
  { "55 error: The formation “Vanguard” has no leader.", { "leader=\"duke\"", "leader=\"\"" } },
  { "70 error guard: The formation “Vanguard” has units of both sides: The Duke and Guard.",
    { "holds=\"3\"", "formation=\"van\"" } },
  { "58 error duke: The formation “Vanguard” has units of both sides",
    { "leader=\"duke\"", "leader=\"guard\"" } },
  { "55 warning: The formation “Vanguard” has no units.", { " formation=\"van\"", "" } },
  { 0 },
};

static const Case events[] = {
  { "86 warning: The event “mist” cannot happen. It starts on turn 5, after",
    { "from=\"2\" until=\"3\"", "from=\"5\"" } },
  { NULL, { "from=\"2\" until=\"3\"", "from=\"4\" until=\"4\"" } },
  { "86 warning: The event “mist” cannot happen. Its last turn, 1, is before its first, 2.",
    { "until=\"3\"", "until=\"1\"" } },
  { "86 warning: The event “mist” cannot happen. Its chance is 0.", { "\"50\"", "\"0\"" } },
  { "90 warning: The event “bridge” cannot happen. The area “bank” is empty.",
    { ">0301-0302<", "><" } },
  { "No Red unit can reach the area “bank”.", { NO_BRIDGES, "0301-0302", "0401" } },
  { "95 warning 0401: The event “ford” cannot happen. Hex 0401 is not an objective.",
    { "hex=\"0402\">", "hex=\"0401\">" } },
  { "No Red unit can reach hex 0402.", { NO_BRIDGES } },
  { "The Red side holds hex 0101 from the start, and cannot lose it.",
    { NO_BRIDGES, "hex=\"0402\">", "hex=\"0101\">" } },
  { NULL, { "steps=\"1\"", "steps=\"3\"" } },
  { "99 warning: The event “rout” cannot happen. The Blue side has only 3 steps to lose.",
    { "steps=\"1\"", "steps=\"4\"" } },
  { "99 warning: The event “rout” has no effects.", { "<withdraw units=\"engine\"/>", "" } },
  { "93 warning: The event “bridge” has a message with no text.", { "Smoke ahead.", "" } },
  { "87 warning: The event “mist” has weather with no name.", { "\"Mist\"", "\"\"" } },
  { "52 warning 0301: No event uses the area “bank”.", { "area=\"bank\"", "area=\"west\"" } },
  { 0 },
};

static const Case references[] = {
  { "90 error: The event “bridge” does not say which area", { "area=\"bank\"", "area=\"\"" } },
  { "95 error: The event “ford” does not say which objective", { "\"0402\">", "\"\">" } },
  { "102 error: The event “fall” does not say which unit", { "unit=\"duke\"", "unit=\"\"" } },
  { "96 error: The event “ford” does not say which units it releases", { "reserve ships", "" } },
  { "100 error: The event “rout” does not say which units", { "s=\"engine\"", "s=\"\"" } },
  { "92 error: The event “bridge” does not say where it cuts", { "\"0301/0401\"", "\"\"" } },
  { "92 error 0301: The road that the event “bridge” cuts between 0301 and 0401 is gone.",
    { "road=\"rail\"", "road=\"\"" } },
  { "92 error 0303: The event “bridge” cuts the road “rail” between 0303 and 0403, where it does not run.",
    { "\"0301/0401\"", "\"0303/0403\"" } },
  { 0 },
};

/* A guest is sent a scenario that nothing else checks. */
static void
test_unfinished_has_no_board (void)
{
  g_autoptr (Scenario) sound = load (NULL);

  g_assert_true (validate_cards_have_board (sound));
  for (const Case *c = references; c->changes[0] != NULL; c++)
    {
      g_autoptr (Scenario) scenario = load (c->changes);

      g_assert_false (validate_cards_have_board (scenario));
    }
}

/* No file can be like these. */
static void
test_what_only_edits_can_do (void)
{
  g_autoptr (Scenario) scenario = load (NULL);
  CardScenario *cards = scenario_cards (scenario);
  GArray *effects = card_scenario_event (cards, 4)->effects;

  g_ptr_array_add (scripted_event_effect (card_scenario_event (cards, 3), 0)->units,
                   g_strdup ("ghost"));
  assert_finds (scenario, "100 error: The event “rout” names the unit “ghost”, which is gone.");
  g_array_remove_index (scenario->roads, 0);
  assert_finds (scenario, "92 error 0301: The road that the event “bridge” cuts");
  while (effects->len <= SCRIPT_MAX_EFFECTS)
    {
      ScriptEffect cut = script_effect_new (SCRIPT_CUT);

      g_array_append_val (effects, cut);
    }
  while (cards->events->len <= SCRIPT_MAX_EVENTS)
    {
      ScriptedEvent event = scripted_event_new ("more", WHEN_TURN);

      g_array_append_val (cards->events, event);
    }
  g_array_set_size (cards->classes, CARD_MAX_CLASSES + 1);
  g_array_set_size (cards->formations, CARD_MAX_FORMATIONS + 1);
  g_array_set_size (cards->edge_types, CARD_MAX_EDGE_TYPES + 1);
  assert_finds (scenario, "102 error: The event “fall” has more effects than the limit of 32.");
  assert_finds (scenario, "error: The most cuts of roads that a scenario can have is 16.");
  assert_finds (scenario, "error: The most events that a scenario can have is 64.");
  assert_finds (scenario, "error: The most classes that a scenario can have is 4.");
  assert_finds (scenario, "error: The most formations that a scenario can have is 16.");
  assert_finds (scenario, "error: The most hexside types that a scenario can have is 8.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_choose ("scenario-format-2.xml");
  g_test_add_data_func ("/format-2/validate/reach-follows-hexsides-and-bridges", reach, test_cases);
  g_test_add_data_func ("/format-2/validate/each-side-must-be-able-to-win", victory, test_cases);
  g_test_add_data_func ("/format-2/validate/waiting-units-and-formations", forces, test_cases);
  g_test_add_data_func ("/format-2/validate/events-that-cannot-happen", events, test_cases);
  g_test_add_data_func ("/format-2/validate/unfinished-events", references, test_cases);
  g_test_add_func ("/format-2/validate/unfinished-has-no-board", test_unfinished_has_no_board);
  g_test_add_func ("/format-2/validate/what-only-edits-can-do", test_what_only_edits_can_do);
  return g_test_run ();
}
