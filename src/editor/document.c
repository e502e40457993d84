#include "config.h"

#include "editor/document.h"

#include <glib/gi18n-lib.h>

#include "editor/patch.h"
#include "editor/system.h"

/* Holds the scenario that undoing or redoing the step leads to: whole if that one is pinned, or
 * else as a patch to the scenario that the step is taken from. */
typedef struct
{
  char *title;
  Scenario *whole;
  Patch *patch;
} HistoryStep;

struct _HfDocument
{
  GObject parent_instance;
  Scenario *scenario;
  gboolean pinned;
  GArray *history; /* of HistoryStep */
  guint done;      /* the rest of the history has been undone */
  char *gesture;   /* that the last step is still open to */
  GFile *file;
  char *checksum;   /* of the file as it was last read or written, or NULL */
  Scenario *saved;  /* NULL for recovered work */
  Scenario *opened; /* and the bytes that it was read from, or NULL */
  GBytes *opened_bytes;
};

G_DEFINE_FINAL_TYPE (HfDocument, hf_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint saved_signal;

static void
step_clear (HistoryStep *step)
{
  g_free (step->title);
  g_clear_pointer (&step->whole, scenario_unref);
  g_clear_pointer (&step->patch, patch_free);
}

static void
set_scenario (Scenario **slot, const Scenario *scenario)
{
  Scenario *old = *slot;

  *slot = scenario != NULL ? scenario_ref (scenario) : NULL;
  g_clear_pointer (&old, scenario_unref);
}

static void
reset (HfDocument *self, const Scenario *scenario, GFile *file)
{
  set_scenario (&self->scenario, scenario);
  self->pinned = TRUE;
  set_scenario (&self->saved, NULL);
  set_scenario (&self->opened, NULL);
  g_clear_pointer (&self->opened_bytes, g_bytes_unref);
  g_set_object (&self->file, file);
  g_clear_pointer (&self->checksum, g_free);
  g_array_set_size (self->history, 0);
  self->done = 0;
  hf_document_end_gesture (self);
}

static void
hf_document_finalize (GObject *object)
{
  HfDocument *self = HF_DOCUMENT (object);

  reset (self, NULL, NULL);
  g_array_unref (self->history);
  G_OBJECT_CLASS (hf_document_parent_class)->finalize (object);
}

static void
hf_document_class_init (HfDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_document_finalize;
  changed_signal = g_signal_new ("changed", HF_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  saved_signal = g_signal_new ("saved", HF_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
hf_document_init (HfDocument *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (HistoryStep));
  g_array_set_clear_func (self->history, (GDestroyNotify) step_clear);
  self->scenario = edit_systems[0]->blank ();
  self->saved = scenario_ref (self->scenario);
  self->pinned = TRUE;
}

HfDocument *
hf_document_new (void)
{
  return g_object_new (HF_TYPE_DOCUMENT, NULL);
}

void
hf_document_start (HfDocument *self, RulesKind rules)
{
  g_autoptr (Scenario) blank = edit_systems[rules]->blank ();

  reset (self, blank, NULL);
  self->saved = scenario_ref (blank);
  g_signal_emit (self, changed_signal, 0);
}

void
text_translate (const Scenario *scenario, char **text)
{
  char *translated = g_strdup (scenario_text (scenario, *text));

  g_free (*text);
  *text = translated;
}

static void
make_own_copy (Scenario *scenario)
{
  text_translate (scenario, &scenario->title);
  text_translate (scenario, &scenario->summary);
  text_translate (scenario, &scenario->author);
  text_translate (scenario, &scenario->briefing);
  for (guint i = 0; i < scenario->sides->len; i++)
    text_translate (scenario, &g_array_index (scenario->sides, Side, i).name);
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    text_translate (scenario, &g_array_index (scenario->terrain_types, TerrainType, i).name);
  for (guint i = 0; i < scenario->places->len; i++)
    text_translate (scenario, &g_array_index (scenario->places, Place, i).name);
  for (guint i = 0; i < scenario->domains->len; i++)
    text_translate (scenario, &g_array_index (scenario->domains, Domain, i).name);
  if (edit_systems[scenario->rules]->translate != NULL)
    edit_systems[scenario->rules]->translate (scenario);
  scenario->translatable = FALSE;
}

static void
mark_saved (HfDocument *self, const Snapshot *snapshot)
{
  g_free (self->checksum);
  self->checksum = g_strdup (snapshot->checksum);
  set_scenario (&self->saved, snapshot->scenario);
}

static void
mark_opened (HfDocument *self, const Snapshot *parsed)
{
  mark_saved (self, parsed);
  hf_document_pin (self);
  hf_document_end_gesture (self);
  set_scenario (&self->opened, parsed->scenario);
  g_clear_pointer (&self->opened_bytes, g_bytes_unref);
  self->opened_bytes = g_bytes_ref (parsed->bytes);
}

void
hf_document_open (HfDocument *self, const Snapshot *parsed)
{
  if (g_file_has_uri_scheme (parsed->file, "resource"))
    {
      g_autoptr (Scenario) copy = scenario_copy (parsed->scenario);

      make_own_copy (copy);
      reset (self, copy, NULL);
      self->saved = scenario_ref (copy);
    }
  else
    {
      reset (self, parsed->scenario, parsed->file);
      mark_opened (self, parsed);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
hf_document_restore (HfDocument *self, const Snapshot *work)
{
  reset (self, work->scenario, work->file);
  self->checksum = g_strdup (work->checksum);
  g_signal_emit (self, changed_signal, 0);
}

Snapshot *
hf_document_snapshot (HfDocument *self)
{
  Snapshot *snapshot = g_new0 (Snapshot, 1);

  g_set_object (&snapshot->file, self->file);
  snapshot->scenario = scenario_ref (self->scenario);
  snapshot->bytes = self->scenario == self->opened ? g_bytes_ref (self->opened_bytes) : NULL;
  snapshot->checksum = g_strdup (self->checksum);
  return snapshot;
}

Snapshot *
hf_document_begin_save (HfDocument *self, GFile *file)
{
  Snapshot *snapshot = hf_document_snapshot (self);

  g_set_object (&snapshot->file, file);
  hf_document_pin (self);
  hf_document_end_gesture (self);
  return snapshot;
}

void
hf_document_end_save (HfDocument *self, const Snapshot *written)
{
  g_set_object (&self->file, written->file);
  mark_saved (self, written);
  g_signal_emit (self, saved_signal, 0);
}

/* By its contents, since a checkout or a sync changes the time of a file that is the same. */
gboolean
hf_document_is_outdated (HfDocument *self, const Snapshot *read)
{
  return g_strcmp0 (read->checksum, self->checksum) != 0;
}

const Scenario *
hf_document_get_scenario (HfDocument *self)
{
  return self->scenario;
}

GFile *
hf_document_get_file (HfDocument *self)
{
  return self->file;
}

gboolean
hf_document_is_modified (HfDocument *self)
{
  return self->scenario != self->saved;
}

void
hf_document_pin (HfDocument *self)
{
  self->pinned = TRUE;
}

Scenario *
hf_document_begin (HfDocument *self)
{
  return scenario_copy (self->scenario);
}

static HistoryStep *
step_at (HfDocument *self, guint index)
{
  return &g_array_index (self->history, HistoryStep, index);
}

/* Takes @next as the present scenario, and leaves the way back in @step. */
static void
advance (HfDocument *self, HistoryStep *step, Scenario *next, gboolean pinned)
{
  g_autoptr (Scenario) left = self->scenario;

  g_clear_pointer (&step->patch, patch_free);
  if (self->pinned)
    step->whole = g_steal_pointer (&left);
  else
    step->patch = patch_new (next, left);
  self->scenario = next;
  self->pinned = pinned;
}

/* Undoes or redoes it. */
static void
cross (HfDocument *self, HistoryStep *step)
{
  Scenario *whole = g_steal_pointer (&step->whole);

  advance (self, step, whole != NULL ? whole : patch_apply (step->patch, self->scenario),
           whole != NULL);
}

/* Takes @next, in place of whatever had been undone. */
static void
push (HfDocument *self, Scenario *next, const char *title)
{
  HistoryStep step = { .title = g_strdup (title) };

  g_array_set_size (self->history, self->done);
  advance (self, &step, next, FALSE);
  g_array_append_val (self->history, step);
  self->done++;
}

void
hf_document_reload (HfDocument *self, const Snapshot *parsed)
{
  /* A patch cannot lead to a scenario of other rules, which the file may now hold. */
  hf_document_pin (self);
  push (self, scenario_ref (parsed->scenario), _ ("Reload"));
  mark_opened (self, parsed);
  g_signal_emit (self, changed_signal, 0);
}

void
hf_document_commit (HfDocument *self, Scenario *edited, const char *title, const char *gesture)
{
  g_autoptr (Scenario) after = edited;
  const LargePart *large_part = large_part_of (after, self->scenario);

  if (large_part != NULL)
    large_part->share (after, self->scenario);
  if (scenarios_equal (self->scenario, after))
    return;

  /* A gesture that goes on replaces its own step, and one that comes to nothing leaves none. */
  gboolean goes_on = gesture != NULL && g_strcmp0 (gesture, self->gesture) == 0;
  if (goes_on)
    cross (self, step_at (self, --self->done));
  g_array_set_size (self->history, self->done);
  hf_document_end_gesture (self);
  if (!goes_on || !scenarios_equal (self->scenario, after))
    {
      push (self, g_steal_pointer (&after), title);
      self->gesture = g_strdup (gesture);
    }
  g_signal_emit (self, changed_signal, 0);
}

void
hf_document_end_gesture (HfDocument *self)
{
  g_clear_pointer (&self->gesture, g_free);
}

const char *
hf_document_get_undo_title (HfDocument *self)
{
  return self->done > 0 ? step_at (self, self->done - 1)->title : NULL;
}

const char *
hf_document_get_redo_title (HfDocument *self)
{
  return self->done < self->history->len ? step_at (self, self->done)->title : NULL;
}

static void
go_across (HfDocument *self, guint index)
{
  hf_document_end_gesture (self);
  cross (self, step_at (self, index));
  g_signal_emit (self, changed_signal, 0);
}

void
hf_document_undo (HfDocument *self)
{
  if (self->done > 0)
    go_across (self, --self->done);
}

void
hf_document_redo (HfDocument *self)
{
  if (self->done < self->history->len)
    go_across (self, self->done++);
}
