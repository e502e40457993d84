/* A game as the window sees it through a link. It shows the host's frames, tells the host when it
 * has, and sends up what the player does.
 *
 * Signals:
 *   "changed"  anything below may have changed, but for what is about guests;
 *              the first one means that there is a frame
 *   "logged"   (guint) the events from this index on are new or different
 *   "event"    (const Event *) it has been shown
 *   "skip"     (const Event *) return TRUE if showing it would be a waste of time
 *   "sound"    (Sound) it is time for that one
 *   "ticked"   a second has gone from a clock
 *   "notice"   (const Notice *) of any other kind; a line of the chat comes only once */
#pragma once

#include "link/link.h"
#include "widgets/game/game-ui.h"

#define HF_TYPE_SESSION (hf_session_get_type ())
G_DECLARE_FINAL_TYPE (HfSession, hf_session, HF, SESSION, GObject)

/* Takes @link. */
HfSession *hf_session_new (Link *link);
/* Closes the link at once. No signal follows. */
void hf_session_close (HfSession *self);

const Frame *hf_session_get_frame (HfSession *self);
/* As the watching side knows it. It lasts as long as the session. */
const Scenario *hf_session_get_scenario (HfSession *self);
/* Of Event: all that the watching side has been shown. */
const GArray *hf_session_get_events (HfSession *self);
/* The event being shown, or NULL; @progress runs from 0 to 1. */
const Event *hf_session_get_playing (HfSession *self, double *progress);

/* The seconds that @side has left, or CLOCK_NONE. They run only while its person can act. */
int hf_session_get_clock (HfSession *self, SideId side);

/* Whether the frame is the present, and the watching side is a person's. */
gboolean hf_session_is_seated (HfSession *self);
/* Whether, besides, that person is to decide and nothing is still being shown. */
gboolean hf_session_can_act (HfSession *self);
/* Whether a request has yet to be answered, which over a network takes a while. */
gboolean hf_session_is_awaiting (HfSession *self);
gboolean hf_session_is_over (HfSession *self);
/* Cuts short what is being shown if the watching person decides next. Where a side moves by phases,
 * it cuts short everything up to that decision. */
void hf_session_hurry (HfSession *self);

void hf_session_act (HfSession *self, Action action);
/* For a later part of one order, which is undone as a whole. */
void hf_session_act_on (HfSession *self, Action action);
/* The action just sent was a pass that the person did not ask for. */
void hf_session_note_automatic_pass (HfSession *self);
/* TRUE, once, if nobody has acted since such a pass: a pass now was probably meant for then. */
gboolean hf_session_catch_late_pass (HfSession *self);
/* See REQUEST_SKIP. */
void hf_session_skip_ahead (HfSession *self);
gboolean hf_session_is_skipping (HfSession *self);
void hf_session_stop_skipping (HfSession *self);
void hf_session_suggest_set_up (HfSession *self);
void hf_session_undo (HfSession *self);
void hf_session_redo (HfSession *self);
void hf_session_save (HfSession *self, GFile *file);
void hf_session_set_player (HfSession *self, SideId side, const char *player);

/* Between two people under fog: the side that the screen is hidden for, or SIDE_NONE. */
SideId hf_session_get_curtain (HfSession *self);
void hf_session_lift_curtain (HfSession *self);
/* Whether no person has a secret to keep, so that any side's view may be shown. */
gboolean hf_session_may_watch_any (HfSession *self);
/* SIDE_NONE shows everything. */
void hf_session_watch (HfSession *self, SideId side);

/* Whether it is a replay or a game of computers, which can be paused and stepped. */
gboolean hf_session_has_playback (HfSession *self);
gboolean hf_session_is_paused (HfSession *self);
void hf_session_set_paused (HfSession *self, gboolean paused);
void hf_session_step (HfSession *self);

gboolean hf_session_is_replay (HfSession *self);
/* Starts a replay if need be, and shows the last moment with at most @position events. */
void hf_session_seek (HfSession *self, guint position);
/* Ends the replay, in the present or, with @play_from_here, as a new game from the moment shown. */
void hf_session_leave_replay (HfSession *self, gboolean play_from_here);

/* Games with guests. */
/* Whether this screen is a guest's, and the game is still its host's. */
gboolean hf_session_is_guest (HfSession *self);
const Attendance *hf_session_get_attendance (HfSession *self);
/* NULL unless guests have been invited from this screen. */
const Door *hf_session_get_door (HfSession *self);
/* The last NOTICE_CONTACT. Without one, the host counts as reached. */
const Notice *hf_session_get_contact (HfSession *self);
/* Of Notice, oldest first. */
const GArray *hf_session_get_chat (HfSession *self);
/* Whether the lines that come now were said before this screen was there to show them. */
gboolean hf_session_is_catching_up (HfSession *self);
void hf_session_say (HfSession *self, const char *text, gboolean to_allies);
void hf_session_listen (HfSession *self, const Address *listen, const Address *name);
void hf_session_revoke (HfSession *self, SideId side, gboolean renew);
void hf_session_set_clocks_wait (HfSession *self, gboolean wait);
