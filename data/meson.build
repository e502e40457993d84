scenario_resources = gnome.compile_resources(
  'scenario-resources',
  'scenarios/scenarios.gresource.xml',
  source_dir: 'scenarios',
  c_name: 'scenarios',
)

period_resources = gnome.compile_resources(
  'period-resources',
  'periods/periods.gresource.xml',
  source_dir: 'periods',
  c_name: 'periods',
)

install_data('schema/scenario.rng', install_dir: get_option('datadir') / 'hexfront')

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
# For running from the build tree.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
subdir('desktop')
resource_headers = include_directories('.')
