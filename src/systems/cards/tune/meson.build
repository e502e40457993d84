executable(
  'hexfront-tune',
  'arena.c',
  'learn.c',
  'main.c',
  c_args: strict_args,
  dependencies: [headers['systems/cards/tune'], systems_dep],
)
