/* A game that this process hosts on loopback, as a window does, and games to host. */
#pragma once

#include "host/matches.h"
#include "net/screen.h"
#include "net/server.h"

typedef struct
{
  Screen *owner;
  gboolean stopped;
} Party;

/* In place of g_test_init(), with a private home and short waits between retries. */
void net_test_init (int *argc, char ***argv);

/* Takes @match, and waits until it listens. @guests may be none, and @autosave NULL. */
Party *party_open (Match *match, SideMask guests, GFile *autosave);
Party *party_resume (GFile *autosave);
void party_close (Party *self);

/* Waits until it has moved there, or has failed to. */
void party_listen (Party *self, const char *address);
/* Hands a side to a guest in mid-game, and listens. */
void party_invite (Party *self, SideId side);
void party_set_player (const Party *self, SideId side, const char *name);
Invitation party_invitation (const Party *self, SideId side);
Screen *party_join (const Party *self, SideId side);
/* Waits for the end, and returns the saved game. The caller frees it. */
char *party_result (const Party *self);

/* @players are names with commas between. A battle under fog with two units a side. */
Match *small_battle (const char *players, guint64 seed);
/* A world with a side for each of up to three players, whose soldiers soon meet and fight. */
Match *small_world (const char *players, guint64 seed);

typedef Match *(*GameMaker) (const char *players, guint64 seed);
/* Adds @test under @path once for each of the two. */
void add_test_for_each_system (const char *path, void (*test) (GameMaker make));

/* Each result is the caller's to free. */
char *read_text (GFile *file);
char *text_of (GBytes *bytes);
void assert_has (const char *text, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Party, party_close)
