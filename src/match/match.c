#include "config.h"

#include "match/match-private.h"

#include <glib/gi18n-lib.h>

#include "base/count.h"
#include "base/rng.h"
#include "match/history.h"

/* Streams under the game's seed. The sides' own are numbered by side. */
#define BRANCH_STREAM MAX_SIDES
#define MAX_EVENTS 100000
/* Each step of undo holds a whole world. */
#define MAX_VAST_UNDO 32

typedef struct
{
  Game *game;
  Decisions decisions;
  guint n_events; /* that it shares with the present */
  GArray *tail;   /* its events after those */
} Snapshot;

static Snapshot *
snapshot_new (const Match *match, guint n_events)
{
  Snapshot *snapshot = g_new (Snapshot, 1);

  snapshot->game = game_copy (match->game);
  snapshot->decisions = match->decisions;
  snapshot->n_events = n_events;
  snapshot->tail = g_array_new (FALSE, FALSE, sizeof (Event));
  for (guint i = n_events; i < match->events->len; i++)
    g_array_append_val (snapshot->tail, g_array_index (match->events, Event, i));
  return snapshot;
}

static void
snapshot_free (Snapshot *snapshot)
{
  g_clear_pointer (&snapshot->game, game_free);
  g_array_unref (snapshot->tail);
  g_free (snapshot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapshot, snapshot_free)

Match *
match_alloc (guint64 seed, Pace pace)
{
  Match *match = g_new0 (Match, 1);

  match->seed = seed;
  match->pace = pace;
  match_set_clock (match, 0);
  match->events = g_array_new (FALSE, FALSE, sizeof (Event));
  match->undo = g_ptr_array_new_with_free_func ((GDestroyNotify) snapshot_free);
  match->redo = g_ptr_array_new_with_free_func ((GDestroyNotify) snapshot_free);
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

Match *
match_branch (const Match *match, guint n_events, GError **error)
{
  if (!rules_traits (match_scenario (match)).resumable)
    {
      g_set_error_literal (error, RULES_ERROR, RULES_ERROR_REFUSED,
                           _ ("A conquest game cannot be played on from an earlier moment."));
      return NULL;
    }

  guint64 seed = rng_derive (rng_derive (match->seed, BRANCH_STREAM), n_events);
  g_autoptr (Match) branch = match_alloc (seed, match->pace);
  const Scenario *scenario = match_scenario (match);

  branch->game = game_blank_like (match->game, seed);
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
  g_array_unref (match->events);
  g_ptr_array_unref (match->undo);
  g_ptr_array_unref (match->redo);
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
      people |= 1 << side;
  return people;
}

static void
forget_undo (Match *match)
{
  g_ptr_array_set_size (match->undo, 0);
  g_ptr_array_set_size (match->redo, 0);
}

Game *
match_origin (const Match *match)
{
  return match->origin != NULL ? game_copy (match->origin)
                               : game_blank_like (match->game, match->seed);
}

gboolean
match_is_trimmed (const Match *match)
{
  return match->origin != NULL;
}

guint
match_trim (Match *match)
{
  if (match->events->len <= MAX_EVENTS)
    return 0;

  Game *origin = match_origin (match);
  guint count = history_recall (origin, match->events, 0, match->events->len - MAX_EVENTS / 2);

  game_free (match->origin);
  match->origin = origin;
  g_array_remove_range (match->events, 0, count);
  forget_undo (match);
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
        forget_undo (match);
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
match_act (Match *match, SideId side, Action action, GError **error)
{
  ActionRole role = rules_action_role (match_scenario (match), action);

  if (role == ACTION_ROLE_TIDY)
    return game_apply (match->game, side, action, match->events, error);

  g_autoptr (Snapshot) before =
      match_is_person (match, side) ? snapshot_new (match, match->events->len) : NULL;
  gboolean forced = role == ACTION_ROLE_PASS && match_must_pass (match);

  if (!game_apply (match->game, side, action, match->events, error))
    return FALSE;
  if (!forced)
    match->decisions.by_side[side] = count_up (match->decisions.by_side[side], MAX_DECISIONS);

  if (before == NULL || match_status (match).side != side ||
      game_revealed (before->game, match->game, side))
    forget_undo (match);
  else
    {
      g_ptr_array_add (match->undo, g_steal_pointer (&before));
      g_ptr_array_set_size (match->redo, 0);
      if (rules_traits (match_scenario (match)).vast && match->undo->len > MAX_VAST_UNDO)
        g_ptr_array_remove_index (match->undo, 0);
    }
  return TRUE;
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
  guint steps = match->undo->len + 1;
  Action action;

  while (match_consult (match, player, cancellable, &action, error))
    {
      if (rules_action_role (match_scenario (match), action) != ACTION_ROLE_SET_UP)
        return TRUE;
      if (!match_act (match, side, action, error))
        break;
      g_ptr_array_set_size (match->undo, (int) MIN (steps, match->undo->len));
    }
  return FALSE;
}

gboolean
match_can_undo (const Match *match)
{
  return match->undo->len > 0;
}

gboolean
match_can_redo (const Match *match)
{
  return match->redo->len > 0;
}

static void
restore (Match *match, GPtrArray *from, GPtrArray *to)
{
  if (from->len == 0)
    return;

  g_autoptr (Snapshot) snapshot = g_ptr_array_steal_index (from, from->len - 1);

  g_ptr_array_add (to, snapshot_new (match, snapshot->n_events));
  game_free (match->game);
  match->game = g_steal_pointer (&snapshot->game);
  match->decisions = snapshot->decisions;
  g_array_set_size (match->events, snapshot->n_events);
  g_array_append_vals (match->events, snapshot->tail->data, snapshot->tail->len);
}

void
match_undo (Match *match)
{
  restore (match, match->undo, match->redo);
}

void
match_redo (Match *match)
{
  restore (match, match->redo, match->undo);
}
