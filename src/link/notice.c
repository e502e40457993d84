#include "link/notice.h"

const char *const chat_words[] = { "all",      "allies",  "joined", "stand-in",
                                   "returned", "revoked", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (chat_words) == CHAT_REVOKED + 2);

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
