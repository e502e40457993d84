#include "systems/conquest/render/clues.h"

static gboolean
starts_with_clue (const char *word, const char *clue)
{
  for (; *clue != ' ' && *clue != '\0'; clue++, word++)
    if (*clue != (*word == ' ' ? '-' : g_ascii_tolower (*word)))
      return FALSE;
  return !g_ascii_isalpha (word[g_ascii_tolower (*word) == 's']);
}

gboolean
clues_match (const char *clues, const char *name)
{
  for (const char *word = name; *word != '\0'; word++)
    for (const char *clue = clues; *clue != '\0' && (word == name || !g_ascii_isalpha (word[-1]));
         clue++)
      if ((clue == clues || clue[-1] == ' ') && starts_with_clue (word, clue))
        return TRUE;
  return FALSE;
}
