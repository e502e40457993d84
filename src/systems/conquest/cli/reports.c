/* A conquest game's events as lines of text or of JSON. */
#include <stdio.h>

#include "systems/conquest/cli/conquest-cli.h"

/* @members are for its id, type and side. */
static void
add_unit_ref (JsonObject *object, const char *const *members, UnitRef ref, const Scenario *scenario)
{
  if (ref.id != UNIT_NONE)
    object_set_number_as_text (object, members[0], ref.id);
  if (ref.type != TYPE_NONE)
    json_object_set_string_member (object, members[1],
                                   period_unit (scenario_world (scenario)->period, ref.type)->name);
  if (ref.type != TYPE_NONE || ref.side != SIDE_NONE)
    object_set_side (object, members[2], scenario, ref.side);
}

static void
print_json (const Report *report, const Scenario *scenario)
{
  static const char *const who[] = { "unit", "type", "side" };
  static const char *const whom[] = { "other", "other_type", "other_side" };
  static const char *const amounts[REPORT_END + 1] = { [REPORT_TURN] = "turn",
                                                       [REPORT_BLOW] = "damage",
                                                       [REPORT_HEALTH] = "hp",
                                                       [REPORT_SPIES] = "units" };
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "event", report_kind_words[report->kind]);
  if (report->kind == REPORT_END)
    object_set_side (object, "winner", scenario, report->who.side);
  else
    add_unit_ref (object, who, report->who, scenario);
  add_unit_ref (object, whom, report->whom, scenario);
  if (report->from != HEX_NONE)
    object_set_hex (object, "from", scenario, report->from);
  if (report->to != HEX_NONE)
    object_set_hex (object, "to", scenario, report->to);
  if (amounts[report->kind] != NULL)
    json_object_set_int_member (object, amounts[report->kind], report->amount);
  if (report->kind == REPORT_STANCE || report->kind == REPORT_TREATY)
    json_object_set_string_member (object, "stance", stance_words[report->amount]);
  if (report->kind == REPORT_TERRAIN)
    json_object_set_string_member (
        object, "terrain",
        scenario_world (scenario)->period->types[AXIS_TERRAIN][report->amount].name);
  if (report->cause != CAUSE_NONE)
    json_object_set_string_member (object, "cause", cause_words[report->cause]);
  print_object (object);
}

static char *
name_party (UnitRef ref, const Scenario *scenario)
{
  const char *side = ref.side != SIDE_NONE ? scenario_side (scenario, ref.side)->id : "neutral";

  if (ref.type == TYPE_NONE)
    return g_strdup (ref.side != SIDE_NONE ? side : "nobody");

  const char *type = period_unit (scenario_world (scenario)->period, ref.type)->name;

  return ref.id != UNIT_NONE ? g_strdup_printf ("%s %s #%d", side, type, ref.id)
                             : g_strdup_printf ("%s %s", side, type);
}

static void
print_fate (const Report *report, const Period *period, const char *who, const char *whom)
{
  const char *phrase = report_phrase (report, period);

  if (report->cause == CAUSE_COMBAT && phrase != NULL)
    printf ("    %s %s %s", whom, phrase, who);
  else if (phrase != NULL && phrase[0] != '\0')
    printf ("    %s %s", who, phrase);
  else
    printf ("    %s %s", who, report->kind == REPORT_LOST ? "is lost" : "changes");
  if (report->kind == REPORT_HEALTH)
    printf (", to %d hp", report->amount);
  else if (report->cause == CAUSE_ATTRITION)
    printf (", fatally");
}

static void
print_sentence (const Report *report, const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;
  g_autofree char *who = name_party (report->who, scenario);
  g_autofree char *whom = name_party (report->whom, scenario);
  gboolean has_other = report->whom.type != TYPE_NONE;

  switch (report->kind)
    {
    case REPORT_TURN:
      printf ("Turn %d", report->amount);
      break;
    case REPORT_PHASE:
      printf ("  %s to move", who);
      break;
    case REPORT_MOVE:
      printf ("    %s %s%s", who, has_other ? "enters " : "moves", has_other ? whom : "");
      break;
    case REPORT_BUILT:
      printf ("    %s %s", who, report->cause == CAUSE_REINFORCEMENT ? "arrives" : "is built");
      break;
    case REPORT_BLOW:
      printf ("    %s strikes at %s for %d", who, whom, report->amount);
      break;
    case REPORT_HEALTH:
    case REPORT_LOST:
      print_fate (report, period, who, whom);
      break;
    case REPORT_TAKEN:
      printf ("    %s becomes %s", who, whom);
      break;
    case REPORT_REPELLED:
      printf ("    %s fails to capture %s", who, whom);
      break;
    case REPORT_TERRAIN:
      printf ("    The ground turns to %s", period->types[AXIS_TERRAIN][report->amount].name);
      break;
    case REPORT_BUMP:
      printf ("    %s unexpectedly finds %s", who, whom);
      break;
    case REPORT_WAKE:
      printf ("    %s wakes", who);
      break;
    case REPORT_SPIES:
      printf ("  Spies of %s find %d units of %s", who, report->amount, whom);
      break;
    case REPORT_STANCE:
      printf ("  %s declares %s towards %s", who, stance_words[report->amount], whom);
      break;
    case REPORT_TREATY:
      printf ("  %s and %s are %s", who, whom,
              report->amount == STANCE_ALLY ? "allies" : "at peace");
      break;
    case REPORT_DICE:
      break;
    case REPORT_DEFEAT:
      printf ("  %s is out", who);
      break;
    case REPORT_END:
      printf ("%s wins", who);
      break;
    }
}

void
print_report (const Event *event,
              const Scenario *scenario,
              SideId viewer G_GNUC_UNUSED,
              gboolean json)
{
  const Report *report = report_of (event);

  if (report->kind == REPORT_DICE)
    return;
  if (json)
    {
      print_json (report, scenario);
      return;
    }
  print_sentence (report, scenario);
  if (report->kind == REPORT_MOVE && report->from != HEX_NONE && report->whom.type == TYPE_NONE)
    printf (" from %s to %s", grid_name (&scenario->grid, report->from).text,
            report->to != HEX_NONE ? grid_name (&scenario->grid, report->to).text
                                   : "a hex out of sight");
  else if (report->to != HEX_NONE)
    printf (" in %s", grid_name (&scenario->grid, report->to).text);
  if (report->cause != CAUSE_NONE)
    printf (" (%s)", cause_words[report->cause]);
  putchar ('\n');
}
