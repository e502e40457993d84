/* What `veteran` and `general` have learnt, from the files in data/ai. */
#pragma once

#include "systems/cards/ai/net.h"

typedef enum
{
  NET_ORDER,     /* adjusts the priority of an order: see order-inputs.def */
  NET_PURPOSE,   /* how well a purpose suits a unit: purpose-inputs.def */
  NET_HIDING,    /* how likely a place is for an unseen enemy: hiding-inputs.def */
  NET_OBJECTIVE, /* the odds that the attacker ends up with an objective: objective-inputs.def */
  NET_GAME,      /* the odds that it wins: game-inputs.def */
  N_NETS,
} NetKind;

typedef struct
{
  Net of[N_NETS];
} Networks;

const Networks *networks_get (void);
int networks_count_inputs (NetKind kind);
/* The name and the text of one's file. The caller frees each. */
char *networks_file_name (NetKind kind);
char *networks_format (const Networks *networks, NetKind kind);
