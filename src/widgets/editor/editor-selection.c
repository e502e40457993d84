/* The window's commands on what the Select tool has, and the clipboard. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/selection.h"
#include "widgets/editor/editor-private.h"
#include "widgets/labels.h"

#define CLIP_TYPE "application/x-hexfront-selection"

static void
copy (HfEditorWindow *self)
{
  g_autoptr (GBytes) bytes = hf_toolbox_copy (self->toolbox);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (CLIP_TYPE, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
}

static void
cut (HfEditorWindow *self)
{
  copy (self);
  hf_toolbox_delete_selection (self->toolbox);
}

static void
paste_bytes (HfEditorWindow *self, GBytes *bytes)
{
  if (self->toolbox == NULL)
    return;

  HexId hex = hf_toolbox_paste (
      self->toolbox, bytes,
      overlay_hovered_hex (self->toolbox, hf_editor_canvas_get_overlay (self->canvas)));
  if (hex != HEX_NONE)
    hf_map_view_reveal (hf_editor_canvas_get_map (self->canvas), hex);
}

static void
on_spliced (GObject *stream, GAsyncResult *result, gpointer window)
{
  g_autoptr (HfEditorWindow) self = window;
  gboolean whole = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, NULL) >= 0;
  g_autoptr (GBytes) bytes =
      whole ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream))
            : g_bytes_new (NULL, 0);

  paste_bytes (self, bytes);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (GInputStream) input =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  /* The toolbox refuses an empty clipboard as it does a broken one. */
  if (input == NULL)
    input = g_memory_input_stream_new ();
  g_output_stream_splice_async (
      output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_spliced, window);
}

static void
paste (HfEditorWindow *self)
{
  const char *types[] = { CLIP_TYPE, NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), types, G_PRIORITY_DEFAULT,
                            NULL, on_clipboard_opened, g_object_ref (self));
}

static void
select_all (HfEditorWindow *self)
{
  hf_toolbox_select_all (self->toolbox);
}

static void
delete_hexes (HfEditorWindow *self)
{
  hf_toolbox_delete_selection (self->toolbox);
}

static void
mirror_across (HfEditorWindow *self)
{
  hf_toolbox_mirror_selection (self->toolbox, TRUE);
}

static void
mirror_down (HfEditorWindow *self)
{
  hf_toolbox_mirror_selection (self->toolbox, FALSE);
}

static const struct
{
  const char *name;
  void (*run) (HfEditorWindow *self);
  const char *keys;
  gboolean needs_selection;
} commands[] = {
  { "selection.cut", cut, "<Control>x", TRUE },
  { "selection.copy", copy, "<Control>c", TRUE },
  { "selection.paste", paste, "<Control>v", FALSE },
  { "selection.all", select_all, "<Control>a", FALSE },
  { "selection.delete", delete_hexes, "never", TRUE },
  { "selection.mirror-across", mirror_across, "<Control>m", TRUE },
  { "selection.mirror-down", mirror_down, "<Shift><Control>m", TRUE },
};

static void
on_selection_command (GtkWidget *window, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  gsize i = 0;

  while (!g_str_equal (action, commands[i].name))
    i++;
  commands[i].run (HF_EDITOR_WINDOW (window));
}

/* As bindings of the window, the keys come after those of an entry or a table. */
void
editor_selection_install (GtkWidgetClass *class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (commands[i].keys),
                            gtk_named_action_new (commands[i].name));

      gtk_widget_class_install_action (class, commands[i].name, NULL, on_selection_command);
      gtk_widget_class_add_shortcut (class, shortcut);
    }
}

void
editor_selection_update (HfEditorWindow *self)
{
  gboolean shows_map = gtk_stack_get_visible_child (self->centre) == GTK_WIDGET (self->canvas);
  gboolean selected = hf_toolbox_get_selection (self->toolbox) != NULL;
  g_autoptr (GString) summary = g_string_new (NULL);
  int hexes, units;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[i].name,
                                   commands[i].needs_selection ? selected : shows_map);
  hf_toolbox_count_selection (self->toolbox, &hexes, &units);
  if (hexes > 0)
    phrases_add (summary, ngettext ("%d hex", "%d hexes", hexes), hexes);
  if (units > 0)
    phrases_add (summary, ngettext ("%d unit", "%d units", units), units);
  gtk_label_set_label (self->selection_summary,
                       summary->len > 0 ? summary->str : _ ("Nothing is selected"));
}
