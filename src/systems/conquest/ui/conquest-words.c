#include "config.h"

#include "systems/conquest/ui/conquest-words.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"

/* A longer watch is as good as endless, so its turns are not counted out. */
#define SHORT_SENTRY_TURNS 50

const char *
conquest_words_side (const View *view, SideId side)
{
  return side != SIDE_NONE ? view_side_name (view, side) : _ ("Neutral");
}

char *
conquest_words_capitalise (char *text)
{
  if (text == NULL || text[0] == '\0')
    return text;

  g_autofree char *old = text;
  GString *result = g_string_new (g_utf8_next_char (old));

  return g_string_free (
      g_string_prepend_unichar (result, g_unichar_totitle (g_utf8_get_char (old))), FALSE);
}

char *
conquest_words_type (const Scenario *scenario, Axis axis, int type)
{
  return conquest_words_capitalise (g_strdup (scenario_type_name (scenario, axis, type)));
}

char *
conquest_words_unit (const View *view, const Unit *unit)
{
  const Scenario *scenario = view_scenario (view);
  const char *name = side_state_name (conquest_view (view)->side_state, unit->name);
  const char *type = scenario_type_name (scenario, AXIS_UNIT, unit->type);

  if (name == NULL)
    /* Translators: a type of unit and its number, as in "infantry 3". */
    return conquest_words_capitalise (g_strdup_printf (C_ ("unit", "%s %d"), type, unit->serial));
  if (scenario_world (scenario)->period->named[unit->type] >= 2)
    return g_strdup (name);
  /* Translators: a unit's name and its type, as in "Bremen (town)". */
  return g_strdup_printf (C_ ("named unit", "%s (%s)"), name, type);
}

char *
conquest_words_unit_ref (const View *view, int type, SideId side, const char *name)
{
  /* Translators: as in "neutral town". */
  const char *owner =
      side != SIDE_NONE ? conquest_words_side (view, side) : C_ ("owner", "neutral");
  const char *kind = scenario_type_name (view_scenario (view), AXIS_UNIT, type);

  if (name != NULL)
    /* Translators: a side, a type of unit and a name, as in "Blue town Bremen". */
    return g_strdup_printf (C_ ("owned unit", "%s %s %s"), owner, kind, name);
  /* Translators: a side and a type of unit, as in "Blue infantry". */
  return g_strdup_printf (C_ ("owned unit", "%s %s"), owner, kind);
}

char *
conquest_words_place (const View *view, HexId hex)
{
  const SideState *side_state = conquest_view (view)->side_state;
  const Unit *own = side_state_top (side_state, hex);
  const SeenUnit *other = side_state_seen_unit (side_state, hex);
  int name = other != NULL ? other->name : NAME_NONE;
  const char *text = side_state_name (side_state, own != NULL ? own->name : name);

  return g_strdup (text != NULL ? text : grid_name (&view_scenario (view)->grid, hex).text);
}

static const char *
plain_order (const Order *order)
{
  switch (order->kind)
    {
    case ORDER_SENTRY:
      return order->turns > 1 ? _ ("On sentry") : _ ("Resting this turn");
    case ORDER_HEAD:
      return _ ("Keeping its heading");
    case ORDER_COAST:
      return _ ("Following the coast");
    case ORDER_JOIN:
      return _ ("Joining a transport that is filling");
    case ORDER_RETURN:
      return _ ("Returning for supplies");
    case ORDER_EMBARK:
      return _ ("Waiting for a transport");
    case ORDER_FILL:
      return _ ("Waiting until full");
    case ORDER_EXPLORE:
      return _ ("Exploring");
    case ORDER_FETCH:
      return order->hex != HEX_NONE ? _ ("Fetching passengers") : _ ("On call for passengers");
    case ORDER_AUTO:
      return _ ("Acting on its own");
    default:
      return _ ("No orders");
    }
}

