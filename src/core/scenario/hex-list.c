#include "core/scenario/hex-list.h"

#include "core/scenario/text.h"

static void
fill (guint8 *inside, const Grid *grid, Cell a, Cell b, guint8 value)
{
  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    memset (&inside[grid_hex (grid, (Cell){ MIN (a.x, b.x), y })], value, ABS (a.x - b.x) + 1);
}

/* The element's text with each dash as a hyphen that has no space round it. */
static char *
read_joined (xmlNode *element)
{
  g_autoptr (GRegex) dash = g_regex_new (" ?\\p{Pd} ?", 0, 0, NULL);
  g_autofree char *text = xml_text (element);

  return g_regex_replace_literal (dash, text, -1, 0, "-", 0, NULL);
}

char **
hex_list_read_route (xmlNode *element)
{
  g_autofree char *text = read_joined (element);

  return text_split_at (text, LIST_SEPARATORS "-");
}

GArray *
hex_list_read (xmlNode *element, const Grid *grid)
{
  g_autofree char *text = read_joined (element);
  g_auto (GStrv) words = text_split_at (text, LIST_SEPARATORS);
  g_autofree guint8 *inside = g_new0 (guint8, grid_size (grid));
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (int i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) corners = g_strsplit (words[i], "-", 2);
      HexId first = xml_parse_hex (element, corners[0], grid);
      HexId last = corners[1] != NULL ? xml_parse_hex (element, corners[1], grid) : first;

      if (first != HEX_NONE && last != HEX_NONE)
        fill (inside, grid, grid_cell (grid, first), grid_cell (grid, last), TRUE);
    }
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (inside[hex])
      g_array_append_val (hexes, hex);
  return hexes;
}

static gboolean
column_is_inside (const guint8 *inside, const Grid *grid, int x, int top, int bottom)
{
  if (x >= grid->width || bottom >= grid->height)
    return FALSE;
  for (int y = top; y <= bottom; y++)
    if (!inside[grid_hex (grid, (Cell){ x, y })])
      return FALSE;
  return TRUE;
}

/* The far corner of a rectangle that is grown southward and then eastward. */
static Cell
grow (const guint8 *inside, const Grid *grid, Cell start)
{
  Cell end = start;

  while (column_is_inside (inside, grid, start.x, end.y + 1, end.y + 1))
    end.y++;
  while (column_is_inside (inside, grid, end.x + 1, start.y, end.y))
    end.x++;
  return end;
}

char *
hex_list_format (const GArray *hexes, const Grid *grid)
{
  g_autofree guint8 *inside = g_new0 (guint8, grid_size (grid));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < hexes->len; i++)
    inside[g_array_index (hexes, HexId, i)] = TRUE;

  for (int i = 0; i < grid_size (grid); i++)
    {
      Cell start = { i / grid->height, i % grid->height };
      HexId first = grid_hex (grid, start);

      if (!inside[first])
        continue;

      Cell end = grow (inside, grid, start);
      HexId last = grid_hex (grid, end);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", grid_name (grid, first).text);
      if (last != first)
        g_string_append_printf (text, "-%s", grid_name (grid, last).text);
      fill (inside, grid, start, end, FALSE);
    }
  return g_string_free (text, FALSE);
}
