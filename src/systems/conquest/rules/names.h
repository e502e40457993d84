/* The names that players give to units, groups and sides. Only the rules include this. */
#pragma once

#include "systems/conquest/rules/conquest.h"

/* Carries out COMMAND_NAME_UNIT, COMMAND_NAME_GROUP or COMMAND_NAME_SIDE. */
void name_give (Conquest *game, SideState *side_state, const Command *command);
/* As game_take_side_names(). */
void side_names_take (Game *past, const Game *game);

/* A state's names of units and sides. They are read into a game that has no units yet. */
void given_names_write (const WorldTables *tables, XmlWriter *writer);
void given_names_read (Conquest *game, xmlNode *parent);
/* Those of sides alone, which a view has too. */
void side_names_write (const WorldTables *tables, XmlWriter *writer);
void side_names_read (WorldTables *tables, xmlNode *parent);

void group_names_write (const SideState *side_state, XmlWriter *writer);
void group_names_read (SideState *side_state, xmlNode *parent);
