foreach name : ['check', 'document', 'tools', 'resize', 'world', 'random-edits']
  test_programs += {
    'editor-' + name: {
      'sources': files('test-@0@.c'.format(name), 'desk.c'),
      'dependencies': [editor_dep, rules_dep],
    },
  }
endforeach
