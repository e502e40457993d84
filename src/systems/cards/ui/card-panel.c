#include "config.h"

#include "systems/cards/ui/card-panel.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "systems/cards/ui/card-actions.h"
#include "systems/cards/ui/card-coach.h"
#include "systems/cards/ui/card-deck.h"
#include "systems/cards/ui/card-dispatch.h"
#include "systems/cards/ui/card-orders.h"
#include "systems/cards/ui/card-overview.h"
#include "systems/cards/ui/card-prompt.h"
#include "systems/cards/ui/card-score.h"
#include "systems/cards/ui/card-tray.h"
#include "systems/cards/ui/card-words.h"
#include "systems/cards/ui/playing-card.h"
#include "systems/cards/ui/western-side.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

#define MAX_PIPS 5

struct _HfCardPanel
{
  GtkBox parent_instance;

  GtkDrawingArea *card;
  GtkLabel *round_title;
  GtkLabel *points;
  GtkWidget *pips;
  GtkMenuButton *deck_button;
  GtkLabel *deck_label;
  GtkWidget *missions;
  GtkWidget *artillery_button;
  GtkWidget *strike_button;
  GtkWidget *cover_button;
  GtkWidget *suggest_button;
  GtkWidget *orders;
  GtkWidget *march_button;
  GtkButton *pass_button;
  GtkWidget *wait_button;
  GtkLabel *outcome;
  GtkWidget *result_button;

  HfCounterIcon *icon;
  GtkLabel *unit_name;
  GtkLabel *strength;
  GtkLabel *activity;
  GtkLabel *whereabouts;
  GtkWidget *ready_button;
  GtkWidget *halt_button;

  GtkLabel *pointed_title;
  GtkLabel *pointed_detail;
  GtkLabel *score;
  GtkLabel *score_detail;
  GtkLevelBar *score_bar;

  HfCardBoard *board;
};

G_DEFINE_FINAL_TYPE (HfCardPanel, hf_card_panel, GTK_TYPE_BOX)

/* The round */

static void
draw_card (GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, gpointer data)
{
  RoundReport round = card_view_round (HF_CARD_PANEL (data)->board->view);
  double scale = (height - 2) / PLAYING_CARD_HEIGHT;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  playing_card_draw (cr, round.side != SIDE_NONE ? round.card : CARD_NONE, 1);
}

static void
fill_deck (GtkMenuButton *button, gpointer data)
{
  gtk_popover_set_child (gtk_menu_button_get_popover (button),
                         card_deck_new (card_view_round (HF_CARD_PANEL (data)->board->view)));
}

static void
update_points (HfCardPanel *self, RoundReport round)
{
  int pip = 0;

  if (round.side == SIDE_NONE)
    label_show (self->points, view_status (self->board->view).side != SIDE_NONE
                                  ? _ ("Before the first card")
                                  : _ ("The battle is over"));
  else if (round.points == 0)
    label_show (self->points, card_words_face_card (self->board->scenario));
  else if (round.points_left < 0)
    label_printf (self->points, ngettext ("%d action", "%d actions", round.points), round.points);
  else
    label_printf (self->points,
                  ngettext ("%d of %d action left", "%d of %d actions left", round.points),
                  round.points_left, round.points);

  for (GtkWidget *child = gtk_widget_get_first_child (self->pips); child != NULL;
       child = gtk_widget_get_next_sibling (child), pip++)
    {
      gtk_widget_set_visible (
          child, round.side != SIDE_NONE && round.points_left >= 0 && pip < round.points &&
                     scenario_cards (self->board->scenario)->side_points[round.side] == 1);
      widget_set_class (child, "spent", pip >= round.points_left);
    }
}

static gboolean
has_support (const HfCardBoard *board, UnitKind kind)
{
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (card_board_unit (board, unit)->kind == kind && card_board_owns (board, unit))
      return TRUE;
  return FALSE;
}

