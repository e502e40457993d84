subdir('cards')
subdir('conquest')

# Every program links this, or else a list of its own.
systems_uses = [card_ai_dep, conquest_ai_dep, xconq_dep]
systems_dep = declare_dependency(
  link_with: static_library('systems', 'list.c', c_args: strict_args, dependencies: systems_uses),
  dependencies: systems_uses,
)

subdir('cards/tune')
