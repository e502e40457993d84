/* The editor's lists, rows and palette under the conquest rules. */
#include "config.h"

#include "systems/conquest/ui/editor/conquest-editor-ui.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/validate.h"
#include "systems/conquest/scenario/words.h"
#include "systems/conquest/ui/editor/cargo-button.h"
#include "systems/conquest/ui/editor/generate-panel.h"
#include "systems/conquest/ui/editor/period-button.h"
#include "systems/conquest/ui/editor/period-sheets.h"
#include "systems/conquest/ui/editor/schedule-list.h"
#include "systems/conquest/ui/editor/word-list.h"
#include "systems/conquest/ui/editor/world-marks.h"
#include "widgets/editor/balance-charts.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

/* Of the units in one hex. */
#define MAX_LINES 100
#define LENGTH_BARS 10

static void
on_show_word (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name)
{
  HfToolbox *toolbox = toolbox_of (widget);

  hf_toolbox_select (toolbox, SUBJECT_WORD,
                     (int) (word_find (g_variant_get_string (name, NULL)) - period_words));
  hf_toolbox_set_tool (toolbox, TOOL_PERIOD);
  hf_period_sheets_show_words (hf_period_sheets_find (widget));
  gtk_widget_activate_action (widget, "editor.back-out", NULL);
}

static void
on_clone_type (GtkWidget *widget,
               const char *action G_GNUC_UNUSED,
               GVariant *parameter G_GNUC_UNUSED)
{
  hf_toolbox_clone_type (toolbox_of (widget));
}

static void
prepare (GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action (window_class, "editor.show-word", "s", on_show_word);
  gtk_widget_class_install_action (window_class, "editor.clone-type", NULL, on_clone_type);
  g_type_ensure (HF_TYPE_CARGO_BUTTON);
  g_type_ensure (HF_TYPE_GENERATE_PANEL);
  g_type_ensure (HF_TYPE_PERIOD_BUTTON);
  g_type_ensure (HF_TYPE_SCHEDULE_LIST);
  g_type_ensure (HF_TYPE_WORD_LIST);
  g_type_ensure (HF_TYPE_PERIOD_SHEETS);
}

static void
describe_hex (const Scenario *scenario, HexId hex, GString *phrases)
{
  int unit = placement_shown_at (scenario_world (scenario), hex);

  if (unit != PLACEMENT_NONE)
    phrases_add (phrases, "%s", placement_title (scenario, unit));
}

static void
list_samples (const Scenario *scenario, SideId side, GArray *samples)
{
  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    {
      const PeriodType *about = period_unit (scenario_world (scenario)->period, type);
      g_autofree char *name =
          g_strjoin (about->help[0] != '\0' ? "\n" : "", scenario_text (scenario, about->name),
                     scenario_text (scenario, about->help), NULL);
      Sample sample = { .counter = counter_for_type (scenario, type, side) };

      g_utf8_strncpy (sample.name, name, sizeof sample.name / 4 - 1);
      g_array_append_val (samples, sample);
    }
}

/* Lists */

static void
list_stack (HfToolbox *toolbox, GArray *indices)
{
  const World *world = scenario_world (hf_toolbox_get_scenario (toolbox));
  int selected = hf_toolbox_get_selected (toolbox, SUBJECT_PLACEMENT);

  for (int i = 0; selected != NOTHING_SELECTED && i < (int) world->units->len; i++)
    if (world_unit (world, i)->hex == world_unit (world, selected)->hex && indices->len < MAX_LINES)
      g_array_append_val (indices, i);
}

static void
show_placement (HfListLine *line, const Scenario *scenario, int index)
{
  const Placement *unit = world_unit (scenario_world (scenario), index);
  g_autofree char *where = NULL;

  if (unit->carrier != PLACEMENT_NONE)
    /* Translators: %s is the unit or city that carries this one. */
    where = g_strdup_printf (_ ("in %s"), placement_title (scenario, unit->carrier));
  else if (unit->turn > 0)
    where = g_strdup_printf (_ ("Turn %d"), unit->turn);
  else
    where = g_strdup (grid_name (&scenario->grid, unit->hex).text);
  hf_list_line_set_text (line, placement_title (scenario, index), where);
}

static void
show_side (HfListLine *line, const Scenario *scenario, SideId side)
{
  int count = 0;

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    count += world_unit (scenario_world (scenario), i)->side == side;

  g_autofree char *units = g_strdup_printf (ngettext ("%d unit", "%d units", count), count);
  hf_list_line_set_text (line, scenario_side_name (scenario, side), units);
  hf_list_line_set_color (line, scenario_side (scenario, side)->color);
}

static void
show_condition (HfListLine *line, const Scenario *scenario, int index)
{
  const Condition *condition = world_condition (scenario_world (scenario), index);
  g_autofree char *text = condition_describe (scenario, condition);

  hf_list_line_set_text (line, text,
                         condition->side == SIDE_NONE
                             ? _ ("Any side")
                             : scenario_side_name (scenario, condition->side));
}

