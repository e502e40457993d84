/* The window's actions, "editor.…", the toolbox's properties as "tools.…", and their keys. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/selection.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"
#include "widgets/editor/watch.h"

/* Before the word of a subject. */
#define ADD_PREFIX "editor.add-"
#define REMOVE_PREFIX "editor.remove-"

/* An action with no parameter. */
typedef struct
{
  const char *name;
  void (*run) (HfEditorWindow *self);
  const char *keys;
} PlainAction;

static Subject
current_subject (HfEditorWindow *self)
{
  return hf_toolbox_get_tool_info (self->toolbox)->subject;
}

static RulesKind
current_rules (HfEditorWindow *self)
{
  return hf_document_get_scenario (self->document)->rules;
}

static void
undo (HfEditorWindow *self)
{
  hf_toolbox_release (self->toolbox);
  hf_document_undo (self->document);
}

static void
redo (HfEditorWindow *self)
{
  hf_toolbox_release (self->toolbox);
  hf_document_redo (self->document);
}

static gboolean
is_playable (HfEditorWindow *self)
{
  g_autoptr (GError) error = NULL;

  editor_take_typing (self);
  if (hf_problem_list_check (self->problems, &error))
    return TRUE;
  editor_toast (self, error->message);
  return FALSE;
}

static void
play (HfEditorWindow *self)
{
  if (is_playable (self))
    g_signal_emit_by_name (self, "play", hf_document_get_scenario (self->document));
}

static void
test_balance (HfEditorWindow *self)
{
  if (is_playable (self))
    hf_balance_panel_start (self->balance_panel);
}

static void
duplicate (HfEditorWindow *self)
{
  editor_focus_map (self);
  hf_toolbox_duplicate_unit (self->toolbox);
}

static void
on_removal_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);

  if (g_str_equal (response, "delete"))
    hf_toolbox_remove (self->toolbox, self->doomed);
}

/* It asks first if more would go than what is selected. */
static void
remove_selected (HfEditorWindow *self, Subject subject)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };
  g_auto (GStrv) losses = hf_toolbox_removal_losses (self->toolbox, subject);
  g_autofree char *lines = g_strjoinv ("\n", losses);

  self->doomed = subject;
  if (losses[0] == NULL)
    hf_toolbox_remove (self->toolbox, subject);
  else
    dialog_ask_with_list (
        GTK_WIDGET (self), _ (subject_info (current_rules (self), subject)->question),
        _ ("It is in use, so more would change:"), lines, answers, on_removal_answered);
}

/* A stray key must not take a whole terrain type or side off the map. */
static void
delete_selection (HfEditorWindow *self)
{
  if (hf_toolbox_get_selection (self->toolbox) != NULL)
    hf_toolbox_delete_selection (self->toolbox);
  else if (current_subject (self) != SUBJECT_TERRAIN && current_subject (self) != SUBJECT_SIDE)
    remove_selected (self, current_subject (self));
}

static void
back_out (HfEditorWindow *self)
{
  Subject subject = current_subject (self);

  if (!gtk_widget_is_focus (GTK_WIDGET (hf_editor_canvas_get_map (self->canvas))))
    {
      editor_focus_map (self);
      return;
    }
  hf_editor_canvas_show_hex (self->canvas, HEX_NONE);
  hf_toolbox_select_none (self->toolbox);
  hf_toolbox_select (self->toolbox, subject == SUBJECT_SCENARIO ? SUBJECT_HEX : subject,
                     NOTHING_SELECTED);
}

static void
change_brush (HfEditorWindow *self, int step)
{
  int radius = hf_toolbox_get_settings (self->toolbox)->radius + step;

  g_object_set (self->toolbox, "radius", CLAMP (radius, 0, MAX_BRUSH_RADIUS), NULL);
}

static void
shrink_brush (HfEditorWindow *self)
{
  change_brush (self, -1);
}

static void
grow_brush (HfEditorWindow *self)
{
  change_brush (self, 1);
}

