test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=@0@/lsan.supp'.format(meson.current_source_dir()),
    'GSETTINGS_BACKEND': 'memory',
    'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

# Each folder adds { 'name': { 'sources': …, 'dependencies': … } }, and may give 'args', 'suite',
# 'timeout' and 'depends' (programs that the test runs).
test_programs = {}

subdir('support')
subdir('layers')
subdir('base')
subdir('scenario')
subdir('rules')
subdir('ai')
subdir('generate')
subdir('conquest')
subdir('host')
subdir('campaign')
subdir('net')
subdir('systems')
subdir('fuzz')
subdir('render')
subdir('editor')
subdir('cli')
subdir('gui')
subdir('releases')
subdir('desktop')
subdir('benchmarks')

headless_targets = []
foreach name, program : test_programs
  suite = program.get('suite', 'headless')
  depends = program.get('depends', [])
  binary = executable(
    'test-' + name,
    program['sources'],
    c_args: strict_args,
    dependencies: [program['dependencies'], support_dep],
    include_directories: include_directories('.'),
  )
  test(
    name,
    binary,
    args: ['--keep-going', program.get('args', [])],
    depends: depends,
    env: test_env,
    priority: suite == 'gui' ? 1 : 0,
    protocol: 'tap',
    suite: suite,
    timeout: program.get('timeout', 600),
  )
  if suite == 'headless'
    headless_targets += [binary, depends]
  endif
endforeach

alias_target('headless-tests', headless_targets)

add_test_setup('usual', exclude_suites: ['soak', 'wayland'], is_default: true)
