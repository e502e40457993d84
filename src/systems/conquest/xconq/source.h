/* The text of one Xconq file, read by lines or by the period language's tokens. */
#pragma once

#include "core/scenario/problems.h"

typedef struct
{
  char *name;
  char *text;     /* UTF-8, with lines ended by '\n' */
  const char *at; /* what is still to be read */
  int next_line;  /* the line that @at is on */
  int line;       /* where the last line or token read began */
  Problems *problems;
} Source;

typedef enum
{
  TOKEN_NONE, /* the end of the file, or an error */
  TOKEN_NUMBER,
  TOKEN_STRING,
  TOKEN_SYMBOL,
} TokenKind;

/* NULL if it added an error to @problems, which must outlive it. */
Source *source_new (GBytes *bytes, const char *name, Problems *problems);
void source_free (Source *source);

/* Both report at source->line. The first returns FALSE, for its caller to return. */
gboolean source_fail (const Source *source, const char *format, ...) G_GNUC_PRINTF (2, 3);
void source_warn (const Source *source, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Fails if a text of @length characters is past @limit. */
gboolean source_check_length (const Source *source, glong length, int limit);
gboolean source_check_name (const Source *source, const char *name);

/* The rest of the line without outer spaces, or NULL at the end. The caller frees it. */
char *source_raw_line (Source *source);
/* The same for the next line that is neither blank nor a comment. */
char *source_line (Source *source);
/* Puts the next token in @text; a number also in @number. */
TokenKind source_token (Source *source, GString *text, int *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)
