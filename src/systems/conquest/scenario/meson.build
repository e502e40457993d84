# A world's own part of a scenario, its period, and the making of new worlds.
uses = [headers['systems/conquest/scenario'], scenario_dep]
lib = static_library(
  'conquest-scenario',
  'landscape.c',
  'period-xml.c',
  'period.c',
  'populate.c',
  'setup.c',
  'stacks.c',
  'style-options.c',
  'words.c',
  'world-part.c',
  'world-style.c',
  'world-xml.c',
  'world.c',
  'xml-values.c',
  c_args: strict_args,
  dependencies: uses,
)
conquest_scenario_dep = declare_dependency(link_with: lib, dependencies: uses)
