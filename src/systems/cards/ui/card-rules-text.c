#include "config.h"

#include "systems/cards/ui/card-rules-text.h"

#include <glib/gi18n-lib.h>

#include "base/sight.h"
#include "core/scenario/hex-list.h"
#include "systems/cards/render/battle-art.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"
#include "widgets/rules-window.h"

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

static void
write_areas (GtkBox *box, const Scenario *scenario, AreaKind kind)
{
  for (int i = 0; i < (int) scenario_cards (scenario)->areas->len; i++)
    {
      const Area *area = card_scenario_area (scenario_cards (scenario), i);
      g_autofree char *hexes = hex_list_format (area->hexes, &scenario->grid);

      if (area->kind != kind || area->hexes->len == 0)
        continue;
      if (kind == AREA_EXIT)
        rules_add_text (
            box,
            _ ("The %s side may leave the map, for good, from these hexes, which are marked with an arrow: %s."),
            scenario_side_name (scenario, area->side), hexes);
      else
        rules_add_text (box, _ ("These hexes are closed to the %s side: %s."),
                        scenario_side_name (scenario, area->side), hexes);
    }
}

static void
write_victory (GtkBox *box, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  const Victory *victory = &cards->victory;
  const char *const headings[] = { _ ("Objective"), _ ("Points"), _ ("Held at the start by"),
                                   NULL };

  rules_add_heading (box, _ ("Winning"));
  rules_add_text (
      box,
      ngettext (
          "The %s side attacks. It wins if it has at least %d point when turn %d ends; otherwise the %s side wins.",
          "The %s side attacks. It wins if it has at least %d points when turn %d ends; otherwise the %s side wins.",
          victory->target),
      scenario_side_name (scenario, victory->attacker), victory->target, cards->turns,
      scenario_side_name (scenario, 1 - victory->attacker));

  GtkGrid *table = cards->objectives->len > 0 ? rules_add_table (box, headings) : NULL;
  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      g_autofree char *name = card_words_hex (scenario, objective->hex);
      g_autofree char *points = g_strdup_printf ("%d", objective->points);

      rules_add_row (table, NULL,
                     (const char *const[]){
                         name, points, scenario_side_name (scenario, objective->owner), NULL });
    }
  if (victory->exit_points > 0)
    rules_add_text (box,
                    ngettext ("Each attacking unit that leaves the map scores %d point.",
                              "Each attacking unit that leaves the map scores %d points.",
                              victory->exit_points),
                    victory->exit_points);
  if (victory->exit_points > 0 && victory->exit_needs != HEX_NONE)
    {
      g_autofree char *needed = card_words_hex (scenario, victory->exit_needs);

      rules_add_text (box, _ ("Exits count only if the attacker holds %s at the end."), needed);
    }
  if (victory->kill_points > 0)
    rules_add_text (box,
                    ngettext ("Each defending unit destroyed scores %d point.",
                              "Each defending unit destroyed scores %d points.",
                              victory->kill_points),
                    victory->kill_points);
  rules_add_text (
      box,
      _ ("An objective belongs to the side that last had a unit in it. If a side has no ground unit left, the other takes every objective and the game is scored at once."));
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
      box,
      _ ("A number card gives half its value in points, rounded up, and an ace gives 1. A face card lets one unit, or all the units in one hex, move one hex or fire. In a round each unit acts at most once, and each enemy is attacked at most once."));
  rules_add_text (
      box,
      _ ("The turn ends when the joker is drawn, for a round or for a shot, or when the cards run out. A joker that comes before each side has had a round is set aside."));
  rules_add_note (
      box, _ ("When to pass"),
      _ ("A unit cannot both move and fire in one round, so whoever waits shoots first. Ending a round with points unspent is better than walking into range one unit at a time. Gather out of sight, and close in on a high card, above all when few of the enemy’s cards are left."));
}

static void
write_moving (GtkBox *box, const Scenario *scenario)
{
  UnitId free_unit = find_unit (scenario, UNIT_GROUND, TRUE);
  int road_limit = scenario->variants[VARIANT_ROAD_LIMIT];

  rules_add_heading (box, _ ("Moving"));
  rules_add_text (
      box,
      ngettext (
          "A point moves a unit one hex, or brings it onto the map. At most %d unit may be in a hex, and never with an enemy. Enemies do not hinder movement in the hexes around them.",
          "A point moves a unit one hex, or brings it onto the map. At most %d units may be in a hex, and never with an enemy. Enemies do not hinder movement in the hexes around them.",
          scenario_cards (scenario)->stacking),
      scenario_cards (scenario)->stacking);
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
  write_areas (box, scenario, AREA_EXIT);
  write_areas (box, scenario, AREA_CLOSED);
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
draw_swatch (GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height, gpointer look)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  battle_swatch_draw (cr, GPOINTER_TO_INT (look), width);
}

