party_uses = [net_dep, client_dep, lab_dep, table_dep, support_dep]
party_dep = declare_dependency(
  link_with: static_library(
    'party',
    'child.c',
    'party.c',
    'peer.c',
    'relay.c',
    'screen.c',
    'spy.c',
    c_args: strict_args,
    include_directories: include_directories('..'),
    dependencies: party_uses,
  ),
  dependencies: party_uses,
)

foreach name : [
  'commands',
  'crashes',
  'cuts',
  'door',
  'files',
  'formats',
  'limits',
  'seats',
  'secrets',
  'seeds',
  'texts',
]
  test_programs += {
    'net-' + name: {
      'sources': files('test-@0@.c'.format(name)),
      'dependencies': [party_dep, tsan_dep],
      'depends': [hexfront_cli, catalogues],
    },
  }
endforeach
