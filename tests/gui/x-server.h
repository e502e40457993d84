/* A private X server and home folder for one test or benchmark process and its children. */
#pragma once

/* Call before any thread starts. Sets the environment, and returns the home folder. */
const char *x_server_start (void);

/* A GSpawnChildSetupFunc, for a server that must end with this process even if that aborts. */
void x_server_die_with_parent (void *data);

/* Runs xdotool with these space-separated arguments. */
void x_server_send (const char *arguments);
