/* The "table" actions that a rule system's board puts on the game page. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;
  const char *parameter;
  const char *state;
  /* Swapped, since most need nothing but the board: (board, GVariant *, GAction *). */
  GCallback activate;
} TableAction;

void table_actions_add (GActionMap *group, const TableAction *actions, gsize count, GObject *board);
/* @state may be NULL. */
void table_actions_set (GActionMap *group, const char *name, gboolean enabled, GVariant *state);
