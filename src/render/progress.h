/* How far an export has come, for another thread to show or stop. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable; /* or NULL */
  int thousandths;           /* atomic */
} Progress;

/* Notes that @done parts of @total are. FALSE if the work is to stop. @progress may be NULL. */
static inline gboolean
progress_reach (Progress *progress, int done, int total)
{
  if (progress == NULL)
    return TRUE;
  g_atomic_int_set (&progress->thousandths, 1000 * done / total);
  return !g_cancellable_is_cancelled (progress->cancellable);
}
