card_scenario_uses = [headers['systems/cards/scenario'], scenario_dep, unlayered]
card_scenario_lib = static_library(
  'card-scenario',
  'card-part.c',
  'card-scenario-read.c',
  'card-scenario-write.c',
  'card-scenario.c',
  'ground-xml.c',
  c_args: strict_args,
  dependencies: card_scenario_uses,
)
card_scenario_dep = declare_dependency(link_with: card_scenario_lib, dependencies: card_scenario_uses)
