/* Pausing, stepping and replays. */
#include "widgets/game/session-private.h"
#include "widgets/settings.h"

static void
set_paused (HfSession *self, gboolean paused)
{
  self->paused = paused;
  session_send (self, (Request){ .kind = paused ? REQUEST_PAUSE : REQUEST_PLAY });
}

static void
make_paused (HfSession *self)
{
  if (!self->paused)
    set_paused (self, TRUE);
}

void
session_pause_after (HfSession *self, const Event *event)
{
  PauseAt pause_at = g_settings_get_enum (settings_get (), "pause-at");

  if (hf_session_has_playback (self) &&
      ((pause_at == PAUSE_AT_TURN && event->role == ROLE_TURN) ||
       (pause_at == PAUSE_AT_ROUND && event->role == ROLE_PHASE) ||
       (pause_at == PAUSE_AFTER_ACTION && event->role == ROLE_ACTION)))
    make_paused (self);
}

void
session_pause_at_end (HfSession *self)
{
  const Frame *frame = self->script.frame;

  if (self->replay && frame->past && self->script.events->len >= frame->length)
    make_paused (self);
}

gboolean
hf_session_has_playback (HfSession *self)
{
  return self->replay || (self->script.frame->people == 0 && !self->script.frame->finished &&
                          !hf_session_is_guest (self));
}

gboolean
hf_session_is_paused (HfSession *self)
{
  return self->paused;
}

void
hf_session_set_paused (HfSession *self, gboolean paused)
{
  set_paused (self, paused);
  if (script_is_idle (&self->script))
    session_pause_at_end (self);
  g_signal_emit_by_name (self, "changed");
}

void
hf_session_step (HfSession *self)
{
  make_paused (self);
  script_finish (&self->script);
  session_send (self, (Request){ .kind = REQUEST_STEP });
}

gboolean
hf_session_is_replay (HfSession *self)
{
  return self->replay;
}

void
hf_session_seek (HfSession *self, guint position)
{
  make_paused (self);
  self->replay = self->awaiting = TRUE;
  session_send (self, (Request){ REQUEST_SEEK, .position = position });
  script_finish (&self->script);
}

void
hf_session_leave_replay (HfSession *self, gboolean play_from_here)
{
  set_paused (self, TRUE);
  self->awaiting = TRUE;
  script_finish (&self->script);
  self->replay = FALSE;
  session_send (self, (Request){ .kind = play_from_here ? REQUEST_BRANCH : REQUEST_RESUME });
}
