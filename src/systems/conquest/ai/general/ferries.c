/* Ferries: fetching troops, and landing as many as each task needs. */
#include "systems/conquest/ai/general/general-private.h"

/* How long a ferry with troops aboard goes on collecting more. */
#define TOPPING_UP (3 * TURN / 2)
/* The same if they are too few for their landing: as long as the voyage, within these limits. */
#define LINGERING (5 * TURN / 2)
#define GATHERING (7 * TURN)
#define LANDING_FORCE 6 /* troops, at least, against an enemy */
#define WIDEST_SLACK (10 * TURN)
#define LONG_VOYAGE (30 * TURN)
#define ROAM (8 * TURN)      /* the most that an empty ferry's exploring may cost */
#define BEACHHEAD (9 * TURN) /* the urgency of escorting one that is in danger or about to land */

static int
count_riders (const General *self, const Unit *ferry)
{
  int load = 0;

  CARGO_FOREACH (occupant, self->side_state, ferry)
    load += role_of (self, occupant->type)->troop;
  return load;
}

static gboolean
fetch (General *self, const Unit *ferry, int limit)
{
  Quest quest = quest_for (ferry);

  quest.fetches = quest.now = TRUE;
  quest.limit = limit;

  Errand errand = self->calls->len > 0 ? find_errand (self, &quest) : (Errand){ 0 };

  if (errand.kind == ERRAND_NONE)
    return FALSE;
  *errand_of (self, ferry) = errand;
  promise_berths (self, ferry, errand.goal, count_riders (self, ferry));
  return TRUE;
}

/* The fields narrow the search, unless what they lead to has been taken since they were made. */
static Errand
find_landing (General *self, const Unit *ferry, int rider, int range)
{
  Quest quest = quest_for (ferry);

  quest.now = TRUE;
  quest.rider = rider;
  quest.range = range;
  if (role_of (self, rider)->ferry_type != ferry->type)
    return find_errand (self, &quest);

  int voyage = ticks_from (self, FIELD_VOYAGE, rider, ferry->hex);
  Errand errand = { 0 };

  quest.guides[FALSE] = ticks_field (self, FIELD_VOYAGE, rider);
  quest.guides[TRUE] = ticks_field (self, FIELD_FRONT, rider);
  for (int slack = 2 * TURN; errand.kind == ERRAND_NONE && quest.limit != NEVER - 1; slack *= 4)
    {
      quest.limit = slack < WIDEST_SLACK ? MIN (voyage + slack, NEVER - 1) : NEVER - 1;
      errand = find_errand (self, &quest);
    }
  return errand;
}

/* The best landing for any of its passengers. Sets @rider to the one that it is for. */
static Errand
plan_landing (General *self, const Unit *ferry, int range, const Unit **rider)
{
  Errand best = { .cost = NEVER, .from = ferry->hex, .beach = HEX_NONE };
  TypeMask tried = 0;

  for (int ready = TRUE; ready >= FALSE; ready--)
    CARGO_FOREACH (occupant, self->side_state, ferry)
      {
        if (!role_of (self, occupant->type)->troop || (tried & TYPE_BIT (occupant->type)) ||
            (occupant->moves > 0) != ready)
          continue;
        tried |= TYPE_BIT (occupant->type);

        Errand errand = find_landing (self, ferry, occupant->type, range);

        if (errand.cost < best.cost || (ready && errand.beach != HEX_NONE))
          {
            best = errand;
            *rider = occupant;
          }
        if (ready && errand.beach != HEX_NONE)
          return best;
      }
  return best;
}

/* In ticks, with the passengers living off the ferry's stores, and a little in hand. */
static int
loaded_range (const General *self, const Unit *ferry)
{
  int turns = G_MAXINT16;

  for (int resource = 0; resource < self->tables->n_resources; resource++)
    {
      gint64 each_turn = loaded_use (self->side_state, ferry, resource);

      if (each_turn > 0)
        turns = (int) MIN (turns, ferry->supplies[resource] / each_turn);
    }
  return (turns - 3) * TURN;
}

