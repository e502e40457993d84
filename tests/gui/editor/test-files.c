#include <glib/gstdio.h>

#include "designer.h"
#include "editor/draft.h"
#include "editor/storage.h"
#include "systems/list.h"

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

  g_assert_true (save_document (designer_document (editor), file, NULL));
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

static void
test_cancelled_export (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "large.pdf", NULL);
  GtkWindow *editor = designer_open (NULL);

  driver_keys ("m");
  designer_grow_map (editor, 50, 50);
  driver_click (editor, "Main Menu");
  driver_click (editor, "Export PDF to Print…");
  driver_choose_file (path);
  DRIVER_WAIT (driver_shows (editor, "Exporting…"));
  g_assert_nonnull (driver_find_type (editor, GTK_TYPE_PROGRESS_BAR));
  driver_enter (editor);
  driver_click (editor, "Cancel");
  DRIVER_WAIT (!driver_shows (editor, "Exporting…"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  driver_enter (editor);
  driver_keys ("ctrl+z ctrl+w");
  await_closed ();
}

static void
abandon_draft (const char *name)
{
  GtkWindow *editor = designer_open (name);
  g_autoptr (Draft) draft = draft_new ();

  write_draft (draft, designer_document (editor));
  gtk_window_destroy (editor);
}

static void
test_several_drafts (void)
{
  abandon_draft ("mortain");
  abandon_draft ("hastings");
  abandon_draft ("arnhem");
  hf_application_edit (driver_application (), NULL);

  GtkWindow *editor = driver_window (HF_TYPE_EDITOR_WINDOW);

  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);

  GtkWindow *dialog = driver_window (ADW_TYPE_MESSAGE_DIALOG);

  driver_enter (dialog);
  g_assert_true (driver_shows (dialog, "Stand at Mortain") && driver_shows (dialog, "Arnhem"));
  g_assert_true (driver_shows (dialog, "Not saved yet · "));
  driver_screenshot ("editor-drafts");
  driver_click (dialog, "Hastings");
  designer_answer ("Hastings", "Recover");
  designer_await_xml (editor, "<title>Hastings");
  driver_enter (editor);
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Discard");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);

  hf_application_edit (driver_application (), NULL);
  editor = driver_window (HF_TYPE_EDITOR_WINDOW);
  designer_answer ("Choose one of these drafts", "Discard");
  designer_answer ("The editor stopped with unsaved changes.", "Discard");
  designer_await_files (editor);
  driver_enter (editor);
  driver_keys ("ctrl+w");
  await_closed ();
}

/* A copy of Mortain in a file called @name. */
static GtkWindow *
open_own_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), name, NULL);
  GtkWindow *editor = designer_open ("mortain");

  g_assert_true (save_document (designer_document (editor), file, NULL));
  return editor;
}

static const char *
path_of (GtkWindow *editor)
{
  return g_file_peek_path (hf_document_get_file (designer_document (editor)));
}

static gboolean
file_has (const char *path, const char *text)
{
  g_autofree char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, text) != NULL;
}

static void
test_closing_during_a_save (void)
{
  GtkWindow *editor = open_own_file ("hurried.xml");
  g_autofree char *path = g_strdup (path_of (editor));

  driver_click_hex (designer_map (editor), "1101");
  designer_await_xml (editor, "<row>T w v");
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (editor), "editor.save", NULL));
  gtk_window_close (editor);
  g_assert_false (file_has (path, "<row>T w v"));
  await_closed ();
  g_assert_true (file_has (path, "<row>T w v"));
}

static void
change_outside (GtkWindow *editor, const char *old, const char *new)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path_of (editor), &contents, NULL, NULL));

  g_autoptr (GString) text = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (path_of (editor), text->str, -1, NULL));
}

static void
paint (GtkWindow *editor, const char *hex)
{
  driver_enter (editor);
  driver_click_hex (designer_map (editor), hex);
  DRIVER_WAIT (hf_document_is_modified (designer_document (editor)));
}

static void
close_saved (GtkWindow *editor)
{
  DRIVER_WAIT (!hf_document_is_modified (designer_document (editor)));
  driver_enter (editor);
  driver_keys ("ctrl+w");
  await_closed ();
}

static void
test_reloads_by_itself (void)
{
  GtkWindow *editor = open_own_file ("followed.xml");

  change_outside (editor, "<title>Stand", "<title>Rout");
  designer_await_xml (editor, "<title>Rout");
  change_outside (editor, "<title>Rout", "<title>Fire & Rout");
  DRIVER_WAIT (driver_shows (editor, "followed.xml:3: error: An “&” cannot stand alone"));
  change_outside (editor, "Fire &", "Fire &amp;");
  designer_await_xml (editor, "<title>Fire &amp; Rout");
  DRIVER_WAIT (!driver_shows (editor, "Another program"));
  close_saved (editor);
}

