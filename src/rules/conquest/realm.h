/* One side's part of the state, which is also all that it knows: its own units, the terrain that
 * it has explored, and what it has seen of others.
 *
 * A state and its views share a realm until the state has to change it, so a view costs almost
 * nothing to make. Pointers into a realm last as long as the view that it came from. */
#pragma once

#include "rules/conquest/affairs.h"
#include "rules/conquest/atlas.h"
#include "rules/conquest/command.h"

#define NAME_NONE (-1)
/* One for each side, and one for the neutrals. */
#define N_REALMS (MAX_SIDES + 1)
#define UNIT_ID_STRIDE 16
#define MAX_SERIAL 1000000000

typedef struct
{
  OrderKind kind;
  int turns; /* left */
  HexId hex;
  HexId back; /* a patrol's other end; for an explorer, a base that it has found nothing new from */
  UnitId target;
  Direction direction;
  gboolean warned;  /* low supplies will not wake it again */
  gboolean one_way; /* it was sent knowingly to where its supplies will not bring it back from */
  gboolean resupplying; /* it has broken off a patrol or exploring, and will go on afterwards */
} Order;

#define ORDER_AWAKE ((Order){ .hex = HEX_NONE, .back = HEX_NONE, .target = UNIT_NONE })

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
  int name;   /* the placement whose name it has, or NAME_NONE */
  SideId origin;
  int product;     /* or TYPE_NONE */
  int landscaping; /* the terrain that it is making, or TYPE_NONE */
  int work_left;   /* turns, on either of those */
  int work_done;
  gboolean idle; /* it was told to build nothing */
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
} Foreigner;

typedef struct
{
  UnitId carrier;
  int type;
  Order order;
} StandingOrder;

typedef struct
{
  gatomicrefcount references;
  Atlas *atlas;
  SideId side;
  GArray *units; /* of Unit; a free slot has no id */
  int n_units;
  int first_free;         /* no slot before this is free */
  guint8 *terrain;        /* for each hex, as last seen, or TERRAIN_UNKNOWN */
  gint32 *marks;          /* for each hex: see realm_top() and realm_foreigner() */
  GArray *foreigners;     /* of Foreigner */
  GArray *standing;       /* of StandingOrder */
  GArray *chronicle;      /* of int: its territory after each turn */
  int serials[MAX_TYPES]; /* the last given; 0 if it has never had the type */
  gboolean gives_orders;  /* FALSE spares the search for units to wake */
} Realm;

Realm *realm_new (const Atlas *atlas, SideId side);
Realm *realm_ref (const Realm *realm);
void realm_unref (Realm *realm);
/* Takes over the reference to @realm, and returns one that nobody else has. */
Realm *realm_unshare (Realm *realm);

/* A blank unit in the lowest free slot. This moves the other units in memory. */
Unit *realm_add_unit (Realm *realm, int type);
/* The same in a given slot; NULL if that is taken. */
Unit *realm_add_unit_at (Realm *realm, int slot, int type);
UnitId realm_next_id (const Realm *realm);
/* Gives @unit the next number of its type. */
void realm_number_unit (Realm *realm, Unit *unit);
void realm_drop_unit (Realm *realm, Unit *unit);
/* Replaces what is remembered on the foreigner's hex. */
void realm_remember (Realm *realm, const Foreigner *foreigner);
void realm_forget (Realm *realm, HexId hex);

const Order *realm_standing_order (const Realm *realm, UnitId carrier, int type);
int realm_territory (const Realm *realm);
/* The next unit inside @root, at any depth, starting from @root itself; NULL after the last. */
Unit *realm_walk (const Realm *realm, const Unit *root, const Unit *unit);
/* The same, passing over whatever is inside @unit. */
Unit *realm_walk_past (const Realm *realm, const Unit *root, const Unit *unit);
/* A unit's or foreigner's own name, or NULL. */
const char *realm_name (const Realm *realm, int name);

static inline int
realm_index (SideId side)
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
realm_slot (const Realm *realm, int slot)
{
  Unit *unit = &g_array_index (realm->units, Unit, slot);

  return unit->id != UNIT_NONE ? unit : NULL;
}

/* NULL unless @id is one of this realm's units. */
static inline Unit *
realm_unit (const Realm *realm, UnitId id)
{
  if (id < 0 || id / UNIT_ID_STRIDE >= (int) realm->units->len)
    return NULL;

  Unit *unit = &g_array_index (realm->units, Unit, id / UNIT_ID_STRIDE);

  return unit->id == id ? unit : NULL;
}

/* The first unit in a slot after that of @id, or from the start for UNIT_NONE; or UNIT_NONE. */
static inline UnitId
realm_after (const Realm *realm, UnitId id)
{
  for (int slot = id == UNIT_NONE ? 0 : id / UNIT_ID_STRIDE + 1; slot < (int) realm->units->len;
       slot++)
    if (g_array_index (realm->units, Unit, slot).id != UNIT_NONE)
      return g_array_index (realm->units, Unit, slot).id;
  return UNIT_NONE;
}

/* A unit that is known to exist. */
static inline Unit *
realm_get (const Realm *realm, UnitId id)
{
  return &g_array_index (realm->units, Unit, id / UNIT_ID_STRIDE);
}

/* Units may come and go inside the loop. */
#define REALM_FOREACH(id, realm)                                                                   \
  for (UnitId (id) = realm_after (realm, UNIT_NONE); (id) != UNIT_NONE;                            \
       (id) = realm_after (realm, id))
#define CARGO_FOREACH(occupant, realm, carrier)                                                    \
  for (const Unit *(occupant) = realm_unit (realm, (carrier)->cargo); (occupant) != NULL;          \
       (occupant) = realm_unit (realm, (occupant)->next))

static inline gboolean
realm_holds (const Realm *realm, HexId hex)
{
  return realm->marks[hex] >= 0;
}

/* This side's outermost unit on @hex, or NULL. */
static inline Unit *
realm_top (const Realm *realm, HexId hex)
{
  return realm_holds (realm, hex) ? realm_get (realm, realm->marks[hex]) : NULL;
}

/* What is seen or remembered on @hex, or NULL. */
static inline Foreigner *
realm_foreigner (const Realm *realm, HexId hex)
{
  return realm->marks[hex] < UNIT_NONE
             ? &g_array_index (realm->foreigners, Foreigner, -2 - realm->marks[hex])
             : NULL;
}

/* Whether @hex is known to be terrain that @type can move on. */
static inline gboolean
realm_is_open (const Realm *realm, HexId hex, int type)
{
  return atlas_is_inside (realm->atlas, hex) && realm->terrain[hex] != TERRAIN_UNKNOWN &&
         atlas_is_open (realm->atlas, realm->terrain[hex], type);
}
