app_sources = files(
  'application.c',
  'chart.c',
  'counter-cache.c',
  'counter-icon.c',
  'dialogs.c',
  'install-paths.c',
  'labels.c',
  'launch.c',
  'map-input.c',
  'map-marks.c',
  'map-tiles.c',
  'map-view.c',
  'minimap.c',
  'new-game-page.c',
  'player-choice.c',
  'playing-card.c',
  'preferences.c',
  'rules-window.c',
  'settings.c',
  'shelf.c',
  'sight-overlay.c',
  'stacks.c',
  'start-page.c',
  'textures.c',
  'window.c',
  'wing.c',
  'world-chooser.c',
  'xconq-import.c',
  'zoom-buttons.c',
  'cards/card-actions.c',
  'cards/card-advice.c',
  'cards/card-board.c',
  'cards/card-coach.c',
  'cards/card-deck.c',
  'cards/card-drawing.c',
  'cards/card-effects.c',
  'cards/card-input.c',
  'cards/card-panel.c',
  'cards/card-prompt.c',
  'cards/card-rules-text.c',
  'cards/card-summary.c',
  'cards/card-words.c',
  'game/front.c',
  'game/game-page.c',
  'game/log-panel.c',
  'game/playback-bar.c',
  'game/session.c',
  'game/stage.c',
)

app_resources = gnome.compile_resources(
  'ui-resources',
  meson.project_source_root() / 'ui' / 'ui.gresource.xml',
  source_dir: meson.project_source_root() / 'ui',
  c_name: 'ui',
)

app_resources += icon_resources

# Adds to app_sources and app_resources.
subdir('editor')

app_dependencies = [adwaita_dep, gtk_dep, editor_dep, match_dep, render_dep, math_dep]

# Nothing names the resources, which register themselves, so they are linked whole.
app_dep = declare_dependency(
  link_with: static_library('app', app_sources, c_args: strict_args, dependencies: app_dependencies),
  link_whole: static_library('app-resources', app_resources, dependencies: gio_dep),
  dependencies: app_dependencies,
)

hexfront = executable('hexfront', 'main.c', c_args: strict_args, dependencies: app_dep, install: true)
