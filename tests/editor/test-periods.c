/* A unit type's traits, clones, periods from other worlds, and cells as text. */
#include "desk.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/edit/type-traits.h"
#include "systems/conquest/edit/word-text.h"

static const Period *
period_of (HfToolbox *desk)
{
  return scenario_world (hf_toolbox_get_scenario (desk))->period;
}

static gboolean
paste (HfToolbox *desk, const char *word, Cell at, const char *text)
{
  WordTable table = word_table_for (word_find (word), period_of (desk));

  return word_table_paste (&table, desk, at, at, text);
}

static void
test_traits (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);

  for (const TraitGroup *group = trait_groups; group->title != NULL; group++)
    for (const Trait *trait = group->traits; trait->title != NULL; trait++)
      {
        const Word *word = word_find (trait->word);

        g_assert_cmpint (word->axes[word->n_indices - 1], ==, AXIS_UNIT);
        g_assert_cmpint (word->n_indices == 2 ? word->axes[0] : AXIS_NONE, ==, group->axis);
      }
  g_assert_true (trait_set (&trait_groups[1].traits[0], desk, 1, 2, "33 %"));
  g_assert_true (trait_set (&trait_groups[1].traits[3], desk, 1, 2, "44"));
  g_assert_false (trait_set (&trait_groups[1].traits[3], desk, 1, 2, "often"));
  g_assert_cmpint (period_of (desk)->hit[2][1], ==, 33);
  g_assert_cmpint (period_of (desk)->hit[1][2], ==, 44);
  g_assert_true (trait_set (&trait_groups[2].traits[0], desk, 0, 0, "1"));
  g_assert_cmpint (period_of (desk)->moves[0][0], ==, 0);
  g_assert_true (trait_set (&trait_groups[2].traits[0], desk, 0, 0, ""));
  g_assert_cmpint (period_of (desk)->moves[0][0], ==, -1);
}

static void
test_clone (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);
  int clone = period_of (desk)->counts[AXIS_UNIT];

  hf_toolbox_clone_type (desk);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_UNIT_TYPE), ==, clone);
  for (const TraitGroup *group = trait_groups; group->title != NULL; group++)
    for (const Trait *trait = group->traits; trait->title != NULL; trait++)
      for (int other = 0;
           other < (group->axis != AXIS_NONE ? period_of (desk)->counts[group->axis] : 1); other++)
        g_assert_cmpint (trait_get (trait, period_of (desk), clone, other), ==,
                         trait_get (trait, period_of (desk), 0, other));
  hf_toolbox_set_type_icon (desk, "hexfront-dragon");
  assert_xml_has (desk, "format=\"1\"");
  desk_assert_reopens (desk);
}

static void
test_untouchable (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);
  int type = period_of (desk)->counts[AXIS_UNIT];

  hf_toolbox_add (desk, SUBJECT_UNIT_TYPE);
  g_assert_true (paste (desk, "make", (Cell){ type, 0 }, "3"));
  hf_toolbox_select (desk, SUBJECT_UNIT_TYPE, 0);
  desk_follow (desk, "Nothing can hit or capture the unit type “New unit”", TOOL_PERIOD);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_UNIT_TYPE), ==, type);
}

static void
test_taking (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);
  g_autoptr (Period) period = desk_period ("ancient");
  g_autoptr (Scenario) model = world_for_period (period);
  g_autoptr (Scenario) edited = scenario_copy (hf_toolbox_get_scenario (desk));

  g_array_index (model->terrain_types, TerrainType, 2).look = LOOK_MARSH;
  g_strfreev (edit_take_period (edited, model));
  g_assert_cmpstr (scenario_world (edited)->period->name, ==, "The Ancient World");
  g_assert_cmpint (g_array_index (edited->terrain_types, TerrainType, 2).look, ==, LOOK_MARSH);
}

static void
test_whole_tables (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);
  g_autofree char *before = desk_xml (desk);

  for (const Word *word = period_words; word->name != NULL; word++)
    {
      WordTable table =
          word_has_table (word) ? word_table_for (word, period_of (desk)) : (WordTable){ 0 };
      Cell last = { table.columns - 1, table.rows - 1 };

      if (table.words[0] != word || table.rows == 0 || table.columns == 0)
        continue;

      g_autofree char *text =
          word_table_copy (&table, hf_toolbox_get_scenario (desk), (Cell){ 0, 0 }, last);

      g_assert_true (word_table_fill (&table, desk, (Cell){ 0, 0 }, last, NULL));
      g_assert_true (word_table_paste (&table, desk, last, last, text));
    }

  g_autofree char *after = desk_xml (desk);
  g_assert_cmpstr (after, ==, before);
}

