#include "systems/conquest/rules/report.h"

#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/scenario/xml-values.h"

const char *const report_kind_words[] = { "turn",   "phase",  "move",  "built",    "blow",
                                          "health", "lost",   "taken", "repelled", "terrain",
                                          "bump",   "wake",   "spies", "stance",   "treaty",
                                          "dice",   "defeat", "end",   NULL };
const char *const cause_words[] = { "none",       "combat",    "retreat",  "astray",
                                    "carrier",    "spent",     "revolt",   "surrender",
                                    "attrition",  "disaster",  "repair",   "supplies",
                                    "disbanded",  "left-map",  "gift",     "defeat",
                                    "done",       "blocked",   "sighting", "reinforcement",
                                    "no-units",   "condition", "resigned", "clock",
                                    "no-enemies", "last-turn", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (report_kind_words) == REPORT_END + 2);
G_STATIC_ASSERT (G_N_ELEMENTS (cause_words) == CAUSE_LAST_TURN + 2);

/* The attributes for a party's id, type and side. */
static const char *const who_attributes[] = { "unit", "type", "side" };
static const char *const whom_attributes[] = { "other", "other-type", "other-side" };

G_STATIC_ASSERT (sizeof (Report) <= EVENT_DETAIL_SIZE);

static EventRole
role_of (const Report *report)
{
  switch (report->kind)
    {
    case REPORT_TURN:
      return ROLE_TURN;
    case REPORT_PHASE:
      return ROLE_PHASE;
    case REPORT_MOVE:
      return report->cause == CAUSE_NONE ? ROLE_ACTION : ROLE_EFFECT;
    case REPORT_BLOW:
    case REPORT_BUMP:
      return ROLE_ACTION;
    case REPORT_END:
      return ROLE_END;
    default:
      return ROLE_EFFECT;
    }
}

Report
report_of_dice (guint64 seed)
{
  return (Report){ .kind = REPORT_DICE,
                   .who = { (UnitId) (guint32) (seed >> 32), TYPE_NONE, SIDE_NONE },
                   .whom = { (UnitId) (guint32) seed, TYPE_NONE, SIDE_NONE },
                   .from = HEX_NONE,
                   .to = HEX_NONE };
}

guint64
report_dice (const Report *report)
{
  return (guint64) (guint32) report->who.id << 32 | (guint32) report->whom.id;
}

Event
event_from_report (const Report *report)
{
  Event event = {
    role_of (report), report->who.side, report->kind == REPORT_TURN ? report->amount : 0,
    report->from,     report->to,       { 0 }
  };

  /* Without the padding at its end. */
  memcpy (event.detail, report, G_STRUCT_OFFSET (Report, saw_to) + sizeof report->saw_to);
  return event;
}

gboolean
report_for_side (const Report *report, SideId side, Report *seen)
{
  *seen = *report;
  if (side == SIDE_NONE)
    return report->kind != REPORT_DICE;

  seen->saw_from &= 1 << side;
  seen->saw_to &= 1 << side;
  if (seen->saw_from == 0)
    seen->from = HEX_NONE;
  if (seen->saw_to == 0)
    seen->to = HEX_NONE;
  if (report->cause == CAUSE_REINFORCEMENT)
    seen->amount = 0;
  if (report->who.side != side)
    seen->who.id = UNIT_NONE;
  if (report->whom.side != side)
    seen->whom.id = UNIT_NONE;
  if (report->who.side != side && (report->kind == REPORT_MOVE || report->kind == REPORT_BUILT ||
                                   (report->kind == REPORT_LOST && report->whom.side != side)))
    seen->whom = UNIT_REF_NONE;
  return (seen->saw_from | seen->saw_to) != 0;
}

gboolean
report_is_news (const Report *report, const PublicState *public_state, SideId side)
{
  switch (report->kind)
    {
    case REPORT_TURN:
    case REPORT_PHASE:
    case REPORT_DICE:
      return FALSE;
    case REPORT_MOVE:
      return report->cause != CAUSE_NONE ||
             (report->from == HEX_NONE && sides_at_war (public_state, side, report->who.side));
    case REPORT_HEALTH:
      return report->cause != CAUSE_REPAIR;
    default:
      return TRUE;
    }
}

gboolean
report_needs_attention (const Report *report, const PublicState *public_state, SideId side)
{
  gboolean is_a_friends_business = report->who.type != TYPE_NONE && report->who.side != side &&
                                   report->whom.side != side &&
                                   sides_allied (public_state, side, report->who.side);

  return report->kind != REPORT_BUILT && report->kind != REPORT_WAKE && !is_a_friends_business &&
         report_is_news (report, public_state, side);
}

