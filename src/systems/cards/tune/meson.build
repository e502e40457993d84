# Train the networks under data/ai, and measure the players: see docs/opponents.md.
foreach name, sources : {
  'hexfront-tune': ['arena.c', 'comparison.c', 'main.c', 'pupil.c', 'rehearsal.c', 'school.c'],
  'hexfront-measure': ['measure.c'],
}
  executable(
    name,
    'battles.c',
    'luck.c',
    sources,
    c_args: [strict_args, '-fno-math-errno'],
    dependencies: [headers['systems/cards/tune'], card_ai_dep],
    link_with: systems_lib,
  )
endforeach
