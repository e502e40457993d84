#include "config.h"

#include "systems/conquest/ui/editor/word-sheet.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/word-text.h"
#include "systems/conquest/scenario/world.h"
#include "systems/conquest/ui/editor/word-grid.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

struct _HfWordSheet
{
  AdwBin parent_instance;
  GtkLabel *name;
  GtkLabel *unit;
  GtkLabel *meaning;
  GtkWidget *bar;
  GtkEditable *entry;
  GtkDropDown *choice;
  GtkLabel *where;
  HfWordGrid *grid;
  /* The cells that the bar stands for, and what was put in its entry. */
  WordTable table;
  Cell anchor;
  Cell cursor;
  char *shown;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (HfWordSheet, hf_word_sheet, ADW_TYPE_BIN)

static const char *
describe_unit (const Word *word)
{
  if (word->kind == WORD_PERCENT)
    return _ ("percent");
  return word->kind == WORD_RARE ? _ ("hundredths of a percent") : "";
}

/* Words between backquotes are set in the type of code. */
static void
show_meaning (HfWordSheet *self, const Word *word)
{
  g_autofree char *meaning = word_explain (word);
  g_autofree char *escaped = g_markup_escape_text (meaning, -1);
  g_auto (GStrv) runs = g_strsplit (escaped, "`", -1);
  g_autoptr (GString) markup = g_string_new (NULL);

  for (int i = 0; runs[i] != NULL; i++)
    g_string_append_printf (markup, i % 2 == 0 ? "%s" : "<tt>%s</tt>", runs[i]);
  if (word->n_indices == 2 && word->axes[0] == AXIS_UNIT)
    g_string_append_printf (markup, " <span alpha='60%%'>%s</span>",
                            _ ("A is the row’s unit type, and B the column’s."));
  gtk_label_set_label (self->name, word->name);
  gtk_label_set_label (self->unit, describe_unit (word));
  gtk_label_set_markup (self->meaning, markup->str);
}

static void
show_where (HfWordSheet *self, const Scenario *scenario, const char *value)
{
  int count =
      (ABS (self->anchor.x - self->cursor.x) + 1) * (ABS (self->anchor.y - self->cursor.y) + 1);
  g_autoptr (GString) where =
      g_string_new (word_table_row_name (&self->table, scenario, self->cursor.y));

  if (self->table.words[0]->n_indices > 0)
    phrases_add (where, "%s", word_table_column_name (&self->table, scenario, self->cursor.x));
  if (count > 1)
    g_string_printf (where, ngettext ("%d cell", "%d cells", count), count);
  gtk_label_set_label (self->where, where->str);
  phrases_add (where, "%s", value);
  widget_set_accessible_label (GTK_WIDGET (self->grid), where->str);
}

static void
show_value (HfWordSheet *self, const Scenario *scenario)
{
  WordSlot slot = word_table_slot (&self->table, self->cursor);
  g_auto (GStrv) choices = word_choices (slot.word, scenario);

  g_free (self->shown);
  self->shown = word_slot_text (slot, scenario);
  show_where (self, scenario, self->shown);
  /* Setting the same text would move the caret. */
  if (!g_str_equal (gtk_editable_get_text (self->entry), self->shown))
    gtk_editable_set_text (self->entry, self->shown);
  gtk_editable_set_width_chars (self->entry, slot.word->kind == WORD_TEXT ? 28 : 8);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), choices == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->choice), choices != NULL);
  if (choices == NULL)
    return;
  drop_down_set_choices (self->choice, (const char *const *) choices);
  gtk_drop_down_set_selected (self->choice, word_get (slot.word, scenario_world (scenario)->period,
                                                      slot.first, slot.second) -
                                                slot.word->least);
}

static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfWordSheet *self = HF_WORD_SHEET (widget);
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const Word *word = &period_words[hf_toolbox_get_selected (toolbox, SUBJECT_WORD)];

  if (hf_toolbox_get_settings (toolbox)->tool != TOOL_PERIOD)
    return;
  self->busy = TRUE;
  show_meaning (self, word);
  hf_word_grid_show (self->grid, word, scenario);

  const WordTable *table = hf_word_grid_get_table (self->grid);
  gtk_widget_set_sensitive (self->bar, table != NULL);
  if (table != NULL)
    {
      self->table = *table;
      self->anchor = hf_word_grid_get_anchor (self->grid);
      self->cursor = hf_word_grid_get_cursor (self->grid);
      show_value (self, scenario);
    }
  else
    {
      gtk_editable_set_text (self->entry, "");
      gtk_label_set_label (self->where,
                           _ ("The period has none of the types that this word is about."));
    }
  self->busy = FALSE;
}

static gboolean
fill (HfWordSheet *self, const char *text)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));

  if (self->busy || toolbox == NULL || hf_word_grid_get_table (self->grid) == NULL)
    return FALSE;

  WordTable table = self->table;
  gboolean filled = word_table_fill (&table, toolbox, self->anchor, self->cursor, text);
  refresh (GTK_WIDGET (self), toolbox);
  return filled;
}

