# A battle on the command line.
uses = [headers['systems/cards/cli'], card_ai_dep, card_generate_dep, commands_dep]
lib = static_library(
  'card-cli',
  'battle-info.c',
  'skirmishes.c',
  'transcript.c',
  c_args: strict_args,
  dependencies: uses,
)
card_cli_dep = declare_dependency(link_with: lib, dependencies: uses)
