#include "config.h"

#include "editor/losses.h"

#include <glib/gi18n-lib.h>

void
add_loss (GStrvBuilder *losses, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_strv_builder_add (losses, text);
}

void
add_repainting (GStrvBuilder *losses, int count, const char *from, const char *to)
{
  if (count > 0)
    add_loss (losses,
              ngettext ("%1$d hex of “%2$s” becomes “%3$s”.", "%1$d hexes of “%2$s” become “%3$s”.",
                        count),
              count, from, to);
}

int
list_repainting (const Scenario *scenario, int type, GStrvBuilder *losses)
{
  const TerrainType *lost = &g_array_index (scenario->terrain_types, TerrainType, type);
  int heir = type == 0 ? 1 : 0;
  int count = 0;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    count += scenario->terrain[hex] == type;
  add_repainting (
      losses, count, scenario_text (scenario, lost->name),
      scenario_text (scenario, g_array_index (scenario->terrain_types, TerrainType, heir).name));
  return heir;
}

void
add_left_out (GStrvBuilder *losses, int count)
{
  if (count > 0)
    add_loss (losses,
              ngettext ("%d unit could not be pasted.", "%d units could not be pasted.", count),
              count);
}
