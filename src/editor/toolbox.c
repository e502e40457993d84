#include "editor/system.h"
#include "editor/toolbox-private.h"

enum
{
  PROP_TOOL = 1,
  PROP_RADIUS,
  PROP_ERASING,
  PROP_SIDE,
  PROP_PRESET,
  PROP_SELECT_BY,
  PROP_TAKE,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (HfToolbox, hf_toolbox, G_TYPE_OBJECT)

static guint changed_signal;
static GParamSpec *properties[N_PROPS];

const EditSystem *
toolbox_system (HfToolbox *self)
{
  return edit_systems[hf_toolbox_get_scenario (self)->rules];
}

/* Takes up the tools afresh, for a scenario of other rules. */
static void
start_over (HfToolbox *self)
{
  toolbox_end_stroke (self);
  self->rules = hf_toolbox_get_scenario (self)->rules;
  self->settings = (ToolSettings){ .tool = TOOL_BRUSH };
  self->painter = TOOL_BRUSH;
  for (Subject subject = SUBJECT_SIDE; subject < MAX_SUBJECTS; subject++)
    self->selected[subject] = NOTHING_SELECTED;
  self->selected[SUBJECT_DOMAIN] = 0;
  toolbox_system (self)->start (self);
}

static void
emit_changed (HfToolbox *self)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  ToolSettings *settings = &self->settings;
  gboolean other_rules = scenario->rules != self->rules;

  if (other_rules)
    start_over (self);

