#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "widgets/dialogs.h"
#include "widgets/editor/brush-size.h"
#include "widgets/editor/editor-private.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/field-group.h"
#include "widgets/editor/field-row.h"
#include "widgets/editor/palette.h"
#include "widgets/editor/side-switch.h"
#include "widgets/editor/subject-list.h"
#include "widgets/editor/trace-panel.h"
#include "widgets/editor/watch.h"
#include "widgets/focus.h"
#include "widgets/labels.h"
#include "widgets/style.h"
#include "widgets/window-size.h"

G_DEFINE_FINAL_TYPE (HfEditorWindow, hf_editor_window, ADW_TYPE_APPLICATION_WINDOW)

/* The terrain tools share a page. */
static const char *
page_name (const ToolInfo *tool)
{
  return tool->subject == SUBJECT_TERRAIN ? "terrain" : tool->name;
}

void
editor_focus_map (HfEditorWindow *self)
{
  GtkWidget *centre = gtk_stack_get_visible_child (self->centre);

  gtk_widget_grab_focus (centre == GTK_WIDGET (self->canvas)
                             ? GTK_WIDGET (hf_editor_canvas_get_map (self->canvas))
                             : centre);
}

/* Other entries pass on each key as it is typed, but for the one that stands in the map's place. */
void
editor_take_typing (HfEditorWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus == NULL || !GTK_IS_TEXT (focus))
    return;
  if (GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    gtk_spin_button_update (GTK_SPIN_BUTTON (gtk_widget_get_parent (focus)));
  else if (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->centre)))
    gtk_widget_activate_action (focus, "sheet.take", NULL);
}

void
editor_toast (HfEditorWindow *self, const char *text)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, dialog_toast (GTK_WIDGET (self->canvas), "%s", text));
}

static void
show_title (HfEditorWindow *self)
{
  GFile *file = hf_document_get_file (self->document);
  g_autofree char *name = file != NULL ? file_short_name (file) : g_strdup (_ ("Not saved yet"));
  g_autofree char *title = g_strconcat (hf_document_is_modified (self->document) ? "• " : "",
                                        hf_document_get_scenario (self->document)->title, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, name);
}

static void
show_history (HfEditorWindow *self)
{
  const char *undone = hf_document_get_undo_title (self->document);
  const char *redone = hf_document_get_redo_title (self->document);
  /* Translators: %s is a command or a field, such as Paint Terrain. */
  g_autofree char *undo = undone != NULL ? g_strdup_printf (_ ("Undo “%s”"), undone) : NULL;
  g_autofree char *redo = redone != NULL ? g_strdup_printf (_ ("Redo “%s”"), redone) : NULL;

  gtk_widget_set_tooltip_text (self->undo_button, undo != NULL ? undo : _ ("Undo"));
  gtk_widget_set_tooltip_text (self->redo_button, redo != NULL ? redo : _ ("Redo"));
}

static void
show_hover (HfEditorWindow *self)
{
  const Scenario *scenario = hf_document_get_scenario (self->document);
  const Overlay *overlay = hf_editor_canvas_get_overlay (self->canvas);
  HexId hex = overlay_hovered_hex (self->toolbox, overlay);
  g_autoptr (GString) position = g_string_new (NULL);

  if (hex != HEX_NONE)
    {
      phrases_add (position, "%s", grid_name (&scenario->grid, hex).text);
      phrases_add (position, "%s",
                   scenario_text (scenario, scenario_terrain_at (scenario, hex)->name));
    }
  if (hex != HEX_NONE && self->editor_ui->describe_hex != NULL)
    self->editor_ui->describe_hex (scenario, hex, position);
  gtk_label_set_label (self->position, position->str);
  if (hf_toolbox_get_tool_info (self->toolbox)->inspects)
    {
      g_autofree char *report = self->editor_ui->report (self->toolbox, overlay);
      gtk_label_set_label (self->report, report);
    }
}

static void
show_previews (HfEditorWindow *self)
{
  hf_editor_canvas_set_previews (self->canvas, hf_resize_panel_get_margins (self->resize_panel),
                                 hf_balance_panel_get_losses (self->balance_panel));
}

static void
show_tool (HfEditorWindow *self)
{
  const ToolInfo *tool = hf_toolbox_get_tool_info (self->toolbox);
  GtkWidget *centre = gtk_stack_get_child_by_name (self->centre, page_name (tool));

  gtk_stack_set_visible_child (self->centre, centre != NULL ? centre : GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (self->zoom, centre == NULL);
  gtk_widget_set_visible (self->eraser, centre == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->position), centre == NULL);
  /* Or the focus would pass to the new page's first entry, and take the next tool's key. */
  if (!g_str_equal (gtk_stack_get_visible_child_name (self->pages), page_name (tool)))
    editor_focus_map (self);
  gtk_stack_set_visible_child_name (self->pages, page_name (tool));
  gtk_label_set_label (self->tool_title, _ (tool->title));
  gtk_label_set_label (self->hint, _ (tool->hint));
  gtk_widget_set_sensitive (self->eraser, tool->has_eraser);
}

