#pragma once

#include "widgets/generator.h"

extern const Generator world_generator;
