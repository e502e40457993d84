/* The editor under the conquest rules: its own tools and commands, and where its problems lead. */
#include "config.h"

#include "systems/conquest/edit/conquest-system.h"

#include <glib/gi18n-lib.h>

#include "editor/system.h"
#include "editor/toolbox-private.h"
#include "systems/conquest/edit/conquest-fields.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/world-clips.h"
#include "systems/conquest/edit/world-losses.h"
#include "systems/conquest/scenario/words.h"

static const World *
world_of (HfToolbox *self)
{
  return scenario_world (hf_toolbox_get_scenario (self));
}

/* Commands */

static Axis
axis_of (Subject subject)
{
  switch (subject)
    {
    case SUBJECT_UNIT_TYPE:
      return AXIS_UNIT;
    case SUBJECT_RESOURCE:
      return AXIS_RESOURCE;
    case SUBJECT_TERRAIN:
      return AXIS_TERRAIN;
    default:
      return subject == SUBJECT_DOMAIN ? AXIS_DOMAIN : AXIS_NONE;
    }
}

static void
add (HfToolbox *self, Subject subject)
{
  Scenario *edited = hf_document_begin (self->document);

  if (subject == SUBJECT_SIDE)
    toolbox_commit_added (self, edited, subject, edit_add_side (edited), NULL);
  else if (subject == SUBJECT_CONDITION)
    toolbox_commit_added (self, edited, subject, edit_add_condition (edited, HEX_NONE), NULL);
  else if (axis_of (subject) != AXIS_NONE)
    toolbox_commit_added (self, edited, subject, edit_add_type (edited, axis_of (subject)), NULL);
  else
    scenario_unref (edited);
}

static void
remove_unit_type (Scenario *scenario, int type)
{
  edit_remove_type (scenario, AXIS_UNIT, type);
}

static void
remove_resource (Scenario *scenario, int type)
{
  edit_remove_type (scenario, AXIS_RESOURCE, type);
}

static void
remove_terrain (Scenario *scenario, int type)
{
  edit_remove_type (scenario, AXIS_TERRAIN, type);
}

static void
remove_domain (Scenario *scenario, int type)
{
  edit_remove_type (scenario, AXIS_DOMAIN, type);
}

static void
list_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses)
{
  if (subject == SUBJECT_SIDE)
    list_side_losses (scenario, index, losses);
  else if (axis_of (subject) != AXIS_NONE)
    list_type_losses (scenario, axis_of (subject), index, losses);
}

void
hf_toolbox_add_cargo (HfToolbox *self, int type)
{
  int carrier = hf_toolbox_get_selected (self, SUBJECT_PLACEMENT);

  if (carrier == NOTHING_SELECTED)
    return;

  Scenario *edited = hf_document_begin (self->document);
  toolbox_commit_added (self, edited, SUBJECT_PLACEMENT,
                        edit_add_cargo (edited, carrier, type) >= 0 ? carrier : -1, NULL);
}

void
hf_toolbox_replace_world (HfToolbox *self, Scenario *world, const char *title)
{
  toolbox_end_stroke (self);
  self->selected[SUBJECT_PLACEMENT] = self->selected[SUBJECT_HEX] = NOTHING_SELECTED;
  hf_document_commit (self->document, world, title, NULL);
}

/* Strokes */

static void
add_unit (HfToolbox *self, HexId hex)
{
  if (!world_is_inside (&hf_toolbox_get_scenario (self)->grid, hex))
    {
      g_signal_emit_by_name (self, "refused",
                             hf_toolbox_get_scenario (self)->grid.wraps
                                 ? _ ("No unit can stand in the first or last row.")
                                 : _ ("No unit can stand on the border of the map."));
      return;
    }

  Scenario *edited = hf_document_begin (self->document);
  int unit = edit_add_placement (edited, self->settings.preset, self->settings.side, hex);
  toolbox_hold (self, SUBJECT_PLACEMENT,
                toolbox_commit_added (self, edited, SUBJECT_PLACEMENT, unit, STROKE));
}

static void
press_units (HfToolbox *self, HexId hex)
{
  int selected = hf_toolbox_get_selected (self, SUBJECT_PLACEMENT);

  self->stroke.reselects =
      selected != NOTHING_SELECTED && world_unit (world_of (self), selected)->hex == hex;

  int unit = self->stroke.reselects ? selected : placement_shown_at (world_of (self), hex);
  if (unit != PLACEMENT_NONE && self->stroke.erases)
    toolbox_remove (self, SUBJECT_PLACEMENT, unit, STROKE);
  else if (unit != PLACEMENT_NONE)
    toolbox_hold (self, SUBJECT_PLACEMENT, unit);
  else if (!self->stroke.erases)
    add_unit (self, hex);
}

static void
touch_placement (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  HexId hex = toolbox_hex_at (self, to);

  if (hex == HEX_NONE)
    return;
  if (!self->stroke.moved || self->stroke.erases)
    {
      press_units (self, hex);
      return;
    }

  g_autoptr (Scenario) edited = toolbox_begin_move (self);
  int unit = edited != NULL ? edit_move_placement (edited, self->stroke.held, hex) : -1;
  if (unit < 0)
    return;
  self->selected[SUBJECT_PLACEMENT] = unit;
  hf_document_commit (self->document, g_steal_pointer (&edited), _ ("Place Unit"), STROKE);
}

