/* Where a battle's problems lead in the editor. */
#include "editor/toolbox-private.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/system-parts.h"

/* An element's line says what it is. Line 0 is the scenario's. */
static int
line_of (Subject subject, int index)
{
  return index * MAX_SUBJECTS + subject;
}

static void
mark_array (GArray *array, gsize offset, Subject subject, int first)
{
  for (int i = 0; i < (int) array->len; i++)
    G_STRUCT_MEMBER (int, array->data, (gsize) i *g_array_get_element_size (array) + offset) =
        line_of (subject, first + i);
}

void
mark_battle_lines (Scenario *copy)
{
  CardScenario *cards = scenario_cards (copy);

  cards->victory.line = line_of (SUBJECT_OBJECTIVE, 0);
  mark_array (copy->sides, offsetof (Side, line), SUBJECT_SIDE, 0);
  mark_array (copy->terrain_types, offsetof (TerrainType, line), SUBJECT_TERRAIN, 0);
  mark_array (copy->roads, offsetof (Road, line), SUBJECT_ROAD, 0);
  mark_array (cards->units, offsetof (CardUnit, line), SUBJECT_UNIT, 0);
  mark_array (cards->areas, offsetof (Area, line), SUBJECT_AREA, 0);
  mark_array (cards->objectives, offsetof (Objective, line), SUBJECT_OBJECTIVE, 0);
  mark_array (cards->edge_types, offsetof (EdgeType, line), SUBJECT_EDGE_TYPE, 0);
  mark_array (cards->formations, offsetof (Formation, line), SUBJECT_FORMATION, 0);
  mark_array (cards->events, offsetof (ScriptedEvent, line), SUBJECT_EVENT, 0);
  for (int event = 0; event < (int) cards->events->len; event++)
    mark_array (event_at (copy, event)->effects, offsetof (ScriptEffect, line), SUBJECT_EFFECT,
                event * SCRIPT_MAX_EFFECTS);
}

static void
go_to_unit (HfToolbox *toolbox, UnitId id, Severity severity)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
  gboolean is_misplaced =
      unit->formation != FORMATION_NONE && formation_side (scenario, unit->formation) != unit->side;

  /* A unit with nowhere to start needs an area, or needs its area painted. */
  toolbox_go_to (toolbox, TOOL_UNIT, id);
  g_object_set (toolbox, "side", unit->side, NULL);
  if (severity == SEVERITY_ERROR && unit->start != START_AT_HEX && !is_misplaced)
    toolbox_go_to (toolbox, TOOL_AREA, unit->area);
}

void
go_to_battle_problem (HfToolbox *toolbox, const Problem *problem)
{
  static const Tool tools[MAX_SUBJECTS] = {
    [SUBJECT_SCENARIO] = TOOL_SCENARIO, [SUBJECT_TERRAIN] = TOOL_BRUSH,
    [SUBJECT_ROAD] = TOOL_ROAD,         [SUBJECT_AREA] = TOOL_AREA,
    [SUBJECT_EDGE_TYPE] = TOOL_HEXSIDE, [SUBJECT_FORMATION] = TOOL_FORMATION,
    [SUBJECT_EVENT] = TOOL_EVENT,
  };
  Subject subject = problem->line % MAX_SUBJECTS;
  int index = problem->line / MAX_SUBJECTS;

  if (subject == SUBJECT_UNIT)
    go_to_unit (toolbox, index, problem->severity);
  else if (subject == SUBJECT_SIDE)
    {
      g_object_set (toolbox, "side", index, NULL);
      toolbox_go_to (toolbox, TOOL_UNIT, NOTHING_SELECTED);
    }
  else if (subject == SUBJECT_OBJECTIVE)
    toolbox_go_to (toolbox, TOOL_OBJECTIVE,
                   objective_index (hf_toolbox_get_scenario (toolbox), problem->hex));
  else if (subject == SUBJECT_EFFECT)
    {
      toolbox_go_to (toolbox, TOOL_EVENT, index / SCRIPT_MAX_EFFECTS);
      hf_toolbox_select (toolbox, SUBJECT_EFFECT, index);
    }
  else
    toolbox_go_to (toolbox, tools[subject], index);
}
