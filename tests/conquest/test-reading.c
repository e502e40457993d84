/* The period language, Xconq's container and the XML form. */
#include <glib/gstdio.h>
#include <libxml/relaxng.h>

#include "conquest/lab.h"
#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "support/private-home.h"
#include "systems/conquest/scenario/words.h"

#define TYPES                                                                                      \
  "\"a\" \"ant\" \"\" utype \"b\" \"big bee\" \"\" utype \"+\" \"land\" \"green\" ttype\n"
#define PERIOD                                                                                     \
  "Xconq 0 -+----\nPeriod 0\n" TYPES "5 a b capacity 9 b hp 4 a b make b first-unit\nend\n"
#define MAP "Map 4 4 100 0 0\n4+\n++2+\n4+\n4+\n"

static const char sample[] =
    "Xconq 1 --++++ Été;\nA note.\n.\nlib/bugs.per\n" MAP
    "Globals 0 50 1 0 1 0\n1 3 5 9 1\n2 1 -1\n"
    "Sides 3 2 0\nRed*Army\n0 0 100 -100\nBlue\n0 100 0 -100\nGreen\n0 -100 -100 0\n"
    "Units 4 2 0\na * 1,1 0\n7 3 0 1 0 0 0 31 0 0 8\nb L'Abbaye*&*<Co> 1,1 0\n8 1 1 4 0 0 0 256 3 0 -1\n"
    "a * 1,2 1\n9 1 1 1 0 0 0 31 0 0 -1\nb * 3,2 -1\n10 1 -1 9 0 0 0 31 0 0 -1\n";

static void
assert_reported (const Problems *problems, Severity severity, int line, const char *words)
{
  for (guint i = 0; i < problems->items->len; i++)
    {
      const Problem *problem = &g_array_index (problems->items, Problem, i);

      if (problem->severity == severity && problem->line == line &&
          strstr (problem->message, words) != NULL)
        return;
      g_test_message ("%d: %s", problem->line, problem->message);
    }
  g_test_fail_printf ("Nothing at line %d says %s", line, words);
}

static void
test_combinations (void)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (Period) period = period_from_text (
      TYPES
      "[ a b ] \"all\" define ; a comment\n 7 all speed [ 2 +3 ] u* hp --4% a volume\n"
      "1 all all hit 2 a b hit 3 all a damage 4 a all make [ 5 6 ] all a repair [ 7 8 ] b all capture\n"
      "\"x\" uname clear-unit-names \"Ur\" uname \"x\" sname clear-side-names \"Hun\" sname\n"
      "begin{notes}\nOne; \"two\nend\n\nThree\nend{notes} \"It\" period-name\n\"Bugs\" period-name end 1 2 3",
      problems);
  g_autoptr (Period) copy = period_copy (period);

  g_assert_cmpuint (problems->items->len, ==, 0);
  g_assert_true (copy->speed[0] == 7 && copy->speed[1] == 7 && copy->hp[0] == 2 &&
                 copy->hp[1] == 3 && copy->volume[0] == 4);
  g_assert_true (copy->hit[0][1] == 2 && copy->hit[1][0] == 1 && copy->damage[1][0] == 3 &&
                 copy->damage[0][1] == 0);
  g_assert_true (copy->make[0][1] == 4 && copy->repair[1][0] == 6 && copy->capture[1][0] == 7 &&
                 copy->moves[0][0] == -1);
  g_assert_cmpstr (copy->name, ==, "Bugs");
  g_assert_cmpstr (period_unit (copy, 1)->id, ==, "big-bee");
  g_assert_cmpstr (copy->unit_names->pdata[0], ==, "Ur");
  g_assert_cmpstr (copy->side_names->pdata[0], ==, "Hun");
  g_assert_cmpstr (copy->notes->pdata[0], ==, "One; \"two end");
  g_assert_cmpuint (copy->notes->len, ==, 2);
}

static void
test_print (void)
{
  if (g_test_subprocess ())
    period_unref (lab_period ("[ s b ] \"x\" print define"));
  else
    {
      g_test_trap_subprocess (NULL, 0, 0);
      g_test_trap_assert_stderr ("/* [ 0 1 ] \"x\" */\n");
    }
}

