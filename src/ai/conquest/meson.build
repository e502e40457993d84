conquest_ai_sources = files(
  'aims.c',
  'army.c',
  'conquest-players.c',
  'fleet.c',
  'marshal.c',
  'production.c',
  'roles.c',
  'slope.c',
  'tactics.c',
)
