/* Opening, saving, and keeping unsaved work safe. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "editor/names.h"
#include "editor/recent.h"
#include "widgets/dialogs.h"
#include "widgets/editor/editor-private.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

#define DRAFT_DELAY_MS 1000

static GtkApplication *
application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

static const char *
title_of (HfEditorWindow *self)
{
  return hf_document_get_scenario (self->document)->title;
}

/* Menus */

static void
add_file_item (GMenu *menu, const char *name, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  menu_add_plain (menu, name, "editor.open-file", g_variant_new_string (uri));
}

static void
list_recent (HfEditorWindow *self)
{
  g_autoptr (GPtrArray) files = recent_list ();

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = file_short_name (files->pdata[i]);

      add_file_item (self->recent_menu, name, files->pdata[i]);
    }
}

static void
list_bundled (HfEditorWindow *self)
{
  g_autoptr (GPtrArray) entries = library_list ();

  for (guint i = 0; i < entries->len; i++)
    {
      const LibraryEntry *entry = entries->pdata[i];
      g_autoptr (Scenario) scenario = entry->bundled ? library_load (entry->file, NULL) : NULL;

      if (scenario != NULL)
        add_file_item (self->bundled_menu, scenario_text (scenario, scenario->title), entry->file);
    }
}

static void
remember (GFile *file)
{
  if (file != NULL)
    recent_add (file);
  g_signal_emit_by_name (application (), "start-items-changed");
}

/* Drafts */

static void
write_draft (HfEditorWindow *self)
{
  g_autoptr (GError) error = NULL;
  gboolean failed = !draft_update (self->draft, self->document, &error);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  if (failed && !self->draft_failed)
    dialog_toast (GTK_WIDGET (self->table),
                  _ ("Unsaved work could not be recovered after a crash. %s"), error->message);
  self->draft_failed = failed;
}

static gboolean
on_draft_due (gpointer self)
{
  write_draft (self);
  return G_SOURCE_REMOVE;
}

static void
on_document_changed (HfEditorWindow *self)
{
  if (!hf_document_is_modified (self->document))
    write_draft (self);
  else if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add (DRAFT_DELAY_MS, on_draft_due, self);
}

static void
on_recovery_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);
  g_autoptr (Draft) found = g_steal_pointer (&self->found);
  g_autoptr (GError) error = NULL;

  if (found == NULL)
    return;
  if (g_str_equal (response, "discard"))
    draft_discard (found);
  else if (g_str_equal (response, "recover") && draft_restore (found, self->document, &error))
    {
      draft_free (self->draft);
      self->draft = g_steal_pointer (&found);
    }
  if (error != NULL)
    dialog_tell (owner, _ ("Could Not Recover the Scenario"), error->message);
  g_clear_pointer (&found, draft_free);
  remember (NULL);
}

