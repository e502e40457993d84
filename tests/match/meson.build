match_test_dep = declare_dependency(sources: files('matches.c'), dependencies: host_dep)

foreach name : ['autosaves', 'match', 'save', 'worker']
  test_programs += { name: { 'sources': files('test-' + name + '.c'), 'dependencies': match_test_dep } }
endforeach
