# Battles made at random.
uses = [headers['systems/cards/generate'], card_rules_dep, ai_dep]
lib = static_library(
  'card-generate',
  'briefing.c',
  'country.c',
  'draw.c',
  'forces.c',
  'mission.c',
  'names.c',
  'river.c',
  'roads.c',
  'series.c',
  'sketch.c',
  'skirmish.c',
  'terrain.c',
  'trial.c',
  'twists.c',
  c_args: strict_args,
  dependencies: uses,
)
card_generate_dep = declare_dependency(link_with: lib, dependencies: uses)
