/* Texts stay inside what holds them, and long names do not crowd the map out. */
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "gui/table.h"
#include "widgets/dialogs.h"

#define LEAST_WINDOW_WIDTH 1024

static Table
start_with_long_names (void)
{
  g_autoptr (GFile) source = library_resolve ("mortain");
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "long.xml", NULL);
  g_autoptr (Scenario) scenario = library_load (source, NULL);
  g_autoptr (GBytes) bytes = scenario_format (scenario);
  g_autoptr (GString) xml =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GString) name = g_string_new ("name=\"");

  for (int i = 0; i < 10; i++)
    g_string_append (name, "Royal Volunteer Guards ");
  g_string_append (name, "East\"");
  g_assert_cmpuint (g_string_replace (xml, "name=\"German\"", name->str, 0), ==, 1);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), xml->str, -1, NULL));
  return table_start (g_file_peek_path (file), "recruit,person", 1, NULL);
}

static int
least_width (gpointer widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
test_long_side_name (void)
{
  Table table = table_start ("mortain", "recruit,person", 1, NULL);
  int map_width = gtk_widget_get_width (GTK_WIDGET (table.map));

  driver_reset ();
  table = start_with_long_names ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (table.map)), ==, map_width);
  g_assert_cmpint (least_width (table.window), <=, LEAST_WINDOW_WIDTH);
  g_assert_cmpint (pango_layout_get_line_count (
                       gtk_label_get_layout (GTK_LABEL (driver_find (table.window, "score")))),
                   <=, 2);

  driver_keys ("F1");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL);
  g_assert_cmpint (least_width (driver_window (ADW_TYPE_WINDOW)), <=, LEAST_WINDOW_WIDTH);
  driver_reset ();
}

static void
test_note_under_the_deck (void)
{
  static const char note[] =
      "The joker is in the deck, but does not count until each side has had a round.";
  g_autofree char *font = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &font, NULL);
  /* Only some sizes put the last word on a line of its own. */
  for (int size = 9; size <= 13; size++)
    {
      g_autofree char *sized = g_strdup_printf ("Cantarell %d", size);

      g_object_set (gtk_settings_get_default (), "gtk-font-name", sized, NULL);

      Table table = table_start ("tutorial", "person,person", 380, NULL);
      graphene_rect_t bounds;

      driver_keys ("d");
      DRIVER_WAIT (driver_find (table.window, note) != NULL &&
                   gtk_widget_get_height (driver_find (table.window, note)) > 0);

      GtkWidget *label = driver_find (table.window, note);
      GtkWidget *deck = gtk_popover_get_child (GTK_POPOVER (gtk_widget_get_native (label)));

      g_assert_true (gtk_widget_compute_bounds (label, deck, &bounds));
      g_assert_cmpint ((int) (bounds.origin.y + bounds.size.height), <=,
                       gtk_widget_get_height (deck));
      driver_keys ("Escape");
      driver_reset ();
    }
  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
}

static void
test_toast_leaves_the_prompt (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "toast.hexsave", NULL);
  Table table = table_start ("mortain", "recruit,person", 1, NULL);
  graphene_rect_t toast;
  graphene_rect_t prompt;

  hf_session_save (table.session, file);
  DRIVER_WAIT (driver_find (table.window, "Saved as “toast.hexsave”") != NULL);
  driver_settle ();
  g_assert_true (gtk_widget_compute_bounds (driver_find (table.window, "Saved as “toast.hexsave”"),
                                            GTK_WIDGET (table.window), &toast));
  g_assert_true (gtk_widget_compute_bounds (driver_find (table.window, "prompt"),
                                            GTK_WIDGET (table.window), &prompt));
  g_assert_cmpfloat (toast.origin.y + toast.size.height, <, prompt.origin.y);
  driver_reset ();
}

static void
test_errors_are_listed (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "bad.xml", NULL);

  g_assert_true (g_file_set_contents (
      g_file_peek_path (file),
      "<scenario format=\"1\" rules=\"cards\">\n<one/>\n<two/>\n</scenario>\n", -1, NULL));
  table_open_window ();
  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_settle ();

  GtkWindow *dialog = driver_window (ADW_TYPE_MESSAGE_DIALOG);
  GtkWidget *list = adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (dialog));

  g_assert_nonnull (list);
  g_assert_true (driver_shows (list, "bad.xml:1: error"));
  g_assert_false (driver_shows (dialog, driver_home ()));
  driver_reset ();
}

/* Answers of some length only just fit side by side. If our style sheet reached them, they could
 * shrink when stacked, fit again, and so switch for ever. */
static void
test_message_keeps_still (void)
{
  GtkWindow *window = table_open_window ();
  g_autoptr (GString) label = g_string_new ("Yes");

  for (int i = 0; i < 8; i++, g_string_append (label, "ss"))
    {
      const Answer answers[] = { { "no", "No", ADW_RESPONSE_DEFAULT },
                                 { "later", "Later", ADW_RESPONSE_DEFAULT },
                                 { "yes", label->str, ADW_RESPONSE_DEFAULT },
                                 { 0 } };

      dialog_ask (GTK_WIDGET (window), "Save Changes?", "They will be lost unless they are saved.",
                  answers, NULL);
      DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);

      GtkWindow *dialog = driver_window (ADW_TYPE_MESSAGE_DIALOG);

      driver_enter (dialog);

      int height = gtk_widget_get_height (GTK_WIDGET (dialog));

      for (int frame = 0; frame < 5; frame++)
        {
          driver_settle ();
          g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (dialog)), ==, height);
        }
      gtk_window_destroy (dialog);
    }
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/fitting/a-long-side-name-takes-no-room-from-the-map", test_long_side_name);
  g_test_add_func ("/gui/fitting/the-note-under-the-deck-is-whole", test_note_under_the_deck);
  g_test_add_func ("/gui/fitting/a-toast-leaves-the-prompt-in-sight", test_toast_leaves_the_prompt);
  g_test_add_func ("/gui/fitting/a-file-s-errors-are-listed", test_errors_are_listed);
  g_test_add_func ("/gui/fitting/a-message-keeps-still", test_message_keeps_still);
  return driver_run ();
}
