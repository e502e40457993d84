#include "config.h"

#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>

#include "base/rng.h"
#include "core/rules/rule-system.h"
#include "core/scenario/system.h"
#include "core/scenario/xml-parts.h"

G_DEFINE_QUARK (hexfront_rules_error, rules_error)

static const RuleSystem *
system_of (const Scenario *scenario)
{
  return scenario_system (scenario)->rules;
}

guint
rules_max_events (const Scenario *scenario)
{
  return system_of (scenario)->max_events;
}

Action
rules_pass (const Scenario *scenario)
{
  return system_of (scenario)->pass ();
}

gboolean
rules_have_clocks (const Scenario *scenario)
{
  return system_of (scenario)->time_out != NULL;
}

Action
rules_time_out (const Scenario *scenario)
{
  return system_of (scenario)->time_out ();
}

ActionRole
rules_action_role (const Scenario *scenario, Action action)
{
  return system_of (scenario)->action_role (action);
}

void
rules_validate (const Scenario *scenario, Problems *problems)
{
  system_of (scenario)->validate (scenario, problems);
}

Game *
game_blank (const Scenario *scenario, guint64 seed)
{
  return system_of (scenario)->blank (scenario, seed);
}

Game *
game_start (const Scenario *scenario, guint64 seed, GArray *events)
{
  Game *game = game_blank (scenario, seed);

  game->system->start (game, events);
  return game;
}

Game *
game_blank_like (const Game *model, guint64 seed)
{
  return model->system->blank_like (model, seed);
}

Game *
game_start_like (const Game *model, guint64 seed, GArray *events)
{
  Game *game = game_blank_like (model, seed);

  game->system->start (game, events);
  return game;
}

Game *
game_copy (const Game *game)
{
  return game->system->copy (game);
}

void
game_free (Game *game)
{
  if (game != NULL)
    game->system->free (game);
}

const Scenario *
game_scenario (const Game *game)
{
  return game->scenario;
}

Status
game_status (const Game *game)
{
  return game->system->status (game);
}

View *
game_observe (const Game *game, SideId side)
{
  return game->system->observe (game, side);
}

gboolean
game_apply (Game *game, SideId side, Action action, GArray *events, GError **error)
{
  return game->system->apply (game, side, action, events, error);
}

void
game_take_side_names (Game *past, const Game *game)
{
  if (game->system->take_side_names != NULL)
    game->system->take_side_names (past, game);
}

void
game_reseed (Game *game, guint64 seed, GArray *events)
{
  if (game->system->reseed != NULL)
    game->system->reseed (game, seed, events);
}

gboolean
game_must_pass (const Game *game)
{
  return game->system->must_pass (game);
}

gboolean
game_is_resumable (const Game *game)
{
  return game->system->is_resumable != NULL && game->system->is_resumable (game);
}

gboolean
game_score (const Game *game, int *score)
{
  if (game->system->score == NULL)
    return FALSE;
  *score = game->system->score (game);
  return TRUE;
}

GBytes *
game_checkpoint (const Game *game)
{
  return game->system->checkpoint (game);
}

gboolean
game_revealed (GBytes *checkpoint, const Game *game, SideId side)
{
  return game->system->revealed (checkpoint, game, side);
}

gboolean
game_recall (Game *game, const Event *event)
{
  return game->system->recall (game, event);
}

gboolean
game_same_position (const Game *past, const Game *game)
{
  return game->system->same_position (past, game);
}

void
game_write (const Game *game, XmlWriter *writer)
{
  xml_open (writer, "state");
  game->system->write (game, writer);
  xml_close (writer);
}

Game *
game_read (const Scenario *scenario, xmlNode *element)
{
  g_autoptr (Problems) problems = problems_new ("");

  if (element == NULL)
    return NULL;

  rules_validate (scenario, problems);
  if (problems_have_errors (problems))
    {
      xml_complain (element, _ ("The scenario of this game cannot be played."));
      return NULL;
    }

  g_autoptr (Game) game = game_blank (scenario, 0);
  return game->system->read (game, element) ? g_steal_pointer (&game) : NULL;
}

Game *
game_read_like (const Game *model, xmlNode *element)
{
  g_autoptr (Game) game = element != NULL ? game_blank_like (model, 0) : NULL;

  return game != NULL && game->system->read (game, element) ? g_steal_pointer (&game) : NULL;
}