static void
touch_condition (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  Stroke *stroke = &self->stroke;
  HexId hex = toolbox_hex_at (self, to);
  int there = condition_at (world_of (self), hex);

  if (hex == HEX_NONE || (stroke->erases && there < 0))
    return;
  if (stroke->erases)
    {
      toolbox_remove (self, SUBJECT_CONDITION, there, STROKE);
      return;
    }

  Scenario *edited = stroke->moved ? toolbox_begin_move (self) : hf_document_begin (self->document);
  if (!stroke->moved)
    toolbox_hold (self, SUBJECT_CONDITION,
                  toolbox_commit_added (self, edited, SUBJECT_CONDITION,
                                        there >= 0 ? there : edit_add_condition (edited, hex),
                                        STROKE));
  else if (edited != NULL)
    {
      world_condition (scenario_world (edited), stroke->held)->hex = hex;
      hf_document_commit (self->document, edited, _ ("Move Condition"), STROKE);
    }
}

/* A click on the selected unit goes on to the next in its hex. */
static void
click (HfToolbox *self, HexId hex)
{
  const World *world = world_of (self);
  int count = (int) world->units->len;

  for (int i = 1; self->stroke.reselects && !self->stroke.erases && i < count; i++)
    if (world_unit (world, (self->stroke.held + i) % count)->hex == hex)
      {
        hf_toolbox_select (self, SUBJECT_PLACEMENT, (self->stroke.held + i) % count);
        return;
      }
}

/* Problems */

enum
{
  LINE_FIRST_SIDE = 1,
  LINE_FIRST_TYPE = LINE_FIRST_SIDE + MAX_SIDES,
  LINE_FIRST_CONDITION = LINE_FIRST_TYPE + MAX_TYPES,
  LINE_FIRST_UNIT = LINE_FIRST_CONDITION + WORLD_MAX_CONDITIONS,
};

static void
mark_lines (Scenario *copy)
{
  g_autoptr (Period) shared = scenario_world (copy)->period;

  scenario_world (copy)->period = period_copy (shared);
  for (int i = 0; i < shared->counts[AXIS_UNIT]; i++)
    scenario_world (copy)->period->types[AXIS_UNIT][i].line = LINE_FIRST_TYPE + i;
  for (int i = 0; i < (int) copy->sides->len; i++)
    g_array_index (copy->sides, Side, i).line = LINE_FIRST_SIDE + i;
  for (int i = 0; i < (int) scenario_world (copy)->conditions->len; i++)
    world_condition (scenario_world (copy), i)->line = LINE_FIRST_CONDITION + i;
  for (int i = 0; i < (int) scenario_world (copy)->units->len; i++)
    world_unit (scenario_world (copy), i)->line = LINE_FIRST_UNIT + i;
}

static void
go_to (HfToolbox *toolbox, const Problem *problem)
{
  if (problem->line >= LINE_FIRST_UNIT)
    toolbox_go_to (toolbox, TOOL_PLACEMENT, problem->line - LINE_FIRST_UNIT);
  else if (problem->line >= LINE_FIRST_CONDITION)
    toolbox_go_to (toolbox, TOOL_CONDITION, problem->line - LINE_FIRST_CONDITION);
  else if (problem->line >= LINE_FIRST_TYPE)
    {
      hf_toolbox_set_tool (toolbox, TOOL_PERIOD);
      hf_toolbox_select (toolbox, SUBJECT_UNIT_TYPE, problem->line - LINE_FIRST_TYPE);
    }
  else if (problem->line >= LINE_FIRST_SIDE)
    {
      g_object_set (toolbox, "side", problem->line - LINE_FIRST_SIDE, NULL);
      toolbox_go_to (toolbox, TOOL_PLACEMENT, NOTHING_SELECTED);
    }
  else
    hf_toolbox_set_tool (toolbox, TOOL_SIDES);
}

/* The system */

static void
start (HfToolbox *self)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);

  self->settings.preset = MAX (scenario_world (scenario)->period->first_unit, 0);
  self->settings.radius = 1;
  self->selected[SUBJECT_TERRAIN] = MAX (terrain_with_look (scenario, LOOK_FIELDS), 0);
  self->selected[SUBJECT_SIDE] = 0;
  self->selected[SUBJECT_CONDITION] = 0;
  self->selected[SUBJECT_UNIT_TYPE] = 0;
  self->selected[SUBJECT_RESOURCE] = 0;
  self->selected[SUBJECT_WORD] = (int) (word_find ("hit") - period_words);
}

static int
count_words (void)
{
  int count = 0;

  while (period_words[count].name != NULL)
    count++;
  return count;
}