/* Getting the troops to a landing matters more than getting back. */
static gboolean
lacks_range (General *self, const Unit *ferry, const Errand *landing)
{
  const Role *role = role_of (self, ferry->type);
  const Unit *port = side_state_unit (self->side_state, ferry->carrier);

  if (!role->thirsty)
    return FALSE;

  int range = loaded_range (self, ferry);
  int home = ticks_from (self, FIELD_HOME, ferry->type, ferry->hex);
  int voyage =
      landing->kind == ERRAND_ADVANCE
          ? landing->cost / 2
          : landing->sailing + (landing->actor == ferry->type
                                    ? ticks_from (self, FIELD_HOME, ferry->type, landing->goal)
                                    : 0);

  if (range >= MIN (voyage, LONG_VOYAGE))
    return FALSE;
  if (port != NULL)
    return unit_range (self->tables, ferry) * 4 < role->full_range * 3 &&
           !is_short (self, port, ferry->type) && has_patience (self->turn);
  return home < voyage && home <= range + 3 * TURN &&
         unit_range (self->tables, ferry) * 4 < role->full_range * 3;
}

static gboolean
is_invasion (const General *self, const Errand *errand)
{
  return errand->kind == ERRAND_TASK && !task_get (self, errand->task)->neutral;
}

static Command
put_ashore (General *self, const Unit *rider, Errand landing)
{
  Step step = step_to (self, rider, landing.beach);
  Errand *errand = errand_of (self, rider);

  if (!step_is_allowed (step) || step.kind == STEP_PICK_UP)
    return NO_COMMAND;
  errand_release (self, errand);
  *errand = landing;
  errand->from = HEX_NONE;
  errand_claim (self, errand, step.kind != STEP_ATTACK);
  return command_step (rider->id, landing.beach);
}

/* Gives the ferry its errand. Returns a passenger's step, if this is the place to land. */
static Command
plan_voyage (General *self, const Unit *ferry, int load)
{
  const Unit *rider = NULL;
  Errand landing = plan_landing (self, ferry, G_MAXINT, &rider);
  gboolean refuels = landing.beach == HEX_NONE && lacks_range (self, ferry, &landing);
  int range =
      role_of (self, ferry->type)->thirsty ? loaded_range (self, ferry) + 3 * TURN : G_MAXINT;

  /* With no way home, it lands its troops where it still can. */
  if (!refuels && range < MIN (landing.sailing, 2 * MUSTER))
    {
      Errand nearer = plan_landing (self, ferry, range, &rider);

      landing = nearer.kind != ERRAND_NONE ? nearer : landing;
    }

  Errand *errand = errand_of (self, ferry);
  gboolean invades = is_invasion (self, &landing);
  int wanted =
      invades ? MAX (task_get (self, landing.task)->need - task_get (self, landing.task)->members,
                     LANDING_FORCE)
              : 0;

  *errand = landing;
  if (rider != NULL && landing.beach != HEX_NONE)
    return put_ashore (self, rider, landing);
  if (refuels)
    {
      *errand = (Errand){ .kind = ERRAND_REFIT, .from = ferry->hex };
      return head_home (self, ferry);
    }
  if (fetch (self, ferry,
             landing.kind == ERRAND_NONE ? NEVER
             : load < wanted             ? CLAMP (landing.eta, LINGERING, GATHERING)
                                         : TOPPING_UP))
    return NO_COMMAND;
  if (landing.kind == ERRAND_NONE &&
      ticks_from (self, FIELD_HOME, ferry->type, ferry->hex) != NEVER)
    return head_home (self, ferry);
  errand_claim (self, errand, invades || landing.kind == ERRAND_EXPLORE ? load : 1);
  return NO_COMMAND;
}

/* With nobody to fetch it explores while that is safe, and otherwise waits in port. */
static void
plan_empty (General *self, const Unit *ferry)
{
  Quest quest = quest_for (ferry);

  if (fetch (self, ferry, NEVER))
    return;
  quest.now = TRUE;
  quest.limit = ROAM + self->distraction;
  renew_errand (self, &quest);
}