static void
toggle_eraser (HfEditorWindow *self)
{
  if (gtk_widget_get_sensitive (self->eraser))
    gtk_widget_activate_action (GTK_WIDGET (self), "tools.erasing", NULL);
}

static const PlainAction commands[] = {
  { "editor.open", editor_open, "<Control>o" },
  { "editor.save", editor_save, "<Control>s" },
  { "editor.save-as", editor_save_as, "<Shift><Control>s" },
  { "editor.overwrite", editor_overwrite, "never" },
  { "editor.reload", editor_reload, "never" },
  { "editor.revert", editor_reload, "never" },
  { "editor.undo", undo, "<Control>z" },
  { "editor.redo", redo, "<Shift><Control>z|<Control>y" },
  { "editor.duplicate", duplicate, "<Control>d" },
  { "editor.shortcuts", editor_show_shortcuts, "<Control>question" },
  { "editor.play", play, "F5" },
  { "editor.test-balance", test_balance, "never" },
  { "editor.delete", delete_selection, "Delete|KP_Delete" },
  { "editor.back-out", back_out, "Escape" },
  { "editor.shrink-brush", shrink_brush, "bracketleft" },
  { "editor.grow-brush", grow_brush, "bracketright" },
  { "editor.eraser", toggle_eraser, "e" },
};

static void
on_command (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (action, commands[i].name))
      commands[i].run (HF_EDITOR_WINDOW (widget));
}

/* The subject of the scenario's rules that has @word, or else one that cannot be added or removed.
 */
static Subject
find_subject (HfEditorWindow *self, const char *word)
{
  Subject subject = subject_from_word (word);

  return g_strcmp0 (subject_info (current_rules (self), subject)->word, word) == 0
             ? subject
             : SUBJECT_SCENARIO;
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (widget);

  hf_toolbox_add (self->toolbox, find_subject (self, action + strlen (ADD_PREFIX)));
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (widget);

  remove_selected (self, find_subject (self, action + strlen (REMOVE_PREFIX)));
}

static void
on_new (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *rules)
{
  editor_new (HF_EDITOR_WINDOW (widget), g_variant_get_int32 (rules));
}

static void
on_show_hex (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *hex)
{
  hf_editor_canvas_show_hex (HF_EDITOR_WINDOW (widget)->canvas, g_variant_get_int32 (hex));
}

static void
on_open_file (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  editor_open_file (HF_EDITOR_WINDOW (widget), file);
}

static void
on_export (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *extension)
{
  editor_export (HF_EDITOR_WINDOW (widget), g_variant_get_string (extension, NULL));
}

static void
install_subject_actions (GtkWidgetClass *class, const SubjectInfo *info)
{
  g_autofree char *add = g_strconcat (ADD_PREFIX, info->word, NULL);
  g_autofree char *remove = g_strconcat (REMOVE_PREFIX, info->word, NULL);

  if (info->add != NULL)
    gtk_widget_class_install_action (class, add, NULL, on_add);
  if (info->remove != NULL)
    gtk_widget_class_install_action (class, remove, NULL, on_remove);
}

void
editor_actions_install (GtkWidgetClass *class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (class, commands[i].name, NULL, on_command);
  for (Subject subject = 0; subject < FIRST_OWN_SUBJECT; subject++)
    install_subject_actions (class, subject_info (0, subject));
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      for (Subject subject = FIRST_OWN_SUBJECT; subject < MAX_SUBJECTS; subject++)
        install_subject_actions (class, subject_info (rules, subject));
      editor_uis[rules]->prepare (class);
    }
  gtk_widget_class_install_action (class, "editor.new", "i", on_new);
  gtk_widget_class_install_action (class, "editor.show-hex", "i", on_show_hex);
  gtk_widget_class_install_action (class, "editor.open-file", "s", on_open_file);
  gtk_widget_class_install_action (class, "editor.export", "s", on_export);
}

