#include "config.h"

#include "host/match-private.h"

#include <glib/gi18n-lib.h>

#include "base/count.h"
#include "base/rng.h"
#include "host/history.h"
#include "host/secrets.h"

/* Streams under the game's seed. The sides' own are numbered by side. */
#define BRANCH_STREAM MAX_SIDES
/* In each turn of a crowded world. */
#define HEXES_FOR_AN_EVENT 4
#define GUARDED_EXCESS 3

Match *
match_alloc (guint64 seed, Pace pace)
{
  Match *match = g_new0 (Match, 1);

  match->seed = seed;
  match->pace = pace;
  match_set_clock (match, 0);
  match->events = g_array_new (FALSE, FALSE, sizeof (Event));
  match->unwritten = g_array_new (FALSE, FALSE, sizeof (LoggedAction));
  return match;
}

Game *
match_model (const Scenario *scenario, GError **error)
{
  g_autoptr (Problems) problems = problems_new (scenario->title);

  rules_validate (scenario, problems);
  return problems_check (problems, error) ? game_blank (scenario, 0) : NULL;
}

Match *
match_new_like (const Game *model,
                const char *const *players,
                guint64 seed,
                Pace pace,
                GError **error)
{
  g_autoptr (Match) match = match_alloc (seed, pace);

  match->game = game_start_like (model, seed, match->events);
  for (SideId side = 0; side < (int) game_scenario (model)->sides->len; side++)
    if (!match_set_player (match, side, players[side], error))
      return NULL;
  return g_steal_pointer (&match);
}

Match *
match_new (const Scenario *scenario,
           const char *const *players,
           guint64 seed,
           Pace pace,
           GError **error)
{
  g_autoptr (Game) model = match_model (scenario, error);

  return model != NULL ? match_new_like (model, players, seed, pace, error) : NULL;
}

gboolean
match_is_resumable (const Match *match)
{
  return game_is_resumable (match->game);
}

Match *
match_branch (const Match *match, guint n_events, GError **error)
{
  if (!match_is_resumable (match))
    {
      g_set_error_literal (error, RULES_ERROR, RULES_ERROR_REFUSED,
                           _ ("This game cannot be played on from an earlier moment."));
      return NULL;
    }

  guint64 seed = rng_derive (rng_derive (match->seed, BRANCH_STREAM), n_events);
  g_autoptr (Match) branch = match_alloc (seed, match->pace);
  const Scenario *scenario = match_scenario (match);

  branch->game = game_blank_like (match->game, seed);
  branch->two_games = match->two_games;
  match_set_progress (branch, match->progress);
  history_recall (branch->game, match->events, 0, n_events);
  g_array_append_vals (branch->events, match->events->data, n_events);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (!match_set_player (branch, side, match_player (match, side), error))
      return NULL;
  return g_steal_pointer (&branch);
}

static void
seat_clear (Seat *seat)
{
  g_clear_pointer (&seat->name, g_free);
  g_clear_pointer (&seat->player, player_free);
}

void
match_free (Match *match)
{
  for (SideId side = 0; side < MAX_SIDES; side++)
    seat_clear (&match->seats[side]);
  g_clear_pointer (&match->game, game_free);
  g_clear_pointer (&match->origin, game_free);
  g_clear_pointer (&match->progress, progress_free);
  g_array_unref (match->events);
  g_array_unref (match->unwritten);
  undo_forget (match);
  g_free (match);
}

const Scenario *
match_scenario (const Match *match)
{
  return game_scenario (match->game);
}

guint64
match_seed (const Match *match)
{
  return match->seed;
}

const CampaignProgress *
match_progress (const Match *match)
{
  return match->progress;
}

void
match_set_progress (Match *match, const CampaignProgress *progress)
{
  g_clear_pointer (&match->progress, progress_free);
  match->progress = progress != NULL ? progress_copy (progress) : NULL;
}

TwoGames
match_two_games (const Match *match)
{
  return match->two_games;
}

void
match_set_two_games (Match *match, TwoGames games)
{
  match->two_games = games;
}

gboolean
match_has_sequel (const Match *match)
{
  if (match_status (match).side != SIDE_NONE)
    return FALSE;
  if (match->progress == NULL)
    return match->two_games.game == 1;

  g_autoptr (View) view = match_observe (match, SIDE_NONE);

  return progress_goes_on (match->progress, view_end (view, match->events));
}

void
match_reseed (Match *match, guint64 seed)
{
  game_reseed (match->game, seed, match->events);
  undo_forget (match);
}

void
match_set_guarded (Match *match, gboolean guarded)
{
  match->guarded = guarded;
}

Status
match_status (const Match *match)
{
  return game_status (match->game);
}

View *
match_observe (const Match *match, SideId side)
{
  return game_observe (match->game, side);
}

const GArray *
match_events (const Match *match)
{
  return match->events;
}

int
match_decisions (const Match *match)
{
  int total = 0;

  for (SideId side = 0; side < MAX_SIDES; side++)
    total += match->decisions.by_side[side];
  return total;
}

const char *
match_player (const Match *match, SideId side)
{
  return match->seats[side].name;
}

gboolean
match_is_person (const Match *match, SideId side)
{
  return match->seats[side].player == NULL;
}

SideMask
match_people (const Match *match)
{
  SideMask people = 0;

  for (SideId side = 0; side < (int) match_scenario (match)->sides->len; side++)
    if (match_is_person (match, side))
      people |= side_bit (side);
  return people;
}

