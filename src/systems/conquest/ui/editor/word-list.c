#include "config.h"

#include "systems/conquest/ui/editor/word-list.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/word-table.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

#define WORD_KEY "hf-word"

struct _HfWordList
{
  AdwBin parent_instance;
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  guint tick;
};

G_DEFINE_FINAL_TYPE (HfWordList, hf_word_list, ADW_TYPE_BIN)

static const Word *
word_of (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), WORD_KEY);
}

static GtkListBoxRow *
row_of (HfWordList *self, const Word *word)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  for (int next = 1; row != NULL && word_of (row) != word; next++)
    row = gtk_list_box_get_row_at_index (self->list, next);
  return row;
}

static gboolean
is_found (GtkListBoxRow *row, gpointer self)
{
  return word_matches (word_of (row), gtk_editable_get_text (HF_WORD_LIST (self)->search));
}

static void
head_topic (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data G_GNUC_UNUSED)
{
  const Word *topic = word_topic (word_of (row));

  if (before != NULL && word_topic (word_of (before)) == topic)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row,
                                 g_object_new (GTK_TYPE_LABEL, "label", _ (topic->name), "xalign",
                                               0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                               (const char *[]){ "heading", "topic", NULL }, NULL));
}

static void
add_row (HfWordList *self, const Word *word)
{
  g_autofree char *explained = word_explain (word);
  g_autoptr (GString) meaning = g_string_new (explained);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  g_string_replace (meaning, "`", "", 0);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", word->name, "xalign", 0.0, NULL));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", meaning->str, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_widget_add_css_class (row, "word");
  widget_set_accessible_label (row, word->name);
  g_object_set_data (G_OBJECT (row), WORD_KEY, (gpointer) word);
  gtk_list_box_append (self->list, row);
}

/* Waits for the row to have a place. */
static gboolean
reveal_selection (GtkWidget *widget,
                  GdkFrameClock *clock G_GNUC_UNUSED,
                  gpointer data G_GNUC_UNUSED)
{
  HfWordList *self = HF_WORD_LIST (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_get_mapped (row) &&
      gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               (double) (bounds.origin.y - bounds.size.height),
                               (double) (bounds.origin.y + 2 * bounds.size.height));
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

/* The rows are made when the tool is first taken up. */
static void
refresh (GtkWidget *widget, HfToolbox *toolbox)
{
  HfWordList *self = HF_WORD_LIST (widget);

  if (hf_toolbox_get_settings (toolbox)->tool != TOOL_PERIOD)
    return;
  if (gtk_list_box_get_row_at_index (self->list, 0) == NULL)
    {
      for (const Word *word = period_words; word->name != NULL; word++)
        if (word_has_table (word))
          add_row (self, word);
      gtk_list_box_set_filter_func (self->list, is_found, self, NULL);
      gtk_list_box_set_header_func (self->list, head_topic, NULL, NULL);
    }

  GtkListBoxRow *row =
      row_of (self, &period_words[hf_toolbox_get_selected (toolbox, SUBJECT_WORD)]);
  if (row == gtk_list_box_get_selected_row (self->list))
    return;
  gtk_list_box_select_row (self->list, row);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, reveal_selection, NULL, NULL);
}

static void
on_activated (HfWordList *self, GtkListBoxRow *row)
{
  hf_toolbox_select (toolbox_of (GTK_WIDGET (self)), SUBJECT_WORD,
                     (int) (word_of (row) - period_words));
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.back-out", NULL);
}

static void
on_search (HfWordList *self)
{
  gtk_list_box_invalidate_filter (self->list);
}

/* Enter takes the word that was typed, or else the first that was found. */
static void
on_search_entered (HfWordList *self)
{
  const char *search = gtk_editable_get_text (self->search);
  GtkListBoxRow *row = row_of (self, word_find (search));

  for (const Word *word = period_words; row == NULL && word->name != NULL; word++)
    if (word_has_table (word) && word_matches (word, search))
      row = row_of (self, word);
  if (row != NULL)
    on_activated (self, row);
}

static void
hf_word_list_class_init (HfWordListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               EDITOR_RESOURCE ("conquest/word-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, HfWordList, search);
  gtk_widget_class_bind_template_child (widget_class, HfWordList, scroller);
  gtk_widget_class_bind_template_child (widget_class, HfWordList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
hf_word_list_init (HfWordList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  toolbox_watch (GTK_WIDGET (self), refresh);
}
