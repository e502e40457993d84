/* The lines that rivers, walls and the like take along hexsides. They are made a corner at a time,
 * from the middle of one hexside to the middle of the next. */
#pragma once

#include "render/curve.h"
#include "render/sheet.h"
#include "systems/cards/render/battle-land.h"

typedef struct
{
  Curve curve;
  EdgeLook look;    /* of the hexside at which it starts */
  double widths[2]; /* at its start and its end, like the next */
  int falls[2];     /* 1 if the ground is lower on its left, -1 on its right, or else 0 */
  gboolean stops;   /* no other carries on from its end */
} Course;

double course_usual_width (EdgeLook look);
double course_width (const Course *course, double share);
/* Where one of @look passes the hexside with this @middle, heading for the corner at @corner. */
Gate course_gate (EdgeLook look, Point middle, Point corner);

/* An array of Course: all that can show on the sheet. */
GArray *courses_on_sheet (const Sheet *sheet);
/* Whether any passes a corner of a hex. */
gboolean courses_touch_hex (const Land *land, Cell cell);
/* Whether the edge of one is within @distance. */
gboolean courses_are_near (const Land *land, Point point, double distance);

/* Each draws those of @courses that are its own, and leaves the path empty. */
void rivers_draw (const Sheet *sheet, const GArray *courses);
void barriers_draw (const Sheet *sheet, const GArray *courses);
