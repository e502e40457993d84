/* The fields of the card rules. Private to this folder. */
#pragma once

#include "editor/fields.h"

extern const Field battle_fields[];
extern const Field map_fields[];
extern const Field unit_fields[];
