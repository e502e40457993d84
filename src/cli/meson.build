hexfront_cli = executable(
  'hexfront-cli',
  'files.c',
  'games.c',
  'main.c',
  'options.c',
  'scenarios.c',
  'series.c',
  'transcript.c',
  conquest_cli_sources,
  c_args: strict_args,
  dependencies: [match_dep, render_dep],
  install: true,
)