static int
count (const Scenario *scenario, Subject subject)
{
  switch (subject)
    {
    case SUBJECT_SUPPLY:
      return (int) scenario_world (scenario)->units->len * MAX_TYPES;
    case SUBJECT_AMOUNT:
      return (int) scenario_world (scenario)->conditions->len * MAX_TYPES;
    case SUBJECT_STANCE:
      return (int) scenario->sides->len * MAX_SIDES;
    case SUBJECT_WORD:
      return count_words ();
    default:
      return axis_of (subject) != AXIS_NONE
                 ? scenario_world (scenario)->period->counts[axis_of (subject)]
                 : 0;
    }
}

static int
count_presets (const Scenario *scenario)
{
  return scenario_world (scenario)->period->counts[AXIS_UNIT];
}

static GArray *
array (const Scenario *scenario, Subject subject)
{
  if (subject == SUBJECT_PLACEMENT)
    return scenario_world (scenario)->units;
  return subject == SUBJECT_CONDITION ? scenario_world (scenario)->conditions : NULL;
}

static const SubjectInfo subjects[MAX_SUBJECTS] = {
  [SUBJECT_PLACEMENT] = { .word = "placement",
                          .add = N_ ("Add Unit"),
                          .remove = N_ ("Delete Unit"),
                          .full = N_ ("There is no room for another unit there."),
                          .removal_unselects = TRUE,
                          .resizing_unselects = TRUE },
  [SUBJECT_SUPPLY] = { .word = "supply" },
  [SUBJECT_CONDITION] = { .word = "condition",
                          .add = N_ ("Add Condition"),
                          .remove = N_ ("Delete Condition"),
                          .full = N_ ("This scenario has as many conditions as it can hold.") },
  [SUBJECT_AMOUNT] = { .word = "amount" },
  [SUBJECT_STANCE] = { .word = "stance" },
  [SUBJECT_UNIT_TYPE] = { .word = "unit-type",
                          .add = N_ ("Add Unit Type"),
                          .remove = N_ ("Delete Unit Type"),
                          .full = N_ ("This period has as many unit types as it can hold."),
                          .question = N_ ("Delete This Unit Type?"),
                          .fewest = 1 },
  [SUBJECT_RESOURCE] = { .word = "resource",
                         .add = N_ ("Add Resource"),
                         .remove = N_ ("Delete Resource"),
                         .full = N_ ("This period has as many resources as it can hold."),
                         .question = N_ ("Delete This Resource?") },
};

static const ToolInfo tools[MAX_TOOLS] = {
  [TOOL_PLACEMENT] = { .name = "placement",
                       .title = N_ ("Units"),
                       .key = "u",
                       .hint = N_ (
                           "Click a hex to add a unit. Drag one onto another to load it. The right button deletes."),
                       .subject = SUBJECT_PLACEMENT,
                       .touch = touch_placement,
                       .has_eraser = TRUE,
                       .under_counters = TRUE },
  [TOOL_CONDITION] = { .name = "condition",
                       .title = N_ ("Victory"),
                       .key = "o",
                       .hint = N_ (
                           "Click a hex that must be held, or drag its flag. The right button removes it."),
                       .subject = SUBJECT_CONDITION,
                       .touch = touch_condition,
                       .has_eraser = TRUE },
  [TOOL_GENERATE] = { .name = "generate",
                      .title = N_ ("Generate"),
                      .key = "g",
                      .hint = N_ (
                          "Make a random world to start from, or settle the one that you have painted.") },
  [TOOL_SIDES] = { .name = "sides",
                   .title = N_ ("Sides"),
                   .key = "d",
                   .hint = N_ ("Name the sides, and say who is at war with whom."),
                   .subject = SUBJECT_SIDE },
  [TOOL_PERIOD] = { .name = "period",
                    .title = N_ ("Period"),
                    .key = "p",
                    .hint = N_ (
                        "Type a value and press Enter. Under Words, drag over cells to set or copy several."),
                    .subject = SUBJECT_WORD },
};

static const Field *const fields[] = { common_fields, world_fields, placement_fields, period_fields,
                                       NULL };

const EditSystem conquest_edit_system = {
  .blank = world_blank,
  .start = start,
  .large_part = &world_large_part,
  .fields = fields,
  .array = array,
  .count = count,
  .count_presets = count_presets,
  .lowest_side = SIDE_NONE,
  .tools = tools,
  .click = click,
  .subjects = subjects,
  .units = SUBJECT_PLACEMENT,
  .add = add,
  .duplicate = edit_duplicate_placement,
  .removers = { [SUBJECT_PLACEMENT] = edit_remove_placement,
                [SUBJECT_SIDE] = edit_remove_side,
                [SUBJECT_CONDITION] = edit_remove_condition,
                [SUBJECT_UNIT_TYPE] = remove_unit_type,
                [SUBJECT_RESOURCE] = remove_resource,
                [SUBJECT_TERRAIN] = remove_terrain,
                [SUBJECT_DOMAIN] = remove_domain },
  .list_losses = list_losses,
  .clips = &world_clips,
  .refuse_resize = world_refuse_resize,
  .resize = edit_resize_world,
  .resize_losses = world_resize_losses,
  .mark_lines = mark_lines,
  .go_to = go_to,
};
