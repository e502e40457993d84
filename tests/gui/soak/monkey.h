/* Random clicks, drags and keys. */
#pragma once

#include "gui/driver.h"

/* Sends up to @count events to @window and whatever it opens, and returns how many it sent. It
 * stops early once @window has gone or holds no widget of type @wanted. A hang ends the process. */
int monkey_run (GtkWindow *window, GType wanted, GRand *random, int count);