void
editor_fill_new_menu (GMenu *menu, const char *name)
{
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      g_autofree char *action = g_strdup_printf ("%s(%d)", name, rules);

      g_menu_append (menu, _ (editor_uis[rules]->new_label), action);
    }
  g_menu_append (menu, _ ("New _Campaign"), "app.edit-campaign");
}

static void
add_shortcut (GtkEventController *controller, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
}

/* A letter is for typing, but not in a number. */
static gboolean
on_tool_key (GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, gpointer info)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  Tool tool = 0;

  while (tool < MAX_TOOLS && tool_info (current_rules (HF_EDITOR_WINDOW (window)), tool) != info)
    tool++;
  if (tool == MAX_TOOLS)
    return GDK_EVENT_PROPAGATE;
  if (focus != NULL &&
      (GTK_IS_TEXT_VIEW (focus) ||
       (GTK_IS_TEXT (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus))) ||
       gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return GDK_EVENT_PROPAGATE;
  editor_focus_map (HF_EDITOR_WINDOW (window));
  hf_toolbox_set_tool (HF_EDITOR_WINDOW (window)->toolbox, tool);
  return GDK_EVENT_STOP;
}

/* @info may be NULL. */
static void
add_tool_shortcut (GtkEventController *controller, const ToolInfo *info)
{
  if (info != NULL)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (info->key),
                          gtk_callback_action_new (on_tool_key, (gpointer) info, NULL)));
}

static void
add_system_shortcuts (GtkEventController *controller, RulesKind rules)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (
          gtk_shortcut_trigger_parse_string (editor_uis[rules]->new_keys),
          gtk_named_action_new ("editor.new"), "i", rules));
  for (Tool tool = FIRST_OWN_TOOL; tool < MAX_TOOLS; tool++)
    add_tool_shortcut (controller, tool_info (rules, tool));
}

/* Keys with Control come before an entry's own, so that there is one undo. Delete and the like come
 * after, so that they can be typed. */
static void
add_shortcuts (HfEditorWindow *self)
{
  GtkEventController *before = gtk_shortcut_controller_new ();
  GtkEventController *after = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    add_shortcut (commands[i].keys[0] == '<' ? before : after, commands[i].keys, commands[i].name);
  for (Tool tool = 0; tool < FIRST_OWN_TOOL; tool++)
    add_tool_shortcut (before, tool_info (0, tool));
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    add_system_shortcuts (before, rules);
  gtk_event_controller_set_propagation_phase (before, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), before);
  gtk_widget_add_controller (GTK_WIDGET (self), after);
}

void
editor_actions_attach (HfEditorWindow *self)
{
  static const char *const properties[] = {
    "tool", "radius", "erasing", "side", "select-by", "take"
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (properties[i], self->toolbox, properties[i]);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tools", G_ACTION_GROUP (group));
  add_shortcuts (self);
}

void
editor_actions_update (HfEditorWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_file = hf_document_get_file (self->document) != NULL;

  gtk_widget_action_set_enabled (widget, "editor.overwrite", has_file);
  gtk_widget_action_set_enabled (widget, "editor.reload", has_file);
  gtk_widget_action_set_enabled (widget, "editor.revert",
                                 has_file && hf_document_is_modified (self->document));
  gtk_widget_action_set_enabled (widget, "editor.undo",
                                 hf_document_get_undo_title (self->document) != NULL);
  gtk_widget_action_set_enabled (widget, "editor.redo",
                                 hf_document_get_redo_title (self->document) != NULL);
  gtk_widget_action_set_enabled (widget, "editor.duplicate",
                                 hf_toolbox_places_units (self->toolbox));
  for (Subject subject = 0; subject < MAX_SUBJECTS; subject++)
    {
      const SubjectInfo *info = subject_info (current_rules (self), subject);
      g_autofree char *remove = g_strconcat (REMOVE_PREFIX, info->word, NULL);

      if (info->remove != NULL)
        gtk_widget_action_set_enabled (widget, remove,
                                       hf_toolbox_can_remove (self->toolbox, subject));
    }
}
