#include "render/sheet.h"

#define INK 0x2a2415
#define NAME_WIDTH 160.0
/* Below this scale they could not be read. */
#define NAMES_SCALE 0.3

/* Names sit below the counter's place, and grow as the map shrinks, to stay legible. */
static void
draw_name (const Sheet *sheet, const char *name, HexId hex, LookSet looks)
{
  const Grid *grid = sheet->land->grid;
  Point middle = { sheet->area.x + sheet->area.width / 2, 0 };
  double size = (looks & LOOKS (LOOK_TOWN) ? 15.5 : 13) * CLAMP (0.72 / sheet->scale, 1, 1.7);
  Point at = point_add (layout_nearest (grid, layout_centre (grid, hex), middle),
                        (Point){ 0, 37 + size / 2 });
  guint32 ink = looks & HIGH_LOOKS ? 0x4d2f10 : INK;

  if (!sheet_reaches (sheet, at, NAME_WIDTH / 2 + 8))
    return;
  paint_color (sheet->cr, looks & LOOKS (LOOK_WATER) ? 0x1b4965 : ink, 1);
  paint_styled_text (sheet->cr, name, at,
                     &(TextStyle){ FACE_PLACE_NAME, size, NAME_WIDTH, 0xf8f3dc, size / 6.5 });
}

void
names_draw (const Sheet *sheet,
            const Scenario *scenario,
            const GArray *places,
            LookSet hidden,
            LookSet telling)
{
  for (guint i = 0; i < places->len && sheet->scale >= NAMES_SCALE; i++)
    {
      const Place *place = &g_array_index (places, Place, i);
      LookSet looks = sheet->land->looks[place->hex];

      if (!(looks & hidden))
        draw_name (sheet, scenario_text (scenario, place->name), place->hex, looks & telling);
    }
}
