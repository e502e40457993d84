#include "config.h"

#include "systems/conquest/ui/conquest-panel.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-actions.h"
#include "systems/conquest/ui/conquest-coach.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/conquest-prompt.h"
#include "systems/conquest/ui/roster.h"
#include "systems/conquest/ui/schedule-button.h"
#include "systems/conquest/ui/side-list.h"
#include "systems/conquest/ui/survey.h"
#include "systems/conquest/ui/unit-card.h"
#include "widgets/labels.h"

#define HURRY_SECONDS 60

struct _HfConquestPanel
{
  GtkBox parent_instance;

  HfMinimap *minimap;
  GtkLabel *waiting;
  GtkLabel *clock;
  GtkMenuButton *sides_button;
  GtkWidget *turn_buttons;
  GtkWidget *end_button;
  HfUnitCard *unit_card;
  GtkLabel *pointed_title;
  GtkLabel *pointed_detail;

  HfConquestBoard *board;
  HfSurvey *survey;
  /* The one that the minimap shows. */
  View *view;
};

G_DEFINE_FINAL_TYPE (HfConquestPanel, hf_conquest_panel, GTK_TYPE_BOX)

static void
update_clock (HfConquestPanel *self)
{
  HfSession *session = self->board->session;
  int seconds = hf_session_is_seated (session)
                    ? hf_session_get_clock (session, view_side (self->board->view))
                    : CLOCK_NONE;

  if (seconds == CLOCK_NONE)
    label_show (self->clock, NULL);
  else
    label_printf (self->clock, "%d:%02d", seconds / 60, seconds % 60);
  widget_set_class (GTK_WIDGET (self->clock), "error", seconds < HURRY_SECONDS);
}

static void
update_turn (HfConquestPanel *self)
{
  const HfConquestBoard *board = self->board;
  gboolean deciding = conquest_board_is_deciding (board);

  if (!deciding)
    /* Translators: there is room for ten characters, with a number of three digits. */
    label_printf (self->waiting, C_ ("short", "Turn %d"), board->known->public_state.turn);
  else if (board->n_waiting == 0)
    label_show (self->waiting, _ ("All done"));
  else
    /* Translators: how many units need orders. Keep it short. */
    label_printf (self->waiting, ngettext ("%d waiting", "%d waiting", board->n_waiting),
                  board->n_waiting);
  gtk_widget_set_visible (self->turn_buttons, hf_session_is_seated (board->session) &&
                                                  board->known->public_state.side != SIDE_NONE);
  widget_set_class (self->end_button, "suggested-action", deciding && board->n_waiting == 0);
  update_clock (self);
}

static void
update (HfConquestPanel *self)
{
  const HfConquestBoard *board = self->board;
  HexId hex = board->pointer.hex != HEX_NONE ? board->pointer.hex : board->focus;
  g_autofree char *title = conquest_prompt_hex_title (board, hex);
  g_autofree char *detail = conquest_prompt_hex_detail (board, hex);

  label_show (self->pointed_title, title);
  label_show (self->pointed_detail, detail);
  update_turn (self);
  if (self->view == board->view)
    return;
  g_clear_pointer (&self->view, view_unref);
  self->view = view_ref (board->view);
  conquest_drawing_fill_minimap (board, self->minimap);
  gtk_menu_button_popdown (self->sides_button);
  gtk_widget_set_visible (GTK_WIDGET (self->sides_button), view_side (board->view) != SIDE_NONE);
}

static void
fill_list (GtkMenuButton *button, gpointer data)
{
  HfConquestPanel *self = data;

  side_list_fill (self->board, gtk_menu_button_get_popover (button));
}

static void
on_show_sides (GtkWidget *widget,
               const char *action G_GNUC_UNUSED,
               GVariant *parameter G_GNUC_UNUSED)
{
  GtkMenuButton *button = HF_CONQUEST_PANEL (widget)->sides_button;

  if (gtk_widget_get_mapped (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

GtkWidget *
hf_conquest_panel_new (HfSession *session,
                       HfStage *stage,
                       GtkWidget *page,
                       const Tutorial *tutorial)
{
  HfConquestPanel *self = g_object_new (HF_TYPE_CONQUEST_PANEL, NULL);

  self->survey = hf_survey_new (hf_stage_get_map (stage));
  self->board = hf_conquest_board_new (session, stage);
  g_autoptr (GSimpleActionGroup) actions = conquest_actions_new (self->board);
  gtk_widget_insert_action_group (page, "table", G_ACTION_GROUP (actions));
  hf_minimap_attach (self->minimap, self->board->map);
  hf_survey_attach (self->survey, self->board);
  gtk_widget_insert_action_group (page, "survey", G_ACTION_GROUP (self->survey));
  gtk_box_insert_child_after (GTK_BOX (self), schedule_button_new (self->board),
                              GTK_WIDGET (self->minimap));
  roster_return_focus (gtk_menu_button_get_popover (self->sides_button),
                       GTK_WIDGET (self->board->map));
  hf_unit_card_attach (self->unit_card, self->board);
  g_signal_connect_object (self->board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "ticked", G_CALLBACK (update_clock), self, G_CONNECT_SWAPPED);
  if (tutorial != NULL)
    hf_stage_set_banner (stage, conquest_coach_new (self->board, G_ACTION_MAP (self->survey)));
  update (self);
  return GTK_WIDGET (self);
}

HfConquestBoard *
hf_conquest_panel_get_board (HfConquestPanel *self)
{
  return self->board;
}

/* The stage is about to go, so the board must hear no more from it. */
static void
hf_conquest_panel_unroot (GtkWidget *widget)
{
  hf_survey_detach (HF_CONQUEST_PANEL (widget)->survey);
  g_object_run_dispose (G_OBJECT (HF_CONQUEST_PANEL (widget)->board));
  GTK_WIDGET_CLASS (hf_conquest_panel_parent_class)->unroot (widget);
}

static void
hf_conquest_panel_finalize (GObject *object)
{
  g_clear_pointer (&HF_CONQUEST_PANEL (object)->view, view_unref);
  g_clear_object (&HF_CONQUEST_PANEL (object)->survey);
  g_clear_object (&HF_CONQUEST_PANEL (object)->board);
  G_OBJECT_CLASS (hf_conquest_panel_parent_class)->finalize (object);
}

static void
hf_conquest_panel_class_init (HfConquestPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_conquest_panel_finalize;
  widget_class->unroot = hf_conquest_panel_unroot;
  gtk_widget_class_install_action (widget_class, "panel.sides", NULL, on_show_sides);
  g_type_ensure (HF_TYPE_MINIMAP);
  g_type_ensure (HF_TYPE_UNIT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/conquest-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, minimap);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, waiting);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, clock);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, sides_button);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, turn_buttons);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, end_button);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, unit_card);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, pointed_title);
  gtk_widget_class_bind_template_child (widget_class, HfConquestPanel, pointed_detail);
}

static void
hf_conquest_panel_init (HfConquestPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->sides_button, fill_list, self, NULL);
}
