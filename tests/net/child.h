/* hexfront-cli, running beside the test in its private home. It dies with the test. */
#pragma once

#include "net/party.h"

typedef struct
{
  GSubprocess *process;
  GFile *out;
  GFile *err;
  gboolean ended;
} Child;

/* The arguments are split as a shell would. */
Child *child_start (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Kills it with SIGKILL, if it is running. */
void child_free (Child *self);

/* The caller frees each text. */
char *child_output (const Child *self);
/* Waits for the nth invitation that it prints, from 0. */
char *child_link (Child *self, int nth);
Invitation child_invitation (Child *self, int nth);
/* Waits for it to exit with 0 and no complaint, and returns what it has printed. */
char *child_succeeds (Child *self);
/* Waits for it to exit with @status and a complaint that contains @reason. */
void child_fails (Child *self, int status, const char *reason);

/* In the folder where children run. */
GFile *home_file (const char *name);
void write_scenario (GameMaker make, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Child, child_free)
