foreach name : ['design', 'files', 'worlds']
  test_programs += {
    'gui-editor-' + name: {
      'sources': files('test-@0@.c'.format(name), 'designer.c'),
      'dependencies': driver_dep,
      'depends': compiled_schemas,
      'suite': 'gui',
    },
  }
endforeach
