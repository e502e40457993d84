/* What a period says of one unit type, in a player's words. */
#pragma once

#include "systems/conquest/edit/word-table.h"

typedef struct
{
  const char *title; /* a msgid */
  const char *word;
  gboolean passive; /* the other type acts, and this one is acted on */
  int offset;       /* added to the word's value for showing */
} Trait;

/* With an axis, each trait has a value for each type of that axis. */
typedef struct
{
  const char *title; /* a msgid */
  Axis axis;
  const Trait *traits; /* ended by one with no title */
} TraitGroup;

/* Ended by one with no title. */
extern const TraitGroup trait_groups[];

/* @other is a type of its group's axis, or 0. */
int trait_get (const Trait *trait, const Period *period, int type, int other);
/* As one command. @text is a number, or blank for 0. If it is neither, the toolbox says so. */
gboolean trait_set (const Trait *trait, HfToolbox *toolbox, int type, int other, const char *text);
