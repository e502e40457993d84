#include "config.h"

#include "systems/conquest/ui/unit-card.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/build-chooser.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"
#include "systems/conquest/ui/standing-orders.h"
#include "systems/conquest/ui/unit-hold.h"
#include "widgets/counter-icon.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

struct _HfUnitCard
{
  GtkBox parent_instance;

  HfCounterIcon *icon;
  GtkLabel *name;
  GtkLabel *condition;
  GtkLabel *activity;
  GtkWidget *buttons;
  GtkWidget *skip_button;
  GtkWidget *sentry_button;
  GtkWidget *explore_button;
  GtkWidget *build_button;
  GtkMenuButton *orders_button;
  GtkGrid *gauges;
  GtkButton *carrier;
  GtkLabel *room;
  GtkWidget *hold;
  GtkFlowBox *cargo;
  GtkFlowBox *groups;
  GtkWidget *rally_button;
  GtkLabel *standing;
  GMenuModel *orders;
  GMenu *standing_section;
  GMenu *more_section;
  GMenuModel *more_orders;
  HfBuildChooser *chooser;

  HfConquestBoard *board;
  /* What is shown. */
  View *view;
  UnitId unit;
  guint selections;
  gboolean deciding;
};

G_DEFINE_FINAL_TYPE (HfUnitCard, hf_unit_card, GTK_TYPE_BOX)

static void
add_gauge (HfUnitCard *self, int row, const char *name, int amount, int most, gboolean warns)
{
  g_autofree char *title = conquest_words_capitalise (g_strdup (name));
  g_autofree char *figure = g_strdup_printf ("%d / %d", amount, most);
  GtkWidget *labels[] = {
    g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", 14, NULL),
    g_object_new (GTK_TYPE_LABEL, "label", figure, "xalign", 1.0, NULL),
  };
  GtkLevelBar *bar =
      g_object_new (GTK_TYPE_LEVEL_BAR, "value", CLAMP ((double) amount / most, 0, 1), "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_level_bar_remove_offset_value (bar, GTK_LEVEL_BAR_OFFSET_FULL);
  gtk_level_bar_add_offset_value (bar, GTK_LEVEL_BAR_OFFSET_LOW, warns ? 0.5 : 0);
  gtk_widget_add_css_class (GTK_WIDGET (bar), "gauge");
  widget_set_accessible_label (GTK_WIDGET (bar), title);
  gtk_grid_attach (self->gauges, GTK_WIDGET (bar), 1, row, 1, 1);
  for (int i = 0; i < 2; i++)
    {
      gtk_widget_add_css_class (labels[i], "caption");
      gtk_grid_attach (self->gauges, labels[i], 2 * i, row, 1, 1);
    }
}

/* A replay does not know the supplies. */
static void
show_gauges (HfUnitCard *self, const Unit *unit, gboolean past)
{
  const Period *period = self->board->period;
  int row = 0;

  add_gauge (self, row++, _ ("Hit points"), unit->hp, period->hp[unit->type], TRUE);
  if (!past && period->max_morale[unit->type] > 0)
    add_gauge (self, row++, _ ("Morale"), unit->morale, period->max_morale[unit->type], TRUE);
  for (int resource = 0; !past && resource < period->counts[AXIS_RESOURCE]; resource++)
    if (period->storage[resource][unit->type] > 0)
      add_gauge (self, row++, scenario_type_name (self->board->scenario, AXIS_RESOURCE, resource),
                 unit->supplies[resource], period->storage[resource][unit->type], TRUE);
  if (period->hold_volume[unit->type] > 0)
    add_gauge (self, row,
               period->speed[unit->type] > 0 ? C_ ("of a ship", "Hold")
                                             : C_ ("of a town", "Garrison"),
               unit_hold_taken (self->board->known->side_state, unit),
               period->hold_volume[unit->type], FALSE);
}

static void
show_condition (HfUnitCard *self, const Unit *unit)
{
  const SideState *side_state = self->board->known->side_state;
  g_autoptr (GString) phrases = g_string_new (NULL);
  int range = unit_range (side_state->tables, unit);

  if (self->deciding && world_tables_is_mobile (side_state->tables, unit->type))
    phrases_add (phrases, ngettext ("%d move left", "%d moves left", unit->moves), unit->moves);
  if (self->deciding && world_tables_is_mobile (side_state->tables, unit->type) &&
      range != G_MAXINT)
    /* Translators: how many hexes a unit's supplies are good for. */
    phrases_add (phrases, _ ("Range %d"), range);
  if (unit_is_crippled (self->board->period, unit))
    phrases_add (phrases, "%s", _ ("Crippled"));
  if (unit->quality > 0)
    phrases_add (phrases, _ ("Quality %d"), unit->quality);
  label_show (self->condition, phrases->len > 0 ? phrases->str : NULL);
}

static void
show_carrier (HfUnitCard *self, const Unit *unit)
{
  const Unit *carrier =
      unit != NULL ? side_state_unit (self->board->known->side_state, unit->carrier) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->carrier), carrier != NULL);
  if (carrier == NULL)
    return;

  g_autofree char *name = conquest_words_unit (self->view, carrier);

  /* Translators: a ship or a town, such as "Transport 2". */
  label_printf (GTK_LABEL (gtk_button_get_child (self->carrier)), _ ("Inside %s"), name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->carrier), "i", carrier->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->carrier), "table.select");
}

