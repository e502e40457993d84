/* The commands of hexfront-cli. Scripts read what they print, so none of it is translated. */
#pragma once

#include "core/ai/json.h"
#include "host/match.h"

typedef enum
{
  STATUS_DONE,
  STATUS_BAD_INPUT,
  STATUS_BAD_USAGE,
} ExitStatus;

/* The options that a command takes, besides --json. */
typedef enum
{
  TAKES_GAME = 1 << 0, /* --players, --seed, --set, --turns */
  TAKES_SAVE = 1 << 1,
  TAKES_SERIES = 1 << 2, /* --games, --swap, --jobs */
  TAKES_MODE = 1 << 3,
  TAKES_OUTPUT = 1 << 4,
  TAKES_GET = 1 << 5,   /* and more arguments after it */
  TAKES_WORLD = 1 << 6, /* --period, --size, --sides, --seed, --output */
  TAKES_MAP = 1 << 7,
  TAKES_LIBRARY = 1 << 8,
} Takes;

typedef struct
{
  GStrv arguments;
  gboolean json;
  char *players;
  guint64 seed;
  GStrv settings;
  int turns;
  char *save;
  int games;
  gboolean swap;
  int jobs;
  char *mode;
  char *output;
  char *get;
  char *period;
  char *map;
  char *library;
  char *size;
  int sides;
} Options;

/* A command fails with an error in G_OPTION_ERROR for bad usage, and with any other for bad input.
 * It sets none if it has already said what is wrong. */
typedef struct
{
  const char *name;
  const char *arguments; /* as in the help: none, one, or several with "..." */
  const char *summary;
  Takes takes;
  gboolean (*run) (const Options *options, GError **error);
} Subcommand;

/* @argv starts at the command's name. */
gboolean options_parse (Options *options, const Subcommand *command, char **argv, GError **error);
void options_clear (Options *options);
/* The scenario named by the first argument, with the variants of --set. */
Scenario *options_scenario (const Options *options, GError **error);
/* A player's name for each side. */
GStrv options_players (const Options *options, const Scenario *scenario, GError **error);
/* Sets an error in G_OPTION_ERROR, and returns FALSE. */
gboolean bad_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The argument of -o or --save, where "-" is standard output. */
gboolean output_is_standard (const char *path);
/* Fails if @path, which may be NULL, is @input under any name. */
gboolean output_check (const char *path, GFile *input, GError **error);
gboolean output_write (const char *path, GBytes *contents, GError **error);

gboolean command_list (const Options *options, GError **error);
gboolean command_validate (const Options *options, GError **error);
gboolean command_format (const Options *options, GError **error);
gboolean command_render (const Options *options, GError **error);
gboolean command_info (const Options *options, GError **error);
gboolean command_play (const Options *options, GError **error);
gboolean command_replay (const Options *options, GError **error);
gboolean command_match (const Options *options, GError **error);

/* Whether @match has ended, or has played the turns that were asked for. */
gboolean game_is_done (const Match *match, const Options *options);

void print_scenario (const Scenario *scenario, gboolean json);
/* Each prints one line. */
void print_event (const Event *event, const Scenario *scenario, gboolean json);
void print_object (JsonObject *object);
void print_array (JsonArray *array);
/* The rows of terrain, and a key to them. */
void print_map (const Scenario *scenario);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)
