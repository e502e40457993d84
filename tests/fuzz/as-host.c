#include "fuzz/messages.h"
#include "link/wire.h"
#include "net/inbox.h"
#include "net/party.h"

#define GUEST 1
#define TOKEN "00000000000000000000000000000001"

typedef struct
{
  Host *host;
  Link *link;    /* to a computer's seat */
  Status status; /* as that has last seen it */
  gboolean stopped;

  Hello hello;
  Visit *visit; /* NULL once it is dismissed */
  Inbox *inbox;
  guint revision;
  int undone;
} Sitting;

static void
on_frame (Frame *frame, gpointer data)
{
  ((Sitting *) data)->status = view_status (frame->view);
  frame_free (frame);
}

static void
on_notice (const Notice *notice, gpointer data G_GNUC_UNUSED)
{
  g_assert_cmpint (notice->kind, ==, NOTICE_CHAT);
}

static void
on_message (GBytes *message, gpointer data)
{
  Sitting *self = data;
  g_auto (Letter) letter = { 0 };
  g_autoptr (GError) error = NULL;

  inbox_read (self->inbox, message, &letter, &error);
  g_assert_no_error (error);
  if (letter.frame == NULL)
    return;
  g_assert_cmpint (view_side (letter.frame->view), ==, GUEST);
  self->revision = letter.frame->revision;
}

static void
on_done (gint64 cost G_GNUC_UNUSED, gpointer data)
{
  ((Sitting *) data)->undone--;
}

static void
on_dismissed (Farewell reason G_GNUC_UNUSED, gpointer data)
{
  Sitting *self = data;

  self->undone = 0;
  g_clear_pointer (&self->visit, visit_end);
}

static void
on_stopped (gpointer data)
{
  ((Sitting *) data)->stopped = TRUE;
}

static void
send_and_wait (Sitting *self, GBytes *message)
{
  self->undone++;
  visit_send (self->visit, message);
  while (self->undone > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* The computer moves by itself. If the guest is out, it may do so for long. */
static void
wait_for_turn (Sitting *self)
{
  g_autoptr (GBytes) nothing = wire_format_request (NULL, &(Request){ .kind = REQUEST_TAKE_SEAT });

  while (self->status.side != GUEST && self->status.side != SIDE_NONE &&
         !(self->status.out & side_bit (GUEST)))
    g_main_context_iteration (NULL, TRUE);
  if (self->visit != NULL)
    send_and_wait (self, nothing);
}

static gboolean
admit (Sitting *self)
{
  static const VisitListener listener = { on_message, on_done, on_dismissed };

  inbox_restart (self->inbox);
  self->undone++;
  self->visit = host_admit (self->host, &self->hello, &listener, self);
  while (self->undone > 0)
    g_main_context_iteration (NULL, TRUE);
  wait_for_turn (self);
  return self->visit != NULL;
}

/* One change would make every later request stale, so revisions from 2 to 99 are taken to
 * mean the last. */
static GBytes *
bring_up_to_date (const Sitting *self, GBytes *message)
{
  static GRegex *pattern;
  g_autofree char *text = text_of (message);
  g_autofree char *revision = g_strdup_printf ("revision=\"%u\"", self->revision);

  if (pattern == NULL)
    pattern = g_regex_new ("revision=\"([2-9]|\\d\\d)\"", G_REGEX_RAW, 0, NULL);
  if (strlen (text) != g_bytes_get_size (message))
    return g_bytes_ref (message);

  char *changed = g_regex_replace_literal (pattern, text, -1, 0, revision, 0, NULL);

  return g_bytes_new_take (changed, strlen (changed));
}

/* Takes @match. A guest that is dismissed comes again, and goes on with the next message. */
static gboolean
play_out (Match *match, const Hello *hello, const GPtrArray *messages)
{
  static const LinkListener listener = { on_frame, on_notice };
  Hosting *hosting = hosting_new ();
  Sitting self = { .status = match_status (match), .hello = *hello, .inbox = inbox_new () };

  self.host = host_new (match, NULL, NULL);
  token_parse (&hosting->door->tokens[GUEST], TOKEN);
  host_set_hosting (self.host, hosting);
  self.link = host_connect (self.host, side_bit (0));
  link_listen (self.link, &listener, &self);
  host_start (self.host, on_stopped, &self);

  gboolean invited = admit (&self);
  int faults = 0;

  g_assert_cmpint (invited, ==, g_str_equal (hello->token.text, TOKEN));
  for (guint i = 1; invited && i < messages->len && faults < 3; i++)
    {
      if (self.visit == NULL)
        g_assert_true (admit (&self));

      g_autoptr (GBytes) message = bring_up_to_date (&self, messages->pdata[i]);

      send_and_wait (&self, message);
      wait_for_turn (&self);
      faults += self.visit == NULL;
    }
  g_clear_pointer (&self.visit, visit_end);
  link_close (self.link);
  while (!self.stopped)
    g_main_context_iteration (NULL, TRUE);
  inbox_free (self.inbox);
  return invited && faults == 0;
}

/* Only conquest has a unit that is a number. */
static Match *
start_game_for (GBytes *bytes)
{
  g_autofree char *text = text_of (bytes);

  if (g_regex_match_simple ("unit=\"\\d|end-turn", text, G_REGEX_RAW, 0))
    return matches_start (FIXTURES "/world-format-1.xml", "recruit,person,recruit", 1);
  return small_battle ("recruit,person", 1);
}

GBytes *
read_as_host (GBytes *bytes, gboolean play G_GNUC_UNUSED, GError **error)
{
  g_autoptr (GPtrArray) messages = messages_split (bytes);
  g_autoptr (Problems) problems = problems_new ("hello");
  Hello hello;

  if (messages->len > 0 && hello_parse (&hello, messages->pdata[0], problems) &&
      play_out (start_game_for (bytes), &hello, messages))
    return g_bytes_ref (bytes);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The guest was turned away");
  return NULL;
}
