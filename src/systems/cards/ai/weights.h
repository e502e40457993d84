/* The numbers behind `veteran`, from data/ai/veteran.ini, and for format 2 from veteran-2.ini. */
#pragma once

#include <glib.h>

/* Values are in hundredths of a point of priority. */
#define POINT 100

typedef enum
{
  ROLE_ATTACKER,
  ROLE_DEFENDER,
  N_ROLES,
} BattleRole;

typedef enum
{
  COLUMN_OFFENCE,
  COLUMN_DEFENCE,
  N_COLUMNS,
} Column;

/* The classes of threat, least first. Those that end in NEXT are predicted: they take a move. */
typedef enum
{
  THREAT_QUIET,
  THREAT_SHOT_NEXT,
  THREAT_CROSSFIRE_NEXT,
  THREAT_KILL_NEXT,
  THREAT_OBJECTIVE_NEXT,
  THREAT_SHOT,
  THREAT_CROSSFIRE,
  THREAT_KILL,
  THREAT_OBJECTIVE,
  THREAT_DECISIVE,
  N_THREATS,
} Threat;

/* What sets one action apart from others of its class. Each has a weight in hundredths. */
typedef enum
{
  /* Every action of a ground unit. */
  TERM_WAIVED,       /* it costs nothing */
  TERM_OPENS_WAIVER, /* paying lets a partner act for nothing */
  TERM_FACE_STACK,   /* each other unit that the face card would activate */
  /* Moving and entering. */
  TERM_MOVE,
  TERM_ENTER,
  TERM_ENTER_DETOUR, /* each hex farther from its goal than the best entry */
  TERM_ENTER_HURRY,
  TERM_SURCHARGE, /* each point for moving under air cover */
  TERM_INTO_AIR_COVER,
  TERM_MARCH_TO_TAKE, /* a hex nearer to a goal that the enemy holds */
  TERM_MARCH_TO_HOLD, /* the same for one of our own */
  TERM_MARCH_FAR,     /* more, from over four hexes away */
  TERM_MARCH_HURRY,   /* more, as the clock runs out on a side that is losing */
  TERM_MARCH_POWER,   /* more, for each point of the unit's power */
  TERM_MARCH_ODDS,    /* more, as our side is the stronger */
  TERM_MARCH_BACK,    /* a hex farther from its goal */
  TERM_PULL_EMPTY,    /* nearer to an enemy objective that is empty, */
  TERM_PULL_GUARDED,  /* or guarded; */
  TERM_PULL_EXPOSED,  /* to one of ours under threat that is empty, */
  TERM_PULL_BESIEGED, /* or manned; */
  TERM_PULL_SAFE,     /* to one that is not under threat */
  TERM_GROUND_LEFT,   /* the first layer of the hex that a quiet move leaves */
  TERM_GROUND_GAINED,
  TERM_COVER_GAINED,
  TERM_RANGE_GAINED,
  TERM_DANGER_THERE, /* the highest card that would hit it */
  TERM_DANGER_HERE,
  TERM_DANGER_FRAGILE, /* the change in that, on its last step */
  TERM_DANGER_HURRY,
  TERM_DANGER_INITIATIVE, /* as the cards left are ours */
  TERM_GUNS_THERE,        /* each enemy that bears on it */
  TERM_GUNS_HERE,
  TERM_SHOT_THERE, /* the highest card with which it would hit */
  TERM_SHOT_HERE,
  TERM_UNANSWERED,      /* it would have a shot, and the enemy none */
  TERM_OUTRANGED,       /* the reverse */
  TERM_SUPPORT,         /* each friend that bears on its target */
  TERM_CLOSE_IN,        /* from safety into fire */
  TERM_CLOSE_IN_POINTS, /* more, for each point left */
  TERM_CLOSE_IN_MASSED, /* more, for each friend beside it */
  TERM_FRIENDS_THERE,
  TERM_FRIENDS_HERE,
  TERM_STACK,
  TERM_UNSTACK,
  TERM_JOIN_FREE, /* into a stack that has a waiver */
  TERM_LEAVE_FREE,
  TERM_CAPTURE_WORTH,
  TERM_CAPTURE_LATE,
  TERM_GARRISON,       /* into an empty objective of ours */
  TERM_REINFORCE,      /* into a manned one */
  TERM_THIN_OUT,       /* out of an objective that stays manned */
  TERM_ABANDON,        /* out of one that does not */
  TERM_ABANDON_THREAT, /* more, as the enemy is near */
  TERM_ABANDON_DECISIVE,
  TERM_SCOUT, /* each hex of concealing terrain that it would search */
  TERM_PROBE, /* into a hex where an unseen enemy may be */
  /* Exiting. */
  TERM_EXIT,
  TERM_EXIT_LATE,
  TERM_EXIT_AHEAD,
  /* Firing. */
  TERM_FIRE,
  TERM_CHANCE, /* each twentieth of a chance to hit */
  TERM_CHANCE_KILL,
  TERM_CHANCE_POWER, /* more, for the target's power */
  TERM_CHANCE_OBJECTIVE,
  TERM_CHANCE_OBJECTIVE_LATE,
  TERM_CHANCE_NEAR_OBJECTIVE,
  TERM_CHANCE_THREAT, /* more, as the target can hit us */
  TERM_OTHER_TARGETS, /* each other enemy that the firer bears on */
  TERM_OTHER_GUNS,    /* each other friend that bears on the target */
  TERM_FIRE_HURRY,
  TERM_BREAK_COVER, /* under fog, from concealing terrain */
  TERM_ARTILLERY,
  TERM_AIR_STRIKE,
  TERM_SUPPORT_EARLY, /* as much of the turn is left */
  /* Air cover. */
  TERM_COVER,
  TERM_COVER_UNITS, /* each enemy under it */
  TERM_COVER_GUNS,  /* each of those that has a target */
  TERM_COVER_EARLY, /* each enemy, as much of the turn is left */
  TERM_COVER_ENTRY, /* each enemy still to enter, if it spans one of their hexes */
  /* Only in format 2. */
  TERM_FACE_FORMATION, /* each other unit of a formation that the face card would activate */
  TERM_FACE_FOLLOW,    /* it acts on a face card that is already used */
  TERM_MOVE_PRIZE,     /* as its own loss would cost points */
  TERM_DISENGAGE,      /* out of melee */
  TERM_STRIDE,         /* each quarter of its allowance nearer to its goal */
  TERM_STRIDE_HURRY,
  TERM_ENTER_STRIDE,  /* each point nearer than the best entry */
  TERM_MARCH_FAST,    /* as its allowance is large */
  TERM_MARCH_TO_HUNT, /* towards an enemy */
  TERM_MARCH_WORTH,   /* as its goal is valuable */
  TERM_MARCH_TO_EARN, /* as its goal pays each turn */
  TERM_DANGER_PRIZE,  /* the change in danger, as its loss would cost points */
  TERM_AIM_PRIZE,     /* the change in the best prize that it bears on */
  TERM_TOO_CLOSE,     /* each hex nearer than it need be to an enemy that it outranges */
  TERM_CHARGE,        /* into melee */
  TERM_HEIGHT_GAINED,
  TERM_COMMAND_GAINED,
  TERM_CHANCE_PRIZE,
  TERM_FIRE_UNANSWERED,
  TERM_FIRE_MELEE,
  N_TERMS,
  N_USUAL_TERMS = TERM_FACE_FORMATION,
} Term;

/* A role's weights are its terms, then its table. */
#define N_WEIGHTS (N_TERMS + N_THREATS * N_COLUMNS)

typedef struct
{
  int of[N_ROLES][N_WEIGHTS];
} Weights;

static inline int
weights_cell (Threat threat, Column column)
{
  return N_TERMS + (int) threat * N_COLUMNS + (int) column;
}

/* For scenarios of format 2 if @extended, and else for those of format 1. */
const Weights *weights_get (gboolean extended);
const char *weights_file_name (gboolean extended);
/* The text of the data file. The caller frees it. */
char *weights_format (const Weights *weights, gboolean extended);
