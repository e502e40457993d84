#include "config.h"

#include "systems/cards/ui/card-words.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/scenario/card-scenario.h"
#include "widgets/labels.h"

/* How units and places are called: in full, or for a narrow line. */
typedef struct
{
  const char *(*unit) (const Scenario *scenario, UnitId unit);
  char *(*hex) (const Scenario *scenario, HexId hex);
} Naming;

char *
card_words_percent (int hits, int cards)
{
  /* xgettext: c-format */
  return g_strdup_printf (C_ ("chance", "%d%%"),
                          cards > 0 ? (200 * hits + cards) / (2 * cards) : 0);
}
const char *
card_words_face_card (const Scenario *scenario)
{
  return scenario_cards (scenario)->formations->len > 0 ? _ ("One stack or formation")
                                                        : _ ("One unit or stack");
}

/* Translators: a unit's name may be singular or plural, such as "Tiger" or "Hussars". English uses
 * the past tense, which suits both. A label, such as "Hussars: to 0302", does so too. */
static char *
describe_move (const Scenario *scenario, const CardEvent *event, Naming naming)
{
  const char *unit = naming.unit (scenario, event->unit);
  g_autofree char *from = naming.hex (scenario, event->from);
  g_autofree char *to = naming.hex (scenario, event->to);

  if (event->to_hidden)
    return g_strdup_printf (_ ("%s moved out of sight from %s"), unit, from);
  if (event->from_hidden)
    return g_strdup_printf (_ ("%s came into sight at %s"), unit, to);
  if (event->to == HEX_NONE)
    return g_strdup_printf (_ ("%s left the map from %s"), unit, from);
  if (event->from == HEX_NONE)
    return g_strdup_printf (_ ("%s entered at %s"), unit, to);
  return g_strdup_printf (_ ("%s moved to %s"), unit, to);
}

static char *
describe_shot (const Scenario *scenario, const CardEvent *event, Naming naming)
{
  const char *unit = naming.unit (scenario, event->unit);
  const char *target = naming.unit (scenario, event->target);

  if (event->kind == EVENT_JOKER)
    return g_strdup_printf (_ ("%s drew the joker firing at %s, which ended the turn"), unit,
                            target);
  if (event->destroyed)
    return g_strdup_printf (C_ ("shot", "%s destroyed %s"), unit, target);
  if (event->hit)
    return g_strdup_printf (_ ("%s hit %s"), unit, target);
  return g_strdup_printf (C_ ("shot", "%s missed %s"), unit, target);
}

static char *
describe_round (const Scenario *scenario, const CardEvent *event)
{
  const char *side = scenario_side_name (scenario, event->side);

  if (event->points == 0 && scenario_cards (scenario)->formations->len > 0)
    return g_strdup_printf (_ ("%s round, one stack or formation"), side);
  if (event->points == 0)
    /* Translators: the name of a side, such as "German". */
    return g_strdup_printf (_ ("%s round, one unit or stack"), side);
  return g_strdup_printf (ngettext ("%s round, %d action", "%s round, %d actions", event->points),
                          side, event->points);
}

static char *
describe_at_hex (const Scenario *scenario, const CardEvent *event, Naming naming)
{
  g_autofree char *to = naming.hex (scenario, event->to);

  if (event->kind == EVENT_CAPTURE)
    return g_strdup_printf (_ ("The %s side took %s"), scenario_side_name (scenario, event->side),
                            to);

  const char *unit = naming.unit (scenario, event->unit);

  if (event->kind == EVENT_PLACE)
    return g_strdup_printf (_ ("%s set up at %s"), unit, to);
  if (event->kind == EVENT_COVER)
    return g_strdup_printf (_ ("%s flew cover over %s"), unit, to);
  return g_strdup_printf (_ ("%s ran into the enemy at %s"), unit, to);
}

char *
card_words_orders (gboolean released, const char *names)
{
  /* Translators: the names of one or more units. */
  return released ? g_strdup_printf (_ ("Released: %s"), names)
                  : g_strdup_printf (_ ("Withdrawn: %s"), names);
}

static char *
describe_weather (const char *name, int turns, int range, gboolean grounds_air)
{
  GString *text = g_string_new (NULL);

  /* Translators: the name of some weather, such as "Fog". */
  phrases_add (text, ngettext ("%s for %d turn", "%s for %d turns", turns), name, turns);
  if (range > 0)
    phrases_add (text, _ ("range and sight at most %d"), range);
  if (grounds_air)
    phrases_add (text, _ ("no air support"));
  return g_string_free (text, FALSE);
}

