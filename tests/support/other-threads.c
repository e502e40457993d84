#include "support/other-threads.h"

#include <glib.h>
#include <time.h>

static gint64
microseconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gint64
used_by_others (void)
{
  return microseconds (CLOCK_PROCESS_CPUTIME_ID) - microseconds (CLOCK_THREAD_CPUTIME_ID);
}

void
other_threads_wait_for_work (void)
{
  gint64 enough = used_by_others () + 20 * G_TIME_SPAN_MILLISECOND;

  for (int tries = 0; used_by_others () < enough; tries++)
    {
      g_assert_cmpint (tries, <, 12000);
      g_usleep (5 * G_TIME_SPAN_MILLISECOND);
    }
}
