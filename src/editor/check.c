#include "editor/check.h"

#include "rules/rules.h"

/* A problem names the line of the element at fault. Work in the editor has no lines, so the copy
 * that is checked is given lines that say which element it is. */
enum
{
  LINE_VICTORY = 1,
  LINE_FIRST_SIDE,
  LINE_FIRST_AREA = LINE_FIRST_SIDE + MAX_SIDES,
};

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

  copy->line = 0;
  copy->cards.victory.line = LINE_VICTORY;
  for (int side = 0; side < (int) copy->sides->len; side++)
    g_array_index (copy->sides, Side, side).line = LINE_FIRST_SIDE + side;
  for (int area = 0; area < (int) copy->cards.areas->len; area++)
    g_array_index (copy->cards.areas, Area, area).line = LINE_FIRST_AREA + area;
  for (guint i = 0; i < copy->cards.objectives->len; i++)
    g_array_index (copy->cards.objectives, Objective, i).line = LINE_VICTORY;
  rules_validate (copy, problems);
  g_array_sort (problems->items, compare_severity);
  return problems;
}

static void
go_to (HfToolbox *toolbox, Tool tool, int index)
{
  hf_toolbox_set_tool (toolbox, tool);
  hf_toolbox_select (toolbox, tool_info (tool)->subject, index);
}

void
check_go_to (HfToolbox *toolbox, const Problem *problem)
{
  if (problem->unit != UNIT_NONE)
    {
      const CardUnit *unit =
          card_scenario_unit (&hf_toolbox_get_scenario (toolbox)->cards, problem->unit);

      /* A unit with nowhere to start needs an area, or needs its area painted. */
      go_to (toolbox, TOOL_UNIT, problem->unit);
      g_object_set (toolbox, "side", unit->side, NULL);
      if (problem->severity == SEVERITY_ERROR && unit->start != START_AT_HEX)
        go_to (toolbox, TOOL_AREA, unit->area);
    }
  else if (problem->line >= LINE_FIRST_AREA)
    go_to (toolbox, TOOL_AREA, problem->line - LINE_FIRST_AREA);
  else if (problem->line >= LINE_FIRST_SIDE)
    {
      g_object_set (toolbox, "side", problem->line - LINE_FIRST_SIDE, NULL);
      go_to (toolbox, TOOL_UNIT, NOTHING_SELECTED);
    }
  else if (problem->line == LINE_VICTORY)
    go_to (toolbox, TOOL_OBJECTIVE,
           objective_index (hf_toolbox_get_scenario (toolbox), problem->hex));
  else
    hf_toolbox_set_tool (toolbox, TOOL_SCENARIO);
}
