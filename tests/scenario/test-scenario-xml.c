#include "base/sight.h"
#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "scenario/fixture.h"
#include "support/private-home.h"
#include "systems/cards/scenario/card-scenario.h"

#define AWKWARD_NAME "L'Abbaye & <Co> \"B\" 100%s"

static void
test_format_1 (void)
{
  g_autoptr (GString) text = fixture ();
  g_autoptr (Scenario) scenario = parse (text->str, text->len, NULL);
  const CardUnit *watch = card_scenario_unit (scenario_cards (scenario), 2);
  const TerrainEffects *marsh = terrain_effects_at (scenario, grid_parse (&scenario->grid, "0402"));

  g_assert_cmpstr (scenario->title, ==, AWKWARD_NAME);
  g_assert_cmpstr (scenario->briefing, ==, "First paragraph.\nDeuxième paragraphe.");
  g_assert_cmpstr (card_scenario_unit (scenario_cards (scenario), 0)->name, ==, AWKWARD_NAME);
  g_assert_cmpint (card_scenario_unit (scenario_cards (scenario), 0)->steps[1].against[CLASS_SOFT],
                   ==, 4);
  g_assert_cmpint (scenario_cards (scenario)->black_side, ==, 1);
  g_assert_true (marsh->closed_to[CLASS_ARMORED] && !marsh->closed_to[CLASS_SOFT]);
  g_assert_cmpuint (card_scenario_area (scenario_cards (scenario), watch->area)->hexes->len, ==, 6);
  g_assert_cmpint (watch->is, ==, 3);
  g_assert_cmpint (watch->sees[0], ==, SEES_AS_IT_FIRES);
  g_assert_cmpint (watch->sees[1], ==, 4);
  g_assert_cmpint (scenario->variants[VARIANT_LOS], ==, SIGHT_EITHER);
  g_assert_cmpint (scenario->variants[VARIANT_ROAD_LIMIT], ==, 2);
  assert_reads_as_fixture (text->str, text->len);
  assert_fits_schema (text->str, text->len);
}

static void
test_bundled (void)
{
  g_autoptr (GPtrArray) entries = library_list ();

  g_assert_cmpuint (entries->len, >=, 2);
  for (guint i = 0; i < entries->len; i++)
    {
      const LibraryEntry *entry = entries->pdata[i];
      g_autoptr (GBytes) bytes = g_file_load_bytes (entry->file, NULL, NULL, NULL);
      g_autoptr (Scenario) scenario = library_load (entry->file, NULL);

      g_assert_nonnull (scenario);
      assert_formats_as (scenario, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      assert_fits_schema (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
}

static void
test_other_spellings (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "<?xml", "\xef\xbb\xbf<?xml" },
    { "<?xml", "\n\n  <?xml" },
    { "\n  ", "\n\t" },
    { "</scenario>\n", "</scenario>" },
    { "\"yes\"", "\"YES\"" },
    { "look=\"marsh\"", "look = ' Marsh '" },
    { "id=\"land\" name=\"Land\"", "name=\"Land\" id=\"land\"" },
    { ". . . . .", "....." },
    { "0500-0602", "0602-0600 0500 0501 0502" },
    { "0600 0602", "0600, 0602" },
    { "0500-0602", "0500 - 0502,0600 – 0602;" },
    { "0201 0301 0401", "0201, 0301 - 0401" },
    { "land sky", "land, sky" },
    { "closed-to=\"armored", "closed-to=\"armored, armored" },
    { "#b04040", "#B04040" },
    { "First paragraph.", "<![CDATA[First\n paragraph.]]>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = changed (changes[i][0], changes[i][1]);

      assert_reads_as_fixture (text->str, text->len);
    }
}

static void
test_other_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "ISO-8859-1",
                                           "WINDOWS-1252" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GString) text = changed ("UTF-8", encodings[i]);
      gsize size = 0;
      g_autofree char *data = g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_reads_as_fixture (data, size);
    }
}

