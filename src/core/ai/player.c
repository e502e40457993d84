#include "config.h"

#include "core/ai/player.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/ai/strategy.h"
#include "core/scenario/system.h"

#define OUTSIDE_PREFIX "exec:"

G_DEFINE_QUARK (hexfront_player_error, player_error)

const PlayerInfo *
player_list (RulesKind rules)
{
  return systems[rules].players->list;
}

static void
report_unknown (const char *name, RulesKind rules, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const PlayerInfo *info = player_list (rules); info->name != NULL; info++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", info->name);
  g_set_error (error, PLAYER_ERROR, PLAYER_ERROR_UNKNOWN,
               _ ("There is no player “%s”. Choose from: %s."), name, names->str);
}

gboolean
player_is_outside (const char *name)
{
  return g_str_has_prefix (name, OUTSIDE_PREFIX);
}

gboolean
player_can_be_outside (RulesKind rules)
{
  return systems[rules].players->create_outside != NULL;
}

Player *
player_new (const char *name, const Scenario *scenario, Pace pace, GError **error)
{
  const PlayerFamily *family = scenario_system (scenario)->players;

  if (g_str_equal (name, "random"))
    return random_player_new ();
  if (player_is_outside (name) && family->create_outside != NULL)
    return family->create_outside (name + strlen (OUTSIDE_PREFIX), error);

  Player *player = family->create (name, pace);
  if (player == NULL)
    report_unknown (name, scenario->rules, error);
  return player;
}

void
player_free (Player *player)
{
  if (player != NULL && player->clear != NULL)
    player->clear (player);
  g_free (player);
}

gboolean
player_decide (Player *player,
               const View *view,
               guint64 seed,
               GCancellable *cancellable,
               Action *action,
               GError **error)
{
  const Question question = { view, seed, cancellable };

  if (view_side (view) == SIDE_NONE || view_side (view) != view_status (view).side)
    {
      g_set_error_literal (error, PLAYER_ERROR, PLAYER_ERROR_FAILED,
                           _ ("This side has nothing to decide."));
      return FALSE;
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         player->decide (player, &question, action, error);
}
