#include "config.h"

#include "widgets/editor/balance-panel.h"

#include <glib/gi18n-lib.h>

#include "core/ai/player.h"
#include "widgets/editor/balance-charts.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

#define POLL_MS 100
/* The same games each time, so that a change in the result comes from a change in the scenario. */
#define SEED 1
#define USUAL_PLAYER "veteran"

/* What the thread works on. It writes only done. */
typedef struct
{
  Scenario *scenario;
  const char *players[MAX_SIDES + 1];
  int turns; /* the most that a game may take, or 0 */
  int games;
  int done; /* atomic */
} Trial;

struct _HfBalancePanel
{
  AdwBin parent_instance;
  GtkGrid *form;
  GtkLabel *sides[MAX_SIDES];
  GtkDropDown *players[MAX_SIDES];
  GtkSpinButton *turns;
  GtkSpinButton *games;
  GtkStack *controls;
  GtkProgressBar *progress;
  GtkLabel *notice;
  GtkWidget *results;
  GtkLabel *wins;
  GtkDrawingArea *shares;
  GtkLabel *endings;
  GtkLabel *spread;
  GtkDrawingArea *scores;
  GtkDropDown *losers;
  GtkLabel *scale;
  GtkBox *tables;
  const EditorUi *editor_ui;
  GTask *task; /* while a test runs */
  guint poll;
  Scenario *tested;
  Balance *balance;
  double *losses;
};

G_DEFINE_FINAL_TYPE (HfBalancePanel, hf_balance_panel, ADW_TYPE_BIN)

static guint changed_signal;

static void
trial_free (Trial *trial)
{
  scenario_unref (trial->scenario);
  g_free (trial);
}

static void
note_progress (int done, int total G_GNUC_UNUSED, gpointer trial)
{
  g_atomic_int_set (&((Trial *) trial)->done, done);
}

static void
run_trial (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  GError *error = NULL;
  g_autoptr (Scenario) scenario = trial->turns > 0 ? balance_bound (trial->scenario, trial->turns)
                                                   : scenario_ref (trial->scenario);
  Balance *balance = balance_run (scenario, trial->players, trial->games, SEED, note_progress,
                                  trial, cancellable, &error);

  if (balance != NULL)
    g_task_return_pointer (task, balance, (GDestroyNotify) balance_free);
  else
    g_task_return_error (task, error);
}

static gboolean
show_progress (gpointer data)
{
  HfBalancePanel *self = data;
  Trial *trial = g_task_get_task_data (self->task);
  int done = g_atomic_int_get (&trial->done);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%1$d of %2$d game", "%1$d of %2$d games", trial->games), done, trial->games);

  gtk_progress_bar_set_fraction (self->progress, (double) done / trial->games);
  gtk_progress_bar_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

static void
stop (HfBalancePanel *self)
{
  if (self->task == NULL)
    return;
  g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->poll, g_source_remove);
  gtk_stack_set_visible_child_name (self->controls, "idle");
}

