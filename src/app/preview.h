/* What the start screen says and shows of one file, in the user's language. */
#pragma once

#include "widgets/game/game-ui.h"

#define THUMBNAIL_WIDTH 252
#define THUMBNAIL_HEIGHT 160

typedef enum
{
  PREVIEW_GAME,
  PREVIEW_SCENARIO,  /* or a campaign */
  PREVIEW_GENERATOR, /* of its sample's file */
} PreviewKind;

/* A text may be empty, but is never NULL. */
typedef struct
{
  char *title;
  char *summary;
  char *details;
  char *own_title;       /* as in the file, by which the record knows it */
  GdkTexture *thumbnail; /* NULL for a game */

  /* What a scenario is sorted by. The cache does not keep these, and a campaign has no heading. */
  RulesKind rules;
  StartPlace place;
  int hexes;
} Preview;

/* Reads and draws @bytes, which are the contents of @file, at @scale pixels to a widget's unit;
 * with 0 it draws nothing. NULL if they cannot be read as that kind. It is slow, and any thread may
 * call it. */
Preview *preview_make (PreviewKind kind, GFile *file, GBytes *bytes, int scale);
void preview_free (Preview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Preview, preview_free)
