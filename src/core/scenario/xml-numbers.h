/* Lists that have a value for each of several things. */
#pragma once

#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"

/* Writes nothing for an empty list. */
void xml_put_numbers (XmlWriter *writer, const char *attribute, const int *numbers, int count);

/* Exactly @count words, or NULL if it reported a problem. The caller frees them. */
char **xml_parse_list (const xmlNode *element, const char *name, const char *text, int count);
/* @min if it reported a problem. */
int xml_parse_number (const xmlNode *element, const char *name, const char *text, int min, int max);
/* Reads @count numbers, which are required unless there are none. */
void
xml_numbers (xmlNode *element, const char *attribute, int *numbers, int count, int min, int max);
