#include "config.h"

#include "app/application.h"

#include <glib/gi18n-lib.h>

#include "app/preferences.h"
#include "app/record-window.h"
#include "app/window.h"
#include "core/scenario/library.h"
#include "link/invitation.h"
#include "widgets/campaign/campaign-window.h"
#include "widgets/counter-icon.h"
#include "widgets/editor/editor-window.h"
#include "widgets/map-view.h"
#include "widgets/menus.h"
#include "widgets/minimap.h"
#include "widgets/physical-keys.h"
#include "widgets/settings.h"
#include "widgets/style.h"
#include "widgets/wing.h"
#include "widgets/zoom-buttons.h"

struct _HfApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (HfApplication, hf_application, ADW_TYPE_APPLICATION)

/* Windows */

/* The most recently used main window, made if there is none. */
static HfWindow *
present_main_window (HfApplication *self)
{
  HfWindow *window = NULL;

  for (const GList *item = gtk_application_get_windows (GTK_APPLICATION (self));
       item != NULL && window == NULL; item = item->next)
    if (HF_IS_WINDOW (item->data) && !hf_window_is_playtest (item->data))
      window = item->data;
  if (window == NULL)
    window = hf_window_new (GTK_APPLICATION (self));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

void
hf_application_open (HfApplication *self, GFile *file)
{
  hf_window_open (present_main_window (self), file);
}

/* A campaign under another name is passed on by the scenario's editor, once that has read it. */
void
hf_application_edit (HfApplication *self, GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  gboolean is_campaign = name != NULL && g_str_has_suffix (name, "." CAMPAIGN_EXTENSION);

  gtk_window_present (
      (is_campaign ? hf_campaign_window_new : hf_editor_window_new) (GTK_APPLICATION (self), file));
}

void
hf_application_start_items_changed (HfApplication *self)
{
  g_signal_emit_by_name (self, "start-items-changed");
}

void
hf_application_game_stopped (gpointer self)
{
  hf_application_start_items_changed (self);
  g_application_release (self);
}

GtkWindow *
hf_application_playtest (HfApplication *self, const Scenario *scenario, GtkWindow *editor)
{
  HfWindow *window = hf_window_new (GTK_APPLICATION (self));

  hf_window_playtest (window, scenario, editor);
  gtk_window_present (GTK_WINDOW (window));
  return GTK_WINDOW (window);
}

static void
playtest_campaign (HfApplication *self, const Campaign *campaign, GtkWindow *editor)
{
  HfWindow *window = hf_window_new (GTK_APPLICATION (self));

  hf_window_playtest_campaign (window, campaign, editor);
  gtk_window_present (GTK_WINDOW (window));
}

/* Actions */

static void
on_edit_campaign (GSimpleAction *action G_GNUC_UNUSED,
                  GVariant *parameter G_GNUC_UNUSED,
                  gpointer self)
{
  gtk_window_present (hf_campaign_window_new (self, NULL));
}

static void
on_edit (GSimpleAction *action G_GNUC_UNUSED, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file =
      uri != NULL ? g_file_new_for_uri (g_variant_get_string (uri, NULL)) : NULL;

  hf_application_edit (self, file);
}

static void
on_edit_new (GSimpleAction *action G_GNUC_UNUSED, GVariant *rules, gpointer self)
{
  GtkWindow *editor = hf_editor_window_new (self, NULL);

  gtk_widget_activate_action_variant (GTK_WIDGET (editor), "editor.new", rules);
}

/* A click elsewhere does not close a game, which may have guests of its own. */
static void
on_join (GSimpleAction *action G_GNUC_UNUSED, GVariant *invitation, gpointer self)
{
  HfWindow *window = present_main_window (self);

  if (hf_window_has_game (window))
    window = hf_window_new (self);
  hf_window_join (window, g_variant_get_string (invitation, NULL));
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_preferences (GSimpleAction *action G_GNUC_UNUSED,
                GVariant *parameter G_GNUC_UNUSED,
                gpointer self)
{
  preferences_show (gtk_application_get_active_window (self));
}

static void
on_record (GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, gpointer self)
{
  record_window_show (gtk_application_get_active_window (self));
}

static void
on_about (GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, gpointer self)
{
  const char *designers[] = { "Paul Rohrbaugh (Stand at Mortain)", "Stanley Shebs (Xconq)", NULL };

  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Hexfront", "application-icon",
      APP_ID, "version", VERSION, "developer-name", _ ("The Hexfront project"), "comments",
      _ ("Hex wargames against a friend or the computer, with an editor for your own battles."),
      "license-type", GTK_LICENSE_GPL_3_0, "designers", designers,
      /* Translators: who translated the program. */
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
on_quit (GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, gpointer self)
{
  GList *windows = g_list_copy_deep (gtk_application_get_windows (self),
                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (const GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
  g_list_free_full (windows, g_object_unref);
}

/* Starting */

static void
apply_style (void)
{
  static const AdwColorScheme schemes[] = { [STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
                                            [STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            [STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings_get (), "style")]);
}

static void
load_systems_styles (void)
{
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      g_autofree char *path =
          g_strdup_printf ("/org/hexfront/Hexfront/%s/style.css", rules_word (rules));

      style_load (path);
    }
}

static void
set_accelerator (GApplication *application, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), action,
                                         (const char *[]){ keys, NULL });
}

static void
hf_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = on_about },
    { .name = "edit", .activate = on_edit },
    { .name = "edit-campaign", .activate = on_edit_campaign },
    { .name = "edit-file", .activate = on_edit, .parameter_type = "s" },
    { .name = "edit-new", .activate = on_edit_new, .parameter_type = "i" },
    { .name = "join", .activate = on_join, .parameter_type = "s" },
    { .name = "preferences", .activate = on_preferences },
    { .name = "record", .activate = on_record },
    { .name = "quit", .activate = on_quit },
  };

  G_APPLICATION_CLASS (hf_application_parent_class)->startup (application);
  g_set_application_name ("Hexfront");
  gtk_window_set_default_icon_name (APP_ID);
  g_type_ensure (HF_TYPE_COUNTER_ICON);
  g_type_ensure (HF_TYPE_MAP_VIEW);
  g_type_ensure (HF_TYPE_MINIMAP);
  g_type_ensure (HF_TYPE_WING);
  g_type_ensure (HF_TYPE_ZOOM_BUTTONS);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  set_accelerator (application, "app.preferences", "<Control>comma");
  set_accelerator (application, "app.quit", "<Control>q");
  set_accelerator (application, "window.close", "<Control>w");
  menus_close_with_their_windows ();
  load_systems_styles ();
  g_signal_connect (settings_get (), "changed::style", apply_style, NULL);
  apply_style ();
}

