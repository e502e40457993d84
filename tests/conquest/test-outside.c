/* Outside programs as players of conquest. */
#include <glib/gstdio.h>

#include "cli/run.h"
#include "conquest/war.h"
#include "core/ai/player.h"
#include "core/ai/program.h"
#include "systems/conquest/ai/conquest-json.h"

#define WORDS                                                                                      \
  "3 s c make 5 b c make true c maker 2 hill s terraform true s can-disband 9 food s storage "     \
  "60 s s hit 1 s s damage 40 c s capture"
/* The first side's ids are 0, 16, 32 and 48, and then 64 for its keep. */
#define UNITS "c0@0304 s0@0304 b0@0304 s0@0802 s1@0902 c1@2003 s2@1603"

/* A program that keeps its last request in a file, and takes its answer from another. */
typedef struct
{
  Lab *lab;
  Player *player;
  char *folder;
  char *request_path;
  char *answer_path;
  char *request;
} Table;

static Table *
table_new (Lab *lab)
{
  Table *table = g_new0 (Table, 1);

  table->lab = lab;
  table->folder = g_dir_make_tmp ("hexfront-outside-XXXXXX", NULL);
  table->request_path = g_build_filename (table->folder, "request", NULL);
  table->answer_path = g_build_filename (table->folder, "answer", NULL);

  g_autofree char *folder = g_shell_quote (table->folder);
  g_autofree char *name = g_strconcat ("exec:sh -c 'cd \"$0\"; while read -r r; do "
                                       "printf %s \"$r\" >request; cat answer; echo; done' ",
                                       folder, NULL);

  table->player = player_new (name, lab->scenario, PACE_BATCH, NULL);
  g_assert_nonnull (table->player);
  return table;
}

static void
table_free (Table *table)
{
  player_free (table->player);
  lab_free (table->lab);
  g_remove (table->request_path);
  g_remove (table->answer_path);
  g_rmdir (table->folder);
  g_free (table->request_path);
  g_free (table->answer_path);
  g_free (table->folder);
  g_free (table->request);
  g_free (table);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* Tests write JSON with single quotes. */
static char *
requote (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

static gboolean
table_try (Table *table, const char *answer, Action *action, GError **error)
{
  g_autoptr (View) view = conquest_observe (table->lab->game, 0);
  g_autofree char *text = requote (answer);

  g_assert_true (g_file_set_contents (table->answer_path, text, -1, NULL));

  gboolean decided = player_decide (table->player, view, 7, NULL, action, error);

  g_clear_pointer (&table->request, g_free);
  g_assert_true (g_file_get_contents (table->request_path, &table->request, NULL, NULL));
  return decided;
}

static Command
table_ask (Table *table, const char *answer)
{
  g_autoptr (GError) error = NULL;
  Action action = { 0 };

  table_try (table, answer, &action, &error);
  g_assert_no_error (error);
  return command_of (action);
}

static void
table_play (Table *table, const char *answer)
{
  lab_do (table->lab, table_ask (table, answer));
}

static void
assert_told (const Table *table, const char *part)
{
  g_autofree char *text = requote (part);

  assert_contains (table->request, text);
}

static void
test_the_first_request_tells_all (void)
{
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));

  table_ask (table, "0");
  assert_told (table, "{'protocol':1,'seed':7,'scenario':{'ruleset':'conquest'");
  assert_told (table,
               "'map':{'width':24,'height':9,'digits':2,'even_rows':{'north-east':[0,-1],'east'");
  assert_told (table, "'odd_rows':{'north-east':[1,-1],'east':[1,0]");
  assert_told (table, "'make':{'soldier':3,'boat':5,'plane':0,'city':0,'keep':0},'maker':true");
  assert_told (table, "'cargo':['16','32'],'carrier':null");
  assert_told (table, "'supplies':{'food':9,'arrows':0},'cargo':[],'carrier':'0'");
  assert_told (table, "'0902':'attack'");
  assert_told (table, "'foreign':{'0902':{'type':'soldier','side':");
  assert_told (table, "'0305':'sea'");
  assert_told (table, "'choices':[{'action':'end-turn'},"
                      "{'action':'build','unit':'0','type':'soldier','time':3},"
                      "{'action':'build','unit':'0','type':'boat','time':5},"
                      "{'action':'build','unit':'0','type':null}]}");
}

