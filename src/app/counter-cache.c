#include "app/counter-cache.h"

#include <math.h>

#include "app/textures.h"

#define MAX_CACHED_PIXELS (4 << 20)

typedef struct
{
  Counter counter;
  int pixels;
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

static GdkTexture *
lookup (const Counter *counter, int pixels)
{
  static GHashTable *cache;
  static int cached_pixels;
  Key key = { *counter, pixels };
  g_autoptr (GBytes) bytes = g_bytes_new (&key, sizeof key);

  if (cache == NULL)
    cache = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   g_object_unref);

  GdkTexture *texture = g_hash_table_lookup (cache, bytes);
  if (texture != NULL)
    return texture;

  if (cached_pixels > MAX_CACHED_PIXELS)
    {
      g_hash_table_remove_all (cache);
      cached_pixels = 0;
    }
  texture = render_counter (counter, pixels);
  cached_pixels += pixels * pixels;
  g_hash_table_insert (cache, g_steal_pointer (&bytes), texture);
  return texture;
}

void
counter_snapshot (GtkSnapshot *snapshot,
                  const Counter *counter,
                  Point centre,
                  double zoom,
                  int scale_factor)
{
  int pixels = MAX (2, (int) round ((COUNTER_SIZE + 2 * COUNTER_MARGIN) * zoom * scale_factor));
  double size = (double) pixels / scale_factor;
  double left = round ((centre.x - size / 2) * scale_factor) / scale_factor;
  double top = round ((centre.y - size / 2) * scale_factor) / scale_factor;

  gtk_snapshot_append_texture (
      snapshot, lookup (counter, pixels),
      &GRAPHENE_RECT_INIT ((float) left, (float) top, (float) size, (float) size));
}
