# Every test program gets this.
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'other-threads.c',
    'private-home.c',
    c_args: strict_args,
    dependencies: glib_dep,
    include_directories: include_directories('..'),
  ),
  dependencies: systems_dep,
)
