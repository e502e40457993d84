# Hex geometry, line of sight and random numbers.
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: include_directories('.'))

uses = [headers['base'], config_dep, glib_dep]
lib = static_library(
  'base',
  'grid.c',
  'sight.c',
  c_args: strict_args,
  dependencies: uses,
)
base_dep = declare_dependency(link_with: lib, dependencies: uses)
