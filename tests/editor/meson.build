names = ['check', 'comments', 'document', 'events', 'forces', 'ground', 'losses', 'periods', 'roster', 'schedule', 'tools', 'resize', 'selection', 'world', 'random-edits']
foreach name : names
  test_programs += {
    'editor-' + name: {
      'sources': files('test-@0@.c'.format(name), 'desk.c', 'storage.c'),
      'dependencies': [card_edit_dep, conquest_edit_dep],
    },
  }
endforeach

benchmark(
  'editor',
  executable(
    'benchmark-editor',
    'benchmark.c',
    'desk.c',
    'storage.c',
    c_args: strict_args,
    dependencies: [card_edit_dep, conquest_edit_dep, systems_dep],
  ),
  verbose: true,
)
