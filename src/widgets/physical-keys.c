#include "widgets/physical-keys.h"

#include "widgets/widget-tree.h"

/* The US layout, by the key codes that X11 and Wayland share. */
static const struct
{
  guint first_code;
  const char *keys;
} rows[] = { { 10, "1234567890" },
             { 24, "qwertyuiop[]" },
             { 38, "asdfghjkl;'" },
             { 52, "zxcvbnm,./" } };

static guint
usual_key (guint code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].first_code && code < rows[i].first_code + strlen (rows[i].keys))
      return gdk_unicode_to_keyval (rows[i].keys[code - rows[i].first_code]);
  return 0;
}

static gboolean
is_of_another_script (guint key)
{
  return g_unichar_get_script (gdk_keyval_to_unicode (key)) != G_UNICODE_SCRIPT_LATIN &&
         g_unichar_get_script (gdk_keyval_to_unicode (key)) != G_UNICODE_SCRIPT_COMMON;
}

static gboolean
is_latin_in_some_layout (GdkDisplay *display, guint code)
{
  g_autofree guint *keys = NULL;
  int count = 0;

  gdk_display_map_keycode (display, code, NULL, &keys, &count);
  for (int i = 0; i < count; i++)
    if (keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z)
      return TRUE;
  return FALSE;
}

/* Alternatives nest. NOLINTBEGIN(misc-no-recursion) */
static gboolean
is_triggered (GtkShortcutTrigger *trigger, guint key, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return is_triggered (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key,
                         modifiers) ||
           is_triggered (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)),
                         key, modifiers);
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
activate_among (GListModel *shortcuts, GtkWidget *widget, guint key, GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (gtk_shortcut_get_trigger (shortcut), key, modifiers) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

/* A widget's local shortcuts count only while the focus is in it. */
static gboolean
activate_on (GtkWidget *widget, gboolean has_focus, guint key, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
          (has_focus || gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller)) !=
                            GTK_SHORTCUT_SCOPE_LOCAL) &&
          activate_among (G_LIST_MODEL (controller), widget, key, modifiers))
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_key (GtkWidget *window, guint typed, guint code, GdkModifierType state)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  guint key = usual_key (code);
  gboolean is_typing =
      (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)) && (modifiers & ~GDK_SHIFT_MASK) == 0;
  gboolean is_digit = key >= GDK_KEY_0 && key <= GDK_KEY_9;

  if (key == 0 || key == typed || is_typing ||
      (is_digit ? (modifiers & GDK_SHIFT_MASK) != 0
                : !is_of_another_script (typed) ||
                      is_latin_in_some_layout (gtk_widget_get_display (window), code)))
    return GDK_EVENT_PROPAGATE;
  for (GtkWidget *widget = window; widget != NULL;)
    {
      gboolean live = gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
      gboolean has_focus = widget == window || widget == focus ||
                           (focus != NULL && gtk_widget_is_ancestor (focus, widget));

      if (live && activate_on (widget, has_focus, key, modifiers))
        return GDK_EVENT_STOP;
      widget = widget_tree_next (window, widget, live);
    }
  return GDK_EVENT_PROPAGATE;
}

void
physical_keys_attach (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
