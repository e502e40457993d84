conquest_scenario_uses = [headers['systems/conquest/scenario'], scenario_dep, unlayered]
conquest_scenario_lib = static_library(
  'conquest-scenario',
  'landscape.c',
  'period-xml.c',
  'period.c',
  'populate.c',
  'setup.c',
  'stacks.c',
  'words.c',
  'world-part.c',
  'world-xml.c',
  'world.c',
  'xml-values.c',
  c_args: strict_args,
  dependencies: conquest_scenario_uses,
)
conquest_scenario_dep = declare_dependency(link_with: conquest_scenario_lib, dependencies: conquest_scenario_uses)
