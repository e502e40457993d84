render_lib = static_library(
  'render',
  'contour.c',
  'counter.c',
  'export.c',
  'fields.c',
  'ground.c',
  'land.c',
  'layout.c',
  'lettering.c',
  'map-art.c',
  'paint.c',
  'pieces.c',
  'print.c',
  'relief.c',
  'roads.c',
  'settlements.c',
  'sheet.c',
  'swatch.c',
  'symbol.c',
  'woods.c',
  c_args: strict_args,
  dependencies: [scenario_dep, cairo_dep, math_dep],
)

render_dep = declare_dependency(
  link_with: render_lib,
  dependencies: [scenario_dep, cairo_dep, math_dep],
)
