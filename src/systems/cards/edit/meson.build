# The editor's tools and fields for a battle.
uses = [headers['systems/cards/edit'], card_rules_dep, editor_dep]
lib = static_library(
  'card-edit',
  'battle-fields.c',
  'battle-losses.c',
  'card-system.c',
  'edit-areas.c',
  'edit-grid.c',
  'edit-roads.c',
  'edit-stagger.c',
  'edit-terrain-types.c',
  'edit-units.c',
  'map-fields.c',
  'presets.c',
  'routes.c',
  'sight-survey.c',
  'unit-fields.c',
  c_args: strict_args,
  dependencies: uses,
)
card_edit_dep = declare_dependency(link_with: lib, dependencies: uses)
