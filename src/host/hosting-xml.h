/* The contents of a Hosting's file. */
#pragma once

#include "host/hosting.h"

/* It must have a certificate. */
GBytes *hosting_format (const Hosting *hosting);
/* Into a new @hosting. FALSE if it added an error to @problems. */
gboolean hosting_parse (Hosting *hosting, GBytes *bytes, int n_sides, Problems *problems);
