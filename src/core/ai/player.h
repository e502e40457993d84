/* Computer players. Each decides from its side's view and a seed, and from nothing else. */
#pragma once

#include <gio/gio.h>

#include "core/rules/rules.h"

#define PLAYER_ERROR (player_error_quark ())
GQuark player_error_quark (void);

typedef enum
{
  PLAYER_ERROR_UNKNOWN,
  PLAYER_ERROR_FAILED,
} PlayerError;

typedef struct Player Player;

/* A player that the window offers. The title and summary are msgids. */
typedef struct
{
  const char *name;
  const char *title;
  const char *summary;
} PlayerInfo;

typedef enum
{
  PACE_BATCH,  /* one core, and a short think */
  PACE_WINDOW, /* every core, for as long as a person will wait */
} Pace;

/* Weakest first, ended by an entry with no name. */
const PlayerInfo *player_list (RulesKind rules);

/* Whether that name would start another program. */
gboolean player_is_outside (const char *name);
gboolean player_can_be_outside (RulesKind rules);

/* For one thread at a time, and one side of one game. */
Player *player_new (const char *name, const Scenario *scenario, Pace pace, GError **error);
void player_free (Player *player);

/* Chooses a legal action for the view's side, which must be the one to decide. */
gboolean player_decide (Player *player,
                        const View *view,
                        guint64 seed,
                        GCancellable *cancellable,
                        Action *action,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)
