# A battle in the game page and in the editor.
card_resources = gnome.compile_resources(
  'card-resources',
  'layouts/layouts.gresource.xml',
  source_dir: 'layouts',
  c_name: 'card_ui',
)

uses = [headers['systems/cards/ui'], card_ai_dep, card_edit_dep, card_render_dep, widgets_dep]
lib = static_library(
  'card-ui',
  'card-actions.c',
  'card-advice.c',
  'card-board.c',
  'card-coach.c',
  'card-deck.c',
  'card-dispatch.c',
  'card-drawing.c',
  'card-effects.c',
  'card-game-ui.c',
  'card-input.c',
  'card-log.c',
  'card-march.c',
  'card-panel.c',
  'card-prompt.c',
  'card-score.c',
  'card-summary.c',
  'card-words.c',
  'playing-card.c',
  'sight-overlay.c',
  'stacks.c',
  'western-side.c',
  'editor/card-editor-ui.c',
  'editor/card-marks.c',
  'editor/card-rows.c',
  'editor/card-swatches.c',
  'editor/event-list.c',
  'editor/sight-display.c',
  c_args: strict_args,
  dependencies: uses,
)
card_ui_dep = declare_dependency(link_with: lib, dependencies: uses)
