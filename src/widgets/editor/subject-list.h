/* A list to select from. Property "subject": a word that subject_from_word() knows.
 * Activating a row asks the action "editor.show-hex" for where it is. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_SUBJECT_LIST (hf_subject_list_get_type ())
G_DECLARE_FINAL_TYPE (HfSubjectList, hf_subject_list, HF, SUBJECT_LIST, AdwBin)
