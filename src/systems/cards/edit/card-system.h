#pragma once

#include "editor/system.h"

extern const EditSystem card_edit_system;
