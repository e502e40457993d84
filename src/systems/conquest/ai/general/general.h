/* The strongest conquest player. It knows the period's tables and its side's view, and nothing
 * else. It plans afresh in every turn, so a game that is saved and loaded goes on the same. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

typedef struct General General;

General *general_new (void);
void general_free (General *general);
/* A legal command for the view's side, which must be the one to decide. */
Command general_decide (General *general, const ConquestView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (General, general_free)