static void
test_later_requests_tell_changes (void)
{
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));

  table_ask (table, "0");
  table_play (table, "{'action':'disband','unit':'48'}");
  g_assert_null (strstr (table->request, "scenario"));
  assert_told (table, "'units':{},'foreign':{},'terrain':{}");
  table_play (table, "{'action':'standing','unit':'0','type':'boat','order':'go','hex':'0906'}");
  assert_told (table, "'units':{'48':null}");
  assert_told (table, "'name':null,'last_seen':1}},'terrain':{}");
  table_play (table, "1");
  assert_told (table, "'standing':{'boat':{'order':'go','turns':100,'hex':'0906'}}");
  table_ask (table, "0");
  assert_told (table, "'product':'soldier','terraforming':null,'work_left':3");
}

static void
test_conditions_are_told (void)
{
  g_autoptr (Period) period = lab_period (WORDS);
  Scenario *scenario = lab_scenario (period, UNITS);
  const Condition conditions[] = {
    { .wins = TRUE, .kind = CONDITION_TERRITORY, .side = SIDE_NONE, .amounts = { 12 } },
    { .wins = TRUE, .kind = CONDITION_RESOURCES, .side = SIDE_NONE, .amounts = { 70, 80 } },
    { .kind = CONDITION_HOLD, .first_turn = 5, .last_turn = 6, .hex = 25, .type = SOLDIER },
  };

  g_array_append_vals (scenario_world (scenario)->conditions, conditions,
                       G_N_ELEMENTS (conditions));

  g_autoptr (Table) table = table_new (lab_start (scenario, 1));

  table_ask (table, "0");
  assert_told (table, "{'kind':'territory','wins':true,'side':null,");
  assert_told (table, "'amount':12}");
  assert_told (table, "'amounts':{'food':70,'arrows':80}}");
  assert_told (table, "'first_turn':5,'last_turn':6,'hex':'0101','type':'soldier'}");
}

static void
assert_means (Table *table, const char *answer, Command wanted)
{
  if (!command_equal (table_ask (table, answer), wanted))
    g_error ("%s was misread", answer);
}

static void
test_every_action_is_read (void)
{
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));
  const char *other = scenario_side (table->lab->scenario, 2)->id;
  g_autofree char *offer =
      g_strdup_printf ("{'action':'stance','side':'%s','stance':'ally'}", other);
  g_autofree char *bequest = g_strdup_printf ("{'action':'resign','side':'%s'}", other);
  Command command = command_make (COMMAND_TERRAFORM, 48);

  command.type = 2;
  assert_means (table, "{'action':'terraform','unit':'48','terrain':'hill'}", command);
  assert_means (table, "{'action':'end-turn'}", command_make (COMMAND_END_TURN, UNIT_NONE));
  assert_means (table, "{'action':'step','unit':48,'hex':'0902'}",
                command_step (48, lab_hex (table->lab, "0902")));
  assert_means (table, "{'action':'board','unit':'16','target':'32'}", command_board (16, 32));
  assert_means (table, "{'action':'build','unit':'0','type':'boat'}", command_build (0, BOAT));
  assert_means (table, "{'action':'build','unit':'0','type':null}", command_build (0, TYPE_NONE));
  assert_means (table, "{'action':'disband','unit':'16'}", command_make (COMMAND_DISBAND, 16));
  assert_means (table, offer, command_stance (2, STANCE_ALLY));
  command = command_make (COMMAND_RESIGN, UNIT_NONE);
  assert_means (table, "{'action':'resign'}", command);
  command.side = 2;
  assert_means (table, bequest, command);
  command = command_order (0, ORDER_SENTRY, HEX_NONE, UNIT_NONE);
  command.kind = COMMAND_STANDING;
  command.type = PLANE;
  command.turns = 4;
  assert_means (table, "{'action':'standing','unit':'0','type':'plane','order':'sentry','turns':4}",
                command);
}

static void
test_gifts_are_read (void)
{
  g_autoptr (Period) period = lab_period (WORDS " 1 food s in-length");
  Scenario *scenario = lab_scenario (period, "c0@0304 s0@0304 s0@0702 s0@0802 c1@2003 s2@1603");
  World *world = scenario_world (scenario);

  world->stances.of[0][1] = world->stances.of[1][0] = STANCE_ALLY;

  g_autoptr (Table) table = table_new (lab_start (scenario, 1));

  lab_unit (table->lab, "0702")->supplies[0] = 1;

  Command command = command_make (COMMAND_GIVE, 48);

  command.side = 1;
  assert_means (table, "{'action':'give','unit':'48','side':'red'}", command);
  command = command_make (COMMAND_SUPPLY, 48);
  command.target = 32;
  command.type = 0;
  command.amount = 3;
  assert_means (table, "{'action':'supply','unit':'48','target':'32','resource':'food','amount':3}",
                command);
}

