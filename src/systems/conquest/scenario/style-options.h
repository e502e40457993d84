/* A WorldStyle from a command line. Its messages are not translated. */
#pragma once

#include "systems/conquest/scenario/world-style.h"

/* Each is NULL unless it was given. */
typedef struct
{
  char *land;
  char *landform;
  char *towns;
  char *teams;
  char *handicap;
  gboolean even;
} StyleOptions;

#define STYLE_OPTION(given, name, help, argument)                                                  \
  {                                                                                                \
#name, 0, 0, G_OPTION_ARG_FILENAME, &(given).name, help, argument                              \
  }
/* The GOptionEntry for each member of @given. */
#define STYLE_OPTIONS(given)                                                                       \
  STYLE_OPTION (given, land, "The share of land, from 10 to 90", "PERCENT"),                       \
      STYLE_OPTION (given, landform, "mainland, continents or islands", "NAME"),                   \
      STYLE_OPTION (given, towns, "Neutral towns, from 10 to 500 (default: 100)", "PERCENT"),      \
      STYLE_OPTION (given, teams, "Each side's team, 1 to 4 or 0 for none", "1,1,2,2"),            \
      STYLE_OPTION (given, handicap, "The towns that each side is given, 0 to 5", "2,0"),          \
  {                                                                                                \
    "even", 0, 0, G_OPTION_ARG_NONE, &(given).even, "Give three or more sides the same land", NULL \
  }

/* *@n_sides is 0 if it was not given, and then follows from the lists or is the fewest. Returns
 * what is wrong, which the caller frees, or NULL. */
char *style_options_read (const StyleOptions *given, int *n_sides, WorldStyle *style);
