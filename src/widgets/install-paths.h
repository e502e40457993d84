#pragma once

/* The first of these folders, named relative to the running program's, that holds @file; or NULL.
 * That is how a build tree or a moved installation finds its data. The caller frees it. */
char *install_find_folder (const char *const *folders, const char *file);
