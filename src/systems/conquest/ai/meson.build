conquest_ai_uses = [headers['systems/conquest/ai'], conquest_rules_dep, ai_dep]
conquest_ai_lib = static_library(
  'conquest-ai',
  'aims.c',
  'army.c',
  'command-json.c',
  'conquest-ai.c',
  'conquest-players.c',
  'distance-field.c',
  'fleet.c',
  'frontier.c',
  'offsets.c',
  'outside.c',
  'production.c',
  'roles.c',
  'tactics.c',
  'view-json.c',
  'world-json.c',
  c_args: strict_args,
  dependencies: conquest_ai_uses,
)
conquest_ai_dep = declare_dependency(link_with: conquest_ai_lib, dependencies: conquest_ai_uses)
