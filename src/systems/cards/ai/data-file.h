/* The tuned numbers under data/ai, which are compiled in: a fault in one is ours, and fatal. */
#pragma once

#include <glib.h>

GKeyFile *data_file_load (const char *name);
void data_file_get (GKeyFile *file, const char *group, const char *key, int *numbers, int n);
/* Appends the line that data_file_get() reads. */
void data_file_put (GString *text, const char *key, const int *numbers, int n);
