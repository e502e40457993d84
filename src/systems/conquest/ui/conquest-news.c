#include "config.h"

#include "systems/conquest/ui/conquest-news.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "widgets/counter-icon.h"

/* Only what cannot move is sure to be the same unit that stands on @hex now. */
static char *
name_party (const View *view, UnitRef ref, HexId hex)
{
  const SideState *side_state = conquest_view (view)->side_state;

  if (ref.type == TYPE_NONE)
    return g_strdup (conquest_words_side (view_scenario (view), ref.side));

  const Unit *own = hex != HEX_NONE ? side_state_top (side_state, hex) : NULL;
  const SeenUnit *other = hex != HEX_NONE ? side_state_seen_unit (side_state, hex) : NULL;
  int name = NAME_NONE;

  if (own != NULL && own->type == ref.type)
    name = own->name;
  else if (other != NULL && other->type == ref.type)
    name = other->name;
  return conquest_words_unit_ref (view_scenario (view), ref.type, ref.side,
                                  world_tables_is_mobile (side_state->tables, ref.type)
                                      ? NULL
                                      : side_state_name (side_state, name));
}

/* In all of these, @who and @whom are units, or else sides. */

static char *
tell_mishap (const Scenario *scenario, const Report *report, const char *who, const char *whom)
{
  const char *phrase = report_phrase (report, scenario_world (scenario)->period);

  if (phrase != NULL && report->cause != CAUSE_COMBAT)
    /* Translators: a unit, and what befell it, as in "Blue infantry starves". */
    return g_strdup_printf (C_ ("mishap", "%s %s"), who, scenario_text (scenario, phrase));
  if (phrase != NULL && report->whom.type != TYPE_NONE)
    /* Translators: as in "Red submarine sinks Blue transport". */
    return g_strdup_printf (C_ ("kill", "%s %s %s"), whom, scenario_text (scenario, phrase), who);
  if (report->kind == REPORT_HEALTH)
    return report->cause == CAUSE_SPENT ? g_strdup_printf (_ ("%s leaves a garrison"), who) : NULL;
  switch (report->cause)
    {
    case CAUSE_CARRIER:
      return g_strdup_printf (_ ("%s is lost with what carried it"), who);
    case CAUSE_SPENT:
      return g_strdup_printf (_ ("%s is used up"), who);
    case CAUSE_DISBANDED:
      return g_strdup_printf (_ ("%s is disbanded"), who);
    case CAUSE_LEFT_MAP:
      return g_strdup_printf (_ ("%s leaves the map"), who);
    case CAUSE_DEFEAT:
      return NULL;
    default:
      return g_strdup_printf (_ ("%s is lost"), who);
    }
}

static char *
tell_move (const Report *report, const char *who)
{
  if (report->cause == CAUSE_RETREAT)
    return g_strdup_printf (_ ("%s retreats"), who);
  return g_strdup_printf (
      report->cause == CAUSE_ASTRAY ? _ ("%s goes astray") : _ ("%s comes into sight"), who);
}

static char *
tell_taken (const Scenario *scenario, const Report *report, const char *who)
{
  const char *side = conquest_words_side (scenario, report->whom.side);

  if (report->cause == CAUSE_COMBAT)
    /* Translators: a side, such as "Blue", and a unit, such as "Red town Bremen". */
    return g_strdup_printf (_ ("The %s side captures %s"), side, who);
  if (report->cause == CAUSE_SURRENDER)
    return g_strdup_printf (_ ("%s surrenders to the %s side"), who, side);
  if (report->cause == CAUSE_CARRIER && report->whom.side != SIDE_NONE)
    return g_strdup_printf (_ ("%s goes to the %s side with what carried it"), who, side);
  return report->cause == CAUSE_REVOLT ? g_strdup_printf (_ ("%s revolts"), who) : NULL;
}

/* A unit that has done as it was told comes up for orders, and that is news enough. */
static char *
tell_wake (const Report *report, const char *who)
{
  if (report->cause == CAUSE_SUPPLIES)
    return g_strdup_printf (_ ("%s is low on supplies"), who);
  if (report->cause == CAUSE_SIGHTING)
    return g_strdup_printf (_ ("%s has seen something"), who);
  return report->cause == CAUSE_BLOCKED
             ? g_strdup_printf (_ ("%s has stopped, and waits for orders"), who)
             : NULL;
}

