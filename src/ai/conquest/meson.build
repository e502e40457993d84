conquest_ai_sources = files(
  'aims.c',
  'army.c',
  'conquest-players.c',
  'fleet.c',
  'conquest-ai.c',
  'production.c',
  'roles.c',
  'distance-field.c',
  'tactics.c',
)
