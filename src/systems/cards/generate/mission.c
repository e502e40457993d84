/* Where the sides start, what they fight for, and for how long. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define MIN_LESSER_OBJECTIVES 2
#define MIN_TURNS 5
#define POINTS_A_TURN 24 /* that a side's cards give it, roughly */

static gboolean
is_firm (const Sketch *sketch, HexId hex)
{
  return sketch->ground[hex] != GROUND_MARSH && sketch->ground[hex] != GROUND_RIVER &&
         sketch->ground[hex] != GROUND_BRIDGE;
}

static Area *
area_at (Sketch *sketch, int area)
{
  return &g_array_index (sketch->cards->areas, Area, area);
}

/* The firm ground of the depths from @first to @last. */
static int
fill_band (Sketch *sketch, int area, int first, int last)
{
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    if (is_firm (sketch, hex) && sketch_depth (sketch, hex) >= first &&
        sketch_depth (sketch, hex) <= last)
      area_set (area_at (sketch, area), hex, TRUE);
  return area;
}

static int
front_depth (const Sketch *sketch)
{
  return MAX (3, sketch_depth_at (sketch, 36));
}

static void
mark_starts (Sketch *sketch)
{
  int last = sketch->length - 1;

  sketch->entry[ATTACKER] = fill_band (
      sketch, sketch_add_area (sketch, "approach", _ ("Approach"), AREA_ENTRY, ATTACKER), 0, 0);
  sketch->entry[DEFENDER] = fill_band (
      sketch, sketch_add_area (sketch, "rear", _ ("Rear"), AREA_ENTRY, DEFENDER), last, last);
  sketch->set_up[ATTACKER] = sketch->set_up[DEFENDER] = AREA_NONE;
  fill_band (sketch, sketch_add_area (sketch, "attacker-edge", NULL, AREA_CLOSED, DEFENDER), 0, 0);
  if (sketch->plan.kind != SKIRMISH_BREAKTHROUGH)
    fill_band (sketch, sketch_add_area (sketch, "defender-edge", NULL, AREA_CLOSED, ATTACKER), last,
               last);
  if (sketch->plan.kind == SKIRMISH_MEETING)
    return;
  sketch->set_up[DEFENDER] =
      fill_band (sketch, sketch_add_area (sketch, "line", _ ("Line"), AREA_SET_UP, DEFENDER),
                 front_depth (sketch), last - 1);
  if (sketch->length >= 11 && sketch_chance (sketch, 40))
    sketch->set_up[ATTACKER] = fill_band (
        sketch, sketch_add_area (sketch, "start-line", _ ("Start line"), AREA_SET_UP, ATTACKER), 0,
        1);
}

static gboolean
mark_exits (Sketch *sketch)
{
  Area *exits =
      area_at (sketch, sketch_add_area (sketch, "exits", _ ("Exits"), AREA_EXIT, ATTACKER));

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    if (sketch->on_road[hex] && sketch_on_rim (sketch, hex, RIM_DEFENDER))
      area_set (exits, hex, TRUE);
  sketch->cards->victory.exit_points = 2;
  if (sketch_chance (sketch, 50))
    sketch->cards->victory.exit_needs = sketch->towns[0];
  return exits->hexes->len > 0;
}

static SideId
first_owner (const Sketch *sketch, HexId hex)
{
  gboolean is_behind = 2 * sketch_depth (sketch, hex) < sketch->length - 1;

  return sketch->plan.kind == SKIRMISH_MEETING && is_behind ? ATTACKER : DEFENDER;
}

static void
add_objective (Sketch *sketch, HexId hex, int points)
{
  Objective objective = { .hex = hex, .points = points, .owner = first_owner (sketch, hex) };

  g_array_append_val (sketch->cards->objectives, objective);
}

static gboolean
is_contested (const Sketch *sketch, HexId hex)
{
  int depth = sketch_depth (sketch, hex);

  if (sketch->plan.kind == SKIRMISH_MEETING)
    return MIN (depth, sketch->length - 1 - depth) >= MAX (1, sketch_depth_at (sketch, 22));
  return depth >= front_depth (sketch) && depth <= sketch_depth_at (sketch, 88);
}

