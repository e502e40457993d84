/* Starts the real program, and reports the time to its first window, its memory and its idle CPU.
 */
#include <X11/Xlib.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <unistd.h>

#include "gui/x-server.h"

#define RUNS 5
#define SETTLE_SECONDS 4
#define IDLE_SECONDS 5
#define TARGET_SECONDS 0.5
#define TARGET_MEGABYTES 120

static char *
read_proc (GSubprocess *process, const char *name)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (process), name, NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_error ("The program has ended");
  return text;
}

static double
resident_megabytes (GSubprocess *process)
{
  g_autofree char *status = read_proc (process, "status");

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) * 1024 / 1e6;
}

/* Of all its threads, in clock ticks. */
static gint64
cpu_ticks (GSubprocess *process)
{
  g_autofree char *stat = read_proc (process, "stat");
  g_auto (GStrv) fields = g_strsplit (strrchr (stat, ')') + 2, " ", -1);

  return g_ascii_strtoll (fields[11], NULL, 10) + g_ascii_strtoll (fields[12], NULL, 10);
}

static GSubprocess *
start (Display *display, const char *program, const char *file, double *seconds)
{
  gint64 started = g_get_monotonic_time ();
  XEvent event = { 0 };

  XSync (display, True);
  GSubprocess *process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, file, NULL);
  while (event.type != MapNotify)
    XNextEvent (display, &event);
  *seconds = (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

static gboolean
measure_at_rest (GSubprocess *process, const char *what)
{
  sleep (SETTLE_SECONDS);

  gint64 before = cpu_ticks (process);
  sleep (IDLE_SECONDS);
  gint64 used = (cpu_ticks (process) - before) * 1000 / sysconf (_SC_CLK_TCK);
  double megabytes = resident_megabytes (process);

  g_print ("%s: %.0f MB resident, %" G_GINT64_FORMAT " ms of CPU in %d s idle\n", what, megabytes,
           used, IDLE_SECONDS);
  return megabytes < TARGET_MEGABYTES && used == 0;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  g_assert (argc == 2);
  x_server_start ();

  Display *display = XOpenDisplay (NULL);
  double seconds[RUNS];
  double unused = 0;

  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  for (int run = 0; run < RUNS; run++)
    stop (start (display, argv[1], NULL, &seconds[run]));
  qsort (seconds, RUNS, sizeof seconds[0], compare_times);
  g_print ("First window: %.2f s (median of %d; slowest %.2f s)\n", seconds[RUNS / 2], RUNS,
           seconds[RUNS - 1]);

  GSubprocess *process = start (display, argv[1], NULL, &unused);
  gboolean met = measure_at_rest (process, "Start screen");
  stop (process);

  process = start (display, argv[1], "mortain", &unused);
  x_server_send ("mousemove 600 20 sleep 2 key Return sleep 2 key g");
  met = measure_at_rest (process, "In a game") && met;
  stop (process);

  XCloseDisplay (display);

  return met && seconds[RUNS / 2] < TARGET_SECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
