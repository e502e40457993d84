#include "widgets/game/session-private.h"

#include "app/application.h"
#include "widgets/settings.h"

/* How long a round with nothing to do stays on the screen, at normal speed. */
#define EMPTY_ROUND_MS 700

G_DEFINE_FINAL_TYPE (HfSession, hf_session, G_TYPE_OBJECT)

static gboolean
is_person (const Frame *frame, SideId side)
{
  return side != SIDE_NONE && (frame->people & (1 << side)) != 0;
}

static gboolean
is_viewers_decision (const Frame *frame)
{
  return !frame->past && is_person (frame, viewer_of (frame)) &&
         view_status (frame->view).side == viewer_of (frame);
}

static gboolean
has_fog (const Frame *frame)
{
  return view_scenario (frame->view)->variants[VARIANT_FOG];
}

/* The person at the screen may have left the game, and still must not see the next one's map. */
static gboolean
needs_curtain (const HfSession *self, SideId person)
{
  return has_fog (self->frame) && self->last_person != SIDE_NONE && self->last_person != person;
}

static gboolean
is_idle (const HfSession *self)
{
  return self->script == NULL && self->frames.length == 0 && !self->awaiting &&
         self->curtain == SIDE_NONE;
}

/* What comes next */

static Stride
stride (HfSession *self)
{
  if (!game_ui_for (hf_session_get_scenario (self))->by_phase)
    return STRIDE_ACTION;
  return hf_session_has_playback (self) &&
                 (self->stepping ||
                  g_settings_get_enum (settings_get (), "pause-at") == PAUSE_AFTER_ACTION)
             ? STRIDE_SEEN
             : STRIDE_PHASE;
}

static void
end_round (gpointer data)
{
  HfSession *self = data;

  self->timer = 0;
  hf_session_act (self, rules_pass (hf_session_get_scenario (self)));
  hf_session_note_automatic_pass (self);
}

static void
settle_replay (HfSession *self)
{
  if (!self->frame->past)
    return;
  if (self->events->len >= self->frame->length)
    {
      self->paused = TRUE;
      self->stepping = FALSE;
    }
  else if (!self->paused || self->stepping)
    worker_advance (self->worker, self->frame->revision, stride (self));
}

static void
settle_person (HfSession *self, SideId decider)
{
  const Frame *frame = self->frame;

  if (decider != viewer_of (frame) && needs_curtain (self, decider))
    self->curtain = decider;
  else if (decider != viewer_of (frame))
    hf_session_watch (self, decider);
  else if (frame->must_pass && view_status (frame->view).turn > 0 &&
           (!frame->can_undo || g_settings_get_boolean (settings_get (), "end-rounds")))
    self->timer = g_timeout_add_once (frame->can_undo ? 0 : session_at_speed (EMPTY_ROUND_MS),
                                      end_round, self);
}

void
session_settle (HfSession *self)
{
  const Frame *frame = self->frame;
  SideId decider = view_status (frame->view).side;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_person (frame, viewer_of (frame)))
    self->last_person = viewer_of (frame);
  else if (frame->people == 0)
    self->last_person = SIDE_NONE;
  if (!is_idle (self))
    return;
  self->rushing &=
      decider != SIDE_NONE && frame->people != 0 && !is_person (frame, decider) && !self->replay;

  if (self->replay)
    settle_replay (self);
  else if (frame->past || decider == SIDE_NONE)
    return;
  else if (is_person (frame, decider))
    settle_person (self, decider);
  else if (frame->people != 0 && !is_person (frame, viewer_of (frame)) &&
           !needs_curtain (self, g_bit_nth_lsf (frame->people, -1)))
    hf_session_watch (self, g_bit_nth_lsf (frame->people, -1));
  else if (frame->people != 0 || !self->paused || self->stepping)
    worker_step (self->worker, frame->revision, stride (self));
}

/* The worker and the clocks */

