executable('play-on', 'play-on.c', c_args: strict_args, dependencies: [host_dep, systems_dep])

foreach release : ['release-1', 'release-2']
  test_programs += {
    release + '-calls': {
      'sources': files('test-calls.c', '../cli/run.c'),
      'dependencies': [gio_dep, json_dep, declare_dependency(compile_args: '-DRELEASE="@0@"'.format(release))],
      'depends': hexfront_cli,
    },
  }
endforeach

test_programs += {
  'releases-homes': {
    'sources': files('test-homes.c'),
    'dependencies': [host_dep, editor_dep, systems_dep],
  },
}
