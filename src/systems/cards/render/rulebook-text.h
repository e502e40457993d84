#pragma once

#include "render/rulebook.h"

/* The rules that a battle uses, with its own numbers. It may be unfinished. */
void card_rulebook_write (Rulebook *book, const Scenario *scenario);
