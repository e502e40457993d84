/* What a counter can bear: a NATO symbol, or a silhouette for another age. */
#pragma once

typedef enum
{
  SYMBOL_INFANTRY,
  SYMBOL_MOTORIZED,
  SYMBOL_MECHANIZED,
  SYMBOL_AIRBORNE,
  SYMBOL_ARMOR,
  SYMBOL_HEAVY_ARMOR,
  SYMBOL_ASSAULT_GUN,
  SYMBOL_ANTI_TANK,
  SYMBOL_TANK_DESTROYER,
  SYMBOL_RECON,
  SYMBOL_ENGINEER,
  SYMBOL_ARTILLERY,
  SYMBOL_HEADQUARTERS,
  SYMBOL_AIR,
  /* The silhouettes, which need format 2. */
  SYMBOL_FOOT,
  SYMBOL_PIKES,
  SYMBOL_ARCHERS,
  SYMBOL_MUSKETS,
  SYMBOL_HORSE,
  SYMBOL_GUNS,
  SYMBOL_LEADER,
  SYMBOL_AXES,
  SYMBOL_CHARIOTS,
  SYMBOL_ELEPHANTS,
  SYMBOL_CATAPULTS,
  SYMBOL_WAGONS,
  SYMBOL_SHIPS,
  N_SYMBOLS,
  FIRST_SILHOUETTE = SYMBOL_FOOT,
} Symbol;

/* As in files, and as msgids for people. Each is ended by NULL. */
extern const char *const symbol_words[];
extern const char *const symbol_names[];