static void
show_unit (HfUnitCard *self, const Unit *unit)
{
  gboolean past = hf_session_get_frame (self->board->session)->past;
  g_autofree char *name = conquest_words_unit (self->view, unit);
  g_autofree char *activity = past ? NULL : conquest_words_activity (self->view, unit);

  label_show (self->name, name);
  label_show (self->activity, activity);
  show_condition (self, unit);
  show_gauges (self, unit, past);
}

static void
show_party (HfUnitCard *self)
{
  guint count = self->board->company->len + 1;
  g_autofree char *types = unit_hold_describe_party (self->board);

  label_printf (self->name, ngettext ("%u unit selected", "%u units selected", count), count);
  label_show (self->condition, NULL);
  label_show (self->activity, types);
}

/* @unit is NULL unless just one is selected. */
static void
show_details (HfUnitCard *self, const Unit *unit)
{
  const HfConquestBoard *board = self->board;
  g_autofree char *room = unit != NULL ? unit_hold_describe_room (board, unit) : NULL;
  g_autofree char *queue = unit != NULL ? conquest_words_queue (self->view, unit) : NULL;
  g_autofree char *standing = unit != NULL ? standing_orders_describe (board) : NULL;
  g_autofree char *both = queue != NULL && standing != NULL
                              ? g_strjoin ("\n", queue, standing, NULL)
                              : g_strdup (queue != NULL ? queue : standing);

  label_show (self->room, room);
  label_show (self->standing, both);
  gtk_widget_set_visible (GTK_WIDGET (self->gauges), unit != NULL);
  show_carrier (self, unit);
  unit_hold_fill (self->cargo, board, unit);
  gtk_widget_set_visible (self->hold, gtk_widget_get_visible (GTK_WIDGET (self->cargo)));
  unit_hold_fill_groups (self->groups, board);
}

static void
show_buttons (HfUnitCard *self, const Unit *unit)
{
  const Period *period = self->board->period;
  gboolean mobile =
      unit != NULL && world_tables_is_mobile (self->board->known->side_state->tables, unit->type);
  gboolean builds = build_chooser_has_choices (self->board);
  gboolean commanded = unit != NULL && self->deciding;

  gtk_widget_set_visible (self->buttons, commanded);
  gtk_widget_set_visible (self->skip_button, mobile);
  gtk_widget_set_visible (self->sentry_button, mobile);
  gtk_widget_set_visible (self->explore_button, mobile && !period->maker[unit->type]);
  gtk_widget_set_visible (self->build_button, builds && (!mobile || period->maker[unit->type]));
  gtk_widget_set_visible (self->rally_button, unit != NULL && !mobile && period->maker[unit->type]);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "unit.build", builds);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "unit.orders", commanded);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "unit.disband",
                                 commanded && period->can_disband[unit->type]);
}

static void
update (HfUnitCard *self)
{
  const HfConquestBoard *board = self->board;
  const Unit *unit = conquest_board_unit (board);

  if (self->view == board->view && self->unit == board->selected &&
      self->selections == board->selections && self->deciding == conquest_board_is_deciding (board))
    return;
  g_clear_pointer (&self->view, view_unref);
  self->view = view_ref (board->view);
  self->unit = board->selected;
  self->selections = board->selections;
  self->deciding = conquest_board_is_deciding (board);

  gtk_menu_button_popdown (self->orders_button);
  while (gtk_widget_get_first_child (GTK_WIDGET (self->gauges)) != NULL)
    gtk_grid_remove_row (self->gauges, 0);
  if (unit != NULL && board->company->len > 0)
    show_party (self);
  else if (unit != NULL)
    show_unit (self, unit);
  else
    {
      label_show (self->name, _ ("No unit selected"));
      label_show (self->condition, NULL);
      label_show (self->activity, _ ("Click one of your units to see it here"));
    }
  if (unit != NULL)
    {
      Counter counter = conquest_drawing_counter (board, unit);

      hf_counter_icon_set (self->icon, &counter);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->icon), unit != NULL);
  show_details (self, board->company->len == 0 ? unit : NULL);
  show_buttons (self, unit);
}

/* Actions */

/* Just after the first curtain the card has no place to point at yet: see ask_at_first(). */
static void
open_chooser (HfUnitCard *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    hf_build_chooser_open (self->chooser);
}

static void
on_build (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  if (conquest_board_get_ready (HF_UNIT_CARD (widget)->board))
    open_chooser (HF_UNIT_CARD (widget));
}