/* The chief town, and lesser places, of which a meeting has some in each half of the map. FALSE if
 * there are too few. */
static gboolean
choose_objectives (Sketch *sketch)
{
  const GArray *places = sketch->scenario->places;
  gboolean meets = sketch->plan.kind == SKIRMISH_MEETING;
  int most = MIN_LESSER_OBJECTIVES + sketch->n_hexes / 60;
  int points = sketch->plan.kind == SKIRMISH_BREAKTHROUGH ? 2 : 3;
  int counts[CARD_SIDES] = { 0 };

  add_objective (sketch, sketch->towns[0], 2 * points + (sketch->plan.basic ? 2 : 0));
  /* Hills come last among the places, and so are the first to be taken. */
  for (guint i = places->len - 1; i > 0; i--)
    {
      HexId hex = g_array_index (places, Place, i).hex;
      int *count = &counts[first_owner (sketch, hex)];

      if (!is_contested (sketch, hex) || !is_firm (sketch, hex) ||
          *count == (meets ? (most + 1) / 2 : most))
        continue;
      add_objective (sketch, hex, points + sketch_roll (sketch, -1, 1));
      (*count)++;
    }
  return meets ? counts[ATTACKER] > 0 && counts[DEFENDER] > 0
               : counts[DEFENDER] >= MIN_LESSER_OBJECTIVES;
}

/* In a meeting both sides score, and holding on may pay as well as holding last. */
static void
vary_scoring (Sketch *sketch)
{
  gboolean for_both = sketch->plan.kind == SKIRMISH_MEETING;
  gboolean by_turn = sketch_chance (sketch, for_both ? 60 : 30);

  for (guint i = 0; i < sketch->cards->objectives->len; i++)
    {
      Objective *objective = &g_array_index (sketch->cards->objectives, Objective, i);

      objective->scores_for = for_both ? FOR_BOTH : FOR_ATTACKER;
      if (for_both)
        objective->points = (objective->points + 1) * 2 / 3;
      objective->per_turn = by_turn && i == 0;
    }
}

/* Long enough for every unit to march to the fight, and to fire a few times there. */
static void
allow_time (Sketch *sketch)
{
  static const int percents[] = {
    [SKIRMISH_ASSAULT] = 70, [SKIRMISH_MEETING] = 55, [SKIRMISH_BREAKTHROUGH] = 85
  };
  CardScenario *cards = sketch->cards;
  int march = sketch_depth_at (sketch, percents[sketch->plan.kind]);
  int root = 1;

  while (root * root < sketch->n_hexes)
    root++;
  sketch->n_units = sketch->plan.basic ? root + 1 : MAX (root + 1, 3 + sketch->n_hexes / 12);
  sketch->n_units = MIN (sketch->n_units, 28);

  int multiplier = sketch->plan.basic ? 1 : 1 + sketch->n_units / 15;
  int points = sketch->n_units * (6 + march);
  int turns = points / (POINTS_A_TURN * multiplier) + sketch_roll (sketch, 0, 1);

  cards->side_points[ATTACKER] = cards->side_points[DEFENDER] = multiplier;
  cards->turns = MAX (turns, MIN_TURNS + march / 10);
}

gboolean
mission_set (Sketch *sketch)
{
  mark_starts (sketch);
  if (!choose_objectives (sketch))
    return FALSE;
  allow_time (sketch);
  sketch->cards->victory.attacker = ATTACKER;
  sketch->cards->victory.kill_points = sketch->plan.basic;
  sketch->scenario->variants[VARIANT_FOG] = sketch->plan.fog;
  sketch->scenario->variants[VARIANT_ROAD_LIMIT] = sketch_roll (sketch, 1, 2) + sketch->length / 16;
  sketch->scenario->variants[VARIANT_ZONES] = sketch_full_chance (sketch, 60);
  if (!sketch->plan.basic)
    vary_scoring (sketch);
  return sketch->plan.kind != SKIRMISH_BREAKTHROUGH || mark_exits (sketch);
}
