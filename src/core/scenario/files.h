/* Reading and replacing whole files. These block, and any thread may call them. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/problems.h"

/* libxml2 needs up to 30 times a file's size in memory. */
#define MAX_FILE_MIB 24
#define MAX_FILE_SIZE ((gsize) MAX_FILE_MIB << 20)

/* How messages name @file. The caller frees it. */
char *file_display_name (GFile *file);
/* The same without its folder. */
char *file_short_name (GFile *file);

/* NULL if it added an error to @problems: the file cannot be read, or is past the size limit. */
GBytes *file_read (GFile *file, Problems *problems);
/* The same, but the limit is @mib for a file whose start @may_be_large accepts. */
GBytes *file_read_large (GFile *file,
                         gboolean (*may_be_large) (GBytes *start),
                         int mib,
                         Problems *problems);

/* Replaces @file at one stroke, making its folder if need be. If this fails, or the program is
 * killed, the old file is whole. The new one has its permissions. */
gboolean file_replace (GFile *file, GBytes *contents, GError **error);
/* The same for a local file that only its owner may read. */
gboolean file_replace_private (GFile *file, GBytes *contents, GError **error);
