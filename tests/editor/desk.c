#include "desk.h"
#include "storage.h"

#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "editor/check.h"
#include "systems/cards/edit/card-system.h"
#include "systems/conquest/edit/conquest-system.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/xconq/xconq.h"
#include "systems/list.h"

HfToolbox *
desk_open (const char *id)
{
  g_autoptr (HfDocument) document = hf_document_new ();
  g_autoptr (GFile) file = id != NULL ? library_resolve (id) : NULL;

  if (file != NULL)
    g_assert_true (open_document (document, file, NULL));
  return hf_toolbox_new (document);
}

HfToolbox *
desk_world (int width, int height, int n_sides)
{
  g_autoptr (HfDocument) document = hf_document_new ();
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Scenario) blank = world_blank ();

  edit_resize_world (
      blank, (Margins){ .east = width - blank->grid.width, .south = height - blank->grid.height });

  g_autoptr (Scenario) world =
      n_sides > 0 ? world_generate (blank, (WorldPlan){ width, height, n_sides, 1, FALSE },
                                    WORLD_STYLE_USUAL, FALSE, problems)
                  : scenario_ref (blank);
  g_assert_nonnull (world);
  hf_document_restore (document, &(Snapshot){ .scenario = world });
  return hf_toolbox_new (document);
}

HfToolbox *
desk_read (const char *xml)
{
  g_autoptr (HfDocument) document = hf_document_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "desk.xml", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;

  g_assert_true (file_replace (file, bytes, NULL));
  open_document (document, file, &error);
  g_assert_no_error (error);
  return hf_toolbox_new (document);
}

GString *
desk_fixture (const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL),
                                      &text, NULL, NULL));
  return g_string_new (text);
}

Period *
desk_period (const char *id)
{
  g_autoptr (Problems) problems = problems_new (id);
  g_autoptr (GFile) file = xconq_bundled_period (id);

  return xconq_read_period (file, NULL, problems);
}

char *
desk_xml (HfToolbox *desk)
{
  g_autoptr (GBytes) bytes = scenario_format (hf_toolbox_get_scenario (desk));

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
desk_assert_reopens (HfToolbox *desk)
{
  g_autoptr (GBytes) bytes = scenario_format (hf_toolbox_get_scenario (desk));
  g_autoptr (Problems) problems = problems_new ("edited");
  g_autoptr (Scenario) read = scenario_parse (bytes, problems);
  g_autoptr (GError) error = NULL;

  problems_check (problems, &error);
  g_assert_no_error (error);

  g_autoptr (GBytes) again = scenario_format (read);
  g_assert_true (g_bytes_equal (bytes, again));
}

HexId
desk_hex (HfToolbox *desk, const char *name)
{
  HexId hex = grid_parse (&hf_toolbox_get_scenario (desk)->grid, name);

  g_assert_cmpint (hex, !=, HEX_NONE);
  return hex;
}

void
desk_stroke (HfToolbox *desk, Tool tool, const char *names, gboolean erase)
{
  const Grid grid = hf_toolbox_get_scenario (desk)->grid;
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  hf_toolbox_set_tool (desk, tool);
  for (int i = 0; words[i] != NULL; i++)
    {
      int number = (int) g_ascii_strtoll (words[i], NULL, 10);
      Cell cell = { number / 100 - grid.first_column, number % 100 - grid.first_row };

      if (i == 0)
        hf_toolbox_press (desk, cell, erase);
      else
        hf_toolbox_drag (desk, cell);
    }
  hf_toolbox_release (desk);
}

void
desk_set (HfToolbox *desk, const char *field, int value)
{
  hf_toolbox_set_field (desk, field_find (field),
                        hf_toolbox_get_selected (desk, field_find (field)->subject), value, field);
}

void
desk_type (HfToolbox *desk, const char *field, const char *text)
{
  hf_toolbox_set_text (desk, field_find (field),
                       hf_toolbox_get_selected (desk, field_find (field)->subject), text, field);
}

void
desk_remove (HfToolbox *desk, Subject subject, int index)
{
  hf_toolbox_select (desk, subject, index);
  hf_toolbox_remove (desk, subject);
}

void
desk_undo (HfToolbox *desk)
{
  hf_document_undo (hf_toolbox_get_document (desk));
}

void
desk_assert_losses (HfToolbox *desk, Subject subject, int index, const char *expected)
{
  hf_toolbox_select (desk, subject, index);

  g_auto (GStrv) losses = hf_toolbox_removal_losses (desk, subject);
  g_autofree char *all = g_strjoinv ("\n", losses);
  g_assert_cmpstr (all, ==, expected);
}

HexId
desk_follow (HfToolbox *desk, const char *text, Tool tool)
{
  g_autoptr (Problems) problems = check_scenario (hf_toolbox_get_scenario (desk));
  const Problem *found = NULL;

  for (guint i = 0; i < problems->items->len; i++)
    if (strstr (g_array_index (problems->items, Problem, i).message, text) != NULL)
      found = &g_array_index (problems->items, Problem, i);
  g_assert_nonnull (found);
  hf_toolbox_set_tool (desk, TOOL_BRUSH);
  check_go_to (desk, found);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, tool);
  return found->hex;
}

const EditSystem *const edit_systems[] = {
  [RULES_CARDS] = &card_edit_system,
  [RULES_CONQUEST] = &conquest_edit_system,
};
