# The editor's tools and fields for a world.
uses = [headers['systems/conquest/edit'], conquest_rules_dep, xconq_dep, editor_dep]
lib = static_library(
  'conquest-edit',
  'adopt-types.c',
  'conquest-system.c',
  'edit-period.c',
  'edit-placements.c',
  'edit-world.c',
  'period-commands.c',
  'period-fields.c',
  'placement-fields.c',
  'replace-period.c',
  'type-traits.c',
  'word-table.c',
  'word-text.c',
  'world-clips.c',
  'world-fields.c',
  'world-history.c',
  'world-losses.c',
  c_args: strict_args,
  dependencies: uses,
)
conquest_edit_dep = declare_dependency(link_with: lib, dependencies: uses)
