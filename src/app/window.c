#include "config.h"

#include "app/window.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/join-page.h"
#include "app/launch.h"
#include "app/new-game-page.h"
#include "app/start-page.h"
#include "app/tutorial.h"
#include "host/autosaves.h"
#include "net/server.h"
#include "widgets/dialogs.h"
#include "widgets/focus.h"
#include "widgets/game/game-page.h"
#include "widgets/menus.h"
#include "widgets/window-size.h"

struct _HfWindow
{
  AdwApplicationWindow parent_instance;

  AdwBin *page;

  gboolean playtest;
  GtkWindow *editor; /* weak */

  /* What is being opened. */
  GCancellable *launching;
  GFile *file;
  gboolean coached;
  HfSession *session; /* until its first frame */

  Invitation joined; /* that the window last took a seat with */
};

G_DEFINE_FINAL_TYPE (HfWindow, hf_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_launched (GObject *source, GAsyncResult *result, gpointer data);

static void
stop_launching (HfWindow *self)
{
  g_cancellable_cancel (self->launching);
  g_clear_object (&self->launching);
  g_clear_object (&self->file);
  g_clear_object (&self->session);
  self->coached = FALSE;
}

static GCancellable *
start_launching (HfWindow *self)
{
  stop_launching (self);
  self->launching = g_cancellable_new ();
  return self->launching;
}

static void
show_page (HfWindow *self, GtkWidget *page)
{
  stop_launching (self);
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  menus_release (GTK_WIDGET (self->page));
  adw_bin_set_child (self->page, page);
  gtk_widget_grab_focus (page);
}

/* Starting games */

static void
on_start (HfWindow *self, const NewGame *game)
{
  launch_game_async (game, start_launching (self), on_launched, self);
}

static void
show_setup (HfWindow *self, GtkWidget *page)
{
  g_signal_connect_swapped (page, "start", G_CALLBACK (on_start), self);
  show_page (self, page);
}

static void
show_new_game (HfWindow *self, const Scenario *scenario)
{
  show_setup (self, hf_new_game_page_new (scenario));
}

static void
start_tutorial (HfWindow *self, const Scenario *scenario)
{
  NewGame game = tutorial_game (scenario);

  on_start (self, &game);
  self->coached = TRUE;
}

static void
on_first_frame (HfWindow *self, HfSession *session)
{
  g_signal_handlers_disconnect_by_data (session, self);
  show_page (self, hf_game_page_new (session, self->file, self->coached));
}

static void
on_joined (HfWindow *self, HfSession *session, const Invitation *invitation)
{
  self->joined = *invitation;
  show_page (self, hf_game_page_new (session, NULL, FALSE));
}

static void
show_join (HfWindow *self, GtkWidget *page)
{
  g_signal_connect_swapped (page, "joined", G_CALLBACK (on_joined), self);
  show_page (self, page);
}

/* A window may go at once, but the program stays until the game is on the disk. */
static Link *
host_game (Launch *launch, GFile *autosave)
{
  Host *host = host_new (g_steal_pointer (&launch->match), autosave, launch->stamp);
  Link *link = host_connect (host, EVERY_SEAT);

  if (launch->hosting != NULL)
    host_set_hosting (host, g_steal_pointer (&launch->hosting));
  g_application_hold (g_application_get_default ());
  server_start_host (host, hf_application_game_stopped, g_application_get_default ());
  return link;
}

static void
start_session (HfWindow *self, Launch *launch)
{
  g_autoptr (GFile) autosave = NULL;

  if (self->file != NULL && autosaves_hold (self->file))
    autosave = g_steal_pointer (&self->file);
  else if ((!self->playtest && !self->coached) || launch->hosting != NULL)
    autosave = autosaves_new_file ();
  self->session = hf_session_new (host_game (launch, autosave));
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_first_frame), self);
}

static void
on_launched (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Launch) launch = launch_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  HfWindow *self = data;

  if (launch == NULL)
    dialog_tell (GTK_WIDGET (self), _ ("This Cannot Be Played"), error->message);
  else if (launch->importer != NULL)
    show_setup (self, hf_new_game_page_new_generated (launch->importer, self->file));
  else if (launch->ticket != NULL)
    show_join (self, hf_join_page_new_returning (&launch->ticket->invitation));
  else if (launch->match != NULL)
    start_session (self, launch);
  else if (tutorial_is_in (self->file))
    start_tutorial (self, launch->scenario);
  else
    show_new_game (self, launch->scenario);
}

void
hf_window_open (HfWindow *self, GFile *file)
{
  launch_file_async (file, start_launching (self), on_launched, self);
  self->file = g_object_ref (file);
}

