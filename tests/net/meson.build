# ThreadSanitizer has to be told of GLib's locks in the children too.
net_cli = hexfront_cli
if get_option('b_sanitize') == 'thread'
  net_cli = executable(
    'hexfront-cli',
    objects: hexfront_cli.extract_all_objects(recursive: false),
    dependencies: [commands_dep, tsan_dep],
    link_with: cli_systems_lib,
  )
endif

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
    c_args: [strict_args, '-DCLI="@0@"'.format(net_cli.full_path())],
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
      'depends': [net_cli, catalogues],
    },
  }
endforeach
