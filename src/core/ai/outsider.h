/* What the `exec:COMMAND` players of all rule systems share: see docs/outside-players.md. */
#pragma once

#include "core/ai/json.h"
#include "core/ai/program.h"
#include "core/ai/strategy.h"

/* A system's own struct may start with this. */
typedef struct
{
  Player player;
  char *command;
  int timeout; /* in seconds */
  Program *program;
  gboolean introduced; /* it has been sent the scenario */
} Outsider;

/* Starts @command as a player of @size bytes, whose `clear` must call outsider_clear(). */
Player *outsider_new (gsize size, Player methods, const char *command, GError **error);
void outsider_clear (Player *player);

/* A request with all but its view and choices, which the caller unrefs. */
JsonObject *outsider_begin_request (Outsider *self,
                                    const Question *question,
                                    int protocol,
                                    JsonObject *(*describe) (const Scenario *scenario));
/* The program's answer, which the caller frees. */
char *outsider_ask (Outsider *self, const Question *question, JsonObject *request, GError **error);
/* Reads @answer as the number of one of @n_choices. */
gboolean outsider_read_choice (const Outsider *self,
                               const char *answer,
                               guint n_choices,
                               guint *index,
                               GError **error);

/* Sets @error and returns FALSE. @reason is a sentence. */
gboolean
outsider_refuse (const Outsider *self, const char *answer, const char *reason, GError **error);
