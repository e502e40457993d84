/* The terrain, hexsides, heights and areas of a battle. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/hex-list.h"
#include "core/scenario/text.h"
#include "systems/cards/render/battle-art.h"
#include "systems/cards/render/edge-art.h"
#include "systems/cards/render/rulebook-parts.h"
#include "systems/cards/scenario/card-map.h"

char *
card_rules_describe_area (const Scenario *scenario, const Area *area)
{
  g_autofree char *hexes = hex_list_format (area->hexes, &scenario->grid);

  return area_has_name (area)
             ? g_strdup_printf ("%s (%s)", scenario_text (scenario, area->name), hexes)
             : g_steal_pointer (&hexes);
}

void
card_rules_write_areas (Rulebook *book, const Scenario *scenario, AreaKind kind)
{
  for (int i = 0; i < (int) scenario_cards (scenario)->areas->len; i++)
    {
      const Area *area = card_scenario_area (scenario_cards (scenario), i);
      g_autofree char *hexes = card_rules_describe_area (scenario, area);

      if (area->kind != kind || area->hexes->len == 0)
        continue;
      if (kind == AREA_EXIT)
        rulebook_text (
            book,
            _ ("The %s side may leave the map, for good, from these hexes, which are marked with an arrow: %s."),
            scenario_side_name (scenario, area->side), hexes);
      else if (kind == AREA_SUPPLY)
        rulebook_text (
            book,
            _ ("The %1$s side has its supply in these hexes, which are marked with a barred circle: %2$s."),
            scenario_side_name (scenario, area->side), hexes);
      else
        rulebook_text (book, _ ("These hexes are closed to the %s side: %s."),
                       scenario_side_name (scenario, area->side), hexes);
    }
}

static void
draw_swatch (cairo_t *cr, int look, double width, double height)
{
  cairo_translate (cr, width / 2, height / 2);
  battle_swatch_draw (cr, (Look) look, width);
}

static void
add_closed_to (GString *notes, const Scenario *scenario, const gboolean *closed_to)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    if (closed_to[unit_class] && cards->classes->len > 0)
      /* Translators: a class of unit, such as "Horse". */
      phrases_add (notes, _ ("closed to %s"), scenario_class_name (scenario, unit_class));
    else if (closed_to[unit_class])
      phrases_add (notes, "%s",
                   unit_class == CLASS_ARMORED ? _ ("closed to armor")
                                               : _ ("closed to soft units"));
}

static void
add_costs (GString *notes, const Scenario *scenario, const TerrainEffects *effects)
{
  int n_classes = card_scenario_n_classes (scenario_cards (scenario));
  gboolean alike = TRUE;

  for (UnitClass unit_class = 0; unit_class < n_classes; unit_class++)
    alike = alike && effects->extra_cost[unit_class] == effects->extra_cost[0];
  if (alike && effects->extra_cost[0] > 0)
    phrases_add (notes, _ ("costs %d"), 1 + effects->extra_cost[0]);
  for (UnitClass unit_class = 0; !alike && unit_class < n_classes; unit_class++)
    if (effects->extra_cost[unit_class] > 0 && !effects->closed_to[unit_class])
      phrases_add (notes, _ ("costs %1$d for %2$s"), 1 + effects->extra_cost[unit_class],
                   scenario_class_name (scenario, unit_class));
}

void
card_rules_write_terrain (Rulebook *book, const Scenario *scenario)
{
  const char *const headings[] = { _ ("Terrain"), _ ("Cover"), _ ("Range"), _ ("Effects"), NULL };
  book->table (book, headings);

  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);
      const TerrainEffects *effects = &scenario_cards (scenario)->effects[i];
      g_autofree char *cover = g_strdup_printf ("%d", effects->cover);
      g_autofree char *range =
          g_strdup_printf ("%d", scenario_cards (scenario)->range + effects->range_bonus);
      g_autoptr (GString) notes = g_string_new (NULL);

      if (effects->rough)
        phrases_add (notes, _ ("blocks sight"));
      if (effects->conceals && scenario->variants[VARIANT_FOG])
        phrases_add (notes, _ ("conceals"));
      add_costs (notes, scenario, effects);
      add_closed_to (notes, scenario, effects->closed_to);
      book->row (book, (RowIcon){ NULL, draw_swatch, (int) type->look },
                 (const char *const[]){ scenario_text (scenario, type->name), cover, range,
                                        notes->str, NULL });
    }
}

static void
draw_edge_sample (cairo_t *cr, int look, double width, double height)
{
  edge_art_draw_sample (cr, (EdgeLook) look, width, height);
}

static gboolean
has_bridges (const Scenario *scenario)
{
  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (scenario_road (scenario, road)->traits.bridges)
      return TRUE;
  return FALSE;
}

static void
write_edge_type (Rulebook *book, const Scenario *scenario, const EdgeType *type)
{
  g_autofree char *cost = g_strdup_printf ("+%d", type->cost);
  g_autofree char *cover = g_strdup_printf ("+%d", type->cover);
  g_autoptr (GString) notes = g_string_new (NULL);

  add_closed_to (notes, scenario, type->closed_to);
  book->row (book, (RowIcon){ NULL, draw_edge_sample, (int) type->look },
             (const char *const[]){ scenario_text (scenario, type->name),
                                    type->cost > 0 ? cost : "", type->cover > 0 ? cover : "",
                                    notes->str, NULL });
}

void
card_rules_write_hexsides (Rulebook *book, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *const headings[] = { _ ("Hexside"), _ ("Cost"), _ ("Cover"), _ ("Effects"), NULL };

  if (cards->edge_types->len > 0)
    {
      book->heading (book, _ ("Hexsides"));
      rulebook_text (
          book,
          _ ("A hexside adds its cost to a step across it, and its cover to that of a unit that is fired at from just across it. It never blocks sight."));

      book->table (book, headings);

      for (int i = 0; i < (int) cards->edge_types->len; i++)
        write_edge_type (book, scenario, card_scenario_edge_type (cards, i));
    }
  if (has_bridges (scenario))
    rulebook_text (
        book,
        _ ("A bridge lets any unit cross closed ground, as long as it steps along the bridge’s road."));
}

void
card_rules_write_heights (Rulebook *book, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  if (!scenario_has_levels (scenario))
    return;
  book->heading (book, _ ("Heights"));
  rulebook_text (
      book,
      _ ("Contours show each hex’s level. A line of sight runs from the level of one end to that of the other, and is blocked by any hex that rises above it. Terrain that blocks sight stands one level above its ground."));
  if (cards->climb > 0 && card_rules_abilities (scenario).allowances)
    rulebook_text (
        book, _ ("Off the roads, each level that a unit climbs costs %d more of its allowance."),
        cards->climb);
  if (cards->uphill_cover > 0)
    rulebook_text (book, _ ("A unit that stands higher than the firer has %d more cover."),
                   cards->uphill_cover);
}
