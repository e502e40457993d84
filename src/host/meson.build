host_uses = [headers['host'], ai_dep, link_dep]
host_lib = static_library(
  'host',
  'autosaver.c',
  'autosaves.c',
  'frames.c',
  'history.c',
  'host.c',
  'journal.c',
  'match.c',
  'past.c',
  'players-xml.c',
  'referee.c',
  'requests.c',
  'save-outline.c',
  'save.c',
  'seats.c',
  'undo.c',
  c_args: strict_args,
  dependencies: host_uses,
)
host_dep = declare_dependency(link_with: host_lib, dependencies: host_uses)
