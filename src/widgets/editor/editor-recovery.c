/* Offering the unsaved work that a crash has left behind. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"

#define LIST_HEIGHT 260

typedef struct
{
  Draft *draft;
  Snapshot *work; /* what it holds, or else */
  GError *error;  /* why that cannot be read */
} Finding;

static void ask (HfEditorWindow *self);

static void
finding_free (Finding *finding)
{
  draft_unref (finding->draft);
  g_clear_pointer (&finding->work, snapshot_free);
  g_clear_error (&finding->error);
  g_free (finding);
}

static void
discard (FileJob *job)
{
  draft_discard (job->draft);
}

static void
on_discarded (HfEditorWindow *self G_GNUC_UNUSED, FileJob *job G_GNUC_UNUSED)
{
  editor_remember (NULL);
}

static void
recover (HfEditorWindow *self, const Finding *finding)
{
  if (finding->work == NULL)
    {
      dialog_tell (GTK_WIDGET (self), _ ("Could Not Recover the Scenario"),
                   finding->error->message);
      return;
    }
  draft_unref (self->draft);
  self->draft = draft_ref (finding->draft);
  hf_document_restore (self->document, finding->work);
}

/* After one is discarded, it asks about the rest. */
static void
on_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);

  if (self->findings == NULL)
    return;

  const Finding *chosen = self->findings->pdata[self->chosen_finding];

  if (g_str_equal (response, "recover"))
    recover (self, chosen);
  else if (g_str_equal (response, "discard"))
    {
      file_queue_add (self->files,
                      (FileJob){ discard, on_discarded, .draft = draft_ref (chosen->draft) });
      g_ptr_array_remove_index (self->findings, self->chosen_finding);
      if (self->findings->len > 0)
        {
          ask (self);
          return;
        }
    }
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  editor_remember (NULL);
}

static void
on_chosen (GtkCheckButton *button, HfEditorWindow *self)
{
  if (gtk_check_button_get_active (button))
    self->chosen_finding = gtk_list_box_row_get_index (
        GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_LIST_BOX_ROW)));
}

static GtkWidget *
row_new (const Finding *finding, GtkWidget *button)
{
  const Snapshot *work = finding->work;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (draft_get_time (finding->draft));
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%B %-d, %H:%M")) : NULL;
  g_autofree char *name = work != NULL && work->file != NULL ? file_short_name (work->file)
                                                             : g_strdup (_ ("Not saved yet"));
  g_autofree char *title = g_markup_escape_text (
      work != NULL ? work->scenario->title : _ ("A draft that cannot be read"), -1);
  g_autofree char *subtitle = g_markup_printf_escaped ("%s · %s", name, when != NULL ? when : "");
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "title-lines", 2, "subtitle-lines", 2, NULL);

  adw_action_row_add_prefix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  return GTK_WIDGET (row);
}

static GtkWidget *
list_new (HfEditorWindow *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "valign", GTK_ALIGN_START, NULL);
  GtkWidget *first = NULL;

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (guint i = 0; i < self->findings->len; i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "active", i == 0, "visible",
                        self->findings->len > 1, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_list_box_append (list, row_new (self->findings->pdata[i], button));
      g_signal_connect_object (button, "toggled", G_CALLBACK (on_chosen), self, G_CONNECT_DEFAULT);
      first = first != NULL ? first : button;
    }
  g_object_set (list, "margin-top", 3, "margin-bottom", 3, "margin-start", 3, "margin-end", 3,
                NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       LIST_HEIGHT, NULL);
}

static void
ask (HfEditorWindow *self)
{
  const Answer answers[] = {
    { "later", _ ("_Later"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  self->chosen_finding = 0;
  dialog_ask_with_widget (
      GTK_WIDGET (self), _ ("Recover Unsaved Work?"),
      self->findings->len > 1
          ? _ ("The editor stopped with unsaved changes. Choose one of these drafts; the others are kept.")
          : _ ("The editor stopped with unsaved changes."),
      list_new (self), answers, on_answered);
}

/* Someone who asks for one file does not want another in its place. */
static void
find_drafts (FileJob *job)
{
  g_autoptr (GPtrArray) drafts = draft_list_abandoned ();

  job->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) finding_free);
  for (guint i = 0; i < drafts->len; i++)
    {
      Finding *finding = g_new0 (Finding, 1);

      finding->draft = draft_ref (drafts->pdata[i]);
      finding->work = draft_read (finding->draft, &finding->error);
      if (job->file == NULL || (finding->work != NULL && finding->work->file != NULL &&
                                g_file_equal (finding->work->file, job->file)))
        g_ptr_array_add (job->findings, finding);
      else
        finding_free (finding);
    }
}

static void
on_found (HfEditorWindow *self, FileJob *job)
{
  if (job->findings->len == 0 || hf_document_is_modified (self->document))
    return;
  self->findings = g_steal_pointer (&job->findings);
  ask (self);
}

void
editor_offer_recovery (HfEditorWindow *self, GFile *file)
{
  file_queue_add (self->files, (FileJob){ find_drafts, on_found,
                                          .file = file != NULL ? g_object_ref (file) : NULL });
}