static void
test_every_order_is_read (void)
{
  static const char *const orders[N_ORDERS] = {
    "'none'",
    "'sentry'",
    "'go','hex':'0702'",
    "'head','hex':'0702'",
    "'coast','hex':'0702'",
    "'patrol','hex':'0702'",
    "'follow','target':'32'",
    "'join','target':'32'",
    "'return'",
    "'embark'",
    "'fill'",
    "'explore'",
    "'auto'",
    "'voyage','hex':'0702'",
    "'attack','hex':'0702'",
    "'land','hex':'0702'",
    "'ferry','hex':'0702'",
    "'fetch'",
  };
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));
  /* Here unit 48 is a boat with a soldier aboard. */
  g_autoptr (Table) afloat =
      table_new (lab_new (WORDS, "c0@0304 s0@0304 b0@0304 b0@0806 s0@0806 c1@2003"));

  for (OrderKind kind = 0; kind < N_ORDERS; kind++)
    {
      g_autofree char *answer =
          g_strdup_printf ("{'action':'order','unit':'48','order':%s}", orders[kind]);
      gboolean for_ship = kind == ORDER_LAND || kind == ORDER_FERRY || kind == ORDER_FETCH;

      assert_means (for_ship ? afloat : table, answer,
                    command_order (48, kind,
                                   strstr (answer, "hex") ? lab_hex (table->lab, "0702") : HEX_NONE,
                                   strstr (answer, "target") ? 32 : UNIT_NONE));
    }
  assert_means (table, "{'action':'order','unit':'48','order':'join'}",
                command_order (48, ORDER_JOIN, HEX_NONE, UNIT_NONE));
}

/* Taking the last choice each time goes through the units, and comes to the end of the turn. */
static void
test_a_choice_can_be_repeated_as_an_order (void)
{
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));
  gboolean attacked = FALSE;
  int skipped = -1;

  for (Command command = { .kind = COMMAND_STEP }; command.kind != COMMAND_END_TURN; skipped++)
    {
      table_ask (table, "0");
      attacked |= strstr (table->request, "\"odds\":{\"hit\":60,\"damage\":1,") != NULL;

      g_autoptr (JsonObject) request = parse_object (table->request);
      JsonArray *choices = json_object_get_array_member (request, "choices");

      for (guint i = 0; i < json_array_get_length (choices); i++)
        {
          g_autofree char *number = g_strdup_printf ("%u", i);
          g_autofree char *order = object_to_text (json_array_get_object_element (choices, i));

          command = table_ask (table, number);
          assert_means (table, order, command);
        }
      lab_do (table->lab, command);
    }
  g_assert_cmpint (skipped, ==, 4);
  g_assert_true (attacked);
}

static void
test_a_bad_answer_is_explained (void)
{
  static const char *const cases[][2] = {
    { "4", "“4”, which is not a number from 0 to 3." },
    { "", "not a number" },
    { "[0]", "not a number" },
    { "{", "not a single JSON object" },
    { "{'action':'end-turn'", "not a single JSON object" },
    { "{'action':'end-turn'}{'action':'resign'}", "not a single JSON object" },
    { "{}", "“action” is missing." },
    { "{'action':'time-out'}", "“action” cannot be \"time-out\"." },
    { "{'action':1}", "“action” cannot be 1." },
    { "{'action':'end-turn','unit':'0'}", "“unit” does not belong" },
    { "{'action':'step','hex':'0702'}", "“unit” is missing." },
    { "{'action':'step','unit':null,'hex':'0702'}", "“unit” cannot be null." },
    { "{'action':'step','unit':4294967344,'hex':'0702'}", "“unit” cannot be 4294967344." },
    { "{'action':'step','unit':['48'],'hex':'0702'}", "“unit” cannot be [" },
    { "{'action':'step','unit':'48','hex':'0709'}", "“hex” cannot be \"0709\"." },
    { "{'action':'step','unit':'48','hex':702}", "“hex” cannot be 702." },
    { "{'action':'step','unit':'48','hex':'0102'}", "out of this unit’s reach." },
    { "{'action':'order','unit':'48','order':'fly'}", "“order” cannot be \"fly\"." },
    { "{'action':'order','unit':'48','order':'go'}", "“hex” is missing." },
    { "{'action':'order','unit':'48','order':'follow'}", "“target” is missing." },
    { "{'action':'order','unit':'48','order':'sentry','turns':0}", "“turns” cannot be 0." },
    { "{'action':'order','unit':'48','order':'sentry','turn':2}", "“turn” does not belong" },
    { "{'action':'build','unit':'0'}", "“type” is missing." },
    { "{'action':'build','unit':'0','type':'tank'}", "“type” cannot be \"tank\"." },
    { "{'action':'build','unit':'0','type':'plane'}", "This unit cannot do that." },
    { "{'action':'stance','side':'nobody','stance':'war'}", "“side” cannot be \"nobody\"." },
    /* An enemy's unit, and one that does not exist. */
    { "{'action':'disband','unit':'1'}", "\"1\"}”. That is not one of your units." },
    { "{'action':'disband','unit':'801'}", "\"801\"}”. That is not one of your units." },
  };
  g_autoptr (Table) table = table_new (lab_new (WORDS, UNITS));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      Action action;

      g_assert_false (table_try (table, cases[i][0], &action, &error));
      g_assert_error (error, PLAYER_ERROR, PLAYER_ERROR_FAILED);
      assert_contains (error->message, cases[i][1]);
    }
}

