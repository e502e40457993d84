fixtures_arg = '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests/fixtures')
readers_dep = declare_dependency(
  link_with: static_library(
    'readers',
    'damage.c',
    'readers.c',
    c_args: [strict_args, fixtures_arg],
    include_directories: include_directories('..'),
    dependencies: [host_dep, systems_dep],
  ),
  dependencies: [host_dep, systems_dep],
)

test_programs += { 'readers': { 'sources': files('test-readers.c'), 'dependencies': readers_dep } }

# A guest's frames are put into the window's words too, which needs no display.
messages_uses = [readers_dep, party_dep, app_dep, card_cli_dep, conquest_cli_dep]
messages_dep = declare_dependency(
  link_with: static_library(
    'messages',
    'as-guest.c',
    'as-host.c',
    'messages.c',
    c_args: [strict_args, fixtures_arg],
    include_directories: include_directories('..'),
    dependencies: messages_uses,
  ),
  dependencies: messages_uses,
)

test_programs += { 'messages': { 'sources': files('test-messages.c'), 'dependencies': messages_dep } }

# Only build-aux/fuzz builds this, with clang.
executable(
  'fuzzer',
  'fuzzer.c',
  c_args: strict_args,
  link_args: '-fsanitize=fuzzer',
  include_directories: include_directories('..'),
  dependencies: messages_dep,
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
