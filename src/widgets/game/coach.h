/* A tutorial's guide: one lesson at a time, each ended by the player doing it. A rule system
 * numbers the deeds that its lessons ask for, and tells the coach of those that it notices. */
#pragma once

#include <gtk/gtk.h>

/* A bit for each deed. */
typedef guint32 Deeds;

static inline Deeds
deeds_of (int deed)
{
  return 1U << deed;
}

static inline Deeds
deed_if (gboolean done, int deed)
{
  return done ? deeds_of (deed) : 0;
}

/* Its texts are msgids. */
typedef struct
{
  int deed;
  const char *title;
  const char *text;
  const char *task;
} Lesson;

#define HF_TYPE_COACH (hf_coach_get_type ())
G_DECLARE_FINAL_TYPE (HfCoach, hf_coach, HF, COACH, GtkBox)

/* @lessons end with the one that has @last_deed, which stays to the end of the game. @board is the
 * rule system's own, and is only kept for it, with no reference. */
HfCoach *hf_coach_new (const Lesson *lessons, int last_deed, GObject *board);
GObject *hf_coach_get_board (HfCoach *self);
/* @deeds have just been done. */
void hf_coach_notice (HfCoach *self, Deeds deeds);
/* @deeds show on the board now. Those that did not at the last call have just been done. */
void hf_coach_notice_board (HfCoach *self, Deeds deeds);
/* Leaves out any lessons between the present one and that of @deed. */
void hf_coach_skip_to (HfCoach *self, int deed);
/* The game is over. The lessons that are left can still be read, but ask for nothing. */
void hf_coach_finish (HfCoach *self);