static HexId
locate_condition (const Scenario *scenario, int index)
{
  return world_condition (scenario_world (scenario), index)->hex;
}

static void
show_unit_type (HfListLine *line, const Scenario *scenario, int type)
{
  hf_list_line_set_text (
      line, scenario_type_name (scenario, AXIS_UNIT, type),
      type_is_untouchable (scenario_world (scenario)->period, type) ? _ ("cannot be hit") : "");
}

static void
show_resource (HfListLine *line, const Scenario *scenario, int type)
{
  hf_list_line_set_text (line, scenario_type_name (scenario, AXIS_RESOURCE, type), "");
}

/* Rows */

static void
repeat_types (HfFieldGroup *group,
              const char *field,
              int owner,
              const Scenario *scenario,
              Axis axis)
{
  for (int type = 0; axis != AXIS_NONE && type < scenario_world (scenario)->period->counts[axis];
       type++)
    hf_field_group_repeat (group, field, owner * MAX_TYPES + type, "%s",
                           scenario_type_name (scenario, axis, type));
}

static void
repeat_supplies (HfFieldGroup *group, HfToolbox *toolbox)
{
  int unit = hf_toolbox_get_selected (toolbox, SUBJECT_PLACEMENT);

  if (unit != NOTHING_SELECTED)
    repeat_types (group, "placement-supply", unit, hf_toolbox_get_scenario (toolbox),
                  AXIS_RESOURCE);
}

static void
repeat_amounts (HfFieldGroup *group, HfToolbox *toolbox)
{
  const World *world = scenario_world (hf_toolbox_get_scenario (toolbox));
  int index = hf_toolbox_get_selected (toolbox, SUBJECT_CONDITION);

  if (index != NOTHING_SELECTED)
    repeat_types (group, "condition-amount", index, hf_toolbox_get_scenario (toolbox),
                  condition_axis (world_condition (world, index)->kind));
}

static void
repeat_stances (HfFieldGroup *group, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  SideId side = hf_toolbox_get_selected (toolbox, SUBJECT_SIDE);

  for (SideId other = 0; side != NOTHING_SELECTED && other < (int) scenario->sides->len; other++)
    if (other != side)
      hf_field_group_repeat (group, "stance", side * MAX_SIDES + other, "%s",
                             scenario_side_name (scenario, other));
}

static const char *
terrain_hint (const Scenario *scenario, int terrain)
{
  return scenario_world (scenario)->period->types[AXIS_TERRAIN][terrain].help;
}

/* The balance lab */

static void
chart_lengths (cairo_t *cr,
               Point size,
               const Balance *balance,
               const Scenario *scenario G_GNUC_UNUSED)
{
  int longest = MAX ((int) balance->lengths->len - 1, 1);
  int step = (longest + LENGTH_BARS - 1) / LENGTH_BARS;

  chart_histogram (cr, size, balance->lengths,
                   &(Bins){ .step = step, .bars = longest / step + 1, .colors[1] = 0x9a9996 });
}

static void
describe_territory (GString *text, const Balance *balance, const Scenario *scenario)
{
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: a side, and how much it held at the end of a game. */
      g_string_append_printf (text, _ ("Mean territory of %1$s: %2$.0f"),
                              scenario_side_name (scenario, side),
                              (double) balance->territory[side] / balance->games);
    }
}

static const Tool strip[] = { TOOL_SELECT,     TOOL_BRUSH,     TOOL_FILL,      TOOL_PICK,
                              STRIP_SEPARATOR, TOOL_PLACEMENT, TOOL_CONDITION, TOOL_PLACE,
                              STRIP_SEPARATOR, TOOL_MAP,       TOOL_GENERATE,  TOOL_SIDES,
                              TOOL_PERIOD,     TOOL_SCENARIO,  TOOL_BALANCE,   STRIP_END };

const EditorUi conquest_editor_ui = {
  .new_label = N_ ("New _World to Conquer"),
  .new_keys = "<Shift><Control>n",
  .prepare = prepare,
  .first_tool = TOOL_GENERATE,
  .strip = strip,
  .terrain_hint = terrain_hint,
  .draw_tool = world_draw_tool,
  .draw_counters = world_draw_counters,
  .fill_minimap = world_fill_minimap,
  .describe_hex = describe_hex,
  .list_samples = list_samples,
  .listings = { [SUBJECT_PLACEMENT] = { .show = show_placement, .list = list_stack },
                [SUBJECT_SIDE] = { .show = show_side },
                [SUBJECT_CONDITION] = { show_condition, locate_condition },
                [SUBJECT_UNIT_TYPE] = { .show = show_unit_type },
                [SUBJECT_RESOURCE] = { .show = show_resource } },
  .repeaters = { [SUBJECT_SUPPLY] = repeat_supplies,
                 [SUBJECT_AMOUNT] = repeat_amounts,
                 [SUBJECT_STANCE] = repeat_stances },
  .usual_games = 20,
  .usual_turn_limit = 100,
  .spread_title = N_ ("Games by Length in Turns"),
  .draw_spread = chart_lengths,
  .describe_balance = describe_territory,
};