static void
offer_recovery (HfEditorWindow *self, GFile *file)
{
  const Answer answers[] = {
    { "later", _ ("_Later"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (HfDocument) preview = hf_document_new ();

  self->found = draft_find_abandoned ();
  if (self->found == NULL)
    return;
  draft_restore (self->found, preview, NULL);

  /* Someone who asks for one file does not want another in its place. */
  GFile *origin = hf_document_get_file (preview);
  if (file != NULL && (origin == NULL || !g_file_equal (origin, file)))
    {
      g_clear_pointer (&self->found, draft_free);
      return;
    }

  g_autofree char *body = g_strdup_printf (_ ("The editor stopped with unsaved changes to “%s”."),
                                           hf_document_get_scenario (preview)->title);
  dialog_ask (GTK_WIDGET (self), _ ("Recover Unsaved Work?"), body, answers, on_recovery_answered);
}

/* Opening */

/* A window with no work in it is reused. A value that is half typed is work. */
static gboolean
is_unused (HfEditorWindow *self)
{
  editor_take_typing (self);
  return hf_document_get_file (self->document) == NULL &&
         !hf_document_is_modified (self->document) &&
         hf_document_get_redo_title (self->document) == NULL;
}

static HfEditorWindow *
unused_window (HfEditorWindow *self)
{
  return is_unused (self) ? self : HF_EDITOR_WINDOW (hf_editor_window_new (application (), NULL));
}

/* The result belongs in no file yet, so that saving cannot overwrite what was imported. */
void
hf_editor_window_take_import (HfEditorWindow *self, const Generated *imported)
{
  if (imported->scenario == NULL)
    {
      if (!imported->declined)
        dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Scenario"), imported->problems);
      return;
    }

  HfEditorWindow *target = unused_window (self);
  hf_document_restore (target->document, imported->scenario, NULL);
  remember (imported->file);
  if (target != self)
    gtk_window_present (GTK_WINDOW (target));
  if (imported->problems != NULL)
    dialog_tell_list (GTK_WIDGET (target), _ ("Imported with Warnings"), imported->problems);
}

static const Generator *
find_importer (GFile *file)
{
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (GBytes) bytes = file_read (file, ignored);

  return bytes != NULL ? generator_importing (bytes) : NULL;
}

static void
load (HfEditorWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const Generator *importer = find_importer (file);

  if (importer != NULL)
    importer->import_to_edit (GTK_WIDGET (self), file);
  else if (hf_document_open (self->document, file, &error))
    remember (hf_document_get_file (self->document));
  else
    dialog_tell (GTK_WIDGET (self), _ ("Could Not Open the Scenario"), error->message);
}

/* After whoever made the window has presented it, so that any message comes up in front. */
static gboolean
on_started (gpointer data)
{
  HfEditorWindow *self = data;
  g_autoptr (GFile) file = g_steal_pointer (&self->first_file);

  self->start_idle = 0;
  if (file != NULL)
    load (self, file);
  offer_recovery (self, file);
  return G_SOURCE_REMOVE;
}

void
editor_files_start (HfEditorWindow *self, GFile *file)
{
  self->draft = draft_new ();
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_object (application (), "start-items-changed", G_CALLBACK (list_recent), self,
                           G_CONNECT_SWAPPED);
  list_recent (self);
  list_bundled (self);
  g_set_object (&self->first_file, file);
  self->start_idle = g_idle_add_full (G_PRIORITY_HIGH, on_started, self, NULL);
}

void
editor_files_stop (HfEditorWindow *self)
{
  if (self->draft_timer != 0)
    draft_update (self->draft, self->document, NULL);
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    if (generators[rules] != NULL)
      generators[rules]->cancel_import (GTK_WIDGET (self));
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_signal_handlers_disconnect_by_func (application (), list_recent, self);
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_handle_id (&self->start_idle, g_source_remove);
  g_clear_object (&self->first_file);
  g_clear_pointer (&self->draft, draft_free);
  g_clear_pointer (&self->found, draft_free);
}

void
editor_new (HfEditorWindow *self, RulesKind rules)
{
  self = unused_window (self);
  hf_document_start (self->document, rules);
  hf_toolbox_set_tool (self->toolbox, self->editor_ui->first_tool);
  gtk_window_present (GTK_WINDOW (self));
}

void
editor_open_file (HfEditorWindow *self, GFile *file)
{
  GtkWindow *other = editor_showing (file);

  if (other != NULL)
    editor_reopen (HF_EDITOR_WINDOW (other));
  else if (is_unused (self))
    load (self, file);
  else
    gtk_window_present (hf_editor_window_new (application (), file));
}

GtkWindow *
editor_showing (GFile *file)
{
  for (const GList *item = gtk_application_get_windows (application ()); item != NULL;
       item = item->next)
    {
      GFile *open = HF_IS_EDITOR_WINDOW (item->data)
                        ? hf_document_get_file (HF_EDITOR_WINDOW (item->data)->document)
                        : NULL;

      if (open != NULL && g_file_equal (open, file))
        return item->data;
    }
  return NULL;
}

static void
on_open_chosen (GtkWidget *owner, GFile *file)
{
  if (file != NULL)
    editor_open_file (HF_EDITOR_WINDOW (owner), file);
}

/* The folder of the document, or else the one that the start screen lists. */
static GFile *
usual_folder (HfEditorWindow *self)
{
  if (hf_document_get_file (self->document) != NULL)
    return g_file_get_parent (hf_document_get_file (self->document));

  GFile *folder = library_user_folder ();
  g_file_make_directory_with_parents (folder, NULL, NULL);
  return folder;
}

void
editor_open (HfEditorWindow *self)
{
  g_autoptr (GFile) folder = usual_folder (self);

  dialog_open_file (GTK_WIDGET (self), FILES_SCENARIOS | FILES_IMPORTED, folder, on_open_chosen);
}

/* Saving */

static gboolean
destroy_window (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* Not at once: GTK crashes if a dialog's parent goes while the dialog is still handling a click. */
static void
close_soon (HfEditorWindow *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, destroy_window, g_object_ref (self), g_object_unref);
}

static void
save_to (GtkWidget *owner, GFile *file)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);
  g_autoptr (GError) error = NULL;
  gboolean closing = self->closing;

  self->closing = FALSE;
  if (file == NULL)
    return;
  if (!hf_document_save (self->document, file, &error))
    {
      dialog_tell (owner, _ ("Could Not Save the Scenario"), error->message);
      return;
    }
  editor_hide_notice (self);
  remember (file);
  if (closing)
    close_soon (self);
}

char *
editor_suggest_name (HfEditorWindow *self, const char *extension)
{
  g_autofree char *stem = id_from_text (title_of (self));

  return g_strdup_printf ("%s.%s", stem[0] != '\0' ? stem : "scenario", extension);
}

void
editor_save_as (HfEditorWindow *self)
{
  g_autoptr (GFile) folder = usual_folder (self);
  g_autofree char *name = editor_suggest_name (self, SCENARIO_EXTENSION);

  editor_take_typing (self);
  dialog_save_file (GTK_WIDGET (self), FILES_SCENARIOS, folder, name, save_to);
}

void
editor_overwrite (HfEditorWindow *self)
{
  editor_take_typing (self);
  save_to (GTK_WIDGET (self), hf_document_get_file (self->document));
}

static void
on_conflict_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);

  if (g_str_equal (response, "overwrite"))
    editor_overwrite (self);
  else if (g_str_equal (response, "save-as"))
    editor_save_as (self);
  else
    self->closing = FALSE;
  if (g_str_equal (response, "reload"))
    editor_reload (self);
}