static void
refresh (HfEditorWindow *self)
{
  show_title (self);
  show_history (self);
  show_tool (self);
  show_hover (self);
  show_previews (self);
  editor_actions_update (self);
  editor_selection_update (self);
}

static void
on_stroked (HfEditorWindow *self)
{
  if (gtk_widget_get_mapped (self->place_name))
    gtk_widget_grab_focus (self->place_name);
}

static void
add_tool_button (HfEditorWindow *self, const ToolInfo *info)
{
  g_autofree char *icon = g_strdup_printf ("hf-%s-symbolic", info->name);
  g_autofree char *key = g_ascii_strup (info->key, -1);
  /* Translators: a tool, and its key. */
  g_autofree char *tooltip = g_strdup_printf (_ ("%1$s (%2$s)"), _ (info->title), key);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click",
                    FALSE, "tooltip-text", tooltip, "action-target",
                    g_variant_new_string (info->name), "action-name", "tools.tool", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (info->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (info->hint), -1);
  gtk_box_append (self->tool_strip, button);
}

/* The widgets of a page that the window itself works with. */
static void
keep_named_parts (HfEditorWindow *self, GtkBuilder *builder)
{
  GObject *part;

  if ((part = gtk_builder_get_object (builder, "place_name")) != NULL)
    self->place_name = GTK_WIDGET (part);
  if ((part = gtk_builder_get_object (builder, "selection_summary")) != NULL)
    self->selection_summary = GTK_LABEL (part);
  if ((part = gtk_builder_get_object (builder, "report")) != NULL)
    self->report = GTK_LABEL (part);
  if ((part = gtk_builder_get_object (builder, "resize_panel")) != NULL)
    self->resize_panel = HF_RESIZE_PANEL (part);
  if ((part = gtk_builder_get_object (builder, "balance_panel")) != NULL)
    self->balance_panel = HF_BALANCE_PANEL (part);
}

/* A page has the part that all rules share, then that of the scenario's own. Either may be absent.
 * A part that expands does its own scrolling, and one with a "centre" shows that in the map's
 * place. */
static void
add_part (HfEditorWindow *self, const ToolInfo *tool, const char *folder, GtkBuilder *frame)
{
  g_autofree char *name = g_strconcat (page_name (tool), "-page.ui", NULL);
  g_autofree char *path = g_build_path ("/", EDITOR_RESOURCE (""), folder, name, NULL);

  if (!g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GtkWidget *part = GTK_WIDGET (gtk_builder_get_object (builder, "part"));
  GObject *centre = gtk_builder_get_object (builder, "centre");
  if (gtk_widget_get_vexpand (part))
    gtk_stack_add_named (self->pages, part, page_name (tool));
  else
    gtk_box_append (GTK_BOX (gtk_builder_get_object (frame, "parts")), part);
  if (centre != NULL)
    gtk_stack_add_named (self->centre, GTK_WIDGET (centre), page_name (tool));
  keep_named_parts (self, builder);
}

static void
add_page (HfEditorWindow *self, const ToolInfo *tool, RulesKind rules)
{
  if (gtk_stack_get_child_by_name (self->pages, page_name (tool)) != NULL)
    return;

  g_autoptr (GtkBuilder) frame = gtk_builder_new_from_resource (EDITOR_RESOURCE ("page.ui"));

  add_part (self, tool, "", frame);
  add_part (self, tool, rules_word (rules), frame);
  if (gtk_stack_get_child_by_name (self->pages, page_name (tool)) == NULL)
    gtk_stack_add_named (self->pages, GTK_WIDGET (gtk_builder_get_object (frame, "page")),
                         page_name (tool));
}

static void
empty_stack (GtkStack *stack, GtkWidget *kept)
{
  for (GtkWidget *child; (child = gtk_widget_get_last_child (GTK_WIDGET (stack))) != kept;)
    gtk_stack_remove (stack, child);
}

/* Gives the window the tools and pages of the scenario's rules. This hears of a change before any
 * page does, so that none sees a scenario of other rules. */
static void
refit (HfEditorWindow *self)
{
  RulesKind rules = hf_document_get_scenario (self->document)->rules;

  if (self->editor_ui == editor_ui_of (self->toolbox))
    return;
  self->editor_ui = editor_ui_of (self->toolbox);
  gtk_stack_set_visible_child (self->centre, GTK_WIDGET (self->canvas));
  editor_focus_map (self);
  empty_stack (self->centre, GTK_WIDGET (self->canvas));
  empty_stack (self->pages, NULL);
  self->report = NULL;
  box_empty (self->tool_strip);
  for (const Tool *tool = self->editor_ui->strip; *tool != STRIP_END; tool++)
    if (*tool == STRIP_SEPARATOR)
      gtk_box_append (self->tool_strip, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    else
      {
        add_tool_button (self, tool_info (rules, *tool));
        add_page (self, tool_info (rules, *tool), rules);
      }
  g_signal_connect_swapped (self->resize_panel, "changed", G_CALLBACK (show_previews), self);
  g_signal_connect_swapped (self->balance_panel, "changed", G_CALLBACK (show_previews), self);
}

static gboolean
hf_editor_window_close_request (GtkWindow *window)
{
  if (!editor_may_close (HF_EDITOR_WINDOW (window)))
    return GDK_EVENT_STOP;
  return GTK_WINDOW_CLASS (hf_editor_window_parent_class)->close_request (window);
}

static void
hf_editor_window_dispose (GObject *object)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (object);

  if (self->toolbox != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->toolbox, self);
      g_signal_emit_by_name (self, "stopping");
      editor_disk_stop (self);
      editor_files_stop (self);
      toolbox_attach (GTK_WINDOW (self), NULL);
    }
  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->toolbox);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (hf_editor_window_parent_class)->dispose (object);
}

