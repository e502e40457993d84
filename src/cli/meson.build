hexfront_cli = executable(
  'hexfront-cli',
  'files.c',
  'games.c',
  'main.c',
  'options.c',
  'output.c',
  'print.c',
  'series.c',
  c_args: strict_args,
  dependencies: [card_cli_dep, conquest_cli_dep, conquest_render_dep, systems_dep],
  install: true,
)
