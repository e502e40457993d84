/* The fields of what helps or hinders a move: costs, hexside types and roads. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"

static gboolean
has_class (const Scenario *scenario, int index)
{
  return index % CARD_MAX_CLASSES < card_scenario_n_classes (scenario_cards (scenario));
}

static TerrainEffects *
effects_of (const Scenario *scenario, int passage)
{
  return &scenario_cards ((Scenario *) scenario)->effects[passage / CARD_MAX_CLASSES];
}

static gpointer
find_closed_terrain (const Scenario *scenario, int passage)
{
  return &effects_of (scenario, passage)->closed_to[passage % CARD_MAX_CLASSES];
}

static int
get_cost (const Scenario *scenario, int passage)
{
  return 1 + effects_of (scenario, passage)->extra_cost[passage % CARD_MAX_CLASSES];
}

static void
set_cost (Scenario *scenario, int passage, int cost)
{
  effects_of (scenario, passage)->extra_cost[passage % CARD_MAX_CLASSES] = cost - 1;
}

static gpointer
find_closed_edge (const Scenario *scenario, int crossing)
{
  return &g_array_index (scenario_cards (scenario)->edge_types, EdgeType,
                         crossing / CARD_MAX_CLASSES)
              .closed_to[crossing % CARD_MAX_CLASSES];
}

static void
set_edge_name (Scenario *scenario, int type, const char *name)
{
  name_assign (scenario_cards (scenario)->edge_types, offsetof (EdgeType, id),
               offsetof (EdgeType, name), type, name);
}

static void
list_edge_looks (const Scenario *scenario G_GNUC_UNUSED,
                 int index G_GNUC_UNUSED,
                 GStrvBuilder *choices)
{
  for (EdgeLook look = 0; look < N_EDGE_LOOKS; look++)
    g_strv_builder_add (choices, _ (preset_edge_name (look)));
}

static void
list_road_looks (const Scenario *scenario G_GNUC_UNUSED,
                 int index G_GNUC_UNUSED,
                 GStrvBuilder *choices)
{
  list_msgids (choices, road_look_names, N_ROAD_LOOKS);
}

static void
set_road_look (Scenario *scenario, int road, int look)
{
  edit_road_traits (scenario, road)->look = look;
}

static void
set_bridges (Scenario *scenario, int road, gboolean bridges)
{
  edit_road_traits (scenario, road)->bridges = bridges;
}

static char *
get_road_id (const Scenario *scenario, int road)
{
  return g_strdup (scenario_road (scenario, road)->traits.id);
}

#define EDGE(field_kind, member)                                                                   \
  .subject = SUBJECT_EDGE_TYPE, .kind = (field_kind), .offset = offsetof (EdgeType, member)
#define ROAD(field_kind, member)                                                                   \
  .subject = SUBJECT_ROAD, .kind = (field_kind), .offset = offsetof (Road, traits.member)

const Field ground_fields[] = {
  { "terrain-closed-to", SUBJECT_PASSAGE, FIELD_FLAG, .holder = find_closed_terrain,
    .applies = has_class },
  { "terrain-cost", SUBJECT_COST, FIELD_NUMBER, .min = 1, .max = CARD_MAX_FACTOR,
    .applies = has_class, .get = get_cost, .set = set_cost },
  { "edge-id", EDGE (FIELD_ID, id) },
  { "edge-name", EDGE (FIELD_TEXT, name), .set_text = set_edge_name },
  { "edge-look", EDGE (FIELD_CHOICE, look), .list = list_edge_looks },
  { "edge-cost", EDGE (FIELD_NUMBER, cost), .max = CARD_MAX_FACTOR },
  { "edge-cover", EDGE (FIELD_NUMBER, cover), .max = CARD_MAX_FACTOR },
  { "edge-closed-to", SUBJECT_CROSSING, FIELD_FLAG, .holder = find_closed_edge,
    .applies = has_class },
  { "road-id", SUBJECT_ROAD, FIELD_ID, .get_text = get_road_id, .set_text = edit_rename_road },
  { "road-look", ROAD (FIELD_CHOICE, look), .list = list_road_looks, .set = set_road_look },
  { "road-bridges", ROAD (FIELD_FLAG, bridges), .set = set_bridges },
  { NULL },
};
