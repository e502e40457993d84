#include "config.h"

#include "app/start-page.h"

#include <glib/gi18n-lib.h>

#include "app/start-widgets.h"
#include "editor/draft.h"
#include "host/hosting.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-window.h"
#include "widgets/labels.h"

/* How far off the screen a card is given its widgets, so that the focus can move on to it, and how
 * far it must be to lose them again. */
#define FILL_DISTANCE 100
#define EMPTY_DISTANCE 1000

struct _HfStartPage
{
  GtkBox parent_instance;

  GMenu *new_menu;
  GtkWidget *scroller;
  GtkWidget *welcome;
  GtkWidget *games_group;
  GtkListBox *games;
  AdwExpanderRow *older_games;
  GtkWidget *recover_row;
  GtkBox *groups;

  StartItems *start_items;
  GPtrArray *rows;  /* for its games; the older ones only once they have been asked for */
  GPtrArray *cards; /* for its scenarios */
  GCancellable *loading;
  gboolean busy; /* with the items or one item; one at a time keeps the memory low */
  GFile *discarding;
};

G_DEFINE_FINAL_TYPE (HfStartPage, hf_start_page, GTK_TYPE_BOX)

static void reload (HfStartPage *self);

/* Games to continue */

static void
add_older_rows (HfStartPage *self)
{
  if (!adw_expander_row_get_expanded (self->older_games))
    return;
  while (self->rows->len < self->start_items->games->len)
    {
      AdwActionRow *row = game_row_new (self->start_items->games->pdata[self->rows->len]);

      adw_expander_row_add_row (self->older_games, GTK_WIDGET (row));
      g_ptr_array_add (self->rows, row);
    }
}

static void
remove_rows (HfStartPage *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (i == 0)
      gtk_list_box_remove (self->games, self->rows->pdata[i]);
    else
      adw_expander_row_remove (self->older_games, self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);
}

static void
show_games (HfStartPage *self)
{
  const GPtrArray *games = self->start_items->games;
  g_autoptr (Draft) abandoned = draft_find_abandoned ();

  remove_rows (self);
  gtk_widget_set_visible (self->games_group, games->len > 0 || abandoned != NULL);
  gtk_widget_set_visible (self->welcome, !gtk_widget_get_visible (self->games_group));
  gtk_widget_set_visible (GTK_WIDGET (self->older_games), games->len > 1);
  gtk_widget_set_visible (self->recover_row, abandoned != NULL);
  if (games->len == 0)
    return;

  AdwActionRow *newest = game_row_new (games->pdata[0]);
  guint older = games->len - 1;
  g_autofree char *count = g_strdup_printf (ngettext ("%u game", "%u games", older), older);

  gtk_widget_add_css_class (adw_action_row_get_activatable_widget (newest), "suggested-action");
  gtk_list_box_prepend (self->games, GTK_WIDGET (newest));
  g_ptr_array_add (self->rows, newest);
  adw_expander_row_set_subtitle (self->older_games, count);
  add_older_rows (self);
}

/* A game with guests may be open elsewhere, which takes a moment to find out. */
static void
discard (GTask *task,
         gpointer source G_GNUC_UNUSED,
         gpointer file,
         GCancellable *cancellable G_GNUC_UNUSED)
{
  g_autoptr (Hosting) hosting = hosting_exists (file) ? hosting_new () : NULL;
  GError *error = NULL;

  if ((hosting != NULL && !hosting_lock (hosting, file, &error)) ||
      !g_file_delete (file, NULL, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  if (hosting != NULL)
    hosting_delete (hosting, file);
  g_task_return_boolean (task, TRUE);
}

static void
on_discarded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (HfStartPage) self = data;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    dialog_toast (GTK_WIDGET (self), "%s", error->message);
  reload (self);
}

static void
on_discard_answer (GtkWidget *widget, const char *response)
{
  if (!g_str_equal (response, "discard") || gtk_widget_get_root (widget) == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_discarded, g_object_ref (widget));

  g_task_set_task_data (task, g_object_ref (HF_START_PAGE (widget)->discarding), g_object_unref);
  g_task_run_in_thread (task, discard);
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

static GtkFlowBox *
add_group (HfStartPage *self, const char *heading)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/start-group.ui");

  label_show (GTK_LABEL (gtk_builder_get_object (builder, "title")), _ (heading));
  gtk_box_append (self->groups, GTK_WIDGET (gtk_builder_get_object (builder, "group")));
  return GTK_FLOW_BOX (gtk_builder_get_object (builder, "cards"));
}

/* The first of a group stays filled, to give the empty ones their size. */
static gboolean
stays_filled (GtkFlowBoxChild *card)
{
  return gtk_flow_box_child_get_index (card) == 0;
}

static void
remove_own_cards (HfStartPage *self, const GPtrArray *old_items)
{
  guint kept = 0;

  while (kept < old_items->len && ((const StartItem *) old_items->pdata[kept])->group != GROUP_OWN)
    kept++;
  if (kept < old_items->len)
    gtk_box_remove (self->groups, gtk_widget_get_last_child (GTK_WIDGET (self->groups)));
  g_ptr_array_set_size (self->cards, (int) kept);
}

/* The bundled cards are made only once, so that the focus and the scrolling stay where they are. */
static void
show_scenarios (HfStartPage *self)
{
  const GPtrArray *items = self->start_items->scenarios;
  GtkFlowBox *group = NULL;

  for (guint i = 0; i < items->len; i++)
    {
      const StartItem *item = items->pdata[i];

      if (i == self->cards->len)
        {
          if (i == 0 ||
              !g_str_equal (item->heading, ((const StartItem *) items->pdata[i - 1])->heading))
            group = add_group (self, item->heading);
          g_ptr_array_add (self->cards, scenario_card_new ());
          gtk_flow_box_append (group, self->cards->pdata[i]);
        }
      if (item->bundled || stays_filled (self->cards->pdata[i]))
        scenario_card_fill (self->cards->pdata[i], item, self->start_items->record);
    }
}

/* Reading only what is on the screen */

/* How far above or below the screen @widget is; 0 if some of it shows. */
static double
distance_from_screen (const HfStartPage *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (widget) == 0 ||
      !gtk_widget_compute_bounds (widget, self->scroller, &bounds))
    return G_MAXDOUBLE;

  double top = (double) bounds.origin.y;
  double bottom = top + (double) bounds.size.height;

  return MAX (0, MAX (-bottom, top - gtk_widget_get_height (self->scroller)));
}

