/* The editor under the card rules: its subjects, tools and fields. */
#include "config.h"

#include "systems/cards/edit/card-system.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/battle-clips.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/edit/system-parts.h"
#include "systems/cards/edit/unit-templates.h"

static void
settle_selection (HfToolbox *self)
{
  settle_ground_selection (self);
  settle_event_selection (self);
}

static void
start (HfToolbox *self)
{
  /* Painting open ground on a blank map would seem to do nothing. */
  self->selected[SUBJECT_TERRAIN] = LOOK_WOODS;
  self->selected[SUBJECT_AREA] = 0;
  self->selected[SUBJECT_CLASS] = 0;
  self->selected[SUBJECT_FORMATION] = 0;
  self->selected[SUBJECT_EVENT] = 0;
  self->selected[SUBJECT_EDGE_LOOK] = EDGE_RIVER;
  self->selected[SUBJECT_ROAD_LOOK] = ROAD_PAVED;
  settle_selection (self);
}

void
hf_toolbox_replace_battle (HfToolbox *self, Scenario *battle, const char *title)
{
  toolbox_end_stroke (self);
  self->selected[SUBJECT_UNIT] = self->selected[SUBJECT_OBJECTIVE] = NOTHING_SELECTED;
  self->selected[SUBJECT_ROAD] = self->selected[SUBJECT_HEX] = NOTHING_SELECTED;
  hf_document_commit (self->document, battle, title, NULL);
}

/* Where an objective says whom it scores for, a file could not tell that word from a side's id. */
static void
settle_fields (Scenario *scenario)
{
  const GArray *objectives = scenario_cards (scenario)->objectives;
  gboolean is_said = FALSE;

  for (guint i = 0; i < objectives->len; i++)
    is_said = is_said || g_array_index (objectives, Objective, i).scores_for != FOR_ATTACKER;
  for (SideId side = 0; is_said && side < CARD_SIDES; side++)
    if (g_ascii_strcasecmp (scenario_side (scenario, side)->id, "both") == 0)
      id_assign (scenario->sides, offsetof (Side, id), side, "both-1");
}

static int
count (const Scenario *scenario, Subject subject)
{
  const CardScenario *cards = scenario_cards (scenario);
  const int counts[MAX_SUBJECTS] = {
    [SUBJECT_TURN] = cards->turns,
    [SUBJECT_SENSE] = card_scenario_n_ground (cards) * MAX_DOMAINS,
    [SUBJECT_CLASS] = card_scenario_n_classes (cards),
    [SUBJECT_FACTOR] = factor_index ((int) cards->units->len, 0, 0),
    [SUBJECT_PASSAGE] = (int) scenario->terrain_types->len * CARD_MAX_CLASSES,
    [SUBJECT_COST] = (int) scenario->terrain_types->len * CARD_MAX_CLASSES,
    [SUBJECT_CROSSING] = (int) cards->edge_types->len * CARD_MAX_CLASSES,
    [SUBJECT_EFFECT] = (int) cards->events->len * SCRIPT_MAX_EFFECTS,
    [SUBJECT_AFFECTED] = (int) cards->events->len * SCRIPT_MAX_EFFECTS * CARD_MAX_PIECES,
    [SUBJECT_EDGE_LOOK] = N_EDGE_LOOKS,
    [SUBJECT_ROAD_LOOK] = N_ROAD_LOOKS,
    [SUBJECT_LEVEL_BRUSH] = N_LEVEL_BRUSHES,
  };

  return counts[subject];
}

static int
count_presets (const Scenario *scenario G_GNUC_UNUSED)
{
  return N_UNIT_PRESETS + unit_templates_count ();
}

static char *
refuse_resize (const Grid *grid, Margins margins)
{
  return margins_fit (grid, margins)
             ? NULL
             : g_strdup_printf (_ ("A map has from 1 to %d columns and rows."), CARD_MAX_MAP);
}

static GArray *
array (const Scenario *scenario, Subject subject)
{
  const CardScenario *cards = scenario_cards (scenario);
  GArray *const arrays[MAX_SUBJECTS] = {
    [SUBJECT_UNIT] = cards->units,
    [SUBJECT_AREA] = cards->areas,
    [SUBJECT_OBJECTIVE] = cards->objectives,
    [SUBJECT_CLASS] = cards->classes->len > 0 ? cards->classes : NULL,
    [SUBJECT_EDGE_TYPE] = cards->edge_types,
    [SUBJECT_ROAD] = scenario->roads,
    [SUBJECT_FORMATION] = cards->formations,
    [SUBJECT_EVENT] = cards->events,
  };

  return arrays[subject];
}

static void
translate_effects (Scenario *scenario, ScriptEffectKind kind)
{
  g_autoptr (GPtrArray) effects = effects_of_kind (scenario, kind);

  for (guint i = 0; i < effects->len; i++)
    text_translate (scenario, &((ScriptEffect *) effects->pdata[i])->text);
}

