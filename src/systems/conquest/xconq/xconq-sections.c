/* The map, sides and globals of an Xconq file. */
#include "config.h"

#include "systems/conquest/xconq/xconq-sections.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"

#define MAX_NUMBER 100000000
#define ALLY_ATTITUDE 100

int
parse_numbers (const char *text, int *numbers, int most)
{
  int count = 0;

  for (char *end = NULL; count < most; text = end + strspn (end, " ,"))
    {
      gint64 number = g_ascii_strtoll (text, &end, 10);

      if (end == text)
        break;
      numbers[count++] = (int) CLAMP (number, -MAX_NUMBER, MAX_NUMBER);
    }
  return count;
}

gboolean
read_numbers (Source *source, int *numbers, int least, int most)
{
  g_autofree char *line = most > 0 ? source_line (source) : NULL;
  int count = parse_numbers (line != NULL ? line : "", numbers, most);

  return count >= least ||
         source_fail (source, _ ("This line has too few numbers: %d, not %d"), count, least);
}

char *
xconq_name (const char *text)
{
  return g_strstrip (g_strdelimit (g_strdup (text), "*", ' '));
}

HexId
xconq_hex (const Grid *grid, int x, int y)
{
  return grid_hex (grid, grid_from_axial (grid, (Axial){ x + y - (grid->height - 1) / 2,
                                                         grid->height - 1 - y }));
}

static gboolean
read_row (Scenario *scenario, Source *source, int y)
{
  const Period *period = scenario_world (scenario)->period;
  const Grid *grid = &scenario->grid;
  g_autofree char *line = source_line (source);
  int x = 0;

  for (const char *c = line; c != NULL && *c != '\0' && x <= grid->width; c = g_utf8_next_char (c))
    {
      if (*c == ' ')
        continue;

      int run = g_ascii_isdigit (*c) ? 0 : 1;

      for (; g_ascii_isdigit (*c) && c[1] != '\0'; c++)
        run = MIN (run * 10 + g_ascii_digit_value (*c), WORLD_MAX_SPAN + 1);

      int type = period_find_letter (period, AXIS_TERRAIN, *c);

      if (type == TYPE_NONE && period->default_terrain == TYPE_NONE)
        {
          g_autofree char *letter = g_utf8_substring (c, 0, 1);

          return source_fail (
              source,
              _ ("The period “%s” has no terrain “%s”. Give this map’s own period with --period"),
              period->name, letter);
        }
      for (; run > 0; run--, x++)
        if (x < grid->width)
          scenario->terrain[xconq_hex (grid, x, y)] =
              type != TYPE_NONE ? type : period->default_terrain;
    }
  if (x > grid->width)
    source_warn (source, _ ("This row is wider than the map, and is cut short"));
  return x >= grid->width ||
         source_fail (source, _ ("This row needs a letter for each column: %d, not %d"),
                      grid->width, x);
}

gboolean
read_map_section (Scenario *scenario, Section *section)
{
  scenario->grid = world_grid (section->numbers[0], section->numbers[1]);
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  scenario_world (scenario)->terrain_known = section->numbers[3] != 0;
  for (int y = scenario->grid.height - 1; y >= 0; y--)
    if (!read_row (scenario, &section->body, y))
      return FALSE;
  return TRUE;
}

/* Xconq ends every neutrality before the first turn. */
static Stance
stance_for (int attitude)
{
  return attitude >= ALLY_ATTITUDE ? STANCE_ALLY : STANCE_WAR;
}

gboolean
read_sides_section (Scenario *scenario, Section *section)
{
  int first = (int) scenario->sides->len;
  int count = section->numbers[0];

  if (first + count > MAX_SIDES)
    return source_fail (&section->body, _ ("A world has %d to %d sides"), WORLD_MIN_SIDES,
                        MAX_SIDES);
  for (SideId side = first; side < first + count; side++)
    {
      g_autofree char *line = source_line (&section->body);
      g_autofree char *name = xconq_name (line != NULL ? line : "");
      int numbers[MAX_SIDES + 1] = { 0 };

      if (!source_check_name (&section->body, name))
        return FALSE;
      setup_add_side (scenario, name);
      if (section->numbers[1] < 2)
        continue;
      if (!read_numbers (&section->body, numbers, count + 1, count + 1))
        return FALSE;
      for (int i = 0; i < count; i++)
        if (first + i != side)
          scenario_world (scenario)->stances.of[side][first + i] = stance_for (numbers[i + 1]);
    }
  return TRUE;
}

static gboolean
read_terms (const Scenario *scenario, Condition *condition, Source *source)
{
  const Period *period = scenario_world (scenario)->period;
  Axis axis = condition_axis (condition->kind);
  int numbers[3] = { 0, 0, TYPE_NONE };

  if (condition->kind != CONDITION_HOLD)
    {
      int count = axis == AXIS_NONE ? 1 : period->counts[axis];

      return read_numbers (source, condition->amounts, count, count);
    }
  if (!read_numbers (source, numbers, 2, 3))
    return FALSE;
  condition->hex = xconq_hex (&scenario->grid, numbers[0], numbers[1]);
  condition->type = MAX (numbers[2], TYPE_NONE);
  return (condition->hex != HEX_NONE && condition->type < period->counts[AXIS_UNIT]) ||
         source_fail (source, _ ("This condition names something that does not exist"));
}

static gboolean
read_condition (Scenario *scenario, Source *source)
{
  int numbers[5] = { [4] = G_MININT };

  if (!read_numbers (source, numbers, 4, 5))
    return FALSE;
  if (numbers[4] == G_MININT)
    source_warn (source, _ ("This condition names no side, so it holds for all"));
  if (numbers[1] < 0 || numbers[1] > CONDITION_HOLD || numbers[4] >= (int) scenario->sides->len)
    return source_fail (source, _ ("This condition names something that does not exist"));

  Condition condition = { .wins = numbers[0] != 0,
                          .kind = numbers[1],
                          .first_turn = CLAMP (numbers[2], 0, WORLD_MAX_TURN),
                          .last_turn = CLAMP (numbers[3], 0, WORLD_MAX_TURN),
                          .side = MAX (numbers[4], SIDE_NONE),
                          .hex = HEX_NONE,
                          .type = TYPE_NONE };

  if (!read_terms (scenario, &condition, source))
    return FALSE;
  g_array_append_val (scenario_world (scenario)->conditions, condition);
  return TRUE;
}

gboolean
read_globals_section (Scenario *scenario, Section *section)
{
  World *world = scenario_world (scenario);

  world->last_turn = CLAMP (section->numbers[1], 1, WORLD_MAX_TURN);
  world->turns_played = CLAMP (section->numbers[0], 0, world->last_turn - 1);
  world->fixed_products = section->numbers[2] == 0;
  world->open_edges = section->numbers[3] != 0;
  for (int i = 0; i < section->numbers[4]; i++)
    if (!read_condition (scenario, &section->body))
      return FALSE;
  return TRUE;
}
