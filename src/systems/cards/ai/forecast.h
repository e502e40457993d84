/* The attacker's chance of winning from a position, for where a playout stops. One small network
 * gives the chance that the attacker ends up with an objective, and a second weighs the sum of
 * those against the target. Both work in integers, from data/ai/general.ini, and for format 2 from
 * general-2.ini. */
#pragma once

#include "systems/cards/ai/routes.h"
#include "systems/cards/rules/state.h"

#define NET_INPUTS 20
#define NET_HIDDEN 16
/* Inputs, weights and chances are fractions of this. */
#define NET_ONE 1024

typedef struct
{
  int hidden[NET_HIDDEN][NET_INPUTS]; /* the first input is always NET_ONE */
  int output[NET_HIDDEN];
} Net;

typedef enum
{
  NET_OBJECTIVE,
  NET_GAME,
  N_NETS,
} NetKind;

typedef struct
{
  Net nets[N_NETS];
} Forecaster;

/* What the networks were shown, for tuning. */
typedef struct
{
  int objectives[CARD_MAX_OBJECTIVES][NET_INPUTS];
  int game[NET_INPUTS];
} Evidence;

/* For scenarios of format 2 if @extended, and else for those of format 1. */
const Forecaster *forecaster_get (gboolean extended);
const char *forecaster_file_name (gboolean extended);
/* The text of the data file. The caller frees it. */
char *forecaster_format (const Forecaster *forecaster);
/* A chance from 0 to NET_ONE. */
int net_run (const Net *net, const int *inputs);

/* What the first network forecasts: the attacker holds the objective with this index, and has any
 * supply that it needs for it. */
gboolean forecast_is_won (const CardState *state, int objective);

/* From 0 to NET_ONE. @state hides nothing: it is a true or a sampled one. */
int forecast_win (const Forecaster *forecaster,
                  const Routes *routes,
                  const CardState *state,
                  Evidence *evidence);
/* A little for the attacker's score and strength, on the same scale, so that a side whose game is
 * as good as decided still plays for something. */
int forecast_standing (const CardState *state);
