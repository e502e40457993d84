#include "config.h"

#include "editor/selection.h"

#include <glib/gi18n-lib.h>

#include "editor/cells.h"
#include "editor/losses.h"
#include "editor/system.h"
#include "editor/toolbox-private.h"

static void
drop_floating (Selection *selection)
{
  g_clear_pointer (&selection->clip, clip_free);
  g_clear_pointer (&selection->under, scenario_unref);
  g_clear_pointer (&selection->result, scenario_unref);
  g_clear_pointer (&selection->losses, g_strfreev);
}

void
selection_clear (Selection *selection)
{
  drop_floating (selection);
  g_clear_pointer (&selection->hexes, g_free);
  g_clear_pointer (&selection->kept, g_free);
  selection->moving = FALSE;
}

void
toolbox_settle_hexes (HfToolbox *self)
{
  Selection *selection = &self->selection;
  const Scenario *scenario = hf_toolbox_get_scenario (self);

  if (self->settings.tool != TOOL_SELECT ||
      memcmp (&selection->grid, &scenario->grid, sizeof (Grid)) != 0 ||
      (selection->result != NULL && selection->result != scenario))
    selection_clear (selection);
  else if (selection->clip != NULL && (int) selection->clip->take != self->settings.take)
    drop_floating (selection);
  selection->grid = scenario->grid;
}

/* Takes @hexes. */
static void
set_hexes (HfToolbox *self, guint8 *hexes)
{
  Selection *selection = &self->selection;

  g_free (selection->hexes);
  selection->hexes = hexes;
  if (hexes != NULL && memchr (hexes, TRUE, grid_size (&selection->grid)) == NULL)
    g_clear_pointer (&selection->hexes, g_free);
}

static void
select_hexes (HfToolbox *self, guint8 *hexes)
{
  drop_floating (&self->selection);
  set_hexes (self, hexes);
  g_signal_emit_by_name (self, "changed");
}

const guint8 *
hf_toolbox_get_selection (HfToolbox *self)
{
  return self->selection.hexes;
}

/* For each hex. The caller frees it. */
static int *
count_units (HfToolbox *self)
{
  int *counts = g_new0 (int, grid_size (&self->selection.grid));

  toolbox_system (self)->clips->count_units (hf_toolbox_get_scenario (self), counts);
  return counts;
}

void
hf_toolbox_count_selection (HfToolbox *self, int *hexes, int *units)
{
  const Selection *selection = &self->selection;

  *hexes = *units = 0;
  if (selection->hexes == NULL)
    return;

  g_autofree int *counts = count_units (self);
  for (HexId hex = 0; hex < grid_size (&selection->grid); hex++)
    if (selection->hexes[hex])
      {
        *hexes += self->settings.take != TAKE_UNITS;
        *units += self->settings.take != TAKE_GROUND ? counts[hex] : 0;
      }
}

static void
narrow_to_units (HfToolbox *self)
{
  if (self->settings.take != TAKE_UNITS || self->selection.hexes == NULL)
    return;

  g_autofree int *counts = count_units (self);
  guint8 *hexes = g_steal_pointer (&self->selection.hexes);
  for (HexId hex = 0; hex < grid_size (&self->selection.grid); hex++)
    hexes[hex] = hexes[hex] && counts[hex] > 0;
  select_hexes (self, hexes);
}

void
hf_toolbox_select_all (HfToolbox *self)
{
  int size = grid_size (&hf_toolbox_get_scenario (self)->grid);

  toolbox_end_stroke (self);
  hf_toolbox_set_tool (self, TOOL_SELECT);
  select_hexes (self, memset (g_malloc (size), TRUE, size));
  narrow_to_units (self);
}

void
hf_toolbox_select_none (HfToolbox *self)
{
  if (self->selection.hexes == NULL)
    return;
  toolbox_end_stroke (self);
  select_hexes (self, NULL);
}

/* Moving */

static Clip *
clip_selection (HfToolbox *self)
{
  return clip_new (hf_toolbox_get_scenario (self), self->selection.hexes, self->settings.take);
}

/* Takes @clip. */
static void
start_floating (HfToolbox *self, Clip *clip)
{
  Selection *selection = &self->selection;

  drop_floating (selection);
  selection->clip = clip;
  selection->under = scenario_ref (hf_toolbox_get_scenario (self));
  selection->transfer = transfer_new (clip, &selection->grid);
}