/* The first side sees the soldier at 0902, whose name has another index in each game. */
static Table *
table_with_secrets (const char *units, int far_terrain, guint64 seed)
{
  g_autoptr (Period) period = lab_period (WORDS);
  Scenario *scenario = lab_scenario (period, units);
  World *world = scenario_world (scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    world_unit (world, i)->name =
        g_strconcat ("Guard ", grid_name (&scenario->grid, world_unit (world, i)->hex).text, NULL);
  scenario->terrain[grid_parse (&scenario->grid, "1903")] = (guint8) far_terrain;
  world->stances.of[1][2] = far_terrain == 1 ? STANCE_WAR : STANCE_ALLY;
  return table_new (lab_start (scenario, seed));
}

static void
test_secrets_change_no_request (void)
{
  static const char *const answers[] = { "1", "1", "{'action':'step','unit':'48','hex':'0801'}",
                                         "0", "0" };
  g_autoptr (Table) one = table_with_secrets (UNITS " s1@0702", 1, 1);
  g_autoptr (Table) other = table_with_secrets (
      "s1@0702 c1@2102 s1@2102 p1@1807 s1@0902 c-@1203 s2@1703 c0@0304 s0@0304 b0@0304 s0@0802", 2,
      2);

  lab_unit (other->lab, "0902")->supplies[0] = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      table_play (one, answers[i]);
      table_play (other, answers[i]);
      g_assert_cmpstr (one->request, ==, other->request);
      if (i == 0)
        assert_told (one, "'name':'Guard 0902'");
      if (one->lab->game->public_state.side == 0)
        continue;
      lab_play (one->lab, "T");
      lab_play (other->lab, "2102+s 1807>1806 T");
    }
  assert_told (one, "'turn':2");
}

static View *
read_back (const View *view, const View *model)
{
  g_autoptr (Problems) problems = problems_new ("view");
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  View *copy = view_read (view_scenario (view), model, xml_root (document, "view"));

  assert_no_errors (problems);
  return copy;
}

static JsonObject *
changes_since (const View *view, const View *before)
{
  return conquest_view_to_json (conquest_view (view),
                                before != NULL ? conquest_view (before) : NULL);
}

static void
merge_change (JsonObject *changes G_GNUC_UNUSED, const char *key, JsonNode *value, gpointer known)
{
  JsonNode *old = json_object_get_member (known, key);

  g_assert_true (old != NULL ? !json_node_equal (old, value) : !JSON_NODE_HOLDS_NULL (value));
  if (JSON_NODE_HOLDS_NULL (value))
    json_object_remove_member (known, key);
  else
    json_object_set_member (known, key, json_node_copy (value));
}

static void
assert_adds_up (JsonObject *known, JsonObject *changes, const View *view)
{
  static const char *const parts[] = { "units", "foreign", "terrain" };
  g_autoptr (JsonObject) whole = changes_since (view, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      JsonObject *part = json_object_has_member (known, parts[i])
                             ? json_object_get_object_member (known, parts[i])
                             : object_add_object (known, parts[i]);

      json_object_foreach_member (json_object_get_object_member (changes, parts[i]), merge_change,
                                  part);
      g_assert_true (json_object_equal (part, json_object_get_object_member (whole, parts[i])));
    }
}

