/* Brings a host its guests. */
#pragma once

#include "host/host.h"

/* host_start(), with a server that listens whenever a seat has an invitation and an address has
 * been chosen. @stopped (or NULL) is called once the guests have been told, too. */
void server_start_host (Host *host, GDestroyNotify stopped, gpointer data);
