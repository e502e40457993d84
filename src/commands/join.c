/* join: plays a seat on another machine with a computer player. */
#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "base/rng.h"
#include "commands/commands.h"
#include "net/channel.h"
#include "net/dial.h"
#include "net/guest.h"

#define PATIENCE_SECONDS 60
/* With a host that has never answered, which is most often a mistake. */
#define FIRST_PATIENCE_SECONDS 2

static struct
{
  char *player;
  char *wire;
} own;

typedef struct
{
  const Options *options;
  FILE *wire;
  Link *link; /* NULL once it is closed */
  GCancellable *closed;
  guint deadline; /* while the host is lost */
  char *loss;     /* why it is */
  gboolean heard;
  gboolean was_cut; /* since the player was last asked */

  Frame *frame; /* the last */
  GArray *events;
  GArray *printed;

  Player *player;
  guint answered; /* the revision of the frame that it was last asked about */
  guint64 decisions;
  gboolean thinking;
  gboolean stopped;
  GError *error;
} Joining;

static void
stop (Joining *self)
{
  g_cancellable_cancel (self->closed);
  g_clear_handle_id (&self->deadline, g_source_remove);
  g_clear_pointer (&self->link, link_close);
}

static void
fail (Joining *self, const char *message)
{
  if (self->link != NULL)
    self->error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, message);
  stop (self);
}

/* Playing */

/* It has its own references, as the player thinks in another thread. */
typedef struct
{
  Player *player;
  View *view;
  guint length; /* as in its frame */
  guint64 seed;
  Request request;
} Decision;

static void
decision_free (Decision *decision)
{
  view_unref (decision->view);
  g_free (decision);
}

