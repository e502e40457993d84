#include "systems/cards/ai/bearing.h"

gboolean
bearing_is_watched (const Situation *situation, HexId hex)
{
  for (const Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (ground_sees (situation->state, foe->unit, foe->hex, hex))
      return TRUE;
  return FALSE;
}

gboolean
bearing_has_shot (const Situation *situation, UnitId unit, HexId hex)
{
  for (const Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (bearing_reaches (situation, unit, hex, foe) &&
        bearing_card (situation->state, unit, hex, foe->unit, foe->hex) > 0)
      return TRUE;
  return FALSE;
}

gboolean
bearing_is_under_fire (const Situation *situation, HexId hex)
{
  for (const Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (bearing_threatens (situation, foe, hex))
      return TRUE;
  return FALSE;
}
