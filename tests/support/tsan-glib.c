/* Tells ThreadSanitizer how GLib orders threads, which it cannot see in a library that was built
 * without it. The linker sends our calls here: see meson.build. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(result, name, parameters)                                                             \
  result __real_##name parameters;                                                                 \
  result __wrap_##name parameters;                                                                 \
  result __wrap_##name parameters

/* Locks and queues */

WRAP (void, g_mutex_lock, (GMutex * mutex))
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, (GMutex * mutex))
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

static gpointer
received (gpointer item)
{
  if (item != NULL)
    __tsan_acquire (item);
  return item;
}

WRAP (void, g_async_queue_push, (GAsyncQueue * queue, gpointer item))
{
  __tsan_release (item);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, (GAsyncQueue * queue))
{
  return received (__real_g_async_queue_pop (queue));
}

WRAP (gpointer, g_async_queue_try_pop, (GAsyncQueue * queue))
{
  return received (__real_g_async_queue_try_pop (queue));
}

WRAP (gpointer, g_async_queue_timeout_pop, (GAsyncQueue * queue, guint64 timeout))
{
  return received (__real_g_async_queue_timeout_pop (queue, timeout));
}

/* Thread pools */

typedef struct
{
  GFunc function;
  gpointer data;
} PoolWork;

static void
run_pool_work (gpointer item, gpointer data)
{
  const PoolWork *work = data;

  received (item);
  work->function (item, work->data);
  __tsan_release (data);
}

WRAP (GThreadPool *,
      g_thread_pool_new,
      (GFunc function, gpointer data, int max_threads, gboolean exclusive, GError **error))
{
  PoolWork *work = g_memdup2 (&(PoolWork){ function, data }, sizeof (PoolWork));

  return __real_g_thread_pool_new (run_pool_work, work, max_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, (GThreadPool * pool, gpointer item, GError **error))
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

WRAP (void, g_thread_pool_free, (GThreadPool * pool, gboolean immediate, gboolean wait))
{
  PoolWork *work = pool->user_data;

  __real_g_thread_pool_free (pool, immediate, wait);
  if (wait)
    g_free (received (work));
}

/* Reference counts: whoever turns out to hold the last one follows all who let go. */

static _Thread_local GDestroyNotify clear_box;

static void
clear_last (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear))
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, clear_last);
}

WRAP (gboolean, g_atomic_ref_count_dec, (gatomicrefcount * count))
{
  __tsan_release (count);
  return __real_g_atomic_ref_count_dec (count) && received (count) != NULL;
}

WRAP (gboolean, g_atomic_ref_count_compare, (gatomicrefcount * count, int value))
{
  return __real_g_atomic_ref_count_compare (count, value) && received (count) != NULL;
}

WRAP (gboolean, g_once_init_enter, (volatile void *location))
{
  gboolean first = __real_g_once_init_enter (location);

  __tsan_acquire ((gpointer) location);
  return first;
}

WRAP (void, g_once_init_leave, (volatile void *location, gsize result))
{
  __tsan_release ((gpointer) location);
  __real_g_once_init_leave (location, result);
}

typedef struct
{
  GOnce *once;
  GThreadFunc function;
  gpointer data;
} FirstTime;

static gpointer
run_first_time (gpointer data)
{
  const FirstTime *first = data;
  gpointer result = first->function (first->data);

  __tsan_release ((gpointer) &first->once->status);
  return result;
}

WRAP (gpointer, g_once_impl, (GOnce * once, GThreadFunc function, gpointer data))
{
  gpointer result = __real_g_once_impl (once, run_first_time, &(FirstTime){ once, function, data });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}

/* Calls that are posted to the main loop */

typedef struct
{
  GSourceFunc function;
  gpointer data;
  GDestroyNotify destroy;
} Call;

static gboolean
run_call (gpointer data)
{
  const Call *call = received (data);

  return call->function (call->data);
}

static void
free_call (gpointer data)
{
  g_autofree Call *call = received (data);

  if (call->destroy != NULL)
    call->destroy (call->data);
}

static Call *
send_call (Call contents)
{
  Call *call = g_memdup2 (&contents, sizeof contents);

  __tsan_release (call);
  return call;
}

WRAP (void,
      g_source_set_callback,
      (GSource * source, GSourceFunc function, gpointer data, GDestroyNotify destroy))
{
  /* The callback of a socket has other parameters, and stays in one thread. */
  if (source->source_funcs != &g_idle_funcs && source->source_funcs != &g_timeout_funcs)
    __real_g_source_set_callback (source, function, data, destroy);
  else
    __real_g_source_set_callback (source, run_call, send_call ((Call){ function, data, destroy }),
                                  free_call);
}

/* Tasks */

typedef struct
{
  GAsyncReadyCallback callback;
  GTaskThreadFunc work;
} Errand;

static Errand *
errand_of (gpointer task)
{
  return g_object_get_data (received (task), "errand");
}

static void
finish_errand (GObject *source, GAsyncResult *task, gpointer data)
{
  if (errand_of (task)->callback != NULL)
    errand_of (task)->callback (source, task, data);
  __tsan_release (task);
}

static void
run_errand (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  errand_of (task)->work (task, source, data, cancellable);
  __tsan_release (task);
}

static void
on_task_gone (gpointer data G_GNUC_UNUSED, GObject *task)
{
  __tsan_acquire (task);
}

WRAP (GTask *,
      g_task_new,
      (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data))
{
  GTask *task = __real_g_task_new (source, cancellable, finish_errand, data);

  g_object_set_data_full (G_OBJECT (task), "errand",
                          g_memdup2 (&(Errand){ .callback = callback }, sizeof (Errand)), g_free);
  g_object_weak_ref (G_OBJECT (task), on_task_gone, NULL);
  return task;
}

WRAP (void, g_task_run_in_thread, (GTask * task, GTaskThreadFunc work))
{
  errand_of (task)->work = work;
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_errand);
}