static void
test_wrong_encoding (void)
{
  static const char *const faults[][3] = {
    { "First p", "Premi\xe8r p",
      "a.xml:7: error: This line is not in the file’s encoding, which is UTF-8" },
    { "\"Watch\"", "\"Gu\xe9t\"", "a.xml:43: error: This line is not in the file’s encoding" },
    { "<units>", "<units><!-- \xe9t\xe9 -->",
      "a.xml:35: error: This line is not in the file’s encoding" },
    { "UTF-8", "UTF-9", "a.xml:1: error: This line is not in the file’s encoding" },
    { "UTF-8", "UTF-16", "a.xml:1: error: This line is not in the file’s encoding" },
  };

  g_autoptr (GString) ascii = changed ("UTF-8", "US-ASCII");
  g_autoptr (GError) error = NULL;

  assert_faults (faults, G_N_ELEMENTS (faults));
  /* Newer versions of libxml2 convert ahead of the line that they report. */
  g_assert_null (parse (ascii->str, ascii->len, &error));
  g_assert_nonnull (strstr (error->message, "is not in the file’s encoding"));
}

static void
test_slips (void)
{
  static const char *const faults[][3] = {
    { "First p", "Fire & p", "a.xml:7: error: An “&” cannot stand alone in XML. Type “&amp;”" },
    { "\"Watch\"", "\"R&D unit\"", "a.xml:43: error: An “&” cannot stand alone" },
    { "\"Watch\"", "\"R & D\"", "a.xml:43: error: An “&” cannot stand alone" },
    { "First p", "1 < 2 p", "a.xml:7: error: A “<” cannot stand alone in XML. Type “&lt;”" },
    { "First p", "&eacute; p", "a.xml:7: error: XML does not know “&eacute;”. Type the" },
    { "\"Watch\"", "“Watch”", "a.xml:43: error: A value needs straight quotes" },
    { "\"1.0\"", "“1.0”", "a.xml:1: error: A value needs straight quotes" },
    { "count=\"3\"", "count=3", "a.xml:50: error: A value needs straight quotes" },
    { "count=\"3\"", "count=\"3”", "a.xml:51: error: A value on this line or the one before" },
    { "\"Watch\"", "\"Watch”", "a.xml:43: error: This tag is malformed" },
    { "<units>", "<units><!-- a -- b -->", "a.xml:35: error: A comment cannot hold “--”" },
    { "First p", "First\x0b p", "a.xml:7: error: This line has an invisible control character" },
    { "<?xml", "<!-- mine -->\n<?xml", "a.xml:2: error: The line “<?xml …?>” must come first" },
    { " rules=", " xsi:type=\"a\" rules=", "a.xml:2: error: “xsi:” is not declared. Add" },
  };

  g_autoptr (GString) text = changed ("First p", "First?p");
  g_autoptr (GError) error = NULL;

  assert_faults (faults, G_N_ELEMENTS (faults));
  strstr (text->str, "?p")[0] = '\0';
  g_assert_null (parse (text->str, text->len, &error));
  g_assert_true (g_str_has_prefix (error->message, "a.xml:7: error: This line has an invisible"));
}

