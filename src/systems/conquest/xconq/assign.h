/* The values of the period language, and how a word stores them. Private to language.c. */
#pragma once

#include "systems/conquest/scenario/words.h"
#include "systems/conquest/xconq/source.h"

typedef enum
{
  VALUE_NUMBER,
  VALUE_VECTOR,
  VALUE_STRING,
  VALUE_MARK, /* the start of a vector */
} ValueKind;

/* What it points to belongs to the interpreter. */
typedef struct
{
  ValueKind kind;
  gboolean is_unit; /* it came from the names of unit types */
  int number;
  int length;
  const int *items;
  const char *text;
  const Word *buried_by; /* the first word that left it on the stack, */
  int buried_at;         /* and that word's line */
} Value;

/* @arguments are the value and then the word's indices. Returns how many entries it went through,
 * or -1 if it reported an error. */
int word_assign (Period *period, const Word *word, const Value *arguments, const Source *source);
gboolean fail_on_arguments (const Word *word, const Source *source);
