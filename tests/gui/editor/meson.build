foreach name : ['design', 'files', 'format-2', 'generate', 'periods', 'roster', 'schedule', 'selection', 'tracing', 'worlds']
  test_programs += {
    'gui-editor-' + name: {
      'sources': files('test-@0@.c'.format(name), 'designer.c', '../../editor/storage.c'),
      'dependencies': driver_dep,
      'depends': compiled_schemas,
      'suite': 'gui',
    },
  }
endforeach
