#include "config.h"

#include "core/scenario/scenario.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"
#include "core/scenario/comments.h"
#include "core/scenario/system.h"

const char *const look_words[] = { "fields", "hedgerows", "orchard",  "woods", "village",
                                   "town",   "hill",      "mountain", "marsh", "water",
                                   "sand",   "snow",      NULL };
const char *const road_look_words[] = { "road", "track", "railway", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (look_words) == N_LOOKS + 1);

static void
side_clear (Side *side)
{
  g_free (side->id);
  g_free (side->name);
}

static void
terrain_type_clear (TerrainType *type)
{
  g_free (type->id);
  g_free (type->name);
}

static void
road_clear (Road *road)
{
  g_array_unref (road->hexes);
}

static void
place_clear (Place *place)
{
  g_free (place->name);
}

GArray *
place_array_new (void)
{
  return owning_array_new (sizeof (Place), (GDestroyNotify) place_clear);
}

static void
domain_clear (Domain *domain)
{
  g_free (domain->id);
  g_free (domain->name);
}

static void
make_arrays (Scenario *scenario)
{
  scenario->sides = owning_array_new (sizeof (Side), (GDestroyNotify) side_clear);
  scenario->terrain_types =
      owning_array_new (sizeof (TerrainType), (GDestroyNotify) terrain_type_clear);
  scenario->roads = owning_array_new (sizeof (Road), (GDestroyNotify) road_clear);
  scenario->places = place_array_new ();
  scenario->domains = owning_array_new (sizeof (Domain), (GDestroyNotify) domain_clear);
}

const char *
rules_word (RulesKind rules)
{
  return systems[rules].id;
}

RulesKind
rules_with_part (const ScenarioPart *part_type)
{
  for (RulesKind rules = 0; systems[rules].id != NULL; rules++)
    if (systems[rules].part == part_type)
      return rules;
  g_assert_not_reached ();
}

RulesKind
rules_importing (GBytes *bytes)
{
  for (RulesKind rules = 0; systems[rules].id != NULL; rules++)
    if (systems[rules].describe_import != NULL && systems[rules].describe_import (bytes) != NULL)
      return rules;
  return RULES_NONE;
}

Scenario *
scenario_new (RulesKind rules)
{
  Scenario *scenario = g_atomic_rc_box_new0 (Scenario);
  const ScenarioPart *part = systems[rules].part;

  scenario->rules = rules;
  scenario->title = g_strdup ("");
  scenario->summary = g_strdup ("");
  scenario->author = g_strdup ("");
  scenario->briefing = g_strdup ("");
  make_arrays (scenario);
  for (const VariantInfo *const *info = rules_variants (rules); *info != NULL; info++)
    scenario->variants[(*info)->variant] = (*info)->first;
  scenario->part_type = part;
  scenario->part = g_malloc0 (part->size);
  if (part->init != NULL)
    part->init (scenario);
  return scenario;
}

static void
copy_arrays (Scenario *copy, const Scenario *scenario)
{
  for (guint i = 0; i < scenario->sides->len; i++)
    {
      Side side = g_array_index (scenario->sides, Side, i);

      side.id = g_strdup (side.id);
      side.name = g_strdup (side.name);
      g_array_append_val (copy->sides, side);
    }
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      TerrainType type = g_array_index (scenario->terrain_types, TerrainType, i);

      type.id = g_strdup (type.id);
      type.name = g_strdup (type.name);
      g_array_append_val (copy->terrain_types, type);
    }
  for (guint i = 0; i < scenario->roads->len; i++)
    {
      Road road = g_array_index (scenario->roads, Road, i);

      road.hexes = g_array_copy (road.hexes);
      g_array_append_val (copy->roads, road);
    }
  for (guint i = 0; i < scenario->places->len; i++)
    {
      Place place = g_array_index (scenario->places, Place, i);

      place.name = g_strdup (place.name);
      g_array_append_val (copy->places, place);
    }
  for (guint i = 0; i < scenario->domains->len; i++)
    {
      const Domain *from = &g_array_index (scenario->domains, Domain, i);
      Domain domain = { from->ordinal, g_strdup (from->id), g_strdup (from->name) };

      g_array_append_val (copy->domains, domain);
    }
}

Scenario *
scenario_copy (const Scenario *scenario)
{
  Scenario *copy = g_atomic_rc_box_dup (sizeof (Scenario), (Scenario *) scenario);
  const ScenarioPart *part = scenario_system (scenario)->part;

  copy->title = g_strdup (scenario->title);
  copy->summary = g_strdup (scenario->summary);
  copy->author = g_strdup (scenario->author);
  copy->briefing = g_strdup (scenario->briefing);
  copy->terrain = g_memdup2 (scenario->terrain, grid_size (&scenario->grid));
  if (scenario->comments != NULL)
    comments_ref (scenario->comments);
  make_arrays (copy);
  copy_arrays (copy, scenario);
  copy->part = g_memdup2 (scenario->part, part->size);
  if (part->copy != NULL)
    part->copy (copy, scenario);
  return copy;
}

