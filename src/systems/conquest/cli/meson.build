conquest_cli_uses = [headers['systems/conquest/cli'], conquest_ai_dep, headers['cli'], host_dep, render_dep]
conquest_cli_lib = static_library(
  'conquest-cli',
  'reports.c',
  'world-info.c',
  'worlds.c',
  c_args: strict_args,
  dependencies: conquest_cli_uses,
)
conquest_cli_dep = declare_dependency(link_with: conquest_cli_lib, dependencies: conquest_cli_uses)
