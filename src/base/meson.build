configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: include_directories('.'))

base_uses = [headers['base'], config_dep, glib_dep]
base_lib = static_library(
  'base',
  'grid.c',
  'sight.c',
  c_args: strict_args,
  dependencies: base_uses,
)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_uses)
