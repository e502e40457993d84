#include "widgets/game/script.h"

#include "widgets/settings.h"

/* A frame whose events would take longer at normal speed is played faster. */
#define LONGEST_FRAME_MS 6000
#define SHORTEST_CUE_MS 16

static void run (Script *script, gboolean hurry);

int
script_at_speed (int milliseconds)
{
  static const int percent[] = {
    [SPEED_SLOW] = 170, [SPEED_NORMAL] = 100, [SPEED_FAST] = 40, [SPEED_INSTANT] = 0
  };

  return milliseconds * percent[g_settings_get_enum (settings_get (), "speed")] / 100;
}

static void
show_next (Script *script)
{
  if (script->next == NULL)
    return;
  g_clear_pointer (&script->frame, frame_free);
  script->frame = g_steal_pointer (&script->next);
}

static void
jump (Script *script)
{
  const GArray *news = script->next->events;
  guint kept = script->next->kept;
  guint same = 0;

  while (kept + same < script->events->len && same < news->len &&
         memcmp (&g_array_index (script->events, Event, kept + same),
                 &g_array_index (news, Event, same), sizeof (Event)) == 0)
    same++;
  g_array_set_size (script->events, kept);
  g_array_append_vals (script->events, news->data, news->len);
  show_next (script);
  script->listener->logged (kept + same, NULL, script->data);
}

static int
duration_of (const Script *script, guint cue)
{
  return script->listener->duration (&g_array_index (script->cues, Event, cue), script->data);
}

static void
begin_frame (Script *script)
{
  script->next = g_queue_pop_head (&script->waiting);
  if (script->next->kind == FRAME_JUMP)
    {
      jump (script);
      return;
    }
  script->cues = g_array_ref (script->next->events);
  script->cue = 0;
  script->cues_ms = 0;
  for (guint cue = 0; cue < script->cues->len; cue++)
    script->cues_ms += duration_of (script, cue);
}

static void
finish_cue (Script *script)
{
  const Event *event = &g_array_index (script->cues, Event, script->cue++);

  g_array_append_vals (script->events, event, 1);
  script->listener->logged (script->events->len - 1, event, script->data);
}

static void
on_cue_over (gpointer data)
{
  Script *script = data;

  script->timer = 0;
  finish_cue (script);
  run (script, FALSE);
}

/* FALSE if it takes no time. */
static gboolean
begin_cue (Script *script, gboolean hurry)
{
  int duration = hurry || script->rushing ? 0 : duration_of (script, script->cue);

  if (script->cue > 0 && script->cue == script->cues->len - 1 && script->stride == STRIDE_ACTION)
    show_next (script);
  script->cue_start = g_get_monotonic_time ();
  script->cue_ms =
      script_at_speed (duration * LONGEST_FRAME_MS / MAX (script->cues_ms, LONGEST_FRAME_MS));
  if (script->cue_ms < SHORTEST_CUE_MS)
    script->cue_ms = 0;
  else
    script->timer = g_timeout_add_once (script->cue_ms, on_cue_over, script);
  return script->cue_ms > 0;
}

static void
run (Script *script, gboolean hurry)
{
  script_stop (script);
  while (script->timer == 0 && !script_is_idle (script))
    {
      if (script->cues == NULL)
        begin_frame (script);
      else if (script->cue == script->cues->len)
        {
          show_next (script);
          g_clear_pointer (&script->cues, g_array_unref);
        }
      else if (!begin_cue (script, hurry))
        finish_cue (script);
    }
  script->listener->rested (script->data);
}

void
script_init (Script *script, const ScriptListener *listener, gpointer data)
{
  *script = (Script){ listener, data, .events = g_array_new (FALSE, FALSE, sizeof (Event)) };
}

void
script_stop (Script *script)
{
  g_clear_handle_id (&script->timer, g_source_remove);
}

void
script_clear (Script *script)
{
  script_stop (script);
  g_queue_clear_full (&script->waiting, (GDestroyNotify) frame_free);
  g_clear_pointer (&script->frame, frame_free);
  g_clear_pointer (&script->next, frame_free);
  g_clear_pointer (&script->cues, g_array_unref);
  g_clear_pointer (&script->events, g_array_unref);
}

void
script_add (Script *script, Frame *frame)
{
  g_queue_push_tail (&script->waiting, frame);
  if (script->cues == NULL)
    run (script, FALSE);
}

void
script_finish (Script *script)
{
  run (script, TRUE);
}

gboolean
script_is_idle (const Script *script)
{
  return script->cues == NULL && script->waiting.length == 0;
}

const Frame *
script_last_frame (const Script *script)
{
  if (script->waiting.tail != NULL)
    return script->waiting.tail->data;
  return script->next != NULL ? script->next : script->frame;
}

const Event *
script_playing (const Script *script, double *progress)
{
  if (script->cues == NULL || script->cue >= script->cues->len || script->cue_ms == 0)
    return NULL;
  if (progress != NULL)
    *progress =
        MIN (1, (double) (g_get_monotonic_time () - script->cue_start) / (1000.0 * script->cue_ms));
  return &g_array_index (script->cues, Event, script->cue);
}
