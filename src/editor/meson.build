editor_uses = [headers['editor'], rules_dep, unlayered]
editor_lib = static_library(
  'editor',
  'cells.c',
  'check.c',
  'commands.c',
  'common-fields.c',
  'document.c',
  'draft.c',
  'edit-terrain.c',
  'fields.c',
  'losses.c',
  'names.c',
  'patch.c',
  'recent.c',
  'resizing.c',
  'strokes.c',
  'system.c',
  'toolbox.c',
  c_args: strict_args,
  dependencies: editor_uses,
)
editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_uses)
