/* The events that a designer writes into a battle. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/scenario/card-xml.h"

#define MAX_LOSSES (CARD_MAX_UNITS * CARD_MAX_STEPS)

char *
ground_unit_id_read (const CardScenario *cards, xmlNode *element, const char *attribute)
{
  char *id = xml_string (element, attribute, NULL);
  UnitId unit = card_scenario_find_unit (cards, id);

  if (id[0] != '\0' && (unit == UNIT_NONE || card_scenario_unit (cards, unit)->kind != UNIT_GROUND))
    xml_complain (element, _ ("There is no ground unit “%s”"), id);
  return id;
}

static void
read_units (const CardScenario *cards, xmlNode *element, GPtrArray *units)
{
  g_autofree char *text = xml_string (element, "units", NULL);
  g_auto (GStrv) ids = text_split_at (text, LIST_SEPARATORS);

  for (int i = 0; ids[i] != NULL; i++)
    if (card_scenario_find_unit (cards, ids[i]) == UNIT_NONE)
      xml_complain (element, _ ("There is no unit “%s”"), ids[i]);
    else if (!g_ptr_array_find_with_equal_func (units, ids[i], g_str_equal, NULL))
      g_ptr_array_add (units, g_strdup (ids[i]));
}

static void
read_message (const Scenario *scenario, xmlNode *element, ScriptEffect *effect)
{
  text_take (&effect->text, xml_text (element));
  if (g_utf8_strlen (effect->text, -1) > SCRIPT_MAX_MESSAGE)
    {
      g_autofree char *complaint = text_too_long (SCRIPT_MAX_MESSAGE);

      xml_complain (element, "%s", complaint);
    }
  if (xml_has (element, "side"))
    effect->side = scenario_read_side (scenario, element, "side");
  effect->hex = xml_hex (element, "hex", &scenario->grid, FALSE);
}

static void
read_cut (const Scenario *scenario, xmlNode *element, ScriptEffect *effect)
{
  g_autofree char *between = xml_string (element, "between", NULL);
  HexId hexes[2];

  text_take (&effect->text, xml_string (element, "road", NULL));
  if (effect->text[0] != '\0' && scenario_find_road (scenario, effect->text) < 0)
    xml_complain (element, _ ("There is no road “%s”"), effect->text);
  if (between[0] != '\0' && hexside_parse (element, between, &scenario->grid, hexes))
    {
      effect->hex = hexes[0];
      effect->next_hex = hexes[1];
    }
}

static ScriptEffect
read_effect (const Scenario *scenario, xmlNode *element, ScriptEffectKind kind)
{
  ScriptEffect effect = script_effect_new (kind);

  effect.line = xml_line (element);
  switch (kind)
    {
    case SCRIPT_MESSAGE:
      read_message (scenario, element, &effect);
      break;
    case SCRIPT_RELEASE:
    case SCRIPT_WITHDRAW:
      read_units (scenario_cards (scenario), element, effect.units);
      break;
    case SCRIPT_CUT:
      read_cut (scenario, element, &effect);
      break;
    case SCRIPT_WEATHER:
      text_take (&effect.text, xml_name (element, "name", NULL));
      effect.turns = xml_int (element, "turns", 1, CARD_MAX_TURNS, 1);
      effect.range = xml_int (element, "range", 1, CARD_MAX_FACTOR, 0);
      effect.grounds_air = xml_has (element, "air") && !xml_flag (element, "air");
      break;
    case SCRIPT_AWARD:
      effect.side = scenario_read_side (scenario, element, "side");
      effect.points = xml_int (element, "points", 1, CARD_MAX_POINTS, XML_REQUIRED);
      break;
    default:
      effect.side = scenario_read_side (scenario, element, "winner");
      break;
    }
  return effect;
}

/* Unlike other elements, effects of different names have an order among themselves. */
static void
read_effects (const Scenario *scenario, xmlNode *parent, GArray *effects, guint *cuts)
{
  int ordinals[N_SCRIPT_EFFECTS] = { 0 };

  XML_FOREACH (element, parent, NULL)
    {
      ScriptEffectKind kind = 0;

      while (kind < N_SCRIPT_EFFECTS && !g_str_equal (script_effect_words[kind], element->name))
        kind++;
      if (kind == N_SCRIPT_EFFECTS)
        {
          g_autofree char *known = g_strjoinv (", ", (char **) script_effect_words);

          xml_complain (element, _ ("<%s> is not an effect; it is one of: %s"),
                        (const char *) element->name, known);
          xml_skip (element);
        }
      else if (scenario_read_has_room (element, effects->len, SCRIPT_MAX_EFFECTS) &&
               (kind != SCRIPT_CUT || scenario_read_has_room (element, (*cuts)++, SCRIPT_MAX_CUTS)))
        {
          ScriptEffect effect = read_effect (scenario, element, kind);

          effect.ordinal = ++ordinals[kind];
          g_array_append_val (effects, effect);
        }
    }
}

static void
read_trigger (const Scenario *scenario, xmlNode *element, ScriptedEvent *event)
{
  const CardScenario *cards = scenario_cards (scenario);

  if (event->when != WHEN_TURN && event->when != WHEN_DESTROYED)
    event->side = scenario_read_side (scenario, element, "side");
  if (event->when == WHEN_TAKES)
    {
      g_autofree char *name = xml_string (element, "hex", NULL);

      event->hex = name[0] != '\0' ? xml_parse_hex (element, name, &scenario->grid) : HEX_NONE;
    }
  else if (event->when == WHEN_ENTERS)
    {
      text_take (&event->subject, xml_string (element, "area", NULL));
      if (event->subject[0] != '\0' && card_scenario_find_area (cards, event->subject) == AREA_NONE)
        xml_complain (element, _ ("There is no area “%s”"), event->subject);
    }
  else if (event->when == WHEN_DESTROYED)
    text_take (&event->subject, ground_unit_id_read (cards, element, "unit"));
  else if (event->when == WHEN_LOSSES)
    event->steps = xml_int (element, "steps", 1, MAX_LOSSES, XML_REQUIRED);
}