Game *
match_origin (const Match *match)
{
  return match->origin != NULL ? game_copy (match->origin)
                               : game_blank_like (match->game, match->seed);
}

void
match_name_sides (const Match *match, Game *past)
{
  game_take_side_names (past, match->game);
}

gboolean
match_is_trimmed (const Match *match)
{
  return match->origin != NULL;
}

/* A cut by the number of events would tell a guest how much the others have done unseen. So with
 * guests it goes by the turn and the size of the map, unless the history grows out of all measure.
 */
static guint
count_surplus (Match *match, guint most)
{
  int turns = MAX (2, (int) most * HEXES_FOR_AN_EVENT / grid_size (&match_scenario (match)->grid));
  int turn = match_status (match).turn;

  if (match->events->len > most * (match->guarded ? GUARDED_EXCESS : 1))
    return match->events->len - most / 2;
  if (!match->guarded || turn % turns != 0 || turn == match->trimmed_turn)
    return 0;
  match->trimmed_turn = turn;
  return history_turn_start (match->events, turns);
}

guint
match_trim (Match *match)
{
  guint most = rules_max_events (match_scenario (match));
  guint surplus = most > 0 ? count_surplus (match, most) : 0;

  if (surplus == 0)
    return 0;

  Game *origin = match_origin (match);
  guint count = history_recall (origin, match->events, 0, surplus);

  game_free (match->origin);
  match->origin = origin;
  g_array_remove_range (match->events, 0, count);
  undo_forget (match);
  return count;
}

gboolean
match_set_player (Match *match, SideId side, const char *name, GError **error)
{
  Seat seat = { 0 };

  if (!g_str_equal (name, PLAYER_PERSON))
    {
      seat.player = player_new (name, match_scenario (match), match->pace, error);
      if (seat.player == NULL)
        return FALSE;
      if (side == match_status (match).side)
        undo_forget (match);
    }
  seat.name = g_strdup (name);
  seat_clear (&match->seats[side]);
  match->seats[side] = seat;
  return TRUE;
}

void
match_set_clock (Match *match, int seconds)
{
  for (SideId side = 0; side < MAX_SIDES; side++)
    match->clocks[side] = seconds > 0 ? MIN (seconds, CLOCK_MAX_SECONDS) : CLOCK_NONE;
}

int
match_clock (const Match *match, SideId side)
{
  return match->clocks[side];
}

gboolean
match_tick (Match *match, SideId side)
{
  if (side != match_status (match).side || !match_is_person (match, side) ||
      match->clocks[side] == CLOCK_NONE)
    return FALSE;
  match->clocks[side] = MAX (0, match->clocks[side] - 1);
  return match->clocks[side] == 0 &&
         match_act (match, side, rules_time_out (match_scenario (match)), NULL);
}

gboolean
match_must_pass (const Match *match)
{
  return match_status (match).side != SIDE_NONE && game_must_pass (match->game);
}

gboolean
match_apply (Match *match, SideId side, Action action, GError **error)
{
  ActionRole role = rules_action_role (match_scenario (match), action);
  gboolean decided =
      role != ACTION_ROLE_TIDY && !(role == ACTION_ROLE_PASS && match_must_pass (match));

  if (!game_apply (match->game, side, action, match->events, error))
    return FALSE;
  match->n_actions++;
  if (match->guarded)
    g_array_append_vals (match->unwritten, &(LoggedAction){ .side = side, .action = action }, 1);
  if (decided)
    match->decisions.by_side[side] = count_up (match->decisions.by_side[side], MAX_DECISIONS);
  return TRUE;
}

gboolean
match_act (Match *match, SideId side, Action action, GError **error)
{
  return undo_apply (match, (LoggedAction){ side, action, .starts_step = TRUE }, error);
}

gboolean
match_act_on (Match *match, SideId side, Action action, GError **error)
{
  return undo_apply (match, (LoggedAction){ side, action, .starts_step = FALSE }, error);
}

gboolean
match_consult (const Match *match,
               Player *player,
               GCancellable *cancellable,
               Action *action,
               GError **error)
{
  SideId side = match_status (match).side;

  g_return_val_if_fail (side != SIDE_NONE, FALSE);
  if (match_must_pass (match))
    {
      *action = rules_pass (match_scenario (match));
      return TRUE;
    }

  g_autoptr (View) view = match_observe (match, side);
  guint64 seed = rng_derive (rng_derive (match->seed, side), match->decisions.by_side[side]);

  if (match->guarded && player_is_outside (match_player (match, side)))
    seed = secret_disguise (seed);
  return player_decide (player, view, seed, cancellable, action, error);
}

gboolean
match_step (Match *match, GCancellable *cancellable, GError **error)
{
  SideId side = match_status (match).side;
  Action action;

  g_return_val_if_fail (side != SIDE_NONE && !match_is_person (match, side), FALSE);
  return match_consult (match, match->seats[side].player, cancellable, &action, error) &&
         match_act (match, side, action, error);
}

gboolean
match_set_up (Match *match, Player *player, GCancellable *cancellable, GError **error)
{
  SideId side = match_status (match).side;
  Action action;

  for (int i = 0; match_consult (match, player, cancellable, &action, error); i++)
    {
      if (rules_action_role (match_scenario (match), action) != ACTION_ROLE_SET_UP)
        return TRUE;
      if (!undo_apply (match, (LoggedAction){ side, action, .starts_step = i == 0 }, error))
        break;
    }
  return FALSE;
}
