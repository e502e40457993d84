/* The printed key to a battle's map. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/battle-art.h"
#include "systems/cards/render/edge-art.h"
#include "systems/cards/render/print-parts.h"
#include "systems/cards/scenario/card-map.h"

#define BOX_WIDTH (BODY_WIDTH / 7)
#define LINE_PITCH 9

static char *
describe_closing (const Scenario *scenario, const gboolean *closed_to)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *names[CARD_MAX_CLASSES + 1] = { NULL };
  int count = 0;

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    if (closed_to[unit_class])
      names[count++] = scenario_class_name (scenario, unit_class);
  if (count == 0)
    return g_strdup ("");
  if (count == card_scenario_n_classes (cards))
    return g_strdup (_ ("Closed to all units"));
  if (cards->classes->len == 0)
    return g_strdup (closed_to[CLASS_SOFT] ? _ ("Closed to soft units")
                                           : _ ("Closed to armored units"));

  g_autofree char *list = g_strjoinv (", ", (char **) names);
  return g_strdup_printf (_ ("Closed to: %s"), list);
}

/* One number if it is the same for every class. */
static char *
describe_cost (const Scenario *scenario, const TerrainEffects *effects)
{
  g_autoptr (GString) costs = g_string_new (NULL);
  gboolean same = TRUE;

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (scenario_cards (scenario));
       unit_class++)
    {
      g_string_append_printf (costs, "%s%d", unit_class > 0 ? " · " : "",
                              1 + effects->extra_cost[unit_class]);
      same = same && effects->extra_cost[unit_class] == effects->extra_cost[0];
    }
  if (same)
    g_string_printf (costs, "%d", 1 + effects->extra_cost[0]);
  return g_strdup_printf (_ ("Movement cost %s"), costs->str);
}

static gboolean
has_costs (const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (guint type = 0; type < scenario->terrain_types->len; type++)
    for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
      if (cards->effects[type].extra_cost[unit_class] != 0)
        return TRUE;
  return FALSE;
}

/* A name in bold at @top, and under it the @lines up to a NULL. */
static void
print_entry (const Flow *flow, Point top, const char *name, const char *const *lines)
{
  print_line (flow->cr, scenario_text (flow->scenario, name), top, FACE_BOLD, 7.5, BOX_WIDTH - 6);
  for (int i = 0; lines[i] != NULL; i++)
    print_line (flow->cr, lines[i], (Point){ top.x, top.y + 10 + LINE_PITCH * i }, FACE_PLAIN, 7,
                BOX_WIDTH - 6);
}

static void
print_terrain (Flow *flow,
               const TerrainType *type,
               const TerrainEffects *effects,
               gboolean with_cost)
{
  g_autofree char *cost = describe_cost (flow->scenario, effects);
  g_autofree char *closing = describe_closing (flow->scenario, effects->closed_to);
  g_autofree char *numbers =
      g_strdup_printf (_ ("Cover %1$d, range bonus %2$d"), effects->cover, effects->range_bonus);
  const char *lines[] = { cost, numbers,
                          effects->rough ? _ ("Blocks sight") : _ ("Does not block sight"), closing,
                          NULL };
  Point top = flow_take (flow, BOX_WIDTH, with_cost ? 92 + LINE_PITCH : 92);

  cairo_save (flow->cr);
  cairo_translate (flow->cr, top.x, top.y + 22);
  battle_swatch_draw (flow->cr, type->look, 50);
  cairo_restore (flow->cr);
  print_entry (flow, (Point){ top.x, top.y + 52 }, type->name, with_cost ? lines : lines + 1);
}

static void
print_edge_type (Flow *flow, const EdgeType *type)
{
  g_autofree char *closing = describe_closing (flow->scenario, type->closed_to);
  /* Translators: what a type of hexside adds to a step across it, and to a target's cover. */
  g_autofree char *numbers =
      g_strdup_printf (_ ("Cost +%1$d, cover +%2$d"), type->cost, type->cover);
  Point top = flow_take (flow, BOX_WIDTH, 68);

  cairo_save (flow->cr);
  cairo_translate (flow->cr, top.x - 32, top.y);
  edge_art_draw_sample (flow->cr, type->look, 64, 28);
  cairo_restore (flow->cr);
  print_entry (flow, (Point){ top.x, top.y + 36 }, type->name,
               (const char *[]){ numbers, closing, NULL });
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
print_notes (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);

  if (has_costs (scenario))
    print_sentence (
        flow,
        g_strdup (_ (
            "Where terrain has several costs, they are for each class, in the order of the factors.")));
  if (scenario->roads->len > 0 &&
      (has_costs (scenario) || cards->edge_types->len > 0 || cards->climb > 0))
    print_sentence (flow, g_strdup (_ ("A step along a road, track or railway costs 1 in all.")));
  if (has_bridges (scenario))
    print_sentence (
        flow,
        g_strdup (_ (
            "A bridge opens a closed hexside or terrain to a unit that steps along its road. A red bar marks a road with no way across.")));
  if (!scenario_has_levels (scenario))
    return;
  print_sentence (
      flow,
      g_strdup (_ (
          "The number under a triangle is the hex’s level, which is otherwise 0. Terrain that blocks sight stands one level higher.")));
  print_sentence (
      flow, g_strdup_printf (
                _ ("Cost for each level climbed: %1$d. Cover for a target above its firer: %2$d."),
                cards->climb, cards->uphill_cover));
}

void
print_key (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);

  for (guint i = 0; i < scenario->terrain_types->len; i++)
    print_terrain (flow, &g_array_index (scenario->terrain_types, TerrainType, i),
                   &cards->effects[i], has_costs (scenario));
  flow_end_row (flow);
  for (int type = 0; type < (int) cards->edge_types->len; type++)
    print_edge_type (flow, card_scenario_edge_type (cards, type));
  print_notes (flow);
}
