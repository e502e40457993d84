/* The readers of an Xconq file's sections. Private to the importer.
 *
 * A later period or map replaces an earlier one, so what depends on them is first only marked, and
 * read once every file has been walked through. Each reader returns FALSE after an error. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/period.h"
#include "systems/conquest/xconq/source.h"

#define MAX_FIELDS (2 * MAX_TYPES)

/* A section's place in its file. The text belongs to another Source. */
typedef struct
{
  Source body;    /* from the line after its heading, with the heading's line as the last read */
  int numbers[8]; /* those of its heading */
  int n_lines;    /* that it has */
} Section;

/* Puts the whole numbers at the start of @text, at most @most, in @numbers, and counts them. */
int parse_numbers (const char *text, int *numbers, int most);
/* The same for the next line; FALSE, with an error, if there are fewer than @least. */
gboolean read_numbers (Source *source, int *numbers, int least, int most);
/* A name with its stars as spaces. The caller frees it. */
char *xconq_name (const char *text);
/* Xconq's axes lean, and count from the south. HEX_NONE if @y is off the map. */
HexId xconq_hex (const Grid *grid, int x, int y);

gboolean read_map_section (Scenario *scenario, Section *section);
gboolean read_sides_section (Scenario *scenario, Section *section);
gboolean read_globals_section (Scenario *scenario, Section *section);
/* Raises @n_sides to take in every side that the units mention. */
gboolean read_units_sections (Scenario *scenario, GArray *sections, int *n_sides);
