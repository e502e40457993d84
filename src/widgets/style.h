#pragma once

/* Adds the style sheet at a resource path to the application's. */
void style_load (const char *path);
