/* What is wrong with a file or a scenario: every fault, each with its place. */
#pragma once

#include "base/grid.h"
#include "core/scenario/ids.h"

#define PROBLEM_ERROR (problem_error_quark ())
GQuark problem_error_quark (void);

typedef enum
{
  PROBLEM_ERROR_INVALID,
} ProblemError;

typedef enum
{
  SEVERITY_ERROR,   /* cannot be read or played */
  SEVERITY_WARNING, /* can be played, but is probably not what was meant */
} Severity;

typedef struct
{
  Severity severity;
  int line;      /* 0 if it has none */
  HexId hex;     /* or HEX_NONE */
  UnitId unit;   /* or UNIT_NONE */
  char *message; /* translated plain text */
  char *file;    /* an included file that it lies in, or NULL */
} Problem;

typedef struct
{
  char *file;    /* the name to show */
  GArray *items; /* of Problem */
} Problems;

Problems *problems_new (const char *file);
void problems_free (Problems *problems);

/* Adds an error with no hex or unit. The result may be amended until the next one is added. */
Problem *problems_add (Problems *problems, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Says that the problems from number @first on lie in the file called @file. */
void problems_set_file (Problems *problems, guint first, const char *file);
gboolean problems_have_errors (const Problems *problems);
void problems_sort (Problems *problems);

/* "FILE:LINE: error: CAUSE". The caller frees it. */
char *problems_describe (const Problems *problems, const Problem *problem);

/* TRUE if there is no error; otherwise sets @error to the first few, one a line. */
gboolean problems_check (const Problems *problems, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Problems, problems_free)
