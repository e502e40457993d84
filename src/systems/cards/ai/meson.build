ai_resources = gnome.compile_resources(
  'ai-resources',
  data_folder / 'ai/ai.gresource.xml',
  source_dir: data_folder / 'ai',
  c_name: 'ai',
)

card_ai_uses = [headers['systems/cards/ai'], card_rules_dep, ai_dep]
card_ai_lib = static_library(
  'card-ai',
  'advice.c',
  'card-json.c',
  'card-players.c',
  'data-file.c',
  'deploy.c',
  'forecast.c',
  'general.c',
  'net.c',
  'outside.c',
  'playout.c',
  'priority.c',
  'recruit.c',
  'routes.c',
  'scenario-json.c',
  'script.c',
  'situation.c',
  'sparring.c',
  'threats.c',
  'veteran.c',
  'weights.c',
  ai_resources[1],
  c_args: strict_args,
  link_with: static_library('ai-resources', ai_resources, dependencies: gio_dep),
  dependencies: card_ai_uses,
)
card_ai_dep = declare_dependency(link_with: card_ai_lib, dependencies: card_ai_uses)
