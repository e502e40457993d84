/* What the rules find wrong with the scenario, kept up to date. Activating a problem goes to it. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_PROBLEM_LIST (hf_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (HfProblemList, hf_problem_list, HF, PROBLEM_LIST, AdwBin)

/* Checks now, without waiting for a pause in the editing. If the scenario cannot be played, sets
 * @error and goes to the first reason. */
gboolean hf_problem_list_check (HfProblemList *self, GError **error);
