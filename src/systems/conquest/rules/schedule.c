#include "systems/conquest/rules/schedule.h"

#include "core/scenario/xml-parts.h"
#include "systems/conquest/scenario/xml-values.h"

static int
compare_arrivals (gconstpointer a, gconstpointer b)
{
  const Arrival *first = a;
  const Arrival *second = b;

  return first->turn != second->turn ? first->turn - second->turn : first->party - second->party;
}

GArray *
schedule_new (const World *world)
{
  GArray *schedule = g_array_new (FALSE, FALSE, sizeof (Arrival));
  g_autofree int *parties = g_new0 (int, world->units->len + 1);

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);
      gboolean carried = unit->carrier != PLACEMENT_NONE;

      if (unit->turn == 0 || unit->side == SIDE_NONE)
        continue;
      parties[i] = carried ? parties[unit->carrier] : i;

      Arrival arrival = { unit->turn, unit->side, unit->type, unit->hex, carried, parties[i] };

      g_array_append_val (schedule, arrival);
    }
  g_array_sort (schedule, compare_arrivals);
  return schedule;
}

GArray *
schedule_known_to (const ConquestView *view)
{
  const WorldTables *tables = view->side_state->tables;
  GArray *known = g_array_new (FALSE, FALSE, sizeof (Arrival));
  gboolean sees_all = !tables->fog || conquest_view_is_whole (view);

  for (guint i = 0; i < tables->schedule->len; i++)
    {
      const Arrival *arrival = &g_array_index (tables->schedule, Arrival, i);

      if (arrival->turn > view->public_state.turn &&
          arrival->turn <= scenario_world (tables->scenario)->last_turn &&
          !(view->public_state.out & side_bit (arrival->side)) &&
          (sees_all || arrival->side == view->side_state->side))
        g_array_append_val (known, *arrival);
    }
  return known;
}

gboolean
schedule_has_more_for (const ConquestView *view, SideId side)
{
  g_autoptr (GArray) known = schedule_known_to (view);

  for (guint i = 0; i < known->len; i++)
    if (g_array_index (known, Arrival, i).side == side)
      return TRUE;
  return FALSE;
}

void
schedule_write (const ConquestView *view, XmlWriter *writer)
{
  const WorldTables *tables = view->side_state->tables;
  g_autoptr (GArray) known = schedule_known_to (view);

  for (guint i = 0; i < known->len; i++)
    {
      const Arrival *arrival = &g_array_index (known, Arrival, i);

      xml_open (writer, "arrival");
      xml_put_int (writer, "turn", arrival->turn);
      xml_put_owner (writer, "side", tables->scenario, arrival->side);
      xml_put_type (writer, "type", tables->period, AXIS_UNIT, arrival->type);
      xml_put_hex (writer, "hex", &tables->grid, arrival->hex);
      xml_put_flag (writer, "carried", arrival->carried);
      xml_close (writer);
    }
}

void
schedule_read (WorldTables *tables, xmlNode *parent)
{
  XML_FOREACH (element, parent, "arrival")
    {
      Arrival arrival = { .turn = xml_int (element, "turn", 1, WORLD_MAX_TURN, XML_REQUIRED) };

      arrival.side = scenario_read_side (tables->scenario, element, "side");
      arrival.type = xml_type (element, "type", tables->period, AXIS_UNIT, TRUE);
      arrival.hex = xml_hex (element, "hex", &tables->grid, TRUE);
      arrival.carried = xml_flag (element, "carried");
      g_array_append_val (tables->schedule, arrival);
    }
}