static void
count_losses (HfBalancePanel *self)
{
  guint choice = gtk_drop_down_get_selected (self->losers);
  int size = grid_size (&self->tested->grid);
  double most = 1;

  g_free (self->losses);
  self->losses = g_new0 (double, size);
  for (HexId hex = 0; hex < size; hex++)
    {
      for (guint side = 0; side < self->tested->sides->len; side++)
        if (choice == 0 || choice == side + 1)
          self->losses[hex] += self->balance->deaths[side][hex];
      most = MAX (most, self->losses[hex]);
    }
  for (HexId hex = 0; hex < size; hex++)
    self->losses[hex] /= most;
  label_printf (self->scale,
                ngettext ("The largest disc stands for %d unit destroyed.",
                          "The largest disc stands for %d units destroyed.", (int) most),
                (int) most);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_endings (HfBalancePanel *self)
{
  const Balance *balance = self->balance;
  g_autoptr (GString) text = g_string_new (NULL);

  if (balance->unfinished > 0)
    g_string_append_printf (text,
                            ngettext ("%d game ran out of turns, and was judged by territory.",
                                      "%d games ran out of turns, and were judged by territory.",
                                      balance->unfinished),
                            balance->unfinished);
  g_string_append (text, balance->unfinished > 0 && balance->draws > 0 ? "\n" : "");
  if (balance->draws > 0)
    g_string_append_printf (text,
                            ngettext ("%d game was drawn.", "%d games were drawn.", balance->draws),
                            balance->draws);
  if (self->editor_ui->describe_balance != NULL)
    self->editor_ui->describe_balance (text, balance, self->tested);
  label_show (self->endings, text->len > 0 ? text->str : NULL);
}

static void
show_results (HfBalancePanel *self)
{
  g_autoptr (GString) wins = g_string_new (NULL);
  g_autoptr (GtkStringList) losers =
      gtk_string_list_new ((const char *[]){ _ ("All sides"), NULL });

  for (SideId side = 0; side < (int) self->tested->sides->len; side++)
    {
      const Interval *interval = &self->balance->shares[side];
      const char *name = scenario_side_name (self->tested, side);

      g_string_append (wins, side > 0 ? "\n" : "");
      /* Translators: a side's share of wins, and its interval. */
      g_string_append_printf (wins, _ ("%1$s wins %2$.0f%% (%3$.0f–%4$.0f%%)"), name,
                              100 * interval->share, 100 * interval->low, 100 * interval->high);
      gtk_string_list_append (losers, name);
    }
  gtk_label_set_text (self->wins, wins->str);
  show_endings (self);
  box_empty (self->tables);
  if (self->editor_ui->tabulate_balance != NULL)
    self->editor_ui->tabulate_balance (self->tables, self->balance, self->tested);
  gtk_drawing_area_set_content_height (self->shares,
                                       chart_shares_height (self->balance, self->tested));
  gtk_drop_down_set_model (self->losers, G_LIST_MODEL (losers));
  gtk_widget_set_visible (self->results, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self->shares));
  gtk_widget_queue_draw (GTK_WIDGET (self->scores));
  count_losses (self);
}

static void
offer_players (GtkDropDown *drop_down, RulesKind rules)
{
  const PlayerInfo *players = player_list (rules);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (titles));
  for (guint i = 0; players[i].name != NULL; i++)
    {
      gtk_string_list_append (titles, _ (players[i].title));
      if (g_str_equal (players[i].name, USUAL_PLAYER))
        gtk_drop_down_set_selected (drop_down, i);
    }
}

static void
fill_form (HfBalancePanel *self, RulesKind rules)
{
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      self->sides[side] =
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      self->players[side] = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
      offer_players (self->players[side], rules);
      gtk_grid_attach (self->form, GTK_WIDGET (self->sides[side]), 0, side, 1, 1);
      gtk_grid_attach (self->form, GTK_WIDGET (self->players[side]), 1, side, 1, 1);
    }
  gtk_spin_button_set_value (self->games, self->editor_ui->usual_games);
  gtk_spin_button_set_value (self->turns, self->editor_ui->usual_turn_limit);
  gtk_label_set_label (self->spread, _ (self->editor_ui->spread_title));
  gtk_widget_set_visible (GTK_WIDGET (self->turns), self->editor_ui->usual_turn_limit > 0);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (GTK_WIDGET (self->turns)),
                          self->editor_ui->usual_turn_limit > 0);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfBalancePanel *self = HF_BALANCE_PANEL (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);

  if (self->editor_ui == NULL)
    {
      self->editor_ui = editor_ui_of (toolbox);
      fill_form (self, scenario->rules);
    }
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      const char *name =
          side < (int) scenario->sides->len ? scenario_side_name (scenario, side) : NULL;

      label_show (self->sides[side], name);
      gtk_widget_set_visible (GTK_WIDGET (self->players[side]), name != NULL);
      if (name != NULL)
        widget_set_accessible_label (GTK_WIDGET (self->players[side]), name);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->notice),
                          self->tested != NULL && self->tested != scenario);
}

