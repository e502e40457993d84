# The map view, panels, game page and editor window that every system uses.
ui_folder = meson.project_source_root() / 'ui'
ui_resources = gnome.compile_resources(
  'ui-resources',
  ui_folder / 'ui.gresource.xml',
  source_dir: ui_folder,
  c_name: 'ui',
)
editor_resources = gnome.compile_resources(
  'editor-resources',
  ui_folder / 'editor/editor.gresource.xml',
  source_dir: [ui_folder / 'editor', data_folder / 'icons/actions'],
  c_name: 'editor',
)

# Adds game_page_sources.
subdir('game')

uses = [headers['widgets'], adwaita_dep, gtk_dep, editor_dep, ai_dep, link_dep, render_dep]
lib = static_library(
  'widgets',
  'chart.c',
  'choices.c',
  'counter-cache.c',
  'counter-icon.c',
  'dialogs.c',
  'focus.c',
  'generator.c',
  'install-paths.c',
  'labels.c',
  'map-input.c',
  'map-marks.c',
  'map-tiles.c',
  'map-view.c',
  'menus.c',
  'minimap.c',
  'physical-keys.c',
  'pixel-grid.c',
  'player-choice.c',
  'rules-window.c',
  'settings.c',
  'style.c',
  'textures.c',
  'widget-tree.c',
  'window-size.c',
  'wing.c',
  'zoom-buttons.c',
  'editor/balance-charts.c',
  'editor/balance-panel.c',
  'editor/brush-size.c',
  'editor/editor-actions.c',
  'editor/editor-canvas.c',
  'editor/editor-disk.c',
  'editor/editor-export.c',
  'editor/editor-files.c',
  'editor/editor-window.c',
  'editor/field-group.c',
  'editor/field-row.c',
  'editor/list-line.c',
  'editor/overlay.c',
  'editor/palette.c',
  'editor/problem-list.c',
  'editor/regions.c',
  'editor/resize-panel.c',
  'editor/side-switch.c',
  'editor/subject-list.c',
  'editor/watch.c',
  game_page_sources,
  c_args: strict_args,
  dependencies: uses,
)
widgets_dep = declare_dependency(link_with: lib, dependencies: uses)
