lab_dep = declare_dependency(
  link_with: static_library(
    'lab',
    'war.c',
    'lab.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: [conquest_ai_dep, xconq_dep],
  ),
  dependencies: [conquest_ai_dep, xconq_dep],
)

foreach name : ['ai', 'campaigning', 'endurance', 'events', 'export', 'general', 'journeys', 'library', 'managing', 'playable', 'reading', 'records', 'reinforcements', 'rules', 'words', 'worlds']
  test_programs += {
    'conquest-' + name: {'sources': files('test-@0@.c'.format(name)), 'dependencies': [lab_dep, conquest_render_dep, math_dep]},
  }
endforeach

test_programs += {
  'conquest-scenarios': {'sources': files('test-scenarios.c'), 'dependencies': [lab_dep, systems_dep]},
  'conquest-commands': {
    'sources': files('test-commands.c', '../cli/run.c'),
    'dependencies': [lab_dep, host_dep],
    'depends': hexfront_cli,
  },
  'conquest-styles': {
    'sources': files('test-styles.c', '../cli/run.c'),
    'dependencies': [lab_dep, host_dep],
    'depends': hexfront_cli,
  },
  'conquest-outside': {
    'sources': files('test-outside.c', '../cli/run.c'),
    'dependencies': [lab_dep, systems_dep],
    'depends': hexfront_cli,
  },
}

benchmark(
  'conquest',
  executable(
    'benchmark-conquest',
    'benchmark.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: [lab_dep, systems_dep],
  ),
  timeout: 600,
  verbose: true,
)

executable(
  'conquest-trials',
  'trials.c',
  c_args: strict_args,
  include_directories: include_directories('..'),
  dependencies: [lab_dep, systems_dep],
)
