/* Checked reading of our XML files.
 *
 * Each getter reports a missing or bad value to the document's Problems and returns a usable
 * stand-in, so a reader can carry on and find every fault. Each accepts a NULL element, already
 * reported or optional, and then returns the stand-in silently. Getters mark what they read, and
 * xml_report_unread() reports the rest, so nothing misspelt is ever ignored. */
#pragma once

#include <libxml/tree.h>

#include "base/grid.h"
#include "core/scenario/problems.h"

/* As a fallback: the attribute must be there. */
#define XML_REQUIRED G_MININT

/* NULL if @bytes is not XML that we accept. @problems must outlive the document. */
xmlDoc *xml_parse (GBytes *bytes, Problems *problems);
/* Whether the root element has that name. It parses no further. */
gboolean xml_starts_with (GBytes *bytes, const char *name);
/* The root element, or NULL with a problem if it has another name. */
xmlNode *xml_root (xmlDoc *document, const char *name);
/* Checks the "format" attribute; FALSE, with a message that names both versions, if it is newer. */
gboolean xml_check_format (xmlNode *element, int newest);
void xml_report_unread (xmlNode *element);
/* The same, and then whether the document is free of errors. */
gboolean xml_is_sound (xmlNode *root);
/* Keeps xml_report_unread() out of an element that has been reported as a whole. */
void xml_skip (xmlNode *element);
gboolean xml_has_errors (const xmlNode *element);

int xml_line (const xmlNode *element);
/* The last comment on the line where @element ends, unless another element starts there too. With
 * none, @element itself. */
const xmlNode *xml_last_trailing (const xmlNode *element);
void xml_complain (const xmlNode *element, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Sets @given, and reports @element if an earlier one has: either might be meant. */
void xml_check_once (const xmlNode *element, gboolean *given);

/* The one child of that name. A second is reported, and so is none if it is @required. */
xmlNode *xml_child (xmlNode *parent, const char *name, gboolean required);
/* The first child of that name (any, for NULL) after @previous, or from the start for NULL. */
xmlNode *xml_next (xmlNode *parent, xmlNode *previous, const char *name);
#define XML_FOREACH(child, parent, name)                                                           \
  for (xmlNode * (child) = xml_next (parent, NULL, name); (child) != NULL;                         \
       (child) = xml_next (parent, child, name))

gboolean xml_has (const xmlNode *element, const char *attribute);
/* The element's text with runs of white space folded. The caller frees it. */
char *xml_text (xmlNode *element);
/* Without outer spaces; required if @fallback is NULL. The caller frees it. */
char *xml_string (xmlNode *element, const char *attribute, const char *fallback);
/* The same two for a text that is shown to people, which has at most MAX_NAME_LENGTH characters. */
char *xml_name_text (xmlNode *element);
char *xml_name (xmlNode *element, const char *attribute, const char *fallback);
/* The texts of the children of that name, as lines of at most @limit characters, and of at most
 * MAX_PROSE_LENGTH in all. Empty ones are left out. The caller frees them. */
GStrv xml_lines (xmlNode *parent, const char *name, int limit);
/* A required name of letters, digits, '-' and '_'. The caller frees it. */
char *xml_id (xmlNode *element, const char *attribute);
int xml_int (xmlNode *element, const char *attribute, int min, int max, int fallback);
/* Required. */
guint64 xml_uint64 (xmlNode *element, const char *attribute);
/* An index into the NULL-ended @words, in any letter case. */
int xml_word (xmlNode *element, const char *attribute, const char *const *words, int fallback);
/* "yes" or "no"; FALSE if absent. */
gboolean xml_flag (xmlNode *element, const char *attribute);
/* HEX_NONE if absent or bad. */
HexId xml_hex (xmlNode *element, const char *attribute, const Grid *grid, gboolean required);

/* For values that are lists. -1 and HEX_NONE if they reported a problem. */
int xml_parse_word (const xmlNode *element,
                    const char *attribute,
                    const char *word,
                    const char *const *words);
HexId xml_parse_hex (const xmlNode *element, const char *name, const Grid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