char *
conquest_words_order (const View *view, const Order *order)
{
  const Unit *target = side_state_unit (conquest_view (view)->side_state, order->target);
  g_autofree char *other = target != NULL ? conquest_words_unit (view, target) : NULL;
  g_autofree char *place = order->hex != HEX_NONE ? conquest_words_place (view, order->hex) : NULL;

  if (order->resupplying && (order->kind == ORDER_ATTACK || order_is_shipping (order->kind)))
    return g_strdup (_ ("Fetching supplies, then going on"));
  if (order->resupplying)
    return g_strdup (order->kind == ORDER_PATROL ? _ ("Fetching supplies, then back on patrol")
                                                 : _ ("Fetching supplies, then exploring again"));
  if (order->kind == ORDER_SENTRY && order->turns > 1 && order->turns <= SHORT_SENTRY_TURNS)
    return g_strdup_printf (
        ngettext ("On sentry for %d turn", "On sentry for %d turns", order->turns), order->turns);
  if (order_is_journey (order->kind) && other != NULL)
    /* Translators: a ship, such as "Transport 2", and a town's name or a hex's number. */
    return g_strdup_printf (_ ("Meeting %s to cross to %s"), other, place);
  if (order->needs_ship)
    /* Translators: a town's name or a hex's number. */
    return g_strdup_printf (_ ("Needs a transport to cross to %s"), place);
  if (order->kind == ORDER_ATTACK)
    /* Translators: a town's name or a hex's number. */
    return g_strdup_printf (_ ("Attacking %s"), place);
  if (order->kind == ORDER_FERRY)
    return g_strdup_printf (_ ("On the ferry route to %s"), place);
  if (order->kind == ORDER_LAND || (order->kind == ORDER_FETCH && order->outbound))
    return g_strdup_printf (_ ("Landing troops for %s"), place);
  if (order->kind == ORDER_GO || order->kind == ORDER_VOYAGE)
    /* Translators: a town's name or a hex's number. */
    return g_strdup_printf (_ ("Going to %s"), place);
  if (order->kind == ORDER_PATROL)
    return g_strdup_printf (_ ("Patrolling to %s and back"), place);
  if (other != NULL)
    /* Translators: a unit, such as "Transport 2". */
    return g_strdup_printf (
        order->kind == ORDER_FOLLOW ? _ ("Following %s") : _ ("Going to board %s"), other);
  return g_strdup (plain_order (order));
}

char *
conquest_words_activity (const View *view, const Unit *unit)
{
  const Scenario *scenario = view_scenario (view);

  if (unit->landscaping != TYPE_NONE)
    /* Translators: a type of terrain, such as "plains". */
    return g_strdup_printf (
        ngettext ("Making %s, %d turn left", "Making %s, %d turns left", unit->work_left),
        scenario_type_name (scenario, AXIS_TERRAIN, unit->landscaping), unit->work_left);
  if (unit->product != TYPE_NONE && unit->work_left == 0)
    /* Translators: a type of unit, such as "infantry". */
    return g_strdup_printf (_ ("No room for the finished %s"),
                            scenario_type_name (scenario, AXIS_UNIT, unit->product));
  if (unit->product != TYPE_NONE)
    /* Translators: a type of unit, such as "infantry". */
    return g_strdup_printf (
        ngettext ("Building %s, %d turn left", "Building %s, %d turns left", unit->work_left),
        scenario_type_name (scenario, AXIS_UNIT, unit->product), unit->work_left);
  if (unit->order.kind == ORDER_NONE && scenario_world (scenario)->period->maker[unit->type])
    return g_strdup (_ ("Building nothing"));
  return conquest_words_order (view, &unit->order);
}

char *
conquest_words_queue (const View *view, const Unit *unit)
{
  g_autoptr (GString) products = g_string_new (NULL);

  for (int i = 0; i < unit->n_queued; i++)
    phrases_add (products, "%s",
                 scenario_type_name (view_scenario (view), AXIS_UNIT, unit->queue[i]));
  if (unit->n_queued == 0)
    return g_strdup (unit->asks && unit->product != TYPE_NONE ? _ ("Then asks what to build")
                                                              : NULL);
  /* Translators: types of unit, such as "armor · fighter". */
  return g_strdup_printf (unit->asks ? _ ("Next: %s, and then asks") : _ ("Next: %s"),
                          products->str);
}

char *
conquest_words_turns (int turns)
{
  return g_strdup_printf (ngettext ("%d turn", "%d turns", turns), turns);
}

char *
conquest_words_subtitle (const View *view)
{
  Status status = view_status (view);

  if (status.side == SIDE_NONE)
    return g_strdup_printf (_ ("Over after turn %d"), status.turn);
  /* Translators: the name of a side, such as "Blue". */
  return g_strdup_printf (_ ("Turn %d · %s side"), status.turn,
                          conquest_words_side (view, status.side));
}

char *
conquest_words_verdict (const View *view, SideMask winners)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const char *last = NULL;

  for (SideId side = 0; side < (int) view_scenario (view)->sides->len; side++)
    if (winners & side_bit (side))
      {
        if (last != NULL)
          g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", last);
        last = conquest_words_side (view, side);
      }
  if (last == NULL)
    return g_strdup (_ ("Draw"));
  if (others->len == 0)
    return g_strdup_printf (_ ("%s victory"), last);
  /* Translators: the names of one or more sides, with commas between them, and that of the last. */
  return g_strdup_printf (_ ("Joint victory: %s and %s"), others->str, last);
}
