#include "config.h"

#include "app/campaign-page.h"

#include <glib/gi18n-lib.h>

#include "app/army-group.h"
#include "app/launch.h"
#include "widgets/labels.h"
#include "widgets/map-picture.h"
#include "widgets/player-choice.h"
#include "widgets/result-words.h"
#include "widgets/rules-window.h"

struct _HfCampaignPage
{
  GtkBox parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *start_button;
  GtkWidget *rules_button;
  GtkWidget *home_button;
  GtkLabel *story_title;
  GtkBox *story;
  HfMapPicture *picture;
  GtkLabel *title;
  GtkBox *briefing;
  AdwPreferencesGroup *battles;
  AdwPreferencesGroup *opponent_group;
  HfArmyGroup *army;

  CampaignProgress *progress;
  AdwComboRow *opponent;
  gboolean follows;
  guint64 last_seed;
};

G_DEFINE_FINAL_TYPE (HfCampaignPage, hf_campaign_page, GTK_TYPE_BOX)

static void
on_start (HfCampaignPage *self)
{
  g_autoptr (Scenario) scenario = progress_scenario (self->progress);
  SideId own = progress_side (self->progress);
  NewGame game = { .scenario = scenario,
                   .seed = launch_draw_seed (),
                   .progress = self->progress,
                   .follows = self->follows,
                   .last_seed = self->last_seed };

  game.players[own] = PLAYER_PERSON;
  game.players[1 - own] = player_row_get (self->opponent);
  player_remember (scenario, game.players[1 - own]);
  g_signal_emit_by_name (self, "start", &game);
}

static void
on_rules (HfCampaignPage *self)
{
  g_autoptr (Scenario) scenario = progress_scenario (self->progress);

  rules_window_show (GTK_WIDGET (self), scenario, NULL);
}

static void
show_story (HfCampaignPage *self)
{
  const CampaignProgress *progress = self->progress;
  const Campaign *campaign = progress->campaign;
  const BattleLink *link = progress_last_link (progress);
  const char *opening = campaign->briefing[0] != '\0' ? campaign->briefing : campaign->summary;
  const char *text = link != NULL ? link->story : opening;

  if (progress_battle (progress) == BATTLE_NONE)
    label_show (self->story_title, progress_is_won (progress) ? _ ("The Campaign Is Won")
                                                              : _ ("The Campaign Is Lost"));
  box_add_paragraphs (self->story, campaign_text (campaign, text));
  gtk_widget_set_visible (GTK_WIDGET (self->story), text[0] != '\0');
}

static void
add_battle_row (HfCampaignPage *self, int battle, const char *state, const char *css_class)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *label = gtk_label_new (state);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 campaign_battle_title (self->progress->campaign, battle));
  gtk_widget_add_css_class (label, css_class);
  adw_action_row_add_suffix (row, label);
  adw_preferences_group_add (self->battles, GTK_WIDGET (row));
}

static void
show_battles (HfCampaignPage *self)
{
  const GArray *all = self->progress->fought;

  for (guint i = 0; i < all->len; i++)
    {
      const Fought *fought = &g_array_index (all, Fought, i);

      add_battle_row (self, fought->battle, result_name (fought->result),
                      result_is_victory (fought->result) ? "success" : "error");
    }
  gtk_widget_set_visible (GTK_WIDGET (self->battles), all->len > 0);
}

/* The player of the last battle's other side. */
static char *
last_opponent (const CampaignProgress *progress, const Frame *last)
{
  if (last == NULL)
    return player_remembered (progress_design (progress));
  return g_strdup (
      last->players[1 - scenario_find_side (view_scenario (last->view), progress->campaign->side)]);
}

static void
show_next_battle (HfCampaignPage *self, const Frame *last)
{
  const Scenario *scenario = progress_design (self->progress);
  g_autofree char *opponent = last_opponent (self->progress, last);
  g_autofree char *number = g_strdup_printf (_ ("Battle %u"), self->progress->fought->len + 1);

  adw_window_title_set_subtitle (self->heading, number);
  hf_map_picture_show (self->picture, scenario, 1);
  label_show (self->title, scenario_text (scenario, scenario->title));
  box_add_paragraphs (self->briefing,
                      scenario_text (scenario, scenario->briefing[0] != '\0' ? scenario->briefing
                                                                             : scenario->summary));
  self->opponent = player_row_new (scenario, 1 - progress_side (self->progress), opponent);
  adw_preferences_group_add (self->opponent_group, GTK_WIDGET (self->opponent));
  hf_army_group_show (self->army, self->progress);
}

static void
show_end (HfCampaignPage *self, const Frame *last)
{
  GtkWidget *unwanted[] = { self->start_button, self->rules_button, GTK_WIDGET (self->title),
                            GTK_WIDGET (self->opponent_group), GTK_WIDGET (self->army) };

  for (gsize i = 0; i < G_N_ELEMENTS (unwanted); i++)
    gtk_widget_set_visible (unwanted[i], FALSE);
  gtk_widget_set_visible (self->home_button, TRUE);
  hf_map_picture_show (self->picture, view_scenario (last->view), 1);
}

GtkWidget *
hf_campaign_page_new (const CampaignProgress *progress, const Frame *last)
{
  HfCampaignPage *self = g_object_new (HF_TYPE_CAMPAIGN_PAGE, NULL);

  self->progress = progress_copy (progress);
  self->follows = last != NULL;
  self->last_seed = last != NULL ? last->seed : 0;
  adw_window_title_set_title (self->heading,
                              campaign_text (progress->campaign, progress->campaign->title));
  show_story (self);
  show_battles (self);
  if (last != NULL && progress_battle (progress) == BATTLE_NONE)
    show_end (self, last);
  else
    show_next_battle (self, last);
  return GTK_WIDGET (self);
}

static gboolean
hf_campaign_page_grab_focus (GtkWidget *widget)
{
  const HfCampaignPage *self = HF_CAMPAIGN_PAGE (widget);

  return gtk_widget_grab_focus (self->opponent != NULL ? self->start_button : self->home_button);
}

static void
hf_campaign_page_finalize (GObject *object)
{
  g_clear_pointer (&HF_CAMPAIGN_PAGE (object)->progress, progress_free);
  G_OBJECT_CLASS (hf_campaign_page_parent_class)->finalize (object);
}

static void
hf_campaign_page_class_init (HfCampaignPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_campaign_page_finalize;
  widget_class->grab_focus = hf_campaign_page_grab_focus;
  g_signal_new ("start", HF_TYPE_CAMPAIGN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  g_type_ensure (HF_TYPE_ARMY_GROUP);
  g_type_ensure (HF_TYPE_MAP_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, heading);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, start_button);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, home_button);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, story_title);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, story);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, picture);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, title);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, briefing);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, battles);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, opponent_group);
  gtk_widget_class_bind_template_child (widget_class, HfCampaignPage, army);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_rules);
}

static void
hf_campaign_page_init (HfCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
