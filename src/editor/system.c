#include "editor/system.h"

#include "systems/cards/edit/card-system.h"
#include "systems/conquest/edit/conquest-system.h"
#include "systems/list.h"

/* The one place that knows which rule system has which tools and fields. */
const EditSystem *
edit_system (RulesKind rules)
{
  static const EditSystem *const systems[] = {
    [RULES_CARDS] = &card_edit_system,
    [RULES_CONQUEST] = &conquest_edit_system,
  };

  return systems[rules];
}

const LargePart *
large_part_of (const Scenario *a, const Scenario *b)
{
  return a->rules == b->rules ? edit_system (a->rules)->large_part : NULL;
}
