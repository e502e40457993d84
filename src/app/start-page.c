#include "config.h"

#include "app/start-page.h"

#include <glib/gi18n-lib.h>

#include "app/dialogs.h"
#include "app/labels.h"
#include "app/shelf.h"
#include "editor/draft.h"
#include "match/autosaves.h"
#include "scenario/files.h"

/* The cards of the tutorial and two battles, so that Conquest ends the first row. */
#define BEFORE_CONQUEST 3

struct _HfStartPage
{
  GtkBox parent_instance;

  GtkWidget *welcome;
  GtkWidget *games_group;
  GtkListBox *games;
  AdwExpanderRow *older_games;
  GtkWidget *recover_row;
  GtkFlowBox *scenarios;

  GCancellable *loading;
  GPtrArray *older_rows;
  GFile *discarding;
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (HfStartPage, hf_start_page, GTK_TYPE_BOX)

static void reload (HfStartPage *self);

static void
set_file_action (GObject *actionable, const char *action, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (actionable), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (actionable), action);
}

/* Games to continue */

static char *
describe_game (const Autosave *game)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (game->modified / G_USEC_PER_SEC);
  /* Translators: when a game was last played, for g_date_time_format(). */
  g_autofree char *date = time != NULL ? g_date_time_format (time, _ ("%B %-d, %H:%M")) : NULL;
  GString *text = g_string_new (NULL);

  if (game->scenario != NULL)
    {
      if (game->status.side == SIDE_NONE)
        phrases_add (text, _ ("Finished"));
      else if (game->status.turn == 0)
        phrases_add (text, _ ("Setting up"));
      else
        phrases_add (text, _ ("Turn %d"), game->status.turn);
      for (SideId side = 0; side < (int) game->scenario->sides->len; side++)
        if (game->people & (1 << side))
          phrases_add (text, _ ("%s side"), scenario_side_name (game->scenario, side));
    }
  if (date != NULL)
    phrases_add (text, "%s", date);
  return g_string_free (text, FALSE);
}

static void
add_game (HfStartPage *self, const Autosave *game, gboolean newest)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/game-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW (gtk_builder_get_object (builder, "row"));
  GObject *button = gtk_builder_get_object (builder, "continue");
  g_autofree char *subtitle = describe_game (game);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 game->scenario != NULL
                                     ? scenario_text (game->scenario, game->scenario->title)
                                     : _ ("A game that cannot be read"));
  adw_action_row_set_subtitle (row, subtitle);
  set_file_action (button, "main.open-file", game->file);
  set_file_action (gtk_builder_get_object (builder, "discard"), "start.discard", game->file);
  widget_set_class (GTK_WIDGET (button), "suggested-action", newest);
  if (newest)
    gtk_list_box_prepend (self->games, GTK_WIDGET (row));
  else
    {
      adw_expander_row_add_row (self->older_games, GTK_WIDGET (row));
      g_ptr_array_add (self->older_rows, row);
    }
  if (newest && !self->loaded)
    gtk_widget_grab_focus (GTK_WIDGET (button));
}

static void
show_games (HfStartPage *self, const GPtrArray *games)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->games));
  Draft *abandoned = draft_find_abandoned ();

  if (first != GTK_WIDGET (self->older_games))
    gtk_list_box_remove (self->games, first);
  while (self->older_rows->len > 0)
    adw_expander_row_remove (self->older_games, g_ptr_array_steal_index (self->older_rows, 0));
  gtk_widget_set_visible (self->games_group, games->len > 0 || abandoned != NULL);
  gtk_widget_set_visible (self->welcome, !gtk_widget_get_visible (self->games_group));
  gtk_widget_set_visible (GTK_WIDGET (self->older_games), games->len > 1);
  gtk_widget_set_visible (self->recover_row, abandoned != NULL);
  g_clear_pointer (&abandoned, draft_free);
  for (guint i = 0; i < games->len; i++)
    add_game (self, games->pdata[i], i == 0);
}

static void
on_discard_answer (GtkWidget *widget, const char *response)
{
  HfStartPage *self = HF_START_PAGE (widget);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "discard") || gtk_widget_get_root (widget) == NULL)
    return;
  if (!g_file_delete (self->discarding, NULL, &error))
    dialog_toast (widget, "%s", error->message);
  reload (self);
}

static void
on_discard (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *uri)
{
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                             { 0 } };
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  g_set_object (&HF_START_PAGE (widget)->discarding, file);
  dialog_ask (widget, _ ("Discard This Game?"),
              _ ("It cannot be continued afterwards. Copies that you saved yourself are kept."),
              answers, on_discard_answer);
}

/* Scenarios */

static char *
describe_size (const ShelfItem *item)
{
  const Scenario *scenario = item->scenario;
  GString *text = g_string_new (NULL);
  int units = scenario->rules == RULES_CARDS ? card_scenario_n_ground (&scenario->cards) : 0;
  guint sides = scenario->sides->len;

  if (!item->bundled)
    phrases_add (text, _ ("Yours"));
  if (scenario->rules == RULES_CONQUEST)
    phrases_add (text, _ ("Conquest"));
  phrases_add (text, "%d × %d", scenario->grid.width, scenario->grid.height);
  if (scenario->rules == RULES_CONQUEST)
    phrases_add (text, ngettext ("%u side", "%u sides", sides), sides);
  if (units > 0)
    {
      phrases_add (text, ngettext ("%d unit", "%d units", units), units);
      phrases_add (text, ngettext ("%d turn", "%d turns", scenario->cards.turns),
                   scenario->cards.turns);
    }
  if (scenario->variants[VARIANT_FOG])
    phrases_add (text, _ ("fog"));
  return g_string_free (text, FALSE);
}

