/* The overview's list of towns, or of the other units, which can be sorted and filtered.
 *
 * Signals:
 *   "chosen"  (const Unit *) its row has been activated */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define HF_TYPE_UNIT_TABLE (hf_unit_table_get_type ())
G_DECLARE_FINAL_TYPE (HfUnitTable, hf_unit_table, HF, UNIT_TABLE, GtkBox)

/* With @towns it lists whatever cannot move or is a maker, and otherwise whatever can move. */
void hf_unit_table_set_up (HfUnitTable *self, const Scenario *scenario, gboolean towns);
/* Lists the view's own units, or an onlooker's of every side. */
void hf_unit_table_show (HfUnitTable *self, const View *view, gboolean past);
