#include "widgets/generator.h"

void
generator_add_signals (GType chooser_type)
{
  g_signal_new ("started", chooser_type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("made", chooser_type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

const Generator *
generator_importing (GBytes *bytes)
{
  RulesKind rules = rules_importing (bytes);

  return rules != RULES_NONE ? generators[rules] : NULL;
}

const Generator *
generator_with_sample (GFile *file)
{
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    {
      g_autoptr (GFile) sample =
          generators[rules] != NULL ? generators[rules]->sample_file () : NULL;

      if (sample != NULL && g_file_equal (sample, file))
        return generators[rules];
    }
  return NULL;
}
