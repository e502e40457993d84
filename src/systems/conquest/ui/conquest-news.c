#include "config.h"

#include "systems/conquest/ui/conquest-news.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "widgets/counter-icon.h"

/* A unit, or else a side, as the subject or object of a sentence. */
typedef struct
{
  char *name;
  int number; /* for ngettext(), so that the verb agrees with a type such as "spearmen" */
} Noun;

static void
noun_clear (Noun *noun)
{
  g_free (noun->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Noun, noun_clear)

/* Translations give each type a singular noun. */
static gboolean
is_plural (const Scenario *scenario, int type)
{
  const char *name = scenario_type_name (scenario, AXIS_UNIT, type);

  return g_str_equal (name, period_unit (scenario_world (scenario)->period, type)->name) &&
         (g_str_has_suffix (name, "men") ||
          (g_str_has_suffix (name, "s") && !g_str_has_suffix (name, "ss") &&
           !g_str_has_suffix (name, "us")));
}

/* Only what cannot move is sure to be the same unit that stands on @hex now. */
static const char *
name_on (const SideState *side_state, int type, HexId hex)
{
  if (hex == HEX_NONE || world_tables_is_mobile (side_state->tables, type))
    return NULL;

  const Unit *own = side_state_top (side_state, hex);
  const SeenUnit *other = side_state_seen_unit (side_state, hex);

  if (own != NULL && own->type == type)
    return side_state_name (side_state, own->name);
  return other != NULL && other->type == type ? side_state_name (side_state, other->name) : NULL;
}

static Noun
noun_for (const View *view, const View *named, UnitRef ref, HexId hex)
{
  const Scenario *scenario = view_scenario (view);

  if (ref.type == TYPE_NONE)
    return (Noun){ g_strdup (conquest_words_side (view, ref.side)), 1 };

  const Unit *own =
      named != NULL ? side_state_unit (conquest_view (named)->side_state, ref.id) : NULL;
  const char *name = name_on (conquest_view (view)->side_state, ref.type, hex);

  return (Noun){ own != NULL && own->type == ref.type
                     ? conquest_words_unit (named, own)
                     : conquest_words_unit_ref (view, ref.type, ref.side, name),
                 is_plural (scenario, ref.type) ? 2 : 1 };
}

/* A period's own verbs are singular. */
static char *
as_one (Noun noun)
{
  /* Translators: a plural such as "Blue spearmen". */
  return noun.number > 1 ? g_strdup_printf (_ ("a unit of %s"), noun.name) : g_strdup (noun.name);
}

static char *
tell_kill (const Scenario *scenario, const Report *loss, Noun killer, Noun victim)
{
  const char *phrase = report_phrase (loss, scenario_world (scenario)->period);
  g_autofree char *subject = as_one (killer);

  if (phrase != NULL)
    /* Translators: as in "Red submarine sinks Blue transport". */
    return g_strdup_printf (C_ ("kill", "%s %s %s"), subject, scenario_text (scenario, phrase),
                            victim.name);
  /* Translators: here and below, the plural is for a type of unit with a plural name. */
  return g_strdup_printf (ngettext ("%s destroys %s", "%s destroy %s", killer.number), killer.name,
                          victim.name);
}

static char *
tell_mishap (const Scenario *scenario, const Report *report, Noun who, Noun whom)
{
  const char *phrase = report_phrase (report, scenario_world (scenario)->period);
  g_autofree char *subject = as_one (who);

  if (phrase != NULL && report->cause != CAUSE_COMBAT)
    /* Translators: a unit, and what befell it, as in "Blue infantry starves". */
    return g_strdup_printf (C_ ("mishap", "%s %s"), subject, scenario_text (scenario, phrase));
  if (report->cause == CAUSE_COMBAT && report->whom.type != TYPE_NONE)
    return tell_kill (scenario, report, whom, who);
  if (report->kind == REPORT_HEALTH)
    return NULL;
  switch (report->cause)
    {
    case CAUSE_CARRIER:
      return g_strdup_printf (ngettext ("%s is lost with what carried it",
                                        "%s are lost with what carried them", who.number),
                              who.name);
    case CAUSE_SPENT:
      return g_strdup_printf (ngettext ("%s is used up", "%s are used up", who.number), who.name);
    case CAUSE_DISBANDED:
      return g_strdup_printf (ngettext ("%s is disbanded", "%s are disbanded", who.number),
                              who.name);
    case CAUSE_LEFT_MAP:
      return g_strdup_printf (ngettext ("%s leaves the map", "%s leave the map", who.number),
                              who.name);
    case CAUSE_DEFEAT:
      return NULL;
    default:
      return g_strdup_printf (ngettext ("%s is lost", "%s are lost", who.number), who.name);
    }
}

/* A retreat is told with its fight. */
static char *
tell_move (const Report *report, Noun who)
{
  if (report->cause == CAUSE_RETREAT)
    return NULL;
  return g_strdup_printf (report->cause == CAUSE_ASTRAY
                              ? ngettext ("%s goes astray", "%s go astray", who.number)
                              : ngettext ("%s comes into sight", "%s come into sight", who.number),
                          who.name);
}

static char *
tell_taken (const View *view, const Report *report, Noun who)
{
  const char *side = conquest_words_side (view, report->whom.side);

  if (report->cause == CAUSE_COMBAT)
    /* Translators: a side, such as "Blue", and a unit, such as "Red town Bremen". */
    return g_strdup_printf (_ ("The %s side captures %s"), side, who.name);
  if (report->cause == CAUSE_SURRENDER)
    return g_strdup_printf (
        ngettext ("%s surrenders to the %s side", "%s surrender to the %s side", who.number),
        who.name, side);
  if (report->cause == CAUSE_CARRIER && report->whom.side != SIDE_NONE)
    return g_strdup_printf (ngettext ("%s goes to the %s side with what carried it",
                                      "%s go to the %s side with what carried them", who.number),
                            who.name, side);
  if (report->cause == CAUSE_GIFT)
    return g_strdup_printf (_ ("The %s side gives %s to the %s side"),
                            conquest_words_side (view, report->who.side), who.name, side);
  if (report->cause == CAUSE_REVOLT)
    return g_strdup_printf (ngettext ("%s revolts", "%s revolt", who.number), who.name);
  return NULL;
}

/* A unit that has done as it was told comes up for orders, and that is news enough. */
static char *
tell_wake (const Report *report, Noun who, Noun whom)
{
  if (report->cause == CAUSE_SUPPLIES)
    return g_strdup_printf (
        ngettext ("%s is low on supplies", "%s are low on supplies", who.number), who.name);
  if (report->cause == CAUSE_SIGHTING && report->whom.type != TYPE_NONE)
    return g_strdup_printf (ngettext ("%s sights %s", "%s sight %s", who.number), who.name,
                            whom.name);
  if (report->cause == CAUSE_BLOCKED)
    return g_strdup_printf (ngettext ("%s has stopped, and waits for orders",
                                      "%s have stopped, and wait for orders", who.number),
                            who.name);
  return NULL;
}

static char *
tell_terrain (const View *view, const Report *report)
{
  g_autofree char *place = conquest_words_place (view, report->to);

  /* Translators: a hex's number, and a type of terrain. */
  return g_strdup_printf (_ ("The terrain at %s is now %s"), place,
                          scenario_type_name (view_scenario (view), AXIS_TERRAIN, report->amount));
}

static char *
tell_public_state (const Report *report, const char *who, const char *whom)
{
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
tell (const View *view, const View *named, const Report *report)
{
  const Scenario *scenario = view_scenario (view);
  g_auto (Noun) who =
      noun_for (view, named, report->who, report->kind == REPORT_BUMP ? report->from : report->to);
  g_auto (Noun) whom =
      noun_for (view, named, report->whom, report->kind == REPORT_WAKE ? report->from : report->to);
  g_autofree char *place =
      report->to != HEX_NONE ? conquest_words_place (view, report->to) : g_strdup ("");

  switch (report->kind)
    {
    case REPORT_MOVE:
      return tell_move (report, who);
    case REPORT_BUILT:
      if (report->cause == CAUSE_REINFORCEMENT)
        /* Translators: a unit, such as "Blue infantry", and a town's name or a hex's number. */
        return g_strdup_printf (ngettext ("%s arrives at %s", "%s arrive at %s", who.number),
                                who.name, place);
      /* Translators: a unit, such as "Blue infantry", and a town's name or a hex's number. */
      return g_strdup_printf (
          ngettext ("%s is finished at %s", "%s are finished at %s", who.number), who.name, place);
    case REPORT_BLOW:
    case REPORT_REPELLED:
      return NULL;
    case REPORT_HEALTH:
    case REPORT_LOST:
      return tell_mishap (scenario, report, who, whom);
    case REPORT_TAKEN:
      return tell_taken (view, report, who);
    case REPORT_TERRAIN:
      return tell_terrain (view, report);
    case REPORT_BUMP:
      return report->whom.type != TYPE_NONE
                 ? g_strdup_printf (ngettext ("%s runs into %s", "%s run into %s", who.number),
                                    who.name, whom.name)
                 : NULL;
    case REPORT_WAKE:
      return tell_wake (report, who, whom);
    case REPORT_END:
      return conquest_words_verdict (view, (SideMask) report->amount);
    default:
      return tell_public_state (report, who.name, whom.name);
    }
}

char *
conquest_news_tell (const View *view, const View *named, const Report *report)
{
  if (!report_is_news (report, &conquest_view (view)->public_state, view_side (view)) ||
      (view_side (view) == SIDE_NONE && report->kind == REPORT_WAKE))
    return NULL;
  return conquest_words_capitalise (tell (view, named, report));
}

/* Fights */

static gboolean
has_fallen (const Report *loss)
{
  return loss != NULL && loss->cause == CAUSE_COMBAT;
}

/* NULL if nothing came of it but damage. */
static char *
tell_outcome (const View *view, const Fight *fight, Noun who, Noun whom)
{
  const Scenario *scenario = view_scenario (view);

  if (fight->loss != NULL && fight->loss->kind == REPORT_TAKEN)
    return tell_taken (view, fight->loss, whom);
  if (fight->loss != NULL && has_fallen (fight->own_loss))
    return g_strdup_printf (_ ("%s and %s destroy each other"), who.name, whom.name);
  if (fight->loss != NULL)
    return tell_kill (scenario, fight->loss, who, whom);
  if (has_fallen (fight->own_loss))
    return g_strdup_printf (
        ngettext ("%s is lost attacking %s", "%s are lost attacking %s", who.number), who.name,
        whom.name);
  if (fight->target_retreated)
    return g_strdup_printf (ngettext ("%s drives back %s", "%s drive back %s", who.number),
                            who.name, whom.name);
  if (fight->attacker_retreated)
    return g_strdup_printf (
        ngettext ("%s is driven back by %s", "%s are driven back by %s", who.number), who.name,
        whom.name);
  if (fight->repelled)
    return g_strdup_printf (
        ngettext ("%s fails to capture %s", "%s fail to capture %s", who.number), who.name,
        whom.name);
  return NULL;
}

/* NULL for none. */
static char *
list_types (const Scenario *scenario, const int *counts)
{
  GString *list = g_string_new (NULL);

  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    if (counts[type] > 0)
      {
        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                                scenario_type_name (scenario, AXIS_UNIT, type));
        if (counts[type] > 1)
          g_string_append_printf (list, " × %d", counts[type]);
      }
  return g_string_free (list, list->len == 0);
}

static void
add_aftermath (GString *phrases, const View *view, const Fight *fight)
{
  g_autofree char *lost = list_types (view_scenario (view), fight->lost_inside);
  g_autofree char *taken = list_types (view_scenario (view), fight->taken_inside);
  g_autofree char *terrain = fight->terrain != NULL ? tell_terrain (view, fight->terrain) : NULL;

  if (fight->suffered > 0 && fight->own_loss == NULL)
    /* Translators: the hit points that an attacker lost. */
    phrases_add (phrases, _ ("hit back for %d"), fight->suffered);
  if (fight->own_loss != NULL && !has_fallen (fight->own_loss))
    phrases_add (phrases, "%s", _ ("the attacker is used up"));
  if (fight->garrisoned)
    phrases_add (phrases, "%s", _ ("a garrison is left"));
  if (lost != NULL)
    /* Translators: a list of types of unit follows. */
    phrases_add (phrases, _ ("lost inside: %s"), lost);
  if (taken != NULL)
    phrases_add (phrases, _ ("taken inside: %s"), taken);
  if (terrain != NULL)
    phrases_add (phrases, "%s", terrain);
}

char *
conquest_news_tell_fight (const View *view, const View *named, const Fight *fight)
{
  g_auto (Noun) who = noun_for (view, named, fight->blow.who, fight->blow.from);
  g_auto (Noun) whom = noun_for (view, named, fight->blow.whom, fight->blow.to);
  g_autofree char *outcome = tell_outcome (view, fight, who, whom);
  GString *phrases = g_string_new (outcome);

  if (outcome == NULL && fight->dealt == 0)
    phrases_add (phrases, ngettext ("%s misses %s", "%s miss %s", who.number), who.name, whom.name);
  else if (outcome == NULL)
    /* Translators: two units, and the hit points that the second lost. */
    phrases_add (phrases, ngettext ("%s hits %s for %d", "%s hit %s for %d", who.number), who.name,
                 whom.name, fight->dealt);
  else if (fight->loss == NULL && fight->dealt > 0)
    /* Translators: the hit points that the target of an attack lost. */
    phrases_add (phrases, _ ("a hit for %d"), fight->dealt);
  add_aftermath (phrases, view, fight);
  return conquest_words_capitalise (g_string_free (phrases, FALSE));
}

/* The log */

char *
conquest_news_describe (const View *view, const Event *event)
{
  if (event->role == ROLE_TURN)
    return g_strdup_printf (_ ("Turn %d"), event->turn);
  return conquest_news_tell (view, NULL, report_of (event));
}

char *
conquest_news_describe_run (const View *view, const GArray *events, guint first, guint *end)
{
  Fight fight;

  if (!fight_read (&fight, events, first))
    return NULL;
  *end = fight.end;
  return conquest_news_tell_fight (view, NULL, &fight);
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
