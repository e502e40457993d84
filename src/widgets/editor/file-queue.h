/* The thread in which an editor's window reads and writes files. Jobs run in the order in which
 * they were added, so a later write is never overtaken, and they finish in that order too. */
#pragma once

#include "editor/draft.h"
#include "widgets/editor/editor-window.h"

/* Owns the members after its two functions, any of which may be NULL. */
typedef struct FileJob FileJob;
struct FileJob
{
  void (*work) (FileJob *job);                           /* in the queue's thread */
  void (*finish) (HfEditorWindow *window, FileJob *job); /* afterwards, in the main thread */

  GFile *file;
  Snapshot *snapshot;
  Draft *draft;
  GPtrArray *snapshots;
  GPtrArray *findings; /* of editor-recovery.c */
  GBytes *bytes;
  GError *error;
};

typedef struct FileQueue FileQueue;

FileQueue *file_queue_new (HfEditorWindow *window);
void file_queue_add (FileQueue *queue, FileJob job);
/* Waits for the work of every job, and finishes none. */
void file_queue_free (FileQueue *queue);
