ai_resources = gnome.compile_resources(
  'ai-resources',
  meson.project_source_root() / 'data/ai/ai.gresource.xml',
  source_dir: meson.project_source_root() / 'data/ai',
  c_name: 'ai',
)

ai_uses = [headers['core/ai'], rules_dep, json_dep, math_dep]
ai_lib = static_library(
  'ai',
  'balance.c',
  'data-file.c',
  'json.c',
  'player.c',
  'program.c',
  'random.c',
  ai_resources[1],
  c_args: strict_args,
  link_with: static_library('ai-resources', ai_resources, dependencies: gio_dep),
  dependencies: ai_uses,
)
ai_dep = declare_dependency(link_with: ai_lib, dependencies: ai_uses)