static void
update_buttons (HfCardPanel *self)
{
  const HfCardBoard *board = self->board;
  gboolean setting_up = view_status (board->view).turn == 0;
  gboolean seated = hf_session_is_seated (board->session);
  gboolean urged = setting_up || hf_session_get_frame (board->session)->must_pass;

  gtk_widget_set_visible (
      self->missions, card_view_round (board->view).side != SIDE_NONE &&
                          (has_support (board, UNIT_ARTILLERY) || has_support (board, UNIT_AIR)));
  gtk_widget_set_visible (self->artillery_button, has_support (board, UNIT_ARTILLERY));
  gtk_widget_set_visible (self->strike_button, has_support (board, UNIT_AIR));
  gtk_widget_set_visible (self->cover_button, has_support (board, UNIT_AIR));
  gtk_widget_set_visible (self->suggest_button,
                          seated && setting_up && view_status (board->view).side != SIDE_NONE);
  gtk_widget_set_visible (self->orders, seated && view_status (board->view).side != SIDE_NONE);
  gtk_widget_set_visible (self->march_button, card_orders_count (board) > 0);
  gtk_widget_set_visible (self->wait_button, !setting_up);
  gtk_widget_set_visible (self->result_button, hf_session_is_over (board->session));
  gtk_button_set_label (self->pass_button, setting_up ? _ ("Start Battle") : _ ("End Round"));
  widget_set_class (GTK_WIDGET (self->pass_button), "suggested-action", urged);
}

static void
update_round (HfCardPanel *self)
{
  const HfCardBoard *board = self->board;
  RoundReport round = card_view_round (board->view);
  int cards = card_set_size (round.deck);
  g_autofree char *spoken =
      round.side != SIDE_NONE ? playing_card_spoken (round.card) : g_strdup (_ ("No card"));
  g_autofree char *subtitle = card_words_subtitle (board->view);
  g_autofree char *ending = card_words_ending (board->view, hf_session_get_events (board->session));

  label_show (self->outcome, ending);
  if (round.side != SIDE_NONE)
    label_printf (self->round_title, _ ("%s round"),
                  scenario_side_name (board->scenario, round.side));
  else
    label_show (self->round_title, subtitle);
  if (card_set_has (round.deck, CARD_JOKER))
    label_printf (self->deck_label,
                  ngettext ("%d card, with the joker", "%d cards, with the joker", cards), cards);
  else
    label_printf (self->deck_label, ngettext ("%d card, no joker", "%d cards, no joker", cards),
                  cards);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_button), round.side != SIDE_NONE);
  widget_set_accessible_label (GTK_WIDGET (self->card), spoken);
  gtk_widget_queue_draw (GTK_WIDGET (self->card));
  update_points (self, round);
  update_buttons (self);
}

/* The rest */

/* Where some units need a third line, all have room for it, so that the panel keeps still. */
static void
show_strength (HfCardPanel *self, const char *text)
{
  gboolean has_two = strchr (text, '\n') == strrchr (text, '\n');

  label_printf (self->strength, "%s%s", text,
                has_two && card_scenario_needs_format (self->board->scenario) > 1 ? "\n" : "");
}

/* A scenario's own names can be too long for the panel. */
static gboolean
show_if_cut (GtkLabel *label,
             int x G_GNUC_UNUSED,
             int y G_GNUC_UNUSED,
             gboolean by_key G_GNUC_UNUSED,
             GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
update_unit (HfCardPanel *self)
{
  const HfCardBoard *board = self->board;
  UnitId unit = board->selected != UNIT_NONE ? board->selected : board->pointed;

  gtk_widget_set_sensitive (self->ready_button, card_board_has_ready (board));
  gtk_widget_set_visible (self->halt_button, card_orders_route (board, board->selected) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), unit != UNIT_NONE);
  if (unit == UNIT_NONE)
    {
      label_show (self->unit_name, _ ("No unit selected"));
      show_strength (self, _ ("Click a counter, or go through\nthe units with the arrows below"));
      label_show (self->activity, "");
      label_show (self->whereabouts, "");
      return;
    }

  Counter counter = card_board_counter (board, unit);
  g_autofree char *strength = card_prompt_strength (board, unit);
  g_autofree char *activity = card_prompt_activity (board, unit);
  g_autofree char *whereabouts = card_prompt_whereabouts (board, unit);

  hf_counter_icon_set (self->icon, &counter);
  label_show (self->unit_name, card_words_unit (board->scenario, unit));
  show_strength (self, strength);
  label_show (self->activity, activity);
  label_show (self->whereabouts, whereabouts);
}

/* The bar is the attacker's. Once that has enough, its colour tells how the player stands. */
static void
update_score (HfCardPanel *self)
{
  const HfCardBoard *board = self->board;
  g_auto (ScoreWords) words = card_score_describe (board->view);
  Status status = view_status (board->view);
  SideId attacker = scenario_cards (board->scenario)->victory.attacker;
  SideId leader = words.reached ? attacker : SIDE_NONE;

  if (status.side == SIDE_NONE)
    leader = status.winner;

  gboolean tells = leader != SIDE_NONE && hf_session_is_seated (board->session);

  widget_set_class (GTK_WIDGET (self->score_bar), "winning",
                    tells && leader == view_side (board->view));
  widget_set_class (GTK_WIDGET (self->score_bar), "losing",
                    tells && leader != view_side (board->view));
  label_show (self->score, words.title);
  label_show (self->score_detail, words.detail);
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (self->score)), words.parts);
  gtk_level_bar_set_value (self->score_bar, words.share);
}

