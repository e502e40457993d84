ai_uses = [headers['core/ai'], rules_dep, json_dep, math_dep]
ai_lib = static_library(
  'ai',
  'balance.c',
  'json.c',
  'outsider.c',
  'player.c',
  'program.c',
  'random.c',
  c_args: strict_args,
  dependencies: ai_uses,
)
ai_dep = declare_dependency(link_with: ai_lib, dependencies: ai_uses)
