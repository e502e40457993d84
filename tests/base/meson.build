test_programs += {
  'grid': { 'sources': files('test-grid.c'), 'dependencies': base_dep },
  'line-of-sight': { 'sources': files('test-sight.c'), 'dependencies': base_dep },
}
