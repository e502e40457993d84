/* How shared code reaches a rule system without naming it. */
#pragma once

#include "core/scenario/scenario-xml.h"

/* A system's own part of a scenario, and its XML. */
struct ScenarioPart
{
  gsize size; /* of the part, which starts zeroed */
  int max_sides;
  const VariantInfo *const *variants; /* as from rules_variants(), or NULL for none */

  /* Reads all but the texts, the sides and the variants; FALSE if nothing more can be checked. */
  gboolean (*read) (Scenario *scenario, xmlNode *root);
  void (*write) (const Scenario *scenario, XmlWriter *writer);

  /* Each of these may be NULL. */
  void (*init) (Scenario *scenario);
  /* The part of @copy already has the bytes of the other's. */
  void (*copy) (Scenario *copy, const Scenario *scenario);
  void (*clear) (Scenario *scenario);
  /* Its own attributes of each <side>, once the sides have been read. */
  void (*read_sides) (Scenario *scenario, xmlNode *sides);
  void (*write_side) (const Scenario *scenario, SideId side, XmlWriter *writer);
  /* Its own texts, which follow the briefing. */
  void (*write_texts) (const Scenario *scenario, XmlWriter *writer);
  int (*needs_format) (const Scenario *scenario); /* then 1 */
  /* As a KeyFunc, for an element that has been read into @scenario. */
  char *(*key_of) (const Scenario *scenario, xmlNode *element);
};

typedef struct
{
  const char *id; /* as in <scenario rules="…"> */
  const ScenarioPart *part;
  const struct RuleSystem *rules;     /* see core/rules/rule-system.h */
  const struct PlayerFamily *players; /* see core/ai/strategy.h */
  /* If a file is of a kind that it imports, a translated message that says so; or else NULL. A
   * system that imports nothing has no such function. */
  const char *(*describe_import) (GBytes *bytes);
} System;

/* By RulesKind, and ended by one with no id. A program links one such list: see systems/list.h. */
extern const System systems[];

static inline const System *
scenario_system (const Scenario *scenario)
{
  return &systems[scenario->rules];
}
