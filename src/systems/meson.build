# Every program links this, or else a list of its own.
systems_dep = declare_dependency(
  link_with: static_library('systems', 'list.c', c_args: strict_args, dependencies: ai_dep),
  dependencies: ai_dep,
)
