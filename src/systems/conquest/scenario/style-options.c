#include "systems/conquest/scenario/style-options.h"

static gboolean
read_number (const char *text, int min, int max, int *number)
{
  gint64 value = 0;

  if (text != NULL && !g_ascii_string_to_signed (text, 10, min, max, &value, NULL))
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static gboolean
read_landform (const char *text, Landform *landform)
{
  static const char *const words[] = { NULL, "mainland", "continents", "islands" };

  for (*landform = LANDFORM_USUAL; *landform <= LANDFORM_ISLANDS; (*landform)++)
    if (g_strcmp0 (text, words[*landform]) == 0)
      return TRUE;
  return FALSE;
}

static char *
read_list (const char *option, const char *text, int max, int *n_sides, int *numbers)
{
  if (text == NULL)
    return NULL;

  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  int count = (int) g_strv_length (items);

  if (*n_sides != 0 && count != *n_sides)
    return g_strdup_printf ("--%s needs a number for each of the %d sides.", option, *n_sides);
  if (count < WORLD_MIN_SIDES || count > MAX_SIDES)
    return g_strdup_printf ("--%s needs a number for each of %d to %d sides.", option,
                            WORLD_MIN_SIDES, MAX_SIDES);
  *n_sides = count;
  for (int i = 0; i < count; i++)
    if (!read_number (g_strstrip (items[i]), 0, max, &numbers[i]))
      return g_strdup_printf ("--%s takes numbers from 0 to %d, with commas between.", option, max);
  return NULL;
}

char *
style_options_read (const StyleOptions *given, int *n_sides, WorldStyle *style)
{
  *style = (WorldStyle){ .even = given->even };
  if (!read_number (given->land, STYLE_MIN_LAND, STYLE_MAX_LAND, &style->land))
    return g_strdup_printf ("--land must be from %d to %d.", STYLE_MIN_LAND, STYLE_MAX_LAND);
  if (!read_number (given->towns, STYLE_MIN_TOWNS, STYLE_MAX_TOWNS, &style->towns))
    return g_strdup_printf ("--towns must be from %d to %d.", STYLE_MIN_TOWNS, STYLE_MAX_TOWNS);
  if (!read_landform (given->landform, &style->landform))
    return g_strdup ("--landform must be mainland, continents or islands.");

  char *fault = read_list ("teams", given->teams, STYLE_MAX_TEAMS, n_sides, style->teams);

  if (fault == NULL)
    fault = read_list ("handicap", given->handicap, STYLE_MAX_HANDICAP, n_sides, style->handicaps);
  *n_sides = MAX (*n_sides, WORLD_MIN_SIDES);
  return fault;
}
