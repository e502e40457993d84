soak_sources = files('monkey.c', 'peer.c', 'test-soak.c')
soak_dependencies = [driver_dep]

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
  soak_sources += files('tsan-glib.c')
  soak_dependencies += declare_dependency(link_args: wraps)
endif

test_programs += {
  'soak': gui_test + {
    'sources': soak_sources,
    'dependencies': soak_dependencies,
    'suite': 'soak',
    'depends': [gui_test['depends'], hexfront_cli],
  },
}
