#include "editor/patch.h"

#include "core/scenario/scenario-xml.h"
#include "editor/system.h"

struct Patch
{
  Scenario *rest; /* with no hexes, and of a large part only what the old one lacks */
  Grid grid;
  HexId first_hex;
  GBytes *terrain; /* from the first hex that differs to the last */
  GArray *recipe;  /* for the rest of a large part, or NULL */
};

const LargePart *
large_part_of (const Scenario *a, const Scenario *b)
{
  return a->rules == b->rules ? edit_systems[a->rules]->large_part : NULL;
}

static void
compare_terrain (Patch *patch, const Scenario *from, const Scenario *to)
{
  HexId first = 0;
  HexId end = grid_size (&to->grid);

  if (grid_size (&from->grid) == end)
    {
      while (first < end && from->terrain[first] == to->terrain[first])
        first++;
      while (first < end && from->terrain[end - 1] == to->terrain[end - 1])
        end--;
    }
  patch->grid = to->grid;
  patch->first_hex = first;
  patch->terrain = g_bytes_new (to->terrain + first, end - first);
}

static guint8 *
assemble_terrain (const Patch *patch, const Scenario *from)
{
  int size = grid_size (&patch->grid);
  guint8 *terrain = g_new (guint8, size);
  gsize length = 0;
  const guint8 *changed = g_bytes_get_data (patch->terrain, &length);

  memcpy (terrain, from->terrain, MIN (size, grid_size (&from->grid)));
  if (length > 0)
    memcpy (terrain + patch->first_hex, changed, length);
  return terrain;
}

Patch *
patch_new (const Scenario *from, const Scenario *to)
{
  const LargePart *large_part = large_part_of (from, to);
  Patch *patch = g_new0 (Patch, 1);
  Scenario rest = *to;

  compare_terrain (patch, from, to);
  rest.grid.height = 0;
  patch->rest = large_part != NULL ? large_part->subtract (&rest, from, &patch->recipe)
                                   : scenario_copy (&rest);
  return patch;
}

Scenario *
patch_apply (const Patch *patch, const Scenario *from)
{
  const LargePart *large_part = large_part_of (from, patch->rest);
  g_autofree guint8 *terrain = assemble_terrain (patch, from);
  Scenario whole = *patch->rest;

  whole.grid = patch->grid;
  whole.terrain = terrain;
  return large_part != NULL ? large_part->restore (&whole, from, patch->recipe)
                            : scenario_copy (&whole);
}

void
patch_free (Patch *patch)
{
  scenario_unref (patch->rest);
  g_bytes_unref (patch->terrain);
  g_clear_pointer (&patch->recipe, g_array_unref);
  g_free (patch);
}

static GBytes *
format_without_comments (const Scenario *scenario)
{
  Scenario bare = *scenario;

  bare.comments = NULL;
  return scenario_format (&bare);
}

gboolean
scenarios_equal (const Scenario *a, const Scenario *b)
{
  if (a->grid.width != b->grid.width || a->grid.height != b->grid.height ||
      memcmp (a->terrain, b->terrain, grid_size (&a->grid)) != 0)
    return FALSE;
  if (large_part_of (a, b) != NULL)
    return large_part_of (a, b)->equal (a, b);

  g_autoptr (GBytes) first = format_without_comments (a);
  g_autoptr (GBytes) second = format_without_comments (b);

  return g_bytes_equal (first, second);
}