static char *
describe_cut (const Scenario *scenario, HexId a, HexId b)
{
  return g_strdup_printf (_ ("The way is cut between %1$s and %2$s"),
                          grid_name (&scenario->grid, a).text, grid_name (&scenario->grid, b).text);
}

static char *
describe_award (const Scenario *scenario, SideId side, int points)
{
  return g_strdup_printf (
      ngettext ("The %s side was awarded %d point", "The %s side was awarded %d points", points),
      scenario_side_name (scenario, side), points);
}

static char *
describe_scripted (const Scenario *scenario, const CardEvent *event)
{
  const char *text = scenario_text (scenario, card_event_text (event));

  switch (event->kind)
    {
    case EVENT_EARN:
      return g_strdup_printf (ngettext ("The %s side earned %d point for its objectives",
                                        "The %s side earned %d points for its objectives",
                                        event->points),
                              scenario_side_name (scenario, event->side), event->points);
    case EVENT_MESSAGE:
      return g_strdup (text);
    case EVENT_RELEASE:
    case EVENT_WITHDRAW:
      return card_words_orders (event->kind == EVENT_RELEASE,
                                card_words_unit (scenario, event->unit));
    case EVENT_CUT:
      return describe_cut (scenario, event->from, event->to);
    case EVENT_WEATHER:
      return describe_weather (text, event->turns, event->range, event->grounds_air);
    case EVENT_AWARD:
      return describe_award (scenario, event->side, event->points);
    default:
      return NULL;
    }
}

static char *
describe_victory (const Scenario *scenario, const CardEvent *end)
{
  const char *winner = scenario_side_name (scenario, end->side);

  if (scenario_cards (scenario)->victory.decisive == 0)
    return g_strdup_printf (_ ("%s victory"), winner);
  return card_event_is_decisive (end, scenario)
             ? g_strdup_printf (_ ("Decisive %s victory"), winner)
             : g_strdup_printf (_ ("Marginal %s victory"), winner);
}

static char *
describe_event (const Scenario *scenario, const CardEvent *event, Naming naming)
{
  switch (event->kind)
    {
    case EVENT_PLACE:
    case EVENT_COVER:
    case EVENT_CAPTURE:
    case EVENT_BUMP:
      return describe_at_hex (scenario, event, naming);
    case EVENT_TURN:
      return card_words_turn (scenario, event->turn);
    case EVENT_ROUND:
      return describe_round (scenario, event);
    case EVENT_MOVE:
      return describe_move (scenario, event, naming);
    case EVENT_FIRE:
      return describe_shot (scenario, event, naming);
    case EVENT_JOKER:
      if (event->ignored)
        return g_strdup (_ ("The joker came too early, and was set aside"));
      return event->target != UNIT_NONE ? describe_shot (scenario, event, naming)
                                        : g_strdup (_ ("The joker ended the turn"));
    case EVENT_END:
      return describe_victory (scenario, event);
    default:
      return describe_scripted (scenario, event);
    }
}

char *
card_words_event (const Scenario *scenario, const CardEvent *event)
{
  return describe_event (scenario, event, (Naming){ card_words_unit, card_words_hex });
}

static char *
name_hex_briefly (const Scenario *scenario, HexId hex)
{
  const Place *place = hex != HEX_NONE ? scenario_place_at (scenario, hex) : NULL;

  return place != NULL ? g_strdup (scenario_text (scenario, place->name))
                       : card_words_hex (scenario, hex);
}

char *
card_words_event_briefly (const Scenario *scenario, const CardEvent *event)
{
  if (event->kind == EVENT_JOKER && !event->ignored)
    return g_strdup (_ ("The joker ended the turn"));
  if (event->kind == EVENT_ROUND && event->points == 0)
    return g_strdup_printf (_ ("%s round, face card"), scenario_side_name (scenario, event->side));
  return describe_event (scenario, event, (Naming){ card_words_label, name_hex_briefly });
}

char *
card_words_banner_title (const Scenario *scenario, const CardEvent *event)
{
  if (event->kind == EVENT_TURN)
    return g_strdup_printf (_ ("Turn %d of %d"), event->turn, scenario_cards (scenario)->turns);
  /* Translators: the name of a side, such as "German". */
  return event->kind == EVENT_ROUND
             ? g_strdup_printf (_ ("%s round"), scenario_side_name (scenario, event->side))
             : g_strdup (_ ("Joker"));
}

