/* The file that a command writes. */
#include <stdio.h>

#include "commands/commands.h"
#include "core/scenario/files.h"

gboolean
output_is_standard (const char *path)
{
  return g_strcmp0 (path, "-") == 0;
}

/* The same for all of a file's names and links; NULL if there is no such file. */
static char *
identify (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
output_check (const char *path, GFile *input, GError **error)
{
  if (path == NULL || output_is_standard (path))
    return TRUE;

  g_autoptr (GFile) output = g_file_new_for_path (path);
  g_autofree char *output_id = identify (output);
  g_autofree char *input_id = identify (input);
  g_autofree char *name = file_display_name (input);

  return output_id == NULL || g_strcmp0 (output_id, input_id) != 0 ||
         bad_usage (
             error,
             "That would replace \"%s\", which this command reads. Name another file to write.",
             name);
}

gboolean
output_write (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!output_is_standard (path))
    return file_replace (file, contents, error);
  fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
  return TRUE;
}
