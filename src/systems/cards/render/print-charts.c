/* The printed pages with a battle's turns, numbers, victory conditions, events and areas. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/event-words.h"
#include "systems/cards/render/print-parts.h"

static void
print_turn (Flow *flow, int turn)
{
  const GPtrArray *names = scenario_cards (flow->scenario)->turn_names;
  const double size = BODY_WIDTH / 15;
  g_autofree char *number = g_strdup_printf ("%d", turn + 1);
  Point top = flow_take (flow, size, size + 12);

  cairo_rectangle (flow->cr, top.x - size / 2, top.y, size, size);
  paint_fill (flow->cr, 0xf3eed6, 1);
  paint_stroke (flow->cr, INK, 1, 0.6);
  print_line (flow->cr, number, (Point){ top.x, top.y + 20 }, FACE_BOLD, 18, size);
  if (turn < (int) names->len)
    print_line (flow->cr, scenario_text (flow->scenario, names->pdata[turn]),
                (Point){ top.x, top.y + 39 }, FACE_PLAIN, 8, size - 4);
}

/* Runs of hexes in one column are written as their ends, as in scenario files. */
static GPtrArray *
list_runs (const Grid *grid, const Area *area)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_free);

  for (int x = 0; x < grid->width; x++)
    for (int y = 0; y < grid->height; y++)
      {
        HexId first = grid_hex (grid, (Cell){ x, y });
        HexId last = first;

        if (!area_contains (area, first))
          continue;
        for (; y + 1 < grid->height && area_contains (area, last + grid->width); y++)
          last += grid->width;
        g_ptr_array_add (runs, first == last ? g_strdup (grid_name (grid, first).text)
                                             : g_strconcat (grid_name (grid, first).text, "–",
                                                            grid_name (grid, last).text, NULL));
      }
  return runs;
}

static char *
describe_area (const Scenario *scenario, const Area *area)
{
  if (area->kind == AREA_TRIGGER)
    return g_strdup_printf (_ ("%s: for events"), area->id);

  const char *side = scenario_side_name (scenario, area->side);
  if (area->kind == AREA_SUPPLY)
    return g_strdup_printf (_ ("%1$s: %2$s supply"), area->id, side);
  if (area->kind == AREA_SET_UP)
    return g_strdup_printf (_ ("%1$s: %2$s set-up"), area->id, side);
  if (area->kind == AREA_ENTRY)
    return g_strdup_printf (_ ("%1$s: %2$s entry"), area->id, side);
  if (area->kind == AREA_EXIT)
    return g_strdup_printf (_ ("%1$s: %2$s exit"), area->id, side);
  return g_strdup_printf (_ ("%1$s: closed to %2$s units"), area->id, side);
}

static void
print_area (Flow *flow, const Area *area)
{
  g_autofree char *title = describe_area (flow->scenario, area);
  g_autoptr (GPtrArray) runs = list_runs (&flow->scenario->grid, area);

  flow_end_row (flow);
  print_line (flow->cr, title, point_add (flow_take (flow, BODY_WIDTH / 5, 12), (Point){ 0, 6 }),
              FACE_BOLD, 7.5, BODY_WIDTH / 5);
  for (guint i = 0; i < runs->len; i++)
    print_line (flow->cr, runs->pdata[i],
                point_add (flow_take (flow, BODY_WIDTH / 15, 12), (Point){ 0, 6 }), FACE_PLAIN, 7.5,
                BODY_WIDTH / 16);
}

static void
print_formation (Flow *flow, const Formation *formation)
{
  const Scenario *scenario = flow->scenario;
  UnitId leader = card_scenario_find_unit (scenario_cards (scenario), formation->leader);
  g_autofree char *text = g_strdup_printf (
      _ ("%1$s: led by %2$s, command range %3$d"), scenario_text (scenario, formation->name),
      leader != UNIT_NONE
          ? scenario_text (scenario, card_scenario_unit (scenario_cards (scenario), leader)->name)
          : "?",
      formation->command);
  Point top = flow_take (flow, BODY_WIDTH / 3, 18);
  const double width = BODY_WIDTH / 3 - 10;

  cairo_new_path (flow->cr);
  paint_rounded_path (flow->cr, top.x - width / 2, top.y + 2, width, 14, 3);
  paint_fill (flow->cr, formation->color, 1);
  paint_stroke (flow->cr, INK, 1, 0.5);
  paint_color (flow->cr, paint_ink_on (formation->color), 1);
  paint_text (flow->cr, text, (Point){ top.x, top.y + 9 }, 7.5, width - 8);
}

