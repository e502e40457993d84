test_programs += {
  'soak': gui_test + {
    'sources': files('monkey.c', 'test-soak.c'),
    'dependencies': [driver_dep, tsan_dep],
    'suite': 'soak',
  },
}
