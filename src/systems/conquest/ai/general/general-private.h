/* What the files of `general` share.
 *
 * In each turn it lists its tasks and maps the threats. Every unit then searches for the errand
 * that costs it least: the time to get there, plus a handicap that grows as others take the same
 * task. */
#pragma once

#include "systems/conquest/ai/conditions.h"
#include "systems/conquest/ai/flights.h"
#include "systems/conquest/ai/general/doctrine.h"
#include "systems/conquest/ai/general/general.h"
#include "systems/conquest/ai/search.h"
#include "systems/conquest/ai/upkeep.h"

#define NEVER G_MAXUINT16 /* as a cost, in ticks */
#define TASK_NONE (-1)
#define STALE 3              /* turns, after which a sighting is not worth the chase */
#define NO_FERRY (10 * TURN) /* the longest that a troop expects to wait for one */
#define LONG_WAR 175 /* turns, after which it destroys towns that it has not been able to take */
#define OBJECTIVE (20 * TURN) /* the urgency of a condition's hex */
#define FULL_FERRY 3          /* troops that an enemy ferry is taken to hold */
#define MAX_PATH 12
#define WIDE_SEA 6 /* ships search so many times as far as troops */

typedef enum
{
  TASK_TAKE,   /* something that can be captured */
  TASK_KILL,   /* any other enemy */
  TASK_GUARD,  /* an own town that is threatened */
  TASK_HOLD,   /* the hex of a condition */
  TASK_ESCORT, /* a ferry on its way to a landing */
} TaskKind;

/* The units that have taken one task are its force. */
typedef struct
{
  TaskKind kind;
  HexId hex;
  int type; /* of the unit there; for TASK_HOLD, the number of the condition */
  gboolean neutral;
  int age;     /* turns since it was seen */
  int urgency; /* ticks by which it goes before others of its kind */
  int need;    /* how many units it calls for */
  int defenders;
  int watchers; /* own warriors that blockade it */
  int members;
  int odds;   /* the sum of their chances to do it alone */
  int near;   /* members that are at most MUSTER away */
  int coming; /* those that soon will be */
} Task;

typedef enum
{
  ERRAND_NONE,
  ERRAND_TASK,
  ERRAND_EXPLORE,
  ERRAND_BLOCKADE, /* a warrior lies in wait off an enemy town */
  ERRAND_PASSAGE,  /* a troop goes to meet a ferry */
  ERRAND_FETCH,    /* a ferry goes to meet troops */
  ERRAND_REFIT,    /* for supplies or repair */
  ERRAND_ADVANCE,  /* towards what is too far off to plan for */
} ErrandKind;

typedef struct
{
  ErrandKind kind;
  int task;
  int actor;   /* the type that does the task: the unit's own, or its passenger's */
  int cost;    /* NEVER if there is no errand */
  int eta;     /* the part of that which is travel */
  int sailing; /* the part of that before a passenger steps ashore */
  HexId goal;
  int members; /* what it has added to the task's force */
  HexId from;  /* where the unit is, if the path still holds */
  HexId path[MAX_PATH];
  int length; /* of the path; for a ferry, only of its own part */
  int taken;
  HexId beach; /* where its passenger steps if the ferry is there already, or HEX_NONE */
} Errand;

/* What a search is for. */
typedef struct
{
  int type;
  HexId from;
  const Unit *unit; /* NULL for one that is not built yet */
  int rider;        /* the type that it would put ashore or drop, or TYPE_NONE */
  int limit;        /* no errand may cost this much */
  int range;        /* the ticks for which it can sail */
  /* For each layer, NULL or a field that no errand from a hex can cost less than. */
  const guint16 *guides[2];
  gboolean by_sea;  /* a troop may look for a ferry */
  gboolean fetches; /* a ferry looks for troops, and not for a landing */
  gboolean now;     /* the first step must be free as things stand */
} Quest;

/* A troop that will wait for a ferry. */
typedef struct
{
  HexId hex;
  int type;
  int eta;
  UnitId ferry; /* that has promised to come, or UNIT_NONE */
} Call;

/* Fields give the ticks from each hex to the nearest of many goals. */
typedef enum
{
  FIELD_FRONT,   /* tasks and the unexplored, by the type's own means */
  FIELD_VOYAGE,  /* the same for a troop aboard its ferry, over the ferry's terrain */
  FIELD_FERRY,   /* for a ferry's type: until an empty one could be there */
  FIELD_HOME,    /* supplies */
  FIELD_PASTURE, /* ground that the type can live off, or a town */
  N_FIELDS,
} FieldKind;

/* Each turn goes through the units this many times. */
typedef enum
{
  ROUND_SCOUTS, /* aircraft, and warriors with a fight at hand */
  ROUND_TROOPS,
  ROUND_FERRIES,
  ROUND_REST,    /* troops that were blocked, have landed or have met their ferry */
  ROUND_SAILING, /* ferries that have been loaded since */
  ROUND_ESCORTS, /* the other warriors */
  ROUND_BUILDERS,
  N_ROUNDS,
} Round;