static void
print_rules (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);

  print_sentence (flow, g_strdup_printf (_ ("The %s side has the black cards."),
                                         scenario_side_name (scenario, cards->black_side)));
  print_sentence (flow, g_strdup_printf (_ ("Range: %1$d. Stacking limit: %2$d."), cards->range,
                                         cards->stacking));
  for (SideId side = 0; side < CARD_SIDES; side++)
    if (cards->side_points[side] > 1)
      print_sentence (
          flow, g_strdup_printf (
                    _ ("The %1$s side multiplies the points of its aces and number cards by %2$d."),
                    scenario_side_name (scenario, side), cards->side_points[side]));
  if (scenario->variants[VARIANT_ZONES])
    print_sentence (
        flow, g_strdup (_ ("A unit that steps next to an enemy moves no more in that round.")));
  for (int formation = 0; formation < (int) cards->formations->len; formation++)
    print_formation (flow, card_scenario_formation (cards, formation));
}

static void
print_objective (Flow *flow, const Objective *objective)
{
  const Scenario *scenario = flow->scenario;
  SideId attacker = scenario_cards (scenario)->victory.attacker;
  HexName hex = grid_name (&scenario->grid, objective->hex);
  GString *text = g_string_new (NULL);

  if (objective->scores_for == FOR_BOTH)
    g_string_printf (
        text, _ ("%1$s scores for either side: %2$d at the end, and %3$d as each turn ends."),
        hex.text, objective->points, objective->per_turn);
  else
    g_string_printf (
        text, _ ("%1$s scores for the %2$s side: %3$d at the end, and %4$d as each turn ends."),
        hex.text,
        scenario_side_name (scenario,
                            objective->scores_for == FOR_ATTACKER ? attacker : 1 - attacker),
        objective->points, objective->per_turn);
  if (objective->supplied)
    g_string_append_printf (text, " %s", _ ("It has to be supplied."));
  print_sentence (flow, g_string_free (text, FALSE));
}

static void
print_victory (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);
  const Victory *victory = &cards->victory;

  print_sentence (
      flow, g_strdup_printf (ngettext ("The %1$s side attacks, and needs %2$d point to win.",
                                       "The %1$s side attacks, and needs %2$d points to win.",
                                       ABS (victory->target)),
                             scenario_side_name (scenario, victory->attacker), victory->target));
  print_sentence (
      flow, g_strdup_printf (
                _ ("Points for each unit that exits: %1$d. Points for each enemy destroyed: %2$d."),
                victory->exit_points, victory->kill_points));
  if (victory->exit_needs != HEX_NONE)
    print_sentence (flow,
                    g_strdup_printf (_ ("Exits count only if the attacker holds %s at the end."),
                                     grid_name (&scenario->grid, victory->exit_needs).text));
  if (victory->decisive > 0)
    print_sentence (flow,
                    g_strdup_printf (_ ("A score of at least %1$d, or below %2$d, is decisive."),
                                     victory->target + victory->decisive,
                                     victory->target - victory->decisive));
  if (card_scenario_needs_format (scenario) == 1)
    return;
  print_sentence (flow, g_strdup (_ ("The score is the attacker’s points less the defender’s.")));
  for (guint i = 0; i < cards->objectives->len; i++)
    print_objective (flow, &g_array_index (cards->objectives, Objective, i));
}

/* The sentences of the events that are @secret, or of those that are not. */
static GPtrArray *
describe_events (const Scenario *scenario, gboolean secret)
{
  const CardScenario *cards = scenario_cards (scenario);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < (int) cards->events->len; i++)
    {
      const ScriptedEvent *event = card_scenario_event (cards, i);
      char *text = !event->secret == !secret ? scripted_event_describe (scenario, event) : NULL;

      if (text != NULL)
        g_ptr_array_add (texts, text);
    }
  return texts;
}

static void
print_events (Flow *flow, const GPtrArray *texts)
{
  for (guint i = 0; i < texts->len; i++)
    print_sentence (flow, g_strdup (texts->pdata[i]));
  if (texts->len > 0)
    flow_take (flow, BODY_WIDTH, 10);
}

void
print_charts (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autoptr (GPtrArray) events = describe_events (scenario, FALSE);
  g_autoptr (GPtrArray) secrets = describe_events (scenario, TRUE);
  Flow flow = { .cr = cr,
                .scenario = scenario,
                .caption = _ ("Turns, terrain, victory and areas") };

  flow_start_page (&flow);
  for (int turn = 0; turn < cards->turns; turn++)
    print_turn (&flow, turn);
  flow_end_row (&flow);
  print_key (&flow);
  print_rules (&flow);
  print_victory (&flow);
  flow_take (&flow, BODY_WIDTH, 10);
  print_events (&flow, events);
  for (int area = 0; area < (int) cards->areas->len; area++)
    print_area (&flow, card_scenario_area (cards, area));
  cairo_show_page (cr);
  if (secrets->len == 0)
    return;

  flow.caption = _ ("Secret events, for an umpire. The players should not read this page.");
  flow_start_page (&flow);
  print_events (&flow, secrets);
  cairo_show_page (cr);
}
