# xdotool needs a window's X id, so the driver uses GDK's X11 backend.
driver_dependencies = [app_dep, dependency('gtk4-x11', include_type: 'system')]
driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'driver.c',
    'x-server.c',
    c_args: strict_args,
    dependencies: driver_dependencies,
    include_directories: include_directories('..'),
  ),
  dependencies: driver_dependencies,
)

# GUI tests depend on driver_dep, and give 'suite': 'gui' and 'depends': compiled_schemas.
subdir('editor')
