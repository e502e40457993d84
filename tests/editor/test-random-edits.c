/* Any run of edits can be saved, reopened, checked, undone and redone. */
#include "base/rng.h"
#include "core/scenario/text.h"
#include "desk.h"
#include "editor/check.h"
#include "editor/selection.h"
#include "editor/system.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/roster.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/edit/type-traits.h"
#include "systems/conquest/edit/word-text.h"
#include "systems/conquest/xconq/xconq.h"
#include "systems/list.h"

#define SEEDS 12
#define EDITS 200
/* Added to a seed. */
#define IN_A_WORLD 1000

/* Every field of a rule system in turn from 0, and then NULL. */
static const Field *
field_nth (RulesKind rules, int position)
{
  for (const Field *const *table = edit_systems[rules]->fields; *table != NULL; table++)
    for (const Field *field = *table; field->name != NULL; field++)
      if (position-- == 0)
        return field;
  return NULL;
}

static Cell
random_cell (HfToolbox *desk, Rng *rng)
{
  const Grid *grid = &hf_toolbox_get_scenario (desk)->grid;
  int x = rng_below (rng, grid->width + 2) - 1;

  return (Cell){ x, rng_below (rng, grid->height + 2) - 1 };
}

static int
random_index (HfToolbox *desk, Subject subject, Rng *rng)
{
  return rng_below (rng, subject_count (hf_toolbox_get_scenario (desk), subject));
}

static void
random_stroke (HfToolbox *desk, Rng *rng)
{
  hf_toolbox_set_tool (desk, rng_below (rng, MAX_TOOLS));
  g_object_set (desk, "radius", rng_below (rng, 2), NULL);
  g_object_set (desk, "side", rng_below (rng, CARD_SIDES), NULL);
  g_object_set (desk, "preset", rng_below (rng, N_UNIT_PRESETS), NULL);

  Cell cell = random_cell (desk, rng);
  gboolean has_wings = hf_toolbox_get_scenario (desk)->rules == RULES_CARDS;
  if (rng_below (rng, 8) == 0 && has_wings &&
      subject_count (hf_toolbox_get_scenario (desk), SUBJECT_UNIT) > 0)
    hf_toolbox_press_unit (desk, random_index (desk, SUBJECT_UNIT, rng));
  else
    hf_toolbox_press (desk, cell, rng_below (rng, 4) == 0);
  for (int moves = rng_below (rng, 3); moves > 0; moves--)
    hf_toolbox_drag (desk, random_cell (desk, rng));
  for (int sides = has_wings && hf_toolbox_picks_hexside (desk) ? 3 : 0; sides > 0; sides--)
    hf_toolbox_drag_to_hexside (desk, cell, rng_below (rng, N_DIRECTIONS));
  if (rng_below (rng, 4) == 0 && has_wings)
    hf_toolbox_drag_to_wing (desk, rng_below (rng, CARD_SIDES));
  hf_toolbox_release (desk);
}

static void
random_field (HfToolbox *desk, Rng *rng)
{
  static const char *const texts[] = { "",
                                       " ",
                                       "us",
                                       "both",
                                       "w",
                                       "<",
                                       "1 Inf",
                                       "戦",
                                       "a\tb\n\n c ",
                                       "\x01",
                                       "L'Abbaye & <Co> \"B\" 100%s" };
  static const int values[] = { -1, 0, 1, 1, 2, 3, 7, 100, 5000 };
  RulesKind rules = hf_toolbox_get_scenario (desk)->rules;
  int count = 0;

  while (field_nth (rules, count) != NULL)
    count++;

  const Field *field = field_nth (rules, rng_below (rng, count));
  int index = random_index (desk, field->subject, rng);
  for (int tries = 0; tries < 100 && !field_applies (field, hf_toolbox_get_scenario (desk), index);
       tries++)
    index = random_index (desk, field->subject, rng);
  if (field_is_text (field))
    hf_toolbox_set_text (desk, field, index, texts[rng_below (rng, G_N_ELEMENTS (texts))], "");
  else
    hf_toolbox_set_field (desk, field, index, values[rng_below (rng, G_N_ELEMENTS (values))], "");
  hf_document_end_gesture (hf_toolbox_get_document (desk));
}

