#include "config.h"

#include "systems/conquest/ui/digest.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"
#include "systems/conquest/ui/conquest-news.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/new-enemies.h"
#include "systems/conquest/ui/whereabouts.h"

typedef struct
{
  const View *view;
  const View *before; /* or NULL */
  const ConquestView *known;
  SideId side;
  GHashTable *new_ids; /* that have gone to other units since then */
  GArray *lines;
} Digest;

static void
line_clear (DigestLine *line)
{
  g_free (line->text);
  g_free (line->place);
}

/* Takes the line's text, and drops a line that has none. */
static void
add (Digest *digest, DigestLine line)
{
  if (line.text == NULL)
    return;
  if (line.to == HEX_NONE)
    line.to = line.from;
  if (line.to != HEX_NONE)
    line.place = whereabouts (digest->view, line.to);
  if (line.place != NULL && strstr (line.text, line.place) != NULL)
    g_clear_pointer (&line.place, g_free);
  g_array_append_val (digest->lines, line);
}

static UnitRef
without_id (UnitRef ref)
{
  return (UnitRef){ UNIT_NONE, ref.type, ref.side };
}

static Topic
topic_of_loss (const Digest *digest, UnitRef ref)
{
  return world_tables_is_mobile (digest->known->side_state->tables, ref.type) ? TOPIC_UNITS_LOST
                                                                              : TOPIC_PLACES_LOST;
}

/* The view in which the side's own party to @report has its name. */
static const View *
names_for (const Digest *digest, const Report *report)
{
  UnitId id = report->who.side == digest->side ? report->who.id : report->whom.id;

  return g_hash_table_contains (digest->new_ids, GINT_TO_POINTER (id)) ? NULL : digest->before;
}

static void
add_fight (Digest *digest, const Fight *fight)
{
  const Report *blow = &fight->blow;
  gboolean defended = blow->whom.side == digest->side;
  UnitRef own = defended ? blow->whom : blow->who;
  DigestLine line = { TOPIC_FIGHTS, .about = without_id (own), .from = blow->from, .to = blow->to };

  if (fight->bereaved & side_bit (digest->side))
    line.topic = (defended ? fight->loss : fight->own_loss) != NULL ? topic_of_loss (digest, own)
                                                                    : TOPIC_UNITS_LOST;
  else if (fight->bereaved != 0 || fight->loss != NULL)
    {
      line.topic = TOPIC_GAINS;
      line.about = without_id (defended ? blow->who : blow->whom);
    }
  line.text = conquest_news_tell_fight (digest->view, names_for (digest, blow), fight);
  add (digest, line);
}

/* N_TOPICS for what is left to the log. */
static Topic
topic_of (const Digest *digest, const Report *report)
{
  gboolean own = report->who.side == digest->side;

  switch (report->kind)
    {
    case REPORT_LOST:
      if (own)
        return report->cause == CAUSE_SPENT ? N_TOPICS : topic_of_loss (digest, report->who);
      return world_tables_is_mobile (digest->known->side_state->tables, report->who.type)
                 ? N_TOPICS
                 : TOPIC_OTHER;
    case REPORT_TAKEN:
      if (own)
        return report->cause == CAUSE_GIFT ? N_TOPICS : topic_of_loss (digest, report->who);
      return report->whom.side == digest->side ? TOPIC_GAINS : TOPIC_OTHER;
    case REPORT_BUILT:
      return own ? TOPIC_GAINS : N_TOPICS;
    case REPORT_MOVE:
      return own && report->cause == CAUSE_ASTRAY ? TOPIC_OTHER : N_TOPICS;
    case REPORT_WAKE:
      return report->cause == CAUSE_SIGHTING ? N_TOPICS : TOPIC_OTHER;
    case REPORT_BUMP:
      return N_TOPICS;
    case REPORT_STANCE:
    case REPORT_TREATY:
    case REPORT_DEFEAT:
      return TOPIC_SIDES;
    default:
      return TOPIC_OTHER;
    }
}

