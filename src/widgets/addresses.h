/* The addresses at which this machine can be reached. */
#pragma once

#include "link/invitation.h"

typedef enum
{
  REACH_NETWORK, /* a private one, or a VPN */
  REACH_WORLD,
  REACH_MACHINE,
} Reach;

typedef struct
{
  Address address;
  Reach reach;
  char interface[16];
} OwnAddress;

/* An array of OwnAddress, with the likeliest first. It is never empty. */
GArray *addresses_list (void);
