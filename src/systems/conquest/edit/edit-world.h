/* The operations on a conquest scenario. Like those of edit.h, each changes a scenario that is not
 * shared yet, and leaves it so that it can be saved and read again. Those that add something return
 * its index, or -1 if there is no room. */
#pragma once

#include "editor/edit.h"
#include "systems/conquest/scenario/setup.h"

/* The world */

/* Open sea and two sides, in the first bundled period. */
Scenario *world_blank (void);
/* The terrain type for ground that is new or cleared. */
int open_sea (const Scenario *scenario);
char *world_refuse_resize (const Grid *grid, Margins margins);
/* The borders stay at the edges, and new ground is sea. What stood on a lost hex goes with it. */
void edit_resize_world (Scenario *scenario, Margins margins);
GStrv world_resize_losses (const Scenario *scenario, Margins margins);
/* A copy of @base with a new map and new units, or NULL after adding an error to @problems. With
 * @keep_map, the plan's size is ignored and only the units are new. Any thread may call it. */
Scenario *world_generate (const Scenario *base,
                          WorldPlan plan,
                          const WorldStyle *style,
                          gboolean keep_map,
                          Problems *problems);

int edit_add_side (Scenario *scenario);
/* Its units turn neutral, and the conditions that are for it alone go. */
void edit_remove_side (Scenario *scenario, SideId side);

static inline Condition *
world_condition (const World *world, int index)
{
  return &g_array_index (world->conditions, Condition, index);
}

/* As a translated phrase, without its side. The caller frees it. */
char *condition_describe (const Scenario *scenario, const Condition *condition);
/* The first condition of holding @hex, or -1. */
int condition_at (const World *world, HexId hex);
/* Any side wins by holding @hex, or for HEX_NONE by having most of the territory. */
int edit_add_condition (Scenario *scenario, HexId hex);
/* Gives it the amounts or the hex that suit @kind. */
void edit_change_condition (Scenario *scenario, int index, ConditionKind kind);
void edit_remove_condition (Scenario *scenario, int index);

/* Units. Those that are carried go wherever their carrier does, and are of its side. */

/* The outermost unit that starts on @hex, or PLACEMENT_NONE. */
int placement_at (const World *world, HexId hex);
/* The same, or else the first reinforcement that is due there. */
int placement_shown_at (const World *world, HexId hex);
/* Its name, or else its type's. */
const char *placement_title (const Scenario *scenario, int unit);
/* The unit types that @carrier has room for. */
TypeMask placement_room (const Scenario *scenario, int carrier);
/* On a free hex that is not on the border. */
int edit_add_placement (Scenario *scenario, int type, SideId side, HexId hex);
int edit_add_cargo (Scenario *scenario, int carrier, int type);
/* With its cargo: in the same carrier, or else on the nearest free hex that suits it. A
 * reinforcement's is due on the same hex. */
int edit_duplicate_placement (Scenario *scenario, int unit);
/* Onto @hex, or into a unit there that has room and arrives when it does. Returns its new index, or
 * -1 if it cannot go. */
int edit_move_placement (Scenario *scenario, int unit, HexId hex);
/* With its cargo; 0 is the start. It leaves its carrier, and at the start enters any that is on its
 * hex and comes before it in the list. */
void edit_schedule_placement (Scenario *scenario, int unit, int turn);
void edit_give_placement (Scenario *scenario, int unit, SideId side);
void edit_remove_placement (Scenario *scenario, int unit);
/* Removes the units flagged in @doomed, and flags and removes their cargo. Returns how many. */
int edit_remove_placements (World *world, gboolean *doomed);
/* Brings a unit's hit points, quality and supplies within what its type allows. */
void placement_mend (Placement *unit, const Period *period);

/* The period */

/* For each type of one period, the type that stands for it in another, or TYPE_NONE. */
typedef struct
{
  int to[N_AXES][MAX_TYPES];
} TypeMap;

TypeMap type_map_without (Axis axis, int type);
/* Whether it would still mean the same, without the types of @old that have no counterpart. */
gboolean condition_survives (const Condition *condition, const Period *old, const TypeMap *map);

/* Takes @period, which has the types of the present one, and perhaps more. */
void edit_revise_period (Scenario *scenario, Period *period);
/* Units and conditions that need a type with no counterpart are removed. Every terrain type must
 * have one. */
void edit_convert_period (Scenario *scenario, const Period *period, const TypeMap *map);
int edit_add_type (Scenario *scenario, Axis axis);
/* A unit type that acts, and is acted on, as @type is. */
int edit_clone_type (Scenario *scenario, int type);
/* The type of @period that has the name of @other's @type, or TYPE_NONE. */
int period_find_namesake (const Period *period, const Period *other, Axis axis, int type);
/* Adds those of @source's @units and @terrain that have no namesake here, and what such units
 * store, while there is room. They keep their numbers against every type that both periods have.
 * Returns how many types were added. */
int edit_adopt_types (Scenario *scenario, const Scenario *source, TypeMask units, TypeMask terrain);
/* Units of the type go too, and conditions that need it; hexes of it take the first type that is
 * left. */
void edit_remove_type (Scenario *scenario, Axis axis, int type);
/* Takes the period of @model, whose terrain keeps its looks. Each type becomes the one of the same
 * name, or else the most like it. Returns a translated sentence for each thing that this changed or
 * lost. The caller frees it. */
GStrv edit_take_period (Scenario *scenario, const Scenario *model);
/* A scenario that has nothing but @period. The caller unrefs it. */
Scenario *world_for_period (const Period *period);
