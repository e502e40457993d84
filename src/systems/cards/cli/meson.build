card_cli_uses = [headers['systems/cards/cli'], card_ai_dep, headers['cli'], host_dep, render_dep]
card_cli_lib = static_library(
  'card-cli',
  'battle-info.c',
  'transcript.c',
  c_args: strict_args,
  dependencies: card_cli_uses,
)
card_cli_dep = declare_dependency(link_with: card_cli_lib, dependencies: card_cli_uses)
