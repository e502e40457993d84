/* Moving, pasting and deleting a part of a battle. Private to this folder. */
#pragma once

#include "editor/system.h"

extern const ClipEdits battle_clips;
