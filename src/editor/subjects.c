#include "config.h"

#include "editor/subjects.h"

#include <glib/gi18n-lib.h>

#include "editor/system.h"

static const SubjectInfo common[FIRST_OWN_SUBJECT] = {
  [SUBJECT_SIDE] = { .word = "side",
                     .add = N_ ("Add Side"),
                     .remove = N_ ("Delete Side"),
                     .full = N_ ("This scenario has as many sides as it can hold."),
                     .question = N_ ("Delete This Side?"),
                     .fewest = 2 },
  [SUBJECT_TERRAIN] = { .word = "terrain",
                        .add = N_ ("Add Terrain Type"),
                        .remove = N_ ("Delete Terrain Type"),
                        .full = N_ ("This scenario has as many terrain types as it can hold."),
                        .question = N_ ("Delete This Terrain Type?"),
                        .fewest = 1 },
  [SUBJECT_DOMAIN] = { .word = "domain",
                       .add = N_ ("Add Domain"),
                       .remove = N_ ("Delete Domain"),
                       .full = N_ ("This scenario has as many domains as it can hold."),
                       .question = N_ ("Delete This Domain?") },
  [SUBJECT_HEX] = { .word = "place",
                    .remove = N_ ("Delete Place Name"),
                    .resizing_unselects = TRUE },
};

const SubjectInfo *
subject_info (RulesKind rules, Subject subject)
{
  return subject < FIRST_OWN_SUBJECT ? &common[subject] : &edit_systems[rules]->subjects[subject];
}

Subject
subject_from_word (const char *word)
{
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    for (Subject subject = 0; subject < MAX_SUBJECTS; subject++)
      if (g_strcmp0 (subject_info (rules, subject)->word, word) == 0)
        return subject;
  return SUBJECT_SCENARIO;
}

GArray *
subject_array (const Scenario *scenario, Subject subject)
{
  GArray *const arrays[MAX_SUBJECTS] = {
    [SUBJECT_SIDE] = scenario->sides,
    [SUBJECT_TERRAIN] = scenario->terrain_types,
    [SUBJECT_DOMAIN] = scenario->domains,
  };

  return arrays[subject] != NULL ? arrays[subject]
                                 : edit_systems[scenario->rules]->array (scenario, subject);
}

int
subject_count (const Scenario *scenario, Subject subject)
{
  switch (subject)
    {
    case SUBJECT_SCENARIO:
      return 1;
    case SUBJECT_HEX:
      return grid_size (&scenario->grid);
    default:
      return subject_array (scenario, subject) != NULL
                 ? (int) subject_array (scenario, subject)->len
                 : edit_systems[scenario->rules]->count (scenario, subject);
    }
}
