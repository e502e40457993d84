#include "host/history.h"

static const Event *
event_at (const GArray *events, guint index)
{
  return &g_array_index (events, Event, index);
}

gboolean
history_is_action (const Event *event)
{
  return event->role == ROLE_ACTION || event->role == ROLE_MINOR_ACTION ||
         event->role == ROLE_RESIGNATION;
}

static guint
next_action (const GArray *events, guint index)
{
  while (index < events->len && !history_is_action (event_at (events, index)))
    index++;
  return index;
}

guint
history_action_end (const GArray *events, guint index)
{
  return next_action (events, MIN (index + 1, events->len));
}

guint
history_phase_end (const GArray *events, guint index)
{
  while (index < events->len && event_at (events, index)->role != ROLE_PHASE)
    index++;
  return history_action_end (events, index);
}

guint
history_turn_start (const GArray *events, int turns_ago)
{
  for (guint i = events->len; i-- > 0;)
    if (event_at (events, i)->role == ROLE_TURN && turns_ago-- == 0)
      return history_action_end (events, i);
  return 0;
}

guint
history_opening (const GArray *events)
{
  return next_action (events, 0);
}

guint
history_recall (Game *game, const GArray *events, guint start, guint end)
{
  while (start < end && game_recall (game, event_at (events, start)))
    start++;
  return start;
}

void
history_for_side (const GArray *events,
                  const Scenario *scenario,
                  SideId side,
                  guint start,
                  guint end,
                  GArray *seen)
{
  Event event;

  for (guint i = start; i < end; i++)
    if (event_for_side (event_at (events, i), scenario, side, &event))
      g_array_append_val (seen, event);
}

guint
history_next_seen (const GArray *events, const Scenario *scenario, SideId side, guint start)
{
  while (start < events->len && !event_for_side (event_at (events, start), scenario, side, NULL))
    start++;
  return start;
}

guint
history_count_seen (const GArray *events,
                    const Scenario *scenario,
                    SideId side,
                    guint start,
                    guint end)
{
  guint count = 0;

  for (guint i = start; i < end; i++)
    count += event_for_side (event_at (events, i), scenario, side, NULL) ? 1 : 0;
  return count;
}

void
history_scores (Game *game, const GArray *events, GArray *scores)
{
  int score = 0;

  for (guint i = 0; i <= events->len && game_score (game, &score); i++)
    {
      if (i == events->len || event_at (events, i)->role == ROLE_TURN)
        g_array_append_val (scores, score);
      if (i < events->len)
        game_recall (game, event_at (events, i));
    }
}
