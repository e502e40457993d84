/* The scenarios that the tools are given. */
#pragma once

#include "core/scenario/scenario.h"

/* @argument is SCENARIO[,KEY=VALUE]... NULL unless that is a card battle that can be played. */
Scenario *battle_load (const char *argument, GError **error);