struct General
{
  WorldTables *tables;
  const Period *period;
  Roles roles;
  Doctrine doctrine;
  Flights *flights;
  Search *search; /* of two nodes for each hex: see node_of() */
  Search *field_search;
  int *settled; /* the nodes that it has been through */
  GArray *disc; /* of Sightline: working space */
  /* These are set for each decision. */
  const ConquestView *view;
  const SideState *side_state;
  /* The rest is for one turn. */
  int turn; /* 0 between turns */
  Round round;
  GArray *queue; /* of UnitId, for this round */
  guint cursor;
  gboolean scouted;         /* a unit has acted since the first survey */
  int tries;                /* commands given for that unit */
  int budget;               /* the most hexes that one troop's search may look at */
  GArray *errands;          /* of Errand, by the units' slots */
  GArray *tasks;            /* of Task */
  GArray *calls;            /* of Call */
  GArray *frontier;         /* of HexId: known hexes next to the unexplored */
  gint32 *task_at;          /* for each hex */
  guint8 *from_enemy;       /* for each hex, the steps to where the enemy lives, up to a limit */
  guint8 *called;           /* for each hex, whether a call may be heard there */
  guint8 *scouts;           /* for each hex, how many are on their way to explore round it */
  guint8 *reach[MAX_TYPES]; /* the threat map: see threat_at() */
  guint8 *threatened;       /* for each hex, whether any type does */
  int threats[MAX_TYPES];   /* the types that are on it */
  int n_threats;
  guint16 *fields[N_FIELDS][MAX_TYPES];
  TypeMask fresh[N_FIELDS];
  int counts[MAX_TYPES];          /* own units, with those being built */
  int met[MAX_TYPES];             /* enemy units, as seen or remembered */
  int acres[TERRAIN_UNKNOWN + 1]; /* known hexes of each terrain */
  int n_builders;
  int n_enemy_towns;
  int n_unknown;   /* hexes */
  int distraction; /* ticks added to every handicap */
  gboolean knows_enemy;
  gboolean all_out;     /* there is little left to find but the enemy */
  gboolean has_ferries; /* or could build them */
};

#define NO_COMMAND command_make (COMMAND_END_TURN, UNIT_NONE)
/* In ticks from its task: where a force gathers. */
#define MUSTER (3 * TURN)

static inline gboolean
is_command (Command command)
{
  return command.kind != COMMAND_END_TURN;
}

static inline const Role *
role_of (const General *self, int type)
{
  return &self->roles.of[type];
}

static inline const Traits *
traits_of (const General *self, int type)
{
  return &self->doctrine.of[type];
}

static inline gboolean
is_mobile (const General *self, int type)
{
  return world_tables_is_mobile (self->tables, type);
}

/* It moves, and is no troop, ferry or bomb. */
static inline gboolean
is_warrior (const General *self, int type)
{
  const Role *role = role_of (self, type);

  return is_mobile (self, type) && !role->troop && !role->ferry && !traits_of (self, type)->bomb;
}

static inline gboolean
is_enemy (const General *self, const SeenUnit *seen_unit)
{
  return sides_at_war (&self->view->public_state, self->side_state->side, seen_unit->side);
}

static inline int
age_of (const General *self, const SeenUnit *seen_unit)
{
  return seen_unit->sighting.contact == CONTACT_SEEN
             ? 0
             : MAX (self->turn - seen_unit->sighting.time, 1);
}

/* Whether a @type that lives off the land would find nothing on @hex. */
static inline gboolean
is_barren (const General *self, int type, HexId hex)
{
  int terrain = self->side_state->terrain[hex];
  const Unit *own = side_state_top (self->side_state, hex);

  return terrain != TERRAIN_UNKNOWN && (role_of (self, type)->barren & TYPE_BIT (terrain)) &&
         (own == NULL || is_mobile (self, own->type));
}

static inline gboolean
is_long_war (const General *self)
{
  return self->turn - scenario_world (self->tables->scenario)->turns_played >= LONG_WAR;
}

/* What destroying one is worth. */
static inline int
worth_as_target (const General *self, int type)
{
  int footman = self->doctrine.footman;

  return role_of (self, type)->worth + (role_of (self, type)->ferry && footman != TYPE_NONE
                                            ? FULL_FERRY * role_of (self, footman)->worth
                                            : 0);
}

static inline Task *
task_get (const General *self, int task)
{
  return &g_array_index (self->tasks, Task, task);
}

static inline Step
step_to (const General *self, const Unit *unit, HexId hex)
{
  return step_plan (self->side_state, &self->view->public_state, unit, hex);
}

