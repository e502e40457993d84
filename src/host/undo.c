/* Undo keeps one copy of the game, from before a person's first action of the phase, and the
 * actions since. To go back, it takes them again from that copy, which gives the same game because
 * the dice are part of the state. So a step costs one action, however large the world is. */
#include "host/match-private.h"

struct Undo
{
  Game *base;
  Decisions decisions; /* at the base */
  guint n_events;      /* the same */
  guint n_actions;     /* the same */
  GArray *log;         /* of LoggedAction */
  guint done;          /* how many of those lead to the present; the rest can be redone */
  guint fixed; /* how many cannot be taken back, since the last of them revealed something */
};

static Undo *
undo_new (const Match *match)
{
  Undo *undo = g_new (Undo, 1);

  *undo = (Undo){ .base = game_copy (match->game),
                  .decisions = match->decisions,
                  .n_events = match->events->len,
                  .n_actions = match->n_actions,
                  .log = g_array_new (FALSE, FALSE, sizeof (LoggedAction)) };
  return undo;
}

static void
undo_free (Undo *undo)
{
  game_free (undo->base);
  g_array_unref (undo->log);
  g_free (undo);
}

void
undo_forget (Match *match)
{
  g_clear_pointer (&match->undo, undo_free);
}

/* Tidying belongs to the step before it, and leaves what can be redone. */
static gboolean
apply_tidying (Match *match, LoggedAction next, GError **error)
{
  if (!match_apply (match, next.side, next.action, error))
    return FALSE;
  next.starts_step = FALSE;
  if (match->undo != NULL)
    g_array_insert_val (match->undo->log, match->undo->done++, next);
  return TRUE;
}

static gboolean
apply_for_person (Match *match, LoggedAction next, GError **error)
{
  g_autoptr (GBytes) before = game_checkpoint (match->game);

  if (match->undo == NULL)
    match->undo = undo_new (match);
  if (!match_apply (match, next.side, next.action, error))
    return FALSE;

  Undo *undo = match->undo;
  Status status = match_status (match);

  next.starts_step |= undo->done == undo->fixed;
  g_array_set_size (undo->log, undo->done++);
  g_array_append_val (undo->log, next);
  if (status.side != next.side || status.turn != game_status (undo->base).turn)
    undo_forget (match);
  else if (game_revealed (before, match->game, next.side))
    undo->fixed = undo->done;
  return TRUE;
}

gboolean
undo_apply (Match *match, LoggedAction next, GError **error)
{
  if (rules_action_role (match_scenario (match), next.action) == ACTION_ROLE_TIDY)
    return apply_tidying (match, next, error);
  if (match_is_person (match, next.side))
    return apply_for_person (match, next, error);
  if (!match_apply (match, next.side, next.action, error))
    return FALSE;
  undo_forget (match);
  return TRUE;
}

static const LoggedAction *
logged (const Undo *undo, guint index)
{
  return &g_array_index (undo->log, LoggedAction, index);
}

/* Where the last step starts, or -1 if there is none that can be taken back. */
static int
last_step (const Undo *undo)
{
  for (guint end = undo->done; end > undo->fixed; end--)
    if (logged (undo, end - 1)->starts_step)
      return (int) end - 1;
  return -1;
}

static void
take_again (Match *match)
{
  const LoggedAction *next = logged (match->undo, match->undo->done++);

  if (!match_apply (match, next->side, next->action, NULL))
    g_warn_if_reached ();
}

gboolean
match_can_undo (const Match *match)
{
  return match->undo != NULL && last_step (match->undo) >= 0;
}

gboolean
match_can_redo (const Match *match)
{
  return match->undo != NULL && match->undo->done < match->undo->log->len;
}

void
match_undo (Match *match)
{
  if (!match_can_undo (match))
    return;

  Undo *undo = match->undo;
  guint end = (guint) last_step (undo);

  game_free (match->game);
  match->game = game_copy (undo->base);
  match->decisions = undo->decisions;
  g_array_set_size (match->events, undo->n_events);
  g_array_set_size (match->unwritten,
                    match->unwritten->len -
                        MIN (match->unwritten->len, match->n_actions - undo->n_actions));
  match->n_actions = undo->n_actions;
  for (undo->done = 0; undo->done < end;)
    take_again (match);
}

void
match_redo (Match *match)
{
  if (!match_can_redo (match))
    return;
  do
    take_again (match);
  while (match_can_redo (match) && !logged (match->undo, match->undo->done)->starts_step);
}
