/* When a game makes its sounds. An event that is not animated makes none. */
#include "widgets/game/session-private.h"

static void
emit (HfSession *self, Sound sound)
{
  if (sound != SOUND_NONE)
    g_signal_emit_by_name (self, "sound", (int) sound);
}

static void
on_impact (gpointer data)
{
  HfSession *self = data;

  self->sounds.timer = 0;
  emit (self, self->sounds.impact);
}

static void
begin_event (HfSession *self, const Event *event)
{
  EventSounds sounds = game_ui_for (hf_session_get_scenario (self))->sounds (event);

  emit (self, sounds.start);
  self->sounds.impact = sounds.impact;
  if (sounds.impact != SOUND_NONE)
    self->sounds.timer =
        g_timeout_add_once (self->script.cue_ms * sounds.impact_percent / 100, on_impact, self);
}

/* An onlooker hears the winner's. */
static Sound
result_sound (const Frame *frame)
{
  SideId winner = view_status (frame->view).winner;
  SideId side = view_side (frame->view);
  gboolean plays = side != SIDE_NONE && !frame_is_computer (frame, side);

  return winner == SIDE_NONE || (plays && !(view_allies (frame->view) & side_bit (winner)))
             ? SOUND_DEFEAT
             : SOUND_VICTORY;
}

/* The turn is announced only to a person who has had to wait for it. */
static void
announce (HfSession *self)
{
  const Frame *frame = self->script.frame;
  SideId decider = view_status (frame->view).side;

  if (frame->past)
    return;
  if (decider != SIDE_NONE && decider != view_side (frame->view))
    self->sounds.waited = TRUE;
  else if (self->sounds.waited && hf_session_can_act (self) && !frame->passing)
    {
      self->sounds.waited = FALSE;
      emit (self, SOUND_TURN);
    }
  if (self->sounds.under_way && frame->finished)
    emit (self, result_sound (frame));
  self->sounds.under_way = !frame->finished;
}

void
session_stop_sounds (HfSession *self)
{
  g_clear_handle_id (&self->sounds.timer, g_source_remove);
}

void
session_follow_with_sounds (HfSession *self)
{
  const Event *playing = script_playing (&self->script, NULL);

  if (playing != NULL && self->sounds.cue_start == self->script.cue_start)
    return;
  session_stop_sounds (self);
  self->sounds.cue_start = self->script.cue_start;
  if (playing != NULL)
    begin_event (self, playing);
  else if (script_is_idle (&self->script))
    announce (self);
}
