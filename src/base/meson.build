base_lib = static_library(
  'base',
  'grid.c',
  'sight.c',
  c_args: strict_args,
  include_directories: includes,
  dependencies: glib_dep,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: includes,
  dependencies: glib_dep,
)