static void
fill_number (HfWordSheet *self, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  fill (self, text);
}

static void
reset (HfWordSheet *self)
{
  fill (self, NULL);
}

static void
copy (HfWordSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));

  g_autofree char *text =
      word_table_copy (&self->table, hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self))),
                       self->anchor, self->cursor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  HfWordSheet *self = HF_WORD_SHEET (widget);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (widget) || hf_word_grid_get_table (self->grid) == NULL)
    return;

  WordTable table = self->table;
  word_table_paste (&table, toolbox_of (widget), self->anchor, self->cursor,
                    text != NULL ? text : "");
}

static void
paste (HfWordSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
on_chosen (HfWordSheet *self)
{
  if (!self->busy && self->table.words[0] != NULL)
    fill_number (self, (int) gtk_drop_down_get_selected (self->choice) +
                           word_table_slot (&self->table, self->cursor).word->least);
}

static void
on_entered (HfWordSheet *self)
{
  fill (self, gtk_editable_get_text (self->entry));
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

/* What was typed is not lost by clicking elsewhere. */
static void
on_left (HfWordSheet *self)
{
  if (g_strcmp0 (self->shown, gtk_editable_get_text (self->entry)) != 0)
    fill (self, gtk_editable_get_text (self->entry));
}

/* Nor by saving. */
static void
on_take (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  on_left (HF_WORD_SHEET (widget));
}

/* As in a spreadsheet, Tab and the arrows enter a value and move on. */
static gboolean
on_entry_key (HfWordSheet *self, guint key)
{
  gboolean moves = key == GDK_KEY_Tab || key == GDK_KEY_Up || key == GDK_KEY_Down;

  if (key == GDK_KEY_Escape)
    gtk_editable_set_text (self->entry, self->shown);
  if (!moves || g_str_equal (self->shown, gtk_editable_get_text (self->entry)))
    return GDK_EVENT_PROPAGATE;
  on_entered (self);
  return hf_word_grid_press (self->grid, key == GDK_KEY_Tab ? GDK_KEY_Right : key, 0);
}

static void
begin_editing (HfWordSheet *self, const Period *period)
{
  WordSlot slot = word_table_slot (&self->table, self->cursor);

  if (slot.word->kind == WORD_FLAG || slot.word->kind == WORD_MUTUAL)
    fill_number (self, !word_get (slot.word, period, slot.first, slot.second));
  else if (gtk_widget_get_visible (GTK_WIDGET (self->entry)))
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  else
    gtk_widget_activate (GTK_WIDGET (self->choice));
}

static gboolean
press_with_control (HfWordSheet *self, guint key)
{
  if (key == GDK_KEY_a)
    hf_word_grid_select_all (self->grid);
  else if (key == GDK_KEY_c)
    copy (self);
  else if (key == GDK_KEY_v)
    paste (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_grid_key (HfWordSheet *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
  gunichar typed = gdk_keyval_to_unicode (key);

  if (hf_word_grid_get_table (self->grid) == NULL || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (modifiers & GDK_CONTROL_MASK)
    return press_with_control (self, gdk_keyval_to_lower (key));
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    begin_editing (
        self, scenario_world (hf_toolbox_get_scenario (toolbox_of (GTK_WIDGET (self))))->period);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    reset (self);
  else if ((typed == '-' || (typed >= '0' && typed <= '9')) &&
           gtk_widget_get_visible (GTK_WIDGET (self->entry)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
      gtk_editable_set_text (self->entry, (const char[]){ (char) typed, '\0' });
      gtk_editable_set_position (self->entry, -1);
    }
  else
    return hf_word_grid_press (self->grid, key, modifiers);
  return GDK_EVENT_STOP;
}

static void
on_moved (HfWordSheet *self)
{
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (self));
  const WordTable *table = hf_word_grid_get_table (self->grid);

  if (table == NULL)
    return;
  hf_toolbox_select (
      toolbox, SUBJECT_WORD,
      (int) (word_table_slot (table, hf_word_grid_get_cursor (self->grid)).word - period_words));
  refresh (GTK_WIDGET (self), toolbox);
}

static gboolean
hf_word_sheet_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HF_WORD_SHEET (widget)->grid));
}

static void
hf_word_sheet_finalize (GObject *object)
{
  g_free (HF_WORD_SHEET (object)->shown);
  G_OBJECT_CLASS (hf_word_sheet_parent_class)->finalize (object);
}

static void
hf_word_sheet_class_init (HfWordSheetClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_word_sheet_finalize;
  widget_class->grab_focus = hf_word_sheet_grab_focus;
  g_type_ensure (HF_TYPE_WORD_GRID);
  gtk_widget_class_install_action (widget_class, "sheet.take", NULL, on_take);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("conquest/word-sheet.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, name);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, unit);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, meaning);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, bar);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, entry);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, choice);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, where);
  gtk_widget_class_bind_template_child (widget_class, HfWordSheet, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_key);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, copy);
  gtk_widget_class_bind_template_callback (widget_class, paste);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_key);
}

static void
hf_word_sheet_init (HfWordSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
