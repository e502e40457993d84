#include "core/scenario/comments.h"

#include "core/scenario/text.h"
#include "core/scenario/xml-reader.h"

typedef struct
{
  GPtrArray *markup;
  KeyFunc key_of;
  gconstpointer data;
} Collector;

static void
anchor_free (Anchor *anchor)
{
  g_free (anchor->name);
  g_free (anchor->text);
  g_ptr_array_unref (anchor->attributes);
  g_ptr_array_unref (anchor->children);
  g_hash_table_unref (anchor->by_key);
  g_free (anchor);
}

static Anchor *
anchor_new (const char *name)
{
  Anchor *anchor = g_new0 (Anchor, 1);

  anchor->name = g_strdup (name);
  anchor->attributes = g_ptr_array_new_with_free_func (g_free);
  anchor->children = g_ptr_array_new_with_free_func ((GDestroyNotify) anchor_free);
  anchor->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return anchor;
}

/* Collecting */

static void
add_if_comment (GPtrArray *markup, const xmlNode *node)
{
  const char *content = node->content != NULL ? (const char *) node->content : "";

  if (node->type == XML_COMMENT_NODE)
    g_ptr_array_add (markup, g_strdup_printf ("<!--%s-->", content));
  else if (node->type == XML_PI_NODE)
    g_ptr_array_add (markup, g_strdup_printf ("<?%s %s?>", (const char *) node->name, content));
}

static void
add_attribute (Anchor *anchor, const xmlChar *prefix, const xmlChar *name, const xmlChar *value)
{
  g_ptr_array_add (anchor->attributes, g_strjoin (":", (const char *) prefix, name, NULL));
  g_ptr_array_add (anchor->attributes, g_strdup (value != NULL ? (const char *) value : ""));
}

static void
collect_attributes (Anchor *anchor, const xmlNode *element)
{
  for (const xmlNs *ns = element->nsDef; ns != NULL; ns = ns->next)
    add_attribute (anchor, (const xmlChar *) "xmlns", ns->prefix, ns->href);
  for (const xmlAttr *each = element->properties; each != NULL; each = each->next)
    if (each->ns != NULL)
      add_attribute (anchor, each->ns->prefix, each->name,
                     each->children != NULL ? each->children->content : NULL);
}

/* A comment among words has no place of its own once they are wrapped, so it goes before them. */
static void
take_text (Anchor *anchor, xmlNode *element)
{
  g_autofree char *text = xml_text (element);

  if (text[0] == '\0')
    return;
  anchor->text = g_steal_pointer (&text);
  anchor->inside = anchor->after;
}

static int
count_name (GHashTable *counts, const xmlNode *element)
{
  int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, element->name)) + 1;

  g_hash_table_insert (counts, (char *) element->name, GINT_TO_POINTER (count));
  return count;
}

/* Takes @anchor, and keeps it if it has anything to put back. */
static void
adopt (const Collector *collector, Anchor *parent, Anchor *anchor, xmlNode *element)
{
  if (anchor->before == anchor->end && anchor->attributes->len == 0 && anchor->children->len == 0)
    {
      anchor_free (anchor);
      return;
    }

  g_autofree char *key = collector->key_of (element, collector->data);

  take_text (anchor, element);
  g_ptr_array_add (parent->children, anchor);
  g_hash_table_insert (parent->by_key,
                       key != NULL ? g_strdup_printf ("%s %s", anchor->name, key)
                                   : g_strdup_printf ("%s %d", anchor->name, anchor->ordinal),
                       anchor);
}