static gboolean
on_second (gpointer data)
{
  HfSession *self = data;
  SideId side = viewer_of (self->frame);

  if (hf_session_can_act (self))
    {
      self->clocks[side] = MAX (0, self->clocks[side] - 1);
      worker_tick (self->worker, side);
      g_signal_emit_by_name (self, "ticked");
    }
  return G_SOURCE_CONTINUE;
}

static void
start_clocks (HfSession *self, const Frame *frame)
{
  memcpy (self->clocks, frame->clocks, sizeof self->clocks);
  if (frame->clocks[viewer_of (frame)] != CLOCK_NONE)
    self->clock_timer = g_timeout_add (1000, on_second, self);
}

static void
on_frame (Frame *frame, gpointer data)
{
  HfSession *self = data;

  if (self->frame == NULL)
    start_clocks (self, frame);

  if (self->frame == NULL && has_fog (frame) && (frame->people & (frame->people - 1)) != 0 &&
      view_status (frame->view).side != SIDE_NONE)
    self->curtain = viewer_of (frame);
  else if (self->lifting ? viewer_of (frame) == self->curtain : !is_person (frame, self->curtain))
    {
      self->curtain = SIDE_NONE;
      self->lifting = FALSE;
    }
  self->awaiting = FALSE;
  g_queue_push_tail (&self->frames, frame);
  if (self->script == NULL)
    session_run (self, FALSE);
}

static void
on_outcome (Outcome outcome, const char *message, gpointer data)
{
  HfSession *self = data;

  if (outcome == OUTCOME_REFUSED)
    self->awaiting = FALSE;
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "outcome", outcome, message);
}

/* Asking */

const Frame *
hf_session_get_frame (HfSession *self)
{
  return self->frame;
}

const Scenario *
hf_session_get_scenario (HfSession *self)
{
  return view_scenario (self->frame->view);
}

const GArray *
hf_session_get_events (HfSession *self)
{
  return self->events;
}

int
hf_session_get_clock (HfSession *self, SideId side)
{
  return self->clocks[side];
}

gboolean
hf_session_is_seated (HfSession *self)
{
  return !self->replay && !self->frame->past && is_person (self->frame, viewer_of (self->frame));
}

gboolean
hf_session_can_act (HfSession *self)
{
  return is_idle (self) && !self->replay && is_viewers_decision (self->frame);
}

gboolean
hf_session_is_over (HfSession *self)
{
  return is_idle (self) && !self->replay && !self->frame->past && self->frame->finished;
}

void
hf_session_hurry (HfSession *self)
{
  const Frame *last = self->frames.length > 0 ? g_queue_peek_tail (&self->frames) : self->next;

  self->rushing = game_ui_for (hf_session_get_scenario (self))->by_phase &&
                  hf_session_is_seated (self) && !hf_session_can_act (self) &&
                  self->curtain == SIDE_NONE;
  if (self->script != NULL &&
      (self->rushing || is_viewers_decision (last != NULL ? last : self->frame)))
    session_run (self, TRUE);
}

/* Acting */

