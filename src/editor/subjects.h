/* The kinds of thing that a designer selects, adds and removes, and that fields belong to. */
#pragma once

#include "core/scenario/scenario.h"

/* Each system numbers its own from FIRST_OWN_SUBJECT. */
typedef int Subject;
enum
{
  SUBJECT_SCENARIO, /* its index is always 0 */
  SUBJECT_SIDE,
  SUBJECT_TERRAIN,
  SUBJECT_DOMAIN,
  SUBJECT_HEX,
  FIRST_OWN_SUBJECT,
  MAX_SUBJECTS = 24,
};

/* Any text may be NULL. All but the word are msgids. */
typedef struct
{
  const char *word;     /* in layouts and actions; no two systems have the same */
  const char *add;      /* the title of the command */
  const char *remove;   /* the same */
  const char *full;     /* why no more can be added */
  const char *question; /* before removing one, if other things can go with it */
  int fewest;
  gboolean removal_unselects; /* rather than selecting the next */
  gboolean resizing_unselects;
} SubjectInfo;

/* Never NULL. It is empty for a number that the system does not use. */
const SubjectInfo *subject_info (RulesKind rules, Subject subject);
/* The one of any system that has @word, or else SUBJECT_SCENARIO. */
Subject subject_from_word (const char *word);
/* How many there are of @subject. */
int subject_count (const Scenario *scenario, Subject subject);
