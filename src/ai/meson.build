ai_resources = gnome.compile_resources(
  'ai-resources',
  meson.project_source_root() / 'data/ai/ai.gresource.xml',
  source_dir: meson.project_source_root() / 'data/ai',
  c_name: 'ai',
)

ai_lib = static_library(
  'ai',
  'balance.c',
  'data-file.c',
  'json.c',
  'player.c',
  'program.c',
  'random.c',
  'cards/advice.c',
  'cards/card-json.c',
  'cards/card-players.c',
  'cards/deploy.c',
  'cards/weights.c',
  'cards/forecast.c',
  'cards/general.c',
  'cards/net.c',
  'cards/outside.c',
  'cards/playout.c',
  'cards/priority.c',
  'cards/recruit.c',
  'cards/routes.c',
  'cards/script.c',
  'cards/situation.c',
  'cards/sparring.c',
  'cards/threats.c',
  'cards/veteran.c',
  conquest_ai_sources,
  ai_resources[1],
  c_args: strict_args,
  link_with: static_library('ai-resources', ai_resources, dependencies: gio_dep),
  dependencies: [rules_dep, gio_dep, json_dep, math_dep],
)

ai_dep = declare_dependency(
  link_with: ai_lib,
  dependencies: [rules_dep, gio_dep, json_dep, math_dep],
)