static void
random_command (HfToolbox *desk, Rng *rng)
{
  static const Subject addable[] = { SUBJECT_TERRAIN, SUBJECT_UNIT,      SUBJECT_DOMAIN,
                                     SUBJECT_CLASS,   SUBJECT_EDGE_TYPE, SUBJECT_FORMATION,
                                     SUBJECT_EVENT };
  Subject subject = rng_below (rng, MAX_SUBJECTS);
  int lines[4];

  if (subject_count (hf_toolbox_get_scenario (desk), subject) > 0)
    hf_toolbox_select (desk, subject, random_index (desk, subject, rng));
  for (int i = 0; i < 4; i++)
    lines[i] = rng_below (rng, 5) - 2;
  switch (rng_below (rng, 7))
    {
    case 0:
      hf_toolbox_add (desk, addable[rng_below (rng, G_N_ELEMENTS (addable))]);
      break;
    case 1:
      if (hf_toolbox_get_scenario (desk)->rules == RULES_CARDS)
        hf_toolbox_add_area (desk, rng_below (rng, N_AREA_KINDS));
      break;
    case 2:
      hf_toolbox_duplicate_unit (desk);
      break;
    case 3:
      g_strfreev (
          hf_toolbox_resize_losses (desk, (Margins){ lines[0], lines[1], lines[2], lines[3] }));
      hf_toolbox_resize (desk, (Margins){ lines[0], lines[1], lines[2], lines[3] });
      break;
    default:
      g_strfreev (hf_toolbox_removal_losses (desk, subject));
      hf_toolbox_remove (desk, subject);
    }
}

/* Along a road, as few strokes would be by chance: it is cut, erased, or given another look. */
static void
random_road_stroke (HfToolbox *desk, Rng *rng)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);

  if (scenario->roads->len == 0)
    return;

  const GArray *hexes = scenario_road (scenario, random_index (desk, SUBJECT_ROAD, rng))->hexes;
  int step = rng_below (rng, (int) hexes->len);
  Cell from = grid_cell (&scenario->grid, g_array_index (hexes, HexId, MAX (step - 1, 0)));
  Cell to = grid_cell (&scenario->grid, g_array_index (hexes, HexId, step));

  hf_toolbox_select (desk, SUBJECT_ROAD_LOOK, rng_below (rng, N_ROAD_LOOKS));
  hf_toolbox_set_tool (desk, rng_below (rng, 2) == 0 ? TOOL_ROAD : TOOL_EVENT);
  hf_toolbox_press (desk, from, rng_below (rng, 3) == 0);
  hf_toolbox_drag (desk, to);
  hf_toolbox_release (desk);
}

static void
random_roster_command (HfToolbox *desk, Rng *rng)
{
  static const char *const texts[] = { "", "2", "<Guards>", "9 8 / 7 6 / 50" };
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (UnitId));
  RosterColumn column = rng_below (rng, N_ROSTER_COLUMNS);
  int choice = rng_below (rng, 8);

  for (UnitId unit = 0; unit < subject_count (scenario, SUBJECT_UNIT); unit++)
    if (rng_below (rng, 4) == 0)
      g_array_append_val (units, unit);
  roster_sort (scenario, units, column, choice % 2);
  if (choice == 0)
    hf_toolbox_add_units (desk, 3);
  else if (choice < 3)
    (choice == 1 ? roster_duplicate : roster_remove) (desk, units);
  else if (!roster_is_choice (column))
    roster_type (desk, units, column, texts[rng_below (rng, G_N_ELEMENTS (texts))]);
  else
    {
      g_auto (GStrv) choices = roster_choices (scenario, column);

      roster_choose (desk, units, column, rng_below (rng, (int) g_strv_length (choices)));
    }
}

