#include "config.h"

#include "app/preview-cache.h"

#include <glib/gstdio.h>

#include "core/scenario/files.h"
#include "host/save.h"

/* What it was made from; four texts; the thumbnail's width and pixels. */
#define ENTRY_TYPE "(sssssqay)"
#define ENTRY_FORMAT "(sssssq@ay)"
/* An entry is compressed at zlib's quickest. Writing a PNG takes longer than drawing the map. */
#define COMPRESSION 1
#define SUFFIX ".preview"

static char *
cache_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "hexfront", "previews", NULL);
}

static char *
entry_name (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, uri, -1);

  return g_strconcat (digest, SUFFIX, NULL);
}

/* By contents, because a bundled file has no time, and a copied one may keep an old time. */
static char *
describe_source (PreviewKind kind, GBytes *bytes, int scale)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
  g_autofree char *languages = g_strjoinv (":", (char **) g_get_language_names ());

  return g_strdup_printf (ENTRY_TYPE " %s %s %d %d %s", VERSION, languages, kind, scale, digest);
}

/* NULL if @converter finds @bytes damaged. */
static GBytes *
convert (GBytes *bytes, GConverter *converter)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) converted = g_converter_input_stream_new (input, converter);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (output, converted, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) <
      0)
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
}

static GdkTexture *
texture_from_pixels (GVariant *pixels, guint16 width)
{
  gsize stride = width * sizeof (guint32);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (pixels);
  int height = width > 0 ? (int) (g_bytes_get_size (bytes) / stride) : 0;

  return height > 0 ? gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride)
                    : NULL;
}

/* @texture may be NULL. */
static GVariant *
pixels_from_texture (GdkTexture *texture)
{
  gsize stride = texture != NULL ? gdk_texture_get_width (texture) * sizeof (guint32) : 0;
  gsize size = texture != NULL ? gdk_texture_get_height (texture) * stride : 0;
  guint8 *pixels = g_malloc (size);

  if (texture != NULL)
    gdk_texture_download (texture, pixels, stride);
  return g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, pixels, size, TRUE, g_free, pixels);
}

static Preview *
read_entry (GFile *entry, const char *source)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GBytes) packed = g_file_load_bytes (entry, NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = packed != NULL ? convert (packed, G_CONVERTER (zlib)) : NULL;

  if (bytes == NULL)
    return NULL;

  g_autoptr (GVariant) fields =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENTRY_TYPE), bytes, FALSE));
  g_autoptr (Preview) preview = g_new0 (Preview, 1);
  g_autofree char *made_from = NULL;
  g_autoptr (GVariant) pixels = NULL;
  guint16 width = 0;

  g_variant_get (fields, ENTRY_FORMAT, &made_from, &preview->title, &preview->summary,
                 &preview->details, &preview->own_title, &width, &pixels);
  if (!g_str_equal (made_from, source))
    return NULL;
  preview->thumbnail = texture_from_pixels (pixels, width);
  return g_steal_pointer (&preview);
}

static void
write_entry (GFile *entry, const char *source, const Preview *preview)
{
  int width = preview->thumbnail != NULL ? gdk_texture_get_width (preview->thumbnail) : 0;
  g_autoptr (GVariant) fields = g_variant_ref_sink (
      g_variant_new (ENTRY_FORMAT, source, preview->title, preview->summary, preview->details,
                     preview->own_title, width, pixels_from_texture (preview->thumbnail)));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (fields);
  g_autoptr (GZlibCompressor) zlib =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, COMPRESSION);
  g_autoptr (GBytes) packed = convert (bytes, G_CONVERTER (zlib));

  file_replace (entry, packed, NULL);
}

Preview *
preview_cache_get (PreviewKind kind, GFile *file, int scale)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (GBytes) bytes = save_read_file (file, problems);

  if (bytes == NULL)
    return NULL;

  if (scale == 0)
    return preview_make (kind, file, bytes, scale);

  g_autofree char *folder = cache_folder ();
  g_autofree char *name = entry_name (file);
  g_autoptr (GFile) entry = g_file_new_build_filename (folder, name, NULL);
  g_autofree char *source = describe_source (kind, bytes, scale);
  Preview *preview = read_entry (entry, source);

  if (preview != NULL)
    return preview;
  preview = preview_make (kind, file, bytes, scale);
  if (preview != NULL)
    write_entry (entry, source, preview);
  return preview;
}

void
preview_cache_prune (const GPtrArray *files)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *folder = cache_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (wanted, entry_name (files->pdata[i]));
  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_suffix (name, SUFFIX) && !g_hash_table_contains (wanted, name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_unlink (path);
      }
}
