/* Turns the map's pointer, touch and key events into camera moves and its input signals. */
#pragma once

#include "widgets/map-view.h"

void map_input_attach (HfMapView *map);
