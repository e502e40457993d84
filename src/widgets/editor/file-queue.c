#include "widgets/editor/file-queue.h"

struct FileQueue
{
  HfEditorWindow *window;
  GThreadPool *pool; /* of one thread */
  GCancellable *freed;
};

static void
job_clear (FileJob *job)
{
  g_clear_object (&job->file);
  g_clear_pointer (&job->snapshot, snapshot_free);
  g_clear_pointer (&job->draft, draft_unref);
  g_clear_pointer (&job->snapshots, g_ptr_array_unref);
  g_clear_pointer (&job->findings, g_ptr_array_unref);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_error (&job->error);
}

static void
run (gpointer item, gpointer data G_GNUC_UNUSED)
{
  g_autoptr (GTask) task = item;
  FileJob *job = g_task_get_task_data (task);

  job->work (job);
  /* At once, so that a draft's lock does not outlast its window. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job_clear (job);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer window)
{
  FileJob *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    job->finish (window, job);
  job_clear (job);
}

FileQueue *
file_queue_new (HfEditorWindow *window)
{
  FileQueue *queue = g_new (FileQueue, 1);

  queue->window = window;
  queue->pool = g_thread_pool_new (run, NULL, 1, FALSE, NULL);
  queue->freed = g_cancellable_new ();
  return queue;
}

void
file_queue_add (FileQueue *queue, FileJob job)
{
  GTask *task = g_task_new (NULL, queue->freed, on_done, queue->window);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_thread_pool_push (queue->pool, task, NULL);
}

void
file_queue_free (FileQueue *queue)
{
  g_cancellable_cancel (queue->freed);
  g_thread_pool_free (queue->pool, FALSE, TRUE);
  g_object_unref (queue->freed);
  g_free (queue);
}
