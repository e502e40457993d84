#include "config.h"

#include "systems/cards/ui/card-words.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/scenario/card-scenario.h"

const char *
card_words_unit (const Scenario *scenario, UnitId unit)
{
  return scenario_text (scenario, card_scenario_unit (scenario_cards (scenario), unit)->name);
}

char *
card_words_hex (const Scenario *scenario, HexId hex)
{
  if (hex == HEX_NONE)
    return g_strdup ("?");

  const Place *place = scenario_place_at (scenario, hex);
  HexName name = grid_name (&scenario->grid, hex);

  return place != NULL
             ? g_strdup_printf ("%s (%s)", scenario_text (scenario, place->name), name.text)
             : g_strdup (name.text);
}

char *
card_words_percent (int hits, int cards)
{
  /* xgettext: c-format */
  return g_strdup_printf (C_ ("chance", "%d%%"),
                          cards > 0 ? (200 * hits + cards) / (2 * cards) : 0);
}

static char *
describe_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", points), points);
}

static char *
describe_move (const Scenario *scenario, const CardEvent *event)
{
  const char *unit = card_words_unit (scenario, event->unit);
  g_autofree char *from = card_words_hex (scenario, event->from);
  g_autofree char *to = card_words_hex (scenario, event->to);

  if (event->to_hidden)
    return g_strdup_printf (_ ("%s moves out of sight from %s"), unit, from);
  if (event->from_hidden)
    return g_strdup_printf (_ ("%s comes into sight at %s"), unit, to);
  if (event->to == HEX_NONE)
    return g_strdup_printf (_ ("%s leaves the map from %s"), unit, from);
  if (event->from == HEX_NONE)
    return g_strdup_printf (_ ("%s enters at %s"), unit, to);
  return g_strdup_printf (_ ("%s moves to %s"), unit, to);
}

static char *
describe_shot (const Scenario *scenario, const CardEvent *event)
{
  const char *unit = card_words_unit (scenario, event->unit);
  const char *target = card_words_unit (scenario, event->target);

  if (event->kind == EVENT_JOKER)
    return g_strdup_printf (_ ("%s draws the joker firing at %s: the turn ends"), unit, target);
  if (event->destroyed)
    return g_strdup_printf (_ ("%s destroys %s"), unit, target);
  if (event->hit)
    return g_strdup_printf (_ ("%s hits %s"), unit, target);
  return g_strdup_printf (_ ("%s misses %s"), unit, target);
}

static char *
describe_round (const Scenario *scenario, const CardEvent *event)
{
  const char *side = scenario_side_name (scenario, event->side);

  if (event->points == 0)
    /* Translators: the name of a side, such as "German". */
    return g_strdup_printf (_ ("%s round, one unit or stack"), side);
  return g_strdup_printf (ngettext ("%s round, %d point", "%s round, %d points", event->points),
                          side, event->points);
}

static const char *
turn_name (const Scenario *scenario, int turn)
{
  const GPtrArray *names = scenario_cards (scenario)->turn_names;

  return turn >= 1 && (guint) turn <= names->len ? scenario_text (scenario, names->pdata[turn - 1])
                                                 : "";
}

static char *
describe_at_hex (const Scenario *scenario, const CardEvent *event)
{
  g_autofree char *to = card_words_hex (scenario, event->to);

  if (event->kind == EVENT_CAPTURE)
    return g_strdup_printf (_ ("The %s side takes %s"), scenario_side_name (scenario, event->side),
                            to);

  const char *unit = card_words_unit (scenario, event->unit);

  if (event->kind == EVENT_PLACE)
    return g_strdup_printf (_ ("%s sets up at %s"), unit, to);
  if (event->kind == EVENT_COVER)
    return g_strdup_printf (_ ("%s flies cover over %s"), unit, to);
  return g_strdup_printf (_ ("%s runs into the enemy at %s"), unit, to);
}

char *
card_words_event (const Scenario *scenario, const CardEvent *event)
{
  switch (event->kind)
    {
    case EVENT_PLACE:
    case EVENT_COVER:
    case EVENT_CAPTURE:
    case EVENT_BUMP:
      return describe_at_hex (scenario, event);
    case EVENT_TURN:
      if (turn_name (scenario, event->turn)[0] == '\0')
        return g_strdup_printf (_ ("Turn %d"), event->turn);
      /* Translators: the turn's number, and its name, which is often a date. */
      return g_strdup_printf (_ ("Turn %d: %s"), event->turn, turn_name (scenario, event->turn));
    case EVENT_ROUND:
      return describe_round (scenario, event);
    case EVENT_MOVE:
      return describe_move (scenario, event);
    case EVENT_FIRE:
      return describe_shot (scenario, event);
    case EVENT_JOKER:
      if (event->ignored)
        return g_strdup (_ ("The joker comes too early, and is set aside"));
      return event->target != UNIT_NONE ? describe_shot (scenario, event)
                                        : g_strdup (_ ("The joker ends the turn"));
    case EVENT_END:
      return g_strdup_printf (_ ("%s victory"), scenario_side_name (scenario, event->side));
    default:
      return NULL;
    }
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
    return g_strdup (turn_name (scenario, event->turn)[0] != '\0'
                         ? turn_name (scenario, event->turn)
                         : _ ("The deck is shuffled"));
  if (event->kind == EVENT_JOKER)
    return g_strdup (event->ignored ? _ ("Too early: set aside") : _ ("The turn ends"));
  return event->points > 0 ? describe_points (event->points) : g_strdup (_ ("One unit or stack"));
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
  return g_strdup_printf (_ ("Turn %d of %d · %s round"), status.turn,
                          scenario_cards (scenario)->turns,
                          scenario_side_name (scenario, status.side));
}

char *
card_words_ending (const Scenario *scenario, const CardEvent *end)
{
  const Victory *victory = &scenario_cards (scenario)->victory;
  const char *attacker = scenario_side_name (scenario, victory->attacker);

  switch (end->ending)
    {
    case ENDING_RESIGNED:
      return g_strdup_printf (_ ("The %s side resigned."),
                              scenario_side_name (scenario, 1 - end->side));
    case ENDING_NO_UNITS:
      return g_strdup_printf (
          ngettext ("One side had no units left. The %s side had %d point, and needed %d.",
                    "One side had no units left. The %s side had %d points, and needed %d.",
                    end->points),
          attacker, end->points, victory->target);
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
