/* A set of hexes as text: names, and rectangles such as "1101-1805" given by two corners. */
#pragma once

#include "core/scenario/xml-reader.h"

/* The hexes in the text of @element, as an array of HexId, rising, each once. */
GArray *hex_list_read (xmlNode *element, const Grid *grid);
/* The caller frees the text. */
char *hex_list_format (const GArray *hexes, const Grid *grid);
/* The names in a list whose order matters, where a dash only leads on to the next hex. The caller
 * frees them. */
char **hex_list_read_route (xmlNode *element);
