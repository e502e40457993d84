/* The words of the period language by topic, to search and to select from. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_WORD_LIST (hf_word_list_get_type ())
G_DECLARE_FINAL_TYPE (HfWordList, hf_word_list, HF, WORD_LIST, AdwBin)
