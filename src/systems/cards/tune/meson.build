# Tunes the numbers under data/ai: see docs/opponents.md.
executable(
  'hexfront-tune',
  'arena.c',
  'learn.c',
  'main.c',
  c_args: strict_args,
  dependencies: [headers['systems/cards/tune'], card_ai_dep],
  link_with: systems_lib,
)