static void
think (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
  Decision *decision = data;
  GError *error = NULL;

  if (player_decide (decision->player, decision->view, decision->seed, cancellable,
                     &decision->request.action, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void play (Joining *self);

static void
on_decided (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Joining *self = data;
  Decision *decision = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  self->thinking = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      fail (self, error->message);
      return;
    }
  /* After a cut the same position comes again, and the player is not asked twice. */
  if (self->was_cut && !self->frame->past && self->frame->length == decision->length)
    self->answered = decision->request.revision = self->frame->revision;
  link_send (self->link, &decision->request);
  play (self);
}

/* Its ties are broken as in a match, so that `play` gives the same game with the same seeds. */
static void
play (Joining *self)
{
  const Frame *frame = self->frame;
  SideId side = view_side (frame->view);
  Request request = { REQUEST_ACT, side, frame->revision,
                      .action = rules_pass (view_scenario (frame->view)) };

  if (self->link == NULL || self->thinking || frame->past || self->answered == frame->revision ||
      view_status (frame->view).side != side)
    return;
  self->answered = frame->revision;
  if (frame->must_pass)
    {
      link_send (self->link, &request);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, self->closed, on_decided, self);
  Decision decision = { self->player, view_ref (frame->view), frame->length,
                        rng_derive (rng_derive (self->options->seed, side), self->decisions++),
                        request };

  self->thinking = TRUE;
  self->was_cut = FALSE;
  g_task_set_task_data (task, g_memdup2 (&decision, sizeof decision),
                        (GDestroyNotify) decision_free);
  g_task_run_in_thread (task, think);
}

/* After a cut some events come again, and after another side's undo some are replaced. */
static void
print_news (Joining *self, guint first)
{
  const Scenario *scenario = view_scenario (self->frame->view);
  GArray *printed = self->printed;
  guint end = count_told (self->events);

  for (guint i = MIN (first, printed->len); i < end; i++)
    {
      const Event *event = &g_array_index (self->events, Event, i);

      if (i < printed->len &&
          memcmp (event, &g_array_index (printed, Event, i), sizeof *event) == 0)
        continue;
      g_array_append_vals (g_array_set_size (printed, i), event, 1);
      printers[scenario->rules]->event (event, scenario, view_side (self->frame->view),
                                        self->options->json);
    }
  fflush (stdout);
}

static void
on_frame (Frame *frame, gpointer data)
{
  Joining *self = data;
  g_autoptr (GError) error = NULL;

  /* The finished game, as it is then hosted here, has nothing new. */
  if (frame->guests == 0)
    {
      frame_free (frame);
      return;
    }
  g_clear_pointer (&self->frame, frame_free);
  self->frame = frame;
  if (self->player == NULL)
    self->player = player_new (own.player, view_scenario (frame->view), PACE_BATCH, &error);
  if (self->player == NULL)
    {
      bad_usage (&self->error, "%s", error->message);
      stop (self);
      return;
    }
  g_array_append_vals (g_array_set_size (self->events, frame->kept), frame->events->data,
                       frame->events->len);
  print_news (self, frame->kept);
  play (self);
}

/* The connection */

static void
on_deadline (gpointer data)
{
  Joining *self = data;
  g_autofree char *message = g_strconcat (self->loss, "\n", dial_advice (), NULL);

  self->deadline = 0;
  fail (self, message);
}

static void
take_contact (Joining *self, HostContact contact, const char *cause)
{
  g_free (self->loss);
  self->loss = g_strdup (cause);
  self->was_cut = TRUE;
  if (contact == HOST_REACHED)
    g_clear_handle_id (&self->deadline, g_source_remove);
  else if (contact == HOST_REFUSED)
    fail (self, cause);
  else if (contact != HOST_LOST)
    stop (self);
  else if (self->deadline == 0)
    self->deadline = g_timeout_add_once (
        (self->heard ? PATIENCE_SECONDS : FIRST_PATIENCE_SECONDS) * 1000, on_deadline, self);
}

static void
on_notice (const Notice *notice, gpointer data)
{
  Joining *self = data;

  if (notice->kind == NOTICE_CONTACT)
    take_contact (self, notice->contact, notice->text);
  else if (notice->kind == NOTICE_REFUSED)
    fail (self, notice->text);
  else if (notice->kind == NOTICE_ATTENDANCE && self->frame->finished &&
           (notice->attendance.fetched & side_bit (view_side (self->frame->view))))
    stop (self);
}

static void
overhear (GBytes *message, gpointer data)
{
  Joining *self = data;

  if (!self->heard)
    g_clear_handle_id (&self->deadline, g_source_remove);
  self->heard = TRUE;
  if (self->wire == NULL)
    return;
  fwrite (g_bytes_get_data (message, NULL), 1, g_bytes_get_size (message), self->wire);
  fputc (MESSAGE_END, self->wire);
  fflush (self->wire);
}

static void
on_stopped (gpointer data)
{
  ((Joining *) data)->stopped = TRUE;
}

static gboolean
fail_with_wire (GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Cannot write \"%s\": %s", own.wire,
               g_strerror (errno));
  return FALSE;
}

static gboolean
join (const Invitation *invitation, FILE *wire, const Options *options, GError **error)
{
  static const LinkListener listener = { on_frame, on_notice };
  Joining self = { options, wire, .closed = g_cancellable_new (),
                   .events = g_array_new (FALSE, FALSE, sizeof (Event)),
                   .printed = g_array_new (FALSE, FALSE, sizeof (Event)) };
  Ticket *ticket = ticket_new (invitation);

  ticket->stride = STRIDE_PHASE;
  self.link = guest_join (ticket, &(GuestOptions){ FALSE, overhear, on_stopped, &self });
  link_listen (self.link, &listener, &self);
  while (!self.stopped || self.thinking)
    g_main_context_iteration (NULL, TRUE);

  g_object_unref (self.closed);
  g_free (self.loss);
  g_clear_pointer (&self.frame, frame_free);
  g_array_unref (self.events);
  g_array_unref (self.printed);
  player_free (self.player);
  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}

static gboolean
run_join (const Options *options, GError **error)
{
  Invitation invitation;

  if (own.player == NULL)
    return bad_usage (error, "join needs --player.");
  if (!invitation_parse (&invitation, options->arguments[0], error))
    return FALSE;

  FILE *wire = own.wire != NULL ? g_fopen (own.wire, "abe") : NULL;

  if (own.wire != NULL && wire == NULL)
    return fail_with_wire (error);

  gboolean joined = join (&invitation, wire, options, error);
  gboolean written = wire == NULL || !ferror (wire);

  if (wire != NULL)
    fclose (wire);
  return joined && (written || fail_with_wire (error));
}

const Subcommand join_command = {
  .name = "join",
  .arguments = "LINK",
  .summary = "Play the seat of an invitation with a computer player",
  .takes = TAKES_SEAT,
  .run = run_join,
  .own_options =
      (const GOptionEntry[]){
          { "player", 0, 0, G_OPTION_ARG_FILENAME, &own.player,
            "random, recruit, veteran, general, general:PLAYOUTS or exec:COMMAND", "NAME" },
          { "wire", 0, 0, G_OPTION_ARG_FILENAME, &own.wire,
            "Append every message that comes to this file", "FILE" },
          G_OPTION_ENTRY_NULL,
      },
};
