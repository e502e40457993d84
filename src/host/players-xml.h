/* The <players> of a saved game: who plays each side, its count of decisions and its clock. */
#pragma once

#include "host/match.h"

void players_write (const Match *match, XmlWriter *writer);
/* From that child of @root. */
void players_read (Match *match, xmlNode *root);
