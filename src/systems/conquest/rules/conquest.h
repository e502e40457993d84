/* The true state of a conquest game. Only the rules and their tests include this. */
#pragma once

#include "base/rng.h"
#include "core/rules/rule-system.h"
#include "systems/conquest/rules/report.h"
#include "systems/conquest/rules/side-state.h"

/* How closely one side's units watch each hex. It follows from where they stand. */
typedef struct
{
  gint32 *cover;      /* a percentage for each hex and domain, summed over the watchers */
  DomainMask *sensed; /* for each hex, the domains with any cover */
} Watch;

/* Working space, whose contents mean nothing between calls. */
typedef struct
{
  GArray *discs[4]; /* of Sightline */
  guint8 *visited;  /* for each hex; all 0 */
} Scratch;

typedef struct
{
  Game parent;
  WorldTables *tables;
  PublicState public_state;
  Rng rng;
  guint64 sight_seed;
  guint8 *terrain;
  UnitId *tops;                          /* for each hex, its outermost unit */
  SideState *side_states[N_SIDE_STATES]; /* NULL for sides that the scenario lacks */
  Watch watches[MAX_SIDES];
  guint discoveries; /* counts whatever the deciding side learns, for undo */
  GArray *reports;   /* of Report, while a command is being applied; or NULL */
  Scratch scratch;
} Conquest;

extern const RuleSystem conquest_rules;

/* With no sides' states or watches either, to read a view into. */
Conquest *conquest_new_bare (const Scenario *scenario, const WorldTables *tables);
/* With no units, and nothing explored. */
Conquest *conquest_new_empty (const Scenario *scenario, const WorldTables *tables, guint64 seed);
/* With the scenario's units, before the first turn. */
Conquest *conquest_new (const Scenario *scenario, guint64 seed);
/* The same, sharing tables that have been made already. */
Conquest *conquest_new_on (const Scenario *scenario, const WorldTables *tables, guint64 seed);
Conquest *conquest_copy (const Conquest *game);
void conquest_free (Conquest *game);
/* To be called before anything changes, since views and copies share the sides' states. */
void conquest_unshare (Conquest *game);

/* Wherever @reports appears, it is an array of Report to append to, or NULL. */
void conquest_start (Conquest *game, GArray *reports);
gboolean
conquest_apply (Conquest *game, SideId side, Command command, GArray *reports, GError **error);
/* Returns the report that lets a replay see what was seen from here on. */
Report conquest_reseed (Conquest *game, guint64 seed);
/* Brings back the board: units, damage, terrain, sight and sides, but no supplies, work or orders.
 */
gboolean conquest_recall (Conquest *game, const Report *report);
/* Whether the two agree in all that conquest_recall() relies on. */
gboolean conquest_same_position (const Conquest *a, const Conquest *b);

void conquest_validate (const Scenario *scenario, Problems *problems);

static inline SideState *
conquest_side_state (const Conquest *game, SideId side)
{
  return game->side_states[side_state_index (side)];
}

static inline SideState *
conquest_owner (const Conquest *game, UnitId id)
{
  return game->side_states[id % UNIT_ID_STRIDE];
}

/* NULL if there is no such unit. */
static inline Unit *
conquest_unit (const Conquest *game, UnitId id)
{
  if (id < 0 || id % UNIT_ID_STRIDE >= N_SIDE_STATES || conquest_owner (game, id) == NULL)
    return NULL;
  return side_state_unit (conquest_owner (game, id), id);
}

/* A unit that is known to exist. */
static inline Unit *
conquest_get (const Conquest *game, UnitId id)
{
  return side_state_get (conquest_owner (game, id), id);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Conquest, conquest_free)