static void
write_terrain (GtkBox *box, const Scenario *scenario)
{
  const char *const headings[] = { _ ("Terrain"), _ ("Cover"), _ ("Range"), _ ("Effects"), NULL };
  GtkGrid *table = rules_add_table (box, headings);

  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);
      const TerrainEffects *effects = &scenario_cards (scenario)->effects[i];
      GtkWidget *swatch =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 40, "content-height", 36,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      g_autofree char *cover = g_strdup_printf ("%d", effects->cover);
      g_autofree char *range =
          g_strdup_printf ("%d", scenario_cards (scenario)->range + effects->range_bonus);
      g_autoptr (GString) notes = g_string_new (NULL);

      if (effects->rough)
        phrases_add (notes, _ ("blocks sight"));
      if (effects->conceals && scenario->variants[VARIANT_FOG])
        phrases_add (notes, _ ("conceals"));
      if (effects->closed_to[CLASS_ARMORED])
        phrases_add (notes, _ ("closed to armor"));
      if (effects->closed_to[CLASS_SOFT])
        phrases_add (notes, _ ("closed to soft units"));
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                      GINT_TO_POINTER (type->look), NULL);
      rules_add_row (table, swatch,
                     (const char *const[]){ scenario_text (scenario, type->name), cover, range,
                                            notes->str, NULL });
    }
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
  rules_add_text (
      box,
      _ ("A point fires a unit at an enemy in range and in sight. Draw a card: it hits if its value plus the target’s cover is at most the firer’s factor. A counter’s left factor is against armor, and its right one against soft units. An ace is 1, and face cards miss. A hit takes a step, and losing the last destroys the unit."));
  write_terrain (box, scenario);
  rules_add_text (
      box,
      _ ("Range is counted from the firer’s terrain. Units never block sight, and nor do the two end hexes."));
  rules_add_text (box, "%s", modes[scenario->variants[VARIANT_LOS]]);
  if (!scenario->variants[VARIANT_FOG])
    return;

  rules_add_heading (box, _ ("Fog of War"));
  rules_add_text (
      box,
      _ ("You see only the enemies that your units see: in the open as far as they can fire, and in terrain that conceals usually only from the next hex. A unit that fires is seen until the end of its enemy’s next round. Moving into an unseen enemy reveals it, and wastes the move. Shaded hexes are out of sight, and a pale counter is a memory, marked with its age in rounds."));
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

static char *
describe_start (const Scenario *scenario, const CardUnit *unit)
{
  if (unit->kind != UNIT_GROUND)
    return g_strdup_printf (_ ("From turn %d"), unit->first_turn);
  if (unit->start == START_AT_HEX)
    return unit->hex != HEX_NONE ? card_words_hex (scenario, unit->hex)
                                 : g_strdup (_ ("Already on the map, unseen"));

  g_autofree char *hexes = hex_list_format (
      card_scenario_area (scenario_cards (scenario), unit->area)->hexes, &scenario->grid);
  return unit->start == START_SET_UP
             ? g_strdup_printf (_ ("Sets up in %s"), hexes)
             : g_strdup_printf (_ ("Enters at %s from turn %d"), hexes, unit->first_turn);
}

static void
write_forces (GtkBox *box, const Scenario *scenario, SideId side)
{
  const char *const headings[] = { _ ("Unit"), _ ("Class"), _ ("Factors"), _ ("Start"), NULL };
  g_autofree char *title = g_strdup_printf (_ ("%s side"), scenario_side_name (scenario, side));

  rules_add_heading (box, title);
  GtkGrid *table = rules_add_table (box, headings);

  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->side != side)
        continue;

      GtkWidget *icon =
          hf_counter_icon_new_showing (counter_for_unit (scenario, id, CARD_MAX_STEPS));
      const char *class = unit->unit_class == CLASS_ARMORED ? _ ("Armored") : _ ("Soft");
      g_autofree char *start = describe_start (scenario, unit);
      g_autoptr (GString) factors = g_string_new (NULL);

      for (int step = 0; step < unit->n_steps; step++)
        g_string_append_printf (factors, "%s%d·%d", step > 0 ? "\u00a0→\u00a0" : "",
                                unit->steps[step].against[CLASS_ARMORED],
                                unit->steps[step].against[CLASS_SOFT]);
      rules_add_row (table, icon,
                     (const char *const[]){ card_words_unit (scenario, id),
                                            unit->kind == UNIT_GROUND ? class : _ ("Support"),
                                            factors->str, start, NULL });
    }
}

void
card_rules_write (GtkBox *box, const Scenario *scenario)
{
  write_victory (box, scenario);
  write_cards (box, scenario);
  write_moving (box, scenario);
  write_firing (box, scenario);
  write_support (box, scenario);
  for (SideId side = 0; side < CARD_SIDES; side++)
    write_forces (box, scenario, side);
  rules_add_heading (box, _ ("Where These Rules Come From"));
  rules_add_text (
      box,
      _ ("The system is that of Stand at Mortain, designed by Paul Rohrbaugh. The cards, movement, stacking, range and the free unit follow what is known of the published rules. How a shot is resolved, the effects of support, exits, victory, and nearly all of the map and the factors are our reconstruction. Fog of war is our own addition."));
}
