app_uses = [headers['app'], card_ui_dep, conquest_ui_dep, conquest_render_dep, host_dep, systems_dep]
app_lib = static_library(
  'app',
  'application.c',
  'install-paths.c',
  'launch.c',
  'new-game-page.c',
  'preferences.c',
  'preview-cache.c',
  'preview.c',
  'start-items.c',
  'start-page.c',
  'start-widgets.c',
  'tutorial.c',
  'window.c',
  c_args: strict_args,
  dependencies: app_uses,
)

# Nothing names the resources, which register themselves, so they are linked whole.
app_dep = declare_dependency(
  link_with: app_lib,
  link_whole: static_library(
    'app-resources',
    ui_resources,
    editor_resources,
    icon_resources,
    dependencies: gio_dep,
  ),
  dependencies: app_uses,
)

hexfront = executable('hexfront', 'main.c', c_args: strict_args, dependencies: app_dep, install: true)
