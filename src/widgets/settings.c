#include "config.h"

#include "widgets/settings.h"

#include <gtk/gtk.h>

#include "widgets/install-paths.h"

static GSettingsSchema *
find_schema (void)
{
  /* An installation under any prefix, then the build tree, from the program and from its tests. */
  static const char *const folders[] = { "../share/glib-2.0/schemas", "../../data", "../data",
                                         NULL };
  g_autofree char *folder = install_find_folder (folders, "gschemas.compiled");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL)
                     : NULL;
  GSettingsSchemaSource *source = own != NULL ? own : system;
  GSettingsSchema *schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  return schema;
}

GSettings *
settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema " APP_ID " is not installed; run glib-compile-schemas");
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

static void
read_choice (GObject *chooser, const char *key)
{
  g_object_set (chooser, "selected", (guint) g_settings_get_enum (settings_get (), key), NULL);
}

static void
write_choice (GObject *chooser, GParamSpec *spec G_GNUC_UNUSED, const char *key)
{
  guint selected = 0;

  g_object_get (chooser, "selected", &selected, NULL);
  if (selected != GTK_INVALID_LIST_POSITION &&
      (int) selected != g_settings_get_enum (settings_get (), key))
    g_settings_set_enum (settings_get (), key, (int) selected);
}

void
settings_bind_choice (const char *key, GObject *chooser)
{
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  g_signal_connect_object (settings_get (), signal, G_CALLBACK (read_choice), chooser,
                           G_CONNECT_SWAPPED);
  read_choice (chooser, key);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (write_choice),
                    (gpointer) g_intern_string (key));
}

gboolean
settings_allow_motion (void)
{
  gboolean enabled = TRUE;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &enabled, NULL);
  return enabled && !g_settings_get_boolean (settings_get (), "reduce-motion");
}