void
hf_window_join (HfWindow *self, const char *invitation)
{
  show_join (self, hf_join_page_new (invitation));
}

gboolean
hf_window_has_game (HfWindow *self)
{
  return HF_IS_GAME_PAGE (adw_bin_get_child (self->page));
}

void
hf_window_playtest (HfWindow *self, const Scenario *scenario, GtkWindow *editor)
{
  self->playtest = TRUE;
  g_set_weak_pointer (&self->editor, editor);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "main.open", FALSE);
  show_new_game (self, scenario);
}

gboolean
hf_window_is_playtest (HfWindow *self)
{
  return self->playtest;
}

/* Actions */

static void
on_home (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  HfWindow *self = HF_WINDOW (widget);

  if (self->playtest)
    gtk_window_close (GTK_WINDOW (self));
  else if (!HF_IS_START_PAGE (adw_bin_get_child (self->page)))
    show_page (self, hf_start_page_new ());
}

static void
on_join (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  hf_window_join (HF_WINDOW (widget), "");
}

static void
on_rejoin (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  show_join (HF_WINDOW (widget), hf_join_page_new_returning (&HF_WINDOW (widget)->joined));
}

static void
on_play_again (GtkWidget *widget,
               const char *action G_GNUC_UNUSED,
               GVariant *parameter G_GNUC_UNUSED)
{
  GtkWidget *page = adw_bin_get_child (HF_WINDOW (widget)->page);

  if (HF_IS_GAME_PAGE (page))
    show_setup (HF_WINDOW (widget), hf_new_game_page_new_rematch (hf_session_get_frame (
                                        hf_game_page_get_session (HF_GAME_PAGE (page)))));
}

static void
on_generate (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *uri)
{
  g_autoptr (GFile) sample = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  show_setup (HF_WINDOW (widget),
              hf_new_game_page_new_generated (generator_with_sample (sample), NULL));
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  if (file != NULL)
    hf_window_open (HF_WINDOW (widget), file);
}

static void
on_open (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *uri)
{
  g_autoptr (GFile) file =
      uri != NULL ? g_file_new_for_uri (g_variant_get_string (uri, NULL)) : NULL;

  if (file != NULL)
    hf_window_open (HF_WINDOW (widget), file);
  else
    dialog_open_file (widget, FILES_SCENARIOS | FILES_SAVES | FILES_IMPORTED, NULL, on_file_chosen);
}

static gboolean
on_drop (HfWindow *self, const GValue *value)
{
  if (!self->playtest)
    hf_window_open (self, g_value_get_object (value));
  return !self->playtest;
}

/* The window */

static gboolean
hf_window_close_request (GtkWindow *window)
{
  HfWindow *self = HF_WINDOW (window);

  if (self->editor != NULL && gtk_widget_get_visible (GTK_WIDGET (self->editor)))
    gtk_window_present (self->editor);
  return GTK_WINDOW_CLASS (hf_window_parent_class)->close_request (window);
}

static void
hf_window_dispose (GObject *object)
{
  stop_launching (HF_WINDOW (object));
  g_clear_weak_pointer (&HF_WINDOW (object)->editor);
  G_OBJECT_CLASS (hf_window_parent_class)->dispose (object);
}

static void
hf_window_class_init (HfWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = hf_window_close_request;
  gtk_widget_class_install_action (widget_class, "main.home", NULL, on_home);
  gtk_widget_class_install_action (widget_class, "main.join", NULL, on_join);
  gtk_widget_class_install_action (widget_class, "main.rejoin", NULL, on_rejoin);
  gtk_widget_class_install_action (widget_class, "main.play-again", NULL, on_play_again);
  gtk_widget_class_install_action (widget_class, "main.generate", "s", on_generate);
  gtk_widget_class_install_action (widget_class, "main.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "main.open-file", "s", on_open);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "main.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "main.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/hexfront/Hexfront/window.ui");
  gtk_widget_class_bind_template_child (widget_class, HfWindow, page);
}

static void
focus_home (GtkWindow *window)
{
  gtk_widget_grab_focus (adw_bin_get_child (HF_WINDOW (window)->page));
}

static void
hf_window_init (HfWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  window_size_remember (GTK_WINDOW (self), "window-size", "window-maximized");
  show_page (self, hf_start_page_new ());
  focus_keep_in_sight (GTK_WINDOW (self), focus_home);
}

HfWindow *
hf_window_new (GtkApplication *application)
{
  return g_object_new (HF_TYPE_WINDOW, "application", application, NULL);
}
