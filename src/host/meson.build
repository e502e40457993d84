host_uses = [headers['host'], ai_dep]
host_lib = static_library(
  'host',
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
  dependencies: host_uses,
)
host_dep = declare_dependency(link_with: host_lib, dependencies: host_uses)