static void
fill_orders (GtkMenuButton *button, gpointer data)
{
  HfUnitCard *self = data;

  /* A popover menu keeps the pages of submenus that have gone, so it is made anew. GTK 4.8 also
   * leaks their sections, so none is made before it is wanted. */
  gtk_menu_button_set_menu_model (button, NULL);
  standing_orders_fill_menu (self->board, self->standing_section);
  g_menu_remove_all (self->more_section);
  if (gtk_widget_get_visible (self->sentry_button))
    g_menu_append_submenu (self->more_section, _ ("More Orders"), self->more_orders);
  gtk_menu_button_set_menu_model (button, self->orders);
  gtk_popover_set_position (gtk_menu_button_get_popover (button), GTK_POS_LEFT);
  roster_return_focus (gtk_menu_button_get_popover (button), GTK_WIDGET (self->board->map));
}

static void
on_orders (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  if (conquest_board_get_ready (HF_UNIT_CARD (widget)->board))
    gtk_menu_button_popup (HF_UNIT_CARD (widget)->orders_button);
}

static void
on_disband_answer (GtkWidget *widget, const char *response)
{
  if (g_str_equal (response, "disband") && gtk_widget_get_root (widget) != NULL)
    conquest_board_order (HF_UNIT_CARD (widget)->board, command_make (COMMAND_DISBAND, UNIT_NONE));
}

static void
on_disband (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  HfUnitCard *self = HF_UNIT_CARD (widget);
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "disband", _ ("_Disband"), ADW_RESPONSE_DESTRUCTIVE },
                             { 0 } };
  g_autoptr (GArray) party = conquest_board_party (self->board);
  g_autofree char *body =
      g_strdup_printf (ngettext ("You will lose %u unit, and anything inside it.",
                                 "You will lose %u units, and anything inside them.", party->len),
                       party->len);

  if (party->len == 0 || !conquest_board_get_ready (self->board))
    return;

  g_autofree char *name =
      conquest_words_unit (self->board->view, conquest_board_unit (self->board));
  /* Translators: a unit, such as "Fighter 1". */
  g_autofree char *heading = g_strdup_printf (_ ("Disband %s?"), name);

  dialog_ask (widget, party->len == 1 ? heading : _ ("Disband?"), body, answers, on_disband_answer);
}

/* The widget */

void
hf_unit_card_attach (HfUnitCard *self, HfConquestBoard *board)
{
  self->board = board;
  hf_build_chooser_attach (self->chooser, board);
  g_signal_connect_object (board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "product-wanted", G_CALLBACK (open_chooser), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

/* A game may open on a town that is building nothing. */
static gboolean
ask_at_first (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (conquest_board_wants_product (HF_UNIT_CARD (widget)->board))
    open_chooser (HF_UNIT_CARD (widget));
  return G_SOURCE_REMOVE;
}

static void
hf_unit_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hf_unit_card_parent_class)->map (widget);
  gtk_widget_add_tick_callback (widget, ask_at_first, NULL, NULL);
}

/* A popover that goes while it is open keeps its hold on the pointer. */
static void
hf_unit_card_unmap (GtkWidget *widget)
{
  gtk_popover_popdown (GTK_POPOVER (HF_UNIT_CARD (widget)->chooser));
  GTK_WIDGET_CLASS (hf_unit_card_parent_class)->unmap (widget);
}

static void
hf_unit_card_finalize (GObject *object)
{
  g_clear_pointer (&HF_UNIT_CARD (object)->view, view_unref);
  G_OBJECT_CLASS (hf_unit_card_parent_class)->finalize (object);
}

static void
hf_unit_card_class_init (HfUnitCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_unit_card_finalize;
  widget_class->map = hf_unit_card_map;
  widget_class->unmap = hf_unit_card_unmap;
  gtk_widget_class_install_action (widget_class, "unit.build", NULL, on_build);
  gtk_widget_class_install_action (widget_class, "unit.orders", NULL, on_orders);
  gtk_widget_class_install_action (widget_class, "unit.disband", NULL, on_disband);
  g_type_ensure (HF_TYPE_BUILD_CHOOSER);
  g_type_ensure (HF_TYPE_COUNTER_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/conquest/unit-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, icon);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, name);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, condition);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, activity);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, skip_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, sentry_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, explore_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, build_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, orders_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, gauges);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, carrier);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, room);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, groups);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, rally_button);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, hold);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, cargo);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, standing);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, orders);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, standing_section);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, more_section);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, more_orders);
  gtk_widget_class_bind_template_child (widget_class, HfUnitCard, chooser);
}

/* Ctrl with a digit makes a group, and Alt selects it. */
static GtkEventController *
group_keys_new (void)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (int group = 1; group <= MAX_GROUPS; group++)
    for (int makes = FALSE; makes <= TRUE; makes++)
      gtk_shortcut_controller_add_shortcut (
          keys,
          gtk_shortcut_new_with_arguments (
              gtk_keyval_trigger_new (GDK_KEY_0 + group, makes ? GDK_CONTROL_MASK : GDK_ALT_MASK),
              gtk_named_action_new (makes ? "table.make-group" : "table.group"), "i", group));
  return GTK_EVENT_CONTROLLER (keys);
}

static void
hf_unit_card_init (HfUnitCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_controller (GTK_WIDGET (self), group_keys_new ());
  gtk_menu_button_set_create_popup_func (self->orders_button, fill_orders, self, NULL);
}
