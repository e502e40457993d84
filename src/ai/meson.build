ai_lib = static_library(
  'ai',
  'player.c',
  'random.c',
  'cards/card-players.c',
  'cards/recruit.c',
  'cards/routes.c',
  'cards/script.c',
  c_args: strict_args,
  dependencies: [rules_dep, gio_dep, json_dep, math_dep],
)

ai_dep = declare_dependency(
  link_with: ai_lib,
  dependencies: [rules_dep, gio_dep, json_dep, math_dep],
)
