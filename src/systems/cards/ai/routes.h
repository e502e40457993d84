/* How far each hex is from the places that matter, going round closed hexes. Read-only once made.
 */
#pragma once

#include "systems/cards/rules/board.h"

/* Where there is no way at all. */
#define ROUTE_NONE 999

typedef struct
{
  Board *board;
  int n_goals; /* the objectives in their order, then the nearest exit */
  gint16 *steps[CARD_SIDES][CARD_MAX_CLASSES]; /* [hex * n_goals + goal] */
} Routes;

Routes *routes_new (const Board *board);
void routes_free (Routes *routes);

/* The distance of @unit in @hex from each goal. */
static inline const gint16 *
routes_from (const Routes *routes, UnitId unit, HexId hex)
{
  const BoardUnit *type = &routes->board->units[unit];

  return &routes->steps[type->side][type->unit_class][(gsize) hex * routes->n_goals];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Routes, routes_free)
