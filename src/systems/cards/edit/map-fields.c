/* The fields of what lies on the map: the grid, terrain types, areas and objectives. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/scenario/titles.h"

static void
set_first_column (Scenario *scenario, int index G_GNUC_UNUSED, int number)
{
  edit_renumber (scenario, number, scenario->grid.first_row);
}

static void
list_staggers (const Scenario *scenario G_GNUC_UNUSED,
               int index G_GNUC_UNUSED,
               GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, C_ ("columns", "Even"), C_ ("columns", "Odd"), NULL);
}

static void
set_stagger (Scenario *scenario, int index G_GNUC_UNUSED, int stagger)
{
  edit_stagger (scenario, stagger);
}

static void
foresee_stagger (const Scenario *scenario, int stagger, GStrvBuilder *changes)
{
  list_stagger_changes (scenario, stagger, changes);
}

static char *
get_letter (const Scenario *scenario, int type)
{
  return g_strndup (&g_array_index (scenario->terrain_types, TerrainType, type).letter, 1);
}

/* Takes the last letter typed, unless a file could not hold it or another type has it. */
static void
set_letter (Scenario *scenario, int type, const char *text)
{
  const char *letter = text + MAX (strlen (text), 1) - 1;

  for (guint other = 0; other < scenario->terrain_types->len; other++)
    if (g_array_index (scenario->terrain_types, TerrainType, other).letter == *letter)
      return;
  if (g_ascii_isgraph (*letter))
    g_array_index (scenario->terrain_types, TerrainType, type).letter = *letter;
}

static void
list_area_kinds (const Scenario *scenario G_GNUC_UNUSED,
                 int index G_GNUC_UNUSED,
                 GStrvBuilder *choices)
{
  for (AreaKind kind = 0; kind < N_AREA_KINDS; kind++)
    g_strv_builder_add (choices, area_kind_title (kind));
}

static gboolean
has_side (const Scenario *scenario, int area)
{
  return card_scenario_area (scenario_cards (scenario), area)->kind != AREA_TRIGGER;
}

static void
list_scorers (const Scenario *scenario G_GNUC_UNUSED,
              int index G_GNUC_UNUSED,
              GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("The attacker"), _ ("The defender"), _ ("Either side"),
                           NULL);
}

static char *
get_area_name (const Scenario *scenario, int area)
{
  const char *name = card_scenario_area (scenario_cards (scenario), area)->name;

  return g_strdup (name != NULL ? name : "");
}

static void
set_terrain_name (Scenario *scenario, int type, const char *name)
{
  name_assign (scenario->terrain_types, offsetof (TerrainType, id), offsetof (TerrainType, name),
               type, name);
}

static void
set_area_kind (Scenario *scenario, int area, int kind)
{
  edit_change_area (scenario, area, kind,
                    card_scenario_area (scenario_cards (scenario), area)->side);
}

static void
set_area_side (Scenario *scenario, int area, SideId side)
{
  edit_change_area (scenario, area, card_scenario_area (scenario_cards (scenario), area)->kind,
                    side);
}

#define GRID(field_kind, member)                                                                   \
  .subject = SUBJECT_SCENARIO, .kind = (field_kind),                                               \
  .offset = offsetof (Scenario, grid) + offsetof (Grid, member)
#define TERRAIN(field_kind, member)                                                                \
  .subject = SUBJECT_TERRAIN, .kind = (field_kind), .offset = offsetof (TerrainType, member)
#define EFFECT(field_kind, member)                                                                 \
  .subject = SUBJECT_TERRAIN, .kind = (field_kind), .in_part = TRUE,                               \
  .offset = offsetof (CardScenario, effects) + offsetof (TerrainEffects, member),                  \
  .stride = sizeof (TerrainEffects)
#define AREA(field_kind, member)                                                                   \
  .subject = SUBJECT_AREA, .kind = (field_kind), .offset = offsetof (Area, member)
#define OBJECTIVE(field_kind, member)                                                              \
  .subject = SUBJECT_OBJECTIVE, .kind = (field_kind), .offset = offsetof (Objective, member)

const Field map_fields[] = {
  { "first-column", GRID (FIELD_NUMBER, first_column), .max = MAX_FIRST_HEX_NUMBER,
    .set = set_first_column },
  { "first-row", GRID (FIELD_NUMBER, first_row), .max = MAX_FIRST_HEX_NUMBER },
  { "high-columns", GRID (FIELD_CHOICE, stagger), .list = list_staggers, .set = set_stagger,
    .list_changes = foresee_stagger },
  { "terrain-id", TERRAIN (FIELD_ID, id) },
  { "terrain-name", TERRAIN (FIELD_TEXT, name), .set_text = set_terrain_name },
  { "terrain-letter", SUBJECT_TERRAIN, FIELD_TEXT, .get_text = get_letter, .set_text = set_letter },
  { "terrain-cover", EFFECT (FIELD_NUMBER, cover), .max = CARD_MAX_FACTOR },
  { "terrain-range-bonus", EFFECT (FIELD_NUMBER, range_bonus), .max = CARD_MAX_FACTOR },
  { "terrain-rough", EFFECT (FIELD_FLAG, rough) },
  { "terrain-conceals", EFFECT (FIELD_FLAG, conceals) },
  { "area-id", AREA (FIELD_ID, id), .set_text = edit_rename_area },
  { "area-name", SUBJECT_AREA, FIELD_TEXT, .get_text = get_area_name, .set_text = edit_name_area },
  { "area-kind", AREA (FIELD_CHOICE, kind), .list = list_area_kinds, .set = set_area_kind },
  { "area-side", AREA (FIELD_CHOICE, side), .applies = has_side, .list = list_sides,
    .set = set_area_side },
  { "objective-points", OBJECTIVE (FIELD_NUMBER, points), .max = CARD_MAX_POINTS },
  { "objective-per-turn", OBJECTIVE (FIELD_NUMBER, per_turn), .max = CARD_MAX_POINTS },
  { "objective-for", OBJECTIVE (FIELD_CHOICE, scores_for), .list = list_scorers },
  { "objective-supplied", OBJECTIVE (FIELD_FLAG, supplied) },
  { "objective-owner", OBJECTIVE (FIELD_CHOICE, owner), .list = list_sides },
  { NULL },
};
