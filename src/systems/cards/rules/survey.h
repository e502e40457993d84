/* What the parts of validation share. */
#pragma once

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

/* Each guint8 array has a value for each hex. */
typedef struct
{
  const Scenario *scenario;
  const CardScenario *cards;
  Problems *problems;
  int n_hexes;
  int n_ground;
  int n_classes;
  guint8 *open[CARD_SIDES][CARD_MAX_CLASSES]; /* as from board_open_hexes() */
  guint8 *closed[CARD_SIDES];                 /* by an area */
  guint8 *bridges;                            /* as from scenario_bridge_links() */
  guint8 *reached[CARD_SIDES];                /* some unit of the side can get there */
  gboolean can_happen[SCRIPT_MAX_EVENTS];
} Survey;

void survey_report (const Survey *survey,
                    Severity severity,
                    int line,
                    HexId hex,
                    UnitId unit,
                    const char *format,
                    ...) G_GNUC_PRINTF (6, 7);
const char *survey_unit_name (const Survey *survey, UnitId unit);
/* The hexes of the area in which @unit sets up or enters, or NULL if it has none. */
const GArray *survey_start_hexes (const Survey *survey, UnitId unit);
/* The hexes in which @unit can start, as an array of HexId that the caller unrefs. */
GArray *survey_open_starts (const Survey *survey, UnitId unit);
/* Fills and frees the arrays of @survey. */
void survey_map (Survey *survey);
void survey_map_clear (Survey *survey);
/* Whether the map allows the step, with every bridge standing. */
gboolean survey_can_step (const Survey *survey,
                          SideId side,
                          UnitClass unit_class,
                          HexId hex,
                          Direction direction);
/* A flag for each hex from which such a unit could walk to one of the areas of one @kind that @side
 * has. The caller frees it. */
guint8 *survey_ways_to (const Survey *survey, SideId side, UnitClass unit_class, AreaKind kind);

/* Where units start: fixed hexes, entry, and whether every set-up can be finished. */
void survey_starts (const Survey *survey);
/* What formations and events name but the scenario lacks. These need no survey_map(). */
void survey_references (const Survey *survey);
/* Events that cannot happen, and units that wait in vain. Fills can_happen. */
void survey_events (Survey *survey);
/* Objectives, exits and the target, after survey_events(). */
void survey_victory (const Survey *survey);
/* A translated sentence on what keeps @side from @goal. The caller frees it. */
char *survey_obstacle (const Survey *survey, SideId side, HexId goal);
/* A win without a move. */
void survey_head_start (const Survey *survey);
/* Idle sides, roads that cannot be used, and areas and formations that are not. */
void survey_design (const Survey *survey);