Scenario *
scenario_ref (const Scenario *scenario)
{
  return g_atomic_rc_box_acquire ((Scenario *) scenario);
}

static void
scenario_clear (Scenario *scenario)
{
  g_free (scenario->title);
  g_free (scenario->summary);
  g_free (scenario->author);
  g_free (scenario->briefing);
  g_free (scenario->terrain);
  g_array_unref (scenario->sides);
  g_array_unref (scenario->terrain_types);
  g_array_unref (scenario->roads);
  g_array_unref (scenario->places);
  g_array_unref (scenario->domains);
  g_clear_pointer (&scenario->comments, comments_unref);
  if (scenario_system (scenario)->part->clear != NULL)
    scenario_system (scenario)->part->clear (scenario);
  g_free (scenario->part);
}

void
scenario_unref (Scenario *scenario)
{
  g_atomic_rc_box_release_full (scenario, (GDestroyNotify) scenario_clear);
}

static const char *
translate (const char *text)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "scenario", text);
}

const char *
scenario_text (const Scenario *scenario, const char *text)
{
  if (!scenario->translatable || text[0] == '\0')
    return text;
  if (strchr (text, '\n') == NULL)
    return translate (text);

  /* The catalogue holds single paragraphs. Interning gives the result a catalogue's lifetime. */
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n", -1);
  g_autoptr (GString) whole = g_string_new (NULL);

  for (int i = 0; paragraphs[i] != NULL; i++)
    g_string_append_printf (whole, "%s%s", i > 0 ? "\n" : "", translate (paragraphs[i]));
  return g_str_equal (whole->str, text) ? text : g_intern_string (whole->str);
}

SideId
scenario_find_side (const Scenario *scenario, const char *id)
{
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (g_str_equal (scenario_side (scenario, side)->id, id))
      return side;
  return SIDE_NONE;
}

int
scenario_find_domain (const Scenario *scenario, const char *id)
{
  for (int domain = 0; domain < (int) scenario->domains->len; domain++)
    if (g_str_equal (g_array_index (scenario->domains, Domain, domain).id, id))
      return domain;
  return -1;
}

int
scenario_find_terrain (const Scenario *scenario, gunichar letter)
{
  for (int i = 0; i < (int) scenario->terrain_types->len; i++)
    if ((gunichar) g_array_index (scenario->terrain_types, TerrainType, i).letter == letter)
      return i;
  return -1;
}

const Place *
place_array_find (const GArray *places, HexId hex)
{
  for (guint i = 0; i < places->len; i++)
    if (g_array_index (places, Place, i).hex == hex)
      return &g_array_index (places, Place, i);
  return NULL;
}

const Place *
scenario_place_at (const Scenario *scenario, HexId hex)
{
  return place_array_find (scenario->places, hex);
}

int
scenario_find_road (const Scenario *scenario, const char *id)
{
  for (int road = 0; id[0] != '\0' && road < (int) scenario->roads->len; road++)
    if (g_str_equal (scenario_road (scenario, road)->traits.id, id))
      return road;
  return -1;
}

void
road_add_links (const Road *road, const Grid *grid, guint8 *links)
{
  const HexId *hexes = &g_array_index (road->hexes, HexId, 0);

  for (guint step = 1; step < road->hexes->len; step++)
    {
      Direction direction = grid_direction (grid, hexes[step - 1], hexes[step]);

      g_assert (direction != DIRECTION_NONE);
      links[hexes[step - 1]] |= 1 << direction;
      links[hexes[step]] |= 1 << direction_opposite (direction);
    }
  if (road->from != DIRECTION_NONE)
    links[hexes[0]] |= 1 << road->from;
  if (road->to != DIRECTION_NONE)
    links[hexes[road->hexes->len - 1]] |= 1 << road->to;
}

gboolean
road_joins (const Road *road, HexId a, HexId b)
{
  const HexId *hexes = &g_array_index (road->hexes, HexId, 0);

  for (guint step = 1; step < road->hexes->len; step++)
    if ((hexes[step - 1] == a && hexes[step] == b) || (hexes[step - 1] == b && hexes[step] == a))
      return TRUE;
  return FALSE;
}

guint8 *
scenario_road_links (const Scenario *scenario)
{
  guint8 *links = g_new0 (guint8, grid_size (&scenario->grid));

  for (int road = 0; road < (int) scenario->roads->len; road++)
    road_add_links (scenario_road (scenario, road), &scenario->grid, links);
  return links;
}
