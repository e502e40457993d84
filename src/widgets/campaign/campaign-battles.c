/* Adding, moving, replacing and removing a campaign's battles. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "editor/names.h"
#include "widgets/campaign/campaign-private.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

static const Campaign *
campaign_in (GtkWidget *window)
{
  return hf_campaign_document_get (HF_CAMPAIGN_WINDOW (window)->document);
}

static void
commit (GtkWidget *window, Campaign *changed)
{
  hf_campaign_document_commit (HF_CAMPAIGN_WINDOW (window)->document, changed, NULL);
}

/* Adding and replacing */

/* @bundled is its id among the bundled scenarios, or empty. */
static void
add_battle (GtkWidget *window, const Scenario *scenario, const char *bundled)
{
  if (campaign_in (window)->battles->len == MAX_BATTLES)
    return;

  Campaign *campaign = campaign_copy (campaign_in (window));

  campaign_add_battle (campaign, "", scenario, bundled);
  id_assign (campaign->battles, offsetof (CampaignBattle, id), (int) campaign->battles->len - 1,
             bundled[0] != '\0' ? bundled : scenario->title);
  if (campaign->battles->len == 1)
    text_replace (&campaign->side, scenario_side (scenario, 0)->id);
  commit (window, campaign);
}

static void
replace_battle (GtkWidget *window, int index, const Scenario *scenario)
{
  Campaign *campaign = campaign_copy (campaign_in (window));
  CampaignBattle *battle = &g_array_index (campaign->battles, CampaignBattle, index);

  scenario_unref (battle->scenario);
  battle->scenario = scenario_ref (scenario);
  battle->bundled[0] = '\0';
  commit (window, campaign);
}

/* NULL if the window has gone, or if it has told the user why the file could not be read. */
static Scenario *
finish_loading (GtkWidget *window, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Scenario) scenario = library_load_finish (result, &error);

  if (!gtk_widget_get_visible (window))
    return NULL;
  if (scenario == NULL)
    dialog_tell (window, _ ("Could Not Open the Scenario"), error->message);
  return g_steal_pointer (&scenario);
}

/* @data is the id of the battle that it replaces, or NULL. */
static void
on_file_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWidget *window = GTK_WIDGET (source);
  g_autofree char *id = data;
  g_autoptr (Scenario) scenario = finish_loading (window, result);

  if (scenario == NULL)
    return;

  int index = id != NULL ? campaign_find_battle (campaign_in (window), id) : BATTLE_NONE;

  if (index != BATTLE_NONE)
    replace_battle (window, index, scenario);
  else
    add_battle (window, scenario, "");
}

static void
on_scenario_chosen (GtkWidget *window, GFile *file)
{
  int battle = HF_CAMPAIGN_WINDOW (window)->battle;

  if (file != NULL)
    library_load_async (file, G_OBJECT (window), on_file_loaded,
                        battle != BATTLE_NONE
                            ? g_strdup (campaign_battle (campaign_in (window), battle)->id)
                            : NULL);
}

static void
on_choose (GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *battle)
{
  g_autoptr (GFile) folder = library_user_folder ();

  HF_CAMPAIGN_WINDOW (window)->battle = battle != NULL ? g_variant_get_int32 (battle) : BATTLE_NONE;
  g_file_make_directory_with_parents (folder, NULL, NULL);
  dialog_open_file (window, FILES_SCENARIOS, folder, on_scenario_chosen);
}

static void
on_bundled_loaded (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autofree char *id = data;
  g_autoptr (Scenario) scenario = finish_loading (GTK_WIDGET (window), result);

  if (scenario != NULL)
    add_battle (GTK_WIDGET (window), scenario, id);
}

static void
on_add_bundled (GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *id)
{
  g_autoptr (GFile) file = library_bundled (g_variant_get_string (id, NULL));

  library_load_async (file, G_OBJECT (window), on_bundled_loaded, g_variant_dup_string (id, NULL));
}

