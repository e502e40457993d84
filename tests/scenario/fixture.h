/* One scenario of tests/fixtures, and what the reader and the writer make of changes to it. */
#pragma once

#include "core/scenario/scenario.h"

void fixture_choose (const char *name);
GString *fixture (void);
/* With each @old replaced, of which there must be one. */
GString *changed (const char *old, const char *new);
/* As the file "a.xml". */
Scenario *parse (const char *data, gsize size, GError **error);

void assert_formats_as (const Scenario *scenario, const char *expected, gsize size);
void assert_reads_as_fixture (const char *data, gsize size);
void assert_fits_schema (const char *data, gsize size);
/* @expected is the start of the message. */
void assert_refused (const char *text, const char *expected);
/* A fault is an old text, the new one, and the start of the message. */
void assert_faults (const char *const (*faults)[3], gsize count);
