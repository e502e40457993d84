#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/scenario/text.h"
#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"

static CardUnit *
unit_at (Scenario *scenario, UnitId unit)
{
  return &g_array_index (scenario_cards (scenario)->units, CardUnit, unit);
}

gboolean
area_suits_unit (const Area *area, const CardUnit *unit)
{
  return area->side == unit->side && unit->start != START_AT_HEX &&
         area->kind == (unit->start == START_SET_UP ? AREA_SET_UP : AREA_ENTRY);
}

/* Call it before the unit's start changes. */
static void
remember_start (const CardScenario *cards, CardUnit *unit)
{
  if (unit->start == START_AT_HEX)
    return;
  unit->former.start = unit->start;
  if (unit->start == START_ENTERS)
    unit->former.first_turn = unit->first_turn;
  if (unit->area != AREA_NONE)
    unit->former.areas[card_scenario_area (cards, unit->area)->side][unit->start] = unit->area;
}

static gboolean
suits (const CardScenario *cards, int area, const CardUnit *unit)
{
  return area >= 0 && area < (int) cards->areas->len &&
         area_suits_unit (card_scenario_area (cards, area), unit);
}

/* Keeps the unit's area if it still suits, or else takes the one that it had before, or the first.
 */
static void
choose_area (const CardScenario *cards, CardUnit *unit)
{
  if (suits (cards, unit->area, unit))
    return;
  unit->area = unit->former.areas[unit->side][unit->start];
  if (suits (cards, unit->area, unit))
    return;
  unit->area = AREA_NONE;
  for (int area = (int) cards->areas->len - 1; area >= 0; area--)
    if (suits (cards, area, unit))
      unit->area = area;
}

/* A hex of the unit's area, or else the middle of the map. */
static HexId
choose_hex (const Scenario *scenario, const CardUnit *unit)
{
  const GArray *hexes = unit->area != AREA_NONE
                            ? card_scenario_area (scenario_cards (scenario), unit->area)->hexes
                            : NULL;

  if (hexes != NULL && hexes->len > 0)
    return g_array_index (hexes, HexId, hexes->len / 2);
  return grid_hex (&scenario->grid, (Cell){ scenario->grid.width / 2, scenario->grid.height / 2 });
}

void
edit_place_unit (Scenario *scenario, UnitId unit, HexId hex)
{
  CardUnit *data = unit_at (scenario, unit);

  if (data->kind != UNIT_GROUND)
    return;
  remember_start (scenario_cards (scenario), data);
  data->start = START_AT_HEX;
  data->hex = hex;
  data->area = AREA_NONE;
  data->first_turn = 1;
  data->waits = FALSE;
}

void
edit_start_unit (Scenario *scenario, UnitId unit, StartKind start)
{
  CardUnit *data = unit_at (scenario, unit);

  if (start == START_AT_HEX)
    {
      edit_place_unit (scenario, unit,
                       data->start == START_AT_HEX ? data->hex : choose_hex (scenario, data));
      return;
    }
  remember_start (scenario_cards (scenario), data);
  data->start = start;
  data->hex = HEX_NONE;
  data->waits = data->waits && start == START_ENTERS;
  if (start == START_SET_UP || data->waits)
    data->first_turn = 1;
  else if (data->former.first_turn > 0)
    data->first_turn = data->former.first_turn;
  choose_area (scenario_cards (scenario), data);
}

void
edit_change_side (Scenario *scenario, UnitId unit, SideId side)
{
  if (unit_at (scenario, unit)->side != side)
    edit_enlist_unit (scenario, unit, FORMATION_NONE);
  unit_at (scenario, unit)->side = side;
}

void
edit_reserve_unit (Scenario *scenario, UnitId unit, SideId side)
{
  CardUnit *data = unit_at (scenario, unit);
  StartKind last = data->start != START_AT_HEX ? data->start : data->former.start;
  StartKind usual = last == START_SET_UP ? START_SET_UP : START_ENTERS;

  edit_change_side (scenario, unit, side);
  if (data->kind != UNIT_GROUND)
    return;
  edit_start_unit (scenario, unit, usual);
  if (data->area != AREA_NONE)
    return;

  CardUnit other = *data;
  other.start = usual == START_SET_UP ? START_ENTERS : START_SET_UP;
  choose_area (scenario_cards (scenario), &other);
  if (other.area != AREA_NONE)
    edit_start_unit (scenario, unit, other.start);
}

UnitId
edit_add_unit (Scenario *scenario, CardUnit unit)
{
  CardScenario *cards = scenario_cards (scenario);
  int ground = card_scenario_n_ground (cards);
  gboolean full = unit.kind == UNIT_GROUND ? ground == CARD_MAX_UNITS
                                           : (int) cards->units->len - ground == CARD_MAX_SUPPORT;
  UnitId added = card_scenario_add_unit (cards, &unit);

  if (full)
    {
      g_array_remove_index (cards->units, added);
      return UNIT_NONE;
    }
  id_assign (cards->units, offsetof (CardUnit, id), added, unit.label);
  if (unit.start != START_AT_HEX)
    edit_reserve_unit (scenario, added, unit.side);
  return added;
}