static void
read_bundled (GTask *task,
              gpointer source G_GNUC_UNUSED,
              gpointer data G_GNUC_UNUSED,
              GCancellable *cancellable G_GNUC_UNUSED)
{
  g_autoptr (GPtrArray) entries = library_list ();
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      const LibraryEntry *entry = entries->pdata[i];
      g_autoptr (Scenario) scenario = entry->bundled ? library_load (entry->file, NULL) : NULL;

      if (scenario != NULL && rules_have_margins (scenario))
        menu_add_plain (menu, scenario_text (scenario, scenario->title), "campaign.add-bundled",
                        g_variant_new_string (entry->id));
    }
  g_task_return_pointer (task, menu, g_object_unref);
}

static void
on_bundled_read (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
  g_autoptr (GMenuModel) menu = g_task_propagate_pointer (G_TASK (result), NULL);

  g_menu_append_section (G_MENU (source), NULL, menu);
}

void
campaign_window_list_bundled (HfCampaignWindow *self)
{
  g_autoptr (GTask) task = g_task_new (self->bundled_menu, NULL, on_bundled_read, NULL);

  g_task_run_in_thread (task, read_bundled);
}

/* Taking one out, to be edited */

typedef struct
{
  GFile *file;
  Scenario *scenario;
} Extract;

static void
extract_free (Extract *extract)
{
  g_object_unref (extract->file);
  scenario_unref (extract->scenario);
  g_free (extract);
}

static void
write_scenario (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer data,
                GCancellable *cancellable G_GNUC_UNUSED)
{
  const Extract *extract = data;
  g_autoptr (GBytes) bytes = scenario_format (extract->scenario);
  GError *error = NULL;

  if (file_replace (extract->file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_scenario_written (GObject *window, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
  const Extract *extract = g_task_get_task_data (G_TASK (result));
  g_autofree char *uri = g_file_get_uri (extract->file);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    gtk_widget_activate_action (GTK_WIDGET (window), "app.edit-file", "s", uri);
  else
    dialog_tell (GTK_WIDGET (window), _ ("Could Not Save the Scenario"), error->message);
}

static void
on_place_chosen (GtkWidget *window, GFile *file)
{
  if (file == NULL)
    return;

  const CampaignBattle *battle =
      campaign_battle (campaign_in (window), HF_CAMPAIGN_WINDOW (window)->battle);
  Extract extract = { g_object_ref (file), scenario_ref (battle->scenario) };
  g_autoptr (GTask) task = g_task_new (window, NULL, on_scenario_written, NULL);

  g_task_set_task_data (task, g_memdup2 (&extract, sizeof extract), (GDestroyNotify) extract_free);
  g_task_run_in_thread (task, write_scenario);
}

static void
on_extract (GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
  int battle = g_variant_get_int32 (parameter);
  g_autoptr (GFile) folder = library_user_folder ();
  g_autofree char *name = g_strconcat (campaign_battle_title (campaign_in (window), battle),
                                       "." SCENARIO_EXTENSION, NULL);

  HF_CAMPAIGN_WINDOW (window)->battle = battle;
  g_file_make_directory_with_parents (folder, NULL, NULL);
  dialog_save_file (window, FILES_SCENARIOS, folder, name, on_place_chosen);
}

/* Their order */

static void
on_move (GtkWidget *window, const char *action, GVariant *parameter)
{
  Campaign *campaign = campaign_copy (campaign_in (window));
  CampaignBattle *upper =
      &g_array_index (campaign->battles, CampaignBattle,
                      g_variant_get_int32 (parameter) - g_str_equal (action, "campaign.move-up"));
  CampaignBattle lower = upper[1];

  upper[1] = upper[0];
  upper[0] = lower;
  commit (window, campaign);
}

static void
on_remove (GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
  Campaign *campaign = campaign_copy (campaign_in (window));

  campaign_remove_battle (campaign, g_variant_get_int32 (parameter));
  commit (window, campaign);
}

void
campaign_window_install_battle_actions (GtkWidgetClass *class)
{
  gtk_widget_class_install_action (class, "campaign.add", NULL, on_choose);
  gtk_widget_class_install_action (class, "campaign.add-bundled", "s", on_add_bundled);
  gtk_widget_class_install_action (class, "campaign.replace", "i", on_choose);
  gtk_widget_class_install_action (class, "campaign.extract", "i", on_extract);
  gtk_widget_class_install_action (class, "campaign.move-up", "i", on_move);
  gtk_widget_class_install_action (class, "campaign.move-down", "i", on_move);
  gtk_widget_class_install_action (class, "campaign.remove", "i", on_remove);
}
