foreach name : ['check', 'comments', 'document', 'losses', 'tools', 'resize', 'world', 'random-edits']
  test_programs += {
    'editor-' + name: {
      'sources': files('test-@0@.c'.format(name), 'desk.c'),
      'dependencies': [editor_dep, rules_dep],
    },
  }
endforeach

benchmark(
  'editor',
  executable(
    'benchmark-editor',
    'benchmark.c',
    'desk.c',
    c_args: strict_args,
    dependencies: [editor_dep, systems_dep],
  ),
  verbose: true,
)