static char *
tell_public_state (const Report *report, const char *who, const char *whom)
{
  if (report->kind == REPORT_END)
    return report->who.side != SIDE_NONE ? g_strdup_printf (_ ("%s victory"), who)
                                         : g_strdup (_ ("Draw"));
  if (report->kind == REPORT_SPIES)
    return g_strdup_printf (ngettext ("Spies have found %d unit of the %s side",
                                      "Spies have found %d units of the %s side", report->amount),
                            report->amount, whom);
  if (report->kind == REPORT_TREATY)
    return g_strdup_printf (report->amount == STANCE_ALLY
                                ? _ ("The %s side and the %s side are now allies")
                                : _ ("The %s side and the %s side are now at peace"),
                            who, whom);
  if (report->kind == REPORT_STANCE && report->amount == STANCE_WAR)
    return g_strdup_printf (_ ("The %s side declares war on the %s side"), who, whom);
  if (report->kind == REPORT_STANCE)
    return g_strdup_printf (report->amount == STANCE_ALLY
                                ? _ ("The %s side wants an alliance with the %s side")
                                : _ ("The %s side wants peace with the %s side"),
                            who, whom);
  if (report->cause == CAUSE_CLOCK)
    return g_strdup_printf (_ ("The %s side has run out of time"), who);
  return g_strdup_printf (report->cause == CAUSE_RESIGNED ? _ ("The %s side resigns")
                                                          : _ ("The %s side is defeated"),
                          who);
}

static char *
tell (const View *view, const Report *report)
{
  const Scenario *scenario = view_scenario (view);
  gboolean acts_from =
      report->kind == REPORT_BLOW || report->kind == REPORT_REPELLED || report->kind == REPORT_BUMP;
  g_autofree char *who = name_party (view, report->who, acts_from ? report->from : report->to);
  g_autofree char *whom = name_party (view, report->whom, report->to);
  g_autofree char *place =
      report->to != HEX_NONE ? conquest_words_place (view, report->to) : g_strdup ("");

  switch (report->kind)
    {
    case REPORT_MOVE:
      return tell_move (report, who);
    case REPORT_BUILT:
      if (report->cause == CAUSE_REINFORCEMENT)
        /* Translators: a unit, such as "Blue infantry", and a town's name or a hex's number. */
        return g_strdup_printf (_ ("%s arrives at %s"), who, place);
      /* Translators: a unit, such as "Blue infantry", and a town's name or a hex's number. */
      return g_strdup_printf (_ ("%s is finished at %s"), who, place);
    case REPORT_BLOW:
      if (report->amount == 0)
        return g_strdup_printf (_ ("%s does no harm to %s"), who, whom);
      return g_strdup_printf (
          ngettext ("%s hits %s for %d point", "%s hits %s for %d points", report->amount), who,
          whom, report->amount);
    case REPORT_HEALTH:
    case REPORT_LOST:
      return tell_mishap (scenario, report, who, whom);
    case REPORT_TAKEN:
      return tell_taken (scenario, report, who);
    case REPORT_REPELLED:
      return g_strdup_printf (_ ("%s fails to capture %s"), who, whom);
    case REPORT_TERRAIN:
      /* Translators: a hex's number, and a type of terrain. */
      return g_strdup_printf (_ ("The terrain at %s is now %s"), place,
                              scenario_type_name (scenario, AXIS_TERRAIN, report->amount));
    case REPORT_BUMP:
      return report->whom.type != TYPE_NONE ? g_strdup_printf (_ ("%s runs into %s"), who, whom)
                                            : NULL;
    case REPORT_WAKE:
      return tell_wake (report, who);
    default:
      return tell_public_state (report, who, whom);
    }
}

char *
conquest_news_describe (const View *view, const Event *event)
{
  if (event->role == ROLE_TURN)
    return g_strdup_printf (_ ("Turn %d"), event->turn);
  return report_is_news (report_of (event), &conquest_view (view)->public_state, view_side (view))
             ? conquest_words_capitalise (tell (view, report_of (event)))
             : NULL;
}

GtkWidget *
conquest_news_mark_new (const View *view, const Event *event)
{
  UnitRef who = report_of (event)->who;
  GtkWidget *icon = hf_counter_icon_new ();

  if (who.type != TYPE_NONE)
    {
      Counter counter = counter_for_type (view_scenario (view), who.type, who.side);

      hf_counter_icon_set (HF_COUNTER_ICON (icon), &counter);
    }
  gtk_widget_set_visible (icon, who.type != TYPE_NONE);
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  gtk_widget_add_css_class (icon, "small");
  return icon;
}
