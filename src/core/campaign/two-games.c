#include "config.h"

#include "core/campaign/two-games.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/xml-parts.h"

SideId
two_games_winner (GameEnd first, GameEnd second)
{
  SideId first_winner = 1 - first.winner;
  int lead = first.decisive != second.decisive ? first.decisive - second.decisive
                                               : first.margin - second.margin;

  if (first_winner == second.winner || lead > 0)
    return first_winner;
  return lead < 0 ? second.winner : SIDE_NONE;
}

void
two_games_write (TwoGames games, const Scenario *scenario, XmlWriter *writer)
{
  if (games.game == 0)
    return;
  xml_open (writer, "two-games");
  xml_put_int (writer, "game", games.game);
  if (games.game == 2)
    {
      xml_put (writer, "first-winner", scenario_side (scenario, games.first.winner)->id);
      xml_put_flag (writer, "decisive", games.first.decisive);
      xml_put_int (writer, "margin", games.first.margin);
    }
  xml_close (writer);
}

TwoGames
two_games_read (xmlNode *element, const Scenario *scenario)
{
  TwoGames games = { 0 };

  if (element == NULL)
    return games;
  if (!rules_have_margins (scenario))
    xml_complain (element,
                  _ ("These rules have no margin of victory, so they allow no match of two games"));
  games.game = xml_int (element, "game", 1, 2, XML_REQUIRED);
  if (games.game == 2)
    {
      games.first.winner = scenario_read_side (scenario, element, "first-winner");
      games.first.decisive = xml_flag (element, "decisive");
      games.first.margin = xml_int (element, "margin", 0, MARGIN_RESIGNED, XML_REQUIRED);
    }
  return games;
}
