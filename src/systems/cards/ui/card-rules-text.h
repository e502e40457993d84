/* The card rules in words, with one scenario's own sides, numbers and variants. */
#pragma once

#include <gtk/gtk.h>

#include "core/scenario/scenario.h"

void card_rules_write (GtkBox *box, const Scenario *scenario);
