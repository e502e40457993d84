/* What a side does at a decision. People, computer players and tests all act through these. */
#pragma once

#include <glib.h>

/* Plain data, which only its own rule system can read. */
typedef struct
{
  gint32 detail[24]; /* with room for a name that a player has typed */
} Action;

/* All that others may know of an action. */
typedef enum
{
  ACTION_ROLE_PLAY,
  ACTION_ROLE_PASS,
  ACTION_ROLE_SET_UP,
  /* These two may be taken out of turn. */
  ACTION_ROLE_TIDY, /* it changes only how things lie on the table, so it is no decision */
  ACTION_ROLE_RESIGN,
} ActionRole;
