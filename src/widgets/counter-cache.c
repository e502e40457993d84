#include "widgets/counter-cache.h"

#include <math.h>
#include <string.h>

#include "widgets/textures.h"

#define MAX_CACHED_PIXELS (4 << 20)
/* The fewest pixels across a counter that is seen from afar. */
#define LEAST_SPOT 4
#define LEAST_ROUND_SPOT 6

typedef struct
{
  Counter counter;
  gint64 pixels; /* wide enough to leave no padding */
} Key;

static GdkTexture *
render_counter (const Counter *counter, int pixels)
{
  cairo_t *cr = texture_begin (pixels, pixels);
  double scale = pixels / (COUNTER_SIZE + 2 * COUNTER_MARGIN);

  cairo_translate (cr, pixels / 2.0, pixels / 2.0);
  cairo_scale (cr, scale, scale);
  counter_draw (cr, counter);
  return texture_finish (cr);
}

static guint
key_hash (gconstpointer key)
{
  guint32 words[sizeof (Key) / sizeof (guint32)];
  guint hash = 0;

  memcpy (words, key, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = hash * 33 + words[i];
  return hash;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static GdkTexture *
lookup (const Counter *counter, int pixels)
{
  static GHashTable *cache;
  static int cached_pixels;
  Key key = { *counter, pixels };

  if (cache == NULL)
    cache = g_hash_table_new_full (key_hash, key_equal, g_free, g_object_unref);

  GdkTexture *texture = g_hash_table_lookup (cache, &key);
  if (texture != NULL)
    return texture;

  if (cached_pixels > MAX_CACHED_PIXELS)
    {
      g_hash_table_remove_all (cache);
      cached_pixels = 0;
    }
  texture = render_counter (counter, pixels);
  cached_pixels += pixels * pixels;
  g_hash_table_insert (cache, g_memdup2 (&key, sizeof key), texture);
  return texture;
}

void
counter_snapshot (GtkSnapshot *snapshot,
                  const Counter *counter,
                  Point centre,
                  double zoom,
                  const PixelGrid *grid)
{
  int pixels = MAX (2, (int) round ((COUNTER_SIZE + 2 * COUNTER_MARGIN) * zoom * grid->scale));
  Counter spot;

  if (pixels < counter->style->legible_size * grid->scale)
    {
      spot = counter_from_afar (counter);
      counter = &spot;
      pixels =
          MAX (pixels, (int) round ((spot.round ? LEAST_ROUND_SPOT : LEAST_SPOT) * grid->scale));
    }

  double size = pixels / grid->scale;
  Point corner = pixel_grid_snap (grid, (Point){ centre.x - size / 2, centre.y - size / 2 });

  gtk_snapshot_append_texture (
      snapshot, lookup (counter, pixels),
      &GRAPHENE_RECT_INIT ((float) corner.x, (float) corner.y, (float) size, (float) size));
}
