# What every system's drawing shares, and export.
uses = [headers['render'], scenario_dep, cairo_dep, math_dep]
lib = static_library(
  'render',
  'contour.c',
  'counter.c',
  'curve.c',
  'export.c',
  'land.c',
  'layout.c',
  'map-art.c',
  'marks.c',
  'page.c',
  'paint.c',
  'place-names.c',
  'roads.c',
  'rulebook-print.c',
  'rulebook.c',
  'sheet.c',
  'silhouette.c',
  'swatch.c',
  'trees.c',
  c_args: strict_args,
  dependencies: uses,
)
render_dep = declare_dependency(link_with: lib, dependencies: uses)
