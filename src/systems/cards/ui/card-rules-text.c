#include "config.h"

#include "systems/cards/ui/card-rules-text.h"

#include <glib/gi18n-lib.h>

#include "base/sight.h"
#include "systems/cards/render/event-words.h"
#include "systems/cards/ui/card-rules-parts.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/labels.h"

static void
write_prose (GtkBox *box, const Scenario *scenario, const char *heading, const char *prose)
{
  g_auto (GStrv) paragraphs = g_strsplit (prose, "\n", -1);

  if (paragraphs[0] != NULL)
    rules_add_heading (box, heading);
  for (int i = 0; paragraphs[i] != NULL; i++)
    rules_add_text (box, "%s", scenario_text (scenario, paragraphs[i]));
}

static UnitId
find_unit (const Scenario *scenario, UnitKind kind, gboolean free)
{
  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->kind == kind && (unit->free || !free))
        return id;
    }
  return UNIT_NONE;
}

/* Rule 14.4: but for messages and secret ones. */
static void
write_events (GtkBox *box, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  gboolean headed = FALSE;

  for (int i = 0; i < (int) cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);
      g_autofree char *text = event->secret ? NULL : scripted_event_describe (scenario, event);

      if (text == NULL)
        continue;
      if (!headed)
        rules_add_heading (box, _ ("Events"));
      headed = TRUE;
      rules_add_text (box, "%s", text);
    }
}

static void
write_cards (GtkBox *box, const Scenario *scenario)
{
  SideId black = scenario_cards (scenario)->black_side;

  rules_add_heading (box, _ ("Cards, Rounds and Turns"));
  rules_add_text (
      box,
      _ ("Each turn starts with a shuffled deck of 52 cards and a joker, and each round starts by drawing a card. Black gives the round to the %s side, and red to the %s side. A side may get many rounds in a row."),
      scenario_side_name (scenario, black), scenario_side_name (scenario, 1 - black));
  rules_add_text (
      box, "%s",
      card_rules_abilities (scenario).allowances
          ? _ ("A number card gives half its value in points, rounded up, and an ace gives 1. A face card lets one unit, or all the units in one hex, move or fire. In a round each unit either moves or fires, and each enemy is attacked at most once.")
          : _ ("A number card gives half its value in points, rounded up, and an ace gives 1. A face card lets one unit, or all the units in one hex, move one hex or fire. In a round each unit acts at most once, and each enemy is attacked at most once."));
  for (SideId side = 0; side < CARD_SIDES; side++)
    if (scenario_cards (scenario)->side_points[side] > 1)
      rules_add_text (box, _ ("The %1$s side multiplies the points of its cards by %2$d."),
                      scenario_side_name (scenario, side),
                      scenario_cards (scenario)->side_points[side]);
  rules_add_text (
      box,
      _ ("The turn ends when the joker is drawn, for a round or for a shot, or when the cards run out. A joker that comes before each side has had a round is set aside."));
  rules_add_note (
      box, _ ("When to pass"),
      _ ("A unit cannot both move and fire in one round, so whoever waits shoots first. Ending a round with points unspent is better than walking into range one unit at a time. Gather out of sight, and close in on a high card, above all when few of the enemy’s cards are left."));
}

static void
write_steps (GtkBox *box, const Scenario *scenario)
{
  Abilities abilities = card_rules_abilities (scenario);
  int stacking = scenario_cards (scenario)->stacking;

  if (!abilities.allowances && !scenario->variants[VARIANT_ZONES])
    rules_add_text (
        box,
        ngettext (
            "A point moves a unit one hex, or brings it onto the map. At most %d unit may be in a hex, and never with an enemy. Enemies do not hinder movement in the hexes around them.",
            "A point moves a unit one hex, or brings it onto the map. At most %d units may be in a hex, and never with an enemy. Enemies do not hinder movement in the hexes around them.",
            scenario_cards (scenario)->stacking),
        scenario_cards (scenario)->stacking);
  else
    rules_add_text (
        box,
        ngettext (
            "A point moves a unit one hex, or brings it onto the map. At most %d unit may be in a hex, and never with an enemy.",
            "A point moves a unit one hex, or brings it onto the map. At most %d units may be in a hex, and never with an enemy.",
            stacking),
        stacking);
  if (abilities.allowances)
    rules_add_text (
        box,
        _ ("After that first step it moves on for nothing, as far as its allowance covers, and other units may act in between. The allowance is 1 unless the counter shows more. Every step, the first too, takes the cost of the terrain from it, or 1 along a road. The first step is allowed whatever it costs."));
  if (abilities.immobile)
    rules_add_text (box, _ ("A unit with an allowance of 0 never leaves its hex."));
  if (scenario->variants[VARIANT_ZONES])
    rules_add_text (
        box,
        _ ("A unit that steps next to an enemy that its side sees moves no farther in that round, unless the hexside between them is closed to that enemy. Such hexes are hatched in red."));
}