/* The parser limits the depth. NOLINTBEGIN(misc-no-recursion) */
static void
collect_children (const Collector *collector, Anchor *parent, xmlNode *first)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *markup = collector->markup;
  guint unclaimed = markup->len;

  for (xmlNode *node = first; node != NULL; node = node->next)
    {
      add_if_comment (markup, node);
      if (node->type != XML_ELEMENT_NODE)
        continue;

      xmlNode *element = node;
      Anchor *anchor = anchor_new ((const char *) element->name);

      anchor->ordinal = count_name (counts, element);
      anchor->before = unclaimed;
      anchor->inside = markup->len;
      collect_attributes (anchor, element);
      if (element->children != NULL)
        collect_children (collector, anchor, element->children);
      anchor->after = markup->len;
      for (const xmlNode *last = xml_last_trailing (element); node != last; node = node->next)
        add_if_comment (markup, node->next);
      anchor->end = unclaimed = markup->len;
      adopt (collector, parent, anchor, element);
    }
}
/* NOLINTEND(misc-no-recursion) */

Comments *
comments_collect (xmlDoc *document, KeyFunc key_of, gconstpointer data)
{
  Comments *comments = g_atomic_rc_box_new (Comments);

  comments->markup = g_ptr_array_new_with_free_func (g_free);
  comments->document = anchor_new ("");
  collect_children (&(Collector){ comments->markup, key_of, data }, comments->document,
                    document->children);
  comments->document->after = comments->document->end = comments->markup->len;
  if (comments->markup->len == 0 && comments->document->children->len == 0)
    g_clear_pointer (&comments, comments_unref);
  return comments;
}

Comments *
comments_ref (Comments *comments)
{
  return g_atomic_rc_box_acquire (comments);
}

static void
comments_clear (Comments *comments)
{
  g_ptr_array_unref (comments->markup);
  anchor_free (comments->document);
}

void
comments_unref (Comments *comments)
{
  g_atomic_rc_box_release_full (comments, (GDestroyNotify) comments_clear);
}

/* Finding */

const Anchor *
anchor_find (const Anchor *parent, const char *name, const char *key)
{
  if (parent == NULL)
    return NULL;

  g_autofree char *whole = g_strjoin (" ", name, key, NULL);

  return g_hash_table_lookup (parent->by_key, whole);
}

const Anchor *
anchor_find_nth (const Anchor *parent, const char *name, int ordinal)
{
  g_autofree char *key = parent != NULL ? g_strdup_printf ("%d", ordinal) : NULL;

  return anchor_find (parent, name, key);
}

/* Leads from each folded text to a queue of the lines that have it. */
static GHashTable *
index_lines (const GPtrArray *lines)
{
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *text = text_fold (lines->pdata[i]);

      if (!g_hash_table_contains (index, text))
        g_hash_table_insert (index, g_strdup (text), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (index, text), GUINT_TO_POINTER (i));
    }
  return index;
}

/* Takes a line from @alike for @anchor: the one in its old place, if that is among them. */
static guint
take_line (GQueue *alike, const Anchor *anchor)
{
  guint place = anchor->ordinal - 1;

  return g_queue_remove (alike, GUINT_TO_POINTER (place))
             ? place
             : GPOINTER_TO_UINT (g_queue_pop_head (alike));
}

const Anchor **
anchor_match_lines (const Anchor *parent, const char *name, const GPtrArray *lines)
{
  const Anchor **matches = g_new0 (const Anchor *, lines->len + 1);

  if (parent == NULL)
    return matches;

  g_autoptr (GHashTable) index = index_lines (lines);
  g_autoptr (GPtrArray) reworded = g_ptr_array_new ();

  for (guint i = 0; i < parent->children->len; i++)
    {
      Anchor *anchor = parent->children->pdata[i];

      if (anchor->text == NULL || !g_str_equal (anchor->name, name))
        continue;

      GQueue *alike = g_hash_table_lookup (index, anchor->text);
      if (alike != NULL && !g_queue_is_empty (alike))
        matches[take_line (alike, anchor)] = anchor;
      else
        g_ptr_array_add (reworded, anchor);
    }
  for (guint i = 0; i < reworded->len; i++)
    {
      const Anchor *anchor = reworded->pdata[i];

      if (anchor->ordinal <= (int) lines->len && matches[anchor->ordinal - 1] == NULL)
        matches[anchor->ordinal - 1] = anchor;
    }
  return matches;
}
