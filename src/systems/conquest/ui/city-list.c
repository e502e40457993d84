#include "config.h"

#include "systems/conquest/ui/city-list.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"
#include "widgets/counter-icon.h"

static int
urgency (const Unit *unit)
{
  return unit->product != TYPE_NONE ? unit->work_left : -1;
}

static int
soonest_first (const Unit *const *a, const Unit *const *b)
{
  return urgency (*a) != urgency (*b) ? urgency (*a) - urgency (*b) : (*a)->id - (*b)->id;
}

static void
add_city (const HfConquestBoard *board, GtkListBox *list, const Unit *city)
{
  Counter counter = counter_for_type (board->scenario, city->type, view_side (board->view));
  g_autofree char *name = conquest_words_unit (board->view, city);
  g_autofree char *activity = hf_session_get_frame (board->session)->past
                                  ? NULL
                                  : conquest_words_activity (board->view, city);
  GtkBox *box = roster_add (
      list, &(RosterRow){ &counter, name, activity, NULL, NULL, "panel.show-city", city->id });

  if (city->product == TYPE_NONE || activity == NULL)
    return;

  GtkWidget *product = hf_counter_icon_new ();

  counter = counter_for_type (board->scenario, city->product, view_side (board->view));
  hf_counter_icon_set (HF_COUNTER_ICON (product), &counter);
  gtk_box_append (box, product);
}

void
city_list_fill (const HfConquestBoard *board, GtkPopover *popover)
{
  const SideState *side_state = board->known->side_state;
  g_autoptr (GPtrArray) cities = g_ptr_array_new ();

  UNIT_FOREACH (id, side_state)
    if (board->period->maker[side_state_get (side_state, id)->type] ||
        side_state_get (side_state, id)->product != TYPE_NONE)
      g_ptr_array_add (cities, (gpointer) side_state_get (side_state, id));
  g_ptr_array_sort (cities, (GCompareFunc) soonest_first);

  g_autofree char *note = g_strdup_printf (
      ngettext ("You have %d unit in all, and territory worth %d.",
                "You have %d units in all, and territory worth %d.", side_state->n_units),
      side_state->n_units, side_state_territory (side_state));
  GtkListBox *list = roster_fill (
      popover, cities->len > 0 ? _ ("Cities") : _ ("You have nothing that builds"), note);

  for (guint i = 0; i < cities->len; i++)
    add_city (board, list, cities->pdata[i]);
}
