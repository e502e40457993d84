#include <glib/gstdio.h>

#include "designer.h"
#include "editor/draft.h"

static GtkWindow *
open_changed_mortain (void)
{
  GtkWindow *editor = designer_open ("mortain");

  driver_click_hex (designer_map (editor), "1101");
  designer_await_xml (editor, "<row>T w v");
  g_assert_true (g_str_has_prefix (gtk_window_get_title (editor), "•"));
  return editor;
}

static void
await_closed (void)
{
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);
  g_assert_null (draft_find_abandoned ());
}

static void
test_closing (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "my_copy.xml", NULL);
  GtkWindow *editor = open_changed_mortain ();

  driver_keys ("ctrl+w");
  designer_answer ("Stand at Mortain", "Cancel");
  driver_enter (editor);
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Save");
  driver_choose_file (path);
  await_closed ();

  editor = designer_open (NULL);
  driver_click (editor, "Recent and Bundled Scenarios");
  driver_click (editor, "my_copy.xml");
  designer_await_xml (editor, "<row>T w v");
  driver_enter (editor);
  driver_click_hex (designer_map (editor), "1102");
  DRIVER_WAIT (hf_document_is_modified (designer_document (editor)));
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Discard");
  await_closed ();
}

static void
test_failed_save (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "doomed.xml", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWindow *editor = designer_open ("mortain");

  g_assert_true (hf_document_save (designer_document (editor), file, NULL));
  g_assert_cmpint (g_unlink (path), ==, 0);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  driver_click_hex (designer_map (editor), "1101");
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Save");
  designer_answer ("Could Not Save", "Close");
  g_assert_true (g_str_has_prefix (gtk_window_get_title (editor), "•"));
  driver_enter (editor);
  driver_keys ("ctrl+z ctrl+w");
  await_closed ();
}

static gboolean
has_draft (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "hexfront", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  return folder != NULL && g_dir_read_name (folder) != NULL;
}

static void
test_recovery (void)
{
  GtkWindow *editor = open_changed_mortain ();

  /* The draft is written unasked, and a window that goes without closing leaves it behind. */
  DRIVER_WAIT (has_draft ());
  gtk_window_destroy (editor);
  driver_settle ();

  hf_application_edit (driver_application (), NULL);
  editor = driver_window (HF_TYPE_EDITOR_WINDOW);
  designer_answer ("Stand at Mortain", "Recover");
  designer_await_xml (editor, "<row>T w v");
  driver_enter (editor);
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Discard");
  await_closed ();
}

static void
test_export (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "map.pdf", NULL);
  g_autofree char *contents = NULL;
  GtkWindow *editor = designer_open ("mortain");

  driver_click (editor, "Main Menu");
  driver_click (editor, "Export PDF to Print…");
  driver_choose_file (path);
  DRIVER_WAIT (driver_shows (editor, "map.pdf"));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, "%PDF"));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/closing-asks-and-recent-reopens", test_closing);
  g_test_add_func ("/editor/failed-save-stays-open-and-changed", test_failed_save);
  g_test_add_func ("/editor/unsaved-work-is-recovered", test_recovery);
  g_test_add_func ("/editor/export-writes-a-pdf", test_export);
  return driver_run ();
}
