/* What the start screen offers, gathered away from the main thread. */
#pragma once

#include "app/preview.h"

typedef struct
{
  PreviewKind kind;
  GFile *file;
  gboolean bundled;
  gint64 played;    /* of a game, in microseconds since 1970 */
  gboolean read;    /* whether its preview has been fetched */
  Preview *preview; /* NULL until then, or if the file cannot be read */
} ShelfItem;

/* Only what always comes first on the screen is read: the newest game and the bundled files. */
typedef struct
{
  GPtrArray *games;     /* of ShelfItem, newest first */
  GPtrArray *scenarios; /* of ShelfItem: ours from the smallest map up, then the user's */
} Shelf;

void shelf_load_async (int scale_factor,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data);
/* NULL if it was cancelled. */
Shelf *shelf_load_finish (GAsyncResult *result);
void shelf_free (Shelf *shelf);

/* Fetches the preview of @item. To free its shelf meanwhile, cancel this first. */
void shelf_item_read_async (ShelfItem *item,
                            int scale_factor,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
/* The item, now read; NULL if it was cancelled. */
ShelfItem *shelf_item_read_finish (GAsyncResult *result);
/* Frees its preview. */
void shelf_item_forget (ShelfItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shelf, shelf_free)
