test_programs += {
  'systems': {
    'sources': files('five-players.c', 'five-rules.c', 'five-scenario.c', 'test-systems.c'),
    'dependencies': client_dep,
  },
}
