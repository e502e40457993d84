/* The fields that every rule system has. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/edit.h"
#include "editor/field-tables.h"

static void
list_looks (const Scenario *scenario G_GNUC_UNUSED, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  static const char *const names[N_LOOKS] = {
    N_ ("Fields"), N_ ("Hedgerows"), N_ ("Orchard"), N_ ("Woods"), N_ ("Village"), N_ ("Town"),
    N_ ("Hill"),   N_ ("Mountain"),  N_ ("Marsh"),   N_ ("Water"), N_ ("Sand"),    N_ ("Snow"),
  };

  list_msgids (choices, names, N_LOOKS);
}

static char *
get_place_name (const Scenario *scenario, HexId hex)
{
  const Place *place = scenario_place_at (scenario, hex);

  return g_strdup (place != NULL ? place->name : "");
}

#define SIDE(field_kind, member)                                                                   \
  .subject = SUBJECT_SIDE, .kind = (field_kind), .offset = offsetof (Side, member)

const Field common_fields[] = {
  { "title", OWN (FIELD_TEXT, title) },
  { "summary", OWN (FIELD_TEXT, summary) },
  { "author", OWN (FIELD_TEXT, author) },
  { "briefing", OWN (FIELD_PARAGRAPHS, briefing) },
  { "side-id", SIDE (FIELD_ID, id) },
  { "side-name", SIDE (FIELD_TEXT, name) },
  { "side-color", SIDE (FIELD_COLOR, color), .max = 0xffffff },
  { "fog", OWN (FIELD_FLAG, variants[VARIANT_FOG]) },
  { "terrain-look", SUBJECT_TERRAIN, FIELD_CHOICE, offsetof (TerrainType, look),
    .list = list_looks },
  { "place-name", SUBJECT_HEX, FIELD_TEXT, .get_text = get_place_name,
    .set_text = edit_name_place },
  { NULL },
};