static void
test_foreign_files (void)
{
  static const char *const files[][2] = {
    { "; mine\nXconq 0 -+---- Caf\xe9\nPeriod 0\n", "This is an Xconq file, not a Hexfront" },
    { "<map version=\"1.10\" orientation=\"hexagonal\" tilewidth=\"32\"/>",
      "This seems to be a map from Tiled. Hexfront opens its own scenarios" },
    { "{ \"height\": 4,\n \"tiledversion\": \"1.10\" }", "This seems to be a map from Tiled." },
    { "Gg, Gs^Fp, 1 Ke, Ww\nGg, Hh, Ce, Ww\n", "This seems to be a map or scenario from Battle" },
    { "Gg , 1 Ke , Ww\r\nMm^Xm , Ce , Ww\r\n", "This seems to be a map or scenario from Battle" },
    { "border_size=1\nusage=map\n", "This seems to be a map or scenario from Battle" },
    { "#textdomain a\n[multiplayer]\n", "This seems to be a map or scenario from Battle" },
    { "(game-module \"a\")", "This seems to be a game from Xconq 7." },
    { "<saved-game/>", "This is a saved game, not a scenario." },
    { "Name, Side, Hex\nGuards, Blue, 0402\n", "This is not XML." },
    { "\x89PNG\r\n\x1a\n", "This is not XML." },
    { " \n\n", "The file is empty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *expected = g_strconcat ("a.xml:1: error: ", files[i][1], NULL);

      assert_refused (files[i][0], expected);
    }
}

static void
assert_loads (const GString *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Scenario) scenario = parse (text->str, text->len, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (scenario->title, ==, AWKWARD_NAME);
}

static void
test_comment_is_not_counted (void)
{
  g_autoptr (GString) comment = g_string_new ("<units><!--");

  for (int i = 0; i < 300; i++)
    g_string_append (comment, " a=\"1\"");
  for (int i = 0; i < 20000; i++)
    g_string_append (comment, "<side/>");
  g_string_append (comment, " -->");

  g_autoptr (GString) text = changed ("<units>", comment->str);
  assert_loads (text);
}

static void
test_attributes_of_other_programs (void)
{
  g_autoptr (GString) text =
      changed (" rules=", " xml:lang=\"en\" xsi:noNamespaceSchemaLocation=\"a.xsd\" "
                          "xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" rules=");

  g_string_replace (text, "<p>D", "<p xml:lang=\"fr\" xml:space=\"preserve\">D", 1);
  assert_loads (text);
  assert_fits_schema (text->str, text->len);
}

static void
test_comments (void)
{
  /* What is replaced, what with, and how that is written if it is not written the same. */
  static const char *const changes[][3] = {
    { "<scenario ", "<!-- a & <b> -->\n<?xml-model href=\"a.rng\"?>\n<scenario " },
    { "</scenario>\n", "</scenario>\n<!-- two\n     lines -->\n" },
    { "<support id=\"planes", "<!-- é -->\n    <support id=\"planes" },
    { "<p>D", "<!-- 1 -->\n    <!-- 2 -->\n    <p>D" },
    { "<p>D", "<p xml:lang=\"fr\">D" },
    { "  </units>", "    <!-- last -->\n  </units>" },
    { "</row>\n    <road", "</row> <!-- south -->\n    <road" },
    { "</unit>\n    <support", "</unit> <!-- a --> <!-- b -->\n    <support" },
    { "<units>", "<units><!-- note -->", "<units>\n    <!-- note -->" },
    { "\n    <road", "<!-- main --><road", "\n    <!-- main -->\n    <road" },
    { "<author>Hexfront", "<author>Hex<!-- who? -->front", "<!-- who? -->\n  <author>Hexfront" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = changed (changes[i][0], changes[i][1]);
      g_autoptr (GString) expected = changed (changes[i][0], changes[i][changes[i][2] ? 2 : 1]);
      g_autoptr (Scenario) scenario = parse (text->str, text->len, NULL);

      assert_formats_as (scenario, expected->str, expected->len);
    }
}

static void
write_own (const char *name, const char *author)
{
  g_autoptr (GFile) folder = library_user_folder ();
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (changed ("Hexfront", author));

  g_assert_true (file_replace (file, bytes, NULL));
}

static void
test_extensions (void)
{
  static const char *const ids[][2] = {
    { "old", "1" }, { "new", "2" }, { "both", "3" }, { "both.hexscenario", "4" }
  };

  write_own ("old.xml", "1");
  write_own ("new.hexscenario", "2");
  write_own ("both.xml", "3");
  write_own ("both.hexscenario", "4");
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GFile) file = library_resolve (ids[i][0]);
      g_autoptr (Scenario) scenario = library_load (file, NULL);

      g_assert_nonnull (scenario);
      g_assert_cmpstr (scenario->author, ==, ids[i][1]);
    }
}

static void
test_faults (void)
{
  static const char *const faults[][3] = {
    { "format=\"1\"", "format=\"7\"",
      "a.xml:2: error: This file has format 7, but this Hexfront reads only up to format 2." },
    { "</sides>", "</side>", "a.xml:13: error: This is not well-formed XML" },
    { "<scenario ", "<!DOCTYPE scenario [<!ENTITY e SYSTEM \"secret.txt\">]>\n<scenario ",
      "a.xml:2: error: A DOCTYPE is not allowed" },
    { "scenario", "battle", "a.xml:2: error: The file should start with <scenario>, not <battle>" },
    { "<author>", "<author xmlns=\"x\">",
      "a.xml:5: error: Hexfront’s files have no XML namespaces" },
    { "author>", "auther>", "a.xml:5: error: <scenario> cannot hold an element <auther>" },
    { "<author>", "<title>x</title><author>",
      "a.xml:5: error: <scenario> can hold only one <title>" },
    { "#4060b0", "blue", "a.xml:12: error: “blue” is not a color" },
    { "cards=\"red\"", "cards=\"black\"", "a.xml:10: error: The card rules need two sides" },
    { " cover=\"1\"", " cvoer=\"1\"", "a.xml:16: error: <type> cannot have an attribute “cvoer”" },
    { " cover=\"1\"", " cover=\"21\"",
      "a.xml:16: error: “cover” cannot be “21”; it is a whole number from 0 to 20" },
    { "columns=\"5\"", "columns=\"65\"", "a.xml:18: error: “columns” cannot be “65”" },
    { ". . &lt; . .", ". . ? . .", "a.xml:21: error: No terrain type has the letter “?”" },
    { ". . &lt; . .", ". . &lt; .",
      "a.xml:21: error: This row needs a letter for each column: 5, not 4" },
    { "0301 0401", "0401", "a.xml:22: error: The road jumps from 0201 to 0401" },
    { "to=\"south-east\"", "to=\"north\"",
      "a.xml:22: error: The road cannot run off the map to the north of 0601" },
    { "0600 0602", "0600 0609",
      "a.xml:32: error: “0609” is not a hex of this map, which runs from 0200 to 0602" },
    { "id=\"late\"", "id=\"abbaye\"", "a.xml:40: error: The id “abbaye” is already in use" },
    { "entry=\"gate\"", "entry=\"door\"", "a.xml:40: error: There is no area “door”" },
    { " entry=\"gate\"", "", "a.xml:40: error: A unit needs exactly one of" },
    { "sky:4", "sea:4", "a.xml:43: error: There is no domain “sea”" },
    { "<step anti-armor=\"7\" anti-infantry=\"5\"/>", "7/5",
      "a.xml:40: error: A unit needs at least one <step>" },
    { "owner=\"blue\"", "owner=\"green\"", "a.xml:54: error: There is no side “green”" },
    { "los=\"either\"", "los=\"any\"",
      "a.xml:59: error: “los” cannot be “any”; it is one of: standard, either, both" },
  };

  assert_faults (faults, G_N_ELEMENTS (faults));
}

static void
test_every_fault_is_listed (void)
{
  g_autoptr (GString) text = changed ("anti-armor=\"1\"", "anti-armor=\"one\"");
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text->str, text->len, &error));
  g_assert_nonnull (strstr (error->message, "a.xml:45: "));
  g_assert_nonnull (strstr (error->message, "a.xml:48: "));
}

