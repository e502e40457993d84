/* A game being played: its true state, who plays each side, its history, and undo.
 * For one thread at a time; a screen reaches it only through a Host. */
#pragma once

#include "core/ai/player.h"
#include "core/campaign/progress.h"
#include "core/campaign/two-games.h"
#include "link/frame.h"

typedef struct Match Match;

/* @players has a name for each side. Fails if one is unknown or the scenario cannot be played. */
Match *match_new (const Scenario *scenario,
                  const char *const *players,
                  guint64 seed,
                  Pace pace,
                  GError **error);
/* The same in two steps, for many games of one scenario: see game_blank_like(). */
Game *match_model (const Scenario *scenario, GError **error);
Match *match_new_like (const Game *model,
                       const char *const *players,
                       guint64 seed,
                       Pace pace,
                       GError **error);
/* The same game as it stood after its first @n_events events, which must end an action. The cards
 * to come are shuffled anew, since the players have seen the old order. Fails unless
 * match_is_resumable(). */
Match *match_branch (const Match *match, guint n_events, GError **error);
void match_free (Match *match);
/* Whether its events are enough to play on from, and not only to watch it. */
gboolean match_is_resumable (const Match *match);

const Scenario *match_scenario (const Match *match);
guint64 match_seed (const Match *match);
/* Decides anew, from @seed, the cards and dice that are still to come. Nothing can then be undone.
 * match_seed() stays the one that the game began with. */
void match_reseed (Match *match, guint64 seed);
/* For a game with guests: it tells outside programs nothing that leads to its seed, and lists its
 * actions for journal.h. */
void match_set_guarded (Match *match, gboolean guarded);
Status match_status (const Match *match);
View *match_observe (const Match *match, SideId side);
/* Every Event so far, unfiltered, but for those that match_trim() has dropped. */
const GArray *match_events (const Match *match);
/* The state before the first of those events, for game_recall(). The caller frees it. */
Game *match_origin (const Match *match);
/* Gives the sides of @past their present names. */
void match_name_sides (const Match *match, Game *past);
/* Drops the older half of a history that has grown past rules_max_events(), or with guests of one
 * that has so many turns that it might have.
 * Returns how many events went. Whoever drives a match calls this between actions. */
guint match_trim (Match *match);
gboolean match_is_trimmed (const Match *match);
/* The actions taken, leaving out passes that were the only choice. */
int match_decisions (const Match *match);

const char *match_player (const Match *match, SideId side);
gboolean match_is_person (const Match *match, SideId side);
SideMask match_people (const Match *match);
gboolean match_set_player (Match *match, SideId side, const char *name, GError **error);

/* Where in a campaign it is being fought, or NULL. Setting makes a copy. */
const CampaignProgress *match_progress (const Match *match);
void match_set_progress (Match *match, const CampaignProgress *progress);
TwoGames match_two_games (const Match *match);
void match_set_two_games (Match *match, TwoGames games);
/* Whether it is over, and its campaign or its match of two games is not. */
gboolean match_has_sequel (const Match *match);

/* A chess clock, if the rules have one: each side has this long for all its turns; 0 for no clock.
 */
void match_set_clock (Match *match, int seconds);
/* The seconds that @side has left, or CLOCK_NONE. */
int match_clock (const Match *match, SideId side);
/* Takes a second from @side if a person is deciding for it. TRUE if that put it out of the game. */
gboolean match_tick (Match *match, SideId side);

gboolean match_act (Match *match, SideId side, Action action, GError **error);
/* The same for one that is undone together with the action before it. */
gboolean match_act_on (Match *match, SideId side, Action action, GError **error);
/* Lets the computer player of the deciding side take one action. */
gboolean match_step (Match *match, GCancellable *cancellable, GError **error);
/* What @player would do for the deciding side. */
gboolean match_consult (const Match *match,
                        Player *player,
                        GCancellable *cancellable,
                        Action *action,
                        GError **error);
/* Places the deciding side's remaining units as @player would, as one step of undo. */
gboolean match_set_up (Match *match, Player *player, GCancellable *cancellable, GError **error);
gboolean match_must_pass (const Match *match);

/* A person's actions can be taken back until one reveals something. */
gboolean match_can_undo (const Match *match);
gboolean match_can_redo (const Match *match);
void match_undo (Match *match);
void match_redo (Match *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Match, match_free)
