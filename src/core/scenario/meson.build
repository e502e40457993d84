# The common scenario, its XML, and files.
scenario_resources = gnome.compile_resources(
  'scenario-resources',
  data_folder / 'scenarios/scenarios.gresource.xml',
  source_dir: data_folder / 'scenarios',
  c_name: 'scenarios',
)

uses = [headers['core/scenario'], base_dep, gio_dep, xml_dep]
lib = static_library(
  'scenario',
  'comments.c',
  'files.c',
  'foreign.c',
  'hex-list.c',
  'library.c',
  'problems.c',
  'scenario-read.c',
  'scenario-write.c',
  'scenario.c',
  'text.c',
  'variants.c',
  'xml-faults.c',
  'xml-numbers.c',
  'xml-parse.c',
  'xml-reader.c',
  'xml-writer.c',
  scenario_resources[1],
  link_with: static_library('scenario-resources', scenario_resources, dependencies: gio_dep),
  c_args: strict_args,
  dependencies: uses,
)
scenario_dep = declare_dependency(link_with: lib, dependencies: uses)
