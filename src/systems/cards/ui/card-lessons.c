#include "config.h"

#include "systems/cards/ui/card-lessons.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/scenario/card-scenario.h"

static const Lesson attacking[] = {
  { DEED_SELECT, N_ ("Cards"),
    N_ ("Each round starts with a card. Red cards are yours, and black ones the enemy’s. A number card gives half its value in actions, and a face card lets one unit or stack act."),
    N_ ("Click one of your green counters.") },
  { DEED_MOVE, N_ ("Moving"),
    N_ ("An action moves a unit one hex. Each unit acts only once in a round, and you can undo a move until the next card is drawn."),
    N_ ("Click a dashed hex, or drag the counter there.") },
  { DEED_TAKE_COVER, N_ ("Cover"),
    N_ ("Woods, villages and hills make a unit harder to hit. Point at a hex to read its cover in the side panel."),
    N_ ("Move a unit into the woods or onto the hill.") },
  { DEED_TRACE_SIGHT, N_ ("Sight"),
    N_ ("Units fire two hexes, or three from a hill, but never through woods, villages or hills."),
    N_ ("Press Sight at the top, click a hex, and point at a hatched one to see what blocks the line.") },
  { DEED_PASS, N_ ("Ending the round"),
    N_ ("You need not use every action. A unit cannot both move and fire in one round, so whoever waits often shoots first."),
    N_ ("Press Sight again to put it away, then press End Round.") },
  { DEED_FIRE, N_ ("Firing"),
    N_ ("A shot draws a card. It hits if the card plus the target’s cover is no more than your factor: the left number against armor, the right against soft units. Face cards miss."),
    N_ ("Bring a unit within range, select it, and click an enemy that shows a percentage.") },
  { DEED_COUNT_CARDS, N_ ("Counting cards"),
    N_ ("Cards that are gone do not come back until the next turn, so the odds change as the deck runs down."),
    N_ ("Click the number of cards in the side panel to see which are left.") },
  { DEED_SEE_JOKER, N_ ("The joker"),
    N_ ("The turn ends the moment the joker is drawn, so you never know how much time you have."),
    N_ ("Play on until the joker comes.") },
  { DEED_WIN, N_ ("Winning"),
    N_ ("A numbered disc marks an objective. It belongs to whoever last had a unit there, and it counts when the last turn ends."),
    N_ ("Take the village, and hold it or destroy the enemy.") },
};

static const Lesson defending[] = {
  { DEED_PLACE, N_ ("Choosing positions"),
    N_ ("In most battles the defender chooses where to stand. Look for cover with a clear view of the road, and keep someone in the objective."),
    N_ ("Click a counter in your reserve, then a dashed hex.") },
  { DEED_STACK_FREE_UNIT, N_ ("Free units"),
    N_ ("A hex holds two units. One with a star is a free unit, which does not count against that limit, and fights best with company."),
    N_ ("Put the tank destroyers in a hex with another unit.") },
  { DEED_FINISH_SET_UP, N_ ("Starting"),
    N_ ("Until the battle starts, you can drag any unit to another place."),
    N_ ("Place the rest, and press Start Battle.") },
  { DEED_STRIKE, N_ ("Air strikes"),
    N_ ("Aircraft can attack any enemy on the map, however far off. Each flight costs an action, and flies once in a turn."),
    N_ ("When the enemy has entered, press Air Strike and click a target.") },
  { DEED_FLY_COVER, N_ ("Air cover"),
    N_ ("A flight can instead hang over an enemy until the turn ends. Moving there or in the next hex costs an extra action, and shots from there hit less often."),
    N_ ("Once a flight is ready, press Air Cover and click an enemy.") },
  { DEED_SHELL, N_ ("Artillery"),
    N_ ("Your guns are off the map, and fire once in a turn. They need one of your units to have the target in range and sight, but that unit can still act."),
    N_ ("Let the enemy come within two hexes, press Artillery, and click a target.") },
  { DEED_USE_WAIVER, N_ ("The waiver"),
    N_ ("When a free unit begins the round with a friend and one of them acts, the other acts for free. That is two shots for one action."),
    N_ ("Act with the tank destroyers, and then with a unit from their hex.") },
  { DEED_WIN, N_ ("Holding on"),
    N_ ("The attacker has to come to you, so a defender in cover shoots first. Use your guns and aircraft in every turn, since the joker can end it at any moment."),
    N_ ("Keep the village until the last turn ends.") },
};

static const Lesson marching[] = {
  { DEED_MARCH, N_ ("Marching"),
    N_ ("A number in an arrow is how far a unit goes for one action. Woods and slopes use up more of that, and a road never does."),
    N_ ("Select your horse, and click a hex two or more away.") },
  { DEED_SELECT_LEADER, N_ ("Formations"),
    N_ ("A colored stripe marks a formation. A face card activates all of it at once, as far as its leader commands, so keep them together."),
    N_ ("Click the counter with the crown, to see how far that is.") },
  { DEED_CLIMB, N_ ("Heights"),
    N_ ("Contours mark the levels. From high ground a unit sees over lower hills, and is harder to hit from below."),
    N_ ("Move your guns up onto the ridge.") },
  { DEED_FIRE_FAR, N_ ("Ranges"),
    N_ ("A number in a gold disc is a unit’s own range. Guns reach four hexes and muskets two, while horse must be next to its target."),
    N_ ("Fire the guns at an enemy three or four hexes away.") },
  { DEED_CROSS, N_ ("Rivers"),
    N_ ("Rivers, walls and hedges lie between hexes. This river can be crossed only by the bridge or at the ford in the south, where an enemy on the far bank has extra cover."),
    N_ ("Move a unit across the river.") },
  { DEED_CLOSE_IN, N_ ("Zones of control"),
    N_ ("The hexes round an enemy are hatched in red. A unit that steps into one stops there, so a thin line can hold up horse."),
    N_ ("Move a unit next to an enemy.") },
  { DEED_READ_NEWS, N_ ("Events"),
    N_ ("Reserves, weather and blown bridges can change a battle. Rules lists the events that both sides know of."),
    N_ ("Play on until there is news.") },
  { DEED_WIN, N_ ("Scoring"),
    N_ ("The bridge earns a point in each turn for whoever holds it, and the town scores at the end. Point at the score to see the account. A wide margin makes a victory decisive."),
    N_ ("Take the bridge early, and then the town.") },
};

static SideId
attacker (const Scenario *scenario)
{
  return scenario_cards (scenario)->victory.attacker;
}

static SideId
defender (const Scenario *scenario)
{
  return 1 - attacker (scenario);
}

/* Each seed is a shuffle whose first cards suit the first lessons. */
const Tutorial card_tutorials[] = {
  { "tutorial", "tutorial-defense", 380, "recruit", attacker },
  { "tutorial-defense", "tutorial-ground", 57, "recruit", defender },
  { "tutorial-ground", "mortain", 10, "recruit", attacker },
  { NULL },
};

const Lesson *
card_lessons_of (const Tutorial *tutorial)
{
  static const Lesson *const courses[] = { attacking, defending, marching };

  return courses[tutorial - card_tutorials];
}