/* A copy of @text with @to for its first number, if that is @from: "Inf 2" follows "Inf 1". */
static char *
renumber (const char *text, guint64 from, guint64 to)
{
  size_t start = strcspn (text, G_CSET_DIGITS);
  char *end;

  /* Letters straight after a number are an ordinal's, which would no longer fit. */
  if (g_ascii_strtoull (text + start, &end, 10) != from || end == text + start ||
      (*end != ' ' && *end != '/' && *end != '\0'))
    return g_strdup (text);

  g_autofree char *next =
      g_strdup_printf ("%.*s%" G_GUINT64_FORMAT "%s", (int) start, text, to, end);

  return text_cut (next, MAX_NAME_LENGTH);
}

static gboolean
has_label (const CardScenario *cards, SideId side, const char *label)
{
  for (UnitId unit = 0; unit < (int) cards->units->len; unit++)
    if (card_scenario_unit (cards, unit)->side == side &&
        g_str_equal (card_scenario_unit (cards, unit)->label, label))
      return TRUE;
  return FALSE;
}

UnitId
edit_add_unit_like (Scenario *scenario, const CardUnit *original)
{
  CardUnit copy = *original;
  guint64 first =
      g_ascii_strtoull (original->label + strcspn (original->label, G_CSET_DIGITS), NULL, 10);
  guint64 number = first + 1;

  copy.id = NULL;
  copy.ordinal = 0;
  if (!has_label (scenario_cards (scenario), copy.side, copy.label))
    {
      copy.label = g_strdup (copy.label);
      copy.name = g_strdup (copy.name);
      return edit_add_unit (scenario, copy);
    }
  copy.label = renumber (original->label, first, number);
  while (!g_str_equal (copy.label, original->label) &&
         has_label (scenario_cards (scenario), copy.side, copy.label))
    {
      g_free (copy.label);
      copy.label = renumber (original->label, first, ++number);
    }
  copy.name = renumber (original->name, first, number);
  return edit_add_unit (scenario, copy);
}

UnitId
edit_duplicate_unit (Scenario *scenario, UnitId unit)
{
  return edit_add_unit_like (scenario, unit_at (scenario, unit));
}

static void
follow_unit (Scenario *scenario, const char *old_id, const char *id)
{
  GArray *formations = scenario_cards (scenario)->formations;

  for (guint i = 0; i < formations->len; i++)
    if (g_str_equal (g_array_index (formations, Formation, i).leader, old_id))
      text_replace (&g_array_index (formations, Formation, i).leader, id);
  events_follow_unit (scenario, old_id, id);
}

void
edit_rename_unit (Scenario *scenario, UnitId unit, const char *text)
{
  g_autofree char *old_id = g_strdup (unit_at (scenario, unit)->id);

  id_assign (scenario_cards (scenario)->units, offsetof (CardUnit, id), unit, text);
  follow_unit (scenario, old_id, unit_at (scenario, unit)->id);
}

void
edit_remove_unit (Scenario *scenario, UnitId unit)
{
  follow_unit (scenario, unit_at (scenario, unit)->id, "");
  g_array_remove_index (scenario_cards (scenario)->units, unit);
}

int
edit_add_domain (Scenario *scenario)
{
  static const char *const usual_names[] = { NC_ ("domain", "Land"), NC_ ("domain", "Air"),
                                             NC_ ("domain", "Sea") };
  int index = (int) scenario->domains->len;

  if (index == MAX_DOMAINS)
    return -1;

  Domain domain = { .name = index < (int) G_N_ELEMENTS (usual_names)
                                ? g_strdup (
                                      g_dpgettext2 (GETTEXT_PACKAGE, "domain", usual_names[index]))
                                : g_strdup_printf (_ ("Domain %d"), index + 1) };
  g_array_append_val (scenario->domains, domain);
  id_assign (scenario->domains, offsetof (Domain, id), index, domain.name);
  return index;
}

void
edit_remove_domain (Scenario *scenario, int domain)
{
  const CardUnit usual = card_unit_default (UNIT_GROUND);
  int below = (1 << domain) - 1;

  g_array_remove_index (scenario->domains, domain);
  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      CardUnit *unit = unit_at (scenario, id);

      unit->is = (unit->is & below) | (unit->is >> 1 & ~below);
      if (unit->is == 0)
        unit->is = usual.is;
      for (int i = domain; i < MAX_DOMAINS; i++)
        unit->sees[i] = i + 1 < MAX_DOMAINS ? unit->sees[i + 1] : usual.sees[i];
    }
}
