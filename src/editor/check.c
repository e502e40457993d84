#include "editor/check.h"

#include "core/rules/rules.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"

static int
compare_severity (gconstpointer a, gconstpointer b)
{
  return (int) ((const Problem *) a)->severity - (int) ((const Problem *) b)->severity;
}

Problems *
check_scenario (const Scenario *scenario)
{
  g_autoptr (Scenario) copy = scenario_copy (scenario);
  Problems *problems = problems_new (scenario->title);

  /* A problem names the line of the element at fault. Work in the editor has no lines, so the copy
   * that is checked is given lines that say which element it is. */
  copy->line = 0;
  edit_systems[copy->rules]->mark_lines (copy);
  rules_validate (copy, problems);
  g_array_sort (problems->items, compare_severity);
  return problems;
}

void
toolbox_go_to (HfToolbox *toolbox, Tool tool, int index)
{
  hf_toolbox_set_tool (toolbox, tool);
  hf_toolbox_select (toolbox, hf_toolbox_get_tool_info (toolbox)->subject, index);
}

void
check_go_to (HfToolbox *toolbox, const Problem *problem)
{
  toolbox_system (toolbox)->go_to (toolbox, problem);
}
