/* Describes attacks and air cover to the network of orders. */
#pragma once

#include "systems/cards/ai/appraisal.h"

Findings shots_describe (const Appraisal *appraisal, CardAction action, NetInputs *inputs);
Findings shots_describe_cover (const Appraisal *appraisal, HexId hex, NetInputs *inputs);
