test_programs += {
  'scenario-xml': { 'sources': files('test-scenario-xml.c', 'fixture.c'), 'dependencies': scenario_dep },
  'format-2': { 'sources': files('test-format-2.c', 'fixture.c'), 'dependencies': scenario_dep },
  'format-2-problems': { 'sources': files('test-format-2-problems.c', 'fixture.c'), 'dependencies': scenario_dep },
  'files': { 'sources': files('test-files.c'), 'dependencies': scenario_dep },
}
