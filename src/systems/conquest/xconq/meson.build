# Xconq 5's files, and the periods that we ship in that format.
period_resources = gnome.compile_resources(
  'period-resources',
  data_folder / 'periods/periods.gresource.xml',
  source_dir: data_folder / 'periods',
  c_name: 'periods',
)

uses = [headers['systems/conquest/xconq'], conquest_scenario_dep]
lib = static_library(
  'xconq',
  'assign.c',
  'language.c',
  'source.c',
  'xconq-files.c',
  'xconq-sections.c',
  'xconq-units.c',
  'xconq-write.c',
  'xconq.c',
  period_resources[1],
  link_with: static_library('period-resources', period_resources, dependencies: gio_dep),
  c_args: strict_args,
  dependencies: uses,
)
xconq_dep = declare_dependency(link_with: lib, dependencies: uses)
