/* Smooth outlines round the part of a sheet where some measure passes a level. */
#pragma once

#include "render/sheet.h"

typedef struct Contours Contours;
typedef double (*Measure) (const Blend *blend, Point point, LookSet looks);

/* With no @measure, it is the share of @looks. */
Contours *contours_new (const Sheet *sheet, LookSet looks, Measure measure);
/* The share of @looks among the hexes that have one of @among, as if there were no others. */
Contours *contours_new_among (const Sheet *sheet, LookSet looks, LookSet among);
/* How steeply the measure of @heights falls, for each map unit, towards @heading. */
Contours *contours_new_slope (const Contours *heights, Point heading);
void contours_free (Contours *contours);

/* Replaces the path with the outline at @level, which is above 0, moved by @offset. */
void contours_path (const Contours *contours, double level, Point offset);
/* Fills that outline, unmoved, and leaves it as the path. */
void contours_fill (const Contours *contours, double level, guint32 color, double alpha);
/* Clips to what lies outside that outline. */
void contours_clip_outside (const Contours *contours, double level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contours, contours_free)
