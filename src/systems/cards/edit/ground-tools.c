/* The tools for roads, hexsides and levels. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/system-parts.h"
#include "systems/cards/scenario/card-map.h"

static void
commit_roads (HfToolbox *self, Scenario *edited)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  list_lost_references (hf_toolbox_get_scenario (self), edited, builder);

  g_auto (GStrv) losses = g_strv_builder_end (builder);

  hf_toolbox_select (self, SUBJECT_ROAD, NOTHING_SELECTED);
  hf_document_commit (self->document, edited,
                      self->stroke.erases ? _ ("Erase Road") : _ ("Draw Road"), STROKE);
  toolbox_tell_losses (self, losses);
}

void
touch_road (HfToolbox *self, Cell from, Cell to)
{
  if (cell_equal (from, to))
    return;

  Scenario *edited = hf_document_begin (self->document);

  if (self->stroke.erases)
    edit_cut_road (edited, from, to);
  else
    edit_join_road (edited, from, to, hf_toolbox_get_selected (self, SUBJECT_ROAD_LOOK));
  commit_roads (self, edited);
}

/* The first road through @hex after @last, going round; or NOTHING_SELECTED. */
static int
next_road_at (const Scenario *scenario, HexId hex, int last)
{
  for (guint i = 1; i <= scenario->roads->len; i++)
    {
      int road = (last + (int) i) % (int) scenario->roads->len;
      const GArray *hexes = scenario_road (scenario, road)->hexes;

      for (guint j = 0; j < hexes->len; j++)
        if (g_array_index (hexes, HexId, j) == hex)
          return road;
    }
  return NOTHING_SELECTED;
}

void
click_road (HfToolbox *self, HexId hex)
{
  if (!self->stroke.erases)
    {
      hf_toolbox_select (self, SUBJECT_ROAD,
                         next_road_at (hf_toolbox_get_scenario (self), hex,
                                       hf_toolbox_get_selected (self, SUBJECT_ROAD)));
      return;
    }

  Scenario *edited = hf_document_begin (self->document);

  edit_clear_roads (edited, hex);
  commit_roads (self, edited);
}

void
hf_toolbox_choose_edge_look (HfToolbox *self, EdgeLook look)
{
  self->selected[SUBJECT_EDGE_TYPE] = NOTHING_SELECTED;
  self->selected[SUBJECT_EDGE_LOOK] = NOTHING_SELECTED;
  hf_toolbox_select (self, SUBJECT_EDGE_LOOK, (int) look);
}

/* Undoing the stroke that added a type leaves its look in hand. */
void
settle_ground_selection (HfToolbox *self)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  const CardScenario *cards = scenario_cards (scenario);
  int *type = &self->selected[SUBJECT_EDGE_TYPE];

  if (*type >= 0 && *type < (int) cards->edge_types->len)
    self->selected[SUBJECT_EDGE_LOOK] = card_scenario_edge_type (cards, *type)->look;
  else
    *type = edge_type_with_look (scenario, self->selected[SUBJECT_EDGE_LOOK]);
  if (self->selected[SUBJECT_ROAD] >= (int) scenario->roads->len)
    self->selected[SUBJECT_ROAD] = NOTHING_SELECTED;
  if (self->selected[SUBJECT_LEVEL_BRUSH] == NOTHING_SELECTED)
    self->selected[SUBJECT_LEVEL_BRUSH] = BRUSH_RAISES;
}

void
touch_hexside (HfToolbox *self, Cell from, Cell to)
{
  Direction direction = cell_direction (&hf_toolbox_get_scenario (self)->grid, from, to);
  HexId hex = toolbox_hex_at (self, from);
  int type = self->stroke.erases ? EDGE_NONE : hf_toolbox_get_selected (self, SUBJECT_EDGE_TYPE);

  if (direction == DIRECTION_NONE || hex == HEX_NONE || toolbox_hex_at (self, to) == HEX_NONE)
    return;

  g_autoptr (Scenario) edited = hf_document_begin (self->document);

  if (type == EDGE_NONE && !self->stroke.erases)
    {
      type = edit_add_edge_type (edited, hf_toolbox_get_selected (self, SUBJECT_EDGE_LOOK));
      if (type == EDGE_NONE)
        {
          g_signal_emit_by_name (self, "refused",
                                 _ (subject_info (self->rules, SUBJECT_EDGE_TYPE)->full));
          return;
        }
    }
  edit_set_hexside (edited, hex, direction, type);
  hf_document_commit (self->document, g_steal_pointer (&edited),
                      self->stroke.erases ? _ ("Erase Hexsides") : _ ("Draw Hexsides"), STROKE);
}

/* The eraser does the opposite, or flattens. */
static int
brushed_level (int brush, gboolean erases, int level)
{
  if (brush >= BRUSH_LEVEL_0)
    return erases ? 0 : brush - BRUSH_LEVEL_0;
  return (brush == BRUSH_RAISES) != erases ? MIN (level + 1, CARD_MAX_LEVEL) : MAX (level - 1, 0);
}

/* A stroke moves each hex by one level from where it was at the press, however often it passes. */
void
touch_level (HfToolbox *self, Cell from G_GNUC_UNUSED, Cell to)
{
  Scenario *edited = hf_document_begin (self->document);
  g_autoptr (GArray) hexes = cell_brush (&edited->grid, to, self->settings.radius);

  if (self->stroke.start == NULL)
    self->stroke.start = scenario_ref (hf_toolbox_get_scenario (self));
  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);

      scenario_set_level (edited, hex,
                          brushed_level (hf_toolbox_get_selected (self, SUBJECT_LEVEL_BRUSH),
                                         self->stroke.erases,
                                         scenario_level_at (self->stroke.start, hex)));
    }
  hf_document_commit (self->document, edited, _ ("Paint Levels"), STROKE);
}
