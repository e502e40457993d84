/* Plays the worker's frames, one event at a time. */
#include "widgets/game/session-private.h"

#include "widgets/settings.h"

/* A frame whose events would take longer at normal speed is played faster. */
#define LONGEST_SCRIPT_MS 6000
#define SHORTEST_CUE_MS 16

int
session_at_speed (int milliseconds)
{
  static const int percent[] = {
    [SPEED_SLOW] = 170, [SPEED_NORMAL] = 100, [SPEED_FAST] = 40, [SPEED_INSTANT] = 0
  };

  return milliseconds * percent[g_settings_get_enum (settings_get (), "speed")] / 100;
}

static gboolean
calls_for_pause (const Event *event)
{
  PauseAt pause_at = g_settings_get_enum (settings_get (), "pause-at");

  return (pause_at == PAUSE_AT_TURN && event->role == ROLE_TURN) ||
         (pause_at == PAUSE_AT_ROUND && event->role == ROLE_PHASE) ||
         (pause_at == PAUSE_AFTER_ACTION && event->role == ROLE_ACTION);
}

static void
show_next (HfSession *self)
{
  if (self->next == NULL)
    return;
  g_clear_pointer (&self->frame, frame_free);
  self->frame = g_steal_pointer (&self->next);
}

static void
jump (HfSession *self)
{
  const GArray *news = self->next->events;
  guint kept = self->next->kept;
  guint same = 0;

  while (kept + same < self->events->len && same < news->len &&
         memcmp (&g_array_index (self->events, Event, kept + same),
                 &g_array_index (news, Event, same), sizeof (Event)) == 0)
    same++;
  g_array_set_size (self->events, kept);
  g_array_append_vals (self->events, news->data, news->len);
  show_next (self);
  g_signal_emit_by_name (self, "logged", kept + same);
}

static int
duration_of (HfSession *self, const Event *event)
{
  gboolean own = hf_session_is_seated (self) && event->side == viewer_of (self->frame);
  int duration = game_ui_for (hf_session_get_scenario (self))->duration (event, own);
  gboolean skipped = FALSE;

  if (duration > 0)
    g_signal_emit_by_name (self, "skip", event, &skipped);
  return skipped ? 0 : duration;
}

static void
begin_frame (HfSession *self)
{
  self->next = g_queue_pop_head (&self->frames);
  if (self->next->kind == FRAME_JUMP)
    jump (self);
  else
    {
      self->script = g_array_ref (self->next->events);
      self->cue = 0;
      self->script_ms = 0;
      for (guint i = 0; i < self->script->len; i++)
        self->script_ms += duration_of (self, &g_array_index (self->script, Event, i));
    }
}

static void
finish_cue (HfSession *self)
{
  const Event *event = &g_array_index (self->script, Event, self->cue++);

  if (hf_session_has_playback (self) && calls_for_pause (event))
    self->paused = TRUE;
  self->stepping = FALSE;
  g_array_append_vals (self->events, event, 1);
  g_signal_emit_by_name (self, "logged", self->events->len - 1);
  g_signal_emit_by_name (self, "event", event);
}

static void
on_cue_over (gpointer data)
{
  HfSession *self = data;

  self->timer = 0;
  finish_cue (self);
  session_run (self, FALSE);
}

/* FALSE if it takes no time. */
static gboolean
begin_cue (HfSession *self, gboolean hurry)
{
  int duration = hurry || self->rushing
                     ? 0
                     : duration_of (self, &g_array_index (self->script, Event, self->cue));

  if (self->cue > 0 && self->cue == self->script->len - 1 &&
      !game_ui_for (hf_session_get_scenario (self))->by_phase)
    show_next (self);
  self->cue_start = g_get_monotonic_time ();
  self->cue_ms =
      session_at_speed (duration * LONGEST_SCRIPT_MS / MAX (self->script_ms, LONGEST_SCRIPT_MS));
  if (self->cue_ms < SHORTEST_CUE_MS)
    self->cue_ms = 0;
  else
    self->timer = g_timeout_add_once (self->cue_ms, on_cue_over, self);
  return self->cue_ms > 0;
}

void
session_run (HfSession *self, gboolean hurry)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  while (self->timer == 0 && (self->script != NULL || self->frames.length > 0))
    {
      if (self->script == NULL)
        begin_frame (self);
      else if (self->cue == self->script->len)
        {
          show_next (self);
          g_clear_pointer (&self->script, g_array_unref);
        }
      else if (!begin_cue (self, hurry))
        finish_cue (self);
    }
  if (self->script == NULL)
    session_settle (self);
  g_signal_emit_by_name (self, "changed");
}

const Event *
hf_session_get_playing (HfSession *self, double *progress)
{
  if (self->script == NULL || self->cue >= self->script->len || self->cue_ms == 0)
    return NULL;
  if (progress != NULL)
    *progress =
        MIN (1, (double) (g_get_monotonic_time () - self->cue_start) / (1000.0 * self->cue_ms));
  return &g_array_index (self->script, Event, self->cue);
}
