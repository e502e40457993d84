test_programs += {
  'skirmishes': {
    'sources': files('test-skirmishes.c'),
    'dependencies': [card_generate_dep, systems_dep],
  },
}
