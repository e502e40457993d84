/* Adds a number of units of the kind in hand to the reserve, or deletes that kind if it is one of
 * the designer's templates. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_UNIT_ADDER (hf_unit_adder_get_type ())
G_DECLARE_FINAL_TYPE (HfUnitAdder, hf_unit_adder, HF, UNIT_ADDER, AdwBin)

/* A window's action: saves the selected unit as a template, and takes that in hand. */
void on_save_template (GtkWidget *window, const char *action, GVariant *parameter);