static void
test_lines_past_65535 (void)
{
  g_autofree char *gap = g_strnfill (70000, '\n');
  g_autoptr (GString) text = changed (" cover=\"1\"", " cover=\"x\"");
  g_autoptr (GError) error = NULL;

  g_string_prepend (text, gap);
  g_assert_null (parse (text->str, text->len, &error));
  g_assert_true (g_str_has_prefix (error->message, "a.xml:70016: "));
}

static void
test_control_characters (void)
{
  g_autoptr (GString) text = fixture ();
  g_autoptr (Scenario) scenario = parse (text->str, text->len, NULL);

  g_free (scenario->title);
  scenario->title = g_strdup ("pasted\x01text");
  g_autoptr (GBytes) bytes = scenario_format (scenario);
  g_autoptr (Scenario) reread =
      parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  g_assert_cmpstr (reread->title, ==, "pasted text");
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  fixture_choose ("scenario-format-1.xml");
  g_test_add_func ("/scenario/format-1-opens-whole", test_format_1);
  g_test_add_func ("/scenario/bundled-are-canonical-and-fit-the-schema", test_bundled);
  g_test_add_func ("/scenario/other-spellings-read-the-same", test_other_spellings);
  g_test_add_func ("/scenario/other-encodings-read-the-same", test_other_encodings);
  g_test_add_func ("/scenario/faults-name-file-line-and-cause", test_faults);
  g_test_add_func ("/scenario/every-fault-is-listed", test_every_fault_is_listed);
  g_test_add_func ("/scenario/control-characters-cannot-spoil-a-file", test_control_characters);
  g_test_add_func ("/scenario/lines-past-65535-are-exact", test_lines_past_65535);
  g_test_add_func ("/scenario/a-wrong-encoding-is-an-error-with-its-line", test_wrong_encoding);
  g_test_add_func ("/scenario/slips-in-xml-say-what-to-type", test_slips);
  g_test_add_func ("/scenario/foreign-files-are-named", test_foreign_files);
  g_test_add_func ("/scenario/comments-count-towards-no-limit-of-tags",
                   test_comment_is_not_counted);
  g_test_add_func ("/scenario/xml-and-xsi-attributes-load", test_attributes_of_other_programs);
  g_test_add_func ("/scenario/both-extensions-are-found-by-id", test_extensions);
  g_test_add_func ("/scenario/formatting-keeps-comments-in-place", test_comments);
  return g_test_run ();
}
