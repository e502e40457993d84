conquest_render_uses = [headers['systems/conquest/render'], conquest_scenario_dep, render_dep]
conquest_render_lib = static_library(
  'conquest-render',
  'clues.c',
  'figure.c',
  'legend.c',
  'motifs.c',
  'world-art.c',
  c_args: strict_args,
  dependencies: conquest_render_uses,
)
conquest_render_dep = declare_dependency(link_with: conquest_render_lib, dependencies: conquest_render_uses)
