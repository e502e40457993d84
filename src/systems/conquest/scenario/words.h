/* The words of the period language as data, for whatever treats them all alike. */
#pragma once

#include "systems/conquest/scenario/period.h"

typedef enum
{
#define TOPIC(...)
#define VERB(id, ...) VERB_##id,
#define ALIAS(...)
#define SCALAR(...)
#define ROW(...)
#define TABLE(...)
#define TEXT(...)
#define TEXTS(...)
#include "systems/conquest/scenario/period-words.def"
} Verb;

typedef enum
{
  /* These hold a number. */
  WORD_NUMBER,
  WORD_PERCENT,
  WORD_RARE, /* hundredths of a percent */
  WORD_FLAG,
  WORD_MUTUAL, /* a flag that is the same with its indices swapped */
  WORD_UNIT,
  WORD_TERRAIN,
  /* This holds a text. */
  WORD_TEXT,
  /* These hold nothing. */
  WORD_VERB,
  WORD_ALIAS,
  WORD_TOPIC, /* a heading for the words after it */
} WordKind;

typedef struct
{
  const char *name;
  WordKind kind;
  int n_indices;
  Axis axes[2];
  int usual; /* its default; for a verb, the Verb */
  int least;
  const char *text; /* a text's default, a verb's arguments, or the word behind an alias */
  const char *meaning;
  gsize offset;
} Word;

/* Ended by an entry with no name. */
extern const Word period_words[];

/* Follows aliases. NULL if there is no such word. */
const Word *word_find (const char *name);
/* The axis whose types are this word's values, or AXIS_NONE. */
Axis word_value_axis (const Word *word);
/* How many values index number @index takes in @period: 1 if the word has no such index. */
int word_extent (const Word *word, const Period *period, int index);
int word_most (const Word *word, const Period *period);

/* Indices that a word does not have are 0. */
int word_get (const Word *word, const Period *period, int first, int second);
void word_set (const Word *word, Period *period, int first, int second, int value);
const char *word_get_text (const Word *word, const Period *period, int index);
void word_set_text (const Word *word, Period *period, int index, const char *text);

/* Every word as Markdown tables, in English. The caller frees it. */
char *words_reference (void);