static void
hf_application_activate (GApplication *application)
{
  present_main_window (HF_APPLICATION (application));
}

static void
hf_application_open_files (GApplication *application, GFile **files, int n_files, const char *hint)
{
  HfApplication *self = HF_APPLICATION (application);

  for (int i = 0; i < n_files; i++)
    if (g_str_equal (hint, "edit"))
      hf_application_edit (self, files[i]);
    else if (i == 0)
      hf_application_open (self, files[i]);
    else
      {
        gtk_window_present (GTK_WINDOW (hf_window_new (GTK_APPLICATION (self))));
        hf_application_open (self, files[i]);
      }
}

static GFile *
file_for_argument (const char *argument)
{
  return strstr (argument, "://") != NULL ? g_file_new_for_commandline_arg (argument)
                                          : library_resolve (argument);
}

/* An invitation is not made into a GFile, since GVfs rewrites URIs. */
static gboolean
pass_on_invitation (GApplication *application, const char *argument)
{
  g_autofree char *text = g_utf8_make_valid (argument, -1);

  if (g_strcmp0 (g_uri_peek_scheme (text), INVITATION_SCHEME) != 0)
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (application), "join",
                                  g_variant_new_string (text));
  return TRUE;
}

/* Files, invitations and --edit are passed on as requests, so that a running instance answers them.
 */
static int
hf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **arguments = NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  gboolean edit = g_variant_dict_contains (options, "edit");

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("hexfront %s\n", VERSION);
      return EXIT_SUCCESS;
    }
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments) && !edit)
    return -1;
  if (!g_application_register (application, NULL, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++)
    if (!pass_on_invitation (application, arguments[i]))
      g_ptr_array_add (files, file_for_argument (arguments[i]));
  if (files->len > 0)
    g_application_open (application, (GFile **) files->pdata, (int) files->len, edit ? "edit" : "");
  else if (edit)
    g_action_group_activate_action (G_ACTION_GROUP (application), "edit", NULL);
  return EXIT_SUCCESS;
}

static void
hf_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (hf_application_parent_class)->window_added (application, window);
  physical_keys_attach (window);
  if (HF_IS_EDITOR_WINDOW (window))
    g_signal_connect_swapped (window, "play", G_CALLBACK (hf_application_playtest), application);
  if (HF_IS_CAMPAIGN_WINDOW (window))
    g_signal_connect_swapped (window, "play", G_CALLBACK (playtest_campaign), application);
}

static void
hf_application_class_init (HfApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);

  application_class->startup = hf_application_startup;
  application_class->activate = hf_application_activate;
  application_class->open = hf_application_open_files;
  application_class->handle_local_options = hf_application_handle_local_options;
  GTK_APPLICATION_CLASS (class)->window_added = hf_application_window_added;
  g_signal_new ("start-items-changed", HF_TYPE_APPLICATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
hf_application_init (HfApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_summary (
      application, _ ("Opens the start screen, a scenario, a saved game or an invitation."));
  g_application_add_main_option (application, "edit", 'e', G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Open the scenario editor"), NULL);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[FILE]"));
}

HfApplication *
hf_application_new (void)
{
  return g_object_new (HF_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