static void
test_language_faults (void)
{
  static const struct
  {
    const char *text;
    Severity severity;
    const char *words;
  } faults[] = {
    { "1 a Speed", SEVERITY_WARNING, "“Speed” is unknown" },
    { "1 wasp speed", SEVERITY_WARNING, "“wasp” is unknown" },
    { "1 a speed; fast", SEVERITY_WARNING, "touches “speed”" },
    { "9 1 a speed", SEVERITY_WARNING, "“speed” has more values" },
    { "[ 1 ] u* speed", SEVERITY_WARNING, "“speed” differ in length" },
    { "1 nothing speed", SEVERITY_WARNING, "does not exist" },
    { "0 a hp", SEVERITY_WARNING, "from 1 to 32767" },
    { "99999999999 a hp", SEVERITY_WARNING, "from 1 to 32767" },
    { "\"a\" \"asp\" \"\" utype", SEVERITY_WARNING, "is taken" },
    { "[ 1 ] u* a hit", SEVERITY_ERROR, "“hit” differ in length" },
    { "[ 1 ] a a hit", SEVERITY_ERROR, "“hit” has the wrong kind" },
    { "[ 1 ] u* u* hit", SEVERITY_ERROR, "“hit” differ in length" },
    { "50 u* efficiency", SEVERITY_WARNING, "“efficiency” holds for all types" },
    { "u* efficiency", SEVERITY_WARNING, "“efficiency” has the wrong kind" },
    { "\"x\" efficiency", SEVERITY_WARNING, "“efficiency” has the wrong kind" },
    { "1 \"a\" speed", SEVERITY_WARNING, "“speed” has the wrong kind" },
    { "u* 1 2 ] u* speed", SEVERITY_WARNING, "has no “[”" },
    { "\"x\" a speed", SEVERITY_ERROR, "“speed” has the wrong kind" },
    { "a speed", SEVERITY_ERROR, "“speed” has too few" },
    { "1 ]", SEVERITY_ERROR, "“]” has too few" },
    { "\"x", SEVERITY_ERROR, "closing quotation" },
    { "begin{notes}", SEVERITY_ERROR, "end{notes}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (Problems) problems = problems_new ("");
      g_autofree char *text = g_strconcat (TYPES, faults[i].text, "\nend", NULL);
      g_autoptr (Period) period = period_from_text (text, problems);

      g_assert_cmpint (period != NULL, ==, faults[i].severity == SEVERITY_WARNING);
      assert_reported (problems, faults[i].severity, 2, faults[i].words);
    }
}

static void
test_type_limit (void)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i <= MAX_TYPES; i++)
    g_string_append (text, "\"x\" \"same\" \"\" rtype\n");
  g_assert_null (period_from_text (text->str, problems));
  assert_reported (problems, SEVERITY_ERROR, MAX_TYPES + 1, "limit of 64");
}

static void
test_reference_is_current (void)
{
  g_autofree char *reference = words_reference ();
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "docs", "periods.md", NULL), &page, NULL, NULL));
  if (!g_str_has_suffix (page, reference))
    g_test_fail_printf ("End docs/periods.md with the output of hexfront-cli words");
}

static GFile *
put_file (const char *name, const char *text, gssize size)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_remove (path); /* replacing a file would wait for the disk */
  g_assert_true (g_file_set_contents (path, text, size, NULL));
  return g_file_new_for_path (path);
}

static Scenario *
import_text (const char *text, gssize size, Problems *problems)
{
  g_autoptr (GFile) file = put_file ("test.scn", text, size);
  ImportOptions options = { .plan = WORLD_PLAN_USUAL };

  g_object_unref (put_file ("bugs.per", PERIOD, -1));
  return xconq_import (file, &options, problems);
}

static GBytes *
import_to_xml (const char *text, gssize size)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (Scenario) scenario = import_text (text, size, problems);

  assert_no_errors (problems);
  g_assert_cmpuint (problems->items->len, ==, 0);
  return scenario_format (scenario);
}

static void
test_import (void)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (GBytes) bytes = import_to_xml (sample, -1);
  g_autoptr (Scenario) read = scenario_parse (bytes, problems);
  g_autoptr (Scenario) scenario = scenario_copy (read);
  g_autoptr (GBytes) again = scenario_format (scenario);
  const World *world = scenario_world (scenario);
  const Placement *bee = world_unit (world, 0);

  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpstr (scenario->title, ==, "Été");
  g_assert_cmpstr (scenario->briefing, ==, "A note.");
  g_assert_cmpstr (scenario_side (scenario, 0)->name, ==, "Red Army");
  g_assert_true (world->stances.of[0][1] == STANCE_ALLY && world->stances.of[0][2] == STANCE_WAR &&
                 world->last_turn == 50);
  g_assert_cmpstr (bee->name, ==, "L'Abbaye & <Co>");
  g_assert_true (bee->hp == 4 && bee->origin == 1 && bee->product == 0 && bee->turns_left == 3);
  g_assert_cmpint (world_unit (world, 1)->side, ==, 2);
  g_assert_cmpint (world_unit (world, 3)->carrier, ==, 0);
  g_assert_cmpint (grid_direction (&scenario->grid, bee->hex, world_unit (world, 2)->hex), ==, 0);
  g_assert_cmpint (grid_direction (&scenario->grid, bee->hex,
                                   g_array_index (world->conditions, Condition, 0).hex),
                   ==, 1);
}

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, old, new, 0), >, 0);
  return g_string_free (result, FALSE);
}

