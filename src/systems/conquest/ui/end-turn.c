#include "config.h"

#include "systems/conquest/ui/end-turn.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-words.h"
#include "widgets/dialogs.h"

#define BOARD_KEY "conquest-board"

/* An id is used again once its unit is lost, but not with the same type and serial number. */
static char *
key_of (const Unit *unit)
{
  return g_strdup_printf ("%d %d %d", unit->id, unit->type, unit->serial);
}

/* The units in peril that the player has not given up, in an array of const Unit *. */
static GPtrArray *
list_endangered (const HfConquestBoard *board)
{
  const SideState *side_state = board->known->side_state;
  GPtrArray *units = g_ptr_array_new ();

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);
      Peril peril = endurance_peril (side_state, unit);
      g_autofree char *key = peril == PERIL_STARVES ? key_of (unit) : NULL;

      if (peril == PERIL_STRANDED || (peril == PERIL_STARVES && !unit->order.one_way &&
                                      !g_hash_table_contains (board->given_up, key)))
        g_ptr_array_add (units, (gpointer) unit);
    }
  return units;
}

static gboolean
can_be_saved (const HfConquestBoard *board, const Unit *unit)
{
  return endurance_peril (board->known->side_state, unit) == PERIL_STRANDED;
}

static void
on_answer (GtkWidget *map, const char *response)
{
  HfConquestBoard *board = g_object_get_data (G_OBJECT (map), BOARD_KEY);

  if (gtk_widget_get_root (map) == NULL || !hf_session_can_act (board->session))
    return;

  g_autoptr (GPtrArray) units = list_endangered (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  for (guint i = 0; i < units->len; i++)
    {
      const Unit *unit = units->pdata[i];
      Command command = command_order (unit->id, ORDER_RETURN, HEX_NONE, UNIT_NONE);

      if (g_str_equal (response, "end"))
        g_hash_table_add (board->given_up, key_of (unit));
      else if (g_str_equal (response, "return") && can_be_saved (board, unit))
        g_array_append_val (commands, command);
    }
  if (g_str_equal (response, "end"))
    conquest_board_send_one (board, command_make (COMMAND_END_TURN, UNIT_NONE));
  else
    conquest_board_send (board, commands);
}

static char *
describe (const HfConquestBoard *board, const Unit *unit)
{
  g_autofree char *name = conquest_words_unit (board->view, unit);
  g_autofree char *place = conquest_words_place (board->view, unit->hex);

  return g_strdup_printf (can_be_saved (board, unit)
                              /* Translators: a unit, such as "Fighter 2", and a hex's number. */
                              ? _ ("%s, at %s, must turn back now.")
                              : _ ("%s, at %s, runs out this turn."),
                          name, place);
}

static void
ask (HfConquestBoard *board, const GPtrArray *units)
{
  Answer answers[4] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                        { "end", _ ("_End Turn"), ADW_RESPONSE_DESTRUCTIVE } };
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++)
    {
      g_autofree char *line = describe (board, units->pdata[i]);

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", line);
      if (can_be_saved (board, units->pdata[i]))
        answers[2] = (Answer){ "return", _ ("Send _Back"), ADW_RESPONSE_SUGGESTED };
    }
  conquest_board_visit (board, ((const Unit *) units->pdata[0])->id);
  g_object_set_data (G_OBJECT (board->map), BOARD_KEY, board);
  if (units->len == 1)
    g_string_append_printf (lines, " %s", _ ("If you end the turn, it may be lost."));
  dialog_ask_with_list (GTK_WIDGET (board->map), _ ("Supplies Are Running Out"),
                        units->len == 1 ? lines->str
                                        : _ ("If you end the turn, these units may be lost."),
                        units->len == 1 ? NULL : lines->str, answers, on_answer);
}

gboolean
end_turn_check (HfConquestBoard *board)
{
  if (!hf_session_can_act (board->session))
    return FALSE;

  g_autoptr (GPtrArray) units = list_endangered (board);

  if (units->len > 0)
    ask (board, units);
  return units->len == 0;
}
