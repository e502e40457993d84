test_programs += {
  'soak': gui_test + {
    'sources': files('monkey.c', 'peer.c', 'test-soak.c'),
    'dependencies': [driver_dep, tsan_dep],
    'suite': 'soak',
    'depends': [gui_test['depends'], hexfront_cli],
  },
}