static void
write_moving (GtkBox *box, const Scenario *scenario)
{
  UnitId free_unit = find_unit (scenario, UNIT_GROUND, TRUE);
  int road_limit = scenario->variants[VARIANT_ROAD_LIMIT];

  rules_add_heading (box, _ ("Moving"));
  write_steps (box, scenario);
  if (road_limit > 1)
    rules_add_text (
        box,
        ngettext ("A unit that keeps to a road may move %d hex in a round, at a point each.",
                  "A unit that keeps to a road may move %d hexes in a round, at a point each.",
                  road_limit),
        road_limit);
  if (scenario->variants[VARIANT_STACK_ENTRY] == STACK_ENTRY_ALL)
    rules_add_text (box, _ ("Entering on top of a unit that entered in this round costs nothing."));
  if (scenario->variants[VARIANT_STACK_ENTRY] == STACK_ENTRY_FREE_UNIT)
    rules_add_text (
        box,
        _ ("Entering on top of a unit that entered in this round costs nothing, if one of the two is a free unit."));
  if (scenario->variants[VARIANT_STACK_ENTRY] != STACK_ENTRY_OFF &&
      card_rules_abilities (scenario).allowances)
    rules_add_text (box, _ ("A unit that enters for nothing gets no free steps."));
  card_rules_write_areas (box, scenario, AREA_EXIT);
  card_rules_write_areas (box, scenario, AREA_CLOSED);
  rules_add_note (
      box, _ ("When to enter"),
      _ ("Units in the reserve are safe, but do nothing, and any card may end the turn. Enter early, out of the enemy’s sight and in pairs, so that face cards move two units at once."));
  if (free_unit == UNIT_NONE)
    return;

  g_autofree char *title =
      g_strdup_printf (_ ("What %s is for"), card_words_unit (scenario, free_unit));

  rules_add_text (
      box,
      _ ("%s is a free unit: one such unit in a hex does not count toward the limit. When it starts a round with another unit and one of them pays to act, the other may act for nothing."),
      card_words_unit (scenario, free_unit));
  rules_add_note (
      box, title,
      _ ("It buys two actions with one point, and adds a gun to a full stack. Keep it with a partner at the head of the attack; alone, it is only another unit."));
}

static void
write_shots (GtkBox *box, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autoptr (GString) classes = g_string_new (NULL);

  for (UnitClass unit_class = 0; unit_class < (int) cards->classes->len; unit_class++)
    phrases_add (classes, "%s", scenario_class_name (scenario, unit_class));
  if (cards->classes->len == 0)
    rules_add_text (
        box,
        _ ("A point fires a unit at an enemy in range and in sight. Draw a card: it hits if its value plus the target’s cover is at most the firer’s factor. A counter’s left factor is against armor, and its right one against soft units. An ace is 1, and face cards miss. A hit takes a step, and losing the last destroys the unit."));
  else
    rules_add_text (
        box,
        _ ("A point fires a unit at an enemy in range and in sight. Draw a card: it hits if its value plus the target’s cover is at most the firer’s factor. A counter has a factor against each class of target, in this order: %s. An ace is 1, and face cards miss. A hit takes a step, and losing the last destroys the unit."),
        classes->str);
}

static void
write_ranges (GtkBox *box, const Scenario *scenario)
{
  Abilities abilities = card_rules_abilities (scenario);

  if (abilities.own_ranges)
    rules_add_text (
        box,
        _ ("The table gives the range of a unit whose counter shows none. Terrain lengthens a unit’s own range by as much."));
  if (abilities.melee)
    rules_add_text (
        box,
        _ ("A range of 1 is melee. It is never lengthened, and does not reach across a hexside that is closed to the attacker, except by a bridge."));
  if (abilities.indirect)
    rules_add_text (
        box,
        _ ("Indirect fire needs no line of sight of its own if a friend has the target in sight. Hexsides and higher ground give no cover against it."));
}

