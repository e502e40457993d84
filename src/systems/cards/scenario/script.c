#include "systems/cards/scenario/script.h"

#include "core/scenario/arrays.h"

const char *const trigger_words[] = { "turn", "takes", "enters", "destroyed", "losses", NULL };
const char *const script_effect_words[] = { "message", "release", "withdraw", "cut",
                                            "weather", "award",   "end",      NULL };

static void
effect_clear (ScriptEffect *effect)
{
  g_free (effect->text);
  g_ptr_array_unref (effect->units);
}

static void
event_clear (ScriptedEvent *event)
{
  g_free (event->id);
  g_free (event->subject);
  g_array_unref (event->effects);
}

static GArray *
effects_new (void)
{
  return owning_array_new (sizeof (ScriptEffect), (GDestroyNotify) effect_clear);
}

ScriptedEvent
scripted_event_new (const char *id, Trigger when)
{
  return (ScriptedEvent){ .id = g_strdup (id),
                          .when = when,
                          .hex = HEX_NONE,
                          .subject = g_strdup (""),
                          .steps = 1,
                          .from = 1,
                          .until = SCRIPT_TO_THE_END,
                          .chance = 100,
                          .effects = effects_new () };
}

ScriptEffect
script_effect_new (ScriptEffectKind kind)
{
  return (ScriptEffect){ .kind = kind,
                         .text = g_strdup (""),
                         .units = g_ptr_array_new_with_free_func (g_free),
                         .side = kind == SCRIPT_MESSAGE ? SIDE_NONE : 0,
                         .hex = HEX_NONE,
                         .next_hex = HEX_NONE,
                         .turns = 1,
                         .points = 1 };
}

GArray *
script_new (void)
{
  return owning_array_new (sizeof (ScriptedEvent), (GDestroyNotify) event_clear);
}

static ScriptEffect
effect_copy (const ScriptEffect *effect)
{
  ScriptEffect copy = *effect;

  copy.text = g_strdup (effect->text);
  copy.units = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < effect->units->len; i++)
    g_ptr_array_add (copy.units, g_strdup (effect->units->pdata[i]));
  return copy;
}

GArray *
script_copy (const GArray *events)
{
  GArray *copies = script_new ();

  for (guint i = 0; i < events->len; i++)
    {
      const ScriptedEvent *event = &g_array_index (events, ScriptedEvent, i);
      ScriptedEvent copy = *event;

      copy.id = g_strdup (event->id);
      copy.subject = g_strdup (event->subject);
      copy.effects = effects_new ();
      for (guint j = 0; j < event->effects->len; j++)
        {
          ScriptEffect effect = effect_copy (scripted_event_effect (event, j));

          g_array_append_val (copy.effects, effect);
        }
      g_array_append_val (copies, copy);
    }
  return copies;
}

int
script_count_effects (const GArray *events, ScriptEffectKind kind)
{
  int count = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const ScriptedEvent *event = &g_array_index (events, ScriptedEvent, i);

      for (guint j = 0; j < event->effects->len; j++)
        count += scripted_event_effect (event, j)->kind == kind;
    }
  return count;
}
