/* Every single value of a scenario that a designer can set, by name. Forms are built on these, and
 * so are the tests that edit at random. */
#pragma once

#include "editor/subjects.h"

typedef enum
{
  FIELD_NUMBER,
  FIELD_FLAG,
  FIELD_CHOICE,
  FIELD_COLOR,
  FIELD_TEXT,
  FIELD_ID, /* a text that is trimmed to what an id may be, and made unique */
  FIELD_PARAGRAPHS,
} FieldKind;

/* The value lies at @offset in the subject's struct, unless a function says otherwise. */
typedef struct
{
  const char *name;
  Subject subject;
  FieldKind kind;
  gsize offset;
  gboolean in_part; /* the offset is in the rule system's own part of the scenario */
  gsize stride;     /* there, from one index to the next */
  int min;          /* of a number */
  int max;          /* also of a text's length, if that is less than usual */
  gpointer (*holder) (const Scenario *scenario, int index); /* in place of the subject's struct */
  int (*most) (const Scenario *scenario, int index);        /* in place of max */
  gboolean (*applies) (const Scenario *scenario, int index);
  void (*list) (const Scenario *scenario, int index, GStrvBuilder *choices);
  int (*get) (const Scenario *scenario, int index);
  void (*set) (Scenario *scenario, int index, int value);
  /* Adds a translated sentence for each other thing that setting it would change. */
  void (*list_changes) (const Scenario *scenario, int value, GStrvBuilder *changes);
  char *(*get_text) (const Scenario *scenario, int index);
  void (*set_text) (Scenario *scenario, int index, const char *text);
} Field;

const Field *field_find (const char *name);
gboolean field_is_text (const Field *field);

/* Whether @index exists and has this field. The functions below need it to. */
gboolean field_applies (const Field *field, const Scenario *scenario, int index);
/* The translated names of a choice's values. The caller frees them. */
GStrv field_choices (const Field *field, const Scenario *scenario, int index);

int field_highest (const Field *field, const Scenario *scenario, int index);
int field_get (const Field *field, const Scenario *scenario, int index);
/* What else setting it would change, to be said first. The caller frees the sentences. */
GStrv field_changes (const Field *field, const Scenario *scenario, int value);
/* A value out of range becomes the nearest in range. */
void field_set (const Field *field, Scenario *scenario, int index, int value);
/* The caller frees it. */
char *field_get_text (const Field *field, const Scenario *scenario, int index);
/* A text is cut to the length that a file can hold. */
void field_set_text (const Field *field, Scenario *scenario, int index, const char *typed);
