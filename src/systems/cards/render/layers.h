/* The layers of a battle's map. */
#pragma once

#include "render/sheet.h"

#define FRUIT_GREEN 0x6c9a48
#define PASTURE 0xd9ddab

/* Water, from its edge inwards, and the shares of a lake at which the colours begin. */
#define BEACH 0xe9e0b9
#define SHORE 0x4f87a6
#define SHALLOWS 0xb4d8e2
#define OPEN_WATER 0xa0cddd
#define DEEPS 0x8fc2d8
#define BEACH_SHARE 0.4
#define SHORE_SHARE 0.5
#define OPEN_WATER_SHARE 0.66
#define DEEPS_SHARE 0.85

/* Lowest first. Each leaves the path empty. */
void fields_draw (const Sheet *sheet);
void ground_draw (const Sheet *sheet);
void relief_draw (const Sheet *sheet);
void levels_draw (const Sheet *sheet);
void water_draw (const Sheet *sheet);
void wood_floors_draw (const Sheet *sheet);
void streets_draw (const Sheet *sheet);
void yard_contours_draw (const Sheet *sheet);
void hexsides_draw (const Sheet *sheet);
void roads_draw (const Sheet *sheet);
void woods_draw (const Sheet *sheet);
void wood_contours_draw (const Sheet *sheet);
void houses_draw (const Sheet *sheet);
void hex_lines_draw (const Sheet *sheet);
void lettering_draw (const Sheet *sheet, const Scenario *scenario);
