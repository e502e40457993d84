#include "config.h"

#include "systems/conquest/scenario/setup.h"

#include <glib/gi18n-lib.h>

/* Failing to find room is bad luck on a small map, and no accident on a large one. */
#define MAX_MAPS_TRIED 30
#define MAX_HEXES_TRIED 300000
/* Two equal sides with an ocean between them seldom finish their war. So the first few maps must
 * let troops get from one to the other over no more water than this part of the world's width. */
#define FUSSY_MAPS 4
#define WIDEST_CROSSING 12

/* The colors differ from each other, and from the neutrals', with red-green color blindness too. */
static const struct
{
  const char *name;
  guint32 color;
} usual_sides[MAX_SIDES] = {
  { NC_ ("scenario", "Blue"), 0x3f74c9 },   { NC_ ("scenario", "Red"), 0xd2413a },
  { NC_ ("scenario", "Gold"), 0xf2ca33 },   { NC_ ("scenario", "Violet"), 0x733a94 },
  { NC_ ("scenario", "Orange"), 0xe9852a }, { NC_ ("scenario", "Teal"), 0x009d92 },
  { NC_ ("scenario", "Rose"), 0xf295c2 },   { NC_ ("scenario", "Olive"), 0x4d5c10 },
};

int *
shuffled_numbers (int count, Rng *rng)
{
  int *numbers = g_new0 (int, count + 1);

  for (int i = 0; i < count; i++)
    {
      int other = rng_below (rng, i + 1);

      numbers[i] = numbers[other];
      numbers[other] = i;
    }
  return numbers;
}

/* N_LOOKS if no word of @text gives a clue. */
static Look
look_suggested (const char *text)
{
  static const struct
  {
    Look look;
    const char *clues;
  } looks[] = {
    { LOOK_MARSH, " swamp marsh bog fen aquamarine " },
    { LOOK_WATER, " sea ocean water shallows river lake reef atoll blue cyan navy " },
    { LOOK_WOODS, " forest woods jungle trees " },
    { LOOK_HILL, " hill hills highlands " },
    { LOOK_MOUNTAIN, " mountain mountains rock vacuum sienna brown black " },
    { LOOK_SAND, " desert sand beach wasteland yellow tan khaki gray " },
    { LOOK_SNOW, " ice snow tundra white " },
    { LOOK_FIELDS, " plains land island grass fields green " },
  };
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) words = g_strsplit (lower, " ", -1);

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    for (int word = 0; words[word] != NULL; word++)
      {
        g_autofree char *padded = g_strconcat (" ", words[word], " ", NULL);

        if (strstr (looks[i].clues, padded) != NULL)
          return looks[i].look;
      }
  return N_LOOKS;
}

static Look
look_of (const PeriodType *terrain)
{
  Look look = look_suggested (terrain->name);

  if (look == N_LOOKS)
    look = look_suggested (terrain->help);
  return look == N_LOOKS ? LOOK_FIELDS : look;
}

void
setup_use_period (Scenario *scenario, const Period *period)
{
  scenario->variants[VARIANT_FOG] = TRUE;
  world_init (scenario_world (scenario), period);
  for (int i = 0; i < period->counts[AXIS_TERRAIN]; i++)
    {
      const PeriodType *from = &period->types[AXIS_TERRAIN][i];
      TerrainType type = { .id = g_strdup (from->id),
                           .name = g_strdup (from->name),
                           .letter = from->letter,
                           .look = look_of (from) };

      g_array_append_val (scenario->terrain_types, type);
    }
  for (int i = 0; i < period->counts[AXIS_DOMAIN]; i++)
    {
      const PeriodType *from = &period->types[AXIS_DOMAIN][i];
      Domain domain = { 0, g_strdup (from->id), g_strdup (from->name) };

      g_array_append_val (scenario->domains, domain);
    }
}

gboolean
setup_check_period (const Period *period, Problems *problems)
{
  if (period->counts[AXIS_UNIT] > 0 && period->counts[AXIS_TERRAIN] > 0)
    return TRUE;
  problems_add (problems, 0, _ ("A period needs at least one unit type and one terrain type"));
  return FALSE;
}

