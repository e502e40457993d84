/* A card game's events as lines of text or of JSON. */
#include <stdio.h>

#include "systems/cards/cli/card-cli.h"
#include "systems/cards/scenario/card-scenario.h"

static void
add_shot (JsonObject *object, const CardEvent *event, const Scenario *scenario)
{
  object_set_unit (object, "target", scenario, event->target);
  json_object_set_string_member (object, "card", card_name (event->card).text);
  json_object_set_boolean_member (object, "hit", event->hit);
  json_object_set_boolean_member (object, "destroyed", event->destroyed);
  json_object_set_int_member (object, "hits", event->hits);
  json_object_set_int_member (object, "cards", event->cards);
}

static void
add_scripted (JsonObject *object, const CardEvent *event, const Scenario *scenario)
{
  switch (event->kind)
    {
    case EVENT_SCRIPTED:
      json_object_set_string_member (object, "id", card_event_text (event));
      break;
    case EVENT_MESSAGE:
      json_object_set_string_member (object, "text", card_event_text (event));
      object_set_hex (object, "hex", scenario, event->to);
      break;
    case EVENT_CUT:
      json_object_set_string_member (object, "road", card_event_text (event));
      object_set_hex (object, "from", scenario, event->from);
      object_set_hex (object, "to", scenario, event->to);
      break;
    case EVENT_WEATHER:
      json_object_set_string_member (object, "name", card_event_text (event));
      json_object_set_int_member (object, "turns", event->turns);
      break;
    case EVENT_EARN:
    case EVENT_AWARD:
      json_object_set_int_member (object, "points", event->points);
      break;
    default:
      break;
    }
}

static void
add_details (JsonObject *object, const CardEvent *event, const Scenario *scenario)
{
  switch (event->kind)
    {
    case EVENT_TURN:
      json_object_set_int_member (object, "turn", event->turn);
      break;
    case EVENT_ROUND:
      json_object_set_string_member (object, "card", card_name (event->card).text);
      break;
    case EVENT_MOVE:
    case EVENT_BUMP:
      object_set_hex (object, "from", scenario, event->from);
      G_GNUC_FALLTHROUGH;
    case EVENT_PLACE:
    case EVENT_COVER:
    case EVENT_CAPTURE:
      object_set_hex (object, "to", scenario, event->to);
      break;
    case EVENT_FIRE:
      add_shot (object, event, scenario);
      break;
    case EVENT_JOKER:
      json_object_set_boolean_member (object, "ignored", event->ignored);
      break;
    case EVENT_END:
      object_set_side (object, "winner", scenario, event->side);
      json_object_set_string_member (object, "ending", ending_words[event->ending]);
      json_object_set_int_member (object, "score", event->points);
      json_object_set_boolean_member (object, "decisive", card_event_is_decisive (event, scenario));
      break;
    default:
      add_scripted (object, event, scenario);
      break;
    }
}

static void
print_json (const CardEvent *event, const Scenario *scenario)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "event", event_kind_words[event->kind]);
  if (event->unit != UNIT_NONE)
    object_set_unit (object, "unit", scenario, event->unit);
  else if (event->side != SIDE_NONE && event->kind != EVENT_END)
    object_set_side (object, "side", scenario, event->side);
  add_details (object, event, scenario);
  if (event->waived)
    json_object_set_boolean_member (object, "waived", TRUE);
  if (event->from_hidden != 0)
    json_object_set_boolean_member (object, "from_hidden", TRUE);
  if (event->to_hidden != 0)
    json_object_set_boolean_member (object, "to_hidden", TRUE);
  print_object (object);
}

/* The names in an event, each empty if it has none. */
typedef struct
{
  const char *side;
  const char *unit;
  const char *target;
  HexName from;
  HexName to;
} Names;

static Names
name_event (const CardEvent *event, const Scenario *scenario)
{
  Names names = { "", "", "", { "" }, { "" } };

  if (event->side != SIDE_NONE)
    names.side = scenario_side (scenario, event->side)->id;
  if (event->unit != UNIT_NONE)
    names.unit = card_scenario_unit (scenario_cards (scenario), event->unit)->id;
  if (event->target != UNIT_NONE)
    names.target = card_scenario_unit (scenario_cards (scenario), event->target)->id;
  if (event->from != HEX_NONE)
    names.from = grid_name (&scenario->grid, event->from);
  if (event->to != HEX_NONE)
    names.to = grid_name (&scenario->grid, event->to);
  return names;
}

