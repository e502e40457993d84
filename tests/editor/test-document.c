#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "desk.h"
#include "editor/draft.h"
#include "editor/recent.h"
#include "storage.h"
#include "support/private-home.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/scenario/card-scenario.h"

#define AWKWARD_TEXT "L'Abbaye & <Co> \"B\" 100%s"

static GFile *
scratch_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
write_file (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (file_replace (file, bytes, NULL));
}

static void
assert_file_is (GFile *file, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_bundled_is_a_copy (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");

  g_assert_null (hf_document_get_file (hf_toolbox_get_document (desk)));
  g_assert_false (hf_document_is_modified (hf_toolbox_get_document (desk)));
  g_assert_false (hf_toolbox_get_scenario (desk)->translatable);
  g_assert_cmpstr (hf_toolbox_get_scenario (desk)->title, ==, "Stand at Mortain");
}

static void
test_unedited_keeps_bytes (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GFile) file = scratch_file ("a.xml");
  g_autofree char *canonical = desk_xml (desk);
  g_autofree char *commented = g_strconcat (canonical, "<!-- mine -->\n", NULL);

  for (int i = 0; i < 2; i++)
    {
      write_file (file, i == 0 ? canonical : commented);
      g_assert_true (open_document (document, file, NULL));
      desk_type (desk, "title", "Another");
      desk_undo (desk);
      g_assert_true (save_document (document, file, NULL));
      assert_file_is (file, i == 0 ? canonical : commented);
    }
}

static void
test_changed_mark (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GFile) file = scratch_file ("a.xml");

  desk_type (desk, "title", "A");
  desk_type (desk, "title", "Ab");
  g_assert_true (hf_document_is_modified (document));
  g_assert_true (save_document (document, file, NULL));
  g_assert_false (hf_document_is_modified (document));
  desk_type (desk, "title", "Abc");
  desk_undo (desk);
  g_assert_false (hf_document_is_modified (document));
  desk_undo (desk);
  g_assert_true (hf_document_is_modified (document));
  g_assert_null (hf_document_get_undo_title (document));
  hf_document_redo (document);
  g_assert_false (hf_document_is_modified (document));
}

static void
test_failures_change_nothing (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GFile) plain = scratch_file ("plain");
  g_autoptr (GFile) inside = scratch_file ("plain/a.xml");

  write_file (plain, "not a scenario");
  desk_type (desk, "title", "Mine");
  g_assert_false (save_document (document, inside, NULL));
  g_assert_false (open_document (document, plain, NULL));
  g_assert_true (hf_document_is_modified (document));
  g_assert_null (hf_document_get_file (document));
  g_assert_cmpstr (hf_toolbox_get_scenario (desk)->title, ==, "Mine");
}

static void
test_world_opens (void)
{
  g_autoptr (HfToolbox) world = desk_world (30, 16, 3);
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  g_autoptr (GFile) file = scratch_file ("world.xml");
  g_autofree char *xml = desk_xml (world);

  g_assert_true (save_document (hf_toolbox_get_document (world), file, NULL));
  hf_toolbox_set_tool (desk, TOOL_ROAD);
  g_assert_true (open_document (hf_toolbox_get_document (desk), file, NULL));
  assert_xml_has (desk, xml);

  /* The tools and fields of the other rules are gone. */
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_BRUSH);
  hf_toolbox_set_tool (desk, MAX_TOOLS - 1);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_BRUSH);
  g_assert_false (field_applies (field_find ("turns"), hf_toolbox_get_scenario (desk), 0));
  g_assert_true (field_applies (field_find ("last-turn"), hf_toolbox_get_scenario (desk), 0));
}

static void
test_unfinished_reopens (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GFile) file = scratch_file ("Été 1944/Saint-Barthélemy 戦.xml");

  hf_toolbox_add (desk, SUBJECT_UNIT);
  desk_type (desk, "unit-name", AWKWARD_TEXT);
  for (int i = 0; i < 5; i++)
    {
      desk_set (desk, "turns", 10 + i);
      g_assert_true (save_document (document, file, NULL));
      g_assert_true (open_document (document, file, NULL));
    }

  const CardUnit *unit = card_scenario_unit (scenario_cards (hf_toolbox_get_scenario (desk)), 0);
  g_assert_cmpstr (unit->name, ==, AWKWARD_TEXT);
  g_assert_cmpint (unit->area, ==, AREA_NONE);
}

static void
test_recovery (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");
  g_autoptr (HfDocument) next = hf_document_new ();
  g_autoptr (GFile) file = scratch_file ("a.xml");
  Draft *draft = draft_new ();

  g_assert_true (save_document (hf_toolbox_get_document (desk), file, NULL));
  desk_type (desk, "title", "Unsaved");
  write_draft (draft, hf_toolbox_get_document (desk));
  g_assert_null (draft_find_abandoned ());
  draft_unref (draft);

  draft = draft_find_abandoned ();
  restore_draft (draft, next);
  g_assert_cmpstr (hf_document_get_scenario (next)->title, ==, "Unsaved");
  g_assert_true (g_file_equal (hf_document_get_file (next), file));
  g_assert_true (hf_document_is_modified (next));

  g_assert_true (save_document (next, file, NULL));
  draft_discard (draft);
  draft_unref (draft);
  g_assert_null (draft_find_abandoned ());
}

