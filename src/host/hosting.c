#include "config.h"

#include "host/hosting.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/scenario/arrays.h"
#include "core/scenario/files.h"
#include "host/autosaves.h"
#include "host/hosting-xml.h"
#include "host/save.h"
#include "host/secrets.h"

#define SUFFIX ".hosting"
#define LOCK_SUFFIX ".lock"
/* A game that has just been left may still be on its way to the disk. */
#define LOCK_PATIENCE (2 * G_TIME_SPAN_SECOND)

static void
chat_line_clear (ChatLine *line)
{
  notice_clear (&line->notice);
}

Hosting *
hosting_new (void)
{
  Hosting *hosting = g_new (Hosting, 1);

  *hosting =
      (Hosting){ .door = g_new0 (Door, 1),
                 .clocks_wait = TRUE,
                 .chat = owning_array_new (sizeof (ChatLine), (GDestroyNotify) chat_line_clear),
                 .lock = -1,
                 .last_turn = G_MAXINT };
  return hosting;
}

static void
unlock (Hosting *hosting)
{
  if (hosting->lock >= 0)
    g_close (hosting->lock, NULL);
  hosting->lock = -1;
}

void
hosting_free (Hosting *hosting)
{
  unlock (hosting);
  door_free (hosting->door);
  g_array_unref (hosting->chat);
  g_free (hosting->save_to);
  for (SideId side = 0; side < MAX_SIDES; side++)
    g_free (hosting->programs[side]);
  g_free (hosting);
}

void
hosting_revoke (Hosting *hosting, SideId side)
{
  hosting->door->tokens[side] = (Token){ 0 };
  hosting->arrived &= ~side_bit (side);
  hosting->fetched &= ~side_bit (side);
}

gboolean
hosting_invite (Hosting *hosting, SideId side, GError **error)
{
  Door *door = hosting->door;

  if (door->certificate == NULL)
    door->certificate = secret_certificate (error);
  if (door->certificate == NULL)
    return FALSE;
  hosting_revoke (hosting, side);
  door->tokens[side] = secret_token ();
  return TRUE;
}

const ChatLine *
hosting_add_chat (Hosting *hosting, ChatKind kind, SideId side, const char *text, SideMask hearers)
{
  GArray *chat = hosting->chat;
  guint64 last = chat->len > 0 ? g_array_index (chat, ChatLine, chat->len - 1).notice.time : 0;
  ChatLine line = { { NOTICE_CHAT, text != NULL ? chat_clean (text) : NULL, side, .chat = kind,
                      .time =
                          MAX (last + 1, (guint64) g_get_real_time () / G_TIME_SPAN_MILLISECOND) },
                    hearers };

  if (chat->len >= MAX_CHAT_LINES)
    g_array_remove_index (chat, 0);
  g_array_append_val (chat, line);
  return &g_array_index (chat, ChatLine, chat->len - 1);
}

/* Files */

static GFile *
file_beside (GFile *autosave, const char *suffix)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (autosave), suffix, NULL);

  return g_file_new_for_path (path);
}

gboolean
hosting_exists (GFile *autosave)
{
  g_autoptr (GFile) file = file_beside (autosave, SUFFIX);

  return g_file_query_exists (file, NULL);
}

gboolean
hosting_lock (Hosting *hosting, GFile *autosave, GError **error)
{
  g_autoptr (GFile) file = file_beside (autosave, LOCK_SUFFIX);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;

  if (hosting->lock >= 0)
    return TRUE;
  g_mkdir_with_parents (folder, 0700);
  hosting->lock = g_open (g_file_peek_path (file), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (hosting->lock < 0)
    {
      int number = errno;
      g_autofree char *name = file_display_name (file);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number),
                   _ ("Could not write “%s”: %s"), name, g_strerror (number));
      return FALSE;
    }
  while (flock (hosting->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          unlock (hosting);
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                               _ ("This game has guests, and is already open somewhere else."));
          return FALSE;
        }
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
  return TRUE;
}

Match *
hosting_resume (Hosting *hosting, GFile *autosave, Pace pace, char **stamp, GError **error)
{
  if (!hosting_lock (hosting, autosave, error))
    return NULL;
  *stamp = autosaves_stamp (autosave);

  g_autoptr (Match) match = save_load (autosave, pace, error);

  if (match == NULL)
    return NULL;

  g_autoptr (GFile) file = file_beside (autosave, SUFFIX);
  g_autofree char *name = file_display_name (file);
  g_autoptr (Problems) problems = problems_new (name);
  g_autoptr (GBytes) bytes = file_read (file, problems);

  if (bytes != NULL)
    hosting_parse (hosting, bytes, (int) match_scenario (match)->sides->len, problems);
  return problems_check (problems, error) ? g_steal_pointer (&match) : NULL;
}

gboolean
hosting_write (Hosting *hosting, GFile *autosave, GError **error)
{
  g_autoptr (GFile) file = file_beside (autosave, SUFFIX);
  g_autoptr (GBytes) bytes = hosting_format (hosting);

  return hosting_lock (hosting, autosave, error) && file_replace_private (file, bytes, error);
}

void
hosting_delete (Hosting *hosting, GFile *autosave)
{
  g_autoptr (GFile) file = file_beside (autosave, SUFFIX);
  g_autoptr (GFile) lock = file_beside (autosave, LOCK_SUFFIX);

  g_file_delete (file, NULL, NULL);
  g_file_delete (lock, NULL, NULL);
  unlock (hosting);
}
