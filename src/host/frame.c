#include "host/frame.h"

#include "host/history.h"

static Frame *
frame_alloc (const Match *match, SideId side, FrameKind kind, guint start, guint end)
{
  const GArray *events = match_events (match);
  Frame *frame = g_new0 (Frame, 1);

  frame->kind = kind;
  frame->kept = history_count_seen (events, match_scenario (match), side, start);
  frame->events = history_for_side (events, match_scenario (match), side, start, end);
  frame->length = end == events->len
                      ? frame->kept + frame->events->len
                      : history_count_seen (events, match_scenario (match), side, events->len);
  frame->finished = match_status (match).side == SIDE_NONE;
  frame->people = match_people (match) & ~(frame->finished ? 0 : match_status (match).out);
  frame->can_branch = rules_traits (match_scenario (match)).resumable;
  for (SideId seat = 0; seat < MAX_SIDES; seat++)
    {
      frame->players[seat] = g_strdup (match_player (match, seat));
      frame->clocks[seat] = match_clock (match, seat);
    }
  return frame;
}

Frame *
frame_new (const Match *match, SideId side, FrameKind kind, guint start)
{
  Frame *frame = frame_alloc (match, side, kind, start, match_events (match)->len);
  SideId decider = match_status (match).side;

  frame->view = match_observe (match, side);
  if (decider == side)
    {
      frame->can_undo = match_can_undo (match);
      frame->can_redo = match_can_redo (match);
      frame->must_pass = match_must_pass (match);
    }
  else if (decider == SIDE_NONE)
    {
      frame->seed = match_seed (match);
      if (!rules_traits (match_scenario (match)).large_state)
        {
          g_autoptr (Game) origin = match_origin (match);

          frame->turn_views = history_turn_views (origin, match_events (match), side);
        }
    }
  return frame;
}

Frame *
frame_new_past (const Match *match,
                const Game *past,
                SideId side,
                FrameKind kind,
                guint start,
                guint end)
{
  Frame *frame = frame_alloc (match, side, kind, start, end);

  frame->view = game_observe (past, side);
  frame->past = TRUE;
  return frame;
}

void
frame_free (Frame *frame)
{
  view_unref (frame->view);
  g_array_unref (frame->events);
  g_clear_pointer (&frame->turn_views, g_ptr_array_unref);
  for (SideId side = 0; side < MAX_SIDES; side++)
    g_free (frame->players[side]);
  g_free (frame);
}
