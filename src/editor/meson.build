# The document, its tools and undo.
uses = [headers['editor'], rules_dep]
lib = static_library(
  'editor',
  'cells.c',
  'check.c',
  'clip.c',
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
  'selection.c',
  'strokes.c',
  'subjects.c',
  'snapshot.c',
  'toolbox.c',
  'tools.c',
  c_args: strict_args,
  dependencies: uses,
)
editor_dep = declare_dependency(link_with: lib, dependencies: uses)
