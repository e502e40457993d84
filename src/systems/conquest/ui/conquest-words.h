/* Names and short phrases for a conquest game. The caller frees whatever is not const. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

const char *conquest_words_side (const View *view, SideId side);
/* Frees @text, and returns it with a capital letter. */
char *conquest_words_capitalise (char *text);

/* A type's name, with a capital letter. */
char *conquest_words_type (const Scenario *scenario, Axis axis, int type);
/* One of the view's own units: its name, or its type and number. */
char *conquest_words_unit (const View *view, const Unit *unit);
/* Any side's unit; @name may be NULL. */
char *conquest_words_unit_ref (const View *view, int type, SideId side, const char *name);
/* The name of what stands on @hex if it has one, or else the hex's number. */
char *conquest_words_place (const View *view, HexId hex);
char *conquest_words_order (const View *view, const Order *order);
/* What a unit is building, or else its order. */
char *conquest_words_activity (const View *view, const Unit *unit);
/* What it does after its product, or NULL if it goes on as it is. */
char *conquest_words_queue (const View *view, const Unit *unit);
char *conquest_words_turns (int turns);
char *conquest_words_subtitle (const View *view);
char *conquest_words_verdict (const View *view, SideMask winners);
