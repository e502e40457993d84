/* What a comparison of two orders teaches the networks of orders and purposes. */
#pragma once

#include "systems/cards/ai/priority.h"
#include "systems/cards/tune/school.h"

/* The first of the two @orders, which were weighed in @appraisal, did better by @lead. */
void comparison_note (School *school, Appraisal *appraisal, const Order *orders, float lead);