static void
test_conflict (void)
{
  g_autofree char *other = g_build_filename (driver_home (), "other.hexscenario", NULL);
  GtkWindow *editor = open_own_file ("shared.xml");
  g_autofree char *path = g_strdup (path_of (editor));

  paint (editor, "1101");
  change_outside (editor, "<title>Stand", "<title>First");
  DRIVER_WAIT (driver_shows (editor, "Another program has changed “shared.xml”"));
  driver_keys ("ctrl+s");
  designer_answer ("The File Has Changed", "Cancel");
  g_assert_true (file_has (path, "<title>First"));
  driver_enter (editor);
  driver_click (editor, "Reload");
  designer_await_xml (editor, "<title>First");

  paint (editor, "1101");
  change_outside (editor, "<title>First", "<title>Second");
  driver_keys ("ctrl+s");
  designer_answer ("The File Has Changed", "Overwrite");
  designer_await_files (editor);
  g_assert_true (file_has (path, "<title>First") && file_has (path, "<row>T w v"));

  paint (editor, "1102");
  change_outside (editor, "<title>First", "<title>Third");
  driver_keys ("ctrl+w");
  designer_answer ("Save Changes?", "Save");
  designer_answer ("The File Has Changed", "Save As…");
  driver_choose_file (other);
  await_closed ();
  g_assert_true (file_has (path, "<title>Third") && file_has (other, "<title>First"));
}

static void
test_revert_and_reopen (void)
{
  GtkWindow *editor = open_own_file ("reverted.xml");
  g_autofree char *saved = designer_xml (editor);

  paint (editor, "1101");
  driver_click (editor, "Main Menu");
  driver_click (editor, "Revert to Saved");
  designer_await_xml (editor, saved);
  driver_enter (editor);
  driver_keys ("ctrl+z");
  designer_await_xml (editor, "<row>T w v");

  driver_keys ("ctrl+o");
  driver_choose_file (path_of (editor));
  designer_answer ("is open already", "Reload");
  designer_await_xml (editor, saved);
  close_saved (editor);
}

static void
test_saving_keeps_the_focus (void)
{
  GtkWindow *editor = open_own_file ("typed.xml");

  driver_keys ("c");
  designer_click_field (editor, "Briefing");
  driver_keys ("ctrl+a");
  driver_type ("Hold");
  driver_keys ("ctrl+s");
  DRIVER_WAIT (file_has (path_of (editor), "<p>Hold</p>"));
  driver_type (" on");
  designer_await_xml (editor, "<p>Hold on</p>");

  designer_click_field (editor, "Number of Turns");
  driver_keys ("ctrl+a 1 ctrl+s");
  DRIVER_WAIT (file_has (path_of (editor), "<turns count=\"1\""));
  driver_keys ("End 2 ctrl+s");
  DRIVER_WAIT (file_has (path_of (editor), "<turns count=\"12\""));
  close_saved (editor);
}

static void
test_saving_takes_a_cell (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "world.xml", NULL);
  GtkWindow *editor = designer_open ("mortain");

  hf_document_start (designer_document (editor), RULES_CONQUEST);
  g_assert_true (save_document (designer_document (editor), file, NULL));
  driver_keys ("p");
  driver_click (editor, "Words");
  driver_click (editor, "search");
  driver_type ("speed");
  driver_keys ("Return 7 ctrl+s");
  DRIVER_WAIT (file_has (path_of (editor), "<set word=\"speed\">7 "));
  driver_keys ("8");
  /* An earlier save that ends only now. */
  g_assert_true (save_document (designer_document (editor), file, NULL));
  driver_keys ("ctrl+s");
  DRIVER_WAIT (file_has (path_of (editor), "<set word=\"speed\">78 "));
  close_saved (editor);
}

static void
test_suggested_name (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "hexfront", "scenarios",
                                            "stand-at-mortain.hexscenario", NULL);
  GtkWindow *editor = open_changed_mortain ();

  driver_keys ("ctrl+s");
  DRIVER_WAIT (driver_window (GTK_TYPE_FILE_CHOOSER) != NULL);

  g_autofree char *name =
      gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (driver_window (GTK_TYPE_FILE_CHOOSER)));
  g_assert_cmpstr (name, ==, "stand-at-mortain.hexscenario");
  driver_choose_file (name);
  DRIVER_WAIT (file_has (path, "<row>T w v"));
  close_saved (editor);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/closing-asks-and-recent-reopens", test_closing);
  g_test_add_func ("/editor/closing-waits-for-a-save", test_closing_during_a_save);
  g_test_add_func ("/editor/failed-save-stays-open-and-changed", test_failed_save);
  g_test_add_func ("/editor/unsaved-work-is-recovered", test_recovery);
  g_test_add_func ("/editor/drafts-are-listed-together", test_several_drafts);
  g_test_add_func ("/editor/export-can-be-cancelled", test_cancelled_export);
  g_test_add_func ("/editor/export-writes-a-pdf", test_export);
  g_test_add_func ("/editor/an-unmodified-file-reloads-by-itself", test_reloads_by_itself);
  g_test_add_func ("/editor/a-conflict-offers-reload-overwrite-and-save-as", test_conflict);
  g_test_add_func ("/editor/revert-and-open-read-the-file-again", test_revert_and_reopen);
  g_test_add_func ("/editor/saving-keeps-the-focus", test_saving_keeps_the_focus);
  g_test_add_func ("/editor/saving-takes-a-half-typed-cell", test_saving_takes_a_cell);
  g_test_add_func ("/editor/saving-suggests-hexscenario", test_suggested_name);
  return driver_run ();
}
