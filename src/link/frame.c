#include "link/frame.h"

Frame *
frame_new (FrameKind kind)
{
  Frame *frame = g_new0 (Frame, 1);

  frame->kind = kind;
  frame->events = g_array_new (FALSE, FALSE, sizeof (Event));
  frame->scores = g_array_new (FALSE, FALSE, sizeof (int));
  frame->curtain = SIDE_NONE;
  for (SideId side = 0; side < MAX_SIDES; side++)
    frame->clocks[side] = CLOCK_NONE;
  return frame;
}

void
frame_free (Frame *frame)
{
  view_unref (frame->view);
  g_array_unref (frame->events);
  g_array_unref (frame->scores);
  for (SideId side = 0; side < MAX_SIDES; side++)
    g_free (frame->players[side]);
  g_free (frame);
}
