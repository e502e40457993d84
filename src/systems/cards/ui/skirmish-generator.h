#pragma once

#include "widgets/generator.h"

extern const Generator skirmish_generator;
