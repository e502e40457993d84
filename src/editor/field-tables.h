/* Tables of fields. Each ends with a field that has no name. */
#pragma once

#include "editor/fields.h"

/* What every rule system has. */
extern const Field common_fields[];

/* For a value that lies in the scenario's own struct. */
#define OWN(field_kind, member)                                                                    \
  .subject = SUBJECT_SCENARIO, .kind = (field_kind), .offset = offsetof (Scenario, member)
/* For one in its rule system's own part, which is a @Type. */
#define PART(field_kind, Type, member)                                                             \
  .subject = SUBJECT_SCENARIO, .kind = (field_kind), .offset = offsetof (Type, member),            \
  .in_part = TRUE

void list_sides (const Scenario *scenario, int index, GStrvBuilder *choices);
/* Adds the translations of @count msgids. */
void list_msgids (GStrvBuilder *choices, const char *const *msgids, int count);