void
script_read (Scenario *scenario, xmlNode *parent)
{
  CardScenario *cards = scenario_cards (scenario);
  guint cuts = 0;

  cards->abridged = xml_flag (parent, "abridged");
  XML_FOREACH (element, parent, "event")
    {
      if (!scenario_read_has_room (element, cards->events->len, SCRIPT_MAX_EVENTS))
        continue;

      g_autofree char *id = xml_id (element, "id");
      ScriptedEvent event =
          scripted_event_new (id, xml_word (element, "when", trigger_words, XML_REQUIRED));

      event.line = xml_line (element);
      event.ordinal = (int) cards->events->len + 1;
      read_trigger (scenario, element, &event);
      event.from = xml_int (element, "from", 1, CARD_MAX_TURNS, event.from);
      event.until = xml_int (element, "until", 1, CARD_MAX_TURNS, event.until);
      event.chance = xml_int (element, "chance", 0, 100, event.chance);
      event.secret = xml_flag (element, "secret");
      read_effects (scenario, element, event.effects, &cuts);
      scenario_read_check_id (element, id, card_scenario_find_event (cards, id) >= 0);
      g_array_append_val (cards->events, event);
    }
}

static void
write_units (const GPtrArray *units, XmlWriter *writer)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++)
    g_string_append_printf (ids, "%s ", (const char *) units->pdata[i]);
  xml_put (writer, "units", ids->str);
}

static void
write_cut (const Grid *grid, const ScriptEffect *effect, XmlWriter *writer)
{
  g_autofree char *between = effect->hex != HEX_NONE && effect->next_hex != HEX_NONE
                                 ? g_strdup_printf ("%s/%s", grid_name (grid, effect->hex).text,
                                                    grid_name (grid, effect->next_hex).text)
                                 : g_strdup ("");

  xml_put (writer, "road", effect->text);
  xml_put (writer, "between", between);
}

static void
write_effect (const Scenario *scenario, const ScriptEffect *effect, XmlWriter *writer)
{
  xml_open_nth (writer, script_effect_words[effect->kind], effect->ordinal);
  switch (effect->kind)
    {
    case SCRIPT_MESSAGE:
      if (effect->side != SIDE_NONE)
        xml_put (writer, "side", scenario_side (scenario, effect->side)->id);
      xml_put_hex (writer, "hex", &scenario->grid, effect->hex);
      xml_put_text (writer, effect->text);
      break;
    case SCRIPT_RELEASE:
    case SCRIPT_WITHDRAW:
      write_units (effect->units, writer);
      break;
    case SCRIPT_CUT:
      write_cut (&scenario->grid, effect, writer);
      break;
    case SCRIPT_WEATHER:
      xml_put (writer, "name", effect->text);
      xml_put_int (writer, "turns", effect->turns);
      xml_put_int_unless (writer, "range", effect->range, 0);
      if (effect->grounds_air)
        xml_put (writer, "air", "no");
      break;
    case SCRIPT_AWARD:
      xml_put (writer, "side", scenario_side (scenario, effect->side)->id);
      xml_put_int (writer, "points", effect->points);
      break;
    default:
      xml_put (writer, "winner", scenario_side (scenario, effect->side)->id);
      break;
    }
  xml_close (writer);
}

static void
write_event (const Scenario *scenario, const ScriptedEvent *event, XmlWriter *writer)
{
  xml_open_nth (writer, "event", event->ordinal);
  xml_put (writer, "id", event->id);
  xml_put (writer, "when", trigger_words[event->when]);
  if (event->when != WHEN_TURN && event->when != WHEN_DESTROYED)
    xml_put (writer, "side", scenario_side (scenario, event->side)->id);
  if (event->when == WHEN_TAKES)
    xml_put (writer, "hex",
             event->hex != HEX_NONE ? grid_name (&scenario->grid, event->hex).text : "");
  else if (event->when == WHEN_ENTERS || event->when == WHEN_DESTROYED)
    xml_put (writer, event->when == WHEN_ENTERS ? "area" : "unit", event->subject);
  else if (event->when == WHEN_LOSSES)
    xml_put_int (writer, "steps", event->steps);
  xml_put_int_unless (writer, "from", event->from, 1);
  xml_put_int_unless (writer, "until", event->until, SCRIPT_TO_THE_END);
  xml_put_int_unless (writer, "chance", event->chance, 100);
  xml_put_flag (writer, "secret", event->secret);
  for (guint i = 0; i < event->effects->len; i++)
    write_effect (scenario, scripted_event_effect (event, i), writer);
  xml_close (writer);
}

void
script_write (const Scenario *scenario, XmlWriter *writer)
{
  const CardScenario *cards = scenario_cards (scenario);

  if (cards->events->len == 0 && !cards->abridged)
    return;

  xml_open (writer, "events");
  xml_put_flag (writer, "abridged", cards->abridged);
  for (int event = 0; event < (int) cards->events->len; event++)
    write_event (scenario, card_scenario_event (cards, event), writer);
  xml_close (writer);
}
