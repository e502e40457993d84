foreach name : ['campaigns', 'commands', 'games', 'outside']
  test_programs += {
    'cli-' + name: {
      'sources': files('test-@0@.c'.format(name), 'run.c'),
      'dependencies': [gio_dep, json_dep],
      'depends': hexfront_cli,
    },
  }
endforeach