static void
write_firing (GtkBox *box, const Scenario *scenario)
{
  const char *const modes[] = {
    [SIGHT_STANDARD] = _ (
        "A line that runs between two hexes is blocked if the one with the higher number blocks sight."),
    [SIGHT_EITHER] =
        _ ("A line that runs between two hexes is blocked if either of them blocks sight."),
    [SIGHT_BOTH] =
        _ ("A line that runs between two hexes is blocked only if both of them block sight."),
  };

  rules_add_heading (box, _ ("Firing"));
  write_shots (box, scenario);
  card_rules_write_terrain (box, scenario);
  rules_add_text (
      box,
      _ ("Range is counted from the firer’s terrain. Units never block sight, and nor do the two end hexes."));
  write_ranges (box, scenario);
  rules_add_text (box, "%s", modes[scenario->variants[VARIANT_LOS]]);
}

static void
write_fog (GtkBox *box, const Scenario *scenario)
{
  if (!scenario->variants[VARIANT_FOG])
    return;

  rules_add_heading (box, _ ("Fog of War"));
  rules_add_text (
      box,
      _ ("You see only the enemies that your units see: in the open as far as they can fire, and in terrain that conceals usually only from the next hex. A unit that fires is seen until the end of its enemy’s next round. Moving into an unseen enemy reveals it, and wastes the move. Shaded hexes are out of sight, and a pale counter is a memory, marked with its age in rounds."));
  if (card_rules_abilities (scenario).own_ranges)
    rules_add_text (
        box,
        _ ("Whatever its own range, a unit sees at least as far as the range in the table of terrain."));
}

static void
write_support (GtkBox *box, const Scenario *scenario)
{
  const AirCover *cover = &scenario_cards (scenario)->air_cover;
  gboolean guns = find_unit (scenario, UNIT_ARTILLERY, FALSE) != UNIT_NONE;
  gboolean air = find_unit (scenario, UNIT_AIR, FALSE) != UNIT_NONE;

  if (!guns && !air)
    return;
  rules_add_heading (box, _ ("Support"));
  rules_add_text (
      box,
      _ ("Each support can be used once a turn, for a point or a face card, and fires like a unit."));
  if (guns)
    rules_add_text (
        box, _ ("Artillery fires at any enemy that one of your units has in range and in sight."));
  if (!air)
    return;

  rules_add_text (
      box,
      _ ("Air either strikes any enemy that you see, or flies cover until the turn ends. Cover has a radius of %d. An enemy under it pays %d more to move, and adds %d to the card when it fires."),
      cover->radius, cover->move_cost, cover->fire_penalty);
  rules_add_text (box, "%s",
                  scenario->variants[VARIANT_VACANT_COVER]
                      ? _ ("Cover may be placed on any hex.")
                      : _ ("Cover must be placed on a hex that holds an enemy."));
  rules_add_note (
      box, _ ("How to use air"),
      _ ("Cover is worth most early in a turn, over a mass of units that still have far to go. Late in a turn, or against a reduced unit in the open, strike instead. Air that is unused when the joker comes is wasted."));
}

void
card_rules_write (GtkBox *box, const Scenario *scenario)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("Orders for the %s Side"), scenario_side_name (scenario, side));

      /* A side's own scenario lacks the other's. Before a game, neither is given away. */
      if (scenario_cards (scenario)->briefings[1 - side][0] == '\0')
        write_prose (box, scenario, heading, scenario_cards (scenario)->briefings[side]);
    }
  card_rules_write_victory (box, scenario);
  write_events (box, scenario);
  write_cards (box, scenario);
  card_rules_write_formations (box, scenario);
  write_moving (box, scenario);
  write_firing (box, scenario);
  card_rules_write_hexsides (box, scenario);
  card_rules_write_heights (box, scenario);
  write_fog (box, scenario);
  write_support (box, scenario);
  for (SideId side = 0; side < CARD_SIDES; side++)
    card_rules_write_forces (box, scenario, side);
  write_prose (box, scenario, _ ("Designer’s Notes"), scenario_cards (scenario)->notes);
  rules_add_heading (box, _ ("Where These Rules Come From"));
  rules_add_text (
      box,
      _ ("The system is that of Stand at Mortain, designed by Paul Rohrbaugh. The cards, movement, stacking, range and the free unit follow what is known of the published rules. How a shot is resolved, the effects of support, exits, victory, and nearly all of the map and the factors are our reconstruction. Fog of war is our own addition."));
  if (card_scenario_needs_format (scenario) > 1)
    rules_add_text (
        box, _ ("This scenario also uses rules of our own that the original does not have."));
}