static void
test_spellings (void)
{
  static const char *const changes[][2] = { { "\n", "\r\n" },        { "\n", "\r" },
                                            { " ", " \t " },         { "\n", " \n\n" },
                                            { "Xconq", "\n Xconq" }, { " ", "\xc2\xa0" } };
  g_autoptr (GBytes) plain = import_to_xml (sample, (gssize) strlen (sample) - 1);
  g_autoptr (GBytes) marked = NULL;
  g_autofree char *with_mark = g_strconcat ("\xef\xbb\xbf", sample, NULL);

  marked = import_to_xml (with_mark, -1);
  g_assert_true (g_bytes_equal (plain, marked));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = replace (sample, changes[i][0], changes[i][1]);
      g_autoptr (GBytes) bytes = import_to_xml (text, -1);

      g_assert_true (g_bytes_equal (plain, bytes));
    }
}

typedef struct
{
  const char *old;
  const char *new;
  int line;
  const char *words;
} Fault;

static void
test_container_faults (void)
{
  static const Fault faults[] = {
    { "Xconq", "Xcomq", 1, "starts with" },
    { "lib/bugs.per", "moths.per", 4, "“moths.per” is missing" },
    { "lib/bugs.per", "../bugs.per", 4, "another folder" },
    { "lib/bugs.per", "test.scn", 4, "include itself" },
    { "7 3 0 1 0 0 0 31 0 0 8", "7 3", 22, "too few numbers" },
    { "a * 1,2 1", "z * 1,2 1", 25, "--period" },
    { "Map 4 4", "Map 2000 4", 5, "1024" },
    { "++2+", "++2?", 7, "no terrain “?”" },
    { "++2+", "+++", 7, "4, not 3" },
    { "1 3 5 9 1", "1 3 5 9 7", 11, "does not exist" },
    { "Sides 3", "Sites 3", 13, "“Sides”" },
    { "Units 4 2", "Units 4 4", 20, "saved games" },
    { "a * 1,2 1", "a 1,2", 25, "a letter, a name" },
    { "a * 1,2 1", "a * 1,2 8", 25, "2 to 8 sides" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (Problems) problems = problems_new ("");
      g_autofree char *text = replace (sample, faults[i].old, faults[i].new);
      g_autoptr (Scenario) scenario = import_text (text, -1, problems);

      g_assert_null (scenario);
      assert_reported (problems, SEVERITY_ERROR, faults[i].line, faults[i].words);
    }
}

static int
line_of (const char *text, const char *words)
{
  int line = 1;

  for (const char *c = strstr (text, words); c > text; c--)
    line += c[-1] == '\n';
  return line;
}

static void
test_xml_faults (void)
{
  static const Fault faults[] = {
    { "word=\"hp\"", "word=\"hq\"", 0, "“hq”" },
    { "<set word=\"hp\"", "<set word=\"hp\">1 1</set><set word=\"hp\"", 0, "An earlier <set>" },
    { ">1 9<", ">1<", 0, "wrong number" },
    { ">1 9<", ">0 9<", 0, "from 1 to" },
    { "product=\"ant\"", "product=\"asp\"", 0, "no type “asp”" },
    { "in=\"1\"", "in=\"4\"", 0, "No unit before" },
    { "hp=\"4\"", "hp=\"10\"", 0, "from 1 to 9" },
    { "hp=\"4\"", "hq=\"4\"", 0, "“hq”" },
    { "columns=\"4\"", "columns=\"1025\"", 0, "1024" },
    { "letter=\"b\"", "letter=\"a\"", 0, "still free" },
    { "side=\"blue\" hex=\"0201\"", "side=\"blue\" hex=\"0200\"", 0, "first or last row" },
  };
  g_autoptr (GBytes) good = import_to_xml (sample, -1);
  g_autofree char *xml = g_strndup (g_bytes_get_data (good, NULL), g_bytes_get_size (good));

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (Problems) problems = problems_new ("");
      g_autofree char *text = replace (xml, faults[i].old, faults[i].new);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

      if (scenario != NULL)
        conquest_validate (scenario, problems);
      assert_reported (problems, SEVERITY_ERROR, line_of (xml, faults[i].old), faults[i].words);
    }
}

