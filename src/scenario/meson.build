scenario_lib = static_library(
  'scenario',
  'card-scenario.c',
  'card-scenario-read.c',
  'card-scenario-write.c',
  'files.c',
  'hex-list.c',
  'library.c',
  'problems.c',
  'scenario.c',
  'scenario-read.c',
  'scenario-write.c',
  'variants.c',
  'xml-parse.c',
  'xml-reader.c',
  'xml-writer.c',
  scenario_resources[1],
  c_args: strict_args,
  link_with: static_library('scenario-resources', scenario_resources, dependencies: gio_dep),
  dependencies: [base_dep, gio_dep, xml_dep],
)

scenario_dep = declare_dependency(
  link_with: scenario_lib,
  dependencies: [base_dep, gio_dep, xml_dep],
)
