foreach name : ['layout', 'map-art', 'hexsides', 'counter', 'export', 'worlds']
  test_programs += {
    'render-' + name: {
      'sources': files('test-@0@.c'.format(name), 'pictures.c'),
      'dependencies': [card_render_dep, conquest_render_dep],
    },
  }
endforeach
