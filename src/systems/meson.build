subdir('cards')
subdir('conquest')

# The engine's list of systems. Every program links it, or else a list of its own.
uses = [headers['systems/list.h'], card_ai_dep, conquest_ai_dep, xconq_dep]
systems_lib = static_library('systems', 'list.c', c_args: strict_args, dependencies: uses)
systems_dep = declare_dependency(link_with: systems_lib, dependencies: uses)

subdir('cards/tune')