static void
translate (Scenario *scenario)
{
  CardScenario *cards = scenario_cards (scenario);

  for (guint i = 0; i < cards->units->len; i++)
    {
      text_translate (scenario, &g_array_index (cards->units, CardUnit, i).name);
      text_translate (scenario, &g_array_index (cards->units, CardUnit, i).label);
    }
  for (guint i = 0; i < cards->areas->len; i++)
    if (area_has_name (&g_array_index (cards->areas, Area, i)))
      text_translate (scenario, &g_array_index (cards->areas, Area, i).name);
  for (guint i = 0; i < cards->turn_names->len; i++)
    text_translate (scenario, (char **) &cards->turn_names->pdata[i]);
  for (guint i = 0; i < cards->classes->len; i++)
    text_translate (scenario, &g_array_index (cards->classes, NamedClass, i).name);
  for (guint i = 0; i < cards->formations->len; i++)
    text_translate (scenario, &g_array_index (cards->formations, Formation, i).name);
  for (guint i = 0; i < cards->edge_types->len; i++)
    text_translate (scenario, &g_array_index (cards->edge_types, EdgeType, i).name);
  for (SideId side = 0; side < CARD_SIDES; side++)
    text_translate (scenario, &cards->briefings[side]);
  text_translate (scenario, &cards->notes);
  translate_effects (scenario, SCRIPT_MESSAGE);
  translate_effects (scenario, SCRIPT_WEATHER);
}

static gboolean
always (HfToolbox *self G_GNUC_UNUSED)
{
  return TRUE;
}

static const SubjectInfo subjects[MAX_SUBJECTS] = {
  [SUBJECT_UNIT] = { .word = "unit",
                     .add = N_ ("Add Unit"),
                     .remove = N_ ("Delete Unit"),
                     .full = N_ ("This scenario has as many units of that kind as it can hold."),
                     .question = N_ ("Delete This Unit?"),
                     .removal_unselects = TRUE },
  [SUBJECT_AREA] = { .word = "area",
                     .add = N_ ("Add Area"),
                     .remove = N_ ("Delete Area"),
                     .full = N_ ("This scenario has as many areas as it can hold."),
                     .question = N_ ("Delete This Area?") },
  [SUBJECT_OBJECTIVE] = { .word = "objective",
                          .add = N_ ("Add Objective"),
                          .remove = N_ ("Delete Objective"),
                          .full = N_ ("This scenario has as many objectives as it can hold."),
                          .question = N_ ("Delete This Objective?"),
                          .removal_unselects = TRUE },
  [SUBJECT_TURN] = { .word = "turn" },
  [SUBJECT_SENSE] = { .word = "sense" },
  [SUBJECT_CLASS] = { .word = "class",
                      .add = N_ ("Add Class"),
                      .remove = N_ ("Delete Class"),
                      .full = N_ ("This scenario has as many classes as it can hold."),
                      .question = N_ ("Delete This Class?"),
                      .fewest = 1 },
  [SUBJECT_EDGE_TYPE] = { .word = "edge-type",
                          .add = N_ ("Add Hexside Type"),
                          .remove = N_ ("Delete Hexside Type"),
                          .full = N_ ("This scenario has as many hexside types as it can hold."),
                          .question = N_ ("Delete This Hexside Type?") },
  [SUBJECT_FORMATION] = { .word = "formation",
                          .add = N_ ("Add Formation"),
                          .remove = N_ ("Delete Formation"),
                          .full = N_ ("This scenario has as many formations as it can hold."),
                          .question = N_ ("Delete This Formation?") },
  [SUBJECT_EVENT] = { .word = "event",
                      .add = N_ ("Add Event"),
                      .remove = N_ ("Delete Event"),
                      .full = N_ ("This scenario has as many events as it can hold."),
                      .question = N_ ("Delete This Event?") },
  [SUBJECT_EFFECT] = { .word = "effect",
                       .add = N_ ("Add Effect"),
                       .remove = N_ ("Delete Effect"),
                       .full = N_ ("There is no room for another effect of that kind."),
                       .question = N_ ("Delete This Effect?") },
  [SUBJECT_FACTOR] = { .word = "factor" },
  [SUBJECT_PASSAGE] = { .word = "passage" },
  [SUBJECT_COST] = { .word = "cost" },
  [SUBJECT_CROSSING] = { .word = "crossing" },
  [SUBJECT_AFFECTED] = { .word = "affected" },
  [SUBJECT_ROAD] = { .word = "road",
                     .remove = N_ ("Delete Road"),
                     .question = N_ ("Delete This Road?"),
                     .removal_unselects = TRUE,
                     .resizing_unselects = TRUE },
  [SUBJECT_ROAD_LOOK] = { .word = "road-look" },
  [SUBJECT_LEVEL_BRUSH] = { .word = "level-brush" },
};