static void
random_event_command (HfToolbox *desk, Rng *rng)
{
  int effect = hf_toolbox_get_selected (desk, SUBJECT_EFFECT);
  int choice = rng_below (rng, 12);

  if (choice == 0 || hf_toolbox_get_selected (desk, SUBJECT_EVENT) == NOTHING_SELECTED)
    hf_toolbox_add (desk, SUBJECT_EVENT);
  else if (choice < 4)
    hf_toolbox_add_effect (desk, choice == 1 ? SCRIPT_CUT : rng_below (rng, N_SCRIPT_EFFECTS));
  else if (choice == 4)
    hf_toolbox_reorder (desk, rng_below (rng, 2) ? SUBJECT_EVENT : SUBJECT_EFFECT,
                        rng_below (rng, 2) ? 1 : -1);
  else if (choice == 5)
    hf_toolbox_add_trigger_area (desk);
  else if (choice == 6)
    hf_toolbox_set_field (desk, field_find ("effect-unit"),
                          effect * CARD_MAX_PIECES + rng_below (rng, 30), TRUE, "");
  else if (choice == 7)
    desk_set (desk, "high-columns", rng_below (rng, 2));
  else
    random_road_stroke (desk, rng);
}

/* Every problem must lead somewhere, and that must change nothing. */
static void
follow_problems (HfToolbox *desk)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  g_autoptr (Problems) problems = check_scenario (scenario);
  g_autoptr (HfToolbox) other = hf_toolbox_new (hf_toolbox_get_document (desk));

  for (guint i = 0; i < problems->items->len; i++)
    check_go_to (other, &g_array_index (problems->items, Problem, i));
  g_assert_true (hf_toolbox_get_scenario (desk) == scenario);
}

/* Most strokes start on a unit and end on another, as few would by chance. */
static void
random_unit_stroke (HfToolbox *desk, Rng *rng)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  Cell cells[3];

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] =
        rng_below (rng, 3) > 0 && scenario_world (scenario)->units->len > 0
            ? grid_cell (&scenario->grid, world_unit (scenario_world (scenario),
                                                      random_index (desk, SUBJECT_PLACEMENT, rng))
                                              ->hex)
            : random_cell (desk, rng);
  hf_toolbox_set_tool (desk, rng_below (rng, 4) > 0 ? TOOL_PLACEMENT : TOOL_CONDITION);
  g_object_set (desk, "side", rng_below (rng, MAX_SIDES + 1) - 1, NULL);
  g_object_set (desk, "preset", random_index (desk, SUBJECT_UNIT_TYPE, rng), NULL);
  hf_toolbox_press (desk, cells[0], rng_below (rng, 8) == 0);
  for (int moves = rng_below (rng, 3); moves > 0; moves--)
    hf_toolbox_drag (desk, cells[moves]);
  hf_toolbox_release (desk);
}

static void
random_cells (HfToolbox *desk, Rng *rng)
{
  static const char *const texts[] = { NULL, "0", "1", "1", "2", "-1", "90", "x & <y>", "\x01" };
  static const char *const limits[] = { "hp", "storage", "max-quality" };
  const Word *word = rng_below (rng, 4) == 0
                         ? word_find (limits[rng_below (rng, G_N_ELEMENTS (limits))])
                         : &period_words[random_index (desk, SUBJECT_WORD, rng)];
  Cell corners[2];

  if (!word_has_table (word))
    return;

  WordTable table = word_table_for (word, scenario_world (hf_toolbox_get_scenario (desk))->period);
  if (table.rows == 0 || table.columns == 0)
    return;
  for (int i = 0; i < 2; i++)
    {
      corners[i].x = rng_below (rng, table.columns);
      corners[i].y = rng_below (rng, table.rows);
    }

  g_autofree char *copied =
      word_table_copy (&table, hf_toolbox_get_scenario (desk), corners[0], corners[1]);
  if (rng_below (rng, 3) == 0)
    word_table_paste (&table, desk, (Cell){ 0, 0 }, (Cell){ 0, 0 }, copied);
  else
    word_table_fill (&table, desk, corners[0], corners[1],
                     texts[rng_below (rng, G_N_ELEMENTS (texts))]);
}

static void
random_type_command (HfToolbox *desk, Rng *rng)
{
  int type = random_index (desk, SUBJECT_UNIT_TYPE, rng);
  int choice = rng_below (rng, 6);

  hf_toolbox_select (desk, SUBJECT_UNIT_TYPE, type);
  if (choice == 0)
    hf_toolbox_clone_type (desk);
  else if (choice == 1)
    hf_toolbox_set_type_icon (desk, "hexfront-dragon");
  else
    trait_set (&trait_groups[choice - 2].traits[rng_below (rng, 5)], desk, type, 0, "2");
}