static void
test_edit_during_save (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GFile) file = scratch_file ("a.xml");

  desk_type (desk, "title", "Saved");

  g_autoptr (Snapshot) snapshot = hf_document_begin_save (document, file);
  desk_type (desk, "title", "Later");
  g_assert_true (snapshot_write (snapshot, NULL));
  hf_document_end_save (document, snapshot);
  g_assert_true (hf_document_is_modified (document));
  desk_undo (desk);
  g_assert_cmpstr (hf_document_get_scenario (document)->title, ==, "Saved");
  g_assert_false (hf_document_is_modified (document) || file_has_changed (document));
}

static void
change_outside (GFile *file, const char *old, const char *new)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));

  g_autoptr (GString) text = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  write_file (file, text->str);
}

static void
test_reload (void)
{
  g_autoptr (GString) xml = desk_fixture ("scenario-format-1.xml");
  g_autoptr (GString) world = desk_fixture ("world-format-1.xml");
  g_autoptr (HfToolbox) desk = desk_read (xml->str);
  HfDocument *document = hf_toolbox_get_document (desk);
  GFile *file = hf_document_get_file (document);

  write_file (file, xml->str);
  g_assert_false (file_has_changed (document));
  desk_type (desk, "title", "Mine");
  change_outside (file, "</title>", "</titel>");
  g_assert_false (reload_document (document, NULL));
  g_assert_true (file_has_changed (document));

  write_file (file, world->str);
  g_assert_true (reload_document (document, NULL));
  assert_xml_has (desk, world->str);
  g_assert_false (file_has_changed (document) || hf_document_is_modified (document));
  desk_undo (desk);
  assert_xml_has (desk, "<title>Mine</title>");
  g_assert_true (hf_document_is_modified (document));
}

static gboolean
recovers_as_outdated (Draft *draft)
{
  g_autoptr (HfDocument) document = hf_document_new ();

  restore_draft (draft, document);
  return file_has_changed (document);
}

/* As the first release wrote it, with a URI and nothing after. */
static void
forget_checksum (GFile *origin)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "hexfront", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *uri = g_file_get_uri (origin);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *lock = g_build_filename (path, name, NULL);

      if (g_str_has_suffix (name, ".lock"))
        g_assert_cmpint (truncate (lock, (off_t) strlen (uri) + 1), ==, 0);
    }
}

static void
set_time (GFile *file, guint64 seconds)
{
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, seconds,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
}

static void
test_draft_of_changed_file (void)
{
  g_autoptr (GString) xml = desk_fixture ("scenario-format-1.xml");
  g_autoptr (HfToolbox) desk = desk_read (xml->str);
  GFile *file = hf_document_get_file (hf_toolbox_get_document (desk));
  g_autoptr (Draft) draft = draft_new ();

  desk_type (desk, "title", "Unsaved");
  write_draft (draft, hf_toolbox_get_document (desk));
  g_assert_false (recovers_as_outdated (draft));
  change_outside (file, "Hexfront", "Another");
  g_assert_true (recovers_as_outdated (draft));

  forget_checksum (file);
  set_time (file, 1);
  g_assert_false (recovers_as_outdated (draft));
  set_time (file, g_get_real_time () / G_USEC_PER_SEC + 3600);
  g_assert_true (recovers_as_outdated (draft));
  draft_discard (draft);
}

static void
test_recent (void)
{
  g_autoptr (GFile) first = scratch_file ("Été 戦.xml");
  g_autoptr (GFile) second = scratch_file ("b.xml");
  g_autoptr (GFile) gone = scratch_file ("c.xml");

  write_file (first, "a");
  write_file (second, "b");
  recent_add (first);
  recent_add (second);
  recent_add (first);
  recent_add (gone);

  g_autoptr (GPtrArray) files = recent_list ();
  g_assert_cmpuint (files->len, ==, 2);
  g_assert_true (g_file_equal (files->pdata[0], first));
  g_assert_true (g_file_equal (files->pdata[1], second));
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/bundled-scenario-opens-as-a-copy", test_bundled_is_a_copy);
  g_test_add_func ("/document/saving-without-an-edit-changes-no-byte", test_unedited_keeps_bytes);
  g_test_add_func ("/document/changed-mark-follows-the-history", test_changed_mark);
  g_test_add_func ("/document/failed-save-or-open-changes-nothing", test_failures_change_nothing);
  g_test_add_func ("/document/unfinished-scenario-reopens", test_unfinished_reopens);
  g_test_add_func ("/document/abandoned-draft-is-recovered", test_recovery);
  g_test_add_func ("/document/an-edit-during-a-save-stays-unsaved", test_edit_during_save);
  g_test_add_func ("/document/recent-files-are-newest-first", test_recent);
  g_test_add_func ("/document/world-opens-with-its-own-tools", test_world_opens);
  g_test_add_func ("/document/an-outside-change-is-seen-and-reloading-undoes", test_reload);
  g_test_add_func ("/document/a-draft-knows-that-its-file-has-changed", test_draft_of_changed_file);
  return g_test_run ();
}
