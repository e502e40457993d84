/* One unit as the overview lists it. Its words are made when they are first asked for, so that a
 * list of thousands costs only the rows that show. */
#pragma once

#include <glib-object.h>

#include "render/counter.h"
#include "systems/conquest/rules/conquest-view.h"

typedef enum
{
  COLUMN_NAME,
  COLUMN_ACTIVITY,
  COLUMN_PLACE,
  COLUMN_READY, /* the turns until its product is */
  COLUMN_CARGO,
  COLUMN_HEALTH,
  COLUMN_SUPPLIES, /* the emptiest of its stores */
  N_COLUMNS,
} Column;

/* In the order of the list's menu. */
typedef enum
{
  PLIGHT_ANY,
  PLIGHT_IDLE,
  PLIGHT_DAMAGED,
  PLIGHT_SHORT,
} Plight;

#define HF_TYPE_UNIT_ROW (hf_unit_row_get_type ())
G_DECLARE_FINAL_TYPE (HfUnitRow, hf_unit_row, HF, UNIT_ROW, GObject)

/* @unit is of any side that @view holds. A view of the @past has no orders, work or supplies. */
HfUnitRow *hf_unit_row_new (const View *view, const Unit *unit, gboolean past);
const Unit *hf_unit_row_get_unit (HfUnitRow *self);
Counter hf_unit_row_get_counter (HfUnitRow *self);
const char *hf_unit_row_get_text (HfUnitRow *self, Column column);
int hf_unit_row_compare (HfUnitRow *a, HfUnitRow *b, Column column);
gboolean hf_unit_row_is_in (HfUnitRow *self, Plight plight);
/* Whether each word of @search begins one of its name, activity or place. */
gboolean hf_unit_row_matches (HfUnitRow *self, const char *search);
