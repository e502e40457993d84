# A battle's own part of a scenario, and its XML.
uses = [headers['systems/cards/scenario'], scenario_dep]
lib = static_library(
  'card-scenario',
  'card-format.c',
  'card-map.c',
  'card-part.c',
  'card-scenario-read.c',
  'card-scenario-write.c',
  'card-scenario.c',
  'card-variants.c',
  'class-xml.c',
  'ground-xml.c',
  'relief-xml.c',
  'script-xml.c',
  'script.c',
  'symbols.c',
  'titles.c',
  c_args: strict_args,
  dependencies: uses,
)
card_scenario_dep = declare_dependency(link_with: lib, dependencies: uses)
