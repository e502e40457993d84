#include "config.h"

#include "systems/conquest/rules/map-xml.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/xml-values.h"

/* So that no text comes near the reader's limit. */
#define SIGHTINGS_IN_AN_ELEMENT 10000
/* A line always covers the same hexes, so that exploring changes few of them: see line-patch.h. */
#define HEXES_IN_A_LINE 100
#define AS_IT_IS (-2)

/* The numbers of one sighting, which have commas between them. */
enum
{
  FIELD_HEX,
  FIELD_TYPE,
  FIELD_SIDE,
  FIELD_TURN,
  FIELD_SEEN,
  FIELD_NAME,
  FIELD_DAMAGE, /* left out if it is 0 */
  N_FIELDS,
};

gboolean
state_require (const xmlNode *element, gboolean sound)
{
  if (!sound && element != NULL)
    xml_complain (element, _ ("This <%s> contradicts the rest of the game"),
                  (const char *) element->name);
  return sound;
}

static int
run_type (const guint8 *terrain, const guint8 *truth, HexId hex)
{
  return truth != NULL && terrain[hex] == truth[hex] ? AS_IT_IS : terrain[hex];
}

/* Runs such as "12:." for twelve hexes of one terrain, "30" for thirty unexplored, and "8=" for
 * eight that are known as they are. */
void
terrain_write (const WorldTables *tables,
               const guint8 *terrain,
               const guint8 *truth,
               XmlWriter *writer)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (HexId hex = 0, end = 0; hex < tables->size; hex = end)
    {
      int type = run_type (terrain, truth, hex);

      do
        end++;
      while (end < tables->size && end % HEXES_IN_A_LINE != 0 &&
             run_type (terrain, truth, end) == type);
      g_string_append_printf (text, "%c%d", hex % HEXES_IN_A_LINE == 0 ? '\n' : ' ', end - hex);
      if (type == AS_IT_IS)
        g_string_append_c (text, '=');
      else if (type != TERRAIN_UNKNOWN)
        g_string_append_printf (text, ":%c", tables->period->types[AXIS_TERRAIN][type].letter);
    }
  xml_put_lines (writer, "terrain", text->str);
}

void
terrain_read (const WorldTables *tables, guint8 *terrain, const guint8 *truth, xmlNode *element)
{
  g_autofree char *text = xml_text (element);
  HexId hex = 0;

  for (char *run = text; *run != '\0'; run += strspn (run, " "))
    {
      guint64 length = g_ascii_strtoull (run, &run, 10);
      gboolean lettered = *run == ':';
      int type =
          lettered ? period_find_letter (tables->period, AXIS_TERRAIN, run[1]) : TERRAIN_UNKNOWN;

      if (!state_require (element, length > 0 && length <= (guint64) (tables->size - hex) &&
                                       type != TYPE_NONE && (truth != NULL || lettered)))
        return;
      if (*run == '=' && truth != NULL)
        memcpy (terrain + hex, truth + hex, length);
      else
        memset (terrain + hex, type, length);
      hex += (int) length;
      run += lettered ? 2 : *run == '=';
    }
  state_require (element, hex == tables->size);
}

void
sightings_write (const SideState *side_state, XmlWriter *writer)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *other = &g_array_index (side_state->seen_units, SeenUnit, i);

      g_string_append_printf (text, "\n%d,%d,%d,%d,%d,%d", other->sighting.hex, other->type,
                              other->side, other->sighting.time,
                              other->sighting.contact == CONTACT_SEEN, other->name);
      if (other->damage > 0)
        g_string_append_printf (text, ",%d", other->damage);
      if ((i + 1) % SIGHTINGS_IN_AN_ELEMENT == 0 || i + 1 == side_state->seen_units->len)
        {
          xml_put_lines (writer, "sightings", text->str);
          g_string_truncate (text, 0);
        }
    }
}

/* FALSE if it complained. */
static gboolean
remember (SideState *side_state, int turn, const int *fields, const xmlNode *element)
{
  const WorldTables *tables = side_state->tables;
  const int limits[N_FIELDS] = {
    tables->size, tables->n_types, tables->n_sides, turn + 1, 2, (int) tables->names->len, G_MAXINT
  };
  SeenUnit other = { .type = fields[FIELD_TYPE],
                     .side = fields[FIELD_SIDE],
                     .name = fields[FIELD_NAME],
                     .damage = fields[FIELD_DAMAGE] };
  HexId hex = fields[FIELD_HEX];
  gboolean in_range = TRUE;

  for (int i = 0; i < N_FIELDS; i++)
    in_range &= fields[i] >= (i == FIELD_SIDE || i == FIELD_NAME ? -1 : 0) && fields[i] < limits[i];
  if (!state_require (element, in_range && world_tables_is_inside (tables, hex) &&
                                   side_state->marks[hex] == UNIT_NONE &&
                                   side_state->terrain[hex] != TERRAIN_UNKNOWN &&
                                   other.side != side_state->side &&
                                   other.damage < tables->period->hp[other.type]))
    return FALSE;
  sighting_see (&other.sighting, hex, tables->is_in[other.type], fields[FIELD_TURN]);
  other.sighting.contact = fields[FIELD_SEEN] ? CONTACT_SEEN : CONTACT_REMEMBERED;
  side_state_remember (side_state, &other);
  return TRUE;
}

static void
read_list (SideState *side_state, int turn, xmlNode *element)
{
  g_autofree char *text = xml_text (element);
  char *next = text;

  while (*next != '\0')
    {
      int fields[N_FIELDS] = { 0 };
      gboolean more = TRUE;

      for (int i = 0; more; i++)
        {
          const char *start = next;
          gint64 number = g_ascii_strtoll (start, &next, 10);

          more = *next == ',';
          if (!state_require (element,
                              next != start && (more ? i + 1 < N_FIELDS : i >= FIELD_NAME)))
            return;
          fields[i] = (int) CLAMP (number, G_MININT, G_MAXINT);
          next += more;
        }
      if (!remember (side_state, turn, fields, element))
        return;
    }
}

/* Format 1 has an element for each. */
static void
read_seen_unit (SideState *side_state, int turn, xmlNode *element)
{
  const Scenario *scenario = side_state->tables->scenario;
  int fields[N_FIELDS] = { 0 };

  fields[FIELD_TYPE] = xml_type (element, "type", side_state->tables->period, AXIS_UNIT, TRUE);
  fields[FIELD_HEX] = xml_hex (element, "hex", &scenario->grid, TRUE);
  fields[FIELD_SIDE] = xml_owner (element, "side", scenario);
  fields[FIELD_NAME] =
      xml_int (element, "name", 0, (int) side_state->tables->names->len - 1, NAME_NONE);
  fields[FIELD_TURN] = xml_int (element, "turn", 0, turn, XML_REQUIRED);
  fields[FIELD_SEEN] = xml_flag (element, "seen");
  remember (side_state, turn, fields, element);
}

void
sightings_read (SideState *side_state, int turn, xmlNode *parent)
{
  XML_FOREACH (element, parent, "foreigner")
    read_seen_unit (side_state, turn, element);
  XML_FOREACH (element, parent, "sightings")
    read_list (side_state, turn, element);
}
