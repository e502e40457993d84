/* A tiny position with a rigged deck. The map is clear, from 1101 to 1905; the Germans have the
 * black cards, enter in column 19, exit from 1103 and need the objective in 1101. */
#pragma once

#include "systems/cards/rules/card-game.h"

enum
{
  GERMAN,
  US,
};

typedef struct
{
  Scenario *scenario;
  Game *game;
  GArray *events;
} Table;

Table *table_new (void);
void table_free (Table *table);

/* Before the start. Results may be changed until the next one is added. */
/* A soft unit of 5/5 and 3/3 at @start: a hex, "wing" or "set-up". */
CardUnit *add_unit (Table *table, SideId side, const char *id, const char *start);
/* Of the US, with 4/6. Added after the ground units. */
CardUnit *add_support (Table *table, UnitKind kind, const char *id);
void add_objective (Table *table, const char *hex, int points, SideId owner);
/* Another clear map from 1101, without the road. Areas and objectives keep their HexIds. */
void set_map (Table *table, int width, int height);
/* 'w' woods, 'T' town, 'h' hill, 'm' marsh that is closed to armor. */
void set_terrain (Table *table, const char *hex, char letter);
/* The areas are "east", "west", "german-line", "us-line", "exit" and "closed" (to the US). */
void set_area (Table *table, const char *id, const char *hexes);

/* As a real game starts. */
void start_game (Table *table);
/* Turn 1, with @card drawn for its first round. */
void start_with (Table *table, const char *card);
/* Makes @card the next at one end of the deck. */
void rig (Table *table, DeckEnd end, const char *card);
/* Ends the round, and draws @card for the next. */
void deal (Table *table, const char *card);
/* Ends the turn by the joker, and draws @card for the first round of the next. */
void next_turn (Table *table, const char *card);

/* Orders are "pass", "UNIT HEX", "UNIT exit", "UNIT raise", "UNIT > TARGET", "UNIT cover HEX" and
 * "UNIT at HEX", given by the unit's side. Each of these also holds the view's choices and its
 * check against what happens. */
CardAction parse_order (const Table *table, const char *text);
void order (Table *table, const char *text);
void shoot (Table *table, const char *text, const char *card);
/* @reason is part of the refusal. */
void assert_refused (Table *table, const char *text, const char *reason);

HexId hex_of (const Table *table, const char *name);
UnitId unit_of (const Table *table, const char *id);
/* What @side knows; SIDE_NONE knows all. */
UnitReport report_for (const Table *table, SideId side, const char *id);
UnitReport report (const Table *table, const char *id);
RoundReport round_of (const Table *table);
ScoreReport score_of (const Table *table);
int count_events (const Table *table, CardEventKind kind);
/* The latest, which must exist. */
const CardEvent *last_event (const Table *table, CardEventKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)