/* A world with nothing to say for itself at least has a period. */
static const char *
summary_of (const Scenario *scenario)
{
  const char *text = scenario->summary;

  if (text[0] == '\0' && scenario->rules == RULES_CONQUEST)
    text = scenario->briefing[0] != '\0' ? scenario->briefing : scenario->world.period->name;
  return scenario_text (scenario, text);
}

/* The builder holds its buttons "play" and "edit". The caller unrefs it. */
static GtkBuilder *
add_card (HfStartPage *self,
          GdkTexture *thumbnail,
          const char *title,
          const char *summary,
          const char *size)
{
  GtkBuilder *builder = gtk_builder_new_from_resource ("/org/hexfront/Hexfront/scenario-card.ui");

  gtk_picture_set_paintable (GTK_PICTURE (gtk_builder_get_object (builder, "thumbnail")),
                             GDK_PAINTABLE (thumbnail));
  label_show (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  label_show (GTK_LABEL (gtk_builder_get_object (builder, "summary")), summary);
  label_show (GTK_LABEL (gtk_builder_get_object (builder, "size")), size);
  widget_set_accessible_label (GTK_WIDGET (gtk_builder_get_object (builder, "play")), title);
  gtk_flow_box_append (self->scenarios, GTK_WIDGET (gtk_builder_get_object (builder, "card")));
  return builder;
}

static void
add_scenario (HfStartPage *self, const ShelfItem *item)
{
  const Scenario *scenario = item->scenario;
  g_autofree char *file_name = file_display_name (item->file);
  g_autofree char *base_name = g_path_get_basename (file_name);
  g_autofree char *size = scenario != NULL ? describe_size (item) : NULL;
  const char *title = scenario != NULL && scenario->title[0] != '\0'
                          ? scenario_text (scenario, scenario->title)
                          : base_name;
  g_autoptr (GtkBuilder) builder = add_card (
      self, item->thumbnail, title,
      scenario != NULL ? summary_of (scenario) : _ ("This file cannot be read. Click to see why."),
      size);
  GObject *play = gtk_builder_get_object (builder, "play");

  set_file_action (play, "main.open-file", item->file);
  set_file_action (gtk_builder_get_object (builder, "edit"), "app.edit-file", item->file);
  if (!item->bundled)
    gtk_widget_set_tooltip_text (GTK_WIDGET (play), file_name);
  if (!self->loaded && gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (play));
}

static void
add_conquest (HfStartPage *self, GdkTexture *thumbnail)
{
  g_autoptr (GtkBuilder) builder = add_card (
      self, thumbnail, _ ("Conquest"),
      _ ("Start with one city on an unexplored world. Build armies and fleets, and take it all."),
      _ ("A new world · 2 to 8 sides"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (gtk_builder_get_object (builder, "play")),
                                  "main.new-world");
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "edit")), FALSE);
}

static void
on_loaded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (Shelf) shelf = shelf_load_finish (result);

  if (shelf == NULL)
    return;

  HfStartPage *self = data;
  GtkWidget *card = NULL;

  if (!self->loaded)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  show_games (self, shelf->games);
  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->scenarios))) != NULL)
    gtk_flow_box_remove (self->scenarios, card);
  for (guint i = 0; i < shelf->scenarios->len; i++)
    {
      add_scenario (self, shelf->scenarios->pdata[i]);
      if (i + 1 == BEFORE_CONQUEST)
        add_conquest (self, shelf->world);
    }
  self->loaded = TRUE;
}

static void
stop_loading (HfStartPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
reload (HfStartPage *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();
  shelf_load_async (gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->loading, on_loaded,
                    self);
}

/* The widget */

static void
hf_start_page_map (GtkWidget *widget)
{
  HfStartPage *self = HF_START_PAGE (widget);
  GApplication *application = g_application_get_default ();

  GTK_WIDGET_CLASS (hf_start_page_parent_class)->map (widget);
  g_signal_connect_swapped (application, "shelf-changed", G_CALLBACK (reload), self);
  reload (self);
}

static void
hf_start_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (g_application_get_default (), widget);
  stop_loading (HF_START_PAGE (widget));
  GTK_WIDGET_CLASS (hf_start_page_parent_class)->unmap (widget);
}

static void
hf_start_page_finalize (GObject *object)
{
  g_ptr_array_unref (HF_START_PAGE (object)->older_rows);
  g_clear_object (&HF_START_PAGE (object)->discarding);
  G_OBJECT_CLASS (hf_start_page_parent_class)->finalize (object);
}

static void
hf_start_page_class_init (HfStartPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_start_page_finalize;
  widget_class->map = hf_start_page_map;
  widget_class->unmap = hf_start_page_unmap;
  gtk_widget_class_install_action (widget_class, "start.discard", "s", on_discard);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, games_group);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, games);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, older_games);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, recover_row);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, scenarios);
}

static void
hf_start_page_init (HfStartPage *self)
{
  self->older_rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hf_start_page_new (void)
{
  return g_object_new (HF_TYPE_START_PAGE, NULL);
}
