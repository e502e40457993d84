# A battle's own part of a scenario, and its XML.
uses = [headers['systems/cards/scenario'], scenario_dep]
lib = static_library(
  'card-scenario',
  'card-part.c',
  'card-scenario-read.c',
  'card-scenario-write.c',
  'card-scenario.c',
  'card-variants.c',
  'ground-xml.c',
  c_args: strict_args,
  dependencies: uses,
)
card_scenario_dep = declare_dependency(link_with: lib, dependencies: uses)
