/* Another program that is talked to a line at a time, through pipes. It blocks, and is for one
 * thread at a time. The messages of its errors continue "The program failed: ". */
#pragma once

#include <gio/gio.h>

typedef struct Program Program;

/* @command is split as a shell would split it. */
Program *program_start (const char *command, GError **error);
/* Sends @line, and returns the one that comes back, without white space round it. The caller frees
 * it. @timeout is in seconds. If it is cancelled, the next call sends the rest of @line first, and
 * drops the answer to it. */
char *program_ask (Program *self,
                   const char *line,
                   int timeout,
                   GCancellable *cancellable,
                   GError **error);
/* Ends its input, gives it a moment to leave, and then kills it and whatever it has started. */
void program_stop (Program *self);
