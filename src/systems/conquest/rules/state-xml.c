/* A game's state as XML. Reading checks all that the rules take for granted. */
#include "systems/conquest/rules/state-xml.h"

#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/rules/names.h"
#include "systems/conquest/rules/unit-xml.h"
#include "systems/conquest/scenario/xml-values.h"

void
side_state_write (const SideState *side_state,
                  const guint8 *truth,
                  const SideState *before,
                  XmlWriter *writer)
{
  const Scenario *scenario = side_state->tables->scenario;

  xml_open (writer, "realm");
  xml_put_owner (writer, "side", scenario, side_state->side);
  xml_put_numbers (writer, "serials", side_state->serials, side_state->tables->n_types);
  xml_put_int (writer, "turns", (int) side_state->chronicle->len);
  if (side_state->chronicle->len > 0)
    xml_put_numbers (writer, "territory", &g_array_index (side_state->chronicle, int, 0),
                     (int) side_state->chronicle->len);
  terrain_write (side_state->tables, side_state->terrain, truth, writer);
  units_write (side_state, before, writer);
  sightings_write (side_state, writer);
  tally_write (side_state, writer);
  for (guint i = 0; i < side_state->standing->len; i++)
    {
      const StandingOrder *standing = &g_array_index (side_state->standing, StandingOrder, i);

      xml_open (writer, "standing");
      xml_put_int (writer, "in", standing->carrier);
      xml_put_type (writer, "type", scenario_world (scenario)->period, AXIS_UNIT, standing->type);
      order_write (&standing->order, &scenario->grid, writer);
      xml_close (writer);
    }
  group_names_write (side_state, writer);
  xml_close (writer);
}

void
public_state_write (const PublicState *public_state, const Scenario *scenario, XmlWriter *writer)
{
  xml_put_int (writer, "turn", public_state->turn);
  xml_put_owner (writer, "side", scenario, public_state->side);
  xml_put_owner (writer, "winner", scenario, public_state->winner);
  xml_put_int_unless (writer, "winners", public_state->winners, 0);
  xml_put_int_unless (writer, "out", public_state->out, 0);
}

void
conquest_write (const Conquest *game, XmlWriter *writer)
{
  public_state_write (&game->public_state, game->parent.scenario, writer);
  xml_put_uint64 (writer, "dice", game->rng.state);
  xml_put_uint64 (writer, "sight-dice", game->sight_seed);
  stances_write (&game->public_state.stances, game->parent.scenario, writer);
  given_names_write (game->tables, writer);
  terrain_write (game->tables, game->terrain, NULL, writer);
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    side_state_write (conquest_side_state (game, side), game->terrain, NULL, writer);
}

static gboolean
has_its_target (const SideState *side_state, const Order *order)
{
  return order->target == UNIT_NONE || side_state_unit (side_state, order->target) != NULL;
}

static void
read_standing (SideState *side_state, xmlNode *element, GHashTable *given)
{
  StandingOrder standing = { .carrier = xml_int (element, "in", 0, G_MAXINT, XML_REQUIRED) };

  standing.type = xml_type (element, "type", side_state->tables->period, AXIS_UNIT, FALSE);
  standing.order = order_read (side_state, element);
  if (state_require (element, side_state_unit (side_state, standing.carrier) != NULL &&
                                  has_its_target (side_state, &standing.order) &&
                                  g_hash_table_add (
                                      given, GINT_TO_POINTER (standing.carrier * (MAX_TYPES + 1) +
                                                              standing.type))))
    g_array_append_val (side_state->standing, standing);
}

void
side_state_read (Conquest *game, SideState *side_state, const SideState *before, xmlNode *parent)
{
  int turns = xml_int (parent, "turns", 0, WORLD_MAX_TURN + 1, XML_REQUIRED);
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);

  xml_numbers (parent, "serials", side_state->serials, game->tables->n_types, 0, MAX_SERIAL);
  g_array_set_size (side_state->chronicle, turns);
  if (turns > 0)
    xml_numbers (parent, "territory", &g_array_index (side_state->chronicle, int, 0), turns,
                 -G_MAXINT, G_MAXINT);
  terrain_read (game->tables, side_state->terrain, game->terrain,
                xml_child (parent, "terrain", TRUE));
  units_read (game, side_state, before, parent);
  sightings_read (side_state, game->public_state.turn, parent);
  tally_read (side_state, parent);
  XML_FOREACH (element, parent, "standing")
    read_standing (side_state, element, standing);
  group_names_read (side_state, parent);
  UNIT_FOREACH (id, side_state)
    state_require (parent, has_its_target (side_state, &side_state_get (side_state, id)->order));
}

void
public_state_read (PublicState *public_state, const Scenario *scenario, xmlNode *element)
{
  int all = scenario_all_sides (scenario);

  public_state->turn =
      xml_int (element, "turn", 0, scenario_world (scenario)->last_turn, XML_REQUIRED);
  public_state->side = xml_owner (element, "side", scenario);
  public_state->winner = xml_owner (element, "winner", scenario);
  public_state->winners = xml_int (element, "winners", 0, all, 0);
  public_state->out = xml_int (element, "out", 0, all, 0);
  stances_read (&public_state->stances, scenario, element);
  state_require (element, !(public_state->out & side_bit (public_state->side)));
}

gboolean
conquest_read (Conquest *game, xmlNode *element)
{
  const Scenario *scenario = game->parent.scenario;
  g_autoptr (Conquest) old = conquest_new_empty (scenario, game->tables, 0);
  Conquest empty = *old;
  int side_states_read = 0;

  *old = *game;
  *game = empty;
  public_state_read (&game->public_state, scenario, element);
  game->rng.state = xml_uint64 (element, "dice");
  game->sight_seed = xml_uint64 (element, "sight-dice");
  given_names_read (game, element);
  terrain_read (game->tables, game->terrain, NULL, xml_child (element, "terrain", TRUE));
  XML_FOREACH (child, element, "realm")
    {
      if (state_require (child, xml_owner (child, "side", scenario) == side_states_read - 1))
        side_state_read (game, conquest_side_state (game, side_states_read++ - 1), NULL, child);
      else
        xml_skip (child);
    }
  state_require (element, side_states_read == game->tables->n_sides + 1);
  return !xml_has_errors (element);
}
