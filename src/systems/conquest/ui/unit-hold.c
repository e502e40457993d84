#include "config.h"

#include "systems/conquest/ui/unit-hold.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/selection.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

static void
empty (GtkFlowBox *box)
{
  while (gtk_flow_box_get_child_at_index (box, 0) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (gtk_flow_box_get_child_at_index (box, 0)));
  gtk_widget_set_visible (GTK_WIDGET (box), FALSE);
}

static void
add_button (GtkFlowBox *box, GtkWidget *face, const char *name, const char *action, int target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE,
                                    "has-frame", GTK_IS_LABEL (face), NULL);

  control_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_flow_box_append (
      box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
}

static void
add_unit (GtkFlowBox *box, const HfConquestBoard *board, const Unit *unit)
{
  Counter counter = conquest_drawing_counter (board, unit);
  g_autofree char *name = conquest_words_unit (board->view, unit);
  GtkWidget *icon = hf_counter_icon_new ();

  hf_counter_icon_set (HF_COUNTER_ICON (icon), &counter);
  add_button (box, icon, name, "table.select", unit->id);
}

void
unit_hold_fill (GtkFlowBox *box, const HfConquestBoard *board, const Unit *unit)
{
  const SideState *side_state = board->known->side_state;

  empty (box);
  for (const Unit *inside = unit != NULL ? side_state_walk (side_state, unit, unit) : NULL;
       inside != NULL; inside = side_state_walk (side_state, unit, inside))
    add_unit (box, board, inside);
}

void
unit_hold_fill_groups (GtkFlowBox *box, const HfConquestBoard *board)
{
  int sizes[MAX_GROUPS + 1];

  empty (box);
  selection_count_groups (board, sizes);
  for (int group = 1; group <= MAX_GROUPS; group++)
    if (sizes[group] > 0)
      {
        g_autofree char *name = selection_group_name (board, group);
        g_autofree char *tip = g_strdup_printf (
            ngettext ("%s: %d unit (Alt+%d)", "%s: %d units (Alt+%d)", sizes[group]), name,
            sizes[group], group);

        add_button (box,
                    g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "width-chars", 7, "max-width-chars", 7, NULL),
                    tip, "table.group", group);
      }
}

static void
add_count (GString *phrases, const HfConquestBoard *board, int type, int count)
{
  if (count > 0)
    /* Translators: a number and a type of unit, as in "3 × infantry". */
    phrases_add (phrases, C_ ("count", "%d × %s"), count,
                 scenario_type_name (board->scenario, AXIS_UNIT, type));
}

char *
unit_hold_describe_room (const HfConquestBoard *board, const Unit *unit)
{
  const SideState *side_state = board->known->side_state;
  g_autoptr (GString) phrases = g_string_new (NULL);

  if (!world_tables_is_mobile (side_state->tables, unit->type))
    return NULL;
  for (int type = 0; type < side_state->tables->n_types; type++)
    if (side_state->serials[type] > 0 || type_ferries (side_state->tables, unit->type, type))
      add_count (phrases, board, type, unit_room (side_state, unit, type));
  /* Translators: between the loads that would each fill a ship. Keep the spaces. */
  g_string_replace (phrases, " · ", C_ ("alternatives", " or "), 0);
  if (phrases->len == 0)
    return g_strdup (unit->cargo != UNIT_NONE ? _ ("The hold is full") : NULL);
  /* Translators: such as "3 × infantry or 2 × armor". */
  return g_strdup_printf (_ ("Room for %s"), phrases->str);
}

char *
unit_hold_describe_party (const HfConquestBoard *board)
{
  g_autoptr (GArray) party = conquest_board_party (board);
  GString *phrases = g_string_new (NULL);
  int counts[MAX_TYPES] = { 0 };

  for (guint i = 0; i < party->len; i++)
    counts[side_state_get (board->known->side_state, g_array_index (party, UnitId, i))->type]++;
  for (int type = 0; type < board->period->counts[AXIS_UNIT]; type++)
    add_count (phrases, board, type, counts[type]);
  return g_string_free (phrases, FALSE);
}