static void
ask_about_conflict (HfEditorWindow *self)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "reload", _ ("_Reload"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("Over_write"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *name = file_short_name (hf_document_get_file (self->document));
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Reload it to take that version, overwrite it with yours, or keep both by saving under another name."),
      name);

  dialog_ask (GTK_WIDGET (self), _ ("The File Has Changed"), body, answers, on_conflict_answered);
}

void
editor_save (HfEditorWindow *self)
{
  if (hf_document_get_file (self->document) == NULL)
    editor_save_as (self);
  else if (editor_check_disk (self))
    editor_overwrite (self);
  else
    ask_about_conflict (self);
}

static void
on_close_answered (GtkWidget *owner, const char *response)
{
  HfEditorWindow *self = HF_EDITOR_WINDOW (owner);

  self->closing = g_str_equal (response, "save");
  if (self->closing)
    editor_save (self);
  else if (g_str_equal (response, "discard"))
    {
      g_clear_handle_id (&self->draft_timer, g_source_remove);
      draft_discard (self->draft);
      close_soon (self);
    }
}

gboolean
editor_may_close (HfEditorWindow *self)
{
  const Answer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  editor_take_typing (self);
  if (!hf_document_is_modified (self->document))
    return TRUE;
  if (self->closing)
    return FALSE;

  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that will be lost unless they are saved."), title_of (self));
  self->closing = TRUE;
  dialog_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, answers, on_close_answered);
  return FALSE;
}
