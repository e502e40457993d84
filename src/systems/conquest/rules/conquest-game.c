/* The conquest rules behind the interface of rules.h. */
#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/endurance.h"
#include "systems/conquest/rules/names.h"
#include "systems/conquest/rules/observe.h"
#include "systems/conquest/rules/state-xml.h"
#include "systems/conquest/rules/view-xml.h"

#define MAX_EVENTS 100000

static GArray *
reports_for (const GArray *events)
{
  return events != NULL ? g_array_new (FALSE, FALSE, sizeof (Report)) : NULL;
}

static void
append_events (GArray *events, const GArray *reports)
{
  for (guint i = 0; reports != NULL && i < reports->len; i++)
    {
      Event event = event_from_report (&g_array_index (reports, Report, i));

      g_array_append_val (events, event);
    }
}

static Game *
blank (const Scenario *scenario, guint64 seed)
{
  return &conquest_new (scenario, seed)->parent;
}

static Game *
blank_like (const Game *model, guint64 seed)
{
  return &conquest_new_on (model->scenario, ((const Conquest *) model)->tables, seed)->parent;
}

static void
start (Game *game, GArray *events)
{
  g_autoptr (GArray) reports = reports_for (events);

  conquest_start ((Conquest *) game, reports);
  append_events (events, reports);
}

static Game *
copy (const Game *game)
{
  return &conquest_copy ((const Conquest *) game)->parent;
}

static void
free_game (Game *game)
{
  conquest_free ((Conquest *) game);
}

static Status
status (const Game *game)
{
  return conquest_status ((const Conquest *) game);
}

static View *
observe (const Game *game, SideId side)
{
  return conquest_observe ((const Conquest *) game, side);
}

static gboolean
apply (Game *game, SideId side, Action action, GArray *events, GError **error)
{
  g_autoptr (GArray) reports = reports_for (events);
  gboolean accepted = conquest_apply ((Conquest *) game, side, command_of (action), reports, error);

  append_events (events, reports);
  return accepted;
}

static void
reseed (Game *game, guint64 seed, GArray *events)
{
  Report report = conquest_reseed ((Conquest *) game, seed);
  Event event = event_from_report (&report);

  if (events != NULL)
    g_array_append_val (events, event);
}

static Action
pass (void)
{
  return action_from_command (command_make (COMMAND_END_TURN, UNIT_NONE));
}

static Action
time_out (void)
{
  return action_from_command (command_make (COMMAND_TIME_OUT, UNIT_NONE));
}

static ActionRole
action_role (Action action)
{
  if (command_of (action).kind == COMMAND_END_TURN)
    return ACTION_ROLE_PASS;
  return command_of (action).kind == COMMAND_RESIGN ? ACTION_ROLE_RESIGN : ACTION_ROLE_PLAY;
}

/* A side can always change its production, its orders or its alliances. */
static gboolean
must_pass (const Game *game G_GNUC_UNUSED)
{
  return FALSE;
}

/* One of these changes whenever a side learns something. */
static GBytes *
checkpoint (const Game *game)
{
  const Conquest *conquest = (const Conquest *) game;
  const guint64 counts[] = { conquest->rng.state, conquest->discoveries,
                             conquest->public_state.turn };

  return g_bytes_new (counts, sizeof counts);
}

static gboolean
revealed (GBytes *before, const Game *game, SideId side G_GNUC_UNUSED)
{
  g_autoptr (GBytes) now = checkpoint (game);

  return !g_bytes_equal (before, now);
}

static gboolean
recall (Game *game, const Event *event)
{
  return conquest_recall ((Conquest *) game, report_of (event));
}

static gboolean
same_position (const Game *past, const Game *game)
{
  return conquest_same_position ((const Conquest *) past, (const Conquest *) game);
}

static void
write_game (const Game *game, XmlWriter *writer)
{
  conquest_write ((const Conquest *) game, writer);
}

static gboolean
read_game (Game *game, xmlNode *element)
{
  return conquest_read ((Conquest *) game, element);
}

