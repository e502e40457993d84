/* A part of a scenario's map, and where its hexes go when it is moved or pasted. */
#pragma once

#include "core/scenario/scenario.h"

typedef enum
{
  TAKE_ALL,
  TAKE_GROUND, /* the terrain, with its roads, hexsides, levels and names */
  TAKE_UNITS,
  N_TAKES,
} Take;

typedef struct
{
  Scenario *scenario;
  guint8 *inside; /* a flag for each of its hexes */
  Take take;
  int seam; /* on a map that wraps, the columns before this one lie east of the last */
} Clip;

/* It keeps neighbours together wherever it puts them, as it works on axes where a hex is two units
 * long in the direction of the stagger. */
typedef struct
{
  const Clip *clip;
  Grid to;
  Cell scale; /* -1 on an axis that is mirrored, and else 1 */
  Cell shift;
} Transfer;

/* At least one hex has to be @inside. */
Clip *clip_new (const Scenario *scenario, const guint8 *inside, Take take);
void clip_free (Clip *clip);
/* For the clipboard. Reading gives NULL for anything that was not written so. */
GBytes *clip_write (const Clip *clip);
Clip *clip_read (GBytes *bytes);

/* FALSE for HEX_NONE. */
static inline gboolean
clip_has (const Clip *clip, HexId hex)
{
  return hex != HEX_NONE && clip->inside[hex];
}

/* Gives the clip's hexes in @scenario the terrain @type, and no names. */
void clip_clear_terrain (const Clip *clip, Scenario *scenario, int type);

/* To the same place on @to, which has the clip's orientation. */
Transfer transfer_new (const Clip *clip, const Grid *to);
gboolean transfer_changes_nothing (const Transfer *transfer);
/* The cell that the middle of the clip goes to. */
Cell transfer_middle (const Transfer *transfer);
void transfer_shift (Transfer *transfer, Cell from, Cell to);
/* In its place, or half a hex from there. Doing it twice changes nothing. */
void transfer_mirror (Transfer *transfer, gboolean east_to_west);

/* Where any cell of the clip's map goes. */
Cell transfer_cell (const Transfer *transfer, Cell cell);
/* HEX_NONE for a hex that is not in the clip, or that falls off the map. */
HexId transfer_hex (const Transfer *transfer, HexId hex);
/* The same, but such a hex stays where it is. */
HexId transfer_follow (const Transfer *transfer, HexId hex);
/* A flag for each hex that the clip comes to. The caller frees it. */
guint8 *transfer_target (const Transfer *transfer);
/* Lays the clip's terrain and names in @scenario. @types has a type for each of the clip's, or is
 * NULL for a move within the scenario. */
void transfer_terrain (const Transfer *transfer, Scenario *scenario, const int *types);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Clip, clip_free)
