/* Runs hexfront-cli in a scratch folder, which is also where it looks for the user's scenarios. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} Run;

/* g_test_run(), with the scratch folder. */
int run_tests (void);

/* @arguments are split as a shell would. */
Run *run_cli (const char *arguments);
/* It must succeed, with nothing on standard error. */
Run *run_ok (const char *arguments);
void run_free (Run *run);
/* It must print nothing but an error that contains @reason. */
void assert_fails (const char *arguments, int status, const char *reason);

void assert_contains (const char *text, const char *part);
JsonObject *parse_object (const char *text);
void write_file (const char *name, const char *text);
/* @make is link() or symlink(). */
void link_file (const char *name, const char *target, int (*make) (const char *, const char *));
char *read_file (const char *name);
/* Copies a program from docs/examples. FALSE, and the test is skipped, if there is no Python. */
gboolean write_example (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)
