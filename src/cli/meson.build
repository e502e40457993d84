# The command line. Only its list of systems sees their headers.
cli_systems_lib = static_library(
  'cli-systems',
  'systems.c',
  c_args: strict_args,
  dependencies: [
    headers['cli'],
    systems_dep,
    card_cli_dep,
    card_render_dep,
    conquest_cli_dep,
    conquest_render_dep,
  ],
)

hexfront_cli = executable(
  'hexfront-cli',
  'main.c',
  c_args: strict_args,
  dependencies: [headers['cli'], commands_dep],
  link_with: cli_systems_lib,
  install: true,
)
