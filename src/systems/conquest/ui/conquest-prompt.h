/* Sentences about what the player can do now, and what the pointer is over. The caller frees
 * whatever is not const. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* The line under the map. */
char *conquest_prompt (const HfConquestBoard *board);
const char *conquest_prompt_risk (Risk risk);
/* What is known of @hex: a heading, and the details. */
char *conquest_prompt_hex_title (const HfConquestBoard *board, HexId hex);
char *conquest_prompt_hex_detail (const HfConquestBoard *board, HexId hex);
char *conquest_prompt_describe_cursor (const HfConquestBoard *board);
