/* The order of battle as a table that can be sorted and edited. An edit in the row of a checked
 * unit goes to every checked unit. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_ROSTER_TABLE (hf_roster_table_get_type ())
G_DECLARE_FINAL_TYPE (HfRosterTable, hf_roster_table, HF, ROSTER_TABLE, AdwBin)
