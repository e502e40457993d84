#include "render/land.h"

void
land_clear (Land *land)
{
  g_free (land->looks);
  g_free (land->links);
  g_free (land->features);
}

HexId
land_hex (const Land *land, Cell cell)
{
  return grid_hex (land->grid, cell);
}

LookSet
land_looks (const Land *land, Cell cell)
{
  HexId hex = land_hex (land, cell);
  LookSet shared = (LookSet) ~(HIGH_LOOKS | SETTLED_LOOKS);
  gboolean touches = FALSE;

  if (hex != HEX_NONE)
    return land->looks[hex];
  if (land->grid->orientation == GRID_ROWS)
    return land->looks[land_hex (
        land, (Cell){ land->grid->wraps ? cell.x : CLAMP (cell.x, 0, land->grid->width - 1),
                      CLAMP (cell.y, 0, land->grid->height - 1) })];
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      hex = land_hex (land, grid_step (land->grid, cell, direction));
      if (hex != HEX_NONE)
        {
          shared &= land->looks[hex];
          touches = TRUE;
        }
    }
  return touches ? shared : 0;
}

const Features *
land_features (const Land *land, Cell cell)
{
  static const Features none;
  HexId hex = land->features != NULL ? land_hex (land, cell) : HEX_NONE;

  return hex != HEX_NONE ? &land->features[hex] : &none;
}

Blend
land_blend (const Land *land, Point point)
{
  Point wander = { 7 * land_noise (land, point, 47, 1) + 3 * land_noise (land, point, 19, 2),
                   7 * land_noise (land, point, 47, 3) + 3 * land_noise (land, point, 19, 4) };
  /* A map in rows is seen from further off, and its coasts need more of it. */
  Point skewed = layout_skew (
      land->grid,
      point_add (point, point_scale (wander, land->grid->orientation == GRID_ROWS ? 1.6 : 1)));
  Axial base = { (int) floor (skewed.x), (int) floor (skewed.y) };
  int far = skewed.x - base.q + skewed.y - base.r > 1;
  const Axial corners[] = { { base.q + far, base.r + far },
                            { base.q + 1, base.r },
                            { base.q, base.r + 1 } };
  float total = 0;
  Blend blend;

  for (int i = 0; i < 3; i++)
    {
      double q = skewed.x - corners[i].q;
      double r = skewed.y - corners[i].r;
      /* A hex's pull ends just where the triangle of centres hands over to the next. */
      double pull = fmax (0, 0.75 - (q * q + q * r + r * r));

      blend.looks[i] = land_looks (land, grid_from_axial (land->grid, corners[i]));
      blend.weights[i] = (float) (pull * pull);
      total += blend.weights[i];
    }
  for (int i = 0; i < 3; i++)
    blend.weights[i] /= total;
  return blend;
}

double
blend_share (const Blend *blend, LookSet looks)
{
  float share = 0;

  for (int i = 0; i < 3; i++)
    if (blend->looks[i] & looks)
      share += blend->weights[i];
  return (double) share;
}

double
land_share (const Land *land, Point point, LookSet looks)
{
  Blend blend = land_blend (land, point);

  return blend_share (&blend, looks);
}

Rng
dice_at (int x, int y, int purpose)
{
  Rng dice = { ((guint64) (guint32) x << 40) + ((guint64) (guint32) y << 16) + (guint64) purpose };

  return (Rng){ rng_next (&dice) };
}

double
dice_between (Rng *dice, double low, double high)
{
  return low + (high - low) * (double) (rng_next (dice) >> 40) / (1 << 24);
}

static double
noise_knot (int x, int y, int purpose)
{
  return (double) (dice_at (x, y, purpose).state >> 40) / (1 << 23) - 1;
}

static double
ease (double from, double to, double share)
{
  return from + (to - from) * share * share * (3 - 2 * share);
}

double
noise_at (Point point, double size, int purpose)
{
  /* The knots are askew, so that no bump lines up with the page. */
  Point at = { (0.8 * point.x + 0.6 * point.y) / size, (0.8 * point.y - 0.6 * point.x) / size };
  int x = (int) floor (at.x);
  int y = (int) floor (at.y);

  return ease (ease (noise_knot (x, y, purpose), noise_knot (x + 1, y, purpose), at.x - x),
               ease (noise_knot (x, y + 1, purpose), noise_knot (x + 1, y + 1, purpose), at.x - x),
               at.y - y);
}

double
land_noise (const Land *land, Point point, double size, int purpose)
{
  double period = layout_period (land->grid);

  if (period == 0)
    return noise_at (point, size, purpose);
  point.x -= period * floor (point.x / period);

  double noise = noise_at (point, size, purpose);
  double overlap = (point.x - period) / size + 1;

  if (overlap <= 0)
    return noise;
  return ease (noise, noise_at ((Point){ point.x - period, point.y }, size, purpose), overlap);
}