static Transfer *
lift (HfToolbox *self)
{
  if (self->selection.clip == NULL)
    start_floating (self, clip_selection (self));
  return &self->selection.transfer;
}

static void
list_overhang (const Transfer *transfer, GStrvBuilder *losses)
{
  const Clip *clip = transfer->clip;
  int count = 0;

  for (HexId hex = 0; hex < grid_size (&clip->scenario->grid); hex++)
    count += clip->inside[hex] && transfer_hex (transfer, hex) == HEX_NONE;
  if (count > 0)
    add_loss (losses,
              ngettext ("%d hex of the selection is off the map.",
                        "%d hexes of the selection are off the map.", count),
              count);
}

/* Commits the scenario with what floats where its transfer now puts it. */
static void
lay (HfToolbox *self, const char *title, const char *gesture)
{
  Selection *selection = &self->selection;
  const ClipEdits *edits = toolbox_system (self)->clips;
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  Scenario *edited = scenario_copy (selection->under);

  list_overhang (&selection->transfer, losses);
  if (selection->clip->scenario != selection->under)
    edits->paste (edited, &selection->transfer, losses);
  else if (!transfer_changes_nothing (&selection->transfer))
    edits->move (edited, &selection->transfer, losses);
  g_strfreev (selection->losses);
  selection->losses = g_strv_builder_end (losses);
  set_hexes (self, transfer_target (&selection->transfer));

  g_clear_pointer (&selection->result, scenario_unref);
  hf_document_commit (self->document, edited, title, gesture);
  selection->result = scenario_ref (hf_toolbox_get_scenario (self));
  g_signal_emit_by_name (self, "changed");
}

static void
tell_losses (HfToolbox *self)
{
  g_auto (GStrv) losses = g_steal_pointer (&self->selection.losses);

  if (losses != NULL)
    toolbox_tell_losses (self, losses);
}

void
hf_toolbox_mirror_selection (HfToolbox *self, gboolean east_to_west)
{
  if (self->selection.hexes == NULL)
    return;
  toolbox_end_stroke (self);
  transfer_mirror (lift (self), east_to_west);
  lay (self, _ ("Mirror Selection"), NULL);
  tell_losses (self);
}

void
hf_toolbox_delete_selection (HfToolbox *self)
{
  Selection *selection = &self->selection;

  if (selection->hexes == NULL)
    return;
  toolbox_end_stroke (self);

  /* What floats goes without what it covers. */
  const Clip *clip = lift (self)->clip;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  Scenario *edited = scenario_copy (selection->under);

  if (clip->scenario == selection->under)
    toolbox_system (self)->clips->clear (edited, clip, builder);
  select_hexes (self, NULL);
  hf_document_commit (self->document, edited, _ ("Delete Selection"), NULL);

  g_auto (GStrv) losses = g_strv_builder_end (builder);
  toolbox_tell_losses (self, losses);
}

GBytes *
hf_toolbox_copy (HfToolbox *self)
{
  if (self->selection.hexes == NULL)
    return NULL;

  g_autoptr (Clip) clip = clip_selection (self);
  return clip_write (clip);
}

static const char *
refuse_paste (const Scenario *scenario, const Clip *clip)
{
  if (clip == NULL)
    return _ ("There are no hexes or units to paste.");
  if (clip->scenario->rules != scenario->rules ||
      clip->scenario->grid.orientation != scenario->grid.orientation)
    return _ ("That was copied from another kind of map.");
  return NULL;
}

HexId
hf_toolbox_paste (HfToolbox *self, GBytes *copied, HexId hex)
{
  g_autoptr (Clip) clip = clip_read (copied);
  const char *refusal = refuse_paste (hf_toolbox_get_scenario (self), clip);
  Transfer *transfer = &self->selection.transfer;
  const Grid *grid = &self->selection.grid;

  if (refusal != NULL)
    {
      g_signal_emit_by_name (self, "refused", refusal);
      return HEX_NONE;
    }
  toolbox_end_stroke (self);
  hf_toolbox_set_tool (self, TOOL_SELECT);
  g_object_set (self, "take", clip->take, NULL);
  start_floating (self, g_steal_pointer (&clip));

  Cell middle = transfer_middle (transfer);
  if (hex == HEX_NONE)
    hex = grid_hex (grid, middle);
  if (hex == HEX_NONE || hex >= grid_size (grid))
    hex = grid_hex (grid, (Cell){ grid->width / 2, grid->height / 2 });
  transfer_shift (transfer, middle, grid_cell (grid, hex));
  lay (self, _ ("Paste"), NULL);
  tell_losses (self);
  return hex;
}

