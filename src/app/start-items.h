/* What the start screen offers, gathered away from the main thread. */
#pragma once

#include "app/preview.h"

/* The parts of the start screen, from the top. */
typedef enum
{
  GROUP_TUTORIALS,
  GROUP_LONG_PLAY,
  GROUP_BUNDLED, /* under the headings that the rule systems give them */
  GROUP_OWN,
} StartGroup;

typedef struct
{
  PreviewKind kind;
  StartGroup group;    /* of all but a game */
  const char *heading; /* the same; a msgid */
  GFile *file;
  gboolean bundled;
  gint64 played;    /* of a game, in microseconds since 1970 */
  gboolean hosted;  /* the game has guests */
  gboolean read;    /* whether its preview has been fetched */
  Preview *preview; /* until then NULL, or for a bundled file without its picture; NULL if the file
                       cannot be read */
} StartItem;

/* Only what always comes first on the screen is read: the newest game, and the texts of the bundled
 * files. */
typedef struct
{
  GPtrArray *games;     /* of StartItem, newest first */
  GPtrArray *scenarios; /* of StartItem: group by group */
  GArray *record;       /* of RecordLine, or NULL if it cannot be read */
} StartItems;

void start_items_load_async (int scale_factor,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
/* NULL if it was cancelled. */
StartItems *start_items_load_finish (GAsyncResult *result);
void start_items_free (StartItems *start_items);

/* Fetches the preview of @item. To free its StartItems meanwhile, cancel this first. */
void start_item_read_async (StartItem *item,
                            int scale_factor,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
/* The item, now read; NULL if it was cancelled. */
StartItem *start_item_read_finish (GAsyncResult *result);
/* Frees its preview. */
void start_item_forget (StartItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StartItems, start_items_free)
