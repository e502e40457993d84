/* One unit's row in the order of battle. A typed cell is a GtkText, and a chosen one a GtkButton.
 */
#pragma once

#include <gtk/gtk.h>

#include "systems/cards/edit/roster.h"

typedef struct
{
  UnitId unit;
  GtkWidget *box;
  GtkWidget *check;
  GtkWidget *counter;
  GtkWidget *halves; /* two boxes of cells, on one line or on two */
  GtkWidget *cells[N_ROSTER_COLUMNS];
} RosterRow;

/* With floating widgets. Free it with g_free(). */
RosterRow *roster_row_new (void);
/* The same with a button for each column's title. */
RosterRow *roster_row_new_heading (void);
/* The width that a row needs for all its cells to be on one line. */
int roster_row_unfolded_width (void);
/* Puts the cells on two lines, or on one. */
void roster_row_fold (RosterRow *row, gboolean folded);
void roster_row_show (RosterRow *row, const Scenario *scenario, UnitId unit);
/* Marks the title of the column that the table is sorted by. */
void roster_row_show_order (RosterRow *heading, RosterColumn sorted, gboolean descending);
