# A world's map, counters and atlas.
uses = [headers['systems/conquest/render'], conquest_scenario_dep, render_dep]
lib = static_library(
  'conquest-render',
  'clues.c',
  'conquest-counter.c',
  'conquest-renderer.c',
  'figure-titles.c',
  'figure.c',
  'legend.c',
  'motifs.c',
  'picture.c',
  'placements.c',
  'print-atlas.c',
  'world-art.c',
  c_args: strict_args,
  dependencies: uses,
)
conquest_render_dep = declare_dependency(link_with: lib, dependencies: uses)
