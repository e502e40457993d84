# A battle's map, counters and printed pages.
uses = [headers['systems/cards/render'], card_scenario_dep, render_dep]
lib = static_library(
  'card-render',
  'barriers.c',
  'battle-art.c',
  'battle-land.c',
  'card-counter.c',
  'card-renderer.c',
  'courses.c',
  'edge-art.c',
  'farmland.c',
  'ground.c',
  'lettering.c',
  'levels.c',
  'pieces.c',
  'print-game.c',
  'relief.c',
  'rivers.c',
  'road-art.c',
  'settlements.c',
  'symbol.c',
  'woods.c',
  c_args: strict_args,
  dependencies: uses,
)
card_render_dep = declare_dependency(link_with: lib, dependencies: uses)
