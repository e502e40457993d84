/* What stands in the map's place for the period: the sheet of the selected unit type, or the table
 * of the selected word.
 *
 * Property "tabs": the stack of the period's page. The table shows with its "words". */
#pragma once

#include <adwaita.h>

#define HF_TYPE_PERIOD_SHEETS (hf_period_sheets_get_type ())
G_DECLARE_FINAL_TYPE (HfPeriodSheets, hf_period_sheets, HF, PERIOD_SHEETS, AdwBin)

/* Those in the window of @widget, or NULL. */
HfPeriodSheets *hf_period_sheets_find (GtkWidget *widget);
void hf_period_sheets_show_words (HfPeriodSheets *self);
