/* What a person wrote in a file for others than Hexfront: comments, processing instructions, and
 * attributes such as xml:lang. They are kept beside the scenario, so that the writer can put each
 * back with its element. Read-only once collected, and any thread may use them.
 *
 * An element is known among its siblings by its name and a key. The usual key is its ordinal: its
 * place among the siblings of that name in the file that was read, from 1. Whatever an edit can
 * move carries that ordinal with it, and has 0 if it is new. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

/* An element that has such things in it or round it. Its comments are a run of the file's: from
 * @before to @inside they precede it, from there to @after they are somewhere within it, and from
 * there to @end they follow it on its last line. */
typedef struct
{
  char *name;
  int ordinal;
  char *text; /* folded; NULL if it has none */
  guint before;
  guint inside;
  guint after;
  guint end;
  GPtrArray *attributes; /* a name and a value for each */
  GPtrArray *children;   /* of Anchor, in the file's order */
  GHashTable *by_key;
} Anchor;

typedef struct Comments
{
  GPtrArray *markup; /* each comment as it stands in XML, in the file's order */
  Anchor *document;  /* the root element's parent */
} Comments;

/* The key of an element that is not known by its ordinal, which the caller frees; or NULL. */
typedef char *(*KeyFunc) (xmlNode *element, gconstpointer data);

/* NULL if there are none. */
Comments *comments_collect (xmlDoc *document, KeyFunc key_of, gconstpointer data);
Comments *comments_ref (Comments *comments);
void comments_unref (Comments *comments);

/* These take NULL for @parent, and give NULL for an element that has nothing to put back. */
const Anchor *anchor_find (const Anchor *parent, const char *name, const char *key);
const Anchor *anchor_find_nth (const Anchor *parent, const char *name, int ordinal);
/* An anchor or NULL for each of @lines, such as paragraphs: the one that had its text, or else the
 * one that had its place. The caller frees the array. */
const Anchor **anchor_match_lines (const Anchor *parent, const char *name, const GPtrArray *lines);
