/* libxml2's errors in the words of someone who edits a file by hand. Private to this folder. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

/* Of the attributes by which a text editor finds a file's schema. */
#define XSI_NAMESPACE "http://www.w3.org/2001/XMLSchema-instance"

/* The translated cause, and what to type instead. Call it while @parser still stands at the fault.
 * The caller frees it. */
char *xml_fault_describe (const xmlError *error, const xmlParserCtxt *parser);
