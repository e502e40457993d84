/* What the start screen offers, gathered away from the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "scenario/scenario.h"

#define THUMBNAIL_WIDTH 252
#define THUMBNAIL_HEIGHT 160

typedef struct
{
  GFile *file;
  gboolean bundled;
  Scenario *scenario;    /* NULL if the file cannot be read */
  GdkTexture *thumbnail; /* likewise */
} ShelfItem;

typedef struct
{
  GPtrArray *games;     /* of Autosave, newest first */
  GPtrArray *scenarios; /* of ShelfItem: ours from the smallest map up, then the user's */
  GdkTexture *world;    /* a thumbnail that stands for all those that can be generated */
} Shelf;

void shelf_load_async (int scale_factor,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data);
/* NULL if it was cancelled. */
Shelf *shelf_load_finish (GAsyncResult *result);
void shelf_free (Shelf *shelf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shelf, shelf_free)
