#include "editor/clip.h"

#include "core/scenario/scenario-xml.h"
#include "editor/edit.h"

/* What it takes, a flag for each hex, and the scenario's XML. */
#define CLIP_VARIANT "(y@ay@ay)"

/* The first column after one that has none of the hexes. */
static int
find_seam (const Grid *grid, const guint8 *inside)
{
  g_autofree guint8 *used = g_new0 (guint8, grid->width);

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    used[grid_cell (grid, hex).x] |= inside[hex];
  for (int x = 1; grid->wraps && used[0] && used[grid->width - 1] && x < grid->width; x++)
    if (used[x] && !used[x - 1])
      return x;
  return 0;
}

Clip *
clip_new (const Scenario *scenario, const guint8 *inside, Take take)
{
  Clip *clip = g_new (Clip, 1);

  *clip = (Clip){ scenario_ref (scenario), g_memdup2 (inside, grid_size (&scenario->grid)), take,
                  find_seam (&scenario->grid, inside) };
  return clip;
}

void
clip_free (Clip *clip)
{
  scenario_unref (clip->scenario);
  g_free (clip->inside);
  g_free (clip);
}

GBytes *
clip_write (const Clip *clip)
{
  g_autoptr (GBytes) xml = scenario_format_bare (clip->scenario);
  g_autoptr (GVariant) variant = g_variant_ref_sink (
      g_variant_new (CLIP_VARIANT, clip->take,
                     g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, clip->inside,
                                                grid_size (&clip->scenario->grid), 1),
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, xml, TRUE)));

  return g_variant_get_data_as_bytes (variant);
}

Clip *
clip_read (GBytes *bytes)
{
  g_autoptr (GVariant) variant =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("(yayay)"), bytes, FALSE));
  g_autoptr (GVariant) flags = NULL;
  g_autoptr (GVariant) text = NULL;
  guint8 take;
  gsize count;

  g_variant_get (variant, CLIP_VARIANT, &take, &flags, &text);

  const guint8 *inside = g_variant_get_fixed_array (flags, &count, 1);
  if (take >= N_TAKES || count == 0 || memchr (inside, TRUE, count) == NULL ||
      g_variant_get_size (text) == 0)
    return NULL;

  g_autoptr (GBytes) xml = g_variant_get_data_as_bytes (text);
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Scenario) scenario = scenario_parse (xml, problems);
  return scenario != NULL && count == (gsize) grid_size (&scenario->grid)
             ? clip_new (scenario, inside, take)
             : NULL;
}

static void
remove_places (Scenario *scenario, const guint8 *inside)
{
  for (guint i = scenario->places->len; i-- > 0;)
    if (inside[g_array_index (scenario->places, Place, i).hex])
      g_array_remove_index (scenario->places, i);
}

void
clip_clear_terrain (const Clip *clip, Scenario *scenario, int type)
{
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (clip->inside[hex])
      scenario->terrain[hex] = type;
  remove_places (scenario, clip->inside);
}

/* On the doubled axes, where x + y is even. */
static Cell
doubled (const Grid *grid, Cell cell)
{
  Axial axial = grid_to_axial (grid, cell);

  return grid->orientation == GRID_COLUMNS ? (Cell){ axial.q, 2 * axial.r + axial.q }
                                           : (Cell){ 2 * axial.q + axial.r, axial.r };
}

static Cell
undoubled (const Grid *grid, Cell at)
{
  return grid_from_axial (grid, grid->orientation == GRID_COLUMNS
                                    ? (Axial){ at.x, (at.y - at.x) / 2 }
                                    : (Axial){ (at.x - at.y) / 2, at.y });
}

static Cell
carry (const Transfer *transfer, Cell cell)
{
  const Grid *grid = &transfer->clip->scenario->grid;

  if (grid->wraps && cell.x < transfer->clip->seam)
    cell.x += grid->width;

  Cell at = doubled (grid, cell);
  return (Cell){ transfer->scale.x * at.x + transfer->shift.x,
                 transfer->scale.y * at.y + transfer->shift.y };
}