static void
test_warnings (void)
{
  g_autoptr (Period) period = lab_period ("");
  g_autoptr (Scenario) scenario = lab_scenario (period, "s0@0206 b0@0306 s0@0306");
  g_autoptr (Problems) problems = problems_new ("");
  Condition conditions[] = {
    { .line = 7, .first_turn = 5, .last_turn = 4 },
    { .line = 8, .first_turn = WORLD_USUAL_LAST_TURN + 1, .last_turn = WORLD_MAX_TURN },
    { .line = 9, .kind = CONDITION_HOLD, .last_turn = 1, .hex = 0 },
  };

  g_array_append_vals (scenario_world (scenario)->conditions, conditions,
                       G_N_ELEMENTS (conditions));
  conquest_validate (scenario, problems);
  g_assert_cmpuint (problems->items->len, ==, 6);
  assert_reported (problems, SEVERITY_WARNING, 9, "losing condition before anyone has moved");
  assert_reported (problems, SEVERITY_WARNING, 0, "“Red” has nothing that can move or build");
  assert_reported (problems, SEVERITY_WARNING, 0, "“soldier” stands on “sea”");
  assert_reported (problems, SEVERITY_WARNING, 7, "no turn");
  assert_reported (problems, SEVERITY_WARNING, 8, "no turn");
  assert_reported (problems, SEVERITY_WARNING, 9, "Nobody can hold");
}

static void
test_unfinished (void)
{
  g_autoptr (GFile) file = put_file ("sea.map", "Xconq 0 --+---\nMap 4 3\n4.\n4.\n4.\n", -1);

  for (gboolean unfinished = FALSE; unfinished <= TRUE; unfinished++)
    {
      g_autoptr (Problems) problems = problems_new ("");
      g_autoptr (Scenario) scenario = xconq_import (
          file, &(ImportOptions){ .plan = WORLD_PLAN_USUAL, .unfinished = unfinished }, problems);

      g_assert_cmpint (scenario != NULL, ==, unfinished);
      assert_reported (problems, unfinished ? SEVERITY_WARNING : SEVERITY_ERROR, 0, "no room");
    }
}

static void
test_only_ours_are_translated (void)
{
  for (gboolean ours = FALSE; ours <= TRUE; ours++)
    {
      g_autoptr (GFile) file = ours ? xconq_bundled_period ("standard")
                                    : put_file ("mine.per", "Xconq 0 -+----\nPeriod 1\nend\n", -1);
      g_autoptr (Problems) problems = problems_new ("");
      g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
      g_autoptr (Scenario) scenario = setup_generate (period, WORLD_PLAN_USUAL, problems);

      g_assert_cmpint (scenario->translatable, ==, ours);
    }
}

static void
test_schema (void)
{
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (
      g_test_get_filename (G_TEST_DIST, "..", "data", "schema", "scenario.rng", NULL));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (GFile) file = xconq_resolve_period ("sea-and-air");
  g_autoptr (Scenario) world =
      xconq_import (file, &(ImportOptions){ .plan = WORLD_PLAN_USUAL }, problems);

  g_autoptr (GFile) fixture = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "fixtures", "world-format-1.xml", NULL));
  GBytes *texts[] = { import_to_xml (sample, -1), scenario_format (world),
                      file_read (fixture, problems) };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = texts[i];
      g_autoptr (xmlDoc) document = xml_parse (bytes, problems);

      g_assert_cmpint (xmlRelaxNGValidateDoc (validator, document), ==, 0);
    }
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
}

static void
test_format_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "fixtures", "world-format-1.xml", NULL));
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (Scenario) scenario = library_read (file, problems);

  g_assert_cmpuint (problems->items->len, ==, 0);

  g_autoptr (GBytes) expected = file_read (file, problems);
  g_autoptr (GBytes) bytes = scenario_format (scenario);

  g_assert_true (g_bytes_equal (bytes, expected));
  g_assert_cmpstr (period_unit (scenario_world (scenario)->period, 4)->id, ==, "cite");
  g_assert_cmpuint (scenario_world (scenario)->units->len, ==, 10);
  g_assert_cmpuint (scenario_world (scenario)->conditions->len, ==, 3);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/language/every-combination", test_combinations);
  g_test_add_func ("/conquest/language/print-shows-the-stack", test_print);
  g_test_add_func ("/conquest/language/faults-name-line-and-word", test_language_faults);
  g_test_add_func ("/conquest/language/type-limit", test_type_limit);
  g_test_add_func ("/conquest/language/reference-is-current", test_reference_is_current);
  g_test_add_func ("/conquest/import/every-section", test_import);
  g_test_add_func ("/conquest/import/any-encoding-and-spacing", test_spellings);
  g_test_add_func ("/conquest/import/faults-name-their-line", test_container_faults);
  g_test_add_func ("/conquest/xml/faults-name-their-line", test_xml_faults);
  g_test_add_func ("/conquest/xml/meets-the-schema", test_schema);
  g_test_add_func ("/conquest/xml/format-1-opens-whole", test_format_1);
  g_test_add_func ("/conquest/xml/likely-mistakes-are-warned-of", test_warnings);
  g_test_add_func ("/conquest/import/a-designer-gets-a-map-with-no-room", test_unfinished);
  g_test_add_func ("/conquest/import/only-our-periods-are-translated",
                   test_only_ours_are_translated);
  return g_test_run ();
}
