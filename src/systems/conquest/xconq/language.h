/* The period language: a postfix program that fills in a Period. See docs/periods.md. */
#pragma once

#include "systems/conquest/scenario/period.h"
#include "systems/conquest/xconq/source.h"

/* A period being defined, and the words that its text has made. */
typedef struct Interpreter Interpreter;

Interpreter *interpreter_new (void);
void interpreter_free (Interpreter *interpreter);
const Period *interpreter_period (const Interpreter *interpreter);
/* Runs @source up to the word `end`. FALSE if it reported an error. */
gboolean interpreter_run (Interpreter *interpreter, Source *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Interpreter, interpreter_free)
