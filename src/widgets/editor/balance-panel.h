/* The balance lab: plays many computer games of the scenario in a thread, and shows how they went.
 *
 * Signal "changed": the losses did. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_BALANCE_PANEL (hf_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfBalancePanel, hf_balance_panel, HF, BALANCE_PANEL, AdwBin)

/* The scenario must be ready to play. Does nothing while a test is running. */
void hf_balance_panel_start (HfBalancePanel *self);
/* For each hex of the scenario as it now is, the units destroyed there as a share of the most in
 * any hex. NULL if there is no result for a map of this shape. It lasts until "changed". */
const double *hf_balance_panel_get_losses (HfBalancePanel *self);
