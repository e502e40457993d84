/* Shortens a text by what it shares with the one before. A run of lines that the old text has too
 * becomes the one line <same from="N" lines="COUNT"/>, where the old text's first line is 0. */
#pragma once

#include "core/scenario/problems.h"

/* Each line of @old and @text ends with a line feed, and none starts with "<same ". */
GBytes *line_patch_make (GBytes *old, GBytes *text);
/* NULL if it added an error to @problems, as it does for a result of more than @limit bytes. */
GBytes *line_patch_apply (GBytes *old, GBytes *patch, gsize limit, Problems *problems);
