#include "link/notice.h"

#include "core/scenario/text.h"

const char *const chat_words[] = { "all",      "allies",  "joined", "stand-in",
                                   "returned", "revoked", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (chat_words) == CHAT_REVOKED + 2);

char *
chat_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (char *c = valid; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  g_autofree char *folded = text_fold (valid);

  return g_strchomp (text_cut (folded, MAX_CHAT_LENGTH));
}

Notice
notice_copy (const Notice *notice)
{
  Notice copy = *notice;

  copy.text = g_strdup (notice->text);
  copy.game = notice->game != NULL ? g_bytes_ref (notice->game) : NULL;
  copy.door = notice->door != NULL ? door_copy (notice->door) : NULL;
  return copy;
}

void
notice_clear (Notice *notice)
{
  g_clear_pointer (&notice->text, g_free);
  g_clear_pointer (&notice->game, g_bytes_unref);
  g_clear_pointer (&notice->door, door_free);
}