  int presets = toolbox_system (self)->count_presets (scenario);
  settings->side =
      MAX (MIN (settings->side, (int) scenario->sides->len - 1), hf_toolbox_get_lowest_side (self));
  settings->preset = MIN (settings->preset, presets - 1);
  if (toolbox_system (self)->settle_selection != NULL)
    toolbox_system (self)->settle_selection (self);
  toolbox_settle_hexes (self);
  g_signal_emit (self, changed_signal, 0);
  for (guint id = PROP_TOOL; other_rules && id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
use_tool (HfToolbox *self, const char *name)
{
  for (Tool tool = 0; tool < MAX_TOOLS; tool++)
    if (tool != self->settings.tool && tool_info (self->rules, tool) != NULL &&
        g_strcmp0 (tool_info (self->rules, tool)->name, name) == 0)
      {
        self->settings.tool = tool;
        self->selected[SUBJECT_HEX] = NOTHING_SELECTED;
        if (tool == TOOL_BRUSH || tool == TOOL_FILL)
          self->painter = tool;
        toolbox_end_stroke (self);
        g_object_set (self, "erasing", FALSE, NULL);
      }
}

static int *
number_property (HfToolbox *self, guint id)
{
  if (id == PROP_RADIUS)
    return &self->settings.radius;
  if (id == PROP_SELECT_BY)
    return &self->settings.select_by;
  if (id == PROP_TAKE)
    return &self->settings.take;
  return id == PROP_SIDE ? &self->settings.side : &self->settings.preset;
}

static void
hf_toolbox_set_property (GObject *object,
                         guint id,
                         const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
  HfToolbox *self = HF_TOOLBOX (object);

  if (id == PROP_TOOL)
    use_tool (self, g_value_get_string (value));
  else if (id == PROP_ERASING)
    self->settings.erasing = g_value_get_boolean (value);
  else
    *number_property (self, id) = g_value_get_int (value);
  emit_changed (self);
}

static void
hf_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
  HfToolbox *self = HF_TOOLBOX (object);

  if (id == PROP_TOOL)
    g_value_set_static_string (value, hf_toolbox_get_tool_info (self)->name);
  else if (id == PROP_ERASING)
    g_value_set_boolean (value, self->settings.erasing);
  else
    g_value_set_int (value, *number_property (self, id));
}

static void
hf_toolbox_finalize (GObject *object)
{
  HfToolbox *self = HF_TOOLBOX (object);

  toolbox_end_stroke (self);
  selection_clear (&self->selection);
  g_object_unref (self->document);
  G_OBJECT_CLASS (hf_toolbox_parent_class)->finalize (object);
}

static void
hf_toolbox_class_init (HfToolboxClass *class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (class)->set_property = hf_toolbox_set_property;
  G_OBJECT_CLASS (class)->get_property = hf_toolbox_get_property;
  G_OBJECT_CLASS (class)->finalize = hf_toolbox_finalize;
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "brush", flags);
  properties[PROP_RADIUS] = g_param_spec_int ("radius", NULL, NULL, 0, MAX_BRUSH_RADIUS, 0, flags);
  properties[PROP_ERASING] = g_param_spec_boolean ("erasing", NULL, NULL, FALSE, flags);
  properties[PROP_SIDE] = g_param_spec_int ("side", NULL, NULL, SIDE_NONE, MAX_SIDES - 1, 0, flags);
  properties[PROP_PRESET] = g_param_spec_int ("preset", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_SELECT_BY] =
      g_param_spec_int ("select-by", NULL, NULL, 0, SELECT_BY_TERRAIN, 0, flags);
  properties[PROP_TAKE] = g_param_spec_int ("take", NULL, NULL, 0, N_TAKES - 1, 0, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPS, properties);
  changed_signal = g_signal_new ("changed", HF_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  g_signal_new ("refused", HF_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("lost", HF_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
hf_toolbox_init (HfToolbox *self G_GNUC_UNUSED)
{
}

HfToolbox *
hf_toolbox_new (HfDocument *document)
{
  HfToolbox *self = g_object_new (HF_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  start_over (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  return self;
}

HfDocument *
hf_toolbox_get_document (HfToolbox *self)
{
  return self->document;
}

const Scenario *
hf_toolbox_get_scenario (HfToolbox *self)
{
  return hf_document_get_scenario (self->document);
}

const ToolSettings *
hf_toolbox_get_settings (HfToolbox *self)
{
  return &self->settings;
}

const ToolInfo *
hf_toolbox_get_tool_info (HfToolbox *self)
{
  return tool_info (self->rules, self->settings.tool);
}

int
hf_toolbox_get_brush_radius (HfToolbox *self)
{
  const ToolSettings *settings = &self->settings;
  gboolean has_brush = settings->tool == TOOL_SELECT ? settings->select_by == SELECT_BY_BRUSH
                                                     : hf_toolbox_get_tool_info (self)->has_radius;

  return has_brush ? settings->radius : 0;
}

SideId
hf_toolbox_get_lowest_side (HfToolbox *self)
{
  return toolbox_system (self)->lowest_side;
}

gboolean
hf_toolbox_places_units (HfToolbox *self)
{
  return hf_toolbox_get_tool_info (self)->subject == toolbox_system (self)->units;
}

gboolean
hf_toolbox_picks_hexside (HfToolbox *self)
{
  const ToolInfo *info = hf_toolbox_get_tool_info (self);

  return info->picks_hexside != NULL && info->picks_hexside (self);
}

void
hf_toolbox_set_tool (HfToolbox *self, Tool tool)
{
  const ToolInfo *info = tool_info (self->rules, tool);

  if (info != NULL)
    g_object_set (self, "tool", info->name, NULL);
}

int
hf_toolbox_get_selected (HfToolbox *self, Subject subject)
{
  int count = subject_count (hf_toolbox_get_scenario (self), subject);

  if (self->selected[subject] < count)
    return self->selected[subject];
  return subject == toolbox_system (self)->units || subject == SUBJECT_HEX ? NOTHING_SELECTED
                                                                           : count - 1;
}

void
hf_toolbox_select (HfToolbox *self, Subject subject, int index)
{
  if (self->selected[subject] == index || (subject == SUBJECT_TERRAIN && index < 0))
    return;
  self->selected[subject] = index;
  emit_changed (self);
}

void
toolbox_end_stroke (HfToolbox *self)
{
  g_clear_pointer (&self->stroke.start, scenario_unref);
  self->stroke.active = FALSE;
  hf_document_end_gesture (self->document);
}