static void
random_world_command (HfToolbox *desk, Rng *rng)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  int choice = rng_below (rng, 22);

  if (choice == 0)
    {
      g_autoptr (Period) period = desk_period (bundled_periods[rng_below (rng, 3)]);
      Scenario *edited = scenario_copy (scenario);

      g_autoptr (Scenario) model = world_for_period (period);

      g_strfreev (edit_take_period (edited, model));
      hf_toolbox_replace_world (desk, edited, "");
    }
  else if (choice == 1)
    {
      g_autoptr (Problems) problems = problems_new (NULL);
      WorldPlan plan = { 24, 14, 2, rng_next (rng), FALSE };
      Scenario *world =
          world_generate (scenario, plan, WORLD_STYLE_USUAL, rng_below (rng, 2), problems);

      if (world != NULL)
        hf_toolbox_replace_world (desk, world, "");
    }
  else if (choice > 15)
    random_type_command (desk, rng);
  else if (choice < 7)
    hf_toolbox_add (desk, rng_below (rng, MAX_SUBJECTS));
  else if (choice < 12)
    hf_toolbox_add_cargo (desk, rng_below (rng, 2) %
                                    scenario_world (scenario)->period->counts[AXIS_UNIT]);
  else
    hf_toolbox_add (desk, choice % 2 == 0 ? SUBJECT_SIDE : SUBJECT_CONDITION);
}

static void
random_drag (HfToolbox *desk, Cell from, Rng *rng)
{
  hf_toolbox_press (desk, from, FALSE);
  for (int moves = 1 + rng_below (rng, 2); moves > 0; moves--)
    hf_toolbox_drag (desk, random_cell (desk, rng));
  hf_toolbox_release (desk);
}

static void
select_some (HfToolbox *desk, Rng *rng)
{
  hf_toolbox_select_none (desk);
  hf_toolbox_set_tool (desk, TOOL_SELECT);
  g_object_set (desk, "select-by", rng_below (rng, SELECT_BY_TERRAIN + 1), NULL);
  g_object_set (desk, "take", rng_below (rng, N_TAKES), NULL);
  random_drag (desk, random_cell (desk, rng), rng);
}

/* From the scenario itself, or from one with other types. */
static void
random_paste (HfToolbox *desk, Rng *rng)
{
  static const char *const battles[] = { "mortain", "arnhem", "hastings" };
  g_autoptr (HfToolbox) source = rng_below (rng, 2) == 0 ? g_object_ref (desk)
                                 : hf_toolbox_get_scenario (desk)->rules == RULES_CARDS
                                     ? desk_open (battles[rng_below (rng, G_N_ELEMENTS (battles))])
                                     : desk_world (30, 16, 3);

  select_some (source, rng);

  g_autoptr (GBytes) copied = hf_toolbox_copy (source);
  if (copied != NULL)
    hf_toolbox_paste (desk, copied, random_index (desk, SUBJECT_HEX, rng));
}

/* It often goes on with what floats from the last time. */
static void
random_selection_command (HfToolbox *desk, Rng *rng)
{
  const Grid grid = hf_toolbox_get_scenario (desk)->grid;
  int choice = rng_below (rng, 8);

  if (hf_toolbox_get_selection (desk) == NULL)
    select_some (desk, rng);

  const guint8 *hexes = hf_toolbox_get_selection (desk);
  if (hexes == NULL || choice < 3)
    random_paste (desk, rng);
  else if (choice < 5)
    random_drag (
        desk,
        grid_cell (&grid,
                   (HexId) ((const guint8 *) memchr (hexes, TRUE, grid_size (&grid)) - hexes)),
        rng);
  else if (choice < 7)
    hf_toolbox_mirror_selection (desk, choice == 5);
  else
    hf_toolbox_delete_selection (desk);
}

static void
assert_xml_is (HfToolbox *desk, const char *expected)
{
  g_autofree char *xml = desk_xml (desk);

  g_assert_cmpstr (xml, ==, expected);
}

