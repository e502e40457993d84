game_page_sources = files(
  'game-page.c',
  'log-panel.c',
  'playback-bar.c',
  'script.c',
  'session-playback.c',
  'session.c',
  'stage.c',
  'summary.c',
  'table-actions.c',
)
