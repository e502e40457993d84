/* The layers of a battle's map. */
#pragma once

#include "render/sheet.h"

#define FRUIT_GREEN 0x6c9a48

/* Lowest first. Each leaves the path empty. */
void fields_draw (const Sheet *sheet);
void ground_draw (const Sheet *sheet);
void relief_draw (const Sheet *sheet);
void water_draw (const Sheet *sheet);
void wood_floors_draw (const Sheet *sheet);
void streets_draw (const Sheet *sheet);
void roads_draw (const Sheet *sheet);
void woods_draw (const Sheet *sheet);
void houses_draw (const Sheet *sheet);
void hex_lines_draw (const Sheet *sheet);
void lettering_draw (const Sheet *sheet, const Scenario *scenario);