char *
card_words_banner_detail (const Scenario *scenario, const CardEvent *event)
{
  if (event->kind == EVENT_TURN)
    return g_strdup (card_words_turn_name (scenario, event->turn)[0] != '\0'
                         ? card_words_turn_name (scenario, event->turn)
                         : _ ("The deck is shuffled"));
  if (event->kind == EVENT_JOKER)
    return g_strdup (event->ignored ? _ ("Too early: set aside") : _ ("The turn ends"));
  return event->points > 0
             ? g_strdup_printf (ngettext ("%d action", "%d actions", event->points), event->points)
             : g_strdup (card_words_face_card (scenario));
}

char *
card_words_subtitle (const View *view)
{
  const Scenario *scenario = view_scenario (view);
  Status status = view_status (view);

  if (status.side == SIDE_NONE)
    return g_strdup_printf (_ ("%s victory"), scenario_side_name (scenario, status.winner));
  /* Translators: the name of a side, such as "German". */
  if (status.turn == 0)
    return g_strdup_printf (_ ("%s set-up"), scenario_side_name (scenario, status.side));

  GString *text = g_string_new (NULL);
  const char *name = card_words_turn_name (scenario, status.turn);

  if (name[0] == '\0')
    phrases_add (text, _ ("Turn %d of %d"), status.turn, scenario_cards (scenario)->turns);
  else
    /* Translators: the last is the turn's name, which is often a date. */
    phrases_add (text, _ ("Turn %1$d of %2$d: %3$s"), status.turn, scenario_cards (scenario)->turns,
                 name);
  phrases_add (text, _ ("%s round"), scenario_side_name (scenario, status.side));
  if (card_view_weather (view).name != NULL)
    phrases_add (text, "%s", scenario_text (scenario, card_view_weather (view).name));
  return g_string_free (text, FALSE);
}

static char *
describe_last_units (const View *view, const CardEvent *end)
{
  const Scenario *scenario = view_scenario (view);
  const Victory *victory = &scenario_cards (scenario)->victory;
  const char *attacker = scenario_side_name (scenario, victory->attacker);
  GString *text = g_string_new (NULL);

  if (card_view_has_units (view, 0) == card_view_has_units (view, 1))
    g_string_append (text, _ ("Neither side had a unit left."));
  else
    g_string_printf (text, _ ("The %s side had no units left in play."),
                     scenario_side_name (scenario, card_view_has_units (view, 0) ? 1 : 0));
  g_string_append_c (text, ' ');
  if (card_words_both_score (scenario))
    g_string_append_printf (text, _ ("The %1$s side’s lead was %2$d, and it needed %3$d."),
                            attacker, end->points, victory->target);
  else
    g_string_append_printf (text,
                            ngettext ("The %s side had %d point, and needed %d.",
                                      "The %s side had %d points, and needed %d.", end->points),
                            attacker, end->points, victory->target);
  return g_string_free (text, FALSE);
}

static char *
describe_ending (const View *view, const CardEvent *end)
{
  const Scenario *scenario = view_scenario (view);
  const Victory *victory = &scenario_cards (scenario)->victory;
  const char *attacker = scenario_side_name (scenario, victory->attacker);

  if (card_words_both_score (scenario) && end->ending == ENDING_LAST_TURN)
    return g_strdup_printf (
        _ ("After the last turn the %1$s side’s lead was %2$d, and it needed %3$d."), attacker,
        end->points, victory->target);
  switch (end->ending)
    {
    case ENDING_RESIGNED:
      return g_strdup_printf (_ ("The %s side resigned."),
                              scenario_side_name (scenario, 1 - end->side));
    case ENDING_SCRIPTED:
      return g_strdup (_ ("An event decided the battle."));
    case ENDING_NO_UNITS:
      return describe_last_units (view, end);
    case ENDING_TARGET_SAFE:
      return g_strdup_printf (
          _ ("The %s side reached its target with points that could not be lost."), attacker);
    default:
      return g_strdup_printf (
          ngettext ("After the last turn the %s side had %d point, and needed %d.",
                    "After the last turn the %s side had %d points, and needed %d.", end->points),
          attacker, end->points, victory->target);
    }
}

char *
card_words_ending (const View *view, const GArray *events)
{
  const Scenario *scenario = view_scenario (view);
  const CardEvent *end = events->len > 0 ? card_event_at (events, events->len - 1) : NULL;

  if (end == NULL || end->kind != EVENT_END)
    return NULL;

  g_autofree char *reason = describe_ending (view, end);

  if (scenario_cards (scenario)->victory.decisive == 0)
    return g_steal_pointer (&reason);
  return g_strjoin (" ",
                    card_event_is_decisive (end, scenario) ? _ ("The victory is decisive.")
                                                           : _ ("The victory is marginal."),
                    reason, NULL);
}
