#include "config.h"

#include "host/players-xml.h"

#include <glib/gi18n-lib.h>

#include "host/match-private.h"

void
players_write (const Match *match, XmlWriter *writer)
{
  const Scenario *scenario = match_scenario (match);

  xml_open (writer, "players");
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      xml_open (writer, "player");
      xml_put (writer, "side", scenario_side (scenario, side)->id);
      xml_put (writer, "name", match_player (match, side));
      xml_put_int (writer, "decisions", match->decisions.by_side[side]);
      xml_put_int_unless (writer, "seconds-left", match->clocks[side], CLOCK_NONE);
      xml_close (writer);
    }
  xml_close (writer);
}

static void
read_player (Match *match, xmlNode *element, SideMask *given)
{
  g_autofree char *id = xml_string (element, "side", NULL);
  g_autofree char *name = xml_string (element, "name", NULL);
  int decisions = xml_int (element, "decisions", 0, MAX_DECISIONS, 0);
  int seconds = rules_have_clocks (match_scenario (match))
                    ? xml_int (element, "seconds-left", 0, CLOCK_MAX_SECONDS, CLOCK_NONE)
                    : CLOCK_NONE;
  SideId side = scenario_find_side (match_scenario (match), id);
  g_autoptr (GError) error = NULL;

  if (side == SIDE_NONE)
    xml_complain (element, _ ("There is no side “%s”"), id);
  else if (*given & side_bit (side))
    xml_complain (element, _ ("The side “%s” already has a player"), id);
  else if (!match_set_player (match, side, player_is_outside (name) ? PLAYER_PERSON : name, &error))
    xml_complain (element, "%s", error->message);
  else
    {
      match->decisions.by_side[side] = decisions;
      match->clocks[side] = seconds;
      *given |= side_bit (side);
    }
}

void
players_read (Match *match, xmlNode *root)
{
  xmlNode *parent = xml_child (root, "players", TRUE);
  SideMask given = 0;
  const Scenario *scenario = match_scenario (match);

  XML_FOREACH (element, parent, "player")
    read_player (match, element, &given);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (!(given & side_bit (side)))
      xml_complain (parent, _ ("The side “%s” has no player"), scenario_side (scenario, side)->id);
}
