/* Silhouettes for the unit types of conquest periods. */
#pragma once

#include <cairo.h>

#include "core/scenario/scenario.h"

typedef enum
{
  FIGURE_NONE,
#define FIGURE(id, ...) FIGURE_##id,
#include "systems/conquest/render/figures.def"
#undef FIGURE
  N_FIGURES,
} Figure;

typedef struct
{
  Figure figure;
  gboolean ambiguous; /* it is only a guess, or another type has it too */
} FigureChoice;

/* The one that the type's icon-name picks. Or else by the type's name if that fits what the period
 * lets it do, and otherwise by that alone. */
FigureChoice figure_for_type (const Scenario *scenario, int type);
/* Translated. */
const char *figure_title (Figure figure);
/* The icon-name that picks it, which is empty for FIGURE_NONE. The caller frees it. */
char *figure_icon_name (Figure figure);
gboolean figure_is_place (Figure figure);
/* Round the origin, about 50 across. */
void figure_draw (cairo_t *cr, Figure figure, guint32 ink, guint32 ground);
