# xdotool needs a window's X id, so the driver uses GDK's X11 backend.
driver_dependencies = [
  app_dep,
  card_ui_dep,
  conquest_ui_dep,
  systems_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]
driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'compositor.c',
    'driver.c',
    'inviting.c',
    'loopback-only.c',
    'table.c',
    'x-server.c',
    c_args: strict_args,
    dependencies: driver_dependencies,
    include_directories: include_directories('..'),
  ),
  link_args: ['-Wl,--wrap=g_socket_bind', '-Wl,--wrap=g_socket_client_connect_async'],
  dependencies: driver_dependencies,
)

known_seed_dep = declare_dependency(sources: files('known-seed.c'), link_args: '-Wl,--wrap=secret_seed')

gui_test = { 'dependencies': driver_dep, 'suite': 'gui', 'depends': [compiled_schemas, hexfront] }

foreach name : ['playing', 'marching', 'saving', 'watching', 'whole-games', 'new-world', 'fitting', 'start-page', 'skirmish', 'campaigns', 'lessons']
  test_programs += { 'gui-' + name: gui_test + { 'sources': files('test-' + name + '.c') } }
endforeach

test_programs += {
  'gui-conquest': gui_test + {
    'sources': files('war-table.c', 'test-conquest.c'),
    'dependencies': [driver_dep, lab_dep],
  },
  'gui-empire': gui_test + {
    'sources': files('war-table.c', 'test-empire.c'),
    'dependencies': [driver_dep, lab_dep],
  },
  'gui-conquest-lessons': gui_test + { 'sources': files('war-table.c', 'test-conquest-lessons.c') },
  'gui-reports': gui_test + {
    'sources': files('war-table.c', 'test-reports.c'),
    'dependencies': [driver_dep, lab_dep],
  },
  'gui-guests': gui_test + {
    'sources': files('test-guests.c'),
    'dependencies': [
      driver_dep,
      known_seed_dep,
      declare_dependency(
        link_args: [
          '-Wl,--wrap=g_application_get_dbus_connection',
          '-Wl,--wrap=g_application_send_notification',
          '-Wl,--wrap=g_application_withdraw_notification',
        ],
      ),
    ],
  },
  'gui-two-machines': gui_test + {
    'sources': files('war-table.c', 'test-two-machines.c'),
    'dependencies': [driver_dep, known_seed_dep],
  },
  'gui-map-pixels': gui_test + { 'sources': files('map-proof.c', 'test-map-pixels.c') },
  'wayland': gui_test + {
    'sources': files('war-table.c', 'editor/designer.c', 'map-proof.c', 'test-wayland.c'),
    'dependencies': [driver_dep, lab_dep],
    'suite': 'wayland',
    'timeout': 1800,
  },
}

foreach name : ['orders', 'reading']
  test_programs += { 'gui-' + name: gui_test + { 'sources': files('test-' + name + '.c') } }
endforeach

# Those that play games run again with every message written to bytes and read back.
over_bytes_dep = declare_dependency(
  sources: files('over-bytes.c'),
  link_args: '-Wl,--wrap=host_connect',
  dependencies: client_dep,
)
foreach name : ['playing', 'marching', 'saving', 'watching', 'whole-games', 'new-world', 'conquest', 'empire', 'reports']
  program = test_programs['gui-' + name]
  test_programs += {
    'gui-' + name + '-over-bytes': program + {
      'dependencies': [program['dependencies'], over_bytes_dep],
    },
  }
endforeach

foreach scale : ['1', '2']
  test_programs += {
    'gui-picking-' + scale: gui_test + {
      'sources': files('test-picking.c'),
      'dependencies': [driver_dep, declare_dependency(compile_args: '-DSCALE=' + scale)],
    },
  }
endforeach

benchmark(
  'window',
  executable(
    'benchmark-window',
    'benchmark-window.c',
    'x-server.c',
    c_args: strict_args,
    dependencies: [support_dep, gio_dep, dependency('x11', include_type: 'system')],
    include_directories: include_directories('..'),
  ),
  args: [
    hexfront,
    hexfront_cli,
    executable('empty-window', 'empty-window.c', c_args: strict_args, dependencies: adwaita_dep),
  ],
  depends: compiled_schemas,
  timeout: 300,
  verbose: true,
)

benchmark(
  'map',
  executable(
    'benchmark-map',
    'benchmark-map.c',
    c_args: strict_args,
    dependencies: [driver_dep, support_dep],
    include_directories: include_directories('..'),
  ),
  depends: compiled_schemas,
  env: test_env,
  timeout: 300,
  verbose: true,
)

subdir('editor')
subdir('soak')