void
setup_add_side (Scenario *scenario, const char *name)
{
  int index = (int) scenario->sides->len;
  g_autofree char *stem = id_from_name (name, "side");
  GString *id = g_string_new (stem);

  for (int i = 2; scenario_find_side (scenario, id->str) != SIDE_NONE; i++)
    g_string_printf (id, "%s-%d", stem, i);

  Side side = { 0, 0, g_string_free (id, FALSE),
                g_strdup (name[0] != '\0' ? name : usual_sides[index].name),
                usual_sides[index].color };

  g_array_append_val (scenario->sides, side);
}

void
setup_fill_sides (Scenario *scenario, int n_sides, Rng *rng)
{
  const GPtrArray *names = scenario_world (scenario)->period->side_names;
  g_autofree int *order = shuffled_numbers ((int) names->len, rng);

  for (int side = (int) scenario->sides->len; side < n_sides; side++)
    setup_add_side (scenario,
                    side < (int) names->len ? names->pdata[order[side]] : usual_sides[side].name);
}

void
setup_translate_sides (Scenario *scenario)
{
  for (guint i = 0; !scenario->translatable && i < scenario->sides->len; i++)
    {
      Side *side = &g_array_index (scenario->sides, Side, i);

      if (!g_str_equal (side->name, usual_sides[i].name))
        continue;
      g_free (side->name);
      side->name = g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "scenario", usual_sides[i].name));
    }
}

/* Different for every @number below the product of the lists' lengths. */
static char *
invent_name (int number)
{
  static const char *const starts[] = { "Al",  "Bar", "Cal", "Dor", "El",  "Fal", "Gar", "Hal",
                                        "Is",  "Jor", "Kel", "Lan", "Mar", "Nor", "Or",  "Pel",
                                        "Ros", "Sel", "Tor", "Ul",  "Val", "Wen", "Zar" };
  static const char *const middles[] = { "", "a", "e", "i", "o", "an", "er" };
  static const char *const ends[] = { "by",   "dale", "don", "ford", "gard", "ham",
                                      "mont", "mere", "na",  "ria",  "stad", "ton",
                                      "via",  "wick", "za",  "burg", "les" };

  return g_strconcat (starts[number % G_N_ELEMENTS (starts)],
                      middles[number % G_N_ELEMENTS (middles)], ends[number % G_N_ELEMENTS (ends)],
                      NULL);
}

void
setup_name_units (World *world, Rng *rng)
{
  const GPtrArray *names = world->period->unit_names;
  g_autofree int *order = shuffled_numbers ((int) names->len, rng);
  int first_invented = rng_below (rng, G_MAXINT16);
  int used = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    {
      Placement *unit = world_unit (world, i);

      if (world->period->named[unit->type] == 0)
        continue;
      unit->name = used < (int) names->len ? g_strdup (names->pdata[order[used]])
                                           : invent_name (first_invented + used * 5);
      used++;
    }
}

static gboolean
is_last_try (WorldPlan plan, int tried)
{
  return tried == MAX_MAPS_TRIED || tried * plan.width * plan.height > MAX_HEXES_TRIED;
}

/* The fewest hexes closed to the period's first product that lie between @start and its first
 * copy. */
static int
crossing_from (const Scenario *scenario, Symmetry symmetry, HexId start)
{
  const Period *period = scenario_world (scenario)->period;
  const Grid *grid = &scenario->grid;
  g_autofree int *crossed = g_new0 (int, grid_size (grid)); /* plus 1, once it is reached */
  g_autoptr (GQueue) queue = g_queue_new ();

  crossed[start] = 1;
  g_queue_push_tail (queue, GINT_TO_POINTER (start));
  while (period->first_product != TYPE_NONE && !g_queue_is_empty (queue))
    {
      HexId from = GPOINTER_TO_INT (g_queue_pop_head (queue));

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId hex = grid_neighbour (grid, from, direction);

          if (!world_is_inside (grid, hex) || crossed[hex] > 0)
            continue;

          gboolean closed = period->moves[scenario->terrain[hex]][period->first_product] < 0;

          crossed[hex] = crossed[from] + closed;
          (closed ? g_queue_push_tail : g_queue_push_head) (queue, GINT_TO_POINTER (hex));
        }
    }
  return crossed[symmetry_copy (symmetry, grid, start, 1)] - 1;
}

