#include "gui/inviting.h"

#include "widgets/game/game-page.h"
#include "widgets/game/invitations-window.h"

HfSession *
inviting_session (GtkWindow *window)
{
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_GAME_PAGE) != NULL);
  return hf_game_page_get_session (HF_GAME_PAGE (driver_find_type (window, HF_TYPE_GAME_PAGE)));
}

static void
choose_last (gpointer root, const char *name)
{
  DRIVER_WAIT (driver_find (root, name) != NULL);

  AdwComboRow *row =
      ADW_COMBO_ROW (gtk_widget_get_ancestor (driver_find (root, name), ADW_TYPE_COMBO_ROW));

  adw_combo_row_set_selected (row, g_list_model_get_n_items (adw_combo_row_get_model (row)) - 1);
}

void
inviting_choose_guest (gpointer root, const char *row)
{
  choose_last (root, row);
}

GtkWindow *
inviting_window (void)
{
  DRIVER_WAIT (driver_window (HF_TYPE_INVITATIONS_WINDOW) != NULL);
  driver_enter (driver_window (HF_TYPE_INVITATIONS_WINDOW));
  return driver_window (HF_TYPE_INVITATIONS_WINDOW);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

char *
inviting_copy (void)
{
  GtkWindow *window = inviting_window ();
  GtkWindow *parent = gtk_window_get_transient_for (window);
  char *text = NULL;

  if (driver_find (window, "Create Invitations") != NULL)
    {
      choose_last (window, "Listen on");
      driver_settle ();
      driver_click (window, "Create Invitations");
      DRIVER_WAIT (driver_find (window, "Create Invitations") == NULL);
      driver_settle ();
    }
  driver_click (window, "Copy Invitation");
  DRIVER_WAIT (driver_shows (window, "Copied."));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                 on_clipboard_read, &text);
  DRIVER_WAIT (text != NULL);
  /* The first dismisses the toast. */
  driver_keys ("Escape");
  if (driver_window (HF_TYPE_INVITATIONS_WINDOW) != NULL)
    driver_keys ("Escape");
  DRIVER_WAIT (driver_window (HF_TYPE_INVITATIONS_WINDOW) == NULL);
  driver_enter (parent);
  return text;
}

void
inviting_join (GtkWindow *window, const char *invitation)
{
  driver_enter (window);
  driver_click (window, "Join…");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), invitation);
  driver_click (window, "Paste");
  DRIVER_WAIT (driver_shows (window, "It leads to 127.0.0.1:"));
  driver_settle ();
  driver_click (window, "join_button");
}