static void
write_event (const Event *event, const Scenario *scenario, XmlWriter *writer)
{
  report_write (report_of (event), scenario, writer);
}

static gboolean
read_event (Event *event, const Scenario *scenario, xmlNode *element)
{
  Report report = { 0 };
  gboolean sound = report_read (&report, scenario, element);

  *event = event_from_report (&report);
  return sound;
}

static gboolean
filter_event (const Event *event, SideId side, Event *seen)
{
  Report report;
  gboolean known = report_for_side (report_of (event), side, &report);

  if (known && seen != NULL)
    *seen = event_from_report (&report);
  return known;
}

static void
choices (const View *view, UnitId wanted, GArray *actions)
{
  const ConquestView *known = conquest_view (view);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));
  Command end = command_make (COMMAND_END_TURN, UNIT_NONE);

  UNIT_FOREACH (id, known->side_state)
    if (wanted == UNIT_NONE || wanted == id)
      conquest_view_commands (known, side_state_get (known->side_state, id), commands);
  if (wanted == UNIT_NONE)
    g_array_append_val (commands, end);
  for (guint i = 0; i < commands->len; i++)
    {
      Action action = action_from_command (g_array_index (commands, Command, i));

      g_array_append_val (actions, action);
    }
}

static gboolean
check (const View *view, Action action, GError **error)
{
  return command_check (conquest_view (view)->side_state, &conquest_view (view)->public_state,
                        command_of (action), error);
}

/* A unit that was in peril when the person last looked has been asked about. */
static gboolean
is_newly_in_peril (const SideState *side_state, const Unit *unit, const SideState *before)
{
  Peril peril = endurance_peril (side_state, unit);
  const Unit *was = side_state_unit (before, unit->id);

  if (peril != PERIL_STARVES)
    return peril == PERIL_STRANDED;
  return !unit->order.one_way &&
         (was == NULL || was->type != unit->type || was->serial != unit->serial ||
          endurance_peril (before, was) == PERIL_NONE);
}

static gboolean
needs_person (const View *view, const View *since)
{
  const ConquestView *known = conquest_view (view);

  UNIT_FOREACH (id, known->side_state)
    {
      const Unit *unit = side_state_get (known->side_state, id);

      if (conquest_view_needs_orders (known, unit) ||
          is_newly_in_peril (known->side_state, unit, conquest_view (since)->side_state))
        return TRUE;
    }
  return FALSE;
}

static gboolean
needs_attention (const View *view, const Event *seen)
{
  return report_needs_attention (report_of (seen), &conquest_view (view)->public_state, view->side);
}

static SideMask
allies (const View *view)
{
  return side_allies (&conquest_view (view)->public_state, view->side,
                      (int) view->scenario->sides->len);
}

static Game *
sample (const View *view, guint64 seed)
{
  return &conquest_invent (view, seed)->parent;
}

const RuleSystem conquest_rules = {
  .max_events = MAX_EVENTS,
  .validate = conquest_validate,
  .blank = blank,
  .blank_like = blank_like,
  .start = start,
  .copy = copy,
  .free = free_game,
  .status = status,
  .observe = observe,
  .apply = apply,
  .pass = pass,
  .action_role = action_role,
  .must_pass = must_pass,
  .checkpoint = checkpoint,
  .revealed = revealed,
  .recall = recall,
  .same_position = same_position,
  .write = write_game,
  .read = read_game,
  .write_event = write_event,
  .read_event = read_event,
  .filter_event = filter_event,
  .write_action = command_write,
  .read_action = command_read,
  .clear_view = conquest_clear_view,
  .choices = choices,
  .check = check,
  .sample = sample,
  .write_view = conquest_view_write,
  .read_view = conquest_view_read,
  .write_view_since = conquest_view_write_since,
  .reseed = reseed,
  .take_side_names = side_names_take,
  .allies = allies,
  .time_out = time_out,
  .needs_person = needs_person,
  .needs_attention = needs_attention,
};
