/* The selected word with its meaning, its table, and a bar in which to change the selected cells.
 */
#pragma once

#include <adwaita.h>

#define HF_TYPE_WORD_SHEET (hf_word_sheet_get_type ())
G_DECLARE_FINAL_TYPE (HfWordSheet, hf_word_sheet, HF, WORD_SHEET, AdwBin)