/* A search that puts a passenger ashore goes on over land, in a second layer of nodes. */
static inline int
node_of (HexId hex, gboolean ashore)
{
  return 2 * hex + ashore;
}

/* threats.c */
void map_threats (General *self);
/* The thousandths of a unit of @type that enemies may destroy on @hex before its next turn. */
int threat_at (const General *self, int type, HexId hex);
/* Enemies that could capture @prize on @hex, or land what could, within @radius. */
int count_captors_near (General *self, HexId hex, int prize, int radius);
/* Own troops within @radius. */
int count_friends_near (General *self, HexId hex, int radius);

/* tasks.c */
void list_tasks (General *self);
void add_task (General *self, Task task);
/* Adds so many units to the force of the errand's task. */
void errand_claim (General *self, Errand *errand, int members);
void errand_release (General *self, Errand *errand);

/* handicaps.c: these are in ticks, and NEVER if it is none of this type's business, or has the
 * force that it needs. */
int task_handicap (const General *self, const Task *task, int type);
int blockade_handicap (const General *self, const Task *task, int type);

/* exploring.c */
void survey_unexplored (General *self);
/* In ticks; NEVER if nothing is unexplored next to @hex. */
int explore_handicap (const General *self, HexId hex, int type);
/* What exploring there costs a ferry besides, when its troops are wanted at the war. */
int detour_handicap (const General *self, HexId hex);

/* fields.c */
const guint16 *ticks_field (General *self, FieldKind kind, int type);
/* The same for a unit that may stand where it could not go, such as a ship in port. */
int ticks_from (General *self, FieldKind kind, int type, HexId hex);
int step_ticks_among_units (const General *self, int type, HexId hex);
/* As is_drained(), but only for a @type that has to come back for its supplies. */
gboolean is_short (const General *self, const Unit *town, int type);

/* Ticks for a step of @type onto @hex, if whatever can move from there does; 0 if it is closed. */
static inline int
step_ticks (const General *self, int type, HexId hex)
{
  if (G_UNLIKELY (self->side_state->marks[hex] != UNIT_NONE))
    return step_ticks_among_units (self, type, hex);
  return world_tables_is_inside (self->tables, hex)
             ? traits_of (self, type)->ticks[self->side_state->terrain[hex]]
             : 0;
}

/* errands.c */
Quest quest_for (const Unit *unit);
Errand find_errand (General *self, const Quest *quest);
/* It lasts until a unit is added. */
Errand *errand_of (General *self, const Unit *unit);
/* Gives up the unit's errand for the best that the quest finds. */
Errand *renew_errand (General *self, const Quest *quest);

/* The rest give NO_COMMAND when they have nothing for the unit to do. fights.c: */
Command choose_attack (General *self, const Unit *unit);
/* The next step of the unit's errand, if that can be taken. */
Command follow_errand (General *self, const Unit *unit);
Command step_downhill (const General *self, const Unit *unit, const guint16 *field);
/* How badly it needs a town, in ticks that it would go out of its way; 0 if it does not. */
int need_to_refit (const General *self, const Unit *unit);
/* troops.c */
/* Gives the troops their errands, and queues them in the order in which they should move. */
void assign_troops (General *self);
Command lead_troop (General *self, const Unit *unit);
/* calls.c */
void add_call (General *self, Call call);
/* Takes a troop that has gone aboard off the list. */
void answer_call (General *self, HexId hex, int troop);
/* Whether a ferry on @hex could take the troop aboard. */
gboolean call_is_heard (const General *self, const Call *call, HexId hex);
/* Other ferries need not come for the troops round @goal that this one has room for. */
void promise_berths (General *self, const Unit *ferry, HexId goal, int load);
/* ferries.c */
Command lead_ferry (General *self, const Unit *unit);
/* Those with troops aboard move first, and then those that are nearest to any. */
void queue_ferries (General *self);
/* Adds a task for each ferry that is on its way to an enemy. */
void call_for_escorts (General *self);
/* warriors.c */
Command head_home (General *self, const Unit *unit);
/* TRUE if the unit has to see to its supplies first. One that is @pressed cuts it finer. */
gboolean must_refuel (General *self, const Unit *unit, gboolean pressed, Command *command);
Command lead_warrior (General *self, const Unit *unit);
/* merits.c: these give TYPE_NONE if the builder can make nothing of the kind. */
/* Sets @errand to what it would do. */
int best_troop (General *self, const Unit *builder, Errand *errand);
int best_scout (General *self, const Unit *builder);
/* Of those whose merit is above @least. */
int best_hunter (General *self, const Unit *builder, int least);
/* works.c */
Command choose_work (General *self, const Unit *unit);
/* TRUE if the troop is to stay and build a base. */
gboolean builds_base (General *self, const Unit *unit, Command *command);
/* diplomacy.c */
Command choose_stance (const General *self);
