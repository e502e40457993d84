#include "editor/system.h"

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
