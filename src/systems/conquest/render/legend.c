#include "systems/conquest/render/legend.h"

#include <pango/pango.h>

#include "render/paint.h"
#include "systems/conquest/render/clues.h"
#include "systems/conquest/scenario/world.h"

/* Two grounds whose colours are nearer than this would be mistaken for each other. */
#define LEAST_CONTRAST 24

static const struct
{
  guint32 color;
  const char *clues;
} motifs[N_MOTIFS] = {
  [MOTIF_GRASS] = { 0xcfdb9c, "plain land island grass grassland meadow steppe clear lawn" },
  [MOTIF_CROPS] = { 0xdcd98f, "field farm farmland crop" },
  [MOTIF_STIPPLE] = { 0xc4b8a4, "wasteland junkheap rubble tundra badland" },
  [MOTIF_SAND] = { 0xf0dfae, "desert sand beach dune" },
  [MOTIF_PAVING] = { 0xcfcbc2, "street road pavement concrete sidewalk floor" },
  [MOTIF_MARSH] = { 0xa9c4a0, "swamp marsh bog fen" },
  [MOTIF_HILLS] = { 0xdbc88f, "hill highland" },
  [MOTIF_MOUNTAINS] = { 0xc9ab7c, "mountain peak" },
  [MOTIF_FOREST] = { 0x739a55, "forest wood tree" },
  [MOTIF_JUNGLE] = { 0x58925c, "jungle rainforest" },
  [MOTIF_ICE] = { 0xf3f7fa, "ice snow glacier" },
  [MOTIF_VOID] = { 0x241f4d, "vacuum space void" },
  [MOTIF_SHALLOWS] = { 0xa9d6e2, "shallow river lake reef atoll lagoon puddle" },
  [MOTIF_SEA] = { 0x76afd0, "sea ocean water deep" },
};

static int
contrast (guint32 a, guint32 b)
{
  int sum = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    sum += ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
  return sum;
}

static Motif
motif_of_look (Look look)
{
  static const Motif by_look[N_LOOKS] = {
    [LOOK_FIELDS] = MOTIF_STIPPLE, [LOOK_HEDGEROWS] = MOTIF_CROPS,    [LOOK_ORCHARD] = MOTIF_FOREST,
    [LOOK_WOODS] = MOTIF_FOREST,   [LOOK_VILLAGE] = MOTIF_PAVING,     [LOOK_TOWN] = MOTIF_PAVING,
    [LOOK_HILL] = MOTIF_HILLS,     [LOOK_MOUNTAIN] = MOTIF_MOUNTAINS, [LOOK_MARSH] = MOTIF_MARSH,
    [LOOK_WATER] = MOTIF_SHALLOWS, [LOOK_SAND] = MOTIF_SAND,          [LOOK_SNOW] = MOTIF_ICE,
  };

  return by_look[look];
}

/* A name that we know gets our colour. Any other keeps the period's, softened to a printer's ink.
 */
static Ground
ground_of (const TerrainType *type, const char *color_name)
{
  Motif motif = motif_of_look (type->look);
  PangoColor parsed;

  for (Motif known = N_MOTIFS; known-- > 0;)
    if (clues_match (motifs[known].clues, type->name))
      return (Ground){ known, motifs[known].color };
  if (!pango_color_parse (&parsed, color_name))
    return (Ground){ motif, motifs[motif].color };

  guint32 color = (parsed.red >> 8U) << 16U | (parsed.green >> 8U) << 8U | parsed.blue >> 8U;

  if (contrast (color, 0x000000) < 150)
    return (Ground){ MOTIF_VOID, paint_mix (color, motifs[MOTIF_VOID].color, 0.8) };
  return (Ground){ motif, paint_mix (color, paint_mix (motifs[motif].color, 0xe8e0c4, 0.5), 0.58) };
}

static gboolean
is_taken (const Legend *legend, Ground ground)
{
  for (int i = 0; i < legend->count; i++)
    if (legend->grounds[i].motif == ground.motif &&
        contrast (legend->grounds[i].color, ground.color) < LEAST_CONTRAST)
      return TRUE;
  return FALSE;
}

void
legend_init (Legend *legend, const Scenario *scenario)
{
  static const guint32 tints[] = { 0x1f4a52, 0xb0562c, 0x6a4c93, 0xfff6d0 };

  *legend = (Legend){ 0 };
  for (int i = 0; i < MIN ((int) scenario->terrain_types->len, MAX_GROUNDS); i++)
    {
      const char *help = scenario_world (scenario)->period->types[AXIS_TERRAIN][i].help;
      Ground usual = ground_of (&g_array_index (scenario->terrain_types, TerrainType, i),
                                help != NULL ? help : "");
      Ground ground = usual;

      for (guint n = 0; n < 3 * G_N_ELEMENTS (tints) && is_taken (legend, ground); n++)
        {
          guint strength = 1 + n / G_N_ELEMENTS (tints);

          ground.color = paint_mix (usual.color, tints[n % G_N_ELEMENTS (tints)], 0.2 * strength);
        }
      legend->grounds[legend->count++] = ground;
    }
}

int
legend_ground (const Legend *legend, int terrain)
{
  return MIN (terrain, legend->count - 1);
}

LookSet
legend_looks (const Legend *legend, Motif motif)
{
  LookSet looks = 0;

  for (int i = 0; i < legend->count; i++)
    if (legend->grounds[i].motif == motif)
      looks |= LOOKS (i);
  return looks;
}
