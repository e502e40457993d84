#pragma once

#include "editor/system.h"

extern const EditSystem conquest_edit_system;
extern const LargePart world_large_part;
