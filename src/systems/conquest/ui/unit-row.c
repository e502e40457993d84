#include "config.h"

#include "systems/conquest/ui/unit-row.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/whereabouts.h"

#define NO_FIGURE G_MAXINT
#define SHORT_PERCENT 50

struct _HfUnitRow
{
  GObject parent_instance;

  View *view;
  const Unit *unit;
  gboolean past;
  char *texts[N_COLUMNS];
  char *keys[COLUMN_PLACE + 1]; /* to sort the texts by */
};

G_DEFINE_FINAL_TYPE (HfUnitRow, hf_unit_row, G_TYPE_OBJECT)

static const SideState *
owner_of (const HfUnitRow *self)
{
  return standings_side_state (conquest_view (self->view), unit_side (self->unit->id));
}

/* Only what it burns, eats or fires counts, and not what it merely stores. */
static int
emptiest_store (const WorldTables *tables, const Unit *unit)
{
  const Period *period = tables->period;
  int least = NO_FIGURE;

  for (int resource = 0; resource < tables->n_resources; resource++)
    if (period->storage[resource][unit->type] > 0 &&
        (period->to_move[resource][unit->type] > 0 || period->consume[resource][unit->type] > 0 ||
         period->hits_with[resource][unit->type] > 0))
      least = MIN (least, 100 * unit->supplies[resource] / period->storage[resource][unit->type]);
  return least;
}

static int
figure_of (const HfUnitRow *self, Column column)
{
  const Unit *unit = self->unit;
  const SideState *owner = owner_of (self);
  int cargo = 0;

  switch (column)
    {
    case COLUMN_READY:
      return unit->product != TYPE_NONE && !self->past ? unit->work_left : NO_FIGURE;
    case COLUMN_HEALTH:
      return 100 * unit->hp / owner->tables->period->hp[unit->type];
    case COLUMN_SUPPLIES:
      return self->past ? NO_FIGURE : emptiest_store (owner->tables, unit);
    default:
      CARGO_FOREACH (occupant, owner, unit)
        cargo++;
      return cargo;
    }
}

static char *
describe_place (const HfUnitRow *self)
{
  const Unit *carrier = side_state_unit (owner_of (self), self->unit->carrier);

  if (carrier != NULL && world_tables_is_mobile (owner_of (self)->tables, carrier->type))
    return conquest_words_unit (self->view, carrier);
  return whereabouts (self->view, self->unit->hex);
}

static char *
describe (const HfUnitRow *self, Column column)
{
  if (column == COLUMN_NAME)
    return conquest_words_unit (self->view, self->unit);
  if (column == COLUMN_ACTIVITY)
    return self->past ? g_strdup ("") : conquest_words_activity (self->view, self->unit);
  if (column == COLUMN_PLACE)
    return describe_place (self);
  if (column == COLUMN_HEALTH)
    return g_strdup_printf ("%d / %d", self->unit->hp,
                            owner_of (self)->tables->period->hp[self->unit->type]);

  int figure = figure_of (self, column);

  if (figure == NO_FIGURE || (column == COLUMN_CARGO && figure == 0))
    return g_strdup ("");
  if (column == COLUMN_READY)
    return conquest_words_turns (figure);
  /* Translators: a percentage. */
  return column == COLUMN_SUPPLIES ? g_strdup_printf (_ ("%d%%"), figure)
                                   : g_strdup_printf ("%d", figure);
}

const Unit *
hf_unit_row_get_unit (HfUnitRow *self)
{
  return self->unit;
}

Counter
hf_unit_row_get_counter (HfUnitRow *self)
{
  return counter_for_type (view_scenario (self->view), self->unit->type,
                           unit_side (self->unit->id));
}

const char *
hf_unit_row_get_text (HfUnitRow *self, Column column)
{
  if (self->texts[column] == NULL)
    self->texts[column] = describe (self, column);
  return self->texts[column];
}

/* It puts "Infantry 9" before "Infantry 10". */
static const char *
key_of (HfUnitRow *self, Column column)
{
  if (self->keys[column] == NULL)
    self->keys[column] = g_utf8_collate_key_for_filename (hf_unit_row_get_text (self, column), -1);
  return self->keys[column];
}

int
hf_unit_row_compare (HfUnitRow *a, HfUnitRow *b, Column column)
{
  int order = column <= COLUMN_PLACE ? strcmp (key_of (a, column), key_of (b, column))
                                     : figure_of (a, column) - figure_of (b, column);

  return (order > 0) - (order < 0);
}

gboolean
hf_unit_row_is_in (HfUnitRow *self, Plight plight)
{
  const Unit *unit = self->unit;

  switch (plight)
    {
    case PLIGHT_IDLE:
      return !self->past && unit->order.kind == ORDER_NONE && unit->work_left == 0;
    case PLIGHT_DAMAGED:
      return figure_of (self, COLUMN_HEALTH) < 100;
    case PLIGHT_SHORT:
      return figure_of (self, COLUMN_SUPPLIES) <= SHORT_PERCENT;
    default:
      return TRUE;
    }
}

gboolean
hf_unit_row_matches (HfUnitRow *self, const char *search)
{
  if (search[0] == '\0')
    return TRUE;

  g_autofree char *words = g_strjoin (" ", hf_unit_row_get_text (self, COLUMN_NAME),
                                      hf_unit_row_get_text (self, COLUMN_ACTIVITY),
                                      hf_unit_row_get_text (self, COLUMN_PLACE), NULL);

  return g_str_match_string (search, words, TRUE);
}

HfUnitRow *
hf_unit_row_new (const View *view, const Unit *unit, gboolean past)
{
  HfUnitRow *self = g_object_new (HF_TYPE_UNIT_ROW, NULL);

  self->view = view_ref (view);
  self->unit = unit;
  self->past = past;
  return self;
}

static void
hf_unit_row_finalize (GObject *object)
{
  HfUnitRow *self = HF_UNIT_ROW (object);

  for (gsize i = 0; i < G_N_ELEMENTS (self->texts); i++)
    g_free (self->texts[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->keys); i++)
    g_free (self->keys[i]);
  view_unref (self->view);
  G_OBJECT_CLASS (hf_unit_row_parent_class)->finalize (object);
}

static void
hf_unit_row_class_init (HfUnitRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_unit_row_finalize;
}

static void
hf_unit_row_init (HfUnitRow *self G_GNUC_UNUSED)
{
}