static void
test_seed (gconstpointer seed)
{
  static void (*const edits[]) (HfToolbox *, Rng *) = {
    random_event_command,     random_stroke,      random_field, random_command,
    random_selection_command, random_unit_stroke, random_field, random_cells,
    random_world_command,
  };
  static const char *const battles[] = { "mortain", NULL, "arnhem", "hastings" };
  Rng rng = { GPOINTER_TO_UINT (seed) };
  gboolean in_a_world = rng.state > IN_A_WORLD;
  g_autoptr (HfToolbox) desk =
      in_a_world ? desk_world (24, 14, 2) : desk_open (battles[rng.state % G_N_ELEMENTS (battles)]);
  g_autoptr (Scenario) first = scenario_ref (hf_toolbox_get_scenario (desk));
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  HfDocument *document = hf_toolbox_get_document (desk);

  g_ptr_array_add (states, desk_xml (desk));
  for (int i = 0; i < EDITS; i++)
    {
      if (!in_a_world && i % 6 == 5)
        random_roster_command (desk, &rng);
      else
        /* The first is only for a battle, and the next four for both. */
        edits[in_a_world ? 1 + rng_below (&rng, G_N_ELEMENTS (edits) - 1) : rng_below (&rng, 5)](
            desk, &rng);

      g_autofree char *xml = desk_xml (desk);
      if (g_str_equal (xml, states->pdata[states->len - 1]))
        continue;
      g_ptr_array_add (states, g_steal_pointer (&xml));
      desk_assert_reopens (desk);
      follow_problems (desk);
    }

  g_assert_cmpuint (states->len, >, EDITS / 5);
  for (guint i = states->len - 1; i > 0; i--)
    {
      hf_document_undo (document);
      assert_xml_is (desk, states->pdata[i - 1]);
    }
  g_assert_true (hf_toolbox_get_scenario (desk) == first);
  g_assert_true (in_a_world || !hf_document_is_modified (document));
  for (guint i = 1; i < states->len; i++)
    {
      hf_document_redo (document);
      assert_xml_is (desk, states->pdata[i]);
    }
}

static void
test_long_texts (gconstpointer rules)
{
  g_autoptr (HfToolbox) desk =
      GPOINTER_TO_INT (rules) == RULES_CONQUEST ? desk_world (24, 14, 2) : desk_open ("hastings");
  g_autoptr (GString) pasted = g_string_new (NULL);
  const Field *field = NULL;

  for (int i = 1; i <= 2 * MAX_PROSE_LENGTH; i++)
    g_string_append (pasted, i % 1000 == 0 ? "\n" : "é");
  for (int i = 0; (field = field_nth (GPOINTER_TO_INT (rules), i)) != NULL; i++)
    if (field_is_text (field))
      hf_toolbox_set_text (desk, field, 0, pasted->str, "");

  const Scenario *scenario = hf_toolbox_get_scenario (desk);

  if (scenario->rules == RULES_CONQUEST)
    {
      WordTable table =
          word_table_for (word_find ("period-name"), scenario_world (scenario)->period);

      word_table_fill (&table, desk, (Cell){ 0, 0 }, (Cell){ table.columns - 1, table.rows - 1 },
                       pasted->str);
      scenario = hf_toolbox_get_scenario (desk);
      g_assert_cmpint (g_utf8_strlen (scenario_world (scenario)->period->name, -1), ==,
                       MAX_NAME_LENGTH);
    }
  g_assert_cmpint (g_utf8_strlen (scenario->title, -1), ==, MAX_NAME_LENGTH);
  g_assert_cmpint (g_utf8_strlen (scenario->briefing, -1), ==, MAX_PROSE_LENGTH);
  desk_assert_reopens (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_slow () ? 40 * SEEDS : SEEDS); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/random-edits/undo-restores-the-xml/seed-%u", seed);
      g_autofree char *world =
          g_strdup_printf ("/random-edits/undo-restores-a-world/seed-%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_seed);
      if (seed % 3 == 0)
        g_test_add_data_func (world, GUINT_TO_POINTER (IN_A_WORLD + seed), test_seed);
    }
  g_test_add_data_func ("/random-edits/long-texts-fit-a-battle", GINT_TO_POINTER (RULES_CARDS),
                        test_long_texts);
  g_test_add_data_func ("/random-edits/long-texts-fit-a-world", GINT_TO_POINTER (RULES_CONQUEST),
                        test_long_texts);
  return g_test_run ();
}