static void
fill_near_cards (HfStartPage *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    {
      StartItem *item = self->start_items->scenarios->pdata[i];
      GtkFlowBoxChild *card = self->cards->pdata[i];
      double distance = distance_from_screen (self, GTK_WIDGET (card));
      gboolean filled = scenario_card_is_filled (card);
      gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (card)) != NULL;

      if (!filled && distance < FILL_DISTANCE)
        scenario_card_fill (card, item, self->start_items->record);
      else if (filled && distance > EMPTY_DISTANCE && !item->bundled && !stays_filled (card) &&
               !focused)
        {
          scenario_card_empty (card);
          start_item_forget (item);
        }
    }
}

static StartItem *
find_unread (const HfStartPage *self, const GPtrArray *items, const GPtrArray *widgets)
{
  for (guint i = 0; i < widgets->len; i++)
    {
      StartItem *item = items->pdata[i];

      if (!item->read && gtk_widget_get_mapped (widgets->pdata[i]) &&
          distance_from_screen (self, widgets->pdata[i]) == 0)
        return item;
    }
  return NULL;
}

static void read_next (HfStartPage *self);

static void
on_item_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  const StartItem *item = start_item_read_finish (result);
  HfStartPage *self = data;
  guint index = 0;

  if (item == NULL)
    return;
  if (g_ptr_array_find (self->start_items->games, item, &index))
    game_row_update (self->rows->pdata[index], item);
  else if (g_ptr_array_find (self->start_items->scenarios, item, &index))
    scenario_card_fill (self->cards->pdata[index], item, self->start_items->record);
  self->busy = FALSE;
  read_next (self);
}

static void
read_next (HfStartPage *self)
{
  if (self->busy)
    return;

  StartItem *item = find_unread (self, self->start_items->games, self->rows);

  if (item == NULL)
    item = find_unread (self, self->start_items->scenarios, self->cards);
  self->busy = item != NULL;
  if (item != NULL)
    start_item_read_async (item, gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->loading,
                           on_item_read, self);
}

/* Scrolling, resizing and unfolding the games all end in a frame. */
static void
on_frame (HfStartPage *self)
{
  fill_near_cards (self);
  read_next (self);
}

/* Loading the items */

static void
focus_first_offer (HfStartPage *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (self->rows->len > 0)
    gtk_widget_grab_focus (adw_action_row_get_activatable_widget (self->rows->pdata[0]));
  else
    scenario_card_focus (self->cards->pdata[0]);
}

static void
on_loaded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  StartItems *start_items = start_items_load_finish (result);

  if (start_items == NULL)
    return;

  HfStartPage *self = data;
  g_autoptr (StartItems) old = self->start_items;

  self->start_items = start_items;
  self->busy = FALSE;
  show_games (self);
  if (old != NULL)
    remove_own_cards (self, old->scenarios);
  show_scenarios (self);
  if (old == NULL)
    focus_first_offer (self);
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
  self->busy = TRUE;
  start_items_load_async (gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->loading, on_loaded,
                          self);
}

/* The widget */

static void
hf_start_page_map (GtkWidget *widget)
{
  HfStartPage *self = HF_START_PAGE (widget);
  GApplication *application = g_application_get_default ();

  GTK_WIDGET_CLASS (hf_start_page_parent_class)->map (widget);
  g_signal_connect_swapped (application, "start-items-changed", G_CALLBACK (reload), self);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (on_frame), self);
  reload (self);
}

static void
hf_start_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (g_application_get_default (), widget);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);
  stop_loading (HF_START_PAGE (widget));
  GTK_WIDGET_CLASS (hf_start_page_parent_class)->unmap (widget);
}

static void
hf_start_page_finalize (GObject *object)
{
  HfStartPage *self = HF_START_PAGE (object);

  g_clear_pointer (&self->start_items, start_items_free);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->cards);
  g_clear_object (&self->discarding);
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
  gtk_widget_class_bind_template_callback (widget_class, add_older_rows);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, new_menu);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, welcome);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, games_group);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, games);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, older_games);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, recover_row);
  gtk_widget_class_bind_template_child (widget_class, HfStartPage, groups);
}

static void
hf_start_page_init (HfStartPage *self)
{
  self->rows = g_ptr_array_new ();
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  editor_fill_new_menu (self->new_menu, "app.edit-new");
}

GtkWidget *
hf_start_page_new (void)
{
  return g_object_new (HF_TYPE_START_PAGE, NULL);
}