const char *
report_phrase (const Report *report, const Period *period)
{
  if (report->kind != REPORT_LOST && report->kind != REPORT_HEALTH)
    return NULL;
  switch (report->cause)
    {
    case CAUSE_COMBAT:
      return period->destroy_message[report->who.type];
    case CAUSE_ATTRITION:
      return period->attrition_message[report->who.type];
    case CAUSE_DISASTER:
      return period->disaster_message[report->who.type];
    case CAUSE_SUPPLIES:
      return period->starve_message[report->who.type];
    default:
      return NULL;
    }
}

static void
write_unit_ref (UnitRef ref,
                const char *const *attributes,
                const Scenario *scenario,
                XmlWriter *writer)
{
  xml_put_int_unless (writer, attributes[0], ref.id, UNIT_NONE);
  xml_put_type (writer, attributes[1], scenario_world (scenario)->period, AXIS_UNIT, ref.type);
  xml_put_owner (writer, attributes[2], scenario, ref.side);
}

static int
usual_witnesses (const Report *report)
{
  return report->who.side == SIDE_NONE ? 0 : 1 << report->who.side;
}

static void
write_details (const Report *report, const Scenario *scenario, XmlWriter *writer)
{
  write_unit_ref (report->who, who_attributes, scenario, writer);
  write_unit_ref (report->whom, whom_attributes, scenario, writer);
  xml_put_hex (writer, "from", &scenario->grid, report->from);
  xml_put_hex (writer, "to", &scenario->grid, report->to);
  xml_put_int_unless (writer, "amount", report->amount, 0);
  if (report->cause != CAUSE_NONE)
    xml_put (writer, "cause", cause_words[report->cause]);
  xml_put_int_unless (writer, "seen", report->saw_to, usual_witnesses (report));
  xml_put_int_unless (writer, "start-seen", report->saw_from, report->saw_to);
}

void
report_write (const Report *report, const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, report_kind_words[report->kind]);
  if (report->kind == REPORT_DICE)
    xml_put_uint64 (writer, "seed", report_dice (report));
  else
    write_details (report, scenario, writer);
  xml_close (writer);
}

static UnitRef
read_unit_ref (xmlNode *element, const char *const *attributes, const Scenario *scenario)
{
  UnitRef ref = { .id = xml_int (element, attributes[0], 0, G_MAXINT, UNIT_NONE) };

  ref.type = (gint16) xml_type (element, attributes[1], scenario_world (scenario)->period,
                                AXIS_UNIT, ref.id != UNIT_NONE);
  ref.side = (gint16) xml_owner (element, attributes[2], scenario);
  return ref;
}

/* Whether it has what a report of its kind is read for, as any side may have seen it. */
static gboolean
is_complete (const Report *report, const Period *period)
{
  gboolean two_sides = report->who.side != SIDE_NONE && report->whom.side != SIDE_NONE;

  switch (report->kind)
    {
    case REPORT_TURN:
    case REPORT_END:
      return TRUE;
    case REPORT_PHASE:
    case REPORT_DEFEAT:
      return report->who.side != SIDE_NONE;
    case REPORT_TERRAIN:
      return report->to != HEX_NONE && report->amount < period->counts[AXIS_TERRAIN];
    case REPORT_SPIES:
      return two_sides;
    case REPORT_STANCE:
    case REPORT_TREATY:
      return two_sides && report->amount <= STANCE_ALLY;
    default:
      return report->who.type != TYPE_NONE;
    }
}

gboolean
report_read (Report *report, const Scenario *scenario, xmlNode *element)
{
  int kind = xml_parse_word (element, "history", (const char *) element->name, report_kind_words);

  if (kind < 0)
    return FALSE;
  if (kind == REPORT_DICE)
    {
      *report = report_of_dice (xml_uint64 (element, "seed"));
      return !xml_has_errors (element);
    }
  *report = (Report){ .kind = kind };
  report->who = read_unit_ref (element, who_attributes, scenario);
  report->whom = read_unit_ref (element, whom_attributes, scenario);
  report->from = xml_hex (element, "from", &scenario->grid, FALSE);
  report->to = xml_hex (element, "to", &scenario->grid, FALSE);
  report->amount = xml_int (element, "amount", 0, WORLD_MAX_UNITS, 0);
  report->cause = xml_word (element, "cause", cause_words, CAUSE_NONE);
  report->saw_to = xml_int (element, "seen", 0, G_MAXUINT8, usual_witnesses (report));
  report->saw_from = xml_int (element, "start-seen", 0, G_MAXUINT8, report->saw_to);
  return !xml_has_errors (element) &&
         state_require (element, is_complete (report, scenario_world (scenario)->period));
}
