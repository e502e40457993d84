/* What the conquest computer's files share. */
#pragma once

#include "systems/conquest/ai/conditions.h"
#include "systems/conquest/ai/conquest-ai.h"
#include "systems/conquest/ai/distance-field.h"
#include "systems/conquest/ai/flights.h"
#include "systems/conquest/ai/upkeep.h"

/* The unexplored counts as this many steps further off than a prize. */
#define HANDICAP_UNEXPLORED 6
/* Beaches further than this from the front are all as bad as each other. */
#define LONGEST_MARCH 45
/* In turns. Whatever waits for something goes ahead anyway once in a few times this. */
#define PATIENCE 4

typedef enum
{
  AIM_FRONT,   /* prizes, enemies and the unexplored */
  AIM_HOME,    /* supplies and repair */
  AIM_PORT,    /* for a troop: ferries, and towns where they call */
  AIM_SHORE,   /* for a troop: anywhere that a ferry could fetch it */
  AIM_LANDING, /* for a troop, but over its ferry's terrain: where to be put ashore */
  AIM_PICK_UP, /* for a ferry: troops that wait for one */
  N_AIMS,
} Aim;

/* Each turn goes through the units this many times. */
typedef enum
{
  ROUND_ARMY,  /* all but ferries and tenders, which wait for them */
  ROUND_FLEET, /* ferries and tenders */
  ROUND_REST,  /* those that were blocked, or have been brought to a shore */
  ROUND_BUILDERS,
  N_ROUNDS,
} AiRound;

typedef struct
{
  HexId hex;
  TypeMask beside; /* the known terrain next to it */
} Frontier;

/* A loaded ferry that own ships are keeping from its landing. */
typedef struct
{
  HexId hex;
  int troop;
} Jam;

struct ConquestAi
{
  Strength strength;
  WorldTables *tables;
  Offsets *offsets;
  const Period *period;
  Roles roles;
  Flights *flights;
  GArray *frontier; /* of Frontier */
  guint8 *surveyed; /* the terrain that it was made from, or NULL before the first survey */
  /* These are set for each decision. */
  const ConquestView *view;
  const SideState *side_state;
  /* The rest is for one turn. */
  int turn; /* 0 between turns */
  guint64 seed;
  AiRound round;
  UnitId cursor;
  int tries; /* commands given to that unit */
  int rethinks;
  DistanceField *fields[N_AIMS][MAX_TYPES];
  TypeMask fresh[N_AIMS];
  GArray *stranded;      /* of HexId: troops with nothing left to do on their land */
  GArray *awaited;       /* of HexId: troops about to reach a ferry */
  GArray *jams;          /* of Jam */
  GArray *disc;          /* of Sightline: working space */
  int counts[MAX_TYPES]; /* own units, with those being built */
  int n_builders;
  gboolean knows_enemy;
};

#define NO_COMMAND command_make (COMMAND_END_TURN, UNIT_NONE)

static inline gboolean
is_command (Command command)
{
  return command.kind != COMMAND_END_TURN;
}

static inline const Role *
role_of (const ConquestAi *self, int type)
{
  return &self->roles.of[type];
}

static inline gboolean
is_enemy (const ConquestAi *self, const SeenUnit *seen_unit)
{
  return sides_at_war (&self->view->public_state, self->side_state->side, seen_unit->side);
}

static inline gboolean
is_veteran (const ConquestAi *self)
{
  return self->strength == STRENGTH_VETERAN;
}

/* frontier.c */
void survey_frontier (ConquestAi *self);
/* aims.c */
DistanceField *aim_field (ConquestAi *self, Aim aim, int type);
int aim_distance (ConquestAi *self, Aim aim, int type, HexId hex);
/* Whether the unit meets a condition by staying where it is. */
gboolean holds_objective (const ConquestAi *self, const Unit *unit);
/* Whether a ferry could get from next to @hex to somewhere worth taking @troop. */
gboolean is_sea_gate (ConquestAi *self, HexId hex, int troop);

/* These give NO_COMMAND when they have nothing for the unit to do. tactics.c: */
Command step_towards_goal (ConquestAi *self, const Unit *unit, DistanceField *field);
Command attack_neighbour (ConquestAi *self, const Unit *unit);
/* TRUE if the unit has to see to its supplies before anything else. */
gboolean seek_supplies (ConquestAi *self, const Unit *unit, Command *command);
Command advance_to_front (ConquestAi *self, const Unit *unit);
Command command_warrior (ConquestAi *self, const Unit *unit);
int count_troops_near (ConquestAi *self, HexId hex, int radius);
/* army.c */
gboolean is_threatened (const ConquestAi *self, HexId hex);
/* A ferry with room for @troop, and the stores to take it anywhere. */
gboolean is_ready_ferry (const ConquestAi *self, const Unit *unit, int troop);
Command command_troop (ConquestAi *self, const Unit *unit);
/* fleet.c */
Command command_ferry (ConquestAi *self, const Unit *unit);
void survey_jams (ConquestAi *self);
/* TRUE if the unit has to make way before anything else. */
gboolean give_way (ConquestAi *self, const Unit *unit, Command *command);
/* production.c */
Command command_builder (ConquestAi *self, const Unit *unit);
