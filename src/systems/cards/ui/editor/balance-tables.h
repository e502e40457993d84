/* The balance lab's tables for a battle: how games ended, each objective and each unit. */
#pragma once

#include <gtk/gtk.h>

#include "core/ai/balance.h"

void tabulate_battles (GtkBox *box, const Balance *balance, const Scenario *scenario);