static void
on_finished (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  HfBalancePanel *self = data;
  const Trial *trial = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  /* The panel may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  Balance *balance = g_task_propagate_pointer (self->task, &error);
  stop (self);
  if (balance == NULL)
    {
      g_signal_emit_by_name (toolbox_of (GTK_WIDGET (self)), "refused", error->message);
      return;
    }
  g_clear_pointer (&self->balance, balance_free);
  g_clear_pointer (&self->tested, scenario_unref);
  self->balance = balance;
  self->tested = scenario_ref (trial->scenario);
  show_results (self);
  refresh (GTK_WIDGET (self), toolbox_of (GTK_WIDGET (self)));
}

void
hf_balance_panel_start (HfBalancePanel *self)
{
  if (self->task != NULL)
    return;

  const Scenario *scenario = hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self)));
  const PlayerInfo *players = player_list (scenario->rules);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Trial *trial = g_new0 (Trial, 1);

  hf_document_pin (hf_toolbox_get_document (toolbox_of (GTK_WIDGET (self))));
  trial->scenario = scenario_ref (scenario);
  for (guint side = 0; side < scenario->sides->len; side++)
    trial->players[side] = players[gtk_drop_down_get_selected (self->players[side])].name;
  if (self->editor_ui->usual_turn_limit > 0)
    trial->turns = gtk_spin_button_get_value_as_int (self->turns);
  trial->games = gtk_spin_button_get_value_as_int (self->games);
  /* The task must not own the panel: the thread may be the last to let go of it. */
  self->task = g_task_new (NULL, cancellable, on_finished, self);
  g_task_set_task_data (self->task, trial, (GDestroyNotify) trial_free);
  g_task_run_in_thread (self->task, run_trial);
  self->poll = g_timeout_add (POLL_MS, show_progress, self);
  show_progress (self);
  gtk_stack_set_visible_child_name (self->controls, "busy");
}

const double *
hf_balance_panel_get_losses (HfBalancePanel *self)
{
  const Grid *grid = &hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self)))->grid;

  return self->tested != NULL && memcmp (grid, &self->tested->grid, sizeof *grid) == 0
             ? self->losses
             : NULL;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HfBalancePanel *self = data;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  (area == self->shares ? chart_shares : self->editor_ui->draw_spread) (
      cr, (Point){ width, height }, self->balance, self->tested);
}

static void
hf_balance_panel_unroot (GtkWidget *widget)
{
  stop (HF_BALANCE_PANEL (widget));
  GTK_WIDGET_CLASS (hf_balance_panel_parent_class)->unroot (widget);
}

static void
hf_balance_panel_finalize (GObject *object)
{
  HfBalancePanel *self = HF_BALANCE_PANEL (object);

  g_clear_pointer (&self->balance, balance_free);
  g_clear_pointer (&self->tested, scenario_unref);
  g_free (self->losses);
  G_OBJECT_CLASS (hf_balance_panel_parent_class)->finalize (object);
}

static void
hf_balance_panel_class_init (HfBalancePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_balance_panel_finalize;
  widget_class->unroot = hf_balance_panel_unroot;
  changed_signal = g_signal_new ("changed", HF_TYPE_BALANCE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("balance-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, form);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, turns);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, endings);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, spread);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, games);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, controls);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, notice);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, results);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, wins);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, shares);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, scores);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, losers);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, scale);
  gtk_widget_class_bind_template_child (widget_class, HfBalancePanel, tables);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, count_losses);
}

static void
hf_balance_panel_init (HfBalancePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->shares, draw_chart, self, NULL);
  gtk_drawing_area_set_draw_func (self->scores, draw_chart, self, NULL);
  toolbox_watch (GTK_WIDGET (self), refresh);
}
