#include "systems/cards/ai/data-file.h"

#include <string.h>

#include "ai-resources.h"

GKeyFile *
data_file_load (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/hexfront/Hexfront/ai/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (ai_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GKeyFile *file = g_key_file_new ();

  if (bytes == NULL || !g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, &error))
    g_error ("%s: %s", name, error->message);
  return file;
}

void
data_file_get (GKeyFile *file, const char *group, const char *key, int *numbers, int n)
{
  gsize length = 0;
  g_autofree int *list = g_key_file_get_integer_list (file, group, key, &length, NULL);

  if (list == NULL || length != (gsize) n)
    g_error ("[%s] %s needs %d numbers", group, key, n);
  memcpy (numbers, list, length * sizeof *list);
}

void
data_file_put (GString *text, const char *key, const int *numbers, int n)
{
  g_string_append (text, key);
  for (int i = 0; i < n; i++)
    g_string_append_printf (text, "%c%d", i == 0 ? '=' : ';', numbers[i]);
  g_string_append_c (text, '\n');
}
