#include "config.h"

#include "systems/cards/rules/script-state-xml.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/rules/ground.h"
#include "systems/cards/rules/references.h"

static void
write_cut (const Board *board, const Cut *cut, XmlWriter *writer)
{
  xml_open (writer, "cut");
  xml_put (writer, "road", scenario_road (board->scenario, cut->road)->traits.id);
  xml_put_hex (writer, "from", &board->scenario->grid, cut->hex);
  xml_put_hex (writer, "to", &board->scenario->grid,
               board->hexes[cut->hex].neighbours[cut->direction]);
  xml_close (writer);
}

static void
write_weather (const Weather *weather, XmlWriter *writer)
{
  xml_open (writer, "weather");
  xml_put (writer, "name", g_quark_to_string (weather->name));
  xml_put_int (writer, "until", weather->last_turn);
  xml_put_int_unless (writer, "range", weather->range, 0);
  xml_put_flag (writer, "grounds-air", weather->grounds_air);
  xml_close (writer);
}

void
script_state_write (const CardState *state, XmlWriter *writer)
{
  const Board *board = state->board;

  for (int i = 0; i < board->n_events; i++)
    if (state->settled & board->events[i].bit)
      {
        xml_open (writer, "event");
        xml_put (writer, "id", card_scenario_event (board->cards, i)->id);
        xml_put_flag (writer, "failed", !(state->happened & board->events[i].bit));
        xml_close (writer);
      }
  for (int i = 0; i < state->n_cuts; i++)
    write_cut (board, &state_cuts (state)[i], writer);
  if (state->weather.last_turn != 0)
    write_weather (&state->weather, writer);
}

static void
read_event (CardState *state, xmlNode *element, gboolean *given)
{
  g_autofree char *id = xml_id (element, "id");
  int index = card_scenario_find_event (state->board->cards, id);
  gboolean failed = xml_flag (element, "failed");

  if (index < 0)
    {
      xml_complain (element, _ ("There is no event “%s”."), id);
      return;
    }
  xml_check_once (element, &given[index]);
  state->settled |= state->board->events[index].bit;
  state->happened |= failed ? 0 : state->board->events[index].bit;
}

static void
read_cut (CardState *state, xmlNode *element)
{
  const Scenario *scenario = state->board->scenario;
  g_autofree char *id = xml_id (element, "road");
  HexId from = xml_hex (element, "from", &scenario->grid, TRUE);
  HexId to = xml_hex (element, "to", &scenario->grid, TRUE);

  if (ground_can_cut (state, scenario_find_road (scenario, id), from, to))
    ground_cut (state, scenario_find_road (scenario, id), from, to);
  else
    xml_complain (element, _ ("The road “%s” cannot be cut there."), id);
}

static Weather
read_weather (int turn, xmlNode *element)
{
  Weather weather = { .name = xml_quark (element, "name") };

  weather.last_turn =
      (guint8) xml_int (element, "until", MAX (turn, 1), CARD_MAX_TURNS, XML_REQUIRED);
  weather.range = (guint8) xml_int (element, "range", 0, CARD_MAX_FACTOR, 0);
  weather.grounds_air = xml_flag (element, "grounds-air") != FALSE;
  return weather;
}

void
script_state_read (CardState *state, xmlNode *parent)
{
  gboolean given[SCRIPT_MAX_EVENTS] = { FALSE };
  xmlNode *weather = xml_child (parent, "weather", FALSE);

  XML_FOREACH (element, parent, "event")
    read_event (state, element, given);
  XML_FOREACH (element, parent, "cut")
    read_cut (state, element);
  if (weather != NULL)
    state->weather = read_weather (state->turn, weather);
}