static void
update (HfCardPanel *self)
{
  g_auto (Pointed) pointed = card_prompt_pointed (self->board);

  update_round (self);
  update_unit (self);
  update_score (self);
  label_show (self->pointed_title, pointed.title);
  label_show (self->pointed_detail, pointed.detail);
  widget_set_class (GTK_WIDGET (self->pointed_title), "error", pointed.is_shot);
}

/* The widget */

GtkWidget *
hf_card_panel_new (HfSession *session, HfStage *stage, GtkWidget *page, const Tutorial *tutorial)
{
  HfCardPanel *self = g_object_new (HF_TYPE_CARD_PANEL, NULL);

  hf_stage_set_western_side (stage, card_western_side (hf_session_get_scenario (session)));
  self->board = hf_card_board_new (session, stage);
  g_autoptr (GSimpleActionGroup) actions = card_actions_new (self->board);
  gtk_widget_insert_action_group (page, "table", G_ACTION_GROUP (actions));
  for (SideId side = 0; side < CARD_SIDES; side++)
    gtk_box_append (GTK_BOX (hf_stage_get_wing (stage, side)),
                    hf_card_tray_new (self->board, side));
  card_overview_attach (self->board);
  hf_stage_add_overlay (stage, hf_card_dispatch_new (self->board));
  if (tutorial != NULL)
    hf_stage_set_banner (stage, card_coach_new (self->board, self->deck_button, tutorial));
  g_signal_connect_object (self->board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

HfCardBoard *
hf_card_panel_get_board (HfCardPanel *self)
{
  return self->board;
}

static void
on_show_deck (GtkWidget *widget,
              const char *action G_GNUC_UNUSED,
              GVariant *parameter G_GNUC_UNUSED)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (HF_CARD_PANEL (widget)->deck_button)))
    gtk_menu_button_popup (HF_CARD_PANEL (widget)->deck_button);
}

/* The stage is about to go, so the board must hear no more from it. */
static void
hf_card_panel_unroot (GtkWidget *widget)
{
  g_object_run_dispose (G_OBJECT (HF_CARD_PANEL (widget)->board));
  GTK_WIDGET_CLASS (hf_card_panel_parent_class)->unroot (widget);
}

static void
hf_card_panel_finalize (GObject *object)
{
  g_clear_object (&HF_CARD_PANEL (object)->board);
  G_OBJECT_CLASS (hf_card_panel_parent_class)->finalize (object);
}

static void
hf_card_panel_class_init (HfCardPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_card_panel_finalize;
  widget_class->unroot = hf_card_panel_unroot;
  gtk_widget_class_install_action (widget_class, "panel.deck", NULL, on_show_deck);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/cards/card-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, card);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, round_title);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, points);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, pips);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, deck_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, deck_label);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, missions);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, artillery_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, strike_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, cover_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, suggest_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, orders);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, march_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, pass_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, wait_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, result_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, halt_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, unit_name);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, strength);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, activity);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, whereabouts);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, ready_button);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, pointed_title);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, pointed_detail);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, score);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, score_detail);
  gtk_widget_class_bind_template_child (widget_class, HfCardPanel, score_bar);
}

static void
hf_card_panel_init (HfCardPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_level_bar_remove_offset_value (self->score_bar, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (self->score_bar, GTK_LEVEL_BAR_OFFSET_HIGH);
  gtk_level_bar_remove_offset_value (self->score_bar, GTK_LEVEL_BAR_OFFSET_FULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->strength), TRUE);
  g_signal_connect (self->strength, "query-tooltip", G_CALLBACK (show_if_cut), NULL);
  gtk_drawing_area_set_draw_func (self->card, draw_card, self, NULL);
  gtk_menu_button_set_create_popup_func (self->deck_button, fill_deck, self, NULL);
  for (int i = 0; i < MAX_PIPS; i++)
    gtk_box_append (GTK_BOX (self->pips), g_object_new (ADW_TYPE_BIN, "css-name", "pip", "valign",
                                                        GTK_ALIGN_CENTER, NULL));
}
