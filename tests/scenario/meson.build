test_programs += {
  'scenario-xml': { 'sources': files('test-scenario-xml.c'), 'dependencies': scenario_dep },
  'files': { 'sources': files('test-files.c'), 'dependencies': scenario_dep },
}
