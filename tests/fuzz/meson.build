readers_dep = declare_dependency(
  link_with: static_library(
    'readers',
    'damage.c',
    'readers.c',
    c_args: [strict_args, '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures')],
    include_directories: include_directories('..'),
    dependencies: [host_dep, systems_dep],
  ),
  dependencies: [host_dep, systems_dep],
)

test_programs += { 'readers': { 'sources': files('test-readers.c'), 'dependencies': readers_dep } }

# Only build-aux/fuzz builds this, with clang.
executable(
  'fuzzer',
  'fuzzer.c',
  c_args: strict_args,
  link_args: '-fsanitize=fuzzer',
  include_directories: include_directories('..'),
  dependencies: [readers_dep, support_dep],
  build_by_default: false,
)

limits = find_program('limits.py')
test(
  'limits',
  limits,
  args: [hexfront_cli, 'check'],
  env: test_env,
  protocol: 'tap',
  suite: 'headless',
  timeout: 600,
)
foreach measure : ['refusals', 'growth']
  benchmark(measure, limits, args: [hexfront_cli, measure], timeout: 600, verbose: true)
endforeach
