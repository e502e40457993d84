# Every test program gets this.
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'other-threads.c',
    'private-home.c',
    c_args: strict_args,
    dependencies: glib_dep,
    include_directories: include_directories('..'),
  ),
  dependencies: systems_dep,
)

# For a test that is also run under ThreadSanitizer.
tsan_dep = declare_dependency()
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach name : [
    'async_queue_pop',
    'async_queue_push',
    'async_queue_timeout_pop',
    'async_queue_try_pop',
    'atomic_rc_box_release_full',
    'atomic_ref_count_compare',
    'atomic_ref_count_dec',
    'mutex_lock',
    'mutex_unlock',
    'once_impl',
    'once_init_enter',
    'once_init_leave',
    'source_set_callback',
    'task_new',
    'task_run_in_thread',
    'thread_pool_free',
    'thread_pool_new',
    'thread_pool_push',
  ]
    wraps += '-Wl,--wrap=g_' + name
  endforeach
  tsan_dep = declare_dependency(sources: 'tsan-glib.c', link_args: wraps)
endif