/* The first two texts are as LibreOffice Calc 7.4 put them on the clipboard. */
static void
test_spreadsheet (void)
{
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);

  g_assert_true (paste (desk, "hit", (Cell){ 1, 0 }, "50.00%\t3.00\n\t7\n"));
  g_assert_cmpint (period_of (desk)->hit[1][0], ==, 50);
  g_assert_cmpint (period_of (desk)->hit[2][0], ==, 3);
  g_assert_cmpint (period_of (desk)->hit[1][1], ==, 0);
  g_assert_cmpint (period_of (desk)->hit[2][1], ==, 7);
  desk_undo (desk);
  g_assert_null (hf_document_get_undo_title (hf_toolbox_get_document (desk)));

  g_assert_true (
      paste (desk, "destroy-message", (Cell){ 0, 0 }, "\"sinks\"\ntwo lines\nsays \"hi\"\n"));
  g_assert_cmpstr (period_of (desk)->destroy_message[0], ==, "\"sinks\"");
  g_assert_cmpstr (period_of (desk)->destroy_message[1], ==, "two lines");
  g_assert_cmpstr (period_of (desk)->destroy_message[2], ==, "says \"hi\"");

  g_assert_true (paste (desk, "destroy-message", (Cell){ 0, 0 }, "\"a\n\"\"b\"\"\"\r\n"));
  g_assert_cmpstr (period_of (desk)->destroy_message[0], ==, "a \"b\"");
  g_assert_true (paste (desk, "bridge", (Cell){ 0, 0 }, "FALSE\tTRUE\r\nNo\tyes\r\n"));
  g_assert_true (period_of (desk)->bridge[0][1] && period_of (desk)->bridge[1][1]);
  g_assert_true (paste (desk, "hit", (Cell){ 5, 5 }, "\tinfantry\nArmor\t12\ninfantry\t13\n"));
  g_assert_cmpint (period_of (desk)->hit[0][1], ==, 12);
  g_assert_cmpint (period_of (desk)->hit[0][0], ==, 13);
}

static void
keep_reason (GString *kept, const char *reason)
{
  g_string_assign (kept, reason);
}

static void
test_bad_text (void)
{
  g_autofree char *wide = g_strnfill (100000, '\t');
  g_autofree char *tall = g_strnfill (100000, '\n');
  const char *const cases[][2] = {
    { "1\tmany", "infantry, armor takes a whole number from 0 to 32767, not “many”" },
    { "1\t1,000", "not “1,000”" },
    { "0.5", "not “0.5”" },
    { "1\n-1", "not “-1”" },
    { "\"1\n\xff", "takes a whole number" },
    { "", "no cells" },
    { "\tinfantry\ninfantry\t1\nogre\t2", "no row “ogre”" },
    { "\tinfantry\ninfantry\t1\t2", "no column “”" },
    { wide, "past the edge" },
    { tall, "past the edge" },
  };
  g_autoptr (GString) reason = g_string_new (NULL);
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 2);

  g_signal_connect_swapped (desk, "refused", G_CALLBACK (keep_reason), reason);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_string_truncate (reason, 0);
      g_assert_false (paste (desk, "hit", (Cell){ 0, 0 }, cases[i][0]));
      g_test_message ("%s", reason->str);
      g_assert_nonnull (strstr (reason->str, cases[i][1]));
      g_assert_null (hf_document_get_undo_title (hf_toolbox_get_document (desk)));
    }
}

static void
test_meanings (void)
{
  g_autofree char *guard = word_explain (word_find ("guard"));

  g_assert_cmpstr (guard, ==,
                   "Hit points that A gives up to garrison a captured B. Building B uses A up.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/periods/traits-say-who-acts", test_traits);
  g_test_add_func ("/periods/a-clone-has-the-same-traits", test_clone);
  g_test_add_func ("/periods/a-type-that-nothing-hits-is-a-problem", test_untouchable);
  g_test_add_func ("/periods/a-taken-period-keeps-its-looks", test_taking);
  g_test_add_func ("/periods/whole-tables-copy-and-paste-back", test_whole_tables);
  g_test_add_func ("/periods/a-spreadsheets-text-is-pasted", test_spreadsheet);
  g_test_add_func ("/periods/bad-text-changes-nothing", test_bad_text);
  g_test_add_func ("/periods/a-meaning-calls-two-types-a-and-b", test_meanings);
  return g_test_run ();
}
