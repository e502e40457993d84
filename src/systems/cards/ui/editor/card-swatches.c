#include "config.h"

#include "systems/cards/ui/editor/card-swatches.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/render/edge-art.h"
#include "systems/cards/scenario/card-map.h"

#define OPEN_GROUND 0xd3d9a3
#define INK 0x3d3846

static void
add_swatch (GArray *swatches, int look, const char *name)
{
  Swatch swatch = { .look = look };

  g_strlcpy (swatch.name, name, sizeof swatch.name);
  g_array_append_val (swatches, swatch);
}

/* Hexsides */

typedef struct
{
  EdgeLook look;
  int type; /* EDGE_NONE for a typical one that the scenario does not have yet */
} EdgeOffer;

/* Look by look, so that a tile keeps its place when its type is added. */
static GArray *
list_offers (const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (EdgeOffer));

  for (EdgeLook look = 0; look < N_EDGE_LOOKS; look++)
    {
      if (edge_type_with_look (scenario, look) == EDGE_NONE)
        g_array_append_val (offers, ((EdgeOffer){ look, EDGE_NONE }));
      for (int type = 0; type < (int) cards->edge_types->len; type++)
        if (card_scenario_edge_type (cards, type)->look == look)
          g_array_append_val (offers, ((EdgeOffer){ look, type }));
    }
  return offers;
}

static int
list_hexsides (HfToolbox *toolbox, GArray *swatches)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autoptr (GArray) offers = list_offers (scenario);
  int chosen = 0;

  for (int i = 0; i < (int) offers->len; i++)
    {
      EdgeOffer offer = g_array_index (offers, EdgeOffer, i);

      add_swatch (swatches, (int) offer.look,
                  offer.type != EDGE_NONE
                      ? card_scenario_edge_type (scenario_cards (scenario), offer.type)->name
                      : _ (preset_edge_name (offer.look)));
      if (offer.type == hf_toolbox_get_selected (toolbox, SUBJECT_EDGE_TYPE) &&
          (int) offer.look == hf_toolbox_get_selected (toolbox, SUBJECT_EDGE_LOOK))
        chosen = i;
    }
  return chosen;
}

static void
draw_hexside (cairo_t *cr, int look, Point size)
{
  edge_art_draw_sample (cr, look, size.x, size.y);
}

static void
choose_hexside (HfToolbox *toolbox, int place)
{
  g_autoptr (GArray) offers = list_offers (hf_toolbox_get_scenario (toolbox));
  EdgeOffer offer = g_array_index (offers, EdgeOffer, place);

  if (offer.type != EDGE_NONE)
    hf_toolbox_select (toolbox, SUBJECT_EDGE_TYPE, offer.type);
  else
    hf_toolbox_choose_edge_look (toolbox, offer.look);
}

const Swatches hexside_swatches = { N_ ("Hexside Types"), 3, list_hexsides, draw_hexside,
                                    choose_hexside };

/* Roads */

static int
list_roads (HfToolbox *toolbox, GArray *swatches)
{
  for (int look = 0; look < N_ROAD_LOOKS; look++)
    add_swatch (swatches, look, _ (road_look_names[look]));
  return hf_toolbox_get_selected (toolbox, SUBJECT_ROAD_LOOK);
}

static void
draw_road (cairo_t *cr, int look, Point size)
{
  static const double dash = 7;

  paint_color (cr, OPEN_GROUND, 1);
  cairo_paint (cr);
  cairo_move_to (cr, -2, size.y * 0.7);
  cairo_curve_to (cr, size.x * 0.4, size.y * 0.7, size.x * 0.6, size.y * 0.3, size.x + 2,
                  size.y * 0.3);
  if (look != ROAD_TRACK)
    paint_stroke (cr, look == ROAD_PAVED ? 0x7a6248 : INK, 1, look == ROAD_PAVED ? 7.5 : 5);
  cairo_set_dash (cr, &dash, look != ROAD_PAVED, 0);
  paint_stroke (cr, look == ROAD_TRACK ? 0x7a6248 : 0xfaf3dc, 1, look == ROAD_PAVED ? 5 : 2.5);
}

static void
choose_road (HfToolbox *toolbox, int place)
{
  hf_toolbox_select (toolbox, SUBJECT_ROAD_LOOK, place);
}

const Swatches road_swatches = { N_ ("Roads"), N_ROAD_LOOKS, list_roads, draw_road, choose_road };

/* Levels */

guint32
level_color (int level)
{
  return paint_mix (OPEN_GROUND, 0x7a4a22, sqrt ((double) level / CARD_MAX_LEVEL));
}

static int
list_levels (HfToolbox *toolbox, GArray *swatches)
{
  add_swatch (swatches, BRUSH_RAISES, _ ("Raise"));
  add_swatch (swatches, BRUSH_LOWERS, _ ("Lower"));
  for (int level = 0; level <= CARD_MAX_LEVEL; level++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);

      add_swatch (swatches, BRUSH_LEVEL_0 + level, name);
    }
  return hf_toolbox_get_selected (toolbox, SUBJECT_LEVEL_BRUSH);
}

static void
draw_level (cairo_t *cr, int brush, Point size)
{
  guint32 color = brush >= BRUSH_LEVEL_0 ? level_color (brush - BRUSH_LEVEL_0) : INK;
  const char digit[] = { (char) ('0' + brush - BRUSH_LEVEL_0), '\0' };
  const char *step = brush == BRUSH_RAISES ? "+1" : "−1";

  paint_color (cr, color, 1);
  cairo_paint (cr);
  paint_color (cr, paint_ink_on (color), 1);
  paint_text (cr, brush >= BRUSH_LEVEL_0 ? digit : step, point_scale (size, 0.5), 16, size.x);
}

static void
choose_level (HfToolbox *toolbox, int place)
{
  hf_toolbox_select (toolbox, SUBJECT_LEVEL_BRUSH, place);
}

const Swatches level_swatches = { N_ ("Levels"), 4, list_levels, draw_level, choose_level };
