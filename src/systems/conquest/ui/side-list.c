#include "config.h"

#include "systems/conquest/ui/side-list.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"

Counter
side_list_emblem (const Scenario *scenario, SideId side)
{
  return counter_for_type (scenario, MAX (0, scenario_world (scenario)->period->first_unit), side);
}

Action
side_list_resignation (const View *view)
{
  SideMask heirs = side_other_allies (&conquest_view (view)->public_state, view_side (view),
                                      (int) view_scenario (view)->sides->len);
  Command command = command_make (COMMAND_RESIGN, UNIT_NONE);

  command.side = heirs != 0 ? g_bit_nth_lsf (heirs, -1) : SIDE_NONE;
  return action_from_command (command);
}

static const char *
standing (const PublicState *public_state, SideId own, SideId other)
{
  Stance ours = public_state->stances.of[own][other];
  Stance theirs = public_state->stances.of[other][own];

  if (public_state->out & side_bit (other))
    return _ ("Out of the game");
  if (sides_allied (public_state, own, other))
    return _ ("Allied");
  if (theirs > ours)
    return theirs == STANCE_ALLY ? _ ("Offers you an alliance") : _ ("Offers you peace");
  if (ours > theirs)
    return _ ("Has not taken your offer");
  return ours == STANCE_WAR ? _ ("At war") : _ ("At peace");
}

static GtkWidget *
stance_buttons (SideId other, Stance now)
{
  const char *const labels[] = {
    [STANCE_WAR] = _ ("War"), [STANCE_PEACE] = _ ("Peace"), [STANCE_ALLY] = _ ("Ally")
  };
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "css-classes",
                    (const char *[]){ "linked", "horizontal", "small-buttons", NULL }, NULL);

  for (Stance stance = STANCE_WAR; stance <= STANCE_ALLY; stance++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (labels[stance]);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), stance == now);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", other, stance);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.stance");
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static void
close_list (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static GtkWidget *
naming_button (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Rename…"), "valign",
                                    GTK_ALIGN_CENTER, "action-name", "table.name-side", NULL);

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect (button, "clicked", G_CALLBACK (close_list), NULL);
  return button;
}

void
side_list_fill (const HfConquestBoard *board, GtkPopover *popover)
{
  const PublicState *public_state = &board->known->public_state;
  SideId own = view_side (board->view);
  GtkListBox *list = roster_fill (
      popover, _ ("Sides"),
      _ ("Peace and alliance take both sides’ word. Allies share their maps and win together. The computer takes one ally, and only while two enemies remain."));

  for (SideId side = 0; side < (int) board->scenario->sides->len; side++)
    {
      Counter emblem = side_list_emblem (board->scenario, side);
      GtkBox *box = roster_add (
          list, &(RosterRow){ .counter = &emblem,
                              .title = view_side_name (board->view, side),
                              .detail = side == own ? _ ("Your side")
                                                    : standing (public_state, own, side) });

      if (side == own)
        gtk_box_append (box, naming_button ());
      else if (!(public_state->out & side_bit (side)))
        gtk_box_append (box, stance_buttons (side, public_state->stances.of[own][side]));
    }
}