/* The revision for a request whose answer the person must wait for. */
static guint
await (HfSession *self)
{
  if (self->script == NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  self->awaiting = TRUE;
  g_signal_emit_by_name (self, "changed");
  return self->frame->revision;
}

void
hf_session_act (HfSession *self, Action action)
{
  self->passed_by_itself = FALSE;
  worker_act (self->worker, await (self), action);
}

void
hf_session_note_automatic_pass (HfSession *self)
{
  self->passed_by_itself = TRUE;
}

gboolean
hf_session_catch_late_pass (HfSession *self)
{
  gboolean late = self->passed_by_itself;

  self->passed_by_itself = FALSE;
  return late;
}

void
hf_session_suggest_set_up (HfSession *self)
{
  const PlayerInfo *players = player_list (hf_session_get_scenario (self)->rules);
  int strongest = 0;

  while (players[strongest + 1].name != NULL)
    strongest++;
  worker_set_up (self->worker, await (self), players[strongest].name);
}

void
hf_session_undo (HfSession *self)
{
  worker_undo (self->worker, await (self));
}

void
hf_session_redo (HfSession *self)
{
  worker_redo (self->worker, await (self));
}

void
hf_session_save (HfSession *self, GFile *file)
{
  worker_save (self->worker, file);
}

void
hf_session_set_player (HfSession *self, SideId side, const char *player)
{
  self->paused = FALSE;
  await (self);
  worker_set_player (self->worker, side, player);
}

/* Seats */

SideId
hf_session_get_curtain (HfSession *self)
{
  return self->curtain;
}

void
hf_session_lift_curtain (HfSession *self)
{
  if (self->curtain == SIDE_NONE || self->lifting)
    return;
  self->lifting = TRUE;
  worker_catch_up (self->worker, self->curtain, stride (self));
}

gboolean
hf_session_may_watch_any (HfSession *self)
{
  return self->frame->people == 0 || self->frame->finished;
}

void
hf_session_watch (HfSession *self, SideId side)
{
  self->awaiting = TRUE;
  worker_watch (self->worker, side);
}

/* Playback */

gboolean
hf_session_has_playback (HfSession *self)
{
  return self->replay || (self->frame->people == 0 && !self->frame->finished);
}

gboolean
hf_session_is_paused (HfSession *self)
{
  return self->paused;
}

static void
play_on (HfSession *self)
{
  if (self->script == NULL)
    session_settle (self);
  g_signal_emit_by_name (self, "changed");
}

void
hf_session_set_paused (HfSession *self, gboolean paused)
{
  self->paused = paused;
  self->stepping = FALSE;
  if (paused)
    worker_hold (self->worker);
  play_on (self);
}

void
hf_session_step (HfSession *self)
{
  self->paused = TRUE;
  session_run (self, TRUE);
  self->stepping = TRUE;
  play_on (self);
}

gboolean
hf_session_is_replay (HfSession *self)
{
  return self->replay;
}

void
hf_session_seek (HfSession *self, guint position)
{
  self->replay = self->paused = self->awaiting = TRUE;
  self->stepping = FALSE;
  worker_seek (self->worker, position);
  session_run (self, TRUE);
}

void
hf_session_leave_replay (HfSession *self, gboolean play_from_here)
{
  self->paused = self->awaiting = TRUE;
  session_run (self, TRUE);
  self->replay = FALSE;
  if (play_from_here)
    worker_branch (self->worker);
  else
    worker_resume (self->worker);
}

/* The object */

HfSession *
hf_session_new (Match *match, GFile *draft, const char *stamp)
{
  static const WorkerCallbacks callbacks = { on_frame, on_outcome };
  HfSession *self = g_object_new (HF_TYPE_SESSION, NULL);

  self->worker = worker_new (match, draft, stamp, &callbacks, self);
  return self;
}

static void
on_stopped (gpointer application)
{
  hf_application_start_items_changed (application);
  g_application_release (application);
}

void
hf_session_close (HfSession *self)
{
  GApplication *application = g_application_get_default ();

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (self->worker == NULL)
    return;
  /* The window goes at once, but the program stays until a save under way is on the disk. */
  g_application_hold (application);
  worker_stop (g_steal_pointer (&self->worker), on_stopped, application);
}

static void
hf_session_finalize (GObject *object)
{
  HfSession *self = HF_SESSION (object);

  hf_session_close (self);
  g_queue_clear_full (&self->frames, (GDestroyNotify) frame_free);
  g_clear_pointer (&self->frame, frame_free);
  g_clear_pointer (&self->next, frame_free);
  g_clear_pointer (&self->script, g_array_unref);
  g_array_unref (self->events);
  G_OBJECT_CLASS (hf_session_parent_class)->finalize (object);
}

static void
hf_session_class_init (HfSessionClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_session_finalize;
  g_signal_new ("changed", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("logged", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("event", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("skip", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_BOOLEAN, 1,
                G_TYPE_POINTER);
  g_signal_new ("ticked", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("outcome", HF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_STRING);
}

static void
hf_session_init (HfSession *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (Event));
  self->curtain = self->last_person = SIDE_NONE;
}
