/* One side's part of the state, which is also all that it knows: its own units, the terrain that
 * it has explored, and what it has seen of others.
 *
 * A game and its views share a SideState until the game has to change it, so a view costs almost
 * nothing to make. Pointers into one last as long as the view that it came from. */
#pragma once

#include "systems/conquest/rules/command.h"
#include "systems/conquest/rules/public-state.h"
#include "systems/conquest/rules/tally.h"
#include "systems/conquest/rules/world-tables.h"

#define NAME_NONE (-1)
/* One for each side, and one for the neutrals. */
#define N_SIDE_STATES (MAX_SIDES + 1)
#define UNIT_ID_STRIDE 16
#define MAX_SERIAL 1000000000
#define MAX_QUEUED 8

typedef struct
{
  OrderKind kind;
  int turns; /* left */
  HexId hex;
  /* A patrol's other end; where a ship loads; for an explorer, a base that it has found nothing new
   * from. */
  HexId back;
  UnitId target; /* for a journey, the ship that is to carry it */
  Direction direction;
  gboolean warned;  /* low supplies will not wake it again */
  gboolean one_way; /* it was sent knowingly to where its supplies will not bring it back from */
  gboolean resupplying; /* it has broken off a patrol or exploring, and will go on afterwards */
  gboolean contested;   /* it has known of an enemy on the hex that it is attacking */
  gboolean rests;       /* it goes on sentry at the end of its journey */
  gboolean needs_ship;  /* its journey has come to the sea */
  gboolean outbound;    /* a ship has left with its passengers */
  gboolean landing;     /* and has reached their beach */
  int waited;           /* turns for which a journey or a ship has made no headway */
} Order;

#define ORDER_AWAKE ((Order){ .hex = HEX_NONE, .back = HEX_NONE, .target = UNIT_NONE })
#define ORDER_RESTING order_make (ORDER_SENTRY, HEX_NONE)

/* One that lasts the usual number of turns. */
static inline Order
order_make (OrderKind kind, HexId hex)
{
  return (Order){
    .kind = kind, .turns = ORDER_USUAL_TURNS, .hex = hex, .back = HEX_NONE, .target = UNIT_NONE
  };
}

typedef struct
{
  /* Each side numbers its own, so ids say nothing of other sides. A captured unit gets a new one,
   * and a lost unit's is used again. */
  UnitId id;
  int type;
  HexId hex;
  UnitId carrier; /* always of the same side */
  UnitId cargo;   /* its first occupant */
  UnitId next;    /* in the same carrier, by rising id */
  int hp;
  int moves; /* left this turn */
  int steps; /* taken this turn */
  int sight; /* the range at which it is watching */
  int quality;
  int morale;
  int serial; /* the 3 of "3rd infantry" */
  int name;   /* an index into WorldTables.names, or NAME_NONE */
  SideId origin;
  int product;     /* or TYPE_NONE */
  int landscaping; /* the terrain that it is making, or TYPE_NONE */
  int work_left;   /* turns, on either of those */
  int work_done;
  gboolean idle; /* it was told to build nothing */
  gboolean asks; /* it stops when its product and queue are built, rather than repeat the last */
  int n_queued;
  guint8 queue[MAX_QUEUED]; /* the products after this one; the rest is 0 */
  int group;
  Order order;
  gint16 supplies[MAX_TYPES];
} Unit;

/* Another side's unit as last seen. Only the outermost unit of a hex ever shows. */
typedef struct
{
  Sighting sighting; /* CONTACT_SEEN or CONTACT_REMEMBERED; its time is a turn */
  int type;
  SideId side;
  int name;
  int damage; /* that this side and its allies have dealt it, less the repairs that they saw */
} SeenUnit;

typedef struct
{
  UnitId carrier;
  int type; /* TYPE_NONE for a rally point, which is for whatever the carrier builds */
  Order order;
} StandingOrder;

typedef struct
{
  gatomicrefcount references;
  WorldTables *tables;
  SideId side;
  GArray *units; /* of Unit; a free slot has no id */
  int n_units;
  int first_free;         /* no slot before this is free */
  guint8 *terrain;        /* for each hex, as last seen, or TERRAIN_UNKNOWN */
  gint32 *marks;          /* for each hex: see side_state_top() and side_state_seen_unit() */
  GArray *seen_units;     /* of SeenUnit */
  GArray *standing;       /* of StandingOrder */
  GArray *chronicle;      /* of int: its territory after each turn */
  int serials[MAX_TYPES]; /* the last given; 0 if it has never had the type */
  char group_names[MAX_GROUPS + 1][GIVEN_NAME_SIZE]; /* by number; empty for no name */
  gboolean gives_orders;                             /* FALSE spares the search for units to wake */
  UnitTally tally;
} SideState;

SideState *side_state_new (const WorldTables *tables, SideId side);
SideState *side_state_ref (const SideState *side_state);
void side_state_unref (SideState *side_state);
/* Takes over the reference to @side_state, and returns one that nobody else has. */
SideState *side_state_unshare (SideState *side_state);

/* A blank unit in the lowest free slot. This moves the other units in memory. */
Unit *side_state_add_unit (SideState *side_state, int type);
/* The same in a given slot; NULL if that is taken. */
Unit *side_state_add_unit_at (SideState *side_state, int slot, int type);
UnitId side_state_next_id (const SideState *side_state);
/* Gives @unit the next number of its type. */
void side_state_number_unit (SideState *side_state, Unit *unit);
void side_state_drop_unit (SideState *side_state, Unit *unit);
/* Replaces what is remembered on the seen unit's hex. */
void side_state_remember (SideState *side_state, const SeenUnit *seen_unit);
void side_state_forget (SideState *side_state, HexId hex);

