#pragma once

#include "base/rng.h"

/* Makes one random change to @text. Most leave its syntax whole, and so reach the deeper checks. */
void damage (GString *text, Rng *rng);