static void
hf_editor_window_class_init (HfEditorWindowClass *class)
{
  const GType parts[] = {
    HF_TYPE_BALANCE_PANEL, HF_TYPE_BRUSH_SIZE,   HF_TYPE_EDITOR_CANVAS, HF_TYPE_FIELD_GROUP,
    HF_TYPE_FIELD_ROW,     HF_TYPE_PALETTE,      HF_TYPE_PROBLEM_LIST,  HF_TYPE_RESIZE_PANEL,
    HF_TYPE_SIDE_SWITCH,   HF_TYPE_SUBJECT_LIST,
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = hf_editor_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = hf_editor_window_close_request;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  g_type_ensure (HF_TYPE_TRACE_PANEL);
  /* For its parts: this is their last chance to use its document and its files. */
  g_signal_new ("stopping", HF_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("play", HF_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  style_load (EDITOR_RESOURCE ("editor.css"));
  editor_actions_install (widget_class);
  editor_selection_install (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, EDITOR_RESOURCE ("editor-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, bundled_menu);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, notice_heading);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, notice_detail);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, tool_strip);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, centre);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, hint);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, position);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, eraser);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, zoom);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, tool_title);
  gtk_widget_class_bind_template_child (widget_class, HfEditorWindow, pages);
}

static void
focus_home (GtkWindow *window)
{
  editor_focus_map (HF_EDITOR_WINDOW (window));
}

static void
hf_editor_window_init (HfEditorWindow *self)
{
  self->document = hf_document_new ();
  self->toolbox = hf_toolbox_new (self->document);
  toolbox_attach (GTK_WINDOW (self), self->toolbox);
  g_signal_connect_swapped (self->toolbox, "changed", G_CALLBACK (refit), self);
  editor_actions_attach (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  /* libadwaita 1.2 gives the arrow a tooltip, but no name. */
  widget_set_accessible_label (gtk_widget_get_last_child (GTK_WIDGET (self->open_button)),
                               adw_split_button_get_dropdown_tooltip (self->open_button));
  g_object_set (self->zoom, "map", hf_editor_canvas_get_map (self->canvas), NULL);
  editor_fill_new_menu (self->new_menu, "editor.new");
  refit (self);

  g_signal_connect_swapped (self->toolbox, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->document, "saved", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->toolbox, "refused", G_CALLBACK (editor_toast), self);
  g_signal_connect_swapped (self->toolbox, "lost", G_CALLBACK (editor_toast), self);
  g_signal_connect_swapped (self->canvas, "hovered", G_CALLBACK (show_hover), self);
  g_signal_connect_swapped (self->canvas, "stroked", G_CALLBACK (on_stroked), self);
  focus_keep_in_sight (GTK_WINDOW (self), focus_home);
  refresh (self);
}

GtkWindow *
hf_editor_window_new (GtkApplication *application, GFile *file)
{
  GtkWindow *open = file != NULL ? editor_showing (file) : NULL;

  if (open != NULL)
    {
      editor_check_disk (HF_EDITOR_WINDOW (open));
      return open;
    }

  HfEditorWindow *self = g_object_new (HF_TYPE_EDITOR_WINDOW, "application", application, NULL);
  window_size_remember (GTK_WINDOW (self), "editor-size", "editor-maximized");
  editor_focus_map (self);

  editor_disk_start (self);
  editor_files_start (self, file);
  return GTK_WINDOW (self);
}
