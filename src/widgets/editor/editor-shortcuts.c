/* The window that lists the editor's keys. Those of the tools come from the tools themselves. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "widgets/editor/editor-private.h"
#include "widgets/editor/watch.h"

/* Lower than both groups of tools together, so that they stand side by side. */
#define COLUMN_HEIGHT 11

static void
add_key (GtkBuilder *builder, const char *group_id, const char *title, const char *keys)
{
  GtkBuildable *group = GTK_BUILDABLE (gtk_builder_get_object (builder, group_id));
  GObject *shortcut =
      g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title, "accelerator", keys, NULL);

  /* Before GTK 4.14, there is no other way to add one. */
  GTK_BUILDABLE_GET_IFACE (group)->add_child (group, builder, shortcut, NULL);
}

void
editor_show_shortcuts (HfEditorWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (EDITOR_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  for (const Tool *tool = self->editor_ui->strip; *tool != STRIP_END; tool++)
    if (*tool != STRIP_SEPARATOR)
      {
        const ToolInfo *info = tool_info (hf_toolbox_get_scenario (self->toolbox)->rules, *tool);

        add_key (builder, *tool < FIRST_OWN_TOOL ? "common_tools" : "own_tools", _ (info->title),
                 info->key);
      }
  g_object_set (gtk_builder_get_object (builder, "tools"), "max-height", COLUMN_HEIGHT, NULL);
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      g_autoptr (GString) title = g_string_new (_ (editor_uis[rules]->new_label));

      g_string_replace (title, "_", "", 1);
      add_key (builder, "files", title->str, editor_uis[rules]->new_keys);
    }
  gtk_window_set_hide_on_close (window, FALSE);
  gtk_window_set_transient_for (window, GTK_WINDOW (self));
  gtk_window_present (window);
}
