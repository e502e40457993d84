xconq_uses = [headers['systems/conquest/xconq'], conquest_scenario_dep]
xconq_lib = static_library(
  'xconq',
  'assign.c',
  'language.c',
  'source.c',
  'xconq-files.c',
  'xconq-sections.c',
  'xconq-units.c',
  'xconq.c',
  period_resources[1],
  c_args: strict_args,
  include_directories: resource_headers,
  link_with: static_library('period-resources', period_resources, dependencies: gio_dep),
  dependencies: xconq_uses,
)
xconq_dep = declare_dependency(link_with: xconq_lib, dependencies: xconq_uses)
