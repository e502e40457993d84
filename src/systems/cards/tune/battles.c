#include "systems/cards/tune/battles.h"

#include "core/rules/rules.h"
#include "core/scenario/library.h"
#include "core/scenario/system.h"
#include "systems/cards/rules/card-game.h"

Scenario *
battle_load (const char *argument, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (argument, ",", -1);
  g_autoptr (GFile) file = library_resolve (parts[0] != NULL ? parts[0] : argument);
  g_autoptr (Scenario) scenario = library_load (file, error);
  g_autoptr (Problems) problems = problems_new (argument);

  if (scenario == NULL)
    return NULL;
  for (int i = 1; parts[i] != NULL; i++)
    if (!scenario_set_variant (scenario, parts[i], error))
      return NULL;
  if (scenario_system (scenario)->rules != &card_rules)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s is not a card battle",
                   argument);
      return NULL;
    }
  rules_validate (scenario, problems);
  return problems_check (problems, error) ? g_steal_pointer (&scenario) : NULL;
}