static gboolean
make_even_world (Scenario *scenario, WorldPlan plan, const WorldStyle *style, Rng rng)
{
  g_autoptr (Problems) ignored = problems_new (NULL);
  SideId seats[MAX_SIDES];
  int copies = world_style_seat_sides (style, (int) scenario->sides->len, seats);

  for (int tried = 1;; tried++)
    {
      Symmetry symmetry = setup_choose_symmetry (scenario_world (scenario)->period, style,
                                                 plan.width, copies, &rng);

      if (!setup_make_terrain (scenario, plan, style, symmetry, &rng, ignored))
        return FALSE;
      if (setup_populate (scenario, style, symmetry, &rng, ignored) &&
          (tried > FUSSY_MAPS || is_last_try (plan, tried) ||
           crossing_from (scenario, symmetry, world_unit (scenario_world (scenario), 0)->hex) *
                   WIDEST_CROSSING <=
               plan.width))
        return TRUE;
      if (is_last_try (plan, tried))
        return FALSE;
    }
}

static gboolean
make_uneven_world (Scenario *scenario,
                   WorldPlan plan,
                   const WorldStyle *style,
                   Rng *rng,
                   Problems *problems)
{
  for (int tried = 1; setup_make_terrain (scenario, plan, style, SYMMETRY_NONE, rng, problems);
       tried++)
    {
      g_autoptr (Problems) ignored = problems_new (NULL);

      if (is_last_try (plan, tried))
        return setup_populate (scenario, style, SYMMETRY_NONE, rng, problems);
      if (setup_populate (scenario, style, SYMMETRY_NONE, rng, ignored))
        return TRUE;
    }
  return FALSE;
}

static void
warn (Problems *problems, const char *message)
{
  problems_add (problems, 0, "%s", message)->severity = SEVERITY_WARNING;
}

gboolean
setup_make_world (Scenario *scenario,
                  WorldPlan plan,
                  const WorldStyle *style,
                  Rng *rng,
                  Problems *problems)
{
  int n_sides = (int) scenario->sides->len;
  gboolean asked = !plan.uneven && (style->even || world_style_has_teams (style, n_sides));
  gboolean even =
      (asked || (!plan.uneven && n_sides == 2)) && make_even_world (scenario, plan, style, *rng);

  if (!even && !make_uneven_world (scenario, plan, style, rng, problems))
    return FALSE;
  if (asked && !even)
    warn (
        problems,
        _ ("There is no room to give every side the same land, so this world is uneven. Use a wider map"));
  if (style->land != 0 && setup_usual_land (scenario) % 100 == 0)
    warn (problems, _ ("The period’s worlds have no coasts, so the share of land has no effect"));
  return TRUE;
}

Scenario *
setup_generate (const Period *period, WorldPlan plan, Problems *problems)
{
  return setup_generate_styled (period, plan, WORLD_STYLE_USUAL, problems);
}

Scenario *
setup_generate_styled (const Period *period,
                       WorldPlan plan,
                       const WorldStyle *style,
                       Problems *problems)
{
  g_autoptr (Scenario) scenario = world_scenario_new ();
  Rng rng = { plan.seed };

  g_return_val_if_fail (plan.n_sides >= WORLD_MIN_SIDES && plan.n_sides <= MAX_SIDES, NULL);
  if (!setup_check_period (period, problems))
    return NULL;
  setup_use_period (scenario, period);
  g_free (scenario->title);
  scenario->title = g_strdup (period->name);
  scenario->translatable = period->bundled;
  setup_fill_sides (scenario, plan.n_sides, &rng);
  if (!setup_make_world (scenario, plan, style, &rng, problems))
    return NULL;
  world_style_apply_to_sides (style, scenario, problems);
  return g_steal_pointer (&scenario);
}
