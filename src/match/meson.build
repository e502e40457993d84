match_lib = static_library(
  'match',
  'autosaver.c',
  'autosaves.c',
  'frame.c',
  'history.c',
  'match.c',
  'save-outline.c',
  'save.c',
  'undo.c',
  'worker-past.c',
  'worker.c',
  c_args: strict_args,
  dependencies: [ai_dep, rules_dep],
)

match_dep = declare_dependency(link_with: match_lib, dependencies: [ai_dep, rules_dep])