/* Of where the clip goes, on the doubled axes. */
static void
find_bounds (const Transfer *transfer, Cell *least, Cell *most)
{
  const Grid *grid = &transfer->clip->scenario->grid;

  *least = (Cell){ G_MAXINT, G_MAXINT };
  *most = (Cell){ G_MININT, G_MININT };
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (transfer->clip->inside[hex])
      {
        Cell at = carry (transfer, grid_cell (grid, hex));

        *least = (Cell){ MIN (least->x, at.x), MIN (least->y, at.y) };
        *most = (Cell){ MAX (most->x, at.x), MAX (most->y, at.y) };
      }
}

Transfer
transfer_new (const Clip *clip, const Grid *to)
{
  return (Transfer){ .clip = clip, .to = *to, .scale = { 1, 1 } };
}

gboolean
transfer_changes_nothing (const Transfer *transfer)
{
  return transfer->scale.x == 1 && transfer->scale.y == 1 && transfer->shift.x == 0 &&
         transfer->shift.y == 0;
}

Cell
transfer_middle (const Transfer *transfer)
{
  Cell least, most;

  find_bounds (transfer, &least, &most);
  return undoubled (&transfer->to, (Cell){ (least.x + most.x) / 2, (least.y + most.y) / 2 });
}

void
transfer_shift (Transfer *transfer, Cell from, Cell to)
{
  transfer->shift.x += doubled (&transfer->to, to).x - doubled (&transfer->to, from).x;
  transfer->shift.y += doubled (&transfer->to, to).y - doubled (&transfer->to, from).y;
}

void
transfer_mirror (Transfer *transfer, gboolean east_to_west)
{
  Cell least, most;
  Cell second = doubled (&transfer->to, (Cell){ 1, 1 });

  find_bounds (transfer, &least, &most);
  if (east_to_west)
    {
      transfer->scale.x *= -1;
      transfer->shift.x = least.x + most.x - transfer->shift.x;
    }
  else
    {
      transfer->scale.y *= -1;
      transfer->shift.y = least.y + most.y - transfer->shift.y;
    }
  if ((transfer->shift.x + transfer->shift.y) % 2 == 0)
    return;

  /* It fell between hexes. Half a hex on or back keeps it in its first row, or column. */
  if (transfer->to.orientation == GRID_COLUMNS)
    transfer->shift.y += (least.y % 2 == 0) == (second.y > 2) ? 1 : -1;
  else
    transfer->shift.x += (least.x % 2 == 0) == (second.x > 2) ? 1 : -1;
}

Cell
transfer_cell (const Transfer *transfer, Cell cell)
{
  return undoubled (&transfer->to, carry (transfer, cell));
}

HexId
transfer_hex (const Transfer *transfer, HexId hex)
{
  if (!clip_has (transfer->clip, hex))
    return HEX_NONE;
  return grid_hex (&transfer->to,
                   transfer_cell (transfer, grid_cell (&transfer->clip->scenario->grid, hex)));
}

HexId
transfer_follow (const Transfer *transfer, HexId hex)
{
  HexId to = transfer_hex (transfer, hex);

  return to != HEX_NONE ? to : hex;
}

guint8 *
transfer_target (const Transfer *transfer)
{
  guint8 *target = g_new0 (guint8, grid_size (&transfer->to));

  for (HexId hex = 0; hex < grid_size (&transfer->clip->scenario->grid); hex++)
    if (transfer_hex (transfer, hex) != HEX_NONE)
      target[transfer_hex (transfer, hex)] = TRUE;
  return target;
}

void
transfer_terrain (const Transfer *transfer, Scenario *scenario, const int *types)
{
  const Scenario *source = transfer->clip->scenario;
  g_autofree guint8 *target = transfer_target (transfer);

  for (HexId hex = 0; hex < grid_size (&source->grid); hex++)
    if (transfer_hex (transfer, hex) != HEX_NONE)
      scenario->terrain[transfer_hex (transfer, hex)] =
          types != NULL ? types[source->terrain[hex]] : source->terrain[hex];
  remove_places (scenario, target);
  for (guint i = 0; i < source->places->len; i++)
    {
      const Place *place = &g_array_index (source->places, Place, i);
      HexId hex = transfer_hex (transfer, place->hex);

      if (hex == HEX_NONE)
        continue;
      edit_name_place (scenario, hex, place->name);
      if (types == NULL && scenario_place_at (scenario, hex) != NULL)
        g_array_index (scenario->places, Place, scenario->places->len - 1).ordinal = place->ordinal;
    }
}
