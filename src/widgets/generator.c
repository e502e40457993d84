#include "widgets/generator.h"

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
