/* The interface that every rule system offers.
 *
 * A Game is the true state, for one thread at a time. A View is what one side knows: it is
 * immutable, and any thread may hold one. Screens and computer players get only views. */
#pragma once

#include "core/rules/action.h"
#include "core/rules/event.h"
#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"

/* A refused action. The message is a translated sentence for the player. */
#define RULES_ERROR (rules_error_quark ())
GQuark rules_error_quark (void);

typedef enum
{
  RULES_ERROR_REFUSED,
} RulesError;

typedef struct Game Game;
typedef struct View View;

typedef struct
{
  int turn;      /* 0 during set-up */
  SideId side;   /* who decides, or SIDE_NONE once the game is over */
  SideId winner; /* SIDE_NONE until then, and for a draw */
  SideMask out;  /* defeated, in a game that others may play on */
} Status;

/* How much history a game keeps, in events; 0 if all of it. */
guint rules_max_events (const Scenario *scenario);

/* The action that ends a side's round or turn. */
Action rules_pass (const Scenario *scenario);
/* Whether a side can lose by a chess clock, and the action by which it does. */
gboolean rules_have_clocks (const Scenario *scenario);
Action rules_time_out (const Scenario *scenario);
ActionRole rules_action_role (const Scenario *scenario, Action action);

/* Adds everything that prevents play, and warns of what is probably a mistake. */
void rules_validate (const Scenario *scenario, Problems *problems);

/* @scenario must have passed rules_validate(). Wherever @events appears, it is an array of Event
 * to append to, or NULL. */
Game *game_start (const Scenario *scenario, guint64 seed, GArray *events);
Game *game_copy (const Game *game);
void game_free (Game *game);
const Scenario *game_scenario (const Game *game);
Status game_status (const Game *game);
/* For SIDE_NONE, an onlooker's view: every unit, but not the order of the cards. */
View *game_observe (const Game *game, SideId side);

/* A refused action changes nothing. Only a pass ends a round, so that its last move can still be
 * taken back. */
gboolean game_apply (Game *game, SideId side, Action action, GArray *events, GError **error);
/* Decides anew, from @seed, the cards and dice that are still to come. */
void game_reseed (Game *game, guint64 seed, GArray *events);
/* Whether the deciding side can do nothing but pass. */
gboolean game_must_pass (const Game *game);
/* Whether game_recall() has left, or would leave, a state that can be played on. */
gboolean game_is_resumable (const Game *game);
/* The score that every side knows, or FALSE if the rules keep none. */
gboolean game_score (const Game *game, int *score);
/* As much of the state as game_revealed() needs, which is little even in a large world. */
GBytes *game_checkpoint (const Game *game);
/* Whether @side has learnt anything, such as a card, since @checkpoint. Undo stops there. */
gboolean game_revealed (GBytes *checkpoint, const Game *game, SideId side);

/* The state before the first event, for game_recall(). */
Game *game_blank (const Scenario *scenario, guint64 seed);
/* These make a game of @model's scenario, and share its fixed tables, which can take seconds to
 * work out. Several threads may use one model at once, as long as none changes it. */
Game *game_blank_like (const Game *model, guint64 seed);
Game *game_start_like (const Game *model, guint64 seed, GArray *events);
Game *game_read_like (const Game *model, xmlNode *element);
/* Makes a recorded event happen again without asking today's rules, so that old games can be
 * watched. After the last event of any action, @game is the state that the action left, or only
 * its board unless game_is_resumable(). FALSE, with nothing changed, if the event cannot
 * follow from this state at all. */
gboolean game_recall (Game *game, const Event *event);

/* Gives the sides of @past the names that they have in @game, since no event records those. */
void game_take_side_names (Game *past, const Game *game);
/* Whether all that happens next in @game could be recalled on @past. */
gboolean game_same_position (const Game *past, const Game *game);

/* As one <state> element. */
void game_write (const Game *game, XmlWriter *writer);
/* NULL if it reported a problem with @element. */
Game *game_read (const Scenario *scenario, xmlNode *element);
/* As one element. */
void event_write (const Event *event, const Scenario *scenario, XmlWriter *writer);
/* FALSE if it reported a problem with @element. */
gboolean event_read (Event *event, const Scenario *scenario, xmlNode *element);
/* Those of @events from @first on, as the children of an element called @name. */
void events_write (const GArray *events,
                   guint first,
                   const char *name,
                   const Scenario *scenario,
                   XmlWriter *writer);
/* Appends the children of @parent to @events, but for any that it reports a problem with. */
void events_read (GArray *events, const Scenario *scenario, xmlNode *parent);
/* What @side learnt of @event, or FALSE if nothing. SIDE_NONE learns all. @seen may be NULL. */
gboolean event_for_side (const Event *event, const Scenario *scenario, SideId side, Event *seen);

/* As the attributes of the open element. */
void action_write (Action action, const Scenario *scenario, XmlWriter *writer);
/* FALSE if it reported a problem with @element. The action may still be refused. */
gboolean action_read (Action *action, const Scenario *scenario, xmlNode *element);

View *view_ref (const View *view);
void view_unref (View *view);
/* The side's own scenario, which until the game is over lacks what the side may not know. So no
 * game can be started from it. */
const Scenario *view_scenario (const View *view);
SideId view_side (const View *view);
/* The scenario's name for @side, unless its player has given it another. */
const char *view_side_name (const View *view, SideId side);
Status view_status (const View *view);
/* The sides that it is allied with, itself among them. */
SideMask view_allies (const View *view);

/* Appends the legal actions of @unit to an array of Action; for UNIT_NONE, those of every unit and
 * passing. It lists none while another side decides. Actions that can be taken out of turn are
 * never listed. */
void view_choices (const View *view, UnitId unit, GArray *actions);
/* Of all n choices, the one at rng_below (n) for a generator with this @seed; passing if there are
 * none. @scratch is an array of Action, which it may overwrite. */
Action view_random_choice (const View *view, guint64 seed, GArray *scratch);
/* Whether game_apply() would accept @action from this side, and if not, why. */
gboolean view_check (const View *view, Action action, GError **error);
/* Whether a person who is skipping turns, and last looked at @since, must now decide something. */
gboolean view_needs_person (const View *view, const View *since);
/* Whether @seen, an event as the view's side saw it, is reason for such a person to look. */
gboolean view_needs_attention (const View *view, const Event *seen);
/* A state that this side cannot tell from the true one, with the secrets invented from @seed. */
Game *view_sample (const View *view, guint64 seed);

/* As one <view> element, which does not hold view_scenario(). */
void view_write (const View *view, XmlWriter *writer);
/* The same, for a reader whose model will be @before, so that it may refer to that. @before is
 * NULL, or a view of the same scenario. */
void view_write_since (const View *view, const View *before, XmlWriter *writer);
/* NULL if it reported a problem with @element. @scenario is as view_scenario() gave it. @model is
 * NULL, or an earlier view of @scenario whose fixed tables the new one shares. */
View *view_read (const Scenario *scenario, const View *model, xmlNode *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (View, view_unref)