static gboolean
is_underway (const Errand *errand, const Unit *ferry)
{
  return errand->from == ferry->hex &&
         (errand->taken < errand->length || errand->kind == ERRAND_FETCH);
}

static gboolean
could_land (const General *self, const Unit *ferry)
{
  CARGO_FOREACH (rider, self->side_state, ferry)
    for (Direction direction = 0; rider->moves > 0 && direction < N_DIRECTIONS; direction++)
      {
        HexId hex = self->tables->neighbours[ferry->hex][direction];

        if (self->side_state->terrain[hex] != TERRAIN_UNKNOWN &&
            step_is_allowed (step_to (self, rider, hex)))
          return TRUE;
      }
  return FALSE;
}

Command
lead_ferry (General *self, const Unit *unit)
{
  Errand *errand = errand_of (self, unit);
  int load = count_riders (self, unit);
  Command command = NO_COMMAND;

  if (must_refuel (self, unit, load > 0, &command) &&
      (is_command (command) || unit->carrier != UNIT_NONE))
    return command;
  if (is_underway (errand, unit) && (self->tries > 0 || self->round == ROUND_FERRIES))
    command = follow_errand (self, unit);
  if (is_command (command) ||
      (errand->kind == ERRAND_FETCH && errand->taken == errand->length && self->tries > 0) ||
      (unit->moves == 0 && !could_land (self, unit)))
    return command;
  errand_release (self, errand);
  if (load > 0)
    command = plan_voyage (self, unit, load);
  else
    plan_empty (self, unit);
  if (!is_command (command))
    command = follow_errand (self, unit);
  if (!is_command (command) && errand->kind == ERRAND_NONE && load == 0)
    command = head_home (self, unit);
  return command;
}

void
call_for_escorts (General *self)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      if (role_of (self, unit->type)->ferry && unit->cargo != UNIT_NONE &&
          self->task_at[unit->hex] == TASK_NONE && is_invasion (self, errand_of (self, unit)))
        add_task (self, (Task){ .kind = TASK_ESCORT,
                                .hex = unit->hex,
                                .type = unit->type,
                                .urgency = threat_at (self, unit->type, unit->hex) > 0 ||
                                                   errand_of (self, unit)->sailing <= MUSTER
                                               ? BEACHHEAD
                                               : 0,
                                .need = 1 });
    }
}

typedef struct
{
  UnitId id;
  int distance;
} Sailing;

static int
compare_sailings (gconstpointer first, gconstpointer second)
{
  const Sailing *a = first;
  const Sailing *b = second;

  return a->distance != b->distance ? a->distance - b->distance : a->id - b->id;
}

void
queue_ferries (General *self)
{
  g_autoptr (GArray) sailings = g_array_new (FALSE, FALSE, sizeof (Sailing));

  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);
      Sailing sailing = { id, unit->cargo == UNIT_NONE ? NEVER : 0 };

      if (!role_of (self, unit->type)->ferry)
        continue;
      if (unit->cargo != UNIT_NONE &&
          role_of (self, side_state_get (self->side_state, unit->cargo)->type)->ferry_type !=
              TYPE_NONE)
        sailing.distance =
            ticks_from (self, FIELD_VOYAGE, side_state_get (self->side_state, unit->cargo)->type,
                        unit->hex) -
            NEVER;
      for (guint i = 0; sailing.distance > 0 && i < self->calls->len; i++)
        sailing.distance =
            MIN (sailing.distance, grid_distance (&self->tables->grid, unit->hex,
                                                  g_array_index (self->calls, Call, i).hex));
      g_array_append_val (sailings, sailing);
    }
  g_array_sort (sailings, compare_sailings);
  for (guint i = 0; i < sailings->len; i++)
    g_array_append_val (self->queue, g_array_index (sailings, Sailing, i).id);
}
