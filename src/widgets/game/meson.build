game_page_sources = files(
  'game-page.c',
  'game-ui.c',
  'log-panel.c',
  'playback-bar.c',
  'session-script.c',
  'session.c',
  'stage.c',
  'summary.c',
  'table-actions.c',
)