static void
print_move (const CardEvent *event, const Names *names)
{
  /* A side's own events lack the end that it did not see. */
  if (event->from == HEX_NONE && event->to == HEX_NONE)
    printf ("    %s exits", names->unit);
  else if (event->from == HEX_NONE && event->from_hidden != 0)
    printf ("    %s appears at %s", names->unit, names->to.text);
  else if (event->to == HEX_NONE && event->to_hidden != 0)
    printf ("    %s moves out of sight from %s", names->unit, names->from.text);
  else if (event->from == HEX_NONE)
    printf ("    %s enters at %s", names->unit, names->to.text);
  else if (event->to == HEX_NONE)
    printf ("    %s exits from %s", names->unit, names->from.text);
  else
    printf ("    %s moves from %s to %s", names->unit, names->from.text, names->to.text);
  if (event->points > 1)
    printf (" for %d points", event->points);
}

static void
print_joker (const CardEvent *event, const Names *names)
{
  if (event->ignored)
    printf ("  The joker is set aside");
  else if (event->unit != UNIT_NONE)
    printf ("  The joker ends the turn as %s aims at %s", names->unit, names->target);
  else
    printf ("  The joker ends the turn");
}

static void
print_scripted (const CardEvent *event, const Names *names)
{
  const char *text = card_event_text (event);

  switch (event->kind)
    {
    case EVENT_SCRIPTED:
      printf ("    Event %s", text);
      break;
    case EVENT_MESSAGE:
      printf ("      \"%s\"", text);
      break;
    case EVENT_RELEASE:
    case EVENT_WITHDRAW:
      printf ("      %s is %s", names->unit,
              event->kind == EVENT_RELEASE ? "released" : "withdrawn");
      break;
    case EVENT_CUT:
      printf ("      %s is cut between %s and %s", text, names->from.text, names->to.text);
      break;
    case EVENT_WEATHER:
      printf ("      Weather: %s (turns: %d)", text, event->turns);
      break;
    case EVENT_AWARD:
      printf ("      %s is awarded %d", names->side, event->points);
      break;
    default:
      printf ("  %s earns %d for its objectives", names->side, event->points);
      break;
    }
}

static void
print_text (const CardEvent *event, const Scenario *scenario)
{
  Names names = name_event (event, scenario);
  const char *outcome = event->destroyed ? "destroys it" : "hits";

  switch (event->kind)
    {
    case EVENT_PLACE:
      printf ("    %s sets up in %s", names.unit, names.to.text);
      break;
    case EVENT_READY:
      printf ("  %s is ready", names.side);
      break;
    case EVENT_TURN:
      printf ("Turn %d", event->turn);
      break;
    case EVENT_ROUND:
      printf ("  %s round: %s", names.side, card_name (event->card).text);
      break;
    case EVENT_MOVE:
      print_move (event, &names);
      break;
    case EVENT_FIRE:
      printf ("    %s fires at %s in %s (%d of %d): %s %s", names.unit, names.target, names.to.text,
              event->hits, event->cards, card_name (event->card).text,
              event->hit ? outcome : "misses");
      break;
    case EVENT_COVER:
      printf ("    %s flies cover over %s", names.unit, names.to.text);
      break;
    case EVENT_JOKER:
      print_joker (event, &names);
      break;
    case EVENT_CAPTURE:
      printf ("    %s takes %s", names.side, names.to.text);
      break;
    case EVENT_PASS:
      printf ("    %s ends the round", names.side);
      break;
    case EVENT_RAISE:
      printf ("    %s goes on top", names.unit);
      break;
    case EVENT_BUMP:
      printf ("    %s runs into %s in %s", names.unit, names.target, names.to.text);
      break;
    case EVENT_END:
      printf ("%s wins (%s), with the attacker's score at %d", names.side,
              ending_words[event->ending], event->points);
      if (scenario_cards (scenario)->victory.decisive > 0)
        printf (": %s", card_event_is_decisive (event, scenario) ? "decisive" : "marginal");
      break;
    default:
      print_scripted (event, &names);
      break;
    }
  puts (event->waived ? " (free)" : "");
}

void
print_card_event (const Event *event, const Scenario *scenario, SideId viewer, gboolean json)
{
  CardEvent seen = *card_event (event);

  if (seen.kind == EVENT_SCRIPTED && seen.ignored)
    return;
  seen.from_hidden &= side_bit (viewer);
  seen.to_hidden &= side_bit (viewer);
  (json ? print_json : print_text) (&seen, scenario);
}
