/* Watching a game again from its recorded events, which are an array of Event. */
#pragma once

#include "core/rules/rules.h"

/* Whether @event is something that a side did, and not what followed from it. */
gboolean history_is_action (const Event *event);
/* The number of events up to and including all that followed from the action at @index. */
guint history_action_end (const GArray *events, guint index);
/* The same up to the first action of the next round or phase. */
guint history_phase_end (const GArray *events, guint index);
/* The end of the action with which a turn began, where 0 is the last; 0 if it is not there. */
guint history_turn_start (const GArray *events, int turns_ago);
/* The number of events before the first action: the dealing of the first card, if any. */
guint history_opening (const GArray *events);

/* Recalls the events from @start up to @end into @game. Returns @end, or the index of the first
 * that could not follow. */
guint history_recall (Game *game, const GArray *events, guint start, guint end);

/* Appends to @seen what @side learnt of the events from @start up to @end. */
void history_for_side (const GArray *events,
                       const Scenario *scenario,
                       SideId side,
                       guint start,
                       guint end,
                       GArray *seen);
/* The index of the first event from @start on that @side learnt of, or else their number. */
guint history_next_seen (const GArray *events, const Scenario *scenario, SideId side, guint start);
/* How many of the events from @start up to @end @side learnt of. */
guint history_count_seen (const GArray *events,
                          const Scenario *scenario,
                          SideId side,
                          guint start,
                          guint end);

/* Appends to an array of int the score at the start and after each turn, if the rules keep one. The
 * events are then recalled into @game. */
void history_scores (Game *game, const GArray *events, GArray *scores);
