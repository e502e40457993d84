/* A screen without a window, at the end of the owner's link or a guest's. It says at once that each
 * frame is shown, and keeps the last of everything that it is told. */
#pragma once

#include "net/guest.h"

/* Runs the main context until @condition holds, and fails the test if that takes two minutes. */
#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 since_ = g_get_monotonic_time (); !(condition);)                                     \
  wait_a_moment (since_, G_STRLOC ": " #condition)

void wait_a_moment (gint64 since, const char *condition);
/* Runs the main context for at least so long. */
void wait_for_milliseconds (int count);

typedef struct Screen Screen;

struct Screen
{
  Link *link;
  gboolean stopped; /* a guest's link has been closed, and has written all */
  GString *wire;    /* the messages that a guest has had, each with its RS */

  Frame *frame;
  GArray *events;
  int n_frames;
  int n_past_frames;
  void (*inspect) (Screen *self, const Frame *next); /* before it takes a frame; may be NULL */

  int n_refusals;
  char *refusal;
  int n_saves;
  int n_ticks;
  Attendance attendance;
  Door *door;
  HostContact contact;
  char *cause;
  int n_arrivals;
  int n_losses;
  GString *chat; /* a line such as "all 1 Hello" for each */
  guint64 chat_time;

  /* See screen_play(). */
  int asked;
  int last_ask;
  gboolean resigns;
  RequestKind last_kind;
};

/* Takes @link. */
Screen *screen_new (Link *link);
/* A guest's, which keeps nothing on disk. It returns without waiting. */
Screen *screen_call (const Invitation *invitation);
/* The same with any ticket, which it takes. */
Screen *screen_call_with (Ticket *ticket, gboolean keeps);
/* It waits until it is shown to be present. */
Screen *screen_join (const Invitation *invitation);
void screen_free (Screen *self);

void screen_send (const Screen *self, Request request);
/* The same, in answer to its last frame. */
void screen_answer (const Screen *self, Request request);
/* Answers, and waits for a frame. */
const Frame *screen_ask (Screen *self, Request request);
/* Answers, and waits for a refusal. */
void screen_assert_refused (Screen *self, Request request);
void screen_say (const Screen *self, const char *text, gboolean to_allies);
gboolean screen_has_heard (const Screen *self, const char *line);

SideId screen_side (const Screen *self);
gboolean screen_decides (const Screen *self);
gboolean screen_is_finished (const Screen *self);
/* Its view and events. The caller frees it. */
char *screen_text (const Screen *self);

/* Makes @count more requests as its turn comes: moves at random, and now and then an undo. Each
 * follows from the position and from how many came before it, and is sent only once. */
void screen_play (Screen *self, int count, gboolean then_resign);
/* The same, and it waits until it has to decide again. */
void screen_play_and_wait (Screen *self, int count);

Action resignation_for (const Scenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Screen, screen_free)