static void
add_report (Digest *digest, const Report *report)
{
  DigestLine line = { topic_of (digest, report), .about = without_id (report->who),
                      .from = report->from, .to = report->to };
  const Unit *unit = side_state_unit (digest->known->side_state, report->who.id);
  gboolean is_there = unit != NULL && unit->type == report->who.type && unit->hex == report->to &&
                      report->kind != REPORT_LOST && report->kind != REPORT_TAKEN;

  if (line.topic == N_TOPICS)
    return;
  if (is_there)
    line.about = report->who;
  line.text = conquest_news_tell (digest->view,
                                  is_there ? digest->view : names_for (digest, report), report);
  add (digest, line);
}

static void
note_new_ids (Digest *digest, const GArray *events, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const Report *report = report_at (events, i);

      if (report->kind == REPORT_BUILT && report->who.side == digest->side)
        g_hash_table_add (digest->new_ids, GINT_TO_POINTER (report->who.id));
      else if (report->kind == REPORT_TAKEN && report->whom.side == digest->side)
        g_hash_table_add (digest->new_ids, GINT_TO_POINTER (report->whom.id));
    }
}

static void
add_events (Digest *digest, const GArray *events, guint first)
{
  for (guint i = first; i < events->len;)
    {
      Fight fight;
      gboolean fought = fight_read (&fight, events, i);
      guint end = fought ? fight.end : i + 1;

      note_new_ids (digest, events, i, end);
      if (fought)
        add_fight (digest, &fight);
      else
        add_report (digest, report_at (events, i));
      i = end;
    }
}

static void
add_enemies (Digest *digest, const GArray *events, guint first)
{
  g_autoptr (GArray) enemies = new_enemies (digest->view, digest->before, events, first);

  for (guint i = 0; i < enemies->len; i++)
    {
      const EnemyGroup *group = &g_array_index (enemies, EnemyGroup, i);
      char *name = conquest_words_capitalise (
          conquest_words_unit_ref (digest->view, group->unit.type, group->unit.side, NULL));
      DigestLine line = { TOPIC_ENEMIES, name, NULL, group->unit, HEX_NONE, group->hex, FALSE };

      if (group->count > 1)
        {
          line.text = g_strdup_printf ("%s × %d", name, group->count);
          g_free (name);
        }
      add (digest, line);
    }
}

static void
add_idle (Digest *digest)
{
  const SideState *side_state = digest->known->side_state;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);
      gboolean stuck = unit->product != TYPE_NONE && unit->work_left == 0;

      if (!stuck && !conquest_view_needs_product (digest->known, unit) &&
          !(unit->idle && side_state->tables->period->maker[unit->type]))
        continue;

      g_autofree char *name = conquest_words_unit (digest->view, unit);
      g_autofree char *activity = conquest_words_activity (digest->view, unit);

      add (digest, (DigestLine){ TOPIC_IDLE,
                                 g_strjoin (" · ", name, activity, NULL),
                                 NULL,
                                 { id, (gint16) unit->type, (gint16) digest->side },
                                 HEX_NONE,
                                 unit->hex,
                                 !stuck && (unit->idle || digest->before == NULL) });
    }
}

/* The event that ended the phase of @side in @turn; 0 if that is before them all. */
static guint
end_of_phase (const GArray *events, SideId side, int turn)
{
  guint end = 0;
  guint later = events->len;
  int now = G_MAXINT;

  for (guint i = events->len; i > 0 && now > turn; i--)
    {
      const Report *report = report_at (events, i - 1);

      if (report->kind == REPORT_PHASE && report->who.side == side)
        end = later;
      if (report->kind == REPORT_TURN)
        now = report->amount;
      if (report->kind == REPORT_TURN || report->kind == REPORT_PHASE)
        later = i - 1;
    }
  return now <= turn ? end : 0;
}

static int
gravest_first (const DigestLine *a, const DigestLine *b)
{
  return (int) a->topic - (int) b->topic;
}

GArray *
digest_make (const View *view, const View *before, const GArray *events)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  Digest digest = { view,
                    before,
                    conquest_view (view),
                    view_side (view),
                    new_ids,
                    owning_array_new (sizeof (DigestLine), (GDestroyNotify) line_clear) };
  guint first =
      end_of_phase (events, digest.side,
                    before != NULL ? view_status (before).turn : view_status (view).turn - 1);

  add_events (&digest, events, first);
  add_enemies (&digest, events, first);
  add_idle (&digest);
  g_array_sort (digest.lines, (GCompareFunc) gravest_first);
  return digest.lines;
}
