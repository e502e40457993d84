/* The window's actions, "editor.…", the toolbox's properties as "tools.…", and their keys. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "systems/list.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"
#include "widgets/editor/watch.h"

/* An action with no parameter. */
typedef struct
{
  const char *name;
  void (*run) (HfEditorWindow *self);
  const char *keys;
} PlainAction;

/* Actions that add or remove one of a subject. */
static const struct
{
  const char *add;
  const char *remove;
  const char *question; /* if other things can go with it */
} subject_actions[N_SUBJECTS] = {
  [SUBJECT_TERRAIN] = { "editor.add-terrain", "editor.remove-terrain",
                        N_ ("Delete This Terrain Type?") },
  [SUBJECT_UNIT] = { "editor.add-unit", "editor.remove-unit", NULL },
  [SUBJECT_DOMAIN] = { "editor.add-domain", "editor.remove-domain", N_ ("Delete This Domain?") },
  [SUBJECT_AREA] = { NULL, "editor.remove-area", N_ ("Delete This Area?") },
  [SUBJECT_OBJECTIVE] = { NULL, "editor.remove-objective", N_ ("Delete This Objective?") },
  [SUBJECT_HEX] = { NULL, "editor.remove-place", NULL },
  [SUBJECT_SIDE] = { "editor.add-side", "editor.remove-side", N_ ("Delete This Side?") },
  [SUBJECT_PLACEMENT] = { NULL, "editor.remove-placement", NULL },
  [SUBJECT_CONDITION] = { "editor.add-condition", "editor.remove-condition", NULL },
  [SUBJECT_UNIT_TYPE] = { "editor.add-unit-type", "editor.remove-unit-type",
                          N_ ("Delete This Unit Type?") },
  [SUBJECT_RESOURCE] = { "editor.add-resource", "editor.remove-resource",
                         N_ ("Delete This Resource?") },
};

static Subject
current_subject (HfEditorWindow *self)
{
  return tool_info (hf_toolbox_get_settings (self->toolbox)->tool)->subject;
}

static void
new_battle (HfEditorWindow *self)
{
  editor_new (self, RULES_CARDS);
}

static void
new_world (HfEditorWindow *self)
{
  editor_new (self, RULES_CONQUEST);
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
    hf_application_playtest (HF_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))),
                             hf_document_get_scenario (self->document), GTK_WINDOW (self));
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
    dialog_ask_with_list (GTK_WIDGET (self), _ (subject_actions[subject].question),
                          _ ("It is in use, so more would change:"), lines, answers,
                          on_removal_answered);
}

/* A stray key must not take a whole terrain type or side off the map. */
static void
delete_selection (HfEditorWindow *self)
{
  if (current_subject (self) != SUBJECT_TERRAIN && current_subject (self) != SUBJECT_SIDE)
    remove_selected (self, current_subject (self));
}

static void
back_out (HfEditorWindow *self)
{
  Subject subject = current_subject (self);

  if (!gtk_widget_is_focus (GTK_WIDGET (hf_editor_canvas_get_map (self->table))))
    {
      editor_focus_map (self);
      return;
    }
  hf_editor_canvas_show_hex (self->table, HEX_NONE);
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

static void
show_shortcuts (HfEditorWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (EDITOR_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_hide_on_close (window, FALSE);
  gtk_window_set_transient_for (window, GTK_WINDOW (self));
  gtk_window_present (window);
}

static const PlainAction commands[] = {
  { "editor.new", new_battle, "<Control>n" },
  { "editor.new-world", new_world, "<Shift><Control>n" },
  { "editor.open", editor_open, "<Control>o" },
  { "editor.save", editor_save, "<Control>s" },
  { "editor.save-as", editor_save_as, "<Shift><Control>s" },
  { "editor.overwrite", editor_overwrite, "never" },
  { "editor.reload", editor_reload, "never" },
  { "editor.revert", editor_reload, "never" },
  { "editor.undo", undo, "<Control>z" },
  { "editor.redo", redo, "<Shift><Control>z|<Control>y" },
  { "editor.duplicate", duplicate, "<Control>d" },
  { "editor.shortcuts", show_shortcuts, "<Control>question" },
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

static void
on_subject_action (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  for (Subject subject = 0; subject < N_SUBJECTS; subject++)
    if (g_strcmp0 (action, subject_actions[subject].add) == 0)
      hf_toolbox_add (HF_EDITOR_WINDOW (widget)->toolbox, subject);
    else if (g_strcmp0 (action, subject_actions[subject].remove) == 0)
      remove_selected (HF_EDITOR_WINDOW (widget), subject);
}

static void
on_show_hex (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *hex)
{
  hf_editor_canvas_show_hex (HF_EDITOR_WINDOW (widget)->table, g_variant_get_int32 (hex));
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

void
editor_actions_install (GtkWidgetClass *class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (class, commands[i].name, NULL, on_command);
  for (Subject subject = 0; subject < N_SUBJECTS; subject++)
    {
      if (subject_actions[subject].add != NULL)
        gtk_widget_class_install_action (class, subject_actions[subject].add, NULL,
                                         on_subject_action);
      if (subject_actions[subject].remove != NULL)
        gtk_widget_class_install_action (class, subject_actions[subject].remove, NULL,
                                         on_subject_action);
    }
  gtk_widget_class_install_action (class, "editor.show-hex", "i", on_show_hex);
  gtk_widget_class_install_action (class, "editor.open-file", "s", on_open_file);
  gtk_widget_class_install_action (class, "editor.export", "s", on_export);
  editor_ui_prepare_all (class);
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
on_tool_key (GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, gpointer tool)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  const Scenario *scenario = hf_document_get_scenario (HF_EDITOR_WINDOW (window)->document);

  if (!tool_applies (GPOINTER_TO_INT (tool), scenario->rules))
    return GDK_EVENT_PROPAGATE;
  if (focus != NULL &&
      (GTK_IS_TEXT_VIEW (focus) ||
       (GTK_IS_TEXT (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus))) ||
       gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return GDK_EVENT_PROPAGATE;
  editor_focus_map (HF_EDITOR_WINDOW (window));
  hf_toolbox_set_tool (HF_EDITOR_WINDOW (window)->toolbox, GPOINTER_TO_INT (tool));
  return GDK_EVENT_STOP;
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
  for (Tool tool = 0; tool < N_TOOLS; tool++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (before),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (tool_info (tool)->key),
                          gtk_callback_action_new (on_tool_key, GINT_TO_POINTER (tool), NULL)));
  gtk_event_controller_set_propagation_phase (before, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), before);
  gtk_widget_add_controller (GTK_WIDGET (self), after);
}

void
editor_actions_attach (HfEditorWindow *self)
{
  static const char *const properties[] = { "tool", "radius", "erasing", "side" };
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
                                 current_subject (self) == SUBJECT_UNIT ||
                                     current_subject (self) == SUBJECT_PLACEMENT);
  for (Subject subject = 0; subject < N_SUBJECTS; subject++)
    if (subject_actions[subject].remove != NULL)
      gtk_widget_action_set_enabled (widget, subject_actions[subject].remove,
                                     hf_toolbox_can_remove (self->toolbox, subject));
}
