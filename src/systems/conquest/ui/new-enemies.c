#include "systems/conquest/ui/new-enemies.h"

#include "systems/conquest/ui/fight.h"

#define GROUP_RADIUS 3
/* Sightings older than this many events are told apart only by their turn. */
#define RECENT_EVENTS 5000

/* A unit on one hex of its way. */
typedef struct
{
  UnitRef unit;
  HexId hex;
  gboolean is_new; /* and this is the last that was seen of it */
} Track;

typedef struct
{
  GArray *tracks;
  GHashTable *on_hex; /* from a hex to the index of its track */
} Tracks;

/* An onlooker counts every side as an enemy. */
static gboolean
is_enemy (const View *view, SideId side)
{
  return view_side (view) == SIDE_NONE
             ? side != SIDE_NONE
             : sides_at_war (&conquest_view (view)->public_state, view_side (view), side);
}

static UnitRef
ref_of (const SeenUnit *unit)
{
  return (UnitRef){ UNIT_NONE, (gint16) unit->type, (gint16) unit->side };
}

static gboolean
is_alike (UnitRef a, UnitRef b)
{
  return a.type == b.type && a.side == b.side;
}

static void
begin_track (Tracks *all, UnitRef unit, HexId hex, gboolean is_new)
{
  g_hash_table_insert (all->on_hex, GINT_TO_POINTER (hex), GUINT_TO_POINTER (all->tracks->len));
  g_array_append_vals (all->tracks, &(Track){ unit, hex, is_new }, 1);
}

static Track *
track_on (const Tracks *all, HexId hex, UnitRef unit)
{
  gpointer index = NULL;

  if (!g_hash_table_lookup_extended (all->on_hex, GINT_TO_POINTER (hex), NULL, &index))
    return NULL;

  Track *track = &g_array_index (all->tracks, Track, GPOINTER_TO_UINT (index));

  return is_alike (track->unit, unit) ? track : NULL;
}

static void
follow (Tracks *all, const Report *report)
{
  Track *track =
      track_on (all, report->kind == REPORT_MOVE ? report->from : report->to, report->who);

  if (track != NULL && (report->kind == REPORT_LOST || report->kind == REPORT_TAKEN))
    track->is_new = FALSE;
  if (report->kind == REPORT_TAKEN && report->cause != CAUSE_CARRIER)
    begin_track (all, report->whom, report->to, FALSE);
  if (report->kind != REPORT_MOVE)
    return;

  gboolean is_new = track != NULL ? track->is_new : report->from == HEX_NONE;

  if (track != NULL)
    g_hash_table_remove (all->on_hex, GINT_TO_POINTER (report->from));
  if (report->to == HEX_NONE)
    return;
  if (track != NULL)
    track->is_new = FALSE;
  begin_track (all, report->who, report->to, is_new);
}

static void
add_to_group (GArray *groups, const Grid *grid, const Track *track)
{
  for (guint i = 0; i < groups->len; i++)
    {
      EnemyGroup *group = &g_array_index (groups, EnemyGroup, i);

      if (is_alike (group->unit, track->unit) &&
          grid_distance (grid, group->hex, track->hex) <= GROUP_RADIUS)
        {
          group->count++;
          return;
        }
    }
  g_array_append_vals (groups, &(EnemyGroup){ track->unit, track->hex, 1 }, 1);
}

/* Begins a track for each unit of @view that has none, but for stale memories of those that move.
 */
static void
track_the_rest (Tracks *all, const View *view, int since_turn, gboolean is_new)
{
  const SideState *side_state = conquest_view (view)->side_state;

  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *unit = &g_array_index (side_state->seen_units, SeenUnit, i);

      if ((unit->sighting.contact == CONTACT_SEEN || unit->sighting.time >= since_turn ||
           !world_tables_is_mobile (side_state->tables, unit->type)) &&
          track_on (all, unit->sighting.hex, ref_of (unit)) == NULL)
        begin_track (all, ref_of (unit), unit->sighting.hex, is_new);
    }
}

GArray *
new_enemies (const View *view, const View *before, const GArray *events, guint first)
{
  g_autoptr (GArray) tracks = g_array_new (FALSE, FALSE, sizeof (Track));
  g_autoptr (GHashTable) on_hex = g_hash_table_new (NULL, NULL);
  Tracks all = { tracks, on_hex };
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (EnemyGroup));

  if (before != NULL)
    track_the_rest (&all, before, view_status (before).turn, FALSE);
  for (guint i = first; i < events->len; i++)
    follow (&all, report_at (events, i));
  if (before != NULL)
    track_the_rest (&all, view, view_status (before).turn, TRUE);
  for (guint i = 0; i < tracks->len; i++)
    {
      const Track *track = &g_array_index (tracks, Track, i);

      if (track->is_new && is_enemy (view, track->unit.side))
        add_to_group (groups, &view_scenario (view)->grid, track);
    }
  return groups;
}

/* The latest sightings */

typedef struct
{
  HexId hex;
  int turn;    /* G_MAXINT if it is in sight */
  guint event; /* the last that showed something there, or 0 */
} Freshness;

static int
freshest_first (const Freshness *a, const Freshness *b)
{
  if (a->turn != b->turn)
    return a->turn > b->turn ? -1 : 1;
  return (a->event < b->event) - (a->event > b->event);
}

GArray *
latest_sightings (const View *view, const GArray *events)
{
  const SideState *side_state = conquest_view (view)->side_state;
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) sightings = g_array_new (FALSE, FALSE, sizeof (Freshness));
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (guint i = events->len - MIN (events->len, RECENT_EVENTS); i < events->len; i++)
    {
      const Report *report = report_at (events, i);

      g_hash_table_insert (
          shown, GINT_TO_POINTER (report->kind == REPORT_WAKE ? report->from : report->to),
          GUINT_TO_POINTER (i + 1));
    }
  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *unit = &g_array_index (side_state->seen_units, SeenUnit, i);
      Freshness freshness = {
        unit->sighting.hex, unit->sighting.contact == CONTACT_SEEN ? G_MAXINT : unit->sighting.time,
        GPOINTER_TO_UINT (g_hash_table_lookup (shown, GINT_TO_POINTER (unit->sighting.hex)))
      };

      if (is_enemy (view, unit->side) && world_tables_is_mobile (side_state->tables, unit->type))
        g_array_append_val (sightings, freshness);
    }
  g_array_sort (sightings, (GCompareFunc) freshest_first);
  for (guint i = 0; i < sightings->len; i++)
    g_array_append_val (hexes, g_array_index (sightings, Freshness, i).hex);
  return hexes;
}
