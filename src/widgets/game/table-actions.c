#include "widgets/game/table-actions.h"

void
table_actions_add (GActionMap *group, const TableAction *actions, gsize count, GObject *board)
{
  for (gsize i = 0; i < count; i++)
    {
      GActionEntry entry = { .name = actions[i].name,
                             .parameter_type = actions[i].parameter,
                             .state = actions[i].state };

      g_action_map_add_action_entries (group, &entry, 1, NULL);
      g_signal_connect_object (g_action_map_lookup_action (group, entry.name), "activate",
                               actions[i].activate, board, G_CONNECT_SWAPPED);
    }
}

void
table_actions_set (GActionMap *group, const char *name, gboolean enabled, GVariant *state)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (group, name));

  g_simple_action_set_enabled (action, enabled);
  if (state != NULL)
    g_simple_action_set_state (action, state);
}
