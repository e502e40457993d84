/* Writes indented UTF-8 XML that is the same in every locale and reads back as it was given. */
#pragma once

#include "base/grid.h"
#include "core/scenario/comments.h"

typedef struct XmlWriter XmlWriter;

XmlWriter *xml_writer_new (void);
/* Has each of @comments, which must outlive @writer, written with its element. One whose element is
 * not written goes to the end of the parent. Call it before anything is opened. */
void xml_writer_keep (XmlWriter *writer, const Comments *comments);
/* Closes what is open and frees @writer. */
GBytes *xml_writer_finish (XmlWriter *writer);

void xml_open (XmlWriter *writer, const char *element);
/* The same for one of several, known to its comments as comments.h says. */
void xml_open_nth (XmlWriter *writer, const char *element, int ordinal);
void xml_open_keyed (XmlWriter *writer, const char *element, const char *key);
void xml_close (XmlWriter *writer);

void xml_put (XmlWriter *writer, const char *attribute, const char *value);
void xml_put_int (XmlWriter *writer, const char *attribute, int value);
void xml_put_uint64 (XmlWriter *writer, const char *attribute, guint64 value);
/* These three write nothing for @usual, FALSE and HEX_NONE. */
void xml_put_int_unless (XmlWriter *writer, const char *attribute, int value, int usual);
void xml_put_flag (XmlWriter *writer, const char *attribute, gboolean value);
void xml_put_hex (XmlWriter *writer, const char *attribute, const Grid *grid, HexId hex);

/* The open element's text, with white space folded, and wrapped if it is long. */
void xml_put_text (XmlWriter *writer, const char *text);
/* The same on one line however long. */
void xml_put_line (XmlWriter *writer, const char *text);
/* <element>text</element> */
void xml_put_element (XmlWriter *writer, const char *element, const char *text);
/* The same with the lines of @text as they are. It has to be ASCII. */
void xml_put_lines (XmlWriter *writer, const char *element, const char *text);
/* xml_put_element() for each string in @texts. */
void xml_put_elements (XmlWriter *writer, const char *element, const GPtrArray *texts);