static void
test_changes_add_up_in_views_read_back (void)
{
  g_autoptr (Lab) lab = war_bundled ("standard", (WorldPlan){ 40, 20, 2, 3, FALSE });
  g_autoptr (JsonObject) known = json_object_new ();
  g_autoptr (View) before = NULL;
  g_autoptr (View) copy_before = NULL;
  ConquestAi *players[] = { conquest_ai_new (STRENGTH_VETERAN),
                            conquest_ai_new (STRENGTH_RECRUIT) };
  const PublicState *public_state = &lab->game->public_state;

  for (int asked = 0; asked < 700 && public_state->side != SIDE_NONE;)
    {
      const ConquestView *view = lab_view (lab, public_state->side);

      if (public_state->side == 0)
        {
          View *copy = read_back (lab->view, copy_before);
          g_autoptr (JsonObject) changes = changes_since (lab->view, before);
          g_autoptr (JsonObject) copy_changes = changes_since (copy, copy_before);
          g_autofree char *text = object_to_text (changes);
          g_autofree char *copy_text = object_to_text (copy_changes);

          g_assert_cmpstr (text, ==, copy_text);
          assert_adds_up (known, changes, lab->view);
          view_unref (before);
          view_unref (copy_before);
          before = view_ref (lab->view);
          copy_before = copy;
          asked++;
        }
      lab_do (lab, conquest_ai_decide (players[public_state->side], view, 1));
    }
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_COMBAT), >, 0);
  g_assert_cmpint (lab_count (lab, REPORT_TAKEN, CAUSE_COMBAT), >, 0);
  conquest_ai_free (players[0]);
  conquest_ai_free (players[1]);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* The program holds back its first answer until it has been asked again. */
static void
test_a_cancelled_answer_is_dropped (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Program *program = program_start ("sh -c 'read a; read b; echo $a; echo $b; read c'", NULL);
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);

  g_assert_null (program_ask (program, "first", 30, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);

  g_autofree char *answer = program_ask (program, "second", 30, NULL, NULL);

  g_assert_cmpstr (answer, ==, "second");
  program_stop (program);
}

static void
write_world_and_player (const char *answer)
{
  g_autofree char *script = g_strdup_printf ("while read -r r; do echo '%s'; done", answer);

  run_free (run_ok ("generate --size 40x20 --seed 1 -o world.xml"));
  write_file ("player.sh", script);
}

static void
test_the_shortest_player_finishes (void)
{
  write_world_and_player ("0");

  g_autoptr (Run) lost = run_ok ("play world.xml --players 'exec:sh player.sh,veteran'");
  g_autoptr (Run) drawn = run_ok ("play world.xml --players 'exec:sh player.sh'");

  assert_contains (lost->out, "is out (no-units)");
  assert_contains (drawn->out, "nobody wins (last-turn)");
}

static void
test_an_endless_turn_ends_the_match (void)
{
  write_world_and_player ("{\"action\":\"build\",\"unit\":0,\"type\":null}");
  assert_fails ("match world.xml --players 'exec:sh player.sh,recruit' --games 1", 1,
                "too many orders without ending its turn");
}

static void
test_the_example_conquers (void)
{
  if (!write_example ("settler.py"))
    return;
  write_world_and_player ("0");

  g_autoptr (Run) run =
      run_ok ("play world.xml --players 'exec:python3 settler.py,exec:sh player.sh' --turns 150");

  assert_contains (run->out, "is out (no-units)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/outside/the-first-request-tells-all",
                   test_the_first_request_tells_all);
  g_test_add_func ("/conquest/outside/later-requests-tell-changes",
                   test_later_requests_tell_changes);
  g_test_add_func ("/conquest/outside/conditions-are-told", test_conditions_are_told);
  g_test_add_func ("/conquest/outside/every-action-is-read", test_every_action_is_read);
  g_test_add_func ("/conquest/outside/gifts-are-read", test_gifts_are_read);
  g_test_add_func ("/conquest/outside/every-order-is-read", test_every_order_is_read);
  g_test_add_func ("/conquest/outside/a-choice-can-be-repeated-as-an-order",
                   test_a_choice_can_be_repeated_as_an_order);
  g_test_add_func ("/conquest/outside/a-bad-answer-is-explained", test_a_bad_answer_is_explained);
  g_test_add_func ("/conquest/outside/secrets-change-no-request", test_secrets_change_no_request);
  g_test_add_func ("/conquest/outside/changes-add-up-in-views-read-back",
                   test_changes_add_up_in_views_read_back);
  g_test_add_func ("/conquest/outside/a-cancelled-answer-is-dropped",
                   test_a_cancelled_answer_is_dropped);
  g_test_add_func ("/conquest/outside/the-shortest-player-finishes",
                   test_the_shortest_player_finishes);
  g_test_add_func ("/conquest/outside/an-endless-turn-ends-the-match",
                   test_an_endless_turn_ends_the_match);
  g_test_add_func ("/conquest/outside/the-example-conquers", test_the_example_conquers);
  return run_tests ();
}
