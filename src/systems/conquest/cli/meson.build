# Worlds and periods on the command line.
uses = [headers['systems/conquest/cli'], conquest_ai_dep, xconq_dep, commands_dep]
lib = static_library(
  'conquest-cli',
  'reports.c',
  'world-info.c',
  'worlds.c',
  c_args: strict_args,
  dependencies: uses,
)
conquest_cli_dep = declare_dependency(link_with: lib, dependencies: uses)
