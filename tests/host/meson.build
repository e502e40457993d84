client_dep = declare_dependency(
  link_with: static_library(
    'client',
    'byte-link.c',
    'client.c',
    'matches.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: [host_dep, support_dep],
  ),
  dependencies: host_dep,
)

foreach name : ['autosaves', 'host', 'journal', 'match', 'save', 'seats', 'secrets', 'wire']
  test_programs += {
    name: {'sources': files('test-' + name + '.c'), 'dependencies': [client_dep, lab_dep, table_dep]},
  }
endforeach
