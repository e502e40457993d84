scenario_resources = gnome.compile_resources(
  'scenario-resources',
  'scenarios/scenarios.gresource.xml',
  source_dir: 'scenarios',
  c_name: 'scenarios',
)

install_data('schema/scenario.rng', install_dir: get_option('datadir') / 'hexfront')