/* The tool */

static void
flag (const Grid *grid, guint8 *hexes, Cell cell, gboolean inside)
{
  if (grid_hex (grid, cell) != HEX_NONE)
    hexes[grid_hex (grid, cell)] = inside;
}

static void
flag_rectangle (const Grid *grid, guint8 *hexes, Cell a, Cell b, gboolean inside)
{
  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    for (int x = MIN (a.x, b.x); x <= MAX (a.x, b.x); x++)
      flag (grid, hexes, (Cell){ x, y }, inside);
}

static void
flag_brush (const Grid *grid, guint8 *hexes, Cell centre, int radius, gboolean inside)
{
  g_autoptr (GArray) brush = cell_brush (grid, centre, radius);

  for (guint i = 0; i < brush->len; i++)
    hexes[g_array_index (brush, HexId, i)] = inside;
}

/* The hexes that the fill would change. */
static void
flag_stretch (const Scenario *scenario, guint8 *hexes, HexId start, gboolean inside)
{
  g_autoptr (Scenario) filled = scenario_copy (scenario);

  edit_fill (filled, start, MAX_TERRAIN_TYPES);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (filled->terrain[hex] == MAX_TERRAIN_TYPES)
      hexes[hex] = inside;
}

static void
select_to (HfToolbox *self, Cell cell)
{
  Selection *selection = &self->selection;
  const Grid *grid = &selection->grid;
  gboolean inside = !self->stroke.erases;
  gboolean by_rectangle = self->settings.select_by == SELECT_BY_RECTANGLE;
  const guint8 *before = by_rectangle ? selection->kept : selection->hexes;
  guint8 *hexes =
      before != NULL ? g_memdup2 (before, grid_size (grid)) : g_new0 (guint8, grid_size (grid));

  if (by_rectangle)
    flag_rectangle (grid, hexes, selection->anchor, cell, inside);
  else if (self->settings.select_by == SELECT_BY_BRUSH)
    flag_brush (grid, hexes, cell, self->settings.radius, inside);
  else if (grid_hex (grid, cell) != HEX_NONE && hexes[grid_hex (grid, cell)] != inside)
    flag_stretch (hf_toolbox_get_scenario (self), hexes, grid_hex (grid, cell), inside);
  select_hexes (self, hexes);
}

static void
start_selecting (HfToolbox *self, Cell cell)
{
  Selection *selection = &self->selection;

  if (!self->stroke.adds && !self->stroke.erases && self->settings.select_by != SELECT_BY_BRUSH)
    set_hexes (self, NULL);
  g_free (selection->kept);
  selection->kept = g_memdup2 (selection->hexes, grid_size (&selection->grid));
  selection->anchor = cell;
  select_to (self, cell);
}

void
toolbox_touch_selection (HfToolbox *self, Cell from, Cell to)
{
  Selection *selection = &self->selection;
  Stroke *stroke = &self->stroke;
  HexId hex = toolbox_hex_at (self, to);

  if (!stroke->moved)
    {
      selection->moving = selection->hexes != NULL && hex != HEX_NONE && selection->hexes[hex] &&
                          !stroke->adds && !stroke->erases;
      /* With something in hand, a stroke skips the cells on its way. */
      if (selection->moving || self->settings.select_by == SELECT_BY_RECTANGLE)
        stroke->held = 0;
      if (!selection->moving)
        start_selecting (self, to);
    }
  else if (selection->moving)
    {
      transfer_shift (lift (self), from, to);
      lay (self, _ ("Move Selection"), STROKE);
    }
  else
    select_to (self, to);
}

void
toolbox_release_selection (HfToolbox *self)
{
  if (self->selection.moving && self->stroke.moved)
    {
      tell_losses (self);
      return;
    }
  if (self->selection.moving)
    start_selecting (self, self->stroke.cell);
  narrow_to_units (self);
}
