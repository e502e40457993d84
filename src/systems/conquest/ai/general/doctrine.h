/* How the types of a period move and fight each other, worked out from its tables alone. */
#pragma once

#include "systems/conquest/ai/roles.h"

/* Time is counted in ticks, so that units of any speed can be compared. */
#define TURN 24

typedef struct
{
  guint8 ticks[TERRAIN_UNKNOWN + 1]; /* for a step; 0 where it is closed or unexplored */
  /* What a step adds to the supply that limits its journeys, in TURNths; mostly less than 0. */
  gint16 gains[TERRAIN_UNKNOWN + 1];
  int staple;                 /* that supply, or TYPE_NONE */
  gint16 power[MAX_TYPES];    /* thousandths of each type that one of its blows destroys */
  guint8 takes[2][MAX_TYPES]; /* its chance to capture an enemy, and a neutral, before it dies */
  int blows; /* that it can be expected to strike in its life, for want of ammunition */
  gboolean bomb;
  gboolean aircraft; /* or any other warrior that dies when its supplies run out */
} Traits;

typedef struct
{
  Traits of[MAX_TYPES];
  int footman; /* the cheapest troop, or TYPE_NONE */
  int base;    /* what troops can build to refuel others, or TYPE_NONE */
} Doctrine;

/* Also refines @roles: it finds troops a better ferry than a ship, if there is one, and makes all
 * ground barren for those that cannot live off it. */
void doctrine_init (Doctrine *doctrine, const WorldTables *tables, Roles *roles);
/* How many of @target an attacker of @type destroys before it dies, in hundredths. */
int doctrine_kills (const Doctrine *doctrine, const Period *period, int type, int target);
