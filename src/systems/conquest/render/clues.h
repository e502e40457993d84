/* Guessing what a period's type is from its name. */
#pragma once

#include <glib.h>

/* Whether @name has one of @clues as a whole word, or its plural. Clues are in lower case with
 * spaces between them, and a hyphen joins the words of one. */
gboolean clues_match (const char *clues, const char *name);
