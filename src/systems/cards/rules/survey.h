/* What the parts of validation share. */
#pragma once

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

typedef struct
{
  const Scenario *scenario;
  const CardScenario *cards;
  Problems *problems;
  int n_hexes;
  int n_ground;
  guint8 *open[CARD_SIDES][CARD_MAX_CLASSES]; /* as from board_open_hexes() */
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

/* Where units start: fixed hexes, entry, and whether every set-up can be finished. */
void survey_starts (const Survey *survey);
/* Objectives, exits and the target. */
void survey_victory (const Survey *survey);
/* A translated sentence on what keeps the attacker from @goal. The caller frees it. */
char *survey_obstacle (const Survey *survey, HexId goal);
/* Head starts, idle sides, roads that cannot be used, and areas that are not. */
void survey_design (const Survey *survey);
