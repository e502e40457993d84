/* A row of a form: one Field, with the control that suits it. It hides while the field does not
 * apply. Each change is a command, named by the row's title.
 *
 * Construct properties: "field", its name; "index", or else the row follows the selection; and
 * "wide", to put the control under the title. Property "subtitle". */
#pragma once

#include <adwaita.h>

#define HF_TYPE_FIELD_ROW (hf_field_row_get_type ())
G_DECLARE_FINAL_TYPE (HfFieldRow, hf_field_row, HF, FIELD_ROW, AdwPreferencesRow)

GtkWidget *hf_field_row_new (const char *field, int index);
void hf_field_row_set_index (HfFieldRow *self, int index);