const Order *side_state_standing_order (const SideState *side_state, UnitId carrier, int type);
int side_state_territory (const SideState *side_state);
/* A unit's or seen unit's own name, or NULL. That of a bundled scenario is in the user's language.
 */
const char *side_state_name (const SideState *side_state, int name);
/* The same as it was written, for files and programs. */
const char *side_state_raw_name (const SideState *side_state, int name);

static inline int
side_state_index (SideId side)
{
  return side == SIDE_NONE ? MAX_SIDES : side;
}

static inline SideId
unit_side (UnitId id)
{
  return id % UNIT_ID_STRIDE < MAX_SIDES ? id % UNIT_ID_STRIDE : SIDE_NONE;
}

/* NULL for a free slot. */
static inline Unit *
side_state_slot (const SideState *side_state, int slot)
{
  Unit *unit = &g_array_index (side_state->units, Unit, slot);

  return unit->id != UNIT_NONE ? unit : NULL;
}

/* NULL unless @id is one of this side's units. */
static inline Unit *
side_state_unit (const SideState *side_state, UnitId id)
{
  if (id < 0 || id / UNIT_ID_STRIDE >= (int) side_state->units->len)
    return NULL;

  Unit *unit = &g_array_index (side_state->units, Unit, id / UNIT_ID_STRIDE);

  return unit->id == id ? unit : NULL;
}

/* The first unit in a slot after that of @id, or from the start for UNIT_NONE; or UNIT_NONE. */
static inline UnitId
side_state_after (const SideState *side_state, UnitId id)
{
  for (int slot = id == UNIT_NONE ? 0 : id / UNIT_ID_STRIDE + 1;
       slot < (int) side_state->units->len; slot++)
    if (g_array_index (side_state->units, Unit, slot).id != UNIT_NONE)
      return g_array_index (side_state->units, Unit, slot).id;
  return UNIT_NONE;
}

/* A unit that is known to exist. */
static inline Unit *
side_state_get (const SideState *side_state, UnitId id)
{
  return &g_array_index (side_state->units, Unit, id / UNIT_ID_STRIDE);
}

/* As side_state_walk(), but passing over whatever is inside @unit. */
static inline Unit *
side_state_walk_past (const SideState *side_state, const Unit *root, const Unit *unit)
{
  while (unit != root && unit->next == UNIT_NONE)
    unit = side_state_get (side_state, unit->carrier);
  return unit != root ? side_state_get (side_state, unit->next) : NULL;
}

/* The next unit inside @root, at any depth, starting from @root itself; NULL after the last. */
static inline Unit *
side_state_walk (const SideState *side_state, const Unit *root, const Unit *unit)
{
  return unit->cargo != UNIT_NONE ? side_state_get (side_state, unit->cargo)
                                  : side_state_walk_past (side_state, root, unit);
}

/* Units may come and go inside the loop. */
#define UNIT_FOREACH(id, side_state)                                                               \
  for (UnitId (id) = side_state_after (side_state, UNIT_NONE); (id) != UNIT_NONE;                  \
       (id) = side_state_after (side_state, id))
#define CARGO_FOREACH(occupant, side_state, carrier)                                               \
  for (const Unit *(occupant) = side_state_unit (side_state, (carrier)->cargo);                    \
       (occupant) != NULL; (occupant) = side_state_unit (side_state, (occupant)->next))

static inline gboolean
side_state_holds (const SideState *side_state, HexId hex)
{
  return side_state->marks[hex] >= 0;
}

/* This side's outermost unit on @hex, or NULL. */
static inline Unit *
side_state_top (const SideState *side_state, HexId hex)
{
  return side_state_holds (side_state, hex) ? side_state_get (side_state, side_state->marks[hex])
                                            : NULL;
}

/* What is seen or remembered on @hex, or NULL. */
static inline SeenUnit *
side_state_seen_unit (const SideState *side_state, HexId hex)
{
  return side_state->marks[hex] < UNIT_NONE
             ? &g_array_index (side_state->seen_units, SeenUnit, -2 - side_state->marks[hex])
             : NULL;
}

/* Whether @hex is known to be terrain that @type can move on. */
static inline gboolean
side_state_is_open (const SideState *side_state, HexId hex, int type)
{
  return world_tables_is_inside (side_state->tables, hex) &&
         side_state->terrain[hex] != TERRAIN_UNKNOWN &&
         world_tables_is_open (side_state->tables, side_state->terrain[hex], type);
}

/* What these find in a const state is const too, since another thread may be reading it. */
#define AS_CONST_AS(state, Type, found)                                                            \
  _Generic((state), const SideState * : (const Type *) (found), SideState * : (found))
#define side_state_slot(state, slot) AS_CONST_AS (state, Unit, side_state_slot (state, slot))
#define side_state_unit(state, id) AS_CONST_AS (state, Unit, side_state_unit (state, id))
#define side_state_get(state, id) AS_CONST_AS (state, Unit, side_state_get (state, id))
#define side_state_top(state, hex) AS_CONST_AS (state, Unit, side_state_top (state, hex))
#define side_state_seen_unit(state, hex)                                                           \
  AS_CONST_AS (state, SeenUnit, side_state_seen_unit (state, hex))
#define side_state_walk(state, root, unit)                                                         \
  AS_CONST_AS (state, Unit, side_state_walk (state, root, unit))
#define side_state_walk_past(state, root, unit)                                                    \
  AS_CONST_AS (state, Unit, side_state_walk_past (state, root, unit))
