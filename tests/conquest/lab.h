/* Tiny conquest games for tests.
 *
 * The period has s (soldier: 2 moves on land and hills), b (boat: 2 moves at sea, holds two
 * soldiers), p (plane: 4 moves anywhere), c (city: holds two of each), k (keep), food and arrows.
 * Nothing fights, builds or eats until a test says so. The map is 24 by 9, with a hill at 0402 and
 * sea in rows 5 to 7. Each side has a keep in row 1, from column 14, so that the game goes on. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/observe.h"
#include "systems/conquest/xconq/xconq.h"

enum
{
  SOLDIER,
  BOAT,
  PLANE,
  CITY,
  KEEP,
};

typedef struct
{
  Scenario *scenario;
  Conquest *game;
  GArray *reports;
  View *view; /* the last one asked for */
} Lab;

/* NULL if it added an error to @problems. */
Period *period_from_text (const char *text, Problems *problems);
Period *lab_period (const char *words);
/* @units is such as "s0@0202 c-@0302 s1@0402/3": type, side, hex and perhaps hit points. A unit on
 * a taken hex goes inside. There are two sides, or as many as the units mention. */
Scenario *lab_scenario (const Period *period, const char *units);
/* Takes over @scenario. */
Lab *lab_start (Scenario *scenario, guint64 seed);
Lab *lab_new (const char *words, const char *units);
void lab_free (Lab *lab);

HexId lab_hex (const Lab *lab, const char *name);
/* "0202" is the outermost unit there, and "0202.1" the first inside it. NULL if there is none. */
Unit *lab_unit (const Lab *lab, const char *place);
const ConquestView *lab_view (Lab *lab, SideId side);
gboolean lab_try (Lab *lab, Command command);
void lab_do (Lab *lab, Command command);
/* Commands for the deciding side, which are skipped if they are refused: "0202>0302" steps,
 * "0202+s" builds, "0202~^" terraforms, "0202!" disbands, "E" ends a phase and "T" a whole turn. */
void lab_play (Lab *lab, const char *script);
/* @to is a hex, or the place of a unit to follow or join, or NULL. */
void lab_order (Lab *lab, const char *place, OrderKind kind, const char *to);
int lab_count (const Lab *lab, ReportKind kind, Cause cause);

/* The rest is for any game. */
GBytes *state_bytes (const Conquest *game);
void assert_sound (const Conquest *game);
/* The state read back from what it writes. */
Conquest *assert_reloads (const Conquest *game);
void assert_no_errors (const Problems *problems);
/* Where HEXFRONT_XCONQ_DIR says that Xconq's library and its tables are, or NULL. The caller frees
 * it. */
char *xconq_folder (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lab, lab_free)