void
event_write (const Event *event, const Scenario *scenario, XmlWriter *writer)
{
  system_of (scenario)->write_event (event, scenario, writer);
}

gboolean
event_read (Event *event, const Scenario *scenario, xmlNode *element)
{
  return system_of (scenario)->read_event (event, scenario, element);
}

void
events_write (const GArray *events,
              guint first,
              const char *name,
              const Scenario *scenario,
              XmlWriter *writer)
{
  xml_open (writer, name);
  for (guint i = first; i < events->len; i++)
    event_write (&g_array_index (events, Event, i), scenario, writer);
  xml_close (writer);
}

void
events_read (GArray *events, const Scenario *scenario, xmlNode *parent)
{
  Event event;

  XML_FOREACH (element, parent, NULL)
    if (event_read (&event, scenario, element))
      g_array_append_val (events, event);
}

gboolean
event_for_side (const Event *event, const Scenario *scenario, SideId side, Event *seen)
{
  return system_of (scenario)->filter_event (event, side, seen);
}

void
action_write (Action action, const Scenario *scenario, XmlWriter *writer)
{
  system_of (scenario)->write_action (action, scenario, writer);
}

gboolean
action_read (Action *action, const Scenario *scenario, xmlNode *element)
{
  if (element == NULL)
    return FALSE;
  *action = system_of (scenario)->read_action (scenario, element);
  return !xml_has_errors (element);
}

View *
view_ref (const View *view)
{
  View *shared = (View *) view;

  g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
view_unref (View *view)
{
  if (view == NULL || !g_atomic_ref_count_dec (&view->refs))
    return;
  view->system->clear_view (view);
  g_free (view);
}

const Scenario *
view_scenario (const View *view)
{
  return view->scenario;
}

const char *
view_side_name (const View *view, SideId side)
{
  return view->side_names != NULL && view->side_names[side] != NULL
             ? view->side_names[side]
             : scenario_side_name (view->scenario, side);
}

SideId
view_side (const View *view)
{
  return view->side;
}

Status
view_status (const View *view)
{
  return view->status;
}

SideMask
view_allies (const View *view)
{
  return view->system->allies != NULL ? view->system->allies (view) : side_bit (view->side);
}

void
view_choices (const View *view, UnitId unit, GArray *actions)
{
  if (view->side != SIDE_NONE && view->side == view->status.side)
    view->system->choices (view, unit, actions);
}

Action
view_random_choice (const View *view, guint64 seed, GArray *scratch)
{
  Rng rng = { seed };

  if (view->system->random_choice != NULL)
    return view->system->random_choice (view, seed);
  view_choices (view, UNIT_NONE, g_array_set_size (scratch, 0));
  return scratch->len > 0 ? g_array_index (scratch, Action, rng_below (&rng, (int) scratch->len))
                          : view->system->pass ();
}

gboolean
view_check (const View *view, Action action, GError **error)
{
  return view->system->check (view, action, error);
}

gboolean
view_needs_person (const View *view, const View *since)
{
  return view->system->needs_person == NULL || view->system->needs_person (view, since);
}

gboolean
view_needs_attention (const View *view, const Event *seen)
{
  return view->system->needs_attention != NULL && view->system->needs_attention (view, seen);
}

Game *
view_sample (const View *view, guint64 seed)
{
  return view->system->sample (view, seed);
}

void
view_write (const View *view, XmlWriter *writer)
{
  view_write_since (view, NULL, writer);
}

void
view_write_since (const View *view, const View *before, XmlWriter *writer)
{
  xml_open (writer, "view");
  if (view->side != SIDE_NONE)
    xml_put (writer, "for", scenario_side (view->scenario, view->side)->id);
  if (before != NULL && view->system->write_view_since != NULL)
    view->system->write_view_since (view, before, writer);
  else
    view->system->write_view (view, writer);
  xml_close (writer);
}

View *
view_read (const Scenario *scenario, const View *model, xmlNode *element)
{
  if (element == NULL)
    return NULL;

  SideId side =
      xml_has (element, "for") ? scenario_read_side (scenario, element, "for") : SIDE_NONE;

  return xml_has_errors (element)
             ? NULL
             : system_of (scenario)->read_view (scenario, model, side, element);
}
