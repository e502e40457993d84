/* Moving, pasting and deleting a part of a world. Private to this folder. */
#pragma once

#include "editor/system.h"

extern const ClipEdits world_clips;
