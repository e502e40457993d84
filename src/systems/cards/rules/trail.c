#include "systems/cards/rules/trail.h"

void
trail_write (const Trail *trail, const Grid *grid, XmlWriter *writer)
{
  if (trail->n == 0)
    return;

  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < trail->n; i++)
    g_string_append_printf (names, "%s ", grid_name (grid, trail->hexes[i]).text);
  xml_put (writer, "trail", g_strchomp (names->str));
  xml_put_int_unless (writer, "quiet-steps", trail->n_quiet, 0);
}

Trail
trail_read (xmlNode *element, const Grid *grid)
{
  g_autofree char *text = xml_string (element, "trail", "");
  g_auto (GStrv) names = g_strsplit (text, " ", TRAIL_LENGTH);
  Trail trail = { 0 };

  for (; names[trail.n] != NULL; trail.n++)
    trail.hexes[trail.n] = (gint16) xml_parse_hex (element, names[trail.n], grid);
  trail.n_quiet = (guint8) xml_int (element, "quiet-steps", 0, trail.n, 0);
  return trail;
}