static const ToolInfo tools[MAX_TOOLS] = {
  [TOOL_ROAD] = { .name = "road",
                  .title = N_ ("Roads"),
                  .key = "r",
                  .hint = N_ ("Drag through hexes, or on past the edge. The right button erases."),
                  .subject = SUBJECT_ROAD,
                  .touch = touch_road,
                  .has_eraser = TRUE,
                  .under_counters = TRUE,
                  .draws_lines = TRUE },
  [TOOL_UNIT] = { .name = "unit",
                  .title = N_ ("Units"),
                  .key = "u",
                  .hint = N_ (
                      "Click a hex to add a unit. Drag units between the map and the reserves."),
                  .subject = SUBJECT_UNIT,
                  .touch = touch_unit,
                  .has_eraser = TRUE,
                  .under_counters = TRUE },
  [TOOL_AREA] = { .name = "area",
                  .title = N_ ("Areas"),
                  .key = "a",
                  .hint = N_ ("Drag to paint the selected area. The right button erases."),
                  .subject = SUBJECT_AREA,
                  .touch = touch_area,
                  .has_radius = TRUE,
                  .has_eraser = TRUE },
  [TOOL_OBJECTIVE] = { .name = "objective",
                       .title = N_ ("Objectives"),
                       .key = "o",
                       .hint = N_ (
                           "Click to add an objective, or drag one. The right button removes it."),
                       .subject = SUBJECT_OBJECTIVE,
                       .touch = touch_objective,
                       .has_eraser = TRUE },
  [TOOL_SIGHT] = { .name = "sight",
                   .title = N_ ("Sight"),
                   .key = "s",
                   .hint =
                       N_ ("Point at a hex to look from it. Click to stay there and trace lines."),
                   .touch = toolbox_touch_hex,
                   .inspects = TRUE },
  [TOOL_HEXSIDE] = { .name = "hexside",
                     .title = N_ ("Hexsides"),
                     .key = "h",
                     .hint = N_ (
                         "Drag along the sides of hexes, or click one. The right button erases."),
                     .subject = SUBJECT_EDGE_TYPE,
                     .touch = touch_hexside,
                     .has_eraser = TRUE,
                     .traces_hexsides = TRUE,
                     .picks_hexside = always },
  [TOOL_LEVEL] = { .name = "level",
                   .title = N_ ("Levels"),
                   .key = "l",
                   .hint = N_ ("Drag to shape the ground. The right button does the opposite."),
                   .subject = SUBJECT_LEVEL_BRUSH,
                   .touch = touch_level,
                   .has_radius = TRUE,
                   .has_eraser = TRUE },
  [TOOL_ROSTER] = { .name = "roster",
                    .title = N_ ("Order of Battle"),
                    .key = "d",
                    .hint = N_ (
                        "Click a cell to edit it. Check several units to change them all at once."),
                    .subject = SUBJECT_UNIT },
  [TOOL_FORMATION] = { .name = "formation",
                       .title = N_ ("Formations"),
                       .key = "g",
                       .hint = N_ (
                           "Click the leader, then the other units. The right button takes them out."),
                       .subject = SUBJECT_FORMATION,
                       .touch = touch_formation,
                       .has_eraser = TRUE,
                       .under_counters = TRUE },
  [TOOL_EVENT] = { .name = "event",
                   .title = N_ ("Events"),
                   .key = "v",
                   .hint = N_ ("Add an event, say when it happens, and give it effects."),
                   .subject = SUBJECT_EVENT,
                   .touch = touch_event,
                   .has_eraser = TRUE,
                   .draws_lines = TRUE,
                   .picks_hexside = event_picks_hexside },
  [TOOL_SKIRMISH] = { .name = "generate",
                      .title = N_ ("Generate"),
                      .key = "k",
                      .hint = N_ ("Make a random battle to start from.") },
};

static const Field *const fields[] = { common_fields, battle_fields, map_fields,   ground_fields,
                                       unit_fields,   force_fields,  event_fields, NULL };

const EditSystem card_edit_system = {
  .blank = preset_scenario,
  .start = start,
  .settle_selection = settle_selection,
  .translate = translate,
  .fields = fields,
  .settle_fields = settle_fields,
  .settle_terrain = roads_follow_terrain,
  .array = array,
  .count = count,
  .count_presets = count_presets,
  .tools = tools,
  .click = click_battle,
  .subjects = subjects,
  .units = SUBJECT_UNIT,
  .add = add_to_battle,
  .duplicate = edit_duplicate_unit,
  .removers = { [SUBJECT_TERRAIN] = edit_remove_terrain,
                [SUBJECT_UNIT] = edit_remove_unit,
                [SUBJECT_AREA] = edit_remove_area,
                [SUBJECT_OBJECTIVE] = edit_remove_objective,
                [SUBJECT_DOMAIN] = edit_remove_domain,
                [SUBJECT_ROAD] = edit_remove_road,
                [SUBJECT_CLASS] = edit_remove_class,
                [SUBJECT_EDGE_TYPE] = edit_remove_edge_type,
                [SUBJECT_FORMATION] = edit_remove_formation,
                [SUBJECT_EVENT] = edit_remove_event,
                [SUBJECT_EFFECT] = edit_remove_effect },
  .list_losses = list_battle_losses,
  .clips = &battle_clips,
  .refuse_resize = refuse_resize,
  .resize = edit_resize,
  .resize_losses = resize_losses,
  .mark_lines = mark_battle_lines,
  .go_to = go_to_battle_problem,
};
