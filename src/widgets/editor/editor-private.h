/* What the parts of the editor's window share: the window, its actions, its files and export. */
#pragma once

#include "widgets/editor/balance-panel.h"
#include "widgets/editor/editor-canvas.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/editor-window.h"
#include "widgets/editor/file-queue.h"
#include "widgets/editor/problem-list.h"
#include "widgets/editor/resize-panel.h"

struct _HfEditorWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GMenu *new_menu;
  GMenu *recent_menu;
  GMenu *bundled_menu;
  GtkRevealer *notice; /* that the file has changed */
  GtkLabel *notice_heading;
  GtkLabel *notice_detail;
  GtkBox *tool_strip;
  GtkStack *centre;
  HfEditorCanvas *canvas;
  GtkLabel *hint;
  GtkLabel *position;
  GtkWidget *eraser;
  GtkWidget *zoom;
  HfProblemList *problems;
  GtkLabel *tool_title;
  GtkStack *pages;

  const EditorUi *editor_ui; /* that the pages were made for */

  /* From the pages. */
  GtkWidget *place_name;
  GtkLabel *selection_summary;
  GtkLabel *report;
  HfResizePanel *resize_panel;
  HfBalancePanel *balance_panel;

  HfDocument *document;
  HfToolbox *toolbox;
  AdwToast *toast; /* weak */
  FileQueue *files;
  GFile *opening; /* while it is being read */
  int saves;      /* under way */
  Draft *draft;
  GPtrArray *findings; /* abandoned drafts, while the user decides about them */
  guint chosen_finding;
  guint draft_timer;
  gboolean draft_failed;
  gboolean closing; /* once it is saved */
  GFile *watched;
  GFileMonitor *monitor;
  guint disk_timer;
  Subject doomed; /* whose deletion the user is deciding about */
};

/* Moves the focus to the map, or what stands in its place. That also makes a form take a number
 * that is half typed. */
void editor_focus_map (HfEditorWindow *self);
/* Makes a form take such a number, and leaves the focus where it is. */
void editor_take_typing (HfEditorWindow *self);

/* Shows plain text, in place of the last such message. */
void editor_toast (HfEditorWindow *self, const char *text);

void editor_actions_install (GtkWidgetClass *class);
void editor_actions_attach (HfEditorWindow *self);
void editor_actions_update (HfEditorWindow *self);
void editor_show_shortcuts (HfEditorWindow *self);
void editor_selection_install (GtkWidgetClass *class);
void editor_selection_update (HfEditorWindow *self);

/* Opens @file, if any, and offers to recover a draft: of that file, or else of anything. */
void editor_files_start (HfEditorWindow *self, GFile *file);
/* Stops writing the draft, and leaves it on disk if there is unsaved work. */
void editor_files_stop (HfEditorWindow *self);
/* The editor that has @file open, or NULL. */
GtkWindow *editor_showing (GFile *file);
/* After a change of `opening` or `saves`. */
void editor_show_busy (HfEditorWindow *self);
/* The folder of the document, or else the one that the start screen lists. The caller frees it. */
GFile *editor_usual_folder (HfEditorWindow *self);
void editor_new (HfEditorWindow *self, RulesKind rules);
void editor_open (HfEditorWindow *self);
void editor_open_file (HfEditorWindow *self, GFile *file);
void editor_save (HfEditorWindow *self);
/* Saves it even if another program has changed the file. */
void editor_overwrite (HfEditorWindow *self);
void editor_save_as (HfEditorWindow *self);
/* A name for a file, from the title. The caller frees it. */
char *editor_suggest_name (HfEditorWindow *self, const char *extension);
void editor_export (HfEditorWindow *self, const char *extension);
/* Whether the window may close now. If not, it asks, and closes it later. */
gboolean editor_may_close (HfEditorWindow *self);

void editor_drafts_start (HfEditorWindow *self, GFile *file);
void editor_drafts_stop (HfEditorWindow *self);
/* Lists the drafts that a crash has left: those of @file, or for NULL all. */
void editor_offer_recovery (HfEditorWindow *self, GFile *file);
void editor_discard_draft (HfEditorWindow *self);

/* From start to stop, the window follows its file. */
void editor_disk_start (HfEditorWindow *self);
void editor_disk_stop (HfEditorWindow *self);
/* Reads the document's file, which it must have, for @finish to give to editor_follow_disk(). */
void editor_read_disk (HfEditorWindow *self, void (*finish) (HfEditorWindow *self, FileJob *job));
/* If the file has changed, it reloads it; or else, where work would be lost or the file is broken,
 * shows a notice and returns FALSE. */
gboolean editor_follow_disk (HfEditorWindow *self, FileJob *job);
/* Does both, if there is a file. */
void editor_check_disk (HfEditorWindow *self);
void editor_hide_notice (HfEditorWindow *self);
void editor_reload (HfEditorWindow *self);
/* For when its own file is opened again. It asks before replacing unsaved changes. */
void editor_reopen (HfEditorWindow *self);
